//! The commands that still hold, for a device or a window that comes after they were given.

use std::mem::discriminant;

use crate::Command;

/// Adds `command` to `lasting` if its effect lasts, and takes out those that it undoes.
pub fn remember(lasting: &mut Vec<Command>, command: &Command) {
    use Command::*;
    match command {
        PlayMusic(_) | StopMusic(_) => lasting
            .retain(|old| !matches!(old, PlayMusic(_) | StopMusic(_) | PauseMusic | ResumeMusic)),
        PauseMusic | ResumeMusic => lasting.retain(|old| !matches!(old, PauseMusic | ResumeMusic)),
        Loop(_) | SoundVolume(_) | MusicVolume(_) | Title(_) | ShowPointer(_) | TextArea(_) => {
            lasting.retain(|old| discriminant(old) != discriminant(command))
        }
        _ => return,
    }
    // A tune that plays once has had its moment.
    if !matches!(command, PlayMusic(tune) if !tune.loops()) {
        lasting.push(command.clone());
    }
}
