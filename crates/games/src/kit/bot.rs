use follet_core::prelude::*;

use super::Rules;

/// A computer player. It may read only what is on screen, and acts only through its hands.
pub trait Bot: Clone + Default + Send + 'static {
    type Rules: Rules;

    /// Called before each tick.
    fn play(&mut self, rules: &Self::Rules, hands: &mut Hands);
}

/// Turns a bot's intentions into events, each press early or late by up to the jitter.
///
/// A press can only be early if it is decided beforehand, so every press is meant for
/// [`lead`](Self::lead) ticks from now. The bot is not told where it will land.
#[derive(Clone, Debug)]
pub struct Hands {
    jitter: u32,
    random: Random,
    now: u64,
    planned: Vec<(u64, Event)>,
    meant_down: Vec<Action>,
}

impl Hands {
    pub fn new(jitter: u32, seed: u64) -> Self {
        Self {
            jitter,
            random: Random::new(!seed),
            now: 0,
            planned: Vec::new(),
            meant_down: Vec::new(),
        }
    }

    pub fn lead(&self) -> u32 {
        self.jitter
    }

    /// Presses `action` and lets go `ticks` later.
    pub fn tap(&mut self, action: Action, ticks: u32) {
        let lands = self.press(action);
        self.plan(lands + u64::from(ticks), Event::ActionUp(action.id()));
    }

    /// Keeps `action` down or up from here on.
    pub fn set(&mut self, action: Action, down: bool) {
        if down == self.meant_down.contains(&action) {
            return;
        }
        if down {
            self.meant_down.push(action);
            self.press(action);
        } else {
            self.meant_down.retain(|&other| other != action);
            self.plan(self.now + u64::from(self.jitter), Event::ActionUp(action.id()));
        }
    }

    /// The events of the tick about to run.
    pub fn take_due(&mut self) -> impl Iterator<Item = Event> {
        let now = self.now;
        self.now += 1;
        self.planned.extract_if(.., move |(tick, _)| *tick <= now).map(|(_, event)| event)
    }

    fn press(&mut self, action: Action) -> u64 {
        let delay = self.random.integer(0..=2 * u64::from(self.jitter));
        self.plan(self.now + delay, Event::ActionDown(action.id()))
    }

    /// One finger cannot overtake itself, so an action's events keep their order.
    fn plan(&mut self, tick: u64, event: Event) -> u64 {
        let ending = |event: Event| event.release().unwrap_or(event);
        let earlier = self.planned.iter().filter(|(_, other)| ending(*other) == ending(event));
        let tick = earlier.fold(tick, |tick, (other, _)| tick.max(*other));
        self.planned.push((tick, event));
        tick
    }
}
