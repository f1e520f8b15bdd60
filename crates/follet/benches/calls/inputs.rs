//! What the calls work on. `peers/calls.py` makes the same.

use criterion::Criterion;
use follet::prelude::*;

pub const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");
pub const SIZES: [(&str, u32, u32); 3] = [("tiny", 4, 4), ("small", 50, 50), ("screen", 1000, 500)];

pub fn time<T>(criterion: &mut Criterion, id: impl AsRef<str>, mut call: impl FnMut() -> T) {
    criterion.bench_function(id.as_ref(), |bencher| bencher.iter(&mut call));
}

pub fn screen() -> Surface {
    Surface::filled(1000, 500, Color::BLACK)
}

/// A picture that is mostly clear or solid.
pub fn sprite(width: u32, height: u32) -> Surface {
    Surface::decode(include_bytes!("../sprites/smooth64.png")).unwrap().scaled(width, height)
}

pub fn translucent(width: u32, height: u32) -> Surface {
    Surface::decode(include_bytes!("../sprites/glow64.png")).unwrap().scaled(width, height)
}

pub fn opaque(width: u32, height: u32) -> Surface {
    let mut picture = Surface::filled(width, height, Color::NAVY);
    picture.blit(&sprite(width, height), Vec2::ZERO);
    picture
}
