//! One game in the arcade, from its start page through run after run.

use std::path::PathBuf;

use follet::prelude::*;

use super::records::Record;
use super::{Saves, sounds};
use crate::kit::theme::{self, heading};
use crate::kit::{Cabinet, Frame, Page, Play};

const COUNT_TICKS: u32 = 24;
const COUNTDOWN_TICKS: u32 = 3 * COUNT_TICKS;
const LONGEST_CODE: usize = 7;

/// What to play.
#[derive(Clone, Debug)]
pub struct Launch {
    pub cabinet: &'static Cabinet,
    pub mode: usize,
    /// The seed of every run, if the player chose one.
    pub seed: Option<u64>,

    /// Where to keep a recording of the first run.
    pub record_to: Option<PathBuf>,
}

impl Launch {
    pub fn new(cabinet: &'static Cabinet, mode: usize) -> Self {
        Self { cabinet, mode, seed: None, record_to: None }
    }

    fn mode_name(&self) -> &'static str {
        self.cabinet.modes[self.mode].name
    }
}

/// Six digits are easy to read out and to type.
pub fn fresh_seed(random: &mut Random) -> u64 {
    random.integer(1..=999_999) as u64
}

pub struct Session {
    launch: Launch,
    seed: u64,
    play: Box<dyn Play>,
    page: Page,
    page_ticks: u32,
    countdown: u32,
    /// Whether the run is still to be entered in the records.
    is_open: bool,
    best_before: u64,
    pretended_best: Option<u64>,
    recording: Recording,
    /// Events that the run gets in its next tick, before the player's.
    carried: Vec<Event>,
    /// The last letters typed outside a run.
    typed: String,
}

impl Session {
    pub fn new(launch: Launch, saves: &Saves, random: &mut Random) -> Self {
        let seed = launch.seed.unwrap_or_else(|| fresh_seed(random));
        Self {
            seed,
            play: (launch.cabinet.new_run)(launch.mode, seed),
            page: Page::Start,
            page_ticks: 0,
            countdown: 0,
            is_open: false,
            best_before: saves.records().best(launch.cabinet.name, launch.mode_name()),
            pretended_best: None,
            recording: Recording::default(),
            carried: Vec::new(),
            typed: String::new(),
            launch,
        }
    }

