//! Dino: an endless run through the desert.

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
    rules_version: 1,
    field: Field::new(WIDTH as u32, HEIGHT as u32).border(theme::NIGHT),
    preview: (Rect::new(10.0, 110.0, 370.0, 370.0), Anchor::MidLeft),
    color: theme::TEAL,
    controls: &[
        Control::of("Jump", &[JUMP]).or("click").by_touch("tap anywhere"),
        Control::of("Duck", &[DUCK]).by_touch("hold the button"),
        Control::PAUSE,
    ],
    actions: &[JUMP, DUCK, REWIND, REVIEW],
    rescues: &[
        Rescue { action: JUMP, held_ticks: 16, repeats_after: None },
        Rescue { action: DUCK, held_ticks: 60, repeats_after: None },
    ],
    hint: "Hold the key for a full jump. Duck in the air to come down fast.",
    is_steered: false,
    start_actions: &[JUMP, CONFIRM],
    start_word: |typed| rules::CODE_WORDS.into_iter().find(|word| typed.ends_with(word)),
    quit_letter: Some('Q'),
    new_run: DinoRun::boxed,
};
