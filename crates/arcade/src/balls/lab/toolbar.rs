//! The controls that are always up: the scene along the top, and time and the tools along the foot.

use std::sync::LazyLock;

use follet::prelude::*;
use follet_games::kit::theme::{CREAM, plain};

use super::layout::{BUTTONS, Layout, shortened};
use super::{Lab, Order, Page, Tool};

/// A button this wide, in pixels of the font, has room for its name.
const WORDY: f32 = 44.0;

const ORDERS: [(&str, Order); BUTTONS] = [
    ("Restart", Order::Restart),
    ("Back", Order::Back),
    ("Play", Order::Pause),
    ("Step", Order::Step),
    ("Next hit", Order::NextHit),
    ("Move", Order::Tool(Tool::Move)),
    ("Add", Order::Tool(Tool::Add)),
    ("Erase", Order::Tool(Tool::Erase)),
    ("Undo", Order::Undo),
    ("Redo", Order::Redo),
];

/// For each of [`ORDERS`], and then for Stop.
static ICONS: LazyLock<Vec<Surface>> =
    LazyLock::new(|| crate::assets::image("balls/icons").frames(BUTTONS as u32 + 1, 1));

impl Lab {
    pub(super) fn list_toolbar(&mut self, layout: &Layout) {
        for (index, (&(label, order), &area)) in ORDERS.iter().zip(&layout.toolbar).enumerate() {
            let is_running = matches!(order, Order::Pause) && !self.bench.is_paused;
            let (label, icon) = if is_running { ("Stop", BUTTONS) } else { (label, index) };
            if area.size.x < WORDY * layout.unit {
                self.controls.icon(&ICONS[icon]);
            }
            let controls = self.controls.place(area);
            let is_chosen = match order {
                Order::Back | Order::Step => controls.held_button(label),
                Order::Tool(tool) => controls.tab(label, tool == self.tool),
                Order::NextHit => controls.tab(label, self.bench.is_seeking_hit()),
                _ => controls.button(label),
            };
            if is_chosen {
                self.orders.push(order);
            }
        }
        let room = layout.name.size - vec2(6.0 * layout.unit, 0.0);
        let name = shortened(&format!("▶ {}", self.scene().name), &plain(CREAM, layout.unit), room);
        self.controls.place(layout.name).link(name, Page::Scenes);
        if self.controls.place(layout.fold).tab("Panel", self.tab.is_some()) {
            self.orders.push(Order::Panel);
        }
    }
}
