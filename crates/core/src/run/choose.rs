//! Working a game's menus from a test.

use super::{Game, Headless};
use crate::error::{Error, Result};
use crate::geometry::{Rect, vec2};
use crate::input::Event;

/// A page that a choice opens lists its controls this many ticks later.
const SETTLING_TICKS: u64 = 2;

impl<G: Game> Headless<G> {
    /// The label of each control that is up, and its place on the overlay.
    pub fn controls(&self) -> &[(String, Rect)] {
        &self.tick.standing.controls
    }

    /// Scrolls to the control with this label, and returns its place on the overlay.
    pub fn control(&mut self, label: &str) -> Result<Rect> {
        if self.place_of(label).is_err() {
            self.ticks(SETTLING_TICKS);
        }
        let mut place = self.place_of(label)?;
        while let Some(area) = self.tick.standing.scrolled_area
            && !area.contains(place.center())
        {
            let notches = (area.center().y - place.center().y).signum();
            let before = place;
            let over_it = self.viewport().to_field(area.center());
            place = self.point_at(over_it).send(Event::Wheel(notches)).ticks(1).place_of(label)?;
            if (place.center().y - area.center().y).abs()
                >= (before.center().y - area.center().y).abs()
            {
                break;
            }
        }
        Ok(place)
    }

    /// Clicks the control with this label, and waits for any page that it opens.
    pub fn choose(&mut self, label: &str) -> Result<&mut Self> {
        let place = self.control(label)?;
        // Right of the middle, where a choice goes on to its next option.
        let point = self.viewport().to_field(place.position + place.size * vec2(0.8, 0.5));
        Ok(self.click(point).ticks(SETTLING_TICKS))
    }

    fn place_of(&self, label: &str) -> Result<Rect> {
        let found = self.controls().iter().find(|control| control.0 == label);
        let labels = self.controls().iter().map(|control| control.0.as_str());
        found.map(|control| control.1).ok_or_else(|| Error::unknown("control", label, labels))
    }
}
