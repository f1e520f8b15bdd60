//! Sound out. With no device there is one line of warning and otherwise the same game, until a
//! device comes.

use std::time::{Duration, Instant};

use kira::backend::Backend;

use crate::platform::lasting::remember;
use crate::speaker::Mixer;
use crate::{Command, Error};
use follet_core::files::warnings::log;

/// How often a missing device is looked for.
const RETRY: Duration = Duration::from_secs(1);

#[cfg(all(target_os = "linux", not(feature = "alsa")))]
type SystemDevice = super::pulse::PulseBackend;
#[cfg(not(all(target_os = "linux", not(feature = "alsa"))))]
type SystemDevice = kira::backend::cpal::CpalBackend;

pub trait Device: Backend<Settings: Default, Error: std::fmt::Debug> {
    /// Why it has stopped playing, if it has.
    fn failure(&mut self) -> Option<Error>;
}

#[cfg(not(all(target_os = "linux", not(feature = "alsa"))))]
impl Device for SystemDevice {
    fn failure(&mut self) -> Option<Error> {
        use kira::backend::cpal::cpal::ErrorKind::{DeviceNotAvailable, StreamInvalidated};
        // After these kira looks for another device only once. The rest, such as a late buffer or
        // a change of route, leave the stream playing.
        let mut errors = std::iter::from_fn(|| self.pop_error());
        let fatal =
            errors.find(|error| matches!(error.kind(), DeviceNotAvailable | StreamInvalidated));
        fatal.map(Error::new)
    }
}

pub struct Speaker<D: Device = SystemDevice> {
    mixer: Option<Mixer<D>>,
    last_try: Instant,
    has_warned: bool,
    /// The commands that still hold, for the next device: the volumes, loops and tune.
    lasting: Vec<Command>,
}

impl<D: Device> Speaker<D> {
    pub fn open() -> Self {
        let mut speaker =
            Self { mixer: None, last_try: Instant::now(), has_warned: false, lasting: Vec::new() };
        speaker.connect(speaker.last_try);
        speaker
    }

    /// Call it in every frame, so that a device's coming and going is noticed while nothing plays.
    pub fn carry_out(&mut self, commands: &[Command]) {
        self.carry_out_at(Instant::now(), commands);
    }

    fn carry_out_at(&mut self, now: Instant, commands: &[Command]) {
        let is_time_to_try = now >= self.last_try + RETRY;
        if let Some(cause) = self.mixer.as_mut().and_then(|mixer| mixer.backend().failure()) {
            self.mixer = None;
            // Otherwise there may be another device, as when headphones are pulled out.
            if !is_time_to_try {
                self.warn(&cause);
            }
        }
        if self.mixer.is_none() && is_time_to_try {
            self.connect(now);
        }
        if let Some(mixer) = &mut self.mixer {
            mixer.carry_out(commands);
        }
        commands.iter().for_each(|command| remember(&mut self.lasting, command));
    }

    fn connect(&mut self, now: Instant) {
        self.last_try = now;
        match Mixer::new() {
            Ok(mixer) => self.mixer.insert(mixer).carry_out(&self.lasting),
            Err(cause) => self.warn(&cause),
        }
    }

    fn warn(&mut self, cause: &Error) {
        if !std::mem::replace(&mut self.has_warned, true) {
            log(&format!("warning: playing without sound: {cause}"));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use kira::backend::Renderer;

    use super::*;
    use crate::Music;

    thread_local! {
        /// The number of the device that is plugged in.
        static PLUGGED: Cell<Option<u8>> = const { Cell::new(Some(1)) };
    }

    struct Headphones(u8, Option<Renderer>);

    impl Backend for Headphones {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
            Ok((Self(PLUGGED.get().ok_or(())?, None), 8000))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.1 = Some(renderer);
            Ok(())
        }
    }

    impl Device for Headphones {
        fn failure(&mut self) -> Option<Error> {
            (PLUGGED.get() != Some(self.0)).then(|| Error::new("pulled out"))
        }
    }

    #[test]
    fn the_tune_and_its_volume_move_to_the_next_device_and_only_silence_is_warned_of() {
        let header = b"RIFF\x24\x01\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1F\0\0\x40\x1F\0\0\x01\0\x08\0data\0\x01\0\0";
        let steady = Music::decode("steady", &[&header[..], &[192; 256]].concat()).unwrap();
        let mut speaker = Speaker::<Headphones>::open();
        speaker.carry_out(&[Command::PlayMusic(steady), Command::MusicVolume(0.5)]);
        let mut now = Instant::now();
        for (plugged, is_warned) in [(Some(2), false), (None, true), (Some(3), true)] {
            PLUGGED.set(plugged);
            now += RETRY;
            speaker.carry_out_at(now, &[]);
            let mut levels = [0.0f32; 2000];
            if let Some(renderer) = speaker.mixer.as_mut().and_then(|m| m.backend().1.as_mut()) {
                renderer.on_start_processing();
                renderer.process(&mut levels, 2);
            }
            let wanted = if plugged.is_some() { 0.25 } else { 0.0 };
            assert!((levels[1999] - wanted).abs() < 1e-3, "{plugged:?}: {}", levels[1999]);
            assert_eq!(speaker.has_warned, is_warned);
        }
    }
}
