//! Sound out. No device, or a lost one, is one line of warning and otherwise the same game.

#[cfg(all(target_os = "linux", not(feature = "alsa")))]
mod pulse;

#[cfg(not(all(target_os = "linux", not(feature = "alsa"))))]
use kira::backend::cpal::CpalBackend as Device;
#[cfg(all(target_os = "linux", not(feature = "alsa")))]
use pulse::PulseBackend as Device;

use crate::audio::Mixer;

pub struct Speaker(Option<Mixer<Device>>);

impl Speaker {
    pub fn open() -> Self {
        Self(Mixer::new().inspect_err(warn).ok())
    }

    /// The mixer, for as long as there is a device.
    pub fn mixer(&mut self) -> Option<&mut Mixer<Device>> {
        if let Some(cause) = self.0.as_mut()?.backend().pop_error() {
            // kira's cpal back end moves to another device by itself.
            if cfg!(all(target_os = "linux", not(feature = "alsa"))) {
                warn(&cause);
                self.0 = None;
            }
        }
        self.0.as_mut()
    }
}

fn warn(cause: &impl std::fmt::Display) {
    eprintln!("warning: playing without sound: {cause}");
}
