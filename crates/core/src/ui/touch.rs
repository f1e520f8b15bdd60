use crate::run::LEAST_TARGET;

use crate::geometry::{Anchor, Rect, Vec2, vec2};
use crate::graphics::{Color, Surface, TextStyle};
use crate::input::{Action, ActionId, Device, Event};
use crate::run::{Tick, Viewport};

/// All in CSS pixels.
const BUTTON_SIDE: f32 = 76.0;
const MARGIN: f32 = 14.0;
const STICK_RADIUS: f32 = 34.0;
/// A stick that leans less does no action.
const LEAST_LEAN: f32 = 0.35;

/// Buttons and a stick that do [`Action`]s. They show only on a touch screen.
///
/// ```
/// # use follet_core::prelude::*;
/// const JUMP: Action = Action::new("Jump", &[Key::Space]);
/// let mut touch = TouchControls::default().button(JUMP);
/// # let mut tick = Tick::new(0);
/// touch.update(&mut tick); // First in `update`; and `touch.draw(overlay)` in `draw_overlay`.
/// assert!(!tick.input.held(JUMP));
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct TouchControls {
    buttons: Vec<Button>,
    stick: Option<Stick>,
    held: Vec<ActionId>,
    /// The pixels of the overlay for each of the font, while they show.
    unit: Option<f32>,
}

#[derive(Clone, Copy, Debug)]
struct Button {
    action: Action,
    is_at_top: bool,
    area: Rect,
}

/// Its points are on the overlay.
#[derive(Clone, Debug, Default)]
struct Stick {
    actions: Vec<(Action, Vec2)>,
    finger: Option<u8>,
    base: Vec2,
    lean: Vec2,
    radius: f32,
    is_anywhere: bool,
}

impl Button {
    /// A finger is less exact than the picture.
    fn is_under(&self, point: Vec2, viewport: &Viewport) -> bool {
        self.area.inflated(Vec2::splat(viewport.css_to_overlay(MARGIN))).contains(point)
    }
}

impl TouchControls {
    /// Adds a button at the bottom right, with the action's name on it. The first is in the corner.
    pub fn button(mut self, action: Action) -> Self {
        self.buttons.push(Button { action, is_at_top: false, area: Rect::default() });
        self
    }

    /// Adds a small one at the top right, out of the way: for pausing, say.
    pub fn top_button(mut self, action: Action) -> Self {
        self.buttons.push(Button { action, is_at_top: true, area: Rect::default() });
        self
    }

    /// Adds a stick, which comes to a finger anywhere on the left half. It is the input's `stick()`
    /// and `direction()`, and it does each of these actions when it leans that way.
    pub fn stick(self, actions: &[(Action, Vec2)]) -> Self {
        Self { stick: Some(Stick { actions: actions.to_vec(), ..Stick::default() }), ..self }
    }

    /// Adds a stick that comes to a finger anywhere but on a button, and shows only while it is held.
    pub fn stick_anywhere(self) -> Self {
        Self { stick: Some(Stick { is_anywhere: true, ..Stick::default() }), ..self }
    }

    /// Whether a finger at this point of the field is on one of the buttons.
    pub fn is_on_button(&self, point: Vec2, viewport: &Viewport) -> bool {
        self.buttons.iter().any(|button| button.is_under(viewport.to_overlay(point), viewport))
    }

    /// Adds what the fingers do to `tick.input`. Call it before reading that.
    pub fn update(&mut self, tick: &mut Tick) {
        let unit = tick.viewport.text_scale();
        self.unit = (tick.input.device() == Device::Touch).then_some(unit);
        self.lay_out(tick, unit);
        let on_overlay = |&(finger, point): &(u8, Vec2)| (finger, tick.viewport.to_overlay(point));
        let fingers: Vec<_> = tick.input.fingers().iter().map(on_overlay).collect();
        // A tap may be over before the tick is.
        let mut presses = fingers.clone();
        for &event in tick.input.events() {
            if let Event::FingerDown(finger, point) = event {
                presses.push(on_overlay(&(finger, point)));
            }
        }
        let viewport = tick.viewport;
        let is_on = |button: &Button, point| button.is_under(point, &viewport);
        let mut held = Vec::new();
        if let Some(stick) = &mut self.stick {
            let middle =
                if stick.is_anywhere { f32::INFINITY } else { viewport.safe_area().center().x };
            let is_free = |point: Vec2| {
                point.x < middle && !self.buttons.iter().any(|button| is_on(button, point))
            };
            stick.follow(tick, &fingers, is_free);
            presses.retain(|(finger, _)| Some(*finger) != stick.finger);
            let leant = stick.actions.iter().filter(|(_, way)| stick.lean.dot(*way) > LEAST_LEAN);
            held.extend(leant.map(|(action, _)| action.id()));
        }
        for button in &self.buttons {
            if presses.iter().any(|&(_, point)| is_on(button, point)) {
                held.push(button.action.id());
            }
            if self.unit.is_some() {
                tick.asked.controls.push((button.action.name().into(), button.area));
                tick.asked.shown.push((button.action.name().into(), button.area));
            }
        }
        for &id in self.held.iter().filter(|id| !held.contains(id)) {
            tick.input.take_in(Event::ActionUp(id));
        }
        held.iter().for_each(|&id| tick.input.take_in(Event::ActionDown(id)));
        self.held = held;
    }

