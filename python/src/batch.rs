//! Many games, stepped together.

use std::any::Any;
use std::sync::Arc;

use follet_core::prelude::*;
use follet_games::kit::Outcome;
use follet_games::kit::agent::Trainable;
use rayon::prelude::*;

use crate::script::{self, Script};

/// Each number that is observed lies within this, either way.
pub const OBSERVED_LIMIT: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Autoreset {
    NextStep,
    SameStep,
    Disabled,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub mode: usize,
    pub repeat: u32,
    pub most_steps: u64,
    pub autoreset: Autoreset,
    /// The reward for a tick survived, a point, a life lost and a win.
    pub weights: [f64; 4],
    /// The width, the height and the channels of a picture, if that is what is observed.
    pub pixels: Option<[u32; 3]>,
}

#[derive(Clone, Copy, Default)]
pub struct Step {
    pub reward: f64,
    pub is_terminated: bool,
    pub is_truncated: bool,
    pub score: u64,
}

/// One environment at one moment.
#[derive(Clone)]
pub struct State {
    pub script: Script,
    pub score: u64,
    pub steps: u64,
    /// The seed from which those of later courses are drawn, and how many have been.
    pub lineage: (u64, u64),
    /// Which spares playing the script again.
    rules: Option<Arc<dyn Any + Send + Sync>>,
}

impl State {
    pub fn new(script: Script, score: u64, steps: u64, lineage: (u64, u64)) -> Self {
        Self { script, score, steps, lineage, rules: None }
    }
}

/// A [`Games`] of any game.
pub trait Batch: Send + Sync {
    fn count(&self) -> usize;
    /// With no seed, it goes on to its next course.
    fn reset(&mut self, index: usize, seed: Option<u64>);
    /// Each action is a bit for each move that it holds. `numbers` is empty, or else gets what each
    /// game observes while that game is still in the cache.
    fn step(&mut self, actions: &[u8], steps: &mut [Step], numbers: &mut [f32], is_parallel: bool);
    /// Starts the next episode of those that have ended.
    fn reset_ended(&mut self);
    fn observe(&self, first: usize, numbers: &mut [f32], is_parallel: bool);
    fn sketch(&self, first: usize, pixels: &mut [u8], is_parallel: bool);
    fn script(&self, index: usize) -> &Script;
    fn state(&self, index: usize) -> State;
    /// The episode before the present one.
    fn last_state(&self, index: usize) -> Option<State>;
    fn set_state(&mut self, index: usize, state: &State);
    fn scores(&self) -> Vec<i64>;
}

struct Slot<R> {
    rules: R,
    script: Script,
    score: u64,
    lives: u32,
    /// The last of the script's ticks, which is far off in memory.
    held: u8,
    steps: u64,
    has_ended: bool,
    lineage: (u64, u64),
    last: Option<Box<State>>,
}

pub struct Games<R> {
    slots: Vec<Slot<R>>,
    settings: Settings,
    observed: usize,
    tapped: u8,
}

impl<R: Trainable + Sync> Games<R> {
    pub fn new(count: usize, settings: Settings) -> Self {
        let rules = R::new(settings.mode, 0);
        let slot = |_| Slot {
            lives: rules.lives(),
            rules: rules.clone(),
            script: Script { info: R::INFO, mode: settings.mode, seed: 0, ticks: Vec::new() },
            score: 0,
            held: 0,
            steps: 0,
            has_ended: false,
            lineage: (0, 0),
            last: None,
        };
        let (observed, tapped) = (R::observed().len(), script::tapped_bits(R::INFO));
        Self { slots: (0..count).map(slot).collect(), settings, observed, tapped }
    }
}

