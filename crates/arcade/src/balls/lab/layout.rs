//! Where everything is, in pixels of the overlay. The panel lies beside or below the world.

use follet::prelude::*;

use super::{Dial, Tool, Widget};
use crate::balls::scene::Scene;
use crate::balls::view::Placement;
use follet_games::kit::theme::{LINE, MIST, plain};

const MARGIN: f32 = 5.0;
const BUTTON: f32 = 16.0;
const ROW: f32 = 14.0;
/// Clear of the shell's pause button.
const TITLE_LEFT: f32 = 29.0;
const WIDEST_BUTTON: f32 = 48.0;
const SWITCH_WIDTH: f32 = 66.0;
const RULES_HEIGHT: f32 = 6.0 * ROW + 6.0;
const LEAST_PLOT: Vec2 = vec2(112.0, 62.0);
const CAPTION_LINES: f32 = 4.0;

pub struct Layout {
    pub placement: Placement,
    pub title: Rect,
    pub caption: Rect,
    pub panel: Option<Rect>,
    /// Two or three, unless the panel is folded away.
    pub plots: Vec<Rect>,
    /// In the order in which the keyboard visits them.
    pub widgets: Vec<(Widget, Rect)>,
}

pub fn caption_style(width: f32) -> TextStyle {
    plain(MIST, 1.0).wrap(width).anchor(Anchor::MidTop)
}

/// As much of a user's text as could ever be shown.
pub fn opening(text: &str) -> &str {
    &text[..text.floor_char_boundary(400)]
}

impl Layout {
    pub fn new(size: Vec2, scene: &Scene, is_folded: bool) -> Self {
        let mut main = Rect { position: Vec2::ZERO, size };
        let panel = (!is_folded).then(|| {
            if size.x >= size.y {
                let width = (size.x * 0.31).clamp(150.0, 190.0).floor();
                main.size.x -= width;
                Rect::new(main.size.x, 3.0, width - 3.0, size.y - 7.0)
            } else {
                let height = (size.y * 0.42).max(RULES_HEIGHT + LEAST_PLOT.y + 12.0).floor();
                main.size.y -= height;
                Rect::new(3.0, main.size.y, size.x - 6.0, height - 4.0)
            }
        });
        let main = main.inflated(Vec2::splat(-2.0 * MARGIN));

        let top = |left, width| Rect::new(left, MARGIN, width, BUTTON);
        let (save, fold) = (top(main.right() - 68.0, 31.0), top(main.right() - 35.0, 35.0));
        let title_width = (save.left() - TITLE_LEFT - 2.0 * BUTTON - MARGIN).min(150.0);
        let title = top(TITLE_LEFT + BUTTON, title_width);
        let mut widgets = vec![
            (Widget::Previous, top(TITLE_LEFT, BUTTON)),
            (Widget::Next, top(title.right(), BUTTON)),
            (Widget::Save, save),
            (Widget::Fold, fold),
        ];
        let bar = Rect::new(main.left(), main.bottom() - BUTTON, main.size.x, BUTTON);
        widgets.extend(toolbar(bar));
        let inside = panel.map(|panel| panel.inflated(Vec2::splat(-8.0)));
        widgets.extend(inside.into_iter().flat_map(rules));

        let text = caption_style(main.size.x).measure(opening(&scene.about));
        let height = if is_folded { 0.0 } else { text.y.min(CAPTION_LINES * LINE) };
        let caption = Rect::new(main.left(), bar.top() - height - 3.0, main.size.x, height);
        let room_top = title.bottom() + MARGIN;
        let room = Rect::new(main.left(), room_top, main.size.x, caption.top() - room_top - 3.0);
        let room = Rect { size: room.size.max(Vec2::ONE), ..room };
        let placement = Placement::fit(scene.start.world.size, room);
        let plots = inside.map(|inside| plots(inside, scene.aids.histogram)).unwrap_or_default();
        Self { placement, title, caption, panel, plots, widgets }
    }
}

/// Time at the left, and the tools at the right.
fn toolbar(bar: Rect) -> Vec<(Widget, Rect)> {
    let time = [Widget::Reset, Widget::Rewind, Widget::Pause, Widget::Step];
    let tools = [Tool::Move, Tool::Add, Tool::Erase].map(Widget::Tool);
    let width = ((bar.size.x - 3.0) / 7.0).min(WIDEST_BUTTON).floor();
    let button = |left: f32, index: usize| {
        Rect::new(left + width * index as f32, bar.top(), width - 1.0, BUTTON)
    };
    let time = time.into_iter().zip((0..).map(|index| button(bar.left(), index)));
    let tools_left = bar.right() + 1.0 - 3.0 * width;
    time.chain(tools.into_iter().zip((0..).map(|index| button(tools_left, index)))).collect()
}

fn rules(area: Rect) -> Vec<(Widget, Rect)> {
    let cell = |row: usize, from: f32, to: f32| {
        Rect::new(area.left() + from, area.top() + ROW * row as f32, to - from, ROW - 1.0)
    };
    let (width, third) = (area.size.x, (area.size.x / 3.0).floor());
    let mut widgets = vec![
        (Widget::Walls, cell(0, 0.0, SWITCH_WIDTH - 2.0)),
        (Widget::Collisions, cell(0, SWITCH_WIDTH, width)),
    ];
    for (row, dial) in (1..).zip(Dial::ALL) {
        widgets.push((Widget::Switch(dial), cell(row, 0.0, SWITCH_WIDTH - 2.0)));
        widgets.push((Widget::Slider(dial), cell(row, SWITCH_WIDTH, width)));
    }
    let aids = [
        (Widget::Velocities, 0.0),
        (Widget::Trails, third + 2.0),
        (Widget::Histogram, 2.0 * third),
    ];
    widgets
        .extend(aids.map(|(aid, left)| (aid, cell(5, left, left + third).moved(vec2(0.0, 3.0)))));
    widgets
}

fn plots(inside: Rect, has_histogram: bool) -> Vec<Rect> {
    let corner = inside.position + vec2(0.0, RULES_HEIGHT);
    let room = inside.size - vec2(0.0, RULES_HEIGHT);
    let fitting = (room / LEAST_PLOT).floor();
    let way = if fitting.y >= 2.0 { Vec2::Y } else { Vec2::X };
    let count = fitting.dot(way).clamp(2.0, if has_histogram { 3.0 } else { 2.0 });
    let stride = ((room.dot(way) + MARGIN) / count).floor();
    let size = room * (1.0 - way) + way * (stride - MARGIN);
    (0..count as u8)
        .map(|index| Rect { position: corner + way * stride * f32::from(index), size })
        .collect()
}
