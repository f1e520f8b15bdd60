//! The experiment, its set-up, and the ways back to what each has been.

use std::collections::VecDeque;
use std::sync::Arc;

use follet::physics::DVec2;
use follet::prelude::*;

use super::dials::{Dial, Dials};
use super::hit::Collision;
use super::knocks::Knocks;
use super::readings::Readings;
use crate::balls::experiment::{Edit, Experiment, Turn};
use crate::balls::scene::Scene;
use crate::balls::view::Trails;

pub const REWIND_TICKS: usize = 60 * 60;
const REWIND_BYTES: usize = 256 << 20;
const UNDO_STEPS: usize = 200;
const UNDO_BYTES: usize = 256 << 20;
/// How long the notice of a reached work budget stays up.
const STRAIN_TICKS: u32 = 60;

/// What Undo goes back to.
struct Snapshot {
    scene: Arc<Scene>,
    now: Experiment,
    is_own: bool,
}

pub struct Bench {
    /// Its start is the set-up.
    scene: Arc<Scene>,
    pub now: Experiment,
    pub history: History<Experiment>,
    pub dials: Dials,
    pub trails: Trails,
    pub readings: Readings,
    pub is_paused: bool,
    /// The hit that it has stopped at.
    pub collision: Option<Collision>,
    pub strain_ticks: u32,
    seeks_hit: bool,
    knocks: Knocks,
    /// Whether the user has changed the set-up.
    is_own: bool,
    /// The edits so far are of a press that is not over.
    is_mid_gesture: bool,
    undone: Vec<Snapshot>,
    done: VecDeque<Snapshot>,
}

impl Bench {
    pub fn new(scene: Scene) -> Self {
        let mut bench = Self {
            now: scene.start.clone(),
            history: History::new(REWIND_TICKS, REWIND_BYTES),
            dials: Dials::new(&scene),
            trails: Trails::default(),
            readings: Readings::default(),
            is_paused: scene.is_paused,
            collision: None,
            strain_ticks: 0,
            seeks_hit: false,
            knocks: Knocks::default(),
            is_own: false,
            is_mid_gesture: false,
            undone: Vec::new(),
            done: VecDeque::new(),
            scene: scene.into(),
        };
        bench.observe();
        bench
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn scene_mut(&mut self) -> &mut Scene {
        Arc::make_mut(&mut self.scene)
    }

    pub fn own_set_up(&self) -> Option<Scene> {
        self.is_own.then(|| self.set_up())
    }

    pub fn set_up(&self) -> Scene {
        self.saved(self.scene.start.clone(), self.is_own || self.scene.is_paused)
    }

    pub fn present(&self) -> Scene {
        self.saved(self.now.clone(), self.is_paused)
    }

    fn saved(&self, start: Experiment, is_paused: bool) -> Scene {
        Scene {
            start,
            is_paused,
            gravity_when_on: self.dials.gravity_when_on(),
            ..self.scene().clone()
        }
    }

    pub fn is_seeking_hit(&self) -> bool {
        self.seeks_hit
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        (self.is_paused, self.seeks_hit) = (is_paused, false);
    }

    pub fn seek_hit(&mut self) {
        (self.is_paused, self.seeks_hit) = (false, true);
    }

    pub fn switch(&mut self, dial: Dial) -> Edit {
        Edit::Laws(self.dials.switched(dial, self.now.world.laws))
    }

    pub fn open(&mut self, scene: Scene) {
        self.remember();
        *self = Self { done: std::mem::take(&mut self.done), ..Self::new(scene) };
    }

    pub fn restart(&mut self) {
        self.remember();
        self.now = self.scene.start.clone();
        self.set_paused(self.is_paused || self.is_own || self.scene.is_paused);
        self.forget_past();
    }

    /// `is_first` is false for the steps that follow while Back is held.
    pub fn step_back(&mut self, is_first: bool) {
        self.set_paused(true);
        // A throw cannot be made again by playing on, so Undo is the way forward to it.
        if is_first && self.history.ticks() > 0 {
            self.remember();
        }
        if let Some(earlier) = self.history.rewind(1) {
            (self.now, self.collision) = (earlier, None);
            self.observe();
        }
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.done.pop_back() {
            let later = self.restore(earlier);
            self.undone.push(later);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            let earlier = self.restore(later);
            self.done.push_back(earlier);
        }
    }

    /// Makes the edits and lets `time` pass. Returns whether it has stopped at a hit.
    pub fn take(
        &mut self,
        edits: Vec<Edit>,
        time: u64,
        is_pressing: bool,
        tick: &mut Tick,
    ) -> bool {
        let is_edited = !edits.is_empty();
        if is_edited && !self.is_mid_gesture {
            self.remember();
        }
        self.is_mid_gesture = is_pressing && (is_edited || self.is_mid_gesture);
        if let Some(Edit::Laws(laws)) = edits.iter().rfind(|edit| matches!(edit, Edit::Laws(_))) {
            self.scene_mut().start.world.laws = *laws;
            self.is_own |= self.is_paused;
        }
        if time > 0 {
            return self.run(Turn { edits, time }, tick);
        }
        if is_edited {
            edits.iter().for_each(|edit| self.now.apply(edit));
            self.now.time = 0;
            self.scene_mut().start = self.now.clone();
            self.is_own = true;
            self.forget_past();
        }
        false
    }

    fn run(&mut self, mut turn: Turn, tick: &mut Tick) -> bool {
        self.collision = None;
        if self.seeks_hit
            && let Some(collision) = Collision::first_in(&self.now, &turn)
        {
            turn.time = collision.delay;
            self.collision = Some(collision);
            self.set_paused(true);
        }
        self.history.record(&self.now, turn.clone());
        self.now.advance(&turn);
        self.observe();
        self.knocks.play(&self.now.world, &self.scene, tick);
        let is_strained = self.now.world.reached_budget();
        self.strain_ticks =
            if is_strained { STRAIN_TICKS } else { self.strain_ticks.saturating_sub(1) };
        self.collision.is_some()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { scene: self.scene.clone(), now: self.now.clone(), is_own: self.is_own }
    }

    fn remember(&mut self) {
        self.undone.clear();
        self.done.push_back(self.snapshot());
        let bytes = |snapshot: &Snapshot| snapshot.now.bytes() + snapshot.scene.start.bytes();
        while self.done.len() > UNDO_STEPS
            || (self.done.len() > 1 && self.done.iter().map(bytes).sum::<usize>() > UNDO_BYTES)
        {
            self.done.pop_front();
        }
    }

    /// Returns what it replaces.
    fn restore(&mut self, snapshot: Snapshot) -> Snapshot {
        let replaced = self.snapshot();
        if snapshot.scene.name != self.scene.name || snapshot.now.world.laws.gravity != DVec2::ZERO
        {
            self.dials = Dials::new(&snapshot.scene);
        }
        Snapshot { scene: self.scene, now: self.now, is_own: self.is_own } = snapshot;
        self.set_paused(true);
        self.forget_past();
        replaced
    }

    fn forget_past(&mut self) {
        self.history.clear();
        (self.trails, self.readings, self.collision, self.strain_ticks) = Default::default();
        self.observe();
    }

    fn observe(&mut self) {
        self.trails.follow(&self.now);
        self.readings.follow(&self.now);
    }
}
