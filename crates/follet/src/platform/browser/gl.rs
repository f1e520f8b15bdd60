#![expect(unsafe_code, reason = "glow's interface is that of OpenGL")]

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext, WebGlContextAttributes};
use winit::platform::web::WindowExtWebSys;
use winit::window::Window;

use crate::platform::presenter::GlPainter;
use crate::{Error, Result, Viewport};
use follet_core::run::Layers;

pub struct GlPresenter {
    canvas: HtmlCanvasElement,
    context: WebGl2RenderingContext,
    painter: Option<GlPainter>,
    pub is_synced: bool,
}

impl GlPresenter {
    pub fn new(window: &Rc<Window>) -> Result<Self> {
        let canvas = window.canvas().ok_or_else(|| Error::new("the page has no canvas"))?;
        let options = WebGlContextAttributes::new();
        options.set_alpha(false);
        options.set_antialias(false);
        options.set_depth(false);
        let context = canvas.get_context_with_context_options("webgl2", &options).ok().flatten();
        let context =
            context.ok_or_else(|| Error::new("the browser has no WebGL2"))?.unchecked_into();
        Ok(Self { canvas, context, painter: None, is_synced: true })
    }

    /// A canvas that has been given a context can have no other kind.
    pub fn is_emulated(&self) -> bool {
        false
    }

    /// Whether the context is new, or has been lost since the last frame.
    pub fn is_blank(&self) -> bool {
        let program = self.context.get_parameter(WebGl2RenderingContext::CURRENT_PROGRAM);
        program.is_ok_and(|program| program.is_null())
    }

    pub fn present(&mut self, layers: &Layers, viewport: &Viewport) -> Result<()> {
        if self.is_blank() {
            self.painter = None;
        }
        if self.context.is_context_lost() {
            return Ok(());
        }
        if [self.canvas.width(), self.canvas.height()] != viewport.window.to_array() {
            self.canvas.set_width(viewport.window.x);
            self.canvas.set_height(viewport.window.y);
        }
        let painter = match &mut self.painter {
            Some(painter) => painter,
            // SAFETY: a WebGL context is always current.
            none => none.insert(unsafe {
                GlPainter::new(glow::Context::from_webgl2_context(self.context.clone()))
            }?),
        };
        painter.paint(layers, viewport);
        Ok(())
    }
}
