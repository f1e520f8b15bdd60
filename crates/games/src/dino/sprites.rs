//! The pictures that collide. The rules take their masks from these.

use std::sync::LazyLock;

use follet_core::prelude::*;

use crate::assets;

pub struct Sprites {
    pub running: Animation,
    pub ducking: Animation,
    pub jumping: Surface,
    pub dead: Surface,
    pub dead_ducking: Surface,
    pub standing: Surface,
    pub blinking: Surface,
    pub pterodactyl: Animation,
    pub cacti: [Surface; 5],
}

pub static SPRITES: LazyLock<Sprites> = LazyLock::new(|| {
    let [run_1, run_2, run_3, jumping, dead, standing, blinking] = assets::frames("dino/dino");
    let [duck_1, duck_2, dead_ducking] = assets::frames("dino/duck");
    Sprites {
        running: Animation::new([run_1, run_2, run_3], 4),
        ducking: Animation::new([duck_1, duck_2], 6),
        jumping,
        dead,
        dead_ducking,
        standing,
        blinking,
        pterodactyl: Animation::new(assets::frames::<2>("dino/pterodactyl"), 6),
        cacti: [1, 2, 3, 4, 5].map(|kind| assets::image(&format!("dino/cactus-{kind}"))),
    }
});
