//! Where a frame's text and controls are: for tests of a layout, and to keep notices off them.

use super::viewport::{LEAST_LINE, LEAST_TARGET};
use super::{Game, Headless};
use crate::geometry::{Anchor, Rect, Vec2, vec2};
use crate::graphics::{Lettering, Surface};
use crate::input::Device;

/// Areas that share no more than this, in pixels of the overlay, only touch.
const SLACK: f32 = 1.0;

impl<G: Game> Headless<G> {
    /// What is wrong with the present frame: text or controls that cover each other or are cut off,
    /// text under 16 CSS pixels high, and on a touch screen controls under 44. Call it for each of
    /// a game's pages, after [`resize`](Self::resize) and [`set_display`](Self::set_display).
    pub fn layout_faults(&mut self) -> Vec<String> {
        self.note_lettering(true);
        self.frame();
        let texts = self.lettering();
        self.note_lettering(false);
        let (viewport, shown) = (self.viewport(), &self.tick.standing.shown);
        let safe = viewport.safe_area().inflated(Vec2::splat(2.0 * SLACK));
        let mut faults = Vec::new();
        for (index, Lettering { text, area, clip, line_height }) in texts.iter().enumerate() {
            // A page that scrolls cuts its lines at the top and the bottom.
            let Some(seen) = area.intersection(*clip) else { continue };
            let is_scrolled = clip.size.y < viewport.overlay_size().y;
            if !safe.encloses(if is_scrolled { seen } else { *area })
                || seen.size.x < area.size.x - SLACK
            {
                faults.push(format!("{text:?} is cut off"));
            }
            if *line_height < viewport.css_to_overlay(LEAST_LINE) - 0.1 {
                let pixels = line_height / viewport.css_to_overlay(1.0);
                faults.push(format!("{text:?} is too small: its line is {pixels:.0} CSS pixels high, not {LEAST_LINE}"));
            }
            // The same words twice are a shadow.
            for other in texts[..index].iter().filter(|other| other.text != *text) {
                if other.area.intersection(other.clip).is_some_and(|its| overlap(its, seen)) {
                    faults.push(format!("{text:?} covers {:?}", other.text));
                }
            }
            for (label, place) in shown {
                let is_inside = place.inflated(Vec2::splat(2.0 * SLACK)).encloses(seen);
                if overlap(*place, seen) && !is_inside {
                    faults.push(format!("{text:?} crosses the control {label:?}"));
                }
            }
        }
        for (index, (label, place)) in shown.iter().enumerate() {
            if !safe.encloses(*place) {
                faults.push(format!("the control {label:?} is cut off"));
            }
            for (other, _) in shown[..index].iter().filter(|other| overlap(other.1, *place)) {
                faults.push(format!("the control {label:?} covers {other:?}"));
            }
        }
        let is_touch = self.tick.input.device() == Device::Touch;
        for (label, place) in self.controls() {
            if is_touch && place.size.min_element() < viewport.css_to_overlay(LEAST_TARGET) - 0.1 {
                faults.push(format!("the control {label:?} is too small for a finger"));
            }
        }
        faults
    }

    /// Every text in the present frame, in the order that it is drawn.
    pub fn texts(&mut self) -> Vec<String> {
        self.note_lettering(true);
        self.frame();
        let texts = self.lettering().into_iter().map(|lettering| lettering.text).collect();
        self.note_lettering(false);
        texts
    }

    /// Starts or stops noting where the frames' text is.
    #[doc(hidden)]
    pub fn note_lettering(&mut self, is_on: bool) {
        self.layers.notes_lettering = is_on;
    }

    /// The place for a notice of this size that covers least of the last frame's text and controls.
    #[doc(hidden)]
    pub fn free_place(&self, size: Vec2) -> Rect {
        let texts = self.lettering();
        let texts = texts.iter().filter_map(|text| text.area.intersection(text.clip));
        let taken: Vec<Rect> =
            texts.chain(self.tick.standing.shown.iter().map(|control| control.1)).collect();
        let safe = self.viewport().safe_area();
        let covered = |place: &Rect| -> u32 {
            let shared = taken.iter().filter_map(|area| area.intersection(*place));
            shared.map(|part| part.size.element_product() as u32).sum()
        };
        // From the foot up, since what matters in a game is seldom along the bottom edge.
        let lowest = Rect::anchored(Anchor::MidBottom, safe.anchor(Anchor::MidBottom), size);
        let steps = ((safe.size.y - size.y) / 2.0).max(3.0) as u32;
        let places = (2..steps).map(|step| lowest.moved(vec2(0.0, -2.0 * step as f32)));
        places.min_by_key(covered).unwrap_or(lowest)
    }

    /// The text of both layers, in pixels of the overlay.
    fn lettering(&self) -> Vec<Lettering> {
        let of = |layer: &Surface| layer.written.clone().unwrap_or_default().0;
        let (viewport, screen) = (self.viewport(), &self.layers.screen);
        let corner = viewport.to_overlay(Vec2::ZERO);
        let scale = (viewport.to_overlay(viewport.field.size.as_vec2()) - corner) / screen.size();
        let lifted =
            |area: Rect| Rect { position: corner + area.position * scale, size: area.size * scale };
        let mut all = of(screen);
        for text in &mut all {
            (text.area, text.clip) = (lifted(text.area), lifted(text.clip));
            text.line_height *= scale.y;
        }
        if self.layers.shows_overlay {
            all.extend(of(&self.layers.overlay));
        }
        all
    }
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.intersection(other).is_some_and(|shared| shared.size.min_element() > SLACK)
}
