use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::geometry::{UVec2, uvec2};

/// No display is wider, and drawing a window takes memory for each pixel.
const LONGEST_SIDE: f32 = 16_384.0;

/// What `update` can read of the window. It prints and parses as the end of a recording's line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowShape {
    pub size: UVec2,
    pub is_fullscreen: bool,
    pub density: f32,
    pub insets: [f32; 4],
}

impl fmt::Display for WindowShape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.size.x, self.size.y)?;
        if self.density != 1.0 || self.insets != [0.0; 4] {
            let [left, top, right, bottom] = self.insets;
            write!(f, " {} {left} {top} {right} {bottom}", self.density)?;
        }
        if self.is_fullscreen {
            f.write_str(" fullscreen")?;
        }
        Ok(())
    }
}

impl FromStr for WindowShape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut words: Vec<&str> = text.split_whitespace().take(9).collect();
        let is_fullscreen = words.pop_if(|word| word.eq_ignore_ascii_case("fullscreen")).is_some();
        let number = |word: &&str| word.parse().ok().filter(|n| (0.0..=LONGEST_SIDE).contains(n));
        let numbers: Option<Vec<f32>> = words.iter().map(number).collect();
        let (width, height, density, insets) = match numbers.as_deref() {
            Some(&[width, height]) => (width, height, 1.0, [0.0; 4]),
            Some(&[width, height, density, left, top, right, bottom]) => {
                (width, height, density, [left, top, right, bottom])
            }
            _ => (0.0, 0.0, 0.0, [0.0; 4]),
        };
        if width < 1.0 || height < 1.0 || density < 0.1 {
            return Err(Error::new(format!(
                "write it as \"window TICK WIDTH HEIGHT\", with sides of 1 to {LONGEST_SIDE}"
            )));
        }
        Ok(Self { size: uvec2(width as u32, height as u32), is_fullscreen, density, insets })
    }
}
