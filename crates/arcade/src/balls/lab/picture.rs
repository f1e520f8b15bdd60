//! Draws the lab.

use follet::prelude::*;
use follet_games::kit::theme::{CREAM, INK, LINE, MIST, NIGHT, ORANGE, RED, SLATE, plain};

use super::layout::{Layout, caption_style, shortened};
use super::{Lab, Tab, plots};
use crate::balls::guides::{HEAVY_LINES, grid_step};
use crate::balls::units::{Quantity, Units};
use crate::balls::view;

/// More balls than this are not numbered.
const MOST_NUMBERED: usize = 9;

impl Lab {
    pub fn draw(&self, screen: &mut Surface) {
        screen.fill(NIGHT);
        let Some(layout) = self.layout.as_ref().filter(|_| !self.is_covered()) else { return };
        let (bench, pixel) = (&self.bench, screen.size().x / layout.size.x);
        let placement = layout.placement.scaled(pixel);
        if bench.now.world.laws.walls {
            let rim = placement.area.inflated(Vec2::splat(3.0 * pixel));
            screen.stroke_rect(rim, 2.0 * pixel, SLATE.mix(CREAM, 0.2));
        }
        view::draw(screen, placement, self.scene(), &bench.now, &bench.trails);
        screen.set_clip(Some(placement.area));
        for (_, before, _) in bench.collision.iter().flat_map(|collision| &collision.balls) {
            view::draw_velocity(screen, placement, before, CREAM.faded(0.4));
        }
        self.hand.draw(screen, layout, pixel, bench);
        screen.set_clip(None);
    }

    pub fn draw_overlay(&self, overlay: &mut Surface) {
        if let Some(layout) = self.layout.as_ref().filter(|_| !self.is_covered()) {
            let style = caption_style(layout.caption.size.x, layout.unit);
            let about = shortened(&self.scene().about, &style, layout.caption.size);
            if !layout.caption.is_empty() {
                overlay.draw_text(about, layout.caption.anchor(Anchor::MidTop), style);
            }
            self.draw_on_world(overlay, layout);
            if self.tab == Some(Tab::Plots) {
                plots::draw(overlay, layout, &self.bench, self.first_plot);
            }
            if let Some(error) = self.scenes.error() {
                draw_warning(overlay, layout, &error.to_string(), RED);
            } else if self.bench.strain_ticks > 0 {
                draw_warning(overlay, layout, "Work budget reached: not exact", ORANGE);
            }
        }
        self.controls.draw(overlay);
    }

    /// The time, the scale and the balls' numbers.
    fn draw_on_world(&self, overlay: &mut Surface, layout: &Layout) {
        let (scene, now, unit, placement) =
            (self.scene(), self.now(), layout.unit, layout.placement);
        let (inside, style) =
            (placement.area.inflated(Vec2::splat(-4.0 * unit)), plain(CREAM, unit).outline(INK));
        let time = format!("{:.2} s", now.seconds());
        let mut taken = vec![match layout.clock {
            Some(area) => {
                overlay.draw_text(time, area.center(), plain(MIST, unit).anchor(Anchor::Center))
            }
            None => overlay.draw_text(time, inside.anchor(Anchor::TopLeft), &style),
        }];
        if (scene.aids.gridlines || scene.units == Units::Si) && inside.size.y >= 2.5 * LINE * unit
        {
            let length = HEAVY_LINES * grid_step(now.world.size);
            let corner = inside.anchor(Anchor::BottomRight);
            let bar = Rect::anchored(
                Anchor::BottomRight,
                corner,
                vec2(placement.length(length), 2.0 * unit),
            );
            overlay.fill_rect(bar.inflated(Vec2::splat(2.0)), INK);
            overlay.fill_rect(bar, CREAM);
            let label = scene.units.write(length, Quantity::Length);
            taken.push(overlay.draw_text(
                label,
                bar.anchor(Anchor::TopRight),
                style.clone().anchor(Anchor::BottomRight),
            ));
        }
        if scene.units == Units::Si && now.skins.len() <= MOST_NUMBERED {
            for (number, ball) in (1..).zip(&now.world.balls) {
                // Up and to the left, clear of its arrow's start.
                let corner = placement.show(ball.position) - 0.6 * placement.length(ball.radius);
                let area = Rect::centered(corner, vec2(7.0, LINE) * unit);
                if placement.area.encloses(area) && !taken.iter().any(|other| other.overlaps(area))
                {
                    overlay.draw_text(
                        number.to_string(),
                        corner,
                        style.clone().anchor(Anchor::Center),
                    );
                    taken.push(area);
                }
            }
        }
    }
}

fn draw_warning(overlay: &mut Surface, layout: &Layout, message: &str, color: Color) {
    let (unit, width) = (layout.unit, layout.caption.size.x);
    let style = plain(CREAM, unit).wrap(width - 10.0 * unit);
    let top = vec2(layout.caption.center().x, layout.name.bottom() + 4.0 * unit);
    let card = Rect::anchored(Anchor::MidTop, top, style.measure(message) + vec2(10.0, 4.0) * unit);
    overlay.fill_notched_rect(card, unit, color);
    overlay.fill_notched_rect(card.inflated(Vec2::splat(-2.0 * unit)), unit, INK);
    overlay.draw_text(message, card.position + vec2(5.0, 2.0) * unit, style);
}
