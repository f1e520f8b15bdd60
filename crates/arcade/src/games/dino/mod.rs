//! Dino: an endless run through the desert.

mod bot;
pub mod clearance;
pub mod course;
pub mod herald;
mod hud;
pub mod obstacle;
pub mod pace;
pub mod rules;
pub mod runner;
mod scenery;
mod sprites;
mod view;

use follet::prelude::*;

use crate::kit::rescue::Rescue;
use crate::kit::{Cabinet, Control, Mode, Move, Run, theme};

pub const WIDTH: f32 = 1000.0;
pub const HEIGHT: f32 = 500.0;
pub const GROUND: f32 = 400.0;

const DUCK: Option<(&str, Key)> = Some(("Duck", runner::DUCK_KEY));

pub type DinoRun = Run<view::DinoView, bot::DinoBot>;

pub static CABINET: Cabinet = Cabinet {
    name: "dino",
    title: "Dino",
    modes: &[
        Mode {
            name: "classic",
            summary: "Run as far as you can. It only gets faster.",
            touch_button: DUCK,
        },
        Mode { name: "streak", summary: "Clean jumps multiply your bonus.", touch_button: DUCK },
    ],
    rules_version: 1,
    field: Field::new(WIDTH as u32, HEIGHT as u32).border(theme::NIGHT),
    preview: (Rect::new(10.0, 110.0, 370.0, 370.0), Anchor::MidLeft),
    color: theme::TEAL,
    controls: &[
        Control::keys("Jump", runner::JUMP_KEYS).or("click").by_touch("tap anywhere"),
        Control::keys("Duck", &[runner::DUCK_KEY]).by_touch("hold the button"),
        Control::PAUSE,
    ],
    moves: &[
        Move::new("Jump", runner::JUMP_KEYS),
        Move::new("Duck", &[runner::DUCK_KEY]),
        Move::REWIND,
        Move::REVIEW,
    ],
    rescues: &[
        Rescue { name: "Jump", key: Key::Space, held_ticks: 16, repeats_after: None },
        Rescue { name: "Duck", key: runner::DUCK_KEY, held_ticks: 60, repeats_after: None },
    ],
    hint: "Hold the key for a full jump. Duck in the air to come down fast.",
    is_steered: false,
    start_keys: &[Key::Space, Key::ArrowUp, Key::Enter],
    codes: &rules::CODE_WORDS,
    quit_letter: Some('Q'),
    new_run: DinoRun::boxed,
};