    /// Lets go of all that they hold, and hides them until the next [`update`](Self::update).
    pub fn release(&mut self, tick: &mut Tick) {
        self.unit = None;
        self.held.drain(..).for_each(|id| tick.input.take_in(Event::ActionUp(id)));
        if let Some(stick) = &mut self.stick {
            stick.follow(tick, &[], |_| false);
        }
    }

    /// Draws them. Call it in [`Game::draw_overlay`](crate::run::Game::draw_overlay).
    pub fn draw(&self, overlay: &mut Surface) {
        let Some(unit) = self.unit else { return };
        let (ground, ink) = (Color::BLACK.faded(0.35), Color::WHITE.faded(0.8));
        for Button { action, area, .. } in &self.buttons {
            let color = if self.held.contains(&action.id()) { ink.faded(0.6) } else { ground };
            let radius = area.size.y / 2.0;
            overlay.fill_rounded_rect(*area, radius, color);
            overlay.stroke_rounded_rect(*area, radius, unit, ink.faded(0.6));
            overlay.draw_text(action.name(), area.center(), style(unit));
        }
        if let Some(Stick { base, lean, radius, finger, is_anywhere, .. }) = self.stick
            && (finger.is_some() || !is_anywhere)
        {
            overlay.fill_circle(base, 1.5 * radius, ground);
            overlay.stroke_circle(base, 1.5 * radius, unit, ink.faded(0.6));
            overlay.fill_circle(base + lean * radius, 0.6 * radius, ink.faded(0.7));
        }
    }

    fn lay_out(&mut self, tick: &Tick, unit: f32) {
        let css = |length| tick.viewport.css_to_overlay(length).ceil();
        let (safe, margin) =
            (tick.viewport.safe_area().inflated(Vec2::splat(-2.0 * css(MARGIN))), css(MARGIN));
        let (mut top, mut bottom) =
            (safe.anchor(Anchor::TopRight), safe.anchor(Anchor::BottomRight));
        for button in &mut self.buttons {
            let side = css(if button.is_at_top { LEAST_TARGET } else { BUTTON_SIDE });
            let label = style(unit).measure(button.action.name()).x;
            let size = vec2(side.max(label + margin), side);
            if button.is_at_top {
                button.area = Rect::anchored(Anchor::TopRight, top, size);
                top.x -= size.x + margin;
                continue;
            }
            // The left half is the stick's, so a full row goes on above.
            if bottom.x - size.x < safe.center().x && bottom.x < safe.right() {
                bottom = vec2(safe.right(), bottom.y - size.y - margin);
            }
            button.area = Rect::anchored(Anchor::BottomRight, bottom, size);
            bottom.x -= size.x + margin;
        }
    }
}

impl Stick {
    fn follow(&mut self, tick: &mut Tick, fingers: &[(u8, Vec2)], is_free: impl Fn(Vec2) -> bool) {
        self.radius = tick.viewport.css_to_overlay(STICK_RADIUS);
        let own = fingers.iter().find(|(finger, _)| Some(*finger) == self.finger);
        let found = own.or(fingers.iter().find(|(_, point)| is_free(*point)));
        self.finger = found.map(|(finger, _)| *finger);
        let rest =
            tick.viewport.safe_area().anchor(Anchor::BottomLeft) + vec2(2.0, -2.0) * self.radius;
        let tip = found.map_or(rest, |(_, point)| *point);
        // The base trails the finger, so that turning round takes no long way back.
        self.base =
            if own.is_some() { tip + (self.base - tip).clamp_length_max(self.radius) } else { tip };
        let lean = (tip - self.base) / self.radius;
        if std::mem::replace(&mut self.lean, lean) != lean {
            tick.input.take_in(Event::Stick(lean));
        }
    }
}

fn style(unit: f32) -> TextStyle {
    TextStyle::new(Color::WHITE).size(12.0 * unit).anchor(Anchor::Center)
}
