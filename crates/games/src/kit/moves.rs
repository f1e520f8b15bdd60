//! All that the rules read of a player, in whole numbers. A replay is a list of these.

use follet_core::prelude::*;

use super::GameInfo;

/// The rules read the pointer to the nearest this many pixels, and the stick in this many steps
/// each way. No hand is more exact, and replays are far shorter for it.
const POINTER_STEP: f32 = 10.0;
const STICK_STEPS: f32 = 8.0;
/// Further out than this many steps, a pointer only gives a direction.
const FARTHEST_POINTER: f32 = 200.0;
/// A stick that leans this far leans all the way.
const FULL_LEAN: f32 = 0.8;

/// Actions are known by their index among the game's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Press(u8),
    Release(u8),
    Click,
    Letter(u8),
    Stick(IVec2),
    Pointer(IVec2),
}

impl Move {
    pub fn stick(lean: Vec2) -> Self {
        Self::Stick(stick_steps(lean))
    }

    pub fn pointer(point: Vec2) -> Self {
        Self::Pointer(pointer_steps(point))
    }

    pub fn add_events(self, info: &GameInfo, events: &mut Vec<Event>) {
        let id = |index: u8| info.moves[usize::from(index)].id();
        match self {
            // It may still be down from the last press.
            Self::Press(index) => {
                events.extend([Event::ActionUp(id(index)), Event::ActionDown(id(index))])
            }
            Self::Release(index) => events.push(Event::ActionUp(id(index))),
            Self::Click => {
                events.extend([Event::ButtonDown(Button::Left), Event::ButtonUp(Button::Left)])
            }
            Self::Letter(letter) => events.push(Event::Text(letter.into())),
            Self::Stick(steps) => events.push(Event::Stick(steps.as_vec2() / STICK_STEPS)),
            Self::Pointer(steps) => {
                events.push(Event::PointerMoved(steps.as_vec2() * POINTER_STEP))
            }
        }
    }
}

/// The stick, as the rules must read it.
pub fn stick(input: &Input) -> Vec2 {
    let lean = stick_steps(input.stick()).as_vec2() / STICK_STEPS;
    if lean.length() >= FULL_LEAN { lean.normalize() } else { lean }
}

/// The pointer, as the rules must read it.
pub fn pointer(input: &Input) -> Vec2 {
    pointer_steps(input.pointer()).as_vec2() * POINTER_STEP
}

/// Rounded towards the middle, so that the result is a lean that a stick can have.
fn stick_steps(lean: Vec2) -> IVec2 {
    (lean * STICK_STEPS * 1.0001).as_ivec2()
}

fn pointer_steps(point: Vec2) -> IVec2 {
    let farthest = Vec2::splat(FARTHEST_POINTER);
    (point / POINTER_STEP).round().clamp(-farthest, farthest).as_ivec2()
}

/// The moves of a run, each with its tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moves {
    list: Vec<(u64, Move)>,
    /// A bit for each action that the list leaves down.
    held: u32,
    stick: IVec2,
}

impl Moves {
    pub fn all(&self) -> &[(u64, Move)] {
        &self.list
    }

    /// Ticks must not fall.
    pub fn add(&mut self, tick: u64, next: Move) {
        match next {
            Move::Press(index) => self.held |= 1 << index,
            Move::Release(index) => self.held &= !(1 << index),
            Move::Stick(steps) => self.stick = steps,
            _ => {}
        }
        self.list.push((tick, next));
    }

    /// Adds what the rules could read in `input`, which they had in this tick.
    pub fn note(&mut self, tick: u64, input: &Input, info: &GameInfo) {
        for (index, &action) in (0..).zip(info.moves) {
            let was_held = self.held & (1 << index) != 0;
            if input.pressed(action) {
                self.add(tick, Move::Press(index));
            } else if was_held && !input.held(action) && !info.tapped.contains(&action) {
                self.add(tick, Move::Release(index));
            }
        }
        if input.clicked(Button::Left) {
            self.add(tick, Move::Click);
        }
        if !info.codes.is_empty() {
            input.letters().for_each(|letter| self.add(tick, Move::Letter(letter as u8)));
        }
        if info.is_steered && stick_steps(input.stick()) != self.stick {
            self.add(tick, Move::stick(input.stick()));
        }
        if info.is_steered && input.pointer_moved() {
            self.add(tick, Move::pointer(input.pointer()));
        }
    }

    /// Forgets this tick and all later ones.
    pub fn cut_at(&mut self, end: u64) {
        let earlier = std::mem::take(self).list.into_iter().take_while(|(tick, _)| *tick < end);
        earlier.for_each(|(tick, kept)| self.add(tick, kept));
    }

    pub fn events_at(&self, tick: u64, info: &GameInfo) -> Vec<Event> {
        let first = self.list.partition_point(|(other, _)| *other < tick);
        let mut events = Vec::new();
        for (_, next) in self.list[first..].iter().take_while(|(other, _)| *other == tick) {
            next.add_events(info, &mut events);
        }
        events
    }
}
