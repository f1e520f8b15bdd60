use std::path::Path;

use crate::error::{Error, Result};

/// A TrueType or OpenType font. Without the `fonts` feature, loading one is an error that says so.
#[derive(Clone, Debug, PartialEq)]
pub struct Font(());

impl Font {
    /// Fails: this needs the `fonts` feature.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Self::decode(&[]).map_err(|error| error.at(path.as_ref().display()))
    }

    /// Fails: this needs the `fonts` feature.
    pub fn decode(_: &[u8]) -> Result<Self> {
        Err(Error::new("a font needs follet's `fonts` feature; run `cargo add follet -F fonts`"))
    }

    /// This font, with `fallback` for the letters that it lacks.
    #[must_use]
    pub fn or(&self, _fallback: &Font) -> Font {
        self.clone()
    }
}
