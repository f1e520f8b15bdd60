//! Playing by touch: a button in the corner, and elsewhere taps or a stick under the finger.

use follet::prelude::*;

use follet_games::kit::theme::{CREAM, GOLD, INK, SLATE, plain};
use follet_games::kit::{GameInfo, Mode};

/// On a phone held sideways it must fit under Dino's ground line.
const BUTTON_SIZE: Vec2 = vec2(90.0, 38.0);
/// A finger is less exact than the picture.
const REACH: f32 = 14.0;
/// How far a finger moves to lean the stick all the way.
const STICK_RADIUS: f32 = 20.0;

#[derive(Default)]
pub struct TouchControls {
    /// The action of the button, while a finger is on it.
    pub held: Option<Action>,
    stick: Option<Stick>,
}

/// In pixels of the overlay.
#[derive(Clone, Copy)]
struct Stick {
    finger: u8,
    base: Vec2,
    tip: Vec2,
}

impl Stick {
    fn under(finger: u8, point: Vec2) -> Self {
        Self { finger, base: point, tip: point }
    }
}

pub fn button_area(overlay: Vec2) -> Rect {
    Rect::anchored(Anchor::BottomLeft, vec2(8.0, overlay.y - 8.0), BUTTON_SIZE)
}

impl TouchControls {
    /// Follows the fingers, and returns the presses and releases that they stand for.
    pub fn events(&mut self, tick: &Tick, info: &GameInfo, mode: &Mode) -> Vec<Event> {
        let button = button_area(tick.viewport.overlay_size()).inflated(Vec2::splat(2.0 * REACH));
        let is_on_button =
            |point| mode.touch_button.is_some() && button.contains(tick.viewport.to_overlay(point));
        let (mut events, mut is_tapped) = (Vec::new(), false);
        for &event in tick.input.events() {
            let Event::FingerDown(finger, point) = event else { continue };
            if is_on_button(point) {
                is_tapped = true;
            } else if info.is_steered {
                self.stick = Some(Stick::under(finger, tick.viewport.to_overlay(point)));
            } else {
                events.extend([Event::ButtonDown(Button::Left), Event::ButtonUp(Button::Left)]);
            }
        }
        let fingers = tick.input.fingers();
        self.stick = self.stick.and_then(|Stick { finger, base, .. }| {
            let tip = tick.viewport.to_overlay(fingers.iter().find(|other| other.0 == finger)?.1);
            // The base trails the finger, so that turning round takes no long way back.
            Some(Stick { finger, base: tip + (base - tip).clamp_length_max(STICK_RADIUS), tip })
        });
        // A finger that went down before the run began or went on steers too.
        if info.is_steered
            && self.stick.is_none()
            && let Some(&(finger, point)) = fingers.iter().find(|finger| !is_on_button(finger.1))
        {
            self.stick = Some(Stick::under(finger, tick.viewport.to_overlay(point)));
        }
        let steering = self.stick.map(|stick| stick.finger);
        let mut others = fingers.iter().filter(|finger| Some(finger.0) != steering);
        let is_button_down = is_tapped || others.any(|finger| is_on_button(finger.1));
        let held = mode.touch_button.filter(|_| is_button_down);
        match (std::mem::replace(&mut self.held, held), held) {
            (None, Some(action)) => events.push(Event::ActionDown(action.id())),
            (Some(action), None) => events.push(Event::ActionUp(action.id())),
            _ => {}
        }
        events
    }

    /// How far the stick leans, by a length of up to 1.
    pub fn lean(&self) -> Vec2 {
        self.stick.map_or(Vec2::ZERO, |stick| (stick.tip - stick.base) / STICK_RADIUS)
    }

    pub fn draw(&self, overlay: &mut Surface, mode: &Mode) {
        if let Some(action) = mode.touch_button {
            let area = button_area(overlay.size());
            let (ground, ink) = if self.held.is_some() { (GOLD, INK) } else { (SLATE, CREAM) };
            overlay.fill_notched_rect(area, 2.0, ground.faded(0.7));
            overlay.draw_text(
                action.name(),
                area.center(),
                plain(ink, 2.0).bold().anchor(Anchor::Center),
            );
        }
        if let Some(Stick { base, tip, .. }) = self.stick {
            overlay.stroke_circle(base, STICK_RADIUS + 8.0, 2.0, CREAM.faded(0.5));
            overlay.fill_circle(tip, 10.0, CREAM.faded(0.5));
        }
    }
}
