use std::any::Any;

use follet_core::prelude::*;

use super::{Bot, Frame, GameInfo, Hands, Hud, Outcome, Page, Presses, Rules, Status, View, pages};

/// By this tick of a result page, the effects of the last hit have died down.
pub const SETTLING_TICKS: u32 = 90;

/// A run of any game, at one tick.
pub type PlayMoment = Moment<Box<dyn Play>>;

/// A [`Run`] of any game: a [`Game`], and what the shell asks of one besides.
pub trait Play: Game + Send + Any {
    fn info(&self) -> &'static GameInfo;
    fn mode(&self) -> usize;
    fn seed(&self) -> u64;
    fn copy(&self) -> Box<dyn Play>;
    fn page(&self) -> Page;
    /// Ticks since the page opened.
    fn page_ticks(&self) -> u32;
    fn open_page(&mut self, page: Page);
    /// Leaves the view out from here on, for a run that nobody will see or hear.
    fn hide(&mut self);
    /// Has the bot play the whole run.
    fn hand_to_bot(&mut self, jitter: u32);
    fn announcement(&self) -> Option<Cue>;
    fn ticks_to_clear(&self) -> u64;
    /// What the bot is pressing, if it has been handed the run.
    fn bot_input(&self) -> Option<&Input>;
    /// How many ticks the rules have run.
    fn ticks(&self) -> u64;
    fn status(&self) -> Status;
    /// Where the player is drawn on the rules' field.
    fn player_on_field(&self) -> Rect;
    fn details(&self) -> Vec<(&'static str, u64)>;
    fn hash(&self) -> u64;
    fn draw_scene(&self, screen: &mut Surface, frame: &Frame);
    fn draw_hud(&self, screen: &mut Surface, frame: &Frame, hud: &Hud);
    /// Draws the player of `ghost`, which is a run of the same game.
    fn draw_ghost(&self, ghost: &dyn Play, screen: &mut Surface, frame: &Frame);
    fn tune(&self) -> Option<&'static Music>;
    fn draw_hit_boxes(&self, screen: &mut Surface);

    fn is_over(&self) -> bool {
        self.status().outcome != Outcome::Playing
    }
}

impl Clone for Box<dyn Play> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

/// One run of a game: its rules, the view of them, and the bot that may be playing.
#[derive(Clone)]
pub struct Run<V: View, B> {
    pub rules: V::Rules,
    /// What happened in the last tick.
    pub happened: Vec<<V::Rules as Rules>::Happening>,
    view: V,
    is_shown: bool,
    page: Page,
    page_ticks: u32,
    mode: usize,
    seed: u64,
    ticks: u64,
    pilot: Option<Pilot<B>>,
    bot_keeps_control: bool,
}

#[derive(Clone)]
struct Pilot<B> {
    bot: B,
    hands: Hands,
    input: Input,
}

impl<B: Bot> Pilot<B> {
    fn new(jitter: u32, seed: u64) -> Self {
        Self { bot: B::default(), hands: Hands::new(jitter, seed), input: Input::default() }
    }
}

impl<V: View, B: Bot<Rules = V::Rules>> Run<V, B> {
    pub fn new(mode: usize, seed: u64) -> Self {
        let rules = V::Rules::new(mode, seed);
        Self {
            view: V::new(&rules, seed),
            rules,
            happened: Vec::new(),
            is_shown: true,
            page: Page::Playing,
            page_ticks: 0,
            mode,
            seed,
            ticks: 0,
            pilot: None,
            bot_keeps_control: false,
        }
    }

    pub fn boxed(mode: usize, seed: u64) -> Box<dyn Play> {
        Box::new(Self::new(mode, seed))
    }

