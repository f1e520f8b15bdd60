use serde::{Deserialize, Serialize};

/// A colour. Its channels are not multiplied by its alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is invisible and 255 is solid.
    pub a: u8,
}

macro_rules! named_colors {
    ($($name:ident = $hex:literal,)*) => {
        impl Color {
            $(
                #[doc = concat!("The web's colour of this name, `", stringify!($hex), "`.")]
                pub const $name: Self = Self::hex($hex);
            )*
        }
    };
}

named_colors! {
    BLACK = 0x000000, GRAY = 0x808080, SILVER = 0xc0c0c0, WHITE = 0xffffff,
    RED = 0xff0000, TOMATO = 0xff6347, ORANGE = 0xffa500, GOLD = 0xffd700, YELLOW = 0xffff00,
    LIME = 0x00ff00, GREEN = 0x008000, TEAL = 0x008080, CYAN = 0x00ffff, SKYBLUE = 0x87ceeb,
    BLUE = 0x0000ff, NAVY = 0x000080, PURPLE = 0x800080, MAGENTA = 0xff00ff, PINK = 0xffc0cb,
    BROWN = 0xa52a2a,
}

impl Color {
    /// No colour at all.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);

    /// A solid colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self::rgba(r, g, b, 255)
    }

    /// A colour with an opacity.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// A solid colour written as `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self::rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    /// The same colour with its opacity multiplied by `opacity`, from 0 to 1.
    #[must_use]
    pub const fn faded(self, opacity: f32) -> Self {
        Self { a: (self.a as f32 * opacity.clamp(0.0, 1.0) + 0.5) as u8, ..self }
    }

    /// The colour that lies `amount`, from 0 to 1, of the way to `other`.
    #[must_use]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        let mix = |from: u8, to: u8| (from as f32 + (to as f32 - from as f32) * amount + 0.5) as u8;
        Self::rgba(
            mix(self.r, other.r),
            mix(self.g, other.g),
            mix(self.b, other.b),
            mix(self.a, other.a),
        )
    }

    /// As a surface stores it: premultiplied, with red in the lowest byte.
    #[inline]
    pub(crate) fn to_pixel(self) -> u32 {
        // Two channels at a time, each times alpha / 255 and rounded, with no division.
        let scale = |pair: u32| {
            let product = (pair & 0xff_00ff) * u32::from(self.a) + 0x80_0080;
            (product + (product >> 8 & 0xff_00ff)) >> 8 & 0xff_00ff
        };
        let solid = u32::from_le_bytes([self.r, self.g, self.b, 255]);
        scale(solid) | scale(solid >> 8) << 8
    }

    #[inline]
    pub(crate) fn from_pixel(pixel: u32) -> Self {
        match pixel.to_le_bytes() {
            [r, g, b, a @ (0 | 255)] => Self { r, g, b, a },
            [r, g, b, a] => {
                let scale =
                    |channel: u8| ((channel as u32 * 255 + a as u32 / 2) / a as u32).min(255) as u8;
                Self::rgba(scale(r), scale(g), scale(b), a)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn premultiplying_rounds_to_the_nearest() {
        for [r, a] in (0..=u16::MAX).map(u16::to_le_bytes) {
            let wanted =
                [r, !r, r ^ 85, 255].map(|it| (f32::from(it) * f32::from(a) / 255.0).round() as u8);
            assert_eq!(Color::rgba(r, !r, r ^ 85, a).to_pixel().to_le_bytes(), wanted);
        }
    }
}
