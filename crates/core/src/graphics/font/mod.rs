//! TrueType and OpenType fonts. cosmic-text shapes the text, and `raster` fills the outlines.

mod face;
mod glyph;
mod glyph_cache;
mod layout;
mod shaper;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex};

use crate::error::Result;
use crate::files;
use face::Face;
use glyph_cache::GlyphCache;
pub(super) use layout::FontText;
use shaper::Shaper;

/// A TrueType or OpenType font, for [`TextStyle::font`](crate::graphics::TextStyle::font).
///
/// One font serves every size. It keeps the letters that it has drawn, so load it once; clones
/// are cheap and share them.
///
/// ```no_run
/// # use follet_core::prelude::*;
/// # let mut screen = Surface::new(320, 240);
/// let font = Font::load("assets/font.ttf")?;
/// screen.draw_text("Hola!", vec2(8.0, 8.0), TextStyle::new(Color::GOLD).font(&font).size(32.0));
/// # Ok::<(), follet_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Font(Arc<Shared>);

struct Shared {
    /// The main face, then its fallbacks in order.
    faces: Vec<Face>,
    shaper: Shaper,
    cache: Mutex<GlyphCache>,
}

impl Font {
    /// Loads a file of a kind that [`decode`](Self::decode) reads.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::decode(&files::read(path)?).map_err(|error| error.at(path.display()))
    }

    /// Reads the bytes of a TrueType or OpenType file. A collection gives its first font.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let font = Self::new(vec![Face::new(bytes)?]);
        match font.0.shaper.lines("Aa 1", 1.0, None) {
            Some(_) => Ok(font),
            None => Err(face::damaged("it cannot lay out text")),
        }
    }

    /// This font, with `fallback` for the letters that it lacks. This one sets the letters' size.
    #[must_use]
    pub fn or(&self, fallback: &Font) -> Font {
        Self::new([&self.0.faces[..], &fallback.0.faces].concat())
    }

    fn new(faces: Vec<Face>) -> Self {
        Self(Arc::new(Shared { shaper: Shaper::new(&faces), faces, cache: Mutex::default() }))
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.0.faces.iter().map(|face| &face.bytes).eq(other.0.faces.iter().map(|face| &face.bytes))
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<_> = self.0.faces.iter().map(|face| face.name.as_str()).collect();
        write!(f, "Font({})", names.join(" or "))
    }
}

/// cosmic-text asserts things of a font that no check at loading can prove.
fn guarded<T>(work: impl FnOnce() -> T) -> Option<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).ok()
}