    fn update_rules(&mut self, tick: &mut Tick) {
        if self.bot_keeps_control || self.rules.wants_bot() {
            let pilot = self.pilot.get_or_insert_with(|| Pilot::new(0, self.seed));
            pilot.bot.play(&self.rules, &mut pilot.hands);
            // The player keeps only the letters, with which to take over again.
            let typed = tick.input.events().iter().copied().filter(is_typing);
            pilot.input.advance(typed.chain(pilot.hands.take_due()));
        } else if self.pilot.take().is_some() {
            // What the player held while the bot played does not count.
            let stale = std::mem::take(&mut tick.input);
            tick.input.advance(stale.events().iter().copied());
        }
        let input = self.pilot.as_ref().map_or(&tick.input, |pilot| &pilot.input);
        input.letters().for_each(|letter| self.rules.type_letter(letter, &mut self.happened));
        self.rules.advance(&Presses::read(input, V::INFO.moves), &mut self.happened);
        self.ticks += 1;
    }
}

impl<V: View, B: Bot<Rules = V::Rules>> Game for Run<V, B> {
    fn update(&mut self, tick: &mut Tick) {
        self.happened.clear();
        self.page_ticks = self.page_ticks.saturating_add(1);
        if self.page == Page::Playing {
            self.update_rules(tick);
            if self.is_over() {
                self.open_page(Page::Over);
            }
        }
        if self.is_shown {
            self.view.animate(&self.rules, self.page, tick);
            for happening in &self.happened {
                self.view.react(&self.rules, happening.clone(), tick);
            }
        }
    }

    fn draw(&self, screen: &mut Surface) {
        let frame = Frame { page_ticks: self.page_ticks, ..Frame::bare(V::INFO, self.page) };
        self.draw_scene(screen, &frame);
        self.draw_hud(screen, &frame, &Hud::of_picture(V::INFO, screen.size()));
    }

    fn field(&self) -> Option<Field> {
        Some(V::INFO.field)
    }
}

impl<V: View, B: Bot<Rules = V::Rules>> Play for Run<V, B> {
    fn info(&self) -> &'static GameInfo {
        V::INFO
    }

    fn mode(&self) -> usize {
        self.mode
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn copy(&self) -> Box<dyn Play> {
        Box::new(self.clone())
    }

    fn page(&self) -> Page {
        self.page
    }

    fn page_ticks(&self) -> u32 {
        self.page_ticks
    }

    fn open_page(&mut self, page: Page) {
        (self.page, self.page_ticks) = (page, 0);
    }

    fn hide(&mut self) {
        self.is_shown = false;
    }

    fn hand_to_bot(&mut self, jitter: u32) {
        self.pilot = Some(Pilot::new(jitter, self.seed));
        self.bot_keeps_control = true;
    }

    fn announcement(&self) -> Option<Cue> {
        self.view.announcement()
    }

    fn ticks_to_clear(&self) -> u64 {
        self.rules.ticks_to_clear()
    }

    fn bot_input(&self) -> Option<&Input> {
        self.pilot.as_ref().filter(|_| self.bot_keeps_control).map(|pilot| &pilot.input)
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn status(&self) -> Status {
        self.rules.status()
    }

    fn player_on_field(&self) -> Rect {
        self.rules.player_on_field()
    }

    fn details(&self) -> Vec<(&'static str, u64)> {
        self.rules.details()
    }

    fn hash(&self) -> u64 {
        state_hash(&self.rules)
    }

    fn draw_scene(&self, screen: &mut Surface, frame: &Frame) {
        self.view.draw_scene(&self.rules, screen, frame);
        screen.set_camera(None);
    }

    fn draw_hud(&self, screen: &mut Surface, frame: &Frame, hud: &Hud) {
        self.view.draw_hud(&self.rules, screen, frame, hud);
        if frame.page == Page::Playing {
            pages::draw_notes(screen, hud);
        }
    }

    fn draw_ghost(&self, ghost: &dyn Play, screen: &mut Surface, frame: &Frame) {
        if let Some(ghost) = (ghost as &dyn Any).downcast_ref::<Self>() {
            self.view.draw_ghost(&self.rules, &ghost.rules, screen, frame);
            screen.set_camera(None);
        }
    }

    fn draw_hit_boxes(&self, screen: &mut Surface) {
        self.view.draw_hit_boxes(&self.rules, screen);
        screen.set_camera(None);
    }

    fn tune(&self) -> Option<&'static Music> {
        self.view.tune(&self.rules).filter(|_| self.page != Page::Over)
    }
}

fn is_typing(event: &Event) -> bool {
    match event {
        Event::KeyDown(key) | Event::KeyUp(key) => key.letter().is_some(),
        event => matches!(event, Event::Text(_)),
    }
}