    pub fn cabinet(&self) -> &'static Cabinet {
        self.launch.cabinet
    }

    pub fn mode(&self) -> usize {
        self.launch.mode
    }

    pub fn page(&self) -> Page {
        self.page
    }

    pub fn play(&self) -> &dyn Play {
        &*self.play
    }

    pub fn update(&mut self, tick: &mut Tick, saves: &mut Saves, random: &mut Random) {
        if self.countdown > 0 {
            return self.count_down(tick);
        }
        self.page_ticks = self.page_ticks.saturating_add(1);
        if self.page == Page::Playing {
            self.step(tick, saves);
        } else {
            self.await_start(tick, saves, random);
        }
        self.play.animate(self.page).into_iter().for_each(|cue| tick.play(cue));
    }

    pub fn resume(&mut self) {
        if self.page == Page::Playing {
            self.countdown = COUNTDOWN_TICKS;
        }
    }

    /// Starts a run, on a fresh course unless this one is still unplayed.
    pub fn restart(&mut self, tick: &mut Tick, saves: &mut Saves, random: &mut Random) {
        if self.page != Page::Start {
            self.close_run(tick, saves);
            *self = Self {
                pretended_best: self.pretended_best,
                ..Self::new(self.launch.clone(), saves, random)
            };
        }
        (self.page, self.page_ticks, self.is_open) = (Page::Playing, 0, true);
        self.typed.clear();
        // The press that starts a run is not also a move in it.
        let held = tick.input.held_keys().filter(|key| !self.cabinet().start_keys.contains(key));
        self.carried = held.map(Event::KeyDown).collect();
    }

    /// Saves what the run has earned, whether it ended or is being left.
    pub fn close_run(&mut self, tick: &mut Tick, saves: &mut Saves) {
        if !std::mem::take(&mut self.is_open) {
            return;
        }
        let (cabinet, mode, score) =
            (self.cabinet(), self.launch.mode_name(), self.play.status().score);
        if self.counts() && score > 0 {
            let date = jiff::ZonedDateTime::now().strftime("%Y-%m-%dT%H:%M:%S%:z").to_string();
            saves.add_record(
                cabinet.name,
                mode,
                &Record { score, date, seed: self.seed, rules: cabinet.rules_version },
                tick,
            );
        }
        if let Some(path) = self.launch.record_to.take() {
            let mut recording = std::mem::take(&mut self.recording);
            (recording.game, recording.mode) = (Some(cabinet.name.into()), Some(mode.into()));
            (recording.seed, recording.rules) = (Some(self.seed), Some(cabinet.rules_version));
            (recording.ticks, recording.hash) = (Some(self.play.ticks()), Some(self.play.hash()));
            saves.add_recording(path, recording, tick);
        }
    }

    fn counts(&self) -> bool {
        !self.play.status().used_code
    }

    fn await_start(&mut self, tick: &mut Tick, saves: &mut Saves, random: &mut Random) {
        self.typed.extend(tick.input.letters());
        self.typed.drain(..self.typed.len().saturating_sub(LONGEST_CODE));
        if !self.frame(1.0).accepts_start() {
            return;
        }
        let code = self.cabinet().codes.iter().find(|code| self.typed.ends_with(**code));
        if code.is_some()
            || tick.input.pressed_any(self.cabinet().start_keys)
            || tick.input.clicked(Button::Left)
        {
            self.restart(tick, saves, random);
            self.carried.extend(code.iter().flat_map(|code| code.chars()).map(Event::Text));
        }
    }

    fn count_down(&mut self, tick: &mut Tick) {
        if self.countdown.is_multiple_of(COUNT_TICKS) {
            tick.play(&*sounds::COUNT);
        }
        self.countdown -= 1;
        if self.countdown == 0 {
            // The run missed whatever went up or down during the pause.
            let is_still_held =
                |release: &Event| tick.input.releases().any(|other| other == *release);
            self.carried
                .extend(self.play.input().releases().filter(|release| !is_still_held(release)));
            self.carried.extend(tick.input.held_keys().map(Event::KeyDown));
        }
    }

    fn step(&mut self, tick: &mut Tick, saves: &mut Saves) {
        let mut events = std::mem::take(&mut self.carried);
        if self.cabinet().follows_pointer && tick.input.pointer_moved() {
            events.push(Event::PointerMoved(tick.input.pointer().round()));
        }
        events.extend(tick.input.events().iter().filter(|event| matters_to_a_run(event)));
        if self.launch.record_to.is_some() {
            events.iter().for_each(|&event| self.recording.add(self.play.ticks(), event));
        }
        self.play.step(&events);
        self.pretended_best = self.pretended_best.or(self.play.status().pretended_best);
        if self.play.is_over() {
            (self.page, self.page_ticks) = (Page::Over, 0);
            if self.frame(1.0).is_new_best {
                tick.play(&*sounds::RECORD);
            }
            self.close_run(tick, saves);
        }
    }

    pub fn frame(&self, progress: f32) -> Frame {
        let earned = if self.counts() { self.play.status().score } else { 0 };
        Frame {
            page: self.page,
            page_ticks: self.page_ticks,
            progress: if self.countdown > 0 || self.play.ticks() == 0 { 1.0 } else { progress },
            best: self.pretended_best.unwrap_or(self.best_before.max(earned)),
            is_new_best: earned > self.best_before && self.pretended_best.is_none(),
        }
    }

    pub fn draw(&self, screen: &mut Surface, progress: f32) {
        self.play.draw(screen, &self.frame(progress));
    }

    pub fn draw_overlay(&self, overlay: &mut Surface) {
        if !self.counts() {
            let cause = if self.play.status().wants_autopilot { "AUTOPILOT" } else { "CODE USED" };
            overlay.draw_text(
                &format!("{cause}: no record"),
                vec2(28.0, 8.0),
                heading(theme::GOLD, 1.0),
            );
        }
        if self.countdown > 0 {
            let count = self.countdown.div_ceil(COUNT_TICKS).to_string();
            theme::draw_title(overlay, &count, overlay.size() * vec2(0.5, 0.35), 5.0, theme::GOLD);
        }
    }
}

/// Leaves out what no game reads, which keeps recordings short.
fn matters_to_a_run(event: &Event) -> bool {
    match event {
        Event::Text(letter) => !letter.is_whitespace(),
        Event::KeyDown(_) | Event::KeyUp(_) | Event::ButtonDown(_) | Event::ButtonUp(_) => true,
        _ => false,
    }
}
