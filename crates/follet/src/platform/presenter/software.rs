use std::num::NonZeroU32;
use std::rc::Rc;

use fearless_simd::{Level, dispatch};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use crate::run::Layers;
use crate::{Error, Result, Viewport};

/// Scales on the CPU and hands the pixels to the window system.
pub struct SoftwarePresenter {
    surface: Surface<Rc<Window>, Rc<Window>>,
}

impl SoftwarePresenter {
    pub fn new(window: &Rc<Window>) -> Result<Self> {
        let context = Context::new(window.clone()).map_err(explain)?;
        Ok(Self { surface: Surface::new(&context, window.clone()).map_err(explain)? })
    }

    pub fn present(&mut self, layers: &Layers, viewport: &Viewport) -> Result<()> {
        let [width, height] =
            viewport.window.to_array().map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
        self.surface.resize(width, height).map_err(explain)?;
        let window = self.surface.window().clone();
        let mut buffer = self.surface.buffer_mut().map_err(explain)?;
        layers.compose(viewport, &mut buffer);
        // softbuffer wants 0RGB in a word; a surface has red in the lowest byte.
        let pixels: &mut [u32] = &mut buffer;
        dispatch!(Level::new(), _simd => pixels.iter_mut().for_each(|pixel| *pixel = pixel.swap_bytes() >> 8));
        window.pre_present_notify();
        buffer.present().map_err(explain)
    }
}

fn explain(cause: SoftBufferError) -> Error {
    Error::new(format!("cannot draw in the window: {cause}"))
}
