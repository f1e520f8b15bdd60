use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use crate::{Error, Result, Viewport};
use follet_core::run::{Layers, OldFrames};

/// Scales on the CPU and hands the pixels to the window system.
pub struct SoftwarePresenter {
    surface: Surface<Rc<Window>, Rc<Window>>,
    past: OldFrames,
}

impl SoftwarePresenter {
    pub fn new(window: &Rc<Window>) -> Result<Self> {
        let context = Context::new(window.clone()).map_err(explain)?;
        let surface = Surface::new(&context, window.clone()).map_err(explain)?;
        Ok(Self { surface, past: OldFrames::default() })
    }

    pub fn present(&mut self, layers: &Layers, viewport: &Viewport) -> Result<()> {
        let [width, height] =
            viewport.window.to_array().map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
        self.surface.resize(width, height).map_err(explain)?;
        let window = self.surface.window().clone();
        let mut buffer = self.surface.buffer_mut().map_err(explain)?;
        let age = buffer.age().into();
        self.past.update(&mut buffer, age, layers, viewport);
        window.pre_present_notify();
        buffer.present().map_err(explain)
    }
}

fn explain(cause: SoftBufferError) -> Error {
    Error::new(format!("cannot draw in the window: {cause}"))
}
