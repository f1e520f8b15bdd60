use follet::prelude::*;

use super::{Bot, Frame, Hands, Outcome, Page, Rules, Status, View};

/// A [`Run`] of any game.
pub trait Play: Send {
    fn copy(&self) -> Box<dyn Play>;
    /// Advances the rules by one tick, unless the run has ended.
    fn step(&mut self, events: &[Event]);
    /// Advances the view by one tick, and returns the sounds of that tick.
    fn animate(&mut self, page: Page) -> Vec<Cue>;
    /// Has the bot play the whole run.
    fn hand_to_bot(&mut self, jitter: u32);
    fn announcement(&self) -> Option<Cue>;
    fn ticks_to_clear(&self) -> u64;
    fn input(&self) -> &Input;
    fn ticks(&self) -> u64;
    fn status(&self) -> Status;
    fn details(&self) -> Vec<(&'static str, u64)>;
    fn hash(&self) -> u64;
    fn draw_scene(&self, screen: &mut Surface, frame: &Frame);
    fn draw(&self, screen: &mut Surface, frame: &Frame);
    fn draw_hit_boxes(&self, screen: &mut Surface);

    fn is_over(&self) -> bool {
        self.status().outcome != Outcome::Playing
    }
}

/// One run of a game: its rules, the view of them, and the bot that may be playing.
#[derive(Clone)]
pub struct Run<V: View, B> {
    pub rules: V::Rules,
    /// What happened in the last step, until the view takes it.
    pub happened: Vec<<V::Rules as Rules>::Happening>,
    view: V,
    seed: u64,
    ticks: u64,
    input: Input,
    pilot: Option<(B, Hands)>,
    bot_keeps_control: bool,
}

impl<V: View, B: Bot<Rules = V::Rules>> Run<V, B> {
    pub fn new(mode: usize, seed: u64) -> Self {
        let rules = V::Rules::new(mode, seed);
        let view = V::new(&rules, seed);
        Self {
            rules,
            happened: Vec::new(),
            view,
            seed,
            ticks: 0,
            input: Input::default(),
            pilot: None,
            bot_keeps_control: false,
        }
    }

    pub fn boxed(mode: usize, seed: u64) -> Box<dyn Play> {
        Box::new(Self::new(mode, seed))
    }
}

impl<V: View, B: Bot<Rules = V::Rules>> Play for Run<V, B> {
    fn copy(&self) -> Box<dyn Play> {
        Box::new(self.clone())
    }

    fn step(&mut self, events: &[Event]) {
        self.happened.clear();
        if self.is_over() {
            return;
        }
        let mut merged = Vec::new();
        let is_piloted = self.bot_keeps_control || self.status().wants_autopilot;
        if is_piloted != self.pilot.is_some() {
            self.pilot = is_piloted.then(|| (B::default(), Hands::new(0, self.seed)));
            merged.extend(self.input.releases());
        }
        if let Some((bot, hands)) = &mut self.pilot {
            // The player keeps only the letters, with which to switch the autopilot off.
            merged.extend(events.iter().filter(|event| is_typing(event)));
            bot.play(&self.rules, hands);
            merged.extend(hands.take_due());
        } else {
            merged.extend(events);
        }
        self.input.advance(merged);
        self.rules.update(&self.input, &mut self.happened);
        self.ticks += 1;
    }

    fn animate(&mut self, page: Page) -> Vec<Cue> {
        let mut cues = Vec::new();
        self.view.animate(&self.rules, page, &mut cues);
        for happening in self.happened.drain(..) {
            self.view.react(&self.rules, happening, &mut cues);
        }
        cues
    }

    fn hand_to_bot(&mut self, jitter: u32) {
        self.pilot = Some((B::default(), Hands::new(jitter, self.seed)));
        self.bot_keeps_control = true;
    }

    fn announcement(&self) -> Option<Cue> {
        self.view.announcement()
    }

    fn ticks_to_clear(&self) -> u64 {
        self.rules.ticks_to_clear()
    }

    fn input(&self) -> &Input {
        &self.input
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn status(&self) -> Status {
        self.rules.status()
    }

    fn details(&self) -> Vec<(&'static str, u64)> {
        self.rules.details()
    }

    fn hash(&self) -> u64 {
        state_hash(&self.rules)
    }

    fn draw_scene(&self, screen: &mut Surface, frame: &Frame) {
        self.view.draw_scene(&self.rules, screen, frame);
    }

    fn draw(&self, screen: &mut Surface, frame: &Frame) {
        self.view.draw_scene(&self.rules, screen, frame);
        self.view.draw_hud(&self.rules, screen, frame);
    }

    fn draw_hit_boxes(&self, screen: &mut Surface) {
        self.view.draw_hit_boxes(&self.rules, screen);
    }
}

fn is_typing(event: &Event) -> bool {
    match event {
        Event::KeyDown(key) | Event::KeyUp(key) => key.letter().is_some(),
        event => matches!(event, Event::Text(_)),
    }
}
