//! Sound out. The mixer renders in each frame, so sound stops with the game in a hidden page.

use std::convert::Infallible;

use kira::backend::{Backend, Renderer};

use crate::Command;
use crate::host;
use crate::speaker::Mixer;
use follet_core::sound::SAMPLE_RATE;

pub struct Speaker {
    mixer: Option<Mixer<Tap>>,
    samples: Vec<f32>,
}

struct Tap(Option<Renderer>);

impl Backend for Tap {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

impl Speaker {
    pub fn open() -> Self {
        host::open_speaker(SAMPLE_RATE);
        Self { mixer: Mixer::new().ok(), samples: Vec::new() }
    }

    pub fn carry_out(&mut self, commands: &[Command]) {
        let Some(mixer) = &mut self.mixer else { return };
        let wanted = host::samples_wanted();
        // Sounds from before the first press would all come out at once. Music waits for it.
        let is_due = |command: &&Command| wanted.is_some() || !matches!(command, Command::Play(_));
        mixer.carry_out(&commands.iter().filter(is_due).cloned().collect::<Vec<_>>());
        let Some(renderer) = &mut mixer.backend().0 else { return };
        renderer.on_start_processing();
        if let Some(count @ 1..) = wanted {
            self.samples.resize(2 * count as usize, 0.0);
            renderer.process(&mut self.samples, 2);
            host::play_samples(&self.samples);
        }
    }
}
