//! The interactive lab: an experiment on the field, and its controls and plots on the overlay.

mod controls;
mod dials;
mod hand;
mod knocks;
mod layout;
mod panel;
mod plots;
mod readings;
mod scene_list;

use follet::prelude::*;

use self::controls::Controls;
pub use self::controls::{HELP, HINT, KEY_HINT, Widget};
pub use self::dials::Dial;
use self::dials::Dials;
use self::hand::Hand;
pub use self::hand::Tool;
use self::knocks::Knocks;
use self::layout::Layout;
use self::readings::Readings;
pub use self::scene_list::SceneList;
use super::experiment::{Edit, Experiment, Turn};
use super::scene::Scene;
use super::view::{self, Placement, Trails};
use crate::balls::clip::CLIP_TICKS;
use follet_games::kit::theme::{CREAM, NIGHT, SLATE};

/// Pixels of the field to one of the overlay, which it lies under exactly.
const PIXEL: f32 = 2.0;
const REWIND_TICKS: usize = 60 * 60;
const REWIND_BYTES: usize = 256 << 20;
/// How long the notice of a reached work budget stays up.
const STRAIN_TICKS: u32 = 60;

pub struct Lab {
    scenes: SceneList,
    trial: Trial,
    controls: Controls,
    /// Of the overlay.
    size: Vec2,
    is_paused: bool,
    is_folded: bool,
    tool: Tool,
}

/// One run of a scene: all that starts afresh with it.
struct Trial {
    scene: Scene,
    now: Experiment,
    history: History<Experiment>,
    dials: Dials,
    hand: Hand,
    trails: Trails,
    readings: Readings,
    knocks: Knocks,
    strain_ticks: u32,
}

impl Trial {
    fn new(scene: Scene) -> Self {
        let mut trial = Self {
            now: scene.start.clone(),
            history: History::new(REWIND_TICKS, REWIND_BYTES),
            dials: Dials::new(&scene.start.world),
            hand: Hand::new(&scene.start),
            trails: Trails::default(),
            readings: Readings::default(),
            knocks: Knocks::default(),
            strain_ticks: 0,
            scene,
        };
        trial.observe();
        trial
    }

    fn take(&mut self, turn: Turn, tick: &mut Tick) {
        if !turn.steps && turn.edits.is_empty() {
            return;
        }
        self.history.record(&self.now, turn.clone());
        self.now.advance(&turn);
        self.observe();
        if turn.steps {
            self.knocks.play(&self.now.world, &self.scene.media, tick);
            let is_strained = self.now.world.reached_budget();
            self.strain_ticks =
                if is_strained { STRAIN_TICKS } else { self.strain_ticks.saturating_sub(1) };
        }
    }

    fn rewind(&mut self) {
        self.hand.let_go();
        if let Some(earlier) = self.history.rewind(1) {
            self.now = earlier;
            self.observe();
        }
    }

    fn observe(&mut self) {
        self.trails.follow(&self.now);
        self.readings.follow(&self.now);
    }
}

impl Lab {
    pub fn new(scenes: SceneList) -> Self {
        Self {
            trial: Trial::new(scenes.scene()),
            scenes,
            controls: Controls::default(),
            size: vec2(500.0, 256.0),
            is_paused: false,
            is_folded: false,
            tool: Tool::Move,
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.trial.scene
    }

    pub fn now(&self) -> &Experiment {
        &self.trial.now
    }

    pub fn scenes(&self) -> &SceneList {
        &self.scenes
    }

    /// Each control with its place on the overlay.
    pub fn widgets(&self) -> Vec<(Widget, Rect)> {
        self.layout().widgets
    }

    /// Where the world is on the overlay.
    pub fn placement(&self) -> Placement {
        self.layout().placement
    }

    pub fn field(&self) -> Field {
        let size = (self.size * PIXEL).as_uvec2();
        Field::new(size.x, size.y).smooth().border(NIGHT)
    }

    pub fn fit(&mut self, viewport: &Viewport) {
        self.size = viewport.overlay_size();
    }

    /// The last ten seconds, if any time has passed.
    pub fn clip(&self) -> Option<Clip> {
        let Trial { scene, history, .. } = &self.trial;
        (history.ticks() > 0).then(|| super::clip::clip(scene.clone(), history.clip(CLIP_TICKS)))
    }

    pub fn restart(&mut self) {
        self.trial = Trial::new(self.trial.scene.clone());
    }

    pub fn update(&mut self, tick: &mut Tick) {
        let layout = self.layout();
        let mut turn = Turn::default();
        let mut is_rewinding = false;
        for (widget, gesture) in self.controls.listen(tick, &layout.widgets) {
            let Trial { scene, now, dials, .. } = &mut self.trial;
            let mut laws = now.world.laws;
            match widget {
                Widget::Previous => self.open(self.scenes.neighbour(-1)),
                Widget::Next => self.open(self.scenes.neighbour(1)),
                Widget::Scene(index) => self.open(index),
                Widget::Save => tick
                    .export("scene.toml", Scene { start: now.clone(), ..scene.clone() }.to_toml()),
                Widget::Fold => self.is_folded ^= true,
                Widget::Reset => self.restart(),
                Widget::Rewind => (is_rewinding, self.is_paused) = (true, true),
                Widget::Pause => self.is_paused ^= true,
                Widget::Step => (turn.steps, self.is_paused) = (true, true),
                Widget::Tool(tool) => self.tool = tool,
                Widget::Velocities => scene.aids.velocities ^= true,
                Widget::Trails => scene.aids.trails ^= true,
                Widget::Histogram => scene.aids.histogram ^= true,
                Widget::Walls => laws.walls ^= true,
                Widget::Collisions => laws.collisions ^= true,
                Widget::Switch(dial) => dials.switch(dial, &mut laws),
                Widget::Slider(dial) => dials.slide(dial, gesture, &mut laws),
            }
            if widget.changes_laws() && laws != self.trial.now.world.laws {
                turn.edits.push(Edit::Laws(laws));
            }
        }
        if is_rewinding {
            self.trial.rewind();
        } else {
            turn.steps |= !self.is_paused;
            let Trial { hand, now, .. } = &mut self.trial;
            turn.edits.extend(hand.update(tick, layout.placement, self.tool, now, turn.steps));
            self.trial.take(turn, tick);
        }
        if let Some(edited) = self.scenes.watch(tick) {
            self.trial = Trial::new(edited);
        }
    }

    pub fn draw(&self, screen: &mut Surface) {
        let Trial { scene, now, trails, hand, .. } = &self.trial;
        let pixel = screen.size().x / self.size.x;
        let placement = self.placement().scaled(pixel);
        screen.fill(NIGHT);
        if now.world.laws.walls {
            let rim = placement.area.inflated(Vec2::splat(3.0 * pixel));
            screen.stroke_rect(rim, 2.0 * pixel, SLATE.mix(CREAM, 0.2));
        }
        view::draw(screen, placement, scene, now, trails);
        hand.draw(screen, placement, now);
    }

    fn open(&mut self, index: usize) {
        self.scenes.select(index);
        self.trial = Trial::new(self.scenes.scene());
    }

    fn layout(&self) -> Layout {
        Layout::new(self.size, &self.trial.scene, self.is_folded)
    }
}
