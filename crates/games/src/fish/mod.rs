//! Fish: eat what is smaller, and outgrow the sea.
//!
//! Places and sizes are in units of the world. Speeds and distances that a player judges by eye
//! are in pixels of the view, whatever the zoom.

mod agent;
mod backdrop;
pub mod behaviour;
pub mod boss;
pub mod bot;
mod hud;
mod murk;
pub mod player;
pub mod population;
pub mod rules;
pub mod species;
pub mod swimmer;
mod view;

use follet_core::prelude::*;

use self::player::{DASH, DOWN, LEFT, RIGHT, UP};
use crate::kit::{CONFIRM, Control, GameInfo, Mode, REVIEW, REWIND, Run, theme};

pub const VIEW: Vec2 = vec2(640.0, 480.0);

const AGAIN: Action = Action::new("Again", &[Key::KeyR]);

pub type FishRun<B = bot::FishBot> = Run<view::SeaView, B>;

pub static INFO: GameInfo = GameInfo {
    name: "fish",
    title: "Fish",
    modes: &[
        Mode {
            name: "adventure",
            summary: "Schools flee, hunters hunt, and you can dash.",
            touch_button: Some(DASH),
        },
        Mode {
            name: "classic",
            summary: "No dash, and any touch of a bigger fish hurts.",
            touch_button: None,
        },
    ],
    rules_version: 2,
    field: Field::new(VIEW.x as u32, VIEW.y as u32).smooth().border(theme::NIGHT),
    least_shown: VIEW,
    corner: |size| (VIEW - size) / 2.0,
    verb: "swim",
    preview: (Rect::new(120.0, 40.0, 400.0, 400.0), Anchor::Center),
    color: theme::GOLD,
    controls: &[
        Control::of("Swim", &[UP, LEFT, DOWN, RIGHT]).or("point").by_touch("drag anywhere"),
        Control::of("Dash", &[DASH]).or("click").by_touch("tap the button"),
        Control::PAUSE,
    ],
    actions: &[UP, LEFT, DOWN, RIGHT, DASH, REWIND, REVIEW],
    moves: &[UP, LEFT, DOWN, RIGHT, DASH],
    tapped: &[DASH],
    rescues: &[],
    hint: "A fish that bares its teeth under a warning sign is too big to eat. To win, pass size 300 and eat the boss: bite its tail until it is small enough.",
    key_hint: "Once a run is over, R starts another.",
    is_steered: true,
    start_actions: &[DASH, CONFIRM, AGAIN],
    codes: &[],
    quit_letter: None,
    new_run: <FishRun>::boxed,
};
