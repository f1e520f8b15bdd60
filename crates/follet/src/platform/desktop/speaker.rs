//! Sound out. No device, or a lost one, is one line of warning and otherwise the same game.

#[cfg(not(all(target_os = "linux", not(feature = "alsa"))))]
use kira::backend::cpal::CpalBackend as Device;

#[cfg(all(target_os = "linux", not(feature = "alsa")))]
use super::pulse::PulseBackend as Device;
use crate::Command;
use crate::audio::Mixer;

pub struct Speaker(Option<Mixer<Device>>);

impl Speaker {
    pub fn open() -> Self {
        Self(Mixer::new().inspect_err(warn).ok())
    }

    /// Call it in every frame, so that a lost device is noticed even while nothing plays.
    pub fn obey(&mut self, commands: &[Command]) {
        let Some(mixer) = &mut self.0 else { return };
        mixer.obey(commands);
        // kira's cpal back end moves to another device by itself.
        if let Some(cause) = mixer.backend().pop_error()
            && cfg!(all(target_os = "linux", not(feature = "alsa")))
        {
            warn(&cause);
            self.0 = None;
        }
    }
}

fn warn(cause: &impl std::fmt::Display) {
    eprintln!("warning: playing without sound: {cause}");
}
