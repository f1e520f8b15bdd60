//! Works out what would have saved a player, by playing the last seconds again in other ways.

use std::ops::RangeInclusive;

use follet_core::prelude::*;

use super::{Outcome, PlayMoment};

/// The mistake may be one of this many last presses, or a key that was held since this long before.
const SUSPECT_PRESSES: usize = 3;
const SUSPECT_HOLD_TICKS: u64 = 50;
/// 0.4 s.
pub const REACTION_TICKS: u32 = 24;
const SAVED_TICKS: u32 = 120;

/// A press that can get a player past an obstacle.
#[derive(Debug)]
pub struct Rescue {
    pub action: Action,
    pub held_ticks: u64,
    /// For a game that takes more than one press to pass an obstacle: how soon one may follow
    /// another. These come only after the tick of the crash.
    pub repeats_after: Option<u64>,
}

#[derive(Clone, Debug)]
pub struct Advice {
    /// The player's own input counts only before this tick.
    pub hands_off: u64,
    pub rescue: &'static Rescue,
    /// The ticks in which the press works, or `None` if pressing nothing does.
    pub span: Option<RangeInclusive<u64>>,
}

/// The tick of the run that led to `moment`, if a key or button went down in it.
pub fn press_tick(moment: &PlayMoment) -> Option<u64> {
    let is_press = |event: &Event| event.release().is_some();
    moment.tick.input.events().iter().any(is_press).then(|| moment.game.ticks() - 1)
}

/// The easiest way past the crash that `ending` ends in: no press, or else the longest span.
pub fn advise(ending: &[PlayMoment], rescues: &'static [Rescue]) -> Option<Advice> {
    let (first, crash) = (ending.first()?.game.ticks(), &ending.last()?.game);
    let presses = ending.iter().rev().filter_map(press_tick).take(SUSPECT_PRESSES);
    let last = crash.ticks() - 1;
    let cuts = [last].into_iter().chain(presses).chain([last.saturating_sub(SUSPECT_HOLD_TICKS)]);
    let goal = crash.ticks() + crash.ticks_to_clear();
    let mut best: Option<Advice> = None;
    for hands_off in cuts.filter(|&cut| cut >= first) {
        for rescue in rescues {
            let survives = |press: Option<u64>| {
                let start = &ending[(press.unwrap_or(hands_off).min(hands_off) - first) as usize];
                Trial { rescue, crash: crash.ticks(), goal }.survives(start, press)
            };
            if survives(None) {
                return Some(Advice { hands_off, rescue, span: None });
            }
            let ticks: Vec<u64> = (first..=last).filter(|&tick| survives(Some(tick))).collect();
            let longest =
                best.as_ref().and_then(|best| best.span.clone()).map_or(0, Iterator::count);
            let spans = ticks.chunk_by(|a, b| a + 1 == *b);
            if let Some(span) =
                spans.max_by_key(|span| span.len()).filter(|span| span.len() > longest)
            {
                best =
                    Some(Advice { hands_off, rescue, span: Some(span[0]..=span[span.len() - 1]) });
            }
        }
    }
    best
}

/// Whether a person who is handed `moment` can go on: there is time to react, and then an unsteady
/// player lasts.
pub fn can_be_saved(moment: &PlayMoment) -> bool {
    let mut trial = moment.clone();
    trial.game.hide();
    trial.step(&Vec::from_iter(moment.tick.input.releases()));
    for tick in 1..REACTION_TICKS + SAVED_TICKS {
        if tick == REACTION_TICKS {
            trial.game.hand_to_bot(3);
        }
        trial.step(&[]);
    }
    trial.game.status().outcome != Outcome::Lost
}

struct Trial {
    rescue: &'static Rescue,
    /// How many ticks the run lasted, and how many get it past the obstacle.
    crash: u64,
    goal: u64,
}

impl Trial {
    fn survives(&self, start: &PlayMoment, press: Option<u64>) -> bool {
        let mut moment = start.clone();
        moment.game.hide();
        self.plays_on(moment, start.tick.input.releases().collect(), press)
    }

    fn plays_on(&self, mut moment: PlayMoment, mut events: Vec<Event>, press: Option<u64>) -> bool {
        let Rescue { action, held_ticks, repeats_after } = *self.rescue;
        while moment.game.ticks() < self.goal && !moment.game.is_over() {
            let now = moment.game.ticks();
            let is_rested = |rest| press.is_none_or(|press| now >= press + rest);
            if now >= self.crash
                && repeats_after.is_some_and(is_rested)
                && self.plays_on(moment.clone(), Vec::new(), Some(now))
            {
                return true;
            }
            if press == Some(now) {
                events.push(Event::ActionDown(action.id()));
            }
            if press.is_some_and(|press| now == press + held_ticks) {
                events.push(Event::ActionUp(action.id()));
            }
            moment.step(&events);
            events.clear();
        }
        !moment.game.is_over()
    }
}
