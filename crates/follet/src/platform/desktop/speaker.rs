//! Sound out. No device, or a lost one, is one line of warning and otherwise the same game.

#[cfg(not(all(target_os = "linux", not(feature = "alsa"))))]
use kira::backend::cpal::CpalBackend as Device;

#[cfg(all(target_os = "linux", not(feature = "alsa")))]
use super::pulse::PulseBackend as Device;
use crate::Command;
use crate::audio::Mixer;

pub struct Speaker {
    mixer: Option<Mixer<Device>>,
    has_warned: bool,
}

impl Speaker {
    pub fn open() -> Self {
        Self { mixer: Mixer::new().inspect_err(warn).ok(), has_warned: false }
    }

    /// Call it in every frame, so that a lost device is noticed even while nothing plays.
    pub fn obey(&mut self, commands: &[Command]) {
        let Some(mixer) = &mut self.mixer else { return };
        mixer.obey(commands);
        let Some(cause) = mixer.backend().pop_error() else { return };
        if !std::mem::replace(&mut self.has_warned, true) {
            warn(&cause);
        }
        // kira's cpal back end moves to another device by itself, if there is one.
        if cfg!(all(target_os = "linux", not(feature = "alsa"))) {
            self.mixer = None;
        }
    }
}

fn warn(cause: &impl std::fmt::Display) {
    eprintln!("warning: playing without sound: {cause}");
}
