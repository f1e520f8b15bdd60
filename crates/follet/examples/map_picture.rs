//! Saves a whole Tiled map as a PNG: `cargo run -p follet --example map_picture -- MAP OUT`.

use follet::prelude::*;

fn main() -> follet::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [map, out] = &arguments[..] else {
        return Err(follet::Error::new("name a map and a picture, as in: level.tmx level.png"));
    };
    TileMap::load(map)?.picture()?.save(out)
}
