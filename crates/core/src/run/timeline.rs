use super::moment::Outside;
use super::{Game, History, Moment, Replay, Tick};
use crate::graphics::{Clip, Surface};
use crate::input::Event;

const CLIP_SECONDS: usize = 10;
/// A clip shows about this many frames a second.
const CLIP_RATE: u32 = 30;

/// A game with its recent past. [`TimeTravel`](super::TimeTravel) gives one its controls; use it
/// directly for a rewind or a review of your own design.
#[derive(Clone)]
pub struct Timeline<G: Game + Clone> {
    now: Moment<G>,
    past: History<Moment<G>>,
}

impl<G: Game + Clone> Timeline<G> {
    /// Starts at `now`, and remembers this many ticks. It keeps a copy of the game for every 12.
    pub fn new(now: Moment<G>, ticks: usize) -> Self {
        Self { now, past: History::new(ticks, usize::MAX) }
    }

    /// The present.
    pub fn now(&self) -> &Moment<G> {
        &self.now
    }

    /// The present, to change it. The past stays as it was.
    pub fn now_mut(&mut self) -> &mut Moment<G> {
        self.past.interrupt();
        &mut self.now
    }

    /// How many ticks back it reaches.
    pub fn ticks(&self) -> usize {
        self.past.ticks()
    }

    /// Runs one tick in which `events` happen, and remembers it.
    pub fn step(&mut self, events: Vec<Event>) {
        self.advance(Outside::new(events, &self.now.tick));
    }

    /// Does the same inside another game's tick, whose window it sees, and which gets its commands.
    pub fn step_within(&mut self, events: Vec<Event>, outer: &mut Tick) {
        // There is one speaker, so the inner game must know what the outer has put on.
        if !self.now.tick.playing.has_tune_of(&outer.playing) {
            self.now_mut().tick.playing.take_tune_of(&outer.playing);
        }
        self.advance(Outside::new(events, outer));
        outer.follow(&self.now.tick);
    }

    fn advance(&mut self, outside: Outside) {
        self.past.record(&self.now, outside.clone());
        self.now.advance(&outside);
    }

    /// Goes back one tick inside another game's, which then sounds as that moment did.
    pub fn rewind_within(&mut self, outer: &mut Tick) {
        let later = self.now.tick.playing.clone();
        self.rewind(1);
        self.now.tick.playing.restore(&later, outer);
        outer.asked.loops.extend_from_slice(&self.now.tick.standing.loops);
    }

    /// Goes back this many ticks, or as far as it can, and forgets them.
    pub fn rewind(&mut self, ticks: usize) {
        if let Some(earlier) = self.past.rewind(ticks) {
            self.now = earlier;
        }
    }

    /// The moment this many ticks ago, if it reaches that far.
    pub fn peek(&self, ticks: usize) -> Option<Moment<G>> {
        if ticks == 0 { Some(self.now.clone()) } else { self.past.peek(ticks) }
    }

    /// The moment after each of the last `ticks`, oldest first.
    pub fn moments(&self, ticks: usize) -> impl Iterator<Item = Moment<G>> + use<G> {
        self.past.clip(ticks)
    }

    /// The last ten seconds as `picture` shows them, if any time has passed.
    pub fn clip(&self, mut picture: impl FnMut(&G) -> Surface + Send + 'static) -> Option<Clip>
    where
        G: Send + 'static,
    {
        let rate = self.now.tick.rate;
        let step = rate.div_ceil(CLIP_RATE);
        let moments = self.past.clip(CLIP_SECONDS * rate as usize).step_by(step as usize);
        let pictures = moments.map(move |moment| picture(&moment.game));
        if self.ticks() > 0 { Some(Clip::new(pictures, rate / step)) } else { None }
    }
}
