use std::path::PathBuf;

use follet::prelude::*;

/// Points that the peers' scripts can work out too.
pub fn places(count: usize, width: u32, height: u32) -> Vec<Vec2> {
    let mut state = 1u32;
    let mut draw = |limit: u32| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((state >> 8) % limit) as f32
    };
    (0..count).map(|_| vec2(draw(width), draw(height))).collect()
}

/// A picture from `benches/sprites`, or from the folder that `FOLLET_BENCH_SPRITES` names.
pub fn sprite(name: &str) -> Surface {
    let own = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/sprites");
    let folder = PathBuf::from(std::env::var_os("FOLLET_BENCH_SPRITES").unwrap_or(own.into()));
    Surface::load(folder.join(format!("{name}.png"))).unwrap()
}