impl<R: Trainable> Slot<R> {
    fn reset(&mut self, seed: Option<u64>) {
        if self.steps > 0 {
            let script = Script { ticks: Vec::new(), ..self.script };
            let last = self.last.get_or_insert_with(|| State::new(script, 0, 0, (0, 0)).into());
            // The two lists take turns, so that neither is allocated again.
            std::mem::swap(&mut last.script, &mut self.script);
            (last.score, last.steps, last.lineage) = (self.score, self.steps, self.lineage);
        }
        self.lineage = seed.map_or((self.lineage.0, self.lineage.1 + 1), |seed| (seed, 0));
        // The first course is that of the seed itself, as in the arcade.
        self.script.seed = seed.unwrap_or_else(|| state_hash(&self.lineage) >> 16);
        self.script.ticks.clear();
        self.held = 0;
        self.rules = R::new(self.script.mode, self.script.seed);
        (self.score, self.lives, self.steps, self.has_ended) = (0, self.rules.lives(), 0, false);
    }

    #[inline]
    fn step(
        &mut self,
        mut held: u8,
        settings: &Settings,
        tapped: u8,
        happened: &mut Vec<R::Happening>,
    ) -> Step {
        let (mut survived, mut outcome, mut score) = (0.0, Outcome::Playing, self.score);
        for _ in 0..settings.repeat {
            let before = std::mem::replace(&mut self.held, held);
            self.script.ticks.push(held);
            self.rules.advance(&script::presses(before, held, tapped), happened);
            happened.clear();
            let status = self.rules.status();
            (outcome, score) = (status.outcome, status.score);
            if outcome != Outcome::Playing {
                break;
            }
            survived += 1.0;
            held &= !tapped;
        }
        let (lives, [per_tick, per_point, per_life, per_win]) =
            (self.rules.lives(), settings.weights);
        let reward = survived * per_tick
            + (score - self.score) as f64 * per_point
            + f64::from(self.lives - lives) * per_life
            + f64::from(outcome == Outcome::Won) * per_win;
        (self.score, self.lives, self.steps) = (score, lives, self.steps + 1);
        let step = self.standing(outcome, settings);
        self.has_ended = step.is_terminated || step.is_truncated;
        Step { reward, ..step }
    }

    fn standing(&self, outcome: Outcome, settings: &Settings) -> Step {
        let (is_terminated, is_truncated) =
            (outcome != Outcome::Playing, self.steps >= settings.most_steps);
        Step { reward: 0.0, is_terminated, is_truncated, score: self.score }
    }

    fn sketch(&self, screen: &mut Surface, pixels: &mut [u8]) {
        let scale = screen.size() / R::INFO.field.size().as_vec2();
        screen.fill(Color::BLACK);
        self.rules.sketch(&mut |image, position, look| {
            screen.blit_with(image, position * scale, look.stretch(scale))
        });
        if pixels.len() == screen.pixels().len() {
            for (shade, pixel) in pixels.iter_mut().zip(screen.pixels()) {
                let [red, green, blue, _] = pixel.to_le_bytes().map(u16::from);
                *shade = ((77 * red + 150 * green + 29 * blue) >> 8) as u8;
            }
        } else {
            crate::copy_rgb(screen, pixels);
        }
    }
}

/// Has `work` done on all of `items` and `outputs`, in one part or in one for each thread.
fn in_parts<I: Sync, O: Send>(
    items: &[I],
    outputs: &mut [O],
    each: usize,
    is_parallel: bool,
    work: impl Fn(&[I], &mut [O]) + Sync,
) {
    let items = &items[..outputs.len() / each];
    if !is_parallel {
        return work(items, outputs);
    }
    let part = part_of(items.len());
    items
        .par_chunks(part)
        .zip(outputs.par_chunks_mut(part * each))
        .for_each(|(items, outputs)| work(items, outputs));
}

fn limit(numbers: &mut [f32]) {
    numbers.iter_mut().for_each(|number| *number = number.clamp(-OBSERVED_LIMIT, OBSERVED_LIMIT));
}

fn part_of(count: usize) -> usize {
    count.div_ceil(rayon::current_num_threads())
}

impl<R: Trainable + Sync> Batch for Games<R> {
    fn count(&self) -> usize {
        self.slots.len()
    }

    fn reset(&mut self, index: usize, seed: Option<u64>) {
        self.slots[index].reset(seed);
    }

