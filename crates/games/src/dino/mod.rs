//! Dino: an endless run through the desert.

mod agent;
pub mod announcer;
mod bot;
pub mod clearance;
pub mod course;
mod hud;
pub mod obstacle;
pub mod pace;
pub mod rules;
pub mod runner;
mod scenery;
mod sprites;
mod view;

use follet_core::prelude::*;

use self::runner::{DUCK, JUMP};
use crate::kit::rescue::Rescue;
use crate::kit::{CONFIRM, Control, GameInfo, Mode, REVIEW, REWIND, Run, theme};

pub const WIDTH: f32 = 1000.0;
pub const HEIGHT: f32 = 500.0;
pub const GROUND: f32 = 400.0;

pub type DinoRun = Run<view::DinoView, bot::DinoBot>;

pub static INFO: GameInfo = GameInfo {
    name: "dino",
    title: "Dino",
    modes: &[
        Mode {
            name: "classic",
            summary: "Run as far as you can. It only gets faster.",
            touch_button: Some(DUCK),
        },
        Mode {
            name: "streak",
            summary: "Clean jumps multiply your bonus.",
            touch_button: Some(DUCK),
        },
    ],
    rules_version: 2,
    field: Field::new(WIDTH as u32, HEIGHT as u32).border(theme::NIGHT),
    least_shown: vec2(WIDTH, 300.0),
    // A low window loses mostly sky. A tall one has the ground a little under its middle.
    corner: |size| vec2(0.0, (HEIGHT - size.y) * if size.y < HEIGHT { 0.75 } else { 0.6 }),
    verb: "run",
    preview: (Rect::new(10.0, 110.0, 370.0, 370.0), Anchor::MidLeft),
    color: theme::TEAL,
    controls: &[
        Control::of("Jump", &[JUMP]).or("click").by_touch("tap anywhere"),
        Control::of("Duck", &[DUCK]).by_touch("hold the button"),
        Control::PAUSE,
    ],
    actions: &[JUMP, DUCK, REWIND, REVIEW],
    moves: &[JUMP, DUCK],
    tapped: &[],
    rescues: &[
        Rescue { action: JUMP, held_ticks: 16, repeats_after: None },
        Rescue { action: DUCK, held_ticks: 60, repeats_after: None },
    ],
    hint: "Duck in the air to come down fast.",
    key_hint: "Hold the key for a full jump.",
    is_steered: false,
    start_actions: &[JUMP, CONFIRM],
    codes: &rules::CODE_WORDS,
    quit_letter: Some('Q'),
    new_run: DinoRun::boxed,
};
