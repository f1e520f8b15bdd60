//! The buttons that are up during a game, and the room that they leave its lettering.

use std::sync::LazyLock;

use follet::prelude::*;
use follet_games::kit::theme::{CREAM, plain};
use follet_games::kit::{GameInfo, Hud, Keymap, Page, REVIEW, REWIND};

use super::skin;

const SHARE: Action = Action::new("Share", &[Key::F2, Key::PadShoulderRight]);
const MENU: Action = Action::new("Menu", &[Key::Escape, Key::PadEast]);
const RACE: Action = Action::new("Race", &[Key::KeyR, Key::PadWest]);
const WATCH: Action = Action::new("Watch again", &[Key::Enter, Key::Space, Key::PadSouth]);
const BACK: Action = Action::new(
    "Back",
    &[Key::Escape, Key::Enter, Key::Space, Key::PadEast, Key::PadStart, Key::PadSouth],
);

/// These are in pixels of the font.
const GAP: f32 = 2.0;
const WIDEST_BUTTON: f32 = 120.0;
const LEAST_BUTTON: f32 = 66.0;
/// A window this high has room for the score over a page, and for two lines of buttons.
const TALL: f32 = 230.0;
/// In one this wide, a page's title keeps clear of the pause button.
const WIDE: f32 = 240.0;

static PAUSE_ICON: LazyLock<Surface> = LazyLock::new(|| skin::icon(&["##..##"; 8]));

/// What a player can ask for with a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Pause,
    Rewind,
    Review,
    LeaveReview,
    Share,
    Watch,
    Race,
    Menu,
}

impl Wish {
    /// The first gives its name and its key.
    fn actions(self) -> &'static [Action] {
        match self {
            Self::Pause => &[],
            Self::Rewind => &[REWIND],
            Self::Review => &[REVIEW],
            Self::LeaveReview => &[BACK, REVIEW],
            Self::Share => &[SHARE],
            Self::Watch => &[WATCH],
            Self::Race => &[RACE],
            Self::Menu => &[MENU],
        }
    }

    /// Lists its button, with its key if there is room, and says whether it is asked for.
    pub fn list(self, buttons: &mut Menus<()>, area: Rect, keys: &Keymap, tick: &Tick) -> bool {
        let (label, unit) = (self.actions()[0].name(), tick.viewport.text_scale());
        let fits = |key: &String| {
            plain(CREAM, unit).measure(&format!("{label}{key}")).x + 18.0 * unit <= area.size.x
        };
        let is_clicked = match keys.label(self.actions()).filter(fits) {
            Some(key) => buttons.place(area).item(label, key),
            None => buttons.place(area).button(label),
        };
        is_clicked || keys.pressed(&tick.input, self.actions())
    }
}

fn pause_area(buttons: &Menus<()>, tick: &Tick) -> Rect {
    Rect { size: Vec2::splat(buttons.control_height(tick)), ..skin::room(&tick.viewport) }
}

/// It acts at the press, since a run does not wait for the finger to lift.
pub fn list_pause(buttons: &mut Menus<()>, tick: &Tick) -> Option<Wish> {
    let area = pause_area(buttons, tick);
    let is_pressed = buttons.ignore_keys().place(area).icon(&PAUSE_ICON).held_button("Pause");
    (is_pressed || tick.input.pressed_any(&[Key::Escape, Key::PadStart])).then_some(Wish::Pause)
}

/// Where a page's parts go.
pub struct Layout {
    pub hud: Hud,
    /// One for each button along the foot.
    pub cells: Vec<Rect>,
}

impl Layout {
    pub fn new(
        info: &GameInfo,
        page: Page,
        count: usize,
        buttons: &Menus<()>,
        tick: &Tick,
    ) -> Self {
        let (viewport, pause) = (tick.viewport, pause_area(buttons, tick));
        let (room, unit) = (skin::room(&viewport), viewport.text_scale());
        let (is_tall, gap) = (room.size.y >= TALL * unit, GAP * unit);
        let has_keys = tick.input.device() != Device::Touch;
        let wanted = if has_keys && is_tall { 0.85 * WIDEST_BUTTON } else { LEAST_BUTTON };
        let abreast = if room.size.x >= count as f32 * wanted * unit { count.max(1) } else { 2 };
        let lines = count.div_ceil(abreast);
        let width = room.size.x.min(abreast as f32 * WIDEST_BUTTON * unit);
        let top = room.bottom() - lines as f32 * (pause.size.y + gap) + gap;
        let line = |line: usize| {
            let corner =
                vec2(room.center().x - width / 2.0, top + line as f32 * (pause.size.y + gap));
            skin::cells(
                Rect { position: corner.floor(), size: vec2(width, pause.size.y) },
                abreast,
                gap,
            )
        };
        let cells = (0..lines).flat_map(line).take(count).collect();

        let bar_left = pause.right() + gap;
        let bar = Rect::new(bar_left, room.top(), room.right() - bar_left, Hud::BAR_HEIGHT * unit);
        let has_bar = page == Page::Playing || is_tall || room.size.x < WIDE * unit;
        let page_top = if has_bar { bar.bottom().max(pause.bottom()) + gap } else { room.top() };
        let page = Rect::new(room.left(), page_top, room.size.x, top - gap - page_top);
        let page = if has_bar { page } else { page.inflated(vec2(-2.0 * pause.size.x, 0.0)) };
        let corner = viewport.to_overlay(Vec2::ZERO);
        let field = info.field_for(viewport.aspect()).size().as_vec2();
        let course =
            info.course_in(Rect { position: corner, size: viewport.to_overlay(field) - corner });
        let hud = Hud { pixel: unit, bar: has_bar.then_some(bar), page, course, notes: Vec::new() };
        Self { hud, cells }
    }

    /// Whether a press here is on a button, or so near that it must have been meant for one.
    pub fn is_near_button(&self, point: Vec2) -> bool {
        self.cells
            .iter()
            .any(|cell| cell.inflated(Vec2::splat(16.0 * self.hud.pixel)).contains(point))
    }
}
