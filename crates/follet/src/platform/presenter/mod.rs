//! Getting a finished frame into the window.

mod gl_painter;
mod software;

use std::path::Path;
use std::rc::Rc;

use winit::window::Window;

pub use self::gl_painter::GlPainter;
use super::system::GlPresenter;
use crate::{Error, Result, Viewport};
use follet_core::run::Layers;

/// The presenter that `FOLLET_PRESENTER` asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Best,
    Gl,
    Software,
}

impl Choice {
    pub fn from_environment() -> Result<Self> {
        match std::env::var("FOLLET_PRESENTER").unwrap_or_default().trim().to_lowercase().as_str() {
            "" => Ok(Self::Best),
            "gl" => Ok(Self::Gl),
            "software" => Ok(Self::Software),
            other => Err(Error::new(format!(
                "FOLLET_PRESENTER is {other:?}; set it to gl or software, or unset it"
            ))),
        }
    }
}

pub enum Presenter {
    Gl(Box<GlPresenter>),
    Software(Box<software::SoftwarePresenter>),
}

impl Presenter {
    pub fn new(window: &Rc<Window>, choice: Choice) -> Result<Self> {
        let gl = match choice {
            Choice::Gl => Some(GlPresenter::new(window).map_err(|error| {
                error.at("cannot start OpenGL (try FOLLET_PRESENTER=software)")
            })?),
            Choice::Best if may_have_gpu() => {
                GlPresenter::new(window).ok().filter(|gl| !gl.is_emulated())
            }
            Choice::Best | Choice::Software => None,
        };
        Ok(match gl {
            Some(gl) => Self::Gl(Box::new(gl)),
            None => Self::Software(Box::new(software::SoftwarePresenter::new(window)?)),
        })
    }

    pub fn present(&mut self, layers: &Layers, viewport: &Viewport) -> Result<()> {
        match self {
            Self::Gl(gl) => gl.present(layers, viewport),
            Self::Software(software) => software.present(layers, viewport),
        }
    }

    /// Whether presenting waits for the display.
    pub fn is_synced(&self) -> bool {
        matches!(self, Self::Gl(gl) if gl.is_synced)
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Gl(gl) if gl.is_blank())
    }

    pub fn name(&self) -> &'static str {
        if matches!(self, Self::Gl(_)) { "gl" } else { "software" }
    }
}

/// Loading Mesa only to find that it emulates GL costs a tenth of a second and much memory.
fn may_have_gpu() -> bool {
    !cfg!(target_os = "linux")
        || ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"]
            .iter()
            .any(|device| Path::new(device).exists())
}
