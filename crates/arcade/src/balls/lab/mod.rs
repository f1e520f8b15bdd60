//! The interactive lab: an experiment on the field, and its controls and plots on the overlay.

mod ball_page;
mod bench;
mod dials;
mod entry;
mod hand;
mod hit;
mod knocks;
mod layout;
mod panel;
mod picture;
mod plots;
mod readings;
mod scene_list;
mod scene_page;
mod shortcuts;
mod toolbar;

use follet::prelude::*;

use self::bench::Bench;
use self::entry::Entry;
use self::hand::{Deed, Hand, Tool};
use self::layout::Layout;
use self::panel::Tab;
pub use self::scene_list::SceneList;
use self::shortcuts::Order;
pub use self::shortcuts::{HELP, HINT, KEY_HINT};
use super::experiment::{Edit, Experiment};
use super::scene::Scene;
use super::view::Placement;
use crate::balls::clip::CLIP_TICKS;
use crate::shell::skin;
use follet_games::kit::theme::NIGHT;

/// Pixels of the field to one of the overlay, which it lies under exactly.
const PIXEL: f32 = 2.0;
const SLOWNESS: u64 = 4;
/// A held key or button repeats after this many ticks.
const REPEAT_DELAY: u32 = 18;
const STEP_REPEAT: u32 = 4;
/// These take the keys from the shortcuts to the controls, until the next click or Esc.
const NAVIGATING_KEYS: &[Key] = {
    use Key::*;
    &[ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Tab, PadUp, PadDown, PadLeft, PadRight]
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Page {
    Bench,
    Scenes,
}

pub struct Lab {
    scenes: SceneList,
    bench: Bench,
    hand: Hand,
    controls: Menus<Page>,
    entry: Entry,
    layout: Option<Layout>,
    /// The panel is closed if there is none.
    tab: Option<Tab>,
    /// The first plot that is shown, where not all fit.
    first_plot: usize,
    tool: Tool,
    is_slow: bool,
    is_navigating: bool,
    /// For how long a step, either way, has been asked for.
    held_ticks: u32,
    /// What the controls ask for in this tick.
    orders: Vec<Order>,
    edits: Vec<Edit>,
}

impl Lab {
    pub fn new(scenes: SceneList) -> Self {
        let (scene, mut controls) = (scenes.scene(), skin::panels());
        controls.show(Page::Bench);
        controls.skin.shade = Color::TRANSPARENT;
        Self {
            hand: Hand::new(&scene),
            tab: scene.aids.histogram.then_some(Tab::Plots),
            bench: Bench::new(scene),
            scenes,
            controls,
            entry: Entry::default(),
            layout: None,
            first_plot: 0,
            tool: Tool::Move,
            is_slow: false,
            is_navigating: false,
            held_ticks: 0,
            orders: Vec::new(),
            edits: Vec::new(),
        }
    }

    pub fn scene(&self) -> &Scene {
        self.bench.scene()
    }

    pub fn now(&self) -> &Experiment {
        &self.bench.now
    }

    pub fn scenes(&self) -> &SceneList {
        &self.scenes
    }

    /// Where the world is on the overlay.
    pub fn placement(&self) -> Option<Placement> {
        self.layout.as_ref().map(|layout| layout.placement)
    }

    pub fn field(&self) -> Field {
        let size = (self.layout.as_ref().map_or(vec2(500.0, 256.0), |layout| layout.size) * PIXEL)
            .as_uvec2();
        Field::new(size.x, size.y).smooth().border(NIGHT)
    }

    /// The last ten seconds, if any time has passed.
    pub fn clip(&self) -> Option<Clip> {
        let history = &self.bench.history;
        (history.ticks() > 0)
            .then(|| super::clip::clip(self.scene().clone(), history.clip(CLIP_TICKS)))
    }

    /// The set-up, if the user has had a hand in it.
    pub fn own_set_up(&self) -> Option<Scene> {
        self.bench.own_set_up()
    }

    /// Whether one of its own pages is over the bench.
    pub fn is_covered(&self) -> bool {
        self.controls.top() == Some(Page::Scenes)
    }

    /// Whether Esc closes something of the lab's, and so must not pause.
    pub fn takes_escape(&self) -> bool {
        self.is_covered() || self.is_navigating || self.controls.is_typing()
    }

    pub fn restart(&mut self) {
        self.bench.restart();
        self.hand.let_go();
    }

    /// Goes on to other scenes. The present set-up stays a step of Undo away.
    pub fn open(&mut self, scenes: SceneList, tick: &mut Tick) {
        self.scenes = scenes;
        self.take_scene(self.scenes.scene(), tick);
    }

    /// `kept` is the code of the set-up that the user last left.
    pub fn update(&mut self, tick: &mut Tick, kept: Option<&str>) {
        let was_typing = self.controls.is_typing();
        let page = self.controls.update(tick);
        if tick.input.clicked(Button::Left) || tick.input.pressed(Key::Escape) {
            self.is_navigating = false;
        } else if !was_typing && tick.input.pressed_any(NAVIGATING_KEYS) {
            self.is_navigating = true;
        }
        self.fit(tick);
        match (page, self.layout.take()) {
            (Some(Page::Bench), Some(layout)) => {
                if !self.is_navigating {
                    self.controls.ignore_keys();
                }
                self.list_toolbar(&layout);
                self.list_panel(&layout, tick);
                if !was_typing {
                    self.orders.extend(shortcuts::orders(&tick.input, self.is_navigating));
                }
                self.work(&layout, was_typing, tick);
            }
            _ => self.list_scenes(kept, tick),
        }
        if let Some(edited) = self.scenes.watch(tick) {
            self.take_scene(edited, tick);
        }
        self.fit(tick);
    }

    pub fn fit(&mut self, tick: &Tick) {
        let height = self.controls.control_height(tick);
        self.layout = Some(Layout::new(&tick.viewport, height, self.scene(), self.tab.is_some()));
    }

    /// Does what the controls, the keys and the hand ask for, and lets time pass.
    fn work(&mut self, layout: &Layout, is_typing: bool, tick: &mut Tick) {
        let orders = std::mem::take(&mut self.orders);
        let is_stepping = orders.iter().any(|order| matches!(order, Order::Back | Order::Step));
        self.held_ticks = if is_stepping { self.held_ticks.saturating_add(1) } else { 0 };
        let mut steps = false;
        for order in orders {
            steps |= self.follow_order(order, tick);
        }
        let (tool, bench) = (self.tool, &mut self.bench);
        match self.hand.update(tick, layout, tool, bench, is_typing) {
            Some(Deed::Edit(edit)) => self.edits.push(edit),
            Some(Deed::Inspect) => self.tab = Some(Tab::Ball),
            None => {}
        }
        let edits = std::mem::take(&mut self.edits);
        // A drag, or a slider's, is one step of Undo however many ticks it takes.
        let is_pressing = tick.input.button_held(Button::Left) || self.hand.is_closed();
        let step = Experiment::TICK / if self.is_slow { SLOWNESS } else { 1 };
        let time = if steps || !bench.is_paused { step - bench.now.time % step } else { 0 };
        if bench.take(edits, time, is_pressing, tick) {
            self.tab = Some(Tab::Ball);
        }
    }

    /// Returns whether it asks for a step in time.
    fn follow_order(&mut self, order: Order, tick: &mut Tick) -> bool {
        let (is_first, repeats) = (self.held_ticks == 1, self.held_ticks > REPEAT_DELAY);
        match order {
            Order::Restart => self.restart(),
            Order::Back if is_first || repeats => self.bench.step_back(is_first),
            Order::Back => {}
            Order::Pause => self.bench.set_paused(!self.bench.is_paused),
            Order::Step => {
                self.bench.set_paused(true);
                return is_first || (repeats && self.held_ticks.is_multiple_of(STEP_REPEAT));
            }
            Order::NextHit => self.bench.seek_hit(),
            Order::Undo => self.bench.undo(),
            Order::Redo => self.bench.redo(),
            Order::Tool(tool) => self.tool = tool,
            Order::Slow => self.is_slow ^= true,
            Order::Panel => self.tab = if self.tab.is_some() { None } else { Some(Tab::Ball) },
            Order::Switch(switch) => *switch(&mut self.bench.scene_mut().aids) ^= true,
            Order::Gravity => self.edits.push(self.bench.switch(dials::Dial::Gravity)),
            Order::Scene(index) => self.select(index, tick),
            Order::Neighbour(step) => self.select(self.scenes.neighbour(step), tick),
            Order::Save => self.save(tick),
        }
        if matches!(order, Order::Back | Order::Undo | Order::Redo) {
            self.forget_balls();
        }
        false
    }

    fn select(&mut self, index: usize, tick: &mut Tick) {
        self.scenes.select(index);
        self.take_scene(self.scenes.scene(), tick);
    }

    fn take_scene(&mut self, scene: Scene, tick: &mut Tick) {
        tick.send(Command::ClearNotices);
        if scene.aids.histogram {
            self.tab = Some(Tab::Plots);
        }
        self.hand = Hand::new(&scene);
        self.bench.open(scene);
        self.forget_balls();
    }

    /// Drops whatever names a ball by its index, since the balls may be others now.
    fn forget_balls(&mut self) {
        self.hand.let_go();
        self.edits.clear();
        self.entry = Entry::default();
    }
}
