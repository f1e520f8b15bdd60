use super::Command;
use crate::sound::Music;

/// Which tune a game has on, as its commands and its ticks tell.
#[derive(Clone, Debug, Default)]
pub(super) struct Playing {
    pub music: Option<Music>,
    pub is_paused: bool,
    seconds: f64,
}

impl Playing {
    /// Takes note of a command. False if it is about music and changes nothing.
    pub fn follow(&mut self, command: &Command) -> bool {
        let is_on = self.music.is_some();
        match command {
            Command::PlayMusic(music) if self.music.as_ref() == Some(music) => return false,
            Command::PlayMusic(music) => {
                *self = Self { music: Some(music.clone()), ..Self::default() }
            }
            Command::PauseMusic if is_on && !self.is_paused => self.is_paused = true,
            Command::ResumeMusic if self.is_paused => self.is_paused = false,
            Command::StopMusic(_) if is_on => *self = Self::default(),
            Command::PauseMusic | Command::ResumeMusic | Command::StopMusic(_) => return false,
            _ => {}
        }
        true
    }

    pub fn advance(&mut self, seconds: f32) {
        if !self.is_paused {
            self.seconds += f64::from(seconds);
            self.music.take_if(|music| !music.loops() && self.seconds >= music.seconds().into());
        }
    }
}
