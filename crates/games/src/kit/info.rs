use follet_core::prelude::*;

use super::rescue::Rescue;
use super::theme::NIGHT;
use super::{Play, PlayMoment};

/// A window whose one side is more times the other than this gets bars.
const SLIMMEST: f32 = 3.3;
/// A phone cannot draw many more in a frame.
const MOST_SMOOTH_PIXELS: f32 = 1_300_000.0;

/// Everything that the shell and the command line know about a game.
#[derive(Debug)]
pub struct GameInfo {
    /// As on the command line and in files.
    pub name: &'static str,
    pub title: &'static str,
    /// The first is the default.
    pub modes: &'static [Mode],
    /// Raise it whenever the same input can give another result.
    pub rules_version: u64,
    /// What the rules play on, and what a picture shows.
    pub field: Field,
    /// The least of it that a window must show. One of another shape gets more scenery.
    pub least_shown: Vec2,
    /// The point of the field that is at the top left of a view of this size.
    pub corner: fn(size: Vec2) -> Vec2,
    /// As in "Tap to run".
    pub verb: &'static str,
    /// The part of the field that the menu's preview shows, and the side that a narrow one keeps.
    pub preview: (Rect, Anchor),
    pub color: Color,
    pub controls: &'static [Control],
    /// A player may choose a key for each.
    pub actions: &'static [Action],
    /// Those that the rules read. Codes know them by their index.
    pub moves: &'static [Action],
    /// The moves of which the rules read only the press.
    pub tapped: &'static [Action],
    /// What the slow-motion review may advise.
    pub rescues: &'static [Rescue],
    /// What the help says that the controls do not.
    pub hint: &'static str,
    /// What it adds for a player who has keys.
    pub key_hint: &'static str,
    /// Whether the rules read where the pointer and the stick are. Their moves are recorded only then.
    pub is_steered: bool,
    /// With a click, these leave the start page and the result page.
    pub start_actions: &'static [Action],
    /// Words that do something when they are typed. Outside a run, one starts it.
    pub codes: &'static [&'static str],
    /// Typed outside a run, this quits.
    pub quit_letter: Option<char>,
    pub new_run: fn(mode: usize, seed: u64) -> Box<dyn Play>,
}

#[derive(Debug)]
pub struct Mode {
    pub name: &'static str,
    pub summary: &'static str,
    /// The action that touch has a button for.
    pub touch_button: Option<Action>,
}

/// One line of a game's instructions.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub label: &'static str,
    /// Keys that never change.
    pub keys: &'static [Key],
    /// The keys that these have now are shown.
    pub actions: &'static [Action],
    /// How the pointer does it, if it can.
    pub pointer: Option<&'static str>,
    pub touch: Option<&'static str>,
}

impl Control {
    pub const PAUSE: Self = Self::keys("Pause", &[Key::Escape, Key::PadStart]).by_touch("top left");

    pub const fn keys(label: &'static str, keys: &'static [Key]) -> Self {
        Self { label, keys, actions: &[], pointer: None, touch: None }
    }

    pub const fn of(label: &'static str, actions: &'static [Action]) -> Self {
        Self { actions, ..Self::keys(label, &[]) }
    }

    pub const fn by_touch(self, touch: &'static str) -> Self {
        Self { touch: Some(touch), ..self }
    }

    /// How it is done other than by keys, on this device.
    pub fn gesture(&self, device: Device) -> Option<String> {
        match device {
            Device::Keyboard => self.pointer.map(|pointer| format!("or {pointer}")),
            Device::Touch => self.touch.map(Into::into),
            Device::Pad => None,
        }
    }

    pub const fn or(self, pointer: &'static str) -> Self {
        Self { pointer: Some(pointer), ..self }
    }
}

impl GameInfo {
    /// The field that fills a window whose width is `aspect` times its height.
    pub fn field_for(&self, aspect: f32) -> Field {
        let size = self.shown(aspect).size.as_uvec2();
        let field = Field::new(size.x, size.y).border(NIGHT);
        if self.field.is_smooth {
            field.smooth_up_to((MOST_SMOOTH_PIXELS / size.element_product() as f32).sqrt().min(2.0))
        } else {
            field
        }
    }

    /// The part of the world that such a window shows, in pixels of the rules' field.
    pub fn shown(&self, aspect: f32) -> Rect {
        let (least, aspect) = (self.least_shown, aspect.clamp(1.0 / SLIMMEST, SLIMMEST));
        let size = least.max(vec2(least.y * aspect, least.x / aspect)).round();
        Rect { position: (self.corner)(size).round(), size }
    }

    /// Where the rules' field is, when the world is drawn over `area`.
    pub fn course_in(&self, area: Rect) -> Rect {
        let shown = self.shown(area.size.x / area.size.y);
        let scale = area.size / shown.size;
        let size = self.field.size().as_vec2() * scale;
        Rect { position: area.position - shown.position * scale, size }
    }

    /// Has all that is drawn on `screen` placed as on the rules' field. It is for pixel art, whose
    /// screen has the size of [`field_for`](Self::field_for).
    pub fn aim(&self, screen: &mut Surface) -> Rect {
        let shown = Rect { position: (self.corner)(screen.size()).round(), size: screen.size() };
        screen.set_camera(Some(Camera { center: shown.center(), zoom: 1.0, size: shown.size }));
        shown
    }

    /// The controls, less any whose button only another mode has.
    pub fn controls_of(&self, mode: usize) -> Vec<Control> {
        let has = |mode: &Mode, control: &Control| {
            mode.touch_button.is_some_and(|button| control.actions.contains(&button))
        };
        let applies = |control: &&Control| {
            has(&self.modes[mode], control) || !self.modes.iter().any(|other| has(other, control))
        };
        self.controls.iter().filter(applies).copied().collect()
    }

    /// A run at its first tick.
    pub fn start(&self, mode: usize, seed: u64) -> PlayMoment {
        Moment::new((self.new_run)(mode, seed), seed)
    }

    /// The index of the mode with this name, or of the default mode.
    pub fn mode(&self, name: Option<&str>) -> follet_core::Result<usize> {
        let Some(name) = name else { return Ok(0) };
        self.modes.iter().position(|mode| mode.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known: Vec<_> = self.modes.iter().map(|mode| mode.name).collect();
            follet_core::Error::new(format!(
                "{} has no mode {name:?}; choose {}",
                self.name,
                known.join(" or ")
            ))
        })
    }
}
