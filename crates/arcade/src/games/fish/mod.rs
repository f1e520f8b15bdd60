//! Fish: eat what is smaller, and outgrow the sea.
//!
//! Places and sizes are in units of the world. Speeds and distances that a player judges by eye
//! are in pixels of the view, whatever the zoom.

mod backdrop;
pub mod behaviour;
pub mod boss;
pub mod bot;
mod hud;
pub mod player;
pub mod population;
pub mod rules;
pub mod species;
pub mod swimmer;
mod view;

use follet::prelude::*;

use crate::kit::{Cabinet, Control, Mode, Move, Run, theme};

pub const VIEW: Vec2 = vec2(640.0, 480.0);

const SWIM_KEYS: &[Key] = {
    use Key::*;
    &[ArrowUp, ArrowLeft, ArrowDown, ArrowRight, KeyW, KeyA, KeyS, KeyD]
};

pub type FishRun<B = bot::FishBot> = Run<view::SeaView, B>;

pub static CABINET: Cabinet = Cabinet {
    name: "fish",
    title: "Fish",
    modes: &[
        Mode {
            name: "adventure",
            summary: "Schools flee, hunters hunt, and you can dash.",
            touch_button: Some(("Dash", player::DASH_KEY)),
        },
        Mode {
            name: "classic",
            summary: "No dash, and any touch of a bigger fish hurts.",
            touch_button: None,
        },
    ],
    rules_version: 1,
    field: Field::new(VIEW.x as u32, VIEW.y as u32).smooth().border(theme::NIGHT),
    preview: (Rect::new(120.0, 40.0, 400.0, 400.0), Anchor::Center),
    color: theme::GOLD,
    controls: &[
        Control::keys("Swim", SWIM_KEYS).or("point").by_touch("drag anywhere"),
        Control::keys("Dash", &[player::DASH_KEY]).or("click").by_touch("tap the button"),
        Control::PAUSE,
    ],
    moves: &[
        Move::new("Up", &[Key::ArrowUp, Key::KeyW]),
        Move::new("Left", &[Key::ArrowLeft, Key::KeyA]),
        Move::new("Down", &[Key::ArrowDown, Key::KeyS]),
        Move::new("Right", &[Key::ArrowRight, Key::KeyD]),
        Move::new("Dash", &[player::DASH_KEY]),
        Move::REWIND,
        Move::REVIEW,
    ],
    rescues: &[],
    hint: "A fish that bares its teeth under a warning sign is too big to eat. To win, pass size 300 and eat the boss: bite its tail until it is small enough. R starts again.",
    is_steered: true,
    start_keys: &[Key::Space, Key::KeyR, Key::Enter],
    codes: &[],
    quit_letter: None,
    new_run: <FishRun>::boxed,
};
