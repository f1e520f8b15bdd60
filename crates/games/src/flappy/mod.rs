//! Flappy: a puffin between the pipes.

mod agent;
pub mod bird;
mod bot;
mod hud;
pub mod pipes;
pub mod rules;
mod scenery;
mod view;

use follet_core::prelude::*;

use self::rules::FLAP;
use crate::kit::rescue::Rescue;
use crate::kit::{CONFIRM, Control, GameInfo, Mode, REVIEW, REWIND, Run, theme};

pub const WIDTH: f32 = 288.0;
pub const HEIGHT: f32 = 512.0;
pub const GROUND: f32 = 409.0;

pub type FlappyRun = Run<view::FlappyView, bot::FlappyBot>;

pub static INFO: GameInfo = GameInfo {
    name: "flappy",
    title: "Flappy",
    modes: &[
        Mode { name: "classic", summary: "Flap through the gaps.", touch_button: None },
        Mode { name: "expert", summary: "Narrow gaps. Every flap counts.", touch_button: None },
    ],
    rules_version: 2,
    field: Field::new(WIDTH as u32, HEIGHT as u32).border(theme::NIGHT),
    least_shown: vec2(WIDTH, HEIGHT),
    // The top edge ends a flight, so a tall window gets more of the quay and no more sky.
    corner: |size| vec2((WIDTH - size.x) * 0.45, 0.0),
    verb: "fly",
    preview: (Rect::new(0.0, 20.0, WIDTH, 420.0), Anchor::MidLeft),
    color: theme::ORANGE,
    controls: &[Control::of("Flap", &[FLAP]).or("click").by_touch("tap"), Control::PAUSE],
    actions: &[FLAP, REWIND, REVIEW],
    moves: &[FLAP],
    tapped: &[FLAP],
    rescues: &[Rescue { action: FLAP, held_ticks: 1, repeats_after: Some(7) }],
    hint: "The pipes, the ground and the top edge all end a flight. Medals come at 10, 20, 30 and 40.",
    key_hint: "",
    is_steered: false,
    start_actions: &[FLAP, CONFIRM],
    codes: &[],
    quit_letter: None,
    new_run: FlappyRun::boxed,
};