    fn step(&mut self, actions: &[u8], steps: &mut [Step], numbers: &mut [f32], is_parallel: bool) {
        let (settings, tapped, observed) = (&self.settings, self.tapped, self.observed);
        let work =
            |slots: &mut [Slot<R>], actions: &[u8], steps: &mut [Step], numbers: &mut [f32]| {
                let (mut happened, mut rows) = (Vec::new(), numbers.chunks_exact_mut(observed));
                for ((slot, &action), step) in slots.iter_mut().zip(actions).zip(steps) {
                    *step = if !slot.has_ended {
                        slot.step(action, settings, tapped, &mut happened)
                    } else if settings.autoreset == Autoreset::Disabled {
                        slot.standing(slot.rules.status().outcome, settings)
                    } else {
                        slot.reset(None);
                        Step::default()
                    };
                    if let Some(row) = rows.next() {
                        slot.rules.observe(row);
                    }
                }
                limit(numbers);
            };
        if !is_parallel {
            return work(&mut self.slots, actions, steps, numbers);
        }
        let (part, work) = (part_of(actions.len()), &work);
        let mut numbers = numbers.chunks_mut(part * observed);
        let parts =
            self.slots.chunks_mut(part).zip(actions.chunks(part)).zip(steps.chunks_mut(part));
        rayon::scope(|scope| {
            for ((slots, actions), steps) in parts {
                let numbers = numbers.next().unwrap_or_default();
                scope.spawn(move |_| work(slots, actions, steps, numbers));
            }
        });
    }

    fn reset_ended(&mut self) {
        self.slots.iter_mut().filter(|slot| slot.has_ended).for_each(|slot| slot.reset(None));
    }

    fn observe(&self, first: usize, numbers: &mut [f32], is_parallel: bool) {
        in_parts(&self.slots[first..], numbers, self.observed, is_parallel, |slots, numbers| {
            slots
                .iter()
                .zip(numbers.chunks_exact_mut(self.observed))
                .for_each(|(slot, own)| slot.rules.observe(own));
            limit(numbers);
        });
    }

    fn sketch(&self, first: usize, pixels: &mut [u8], is_parallel: bool) {
        let Some([width, height, channels]) = self.settings.pixels else { return };
        let each = (width * height * channels) as usize;
        in_parts(&self.slots[first..], pixels, each, is_parallel, |slots, pixels| {
            let mut screen = Surface::new(width, height);
            slots
                .iter()
                .zip(pixels.chunks_exact_mut(each))
                .for_each(|(slot, own)| slot.sketch(&mut screen, own));
        });
    }

    fn script(&self, index: usize) -> &Script {
        &self.slots[index].script
    }

    fn state(&self, index: usize) -> State {
        let Slot { rules, script, score, steps, lineage, .. } = &self.slots[index];
        State {
            rules: Some(Arc::new(rules.clone())),
            ..State::new(script.clone(), *score, *steps, *lineage)
        }
    }

    fn last_state(&self, index: usize) -> Option<State> {
        self.slots[index].last.as_deref().cloned()
    }

    fn set_state(&mut self, index: usize, state: &State) {
        let (slot, mut script) = (&mut self.slots[index], state.script.clone());
        match state.rules.as_ref().and_then(|rules| rules.downcast_ref::<R>()) {
            Some(rules) => slot.rules = rules.clone(),
            None => {
                slot.rules = R::new(script.mode, script.seed);
                let mut before = 0;
                script.ticks.retain(|&held| {
                    let goes_on = slot.rules.status().outcome == Outcome::Playing;
                    if goes_on {
                        slot.rules
                            .advance(&script::presses(before, held, self.tapped), &mut Vec::new());
                    }
                    before = held;
                    goes_on
                });
            }
        }
        let status = slot.rules.status();
        slot.held = script.ticks.last().copied().unwrap_or(0);

        (slot.script, slot.steps, slot.lineage) = (script, state.steps, state.lineage);
        (slot.score, slot.lives) = (status.score, slot.rules.lives());
        slot.has_ended =
            status.outcome != Outcome::Playing || slot.steps >= self.settings.most_steps;
    }

    fn scores(&self) -> Vec<i64> {
        self.slots.iter().map(|slot| slot.score as i64).collect()
    }
}
