use std::collections::VecDeque;

/// A state that depends on nothing but its past inputs, so that a [`History`] can rebuild it.
pub trait Replay: Clone {
    /// Everything that acts on the state in one tick.
    type Input: Clone;

    /// Advances the state by one tick.
    fn advance(&mut self, input: &Self::Input);

    /// Roughly how many bytes a clone takes. Implement it for a state that owns much memory.
    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    /// The same for an input.
    fn input_bytes(input: &Self::Input) -> usize {
        size_of_val(input)
    }
}

/// The recent past of a state, for rewinding and for clips.
///
/// It keeps a copy of the state every few ticks and the input of every tick, and rebuilds the
/// states between. The oldest are forgotten first.
///
/// ```
/// # use follet_core::prelude::*;
/// #[derive(Clone)]
/// struct Total(u32);
///
/// impl Replay for Total {
///     type Input = u32;
///
///     fn advance(&mut self, input: &u32) {
///         self.0 += input;
///     }
/// }
///
/// let (mut total, mut history) = (Total(0), History::new(600, 1 << 20));
/// for input in [1, 2, 3] {
///     history.record(&total, input);
///     total.advance(&input);
/// }
/// assert!(history.clip(2).map(|total| total.0).eq([3, 6]));
/// assert_eq!(history.rewind(2).unwrap().0, 1);
/// ```
#[derive(Clone)]
pub struct History<S: Replay> {
    stretches: VecDeque<Stretch<S>>,
    ticks: usize,
    bytes: usize,
    wanted_ticks: usize,
    max_bytes: usize,
    is_interrupted: bool,
}

/// No state takes more than this many ticks to rebuild.
const KEYFRAME_TICKS: usize = 12;

/// A keyframe and the inputs that follow it: at least one.
#[derive(Clone)]
struct Stretch<S: Replay> {
    keyframe: S,
    inputs: Vec<S::Input>,
    bytes: usize,
}

impl<S: Replay> History<S> {
    /// A history that reaches at least `ticks` back, as far as that fits in `max_bytes`.
    pub fn new(ticks: usize, max_bytes: usize) -> Self {
        Self {
            stretches: VecDeque::new(),
            ticks: 0,
            bytes: 0,
            wanted_ticks: ticks,
            max_bytes,
            is_interrupted: false,
        }
    }

    /// How many ticks back it reaches.
    pub fn ticks(&self) -> usize {
        self.ticks
    }

    /// Forgets all of the past.
    pub fn clear(&mut self) {
        *self = Self::new(self.wanted_ticks, self.max_bytes);
    }

    /// Notes that the state has changed other than by advancing, so that it is copied afresh.
    pub(super) fn interrupt(&mut self) {
        self.is_interrupted = true;
    }

    /// The state before the last `ticks`, if it reaches that far. Nothing is forgotten.
    pub fn peek(&self, ticks: usize) -> Option<S> {
        let mut covered = 0;
        let stretch = self.stretches.iter().rev().find(|stretch| {
            covered += stretch.inputs.len();
            covered >= ticks
        })?;
        let mut state = stretch.keyframe.clone();
        for input in &stretch.inputs[..covered - ticks] {
            state.advance(input);
        }
        Some(state)
    }

    /// Notes that `state` is about to advance by `input`. Call it before every tick.
    pub fn record(&mut self, state: &S, input: S::Input) {
        let longest_stretch =
            if std::mem::take(&mut self.is_interrupted) { 1 } else { KEYFRAME_TICKS };
        self.add(state, input, longest_stretch);
    }

    /// Forgets the last `ticks`, or all that there are, and returns the state before them.
    /// Returns `None` if that is no tick at all.
    ///
    /// Going back tick after tick costs as much, on average, as going forward.
    pub fn rewind(&mut self, ticks: usize) -> Option<S> {
        let target = self.ticks.saturating_sub(ticks);
        let mut earliest = None;
        while self.ticks > target {
            earliest = self.stretches.pop_back().inspect(|stretch| self.deduct(stretch));
        }
        let Stretch { keyframe: mut state, inputs, .. } = earliest?;
        // Each state on the way is kept, since the next rewind is likely to want it.
        for input in inputs.into_iter().take(target - self.ticks) {
            self.add(&state, input.clone(), 1);
            state.advance(&input);
        }
        // The state may have been changed from outside just before the tick that is forgotten.
        self.interrupt();
        Some(state)
    }

    /// The state after each of the last `ticks`, oldest first.
    ///
    /// The iterator borrows nothing and simulates only when it is read, so it can go to another
    /// thread while the game goes on.
    pub fn clip(&self, ticks: usize) -> impl Iterator<Item = S> + use<S> {
        let (mut first, mut covered) = (self.stretches.len(), 0);
        while first > 0 && covered < ticks {
            first -= 1;
            covered += self.stretches[first].inputs.len();
        }
        let stretches: Vec<_> = self.stretches.range(first..).cloned().collect();
        let states = stretches.into_iter().flat_map(|Stretch { mut keyframe, inputs, .. }| {
            inputs.into_iter().map(move |input| {
                keyframe.advance(&input);
                keyframe.clone()
            })
        });
        states.skip(covered.saturating_sub(ticks))
    }

    fn add(&mut self, state: &S, input: S::Input, longest_stretch: usize) {
        let mut bytes = S::input_bytes(&input);
        match self.stretches.back_mut().filter(|last| last.inputs.len() < longest_stretch) {
            Some(last) => {
                last.inputs.push(input);
                last.bytes += bytes;
            }
            None => {
                bytes += state.bytes();
                let keyframe = state.clone();
                self.stretches.push_back(Stretch { keyframe, inputs: vec![input], bytes });
            }
        }
        self.ticks += 1;
        self.bytes += bytes;
        while let Some(oldest) = self.stretches.pop_front_if(|oldest| {
            self.bytes > self.max_bytes || self.ticks - oldest.inputs.len() >= self.wanted_ticks
        }) {
            self.deduct(&oldest);
        }
    }

    fn deduct(&mut self, stretch: &Stretch<S>) {
        self.ticks -= stretch.inputs.len();
        self.bytes -= stretch.bytes;
    }
}
