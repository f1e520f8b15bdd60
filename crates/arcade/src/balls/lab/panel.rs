//! Draws the lab's overlay.

use follet::prelude::*;

use super::layout::{self, Layout};
use super::{Lab, Tool, Widget, plots};
use follet_games::kit::theme::{
    self, CREAM, GOLD, INK, MIST, NIGHT, ORANGE, RED, SLATE, TEAL, plain,
};

impl Lab {
    pub fn draw_overlay(&self, overlay: &mut Surface) {
        let layout = self.layout();
        if let Some(panel) = layout.panel {
            theme::draw_panel(overlay, panel, 1.0);
        }
        self.draw_words(overlay, &layout);
        for &(widget, area) in &layout.widgets {
            self.draw_widget(overlay, widget, area);
            if self.controls.focus == Some(widget) {
                overlay.stroke_rect(area.inflated(Vec2::splat(2.0)), 1.0, CREAM);
            }
        }
        if let [first, .., last] = layout.plots[..] {
            plots::draw_energy(overlay, first, &self.trial.readings);
            let has_histogram = self.scene().aids.histogram;
            if has_histogram {
                plots::draw_speeds(overlay, last, self.now());
            }
            if !has_histogram || layout.plots.len() > 2 {
                plots::draw_momentum(overlay, layout.plots[1], &self.trial.readings);
            }
        }
        if let Some(error) = self.scenes.error() {
            draw_warning(overlay, &layout, &error.to_string(), RED);
        } else if self.trial.strain_ticks > 0 {
            draw_warning(overlay, &layout, "Work budget reached: not exact", ORANGE);
        }
    }

    fn draw_words(&self, overlay: &mut Surface, layout: &Layout) {
        let (scene, now) = (self.scene(), self.now());
        let title = layout.title.inflated(vec2(-8.0, -4.0));
        overlay.fill_notched_rect(layout.title.inflated(vec2(2.0, 0.0)), 1.0, INK);
        let style = plain(MIST, 1.0).anchor(Anchor::TopRight);
        let clock = format!("{:.2} s", now.seconds());
        let clock = overlay.draw_text(&clock, title.anchor(Anchor::TopRight), style);
        let name_room = vec2(clock.left() - title.left() - 2.0, title.size.y);
        overlay.set_clip(Some(Rect { size: name_room, ..title }));
        overlay.draw_text(scene.name.to_uppercase(), title.position, plain(GOLD, 1.0).bold());
        overlay.set_clip(Some(layout.caption));
        let style = layout::caption_style(layout.caption.size.x);
        let about = layout::opening(&scene.about);
        overlay.draw_text(about, layout.caption.anchor(Anchor::MidTop), style);
        overlay.set_clip(None);
    }

    fn draw_widget(&self, overlay: &mut Surface, widget: Widget, area: Rect) {
        let (laws, aids) = (&self.now().world.laws, self.scene().aids);
        let mut button = |label, is_on: bool| {
            let is_lit = is_on || self.controls.pressed == Some(widget);
            overlay.fill_notched_rect(area, 1.0, if is_lit { GOLD } else { SLATE });
            let style = plain(if is_lit { INK } else { CREAM }, 1.0).anchor(Anchor::Center);
            overlay.draw_text(label, area.center(), style);
        };
        match widget {
            Widget::Previous => button("◀", false),
            Widget::Next | Widget::Scene(_) => button("▶", false),
            Widget::Save => button("Save", false),
            Widget::Fold => button("Panel", false),
            Widget::Reset => button("Reset", false),
            Widget::Rewind => button("Rewind", false),
            Widget::Pause => button(if self.is_paused { "Play" } else { "Pause" }, self.is_paused),
            Widget::Step => button("Step", false),
            Widget::Tool(tool @ Tool::Move) => button("Move", self.tool == tool),
            Widget::Tool(tool @ Tool::Add) => button("Add", self.tool == tool),
            Widget::Tool(tool @ Tool::Erase) => button("Erase", self.tool == tool),
            Widget::Walls => draw_switch(overlay, area, "Walls", laws.walls),
            Widget::Collisions => draw_switch(overlay, area, "Collisions", laws.collisions),
            Widget::Velocities => draw_switch(overlay, area, "Arrows", aids.velocities),
            Widget::Trails => draw_switch(overlay, area, "Trails", aids.trails),
            Widget::Histogram => draw_switch(overlay, area, "Speeds", aids.histogram),
            Widget::Switch(dial) => {
                draw_switch(overlay, area, &format!("{dial:?}"), dial.strength(laws) > 0.0);
            }
            Widget::Slider(dial) => {
                let value = plots::brief(dial.strength(laws)) + dial.unit();
                draw_slider(overlay, area, &value, self.trial.dials.share(dial, laws) as f32);
            }
        }
    }
}

fn draw_switch(overlay: &mut Surface, area: Rect, label: &str, is_on: bool) {
    let lamp = Rect::new(area.left(), area.top() + 2.0, 9.0, 9.0);
    overlay.fill_notched_rect(lamp, 1.0, if is_on { TEAL } else { SLATE });
    if is_on {
        overlay.draw_text("✓", lamp.center(), plain(INK, 1.0).anchor(Anchor::Center));
    } else {
        overlay.fill_rect(lamp.inflated(Vec2::splat(-2.0)), NIGHT);
    }
    overlay.draw_text(label, area.position + vec2(11.0, 0.0), if is_on { CREAM } else { MIST });
}

fn draw_slider(overlay: &mut Surface, area: Rect, value: &str, share: f32) {
    overlay.fill_notched_rect(area, 1.0, NIGHT);
    let filled = ((area.size.x - 2.0) * share).round();
    overlay.fill_rect(Rect { size: vec2(filled, area.size.y), ..area }, TEAL.mix(NIGHT, 0.65));
    // The mark runs along the foot, where it cannot cut through the number.
    overlay.fill_rect(Rect::new(area.left(), area.bottom() - 1.0, filled + 2.0, 1.0), TEAL);
    let style = plain(CREAM, 1.0).outline(NIGHT).anchor(Anchor::MidTop);
    overlay.draw_text(value, area.anchor(Anchor::MidTop), style);
}

fn draw_warning(overlay: &mut Surface, layout: &Layout, message: &str, color: Color) {
    let style = plain(CREAM, 1.0).wrap(layout.caption.size.x - 10.0);
    let top = vec2(layout.caption.center().x, layout.title.bottom() + 7.0);
    let card = Rect::anchored(Anchor::MidTop, top, style.measure(message) + vec2(10.0, 4.0));
    overlay.fill_notched_rect(card, 1.0, color);
    overlay.fill_notched_rect(card.inflated(Vec2::splat(-2.0)), 1.0, INK);
    overlay.draw_text(message, card.position + vec2(5.0, 2.0), style);
}
