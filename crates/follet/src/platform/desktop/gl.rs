#![expect(unsafe_code, reason = "OpenGL is a C interface")]

use std::num::NonZeroU32;
use std::rc::Rc;

use glow::HasContext;
use glutin::config::ConfigTemplateBuilder;
use glutin::context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version};
use glutin::display::{Display, DisplayApiPreference};
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use crate::platform::presenter::GlPainter;
use crate::{Error, Result, UVec2, Viewport, uvec2};
use follet_core::run::Layers;

/// An OpenGL context on the window. The fields drop in order, the window last.
pub struct GlPresenter {
    painter: GlPainter,
    context: PossiblyCurrentContext,
    surface: Surface<WindowSurface>,
    size: UVec2,
    renderer: String,
    pub is_synced: bool,
    window: Rc<Window>,
}

impl GlPresenter {
    pub fn new(window: &Rc<Window>) -> Result<Self> {
        let handle = window.window_handle().map_err(Error::new)?.as_raw();
        let display_handle = window.display_handle().map_err(Error::new)?.as_raw();
        // SAFETY: the handles come from `window`, which this value keeps alive until it is dropped.
        let display =
            unsafe { Display::new(display_handle, preferred_api(handle)) }.map_err(Error::new)?;
        let template =
            ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(0).with_stencil_size(0);
        // SAFETY: as above.
        let configs =
            unsafe { display.find_configs(template.compatible_with_native_window(handle).build()) };
        let config = configs
            .map_err(Error::new)?
            .min_by_key(|config| (config.num_samples(), config.alpha_size()));
        let config = config.ok_or_else(|| Error::new("no pixel format suits the window"))?;

        let create = |api| {
            let attributes =
                ContextAttributesBuilder::new().with_context_api(api).build(Some(handle));
            // SAFETY: as above.
            unsafe { display.create_context(&config, &attributes) }
        };
        let context = create(ContextApi::OpenGl(Some(Version::new(3, 3))))
            .or_else(|_| create(ContextApi::Gles(Some(Version::new(3, 0)))))
            .map_err(Error::new)?;

        let size = uvec2(window.inner_size().width, window.inner_size().height);
        let attributes = SurfaceAttributesBuilder::<WindowSurface>::new()
            .with_srgb(Some(false))
            .build(handle, side(size.x), side(size.y));
        // SAFETY: as above.
        let surface =
            unsafe { display.create_window_surface(&config, &attributes) }.map_err(Error::new)?;
        let context = context.make_current(&surface).map_err(Error::new)?;
        // Wayland paces frames through `pre_present_notify`; waiting in the swap as well would
        // hang the game while its window is hidden.
        let is_wayland = matches!(handle, RawWindowHandle::Wayland(_));
        let interval =
            if is_wayland { SwapInterval::DontWait } else { SwapInterval::Wait(NonZeroU32::MIN) };
        let is_synced = surface.set_swap_interval(&context, interval).is_ok();

        // SAFETY: the context is current on this thread, and stays so for the painter's life.
        let (renderer, painter) = unsafe {
            let gl =
                glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
            (gl.get_parameter_string(glow::RENDERER).to_lowercase(), GlPainter::new(gl)?)
        };
        Ok(Self { painter, renderer, context, surface, size, is_synced, window: window.clone() })
    }

    /// Whether the driver draws on the CPU, which is slower than the software presenter.
    pub fn is_emulated(&self) -> bool {
        let renderer = &self.renderer;
        ["llvmpipe", "softpipe", "swiftshader", "software", "basic render"]
            .iter()
            .any(|name| renderer.contains(name))
    }

    /// The desktop asks for a frame itself when it has lost one.
    pub fn is_blank(&self) -> bool {
        false
    }

    pub fn present(&mut self, layers: &Layers, viewport: &Viewport) -> Result<()> {
        if self.size != viewport.window {
            self.size = viewport.window;
            self.surface.resize(&self.context, side(self.size.x), side(self.size.y));
        }
        self.painter.paint(layers, viewport);
        self.window.pre_present_notify();
        self.surface
            .swap_buffers(&self.context)
            .map_err(|cause| Error::new(format!("OpenGL failed: {cause}")))
    }
}

fn side(length: u32) -> NonZeroU32 {
    NonZeroU32::new(length).unwrap_or(NonZeroU32::MIN)
}

fn preferred_api(_window: RawWindowHandle) -> DisplayApiPreference {
    cfg_select! {
        windows => DisplayApiPreference::WglThenEgl(Some(_window)),
        target_os = "macos" => DisplayApiPreference::Cgl,
        _ => DisplayApiPreference::EglThenGlx(Box::new(winit::platform::x11::register_xlib_error_hook)),
    }
}
