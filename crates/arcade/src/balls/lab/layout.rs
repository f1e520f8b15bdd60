//! Where everything is, in pixels of the overlay. The panel lies beside or below the world.

use follet::prelude::*;
use follet_games::kit::theme::{CREAM, LINE, plain};

use crate::balls::scene::Scene;
use crate::balls::view::Placement;
use crate::shell::skin;

/// These are in pixels of the font.
const GAP: f32 = 2.0;
const WIDEST_BUTTON: f32 = 56.0;
const PANEL_WIDTHS: (f32, f32) = (150.0, 200.0);
const CLOCK_WIDTH: f32 = 44.0;
pub const BUTTONS: usize = 10;
pub const TABS: usize = 4;

pub struct Layout {
    /// Of the overlay.
    pub size: Vec2,
    pub unit: f32,
    pub control_height: f32,
    pub placement: Placement,
    pub name: Rect,
    /// There is none in a narrow bar, and the time is then written on the world.
    pub clock: Option<Rect>,
    pub fold: Rect,
    pub toolbar: Vec<Rect>,
    pub caption: Rect,
    /// The line of tabs, and what is under it.
    pub panel: Option<(Vec<Rect>, Rect)>,
}

pub fn caption_style(width: f32, unit: f32) -> TextStyle {
    plain(CREAM, unit).wrap(width).anchor(Anchor::MidTop)
}

/// As much of `text` as fits in `room`, ending in a mark if that is not all of it.
pub fn shortened(text: &str, style: &TextStyle, room: Vec2) -> String {
    let fits = |text: &str| style.measure(text).cmple(room + 0.5).all();
    let start = &text[..text.floor_char_boundary(2000)];
    if start.len() == text.len() && fits(text) {
        return text.into();
    }
    let cut = |end: usize| format!("{}…", start[..end].trim_end());
    let ends = Vec::from_iter(start.char_indices().map(|(index, _)| index));
    cut(ends[ends.partition_point(|&end| fits(&cut(end))).saturating_sub(1)])
}

impl Layout {
    pub fn new(viewport: &Viewport, height: f32, scene: &Scene, has_panel: bool) -> Self {
        let (mut main, unit) = (skin::room(viewport), viewport.text_scale());
        let gap = GAP * unit;
        let abreast = if main.size.x >= BUTTONS as f32 * (height.max(20.0 * unit) + gap) {
            BUTTONS
        } else {
            BUTTONS / 2
        };
        let mut toolbar = Vec::new();
        for _ in 0..BUTTONS / abreast {
            let line = take_bottom(&mut main, height, gap);
            let size = line.size.with_x(line.size.x.min(abreast as f32 * WIDEST_BUTTON * unit));
            let line = Rect { position: (line.center() - size / 2.0).floor(), size };
            toolbar.splice(..0, skin::cells(line, abreast, gap));
        }
        let panel = has_panel.then(|| {
            let mut panel = if main.size.x >= main.size.y {
                let width = (main.size.x * 0.36)
                    .clamp(PANEL_WIDTHS.0 * unit, PANEL_WIDTHS.1 * unit)
                    .floor();
                main.size.x -= width + gap;
                Rect::new(main.right() + gap, main.top(), width, main.size.y)
            } else {
                let height = (main.size.y * 0.52).floor();
                take_bottom(&mut main, height, gap)
            };
            (Vec::from_iter(skin::cells(take_top(&mut panel, height, gap), TABS, gap)), panel)
        });

        let bar = take_top(&mut main, height, gap);
        let fold = Rect::anchored(
            Anchor::TopRight,
            bar.anchor(Anchor::TopRight),
            vec2(height.max(32.0 * unit), height),
        );
        // The shell's pause button is at the left.
        let left = bar.left() + height + gap;
        let free = fold.left() - gap - left;
        let name = Rect::new(left, bar.top(), free.min(96.0 * unit), height);
        let clock = (free - name.size.x >= CLOCK_WIDTH * unit)
            .then(|| Rect::new(name.right(), bar.top(), free - name.size.x, height));

        // Over the panel of a small phone, the world needs all the room.
        let is_cramped = has_panel && main.size.y < 100.0 * unit;
        let lines = if is_cramped {
            0.0
        } else {
            (0.3 * main.size.y / (LINE * unit)).floor().clamp(1.0, 5.0)
        };
        let about = &scene.about[..scene.about.floor_char_boundary(2000)];
        let text = caption_style(main.size.x, unit).measure(about).y.min(lines * LINE * unit);
        let caption = take_bottom(&mut main, text, gap);
        let room = main.inflated(Vec2::splat(-2.0 * gap));
        let room = Rect { size: room.size.max(Vec2::ONE), ..room };
        let placement = Placement::fit(scene.start.world.size, scene.units, room);
        let size = viewport.overlay_size();
        Self {
            size,
            unit,
            control_height: height,
            placement,
            name,
            clock,
            fold,
            toolbar,
            caption,
            panel,
        }
    }
}

pub fn take_top(room: &mut Rect, height: f32, gap: f32) -> Rect {
    let part = Rect { size: room.size.with_y(height), ..*room };
    room.position.y += height + gap;
    room.size.y -= height + gap;
    part
}

fn take_bottom(room: &mut Rect, height: f32, gap: f32) -> Rect {
    room.size.y -= height + gap;
    Rect::new(room.left(), room.bottom() + gap, room.size.x, height)
}
