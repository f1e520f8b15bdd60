use follet::prelude::*;

use super::list::{List, Row};
use crate::kit::theme::{self, CREAM, INK};

const BUTTON: Rect = Rect::new(6.0, 6.0, 16.0, 16.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Restart,
    HitBoxes,
    Mute,
    Fullscreen,
    Screenshot,
    Quit,
}

pub struct PauseMenu(List<Choice>);

impl PauseMenu {
    pub fn new(tick: &Tick, is_muted: bool) -> Self {
        Self(List::new("PAUSED", rows(tick, is_muted)))
    }

    pub fn update(&mut self, tick: &mut Tick, is_muted: bool) -> Option<Choice> {
        self.0.rows = rows(tick, is_muted);
        if tick.input.pressed(Key::Escape) { Some(Choice::Resume) } else { self.0.update(tick) }
    }

    pub fn draw(&self, overlay: &mut Surface) {
        self.0.draw(overlay);
    }
}

fn rows(tick: &Tick, is_muted: bool) -> Vec<Row<Choice>> {
    let row = |choice, label, value: &str| Row { choice, label, value: value.into() };
    vec![
        row(Choice::Resume, "Resume", "Esc"),
        row(Choice::Restart, "Restart", ""),
        row(
            Choice::HitBoxes,
            if tick.is_debugging { "Hide hit boxes" } else { "Show hit boxes" },
            "F3",
        ),
        row(Choice::Mute, if is_muted { "Unmute" } else { "Mute" }, "F4"),
        row(
            Choice::Fullscreen,
            if tick.is_fullscreen { "Leave full screen" } else { "Full screen" },
            "F11",
        ),
        row(Choice::Screenshot, "Screenshot", "F12"),
        row(Choice::Quit, "Quit", ""),
    ]
}

/// Whether the player pressed Esc or clicked the pause button.
pub fn is_asked_for(tick: &Tick) -> bool {
    let is_on_button =
        BUTTON.inflated(Vec2::splat(12.0)).contains(tick.viewport.to_overlay(tick.input.pointer()));
    tick.input.pressed(Key::Escape) || (tick.input.clicked(Button::Left) && is_on_button)
}

pub fn draw_button(overlay: &mut Surface) {
    theme::fill_notched(overlay, BUTTON, 1.0, INK.faded(0.7));
    for x in [5.0, 9.0] {
        overlay.fill_rect(Rect::new(x, 4.0, 2.0, 8.0).moved(BUTTON.position), CREAM);
    }
}
