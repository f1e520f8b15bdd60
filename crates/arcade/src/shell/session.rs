//! One game in the arcade, from its start page through run after run.

use follet::prelude::*;

use super::controls::Controls;
use super::records::{Record, Records};
use super::review::Review;
use super::saves::{Entry, Receipt};
use super::settings::{FULL_SPEED, Settings};
use super::sidebar::{Offer, Sidebar};
use super::{Course, Launch, Saves, sounds};
use follet_games::kit::{
    Frame, GameInfo, Outcome, Page, Play, PlayMoment, SETTLING_TICKS, Standing, theme,
};

const COUNT_TICKS: u32 = 24;
const COUNTDOWN_TICKS: u32 = 3 * COUNT_TICKS;
/// A press this close to the end of the countdown was meant for the run.
const EARLY_PRESS_TICKS: u32 = 7;
/// By this tick of the result page the records have been read again, so a new best is certain.
const FANFARE_TICK: u32 = 8;
const LONGEST_START_WORD: usize = 7;
const REVIEW_TICKS: usize = 120;
/// Rewinding again and again goes back this far.
const KEPT_TICKS: usize = 60 * 60;
pub const REWIND_TICKS: usize = 3 * 60;

pub struct Session {
    launch: Launch,
    /// It differs from the launch's once midnight has passed in a daily run.
    next_course: Course,
    standing: Standing,
    timeline: Timeline<Box<dyn Play>>,
    review: Option<Review>,
    countdown: u32,
    /// Whether the run is still to be entered in the records.
    is_open: bool,
    /// Its place there so far.
    receipt: Option<Receipt>,
    controls: Controls,
    is_calm: bool,
    recording: Recording,
    /// The last letters typed outside a run.
    typed: String,
}

impl Session {
    pub fn new(launch: Launch, saves: &Saves, random: &mut Random) -> Self {
        let seed = launch.course.seed(random);
        let mut run = launch.info.start(launch.mode, seed);
        run.game.open_page(Page::Start);
        Self {
            next_course: launch.course,
            standing: Standing {
                seed,
                best: launch.best(saves.records()),
                is_ranked: true,
                ..Default::default()
            },
            timeline: Timeline::new(run, KEPT_TICKS),
            review: None,
            countdown: 0,
            is_open: false,
            receipt: None,
            controls: Controls::new(saves.settings().keymap(launch.info)),
            is_calm: saves.settings().reduced_motion,
            recording: Recording::default(),
            typed: String::new(),
            launch,
        }
    }

    pub fn info(&self) -> &'static GameInfo {
        self.launch.info
    }

    pub fn mode(&self) -> usize {
        self.launch.mode
    }

    pub fn seed(&self) -> u64 {
        self.standing.seed
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn page(&self) -> Page {
        self.play().page()
    }

    pub fn play(&self) -> &dyn Play {
        &*self.now().game
    }

    pub fn now(&self) -> &PlayMoment {
        self.timeline.now()
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Whether the rules advance in each tick.
    pub fn is_running(&self) -> bool {
        self.page() == Page::Playing && self.countdown == 0
    }

    pub fn clip(&self) -> Option<Clip> {
        let (info, standing, frame) = (self.info(), self.standing, self.frame(1.0));
        self.timeline.clip(move |play| standing.picture(info, &**play, frame))
    }

    /// Whether the letter that quits was typed, and not by a key that the player plays with.
    pub fn is_told_to_quit(&self, input: &Input) -> bool {
        input.letters().any(|letter| Some(letter) == self.info().quit_letter)
            && !self.controls.holds_a_chosen_key(input)
    }

    pub fn follow(&mut self, settings: &Settings, device: Device) {
        (self.controls.keys, self.is_calm) =
            (settings.keymap(self.info()).on(device), settings.reduced_motion);
    }

    fn follow_records(&mut self, records: &Records) {
        let mut others = records.clone();
        if let Some(Receipt { entry, .. }) = &self.receipt {
            others.remove(entry.game, &entry.table, &entry.record);
        }
        self.standing.best = self.standing.best.max(self.launch.best(&others));
    }

    /// Moves a daily game on to `today`. A run that has begun stays on its own day.
    pub fn move_to(&mut self, today: Course, saves: &Saves, random: &mut Random) {
        self.next_course = self.next_course.moved_to(today);
        if self.page() == Page::Start && self.next_course != self.launch.course {
            self.lay_next_course(saves, random);
        }
    }

    /// Advances by a tick, and says whether the player asks for the menu.
    pub fn update(&mut self, tick: &mut Tick, saves: &mut Saves, random: &mut Random) -> bool {
        if self.countdown > 0 {
            self.count_down(tick);
        } else if self.page() == Page::Playing {
            self.step(tick, saves);
        } else {
            self.animate_page(tick);
            if self.play().page_ticks() <= FANFARE_TICK {
                self.follow_records(saves.records());
            }
            if self.play().page_ticks() == FANFARE_TICK && self.frame(1.0).is_new_best {
                tick.play(&*sounds::RECORD);
            }
            match (self.sidebar().choice(tick), &mut self.review) {
                (Some(Offer::Menu), _) => return true,
                (Some(Offer::Rewind), _) => self.rewind(saves),
                (Some(Offer::Review), _) => self.review = Review::new(self.ending(), self.info()),
                (Some(Offer::LeaveReview), _) => self.review = None,
                (None, Some(review)) => review.update(tick),
                (None, None) => self.await_start(tick, saves, random),
            }
        }
        false
    }

    pub fn resume(&mut self) {
        if self.page() == Page::Playing {
            self.countdown = COUNTDOWN_TICKS;
            self.controls.interrupt();
        }
    }

    /// Starts a run, on a fresh course unless this one is still unplayed.
    pub fn restart(&mut self, tick: &mut Tick, saves: &mut Saves, random: &mut Random) {
        if self.page() != Page::Start {
            self.close_run(tick, saves);
            self.lay_next_course(saves, random);
        }
        saves.read_records();
        self.follow_records(saves.records());
        self.timeline.now_mut().game.open_page(Page::Playing);
        self.is_open = true;
        self.typed.clear();
        self.controls.start(&tick.input);
    }

    /// Puts what the run has earned so far in the records, in place of any earlier entry of its own.
    pub fn enter_run(&mut self, tick: &mut Tick, saves: &mut Saves) {
        let score = self.standing.earned(self.play());
        let entered = self.receipt.as_ref().map_or(0, |receipt| receipt.entry.record.score);
        if !self.is_open || score == entered {
            return;
        }
        if let Some(receipt) = self.receipt.take() {
            saves.take_back(receipt, tick);
        }
        if score > 0 {
            let record = Record::new(score, self.seed(), self.info().rules_version);
            let entry = Entry { game: self.info().name, table: self.launch.table(), record };
            self.receipt = Some(saves.enter(entry, tick));
        }
    }

    /// Saves what the run has earned, whether it ended or is being left.
    pub fn close_run(&mut self, tick: &mut Tick, saves: &mut Saves) {
        self.enter_run(tick, saves);
        if std::mem::take(&mut self.is_open)
            && let Some(path) = self.launch.record_to.take()
        {
            let (info, mode) = (self.info(), self.launch.mode_name());
            let mut recording = std::mem::take(&mut self.recording);
            (recording.game, recording.mode) = (Some(info.name.into()), Some(mode.into()));
            (recording.seed, recording.rules) = (Some(self.seed()), Some(info.rules_version));
            (recording.ticks, recording.hash) =
                (Some(self.play().ticks()), Some(self.play().hash()));
            saves.add_recording(path, recording, tick);
        }
    }

    /// Why the run stays out of the records, if it does.
    pub fn mark(&self) -> Option<&'static str> {
        self.standing.mark
    }

    fn lay_next_course(&mut self, saves: &Saves, random: &mut Random) {
        let pretended_best = self.standing.pretended_best;
        *self =
            Self::new(Launch { course: self.next_course, ..self.launch.clone() }, saves, random);
        self.standing.pretended_best = pretended_best;
    }

    /// A clip shows a result page until it has settled, and no start page.
    fn animate_page(&mut self, tick: &mut Tick) {
        if self.page() == Page::Over && self.play().page_ticks() < SETTLING_TICKS {
            self.timeline.step_within(Vec::new(), tick);
        } else {
            self.timeline.now_mut().step(&[]);
        }
    }

    fn ticks_since_end(&self) -> usize {
        self.play().page_ticks().min(SETTLING_TICKS) as usize
    }

    /// The last moments of a run that is over, oldest first.
    fn ending(&self) -> Vec<PlayMoment> {
        let moments = self.timeline.moments(self.ticks_since_end() + REVIEW_TICKS);
        moments
            .take_while(|moment| !moment.game.is_over() || moment.game.page_ticks() == 0)
            .collect()
    }

    fn rewind(&mut self, saves: &Saves) {
        (self.review, self.receipt, self.standing.mark) = (None, None, Some("PRACTICE"));
        self.follow_records(saves.records());
        self.timeline.rewind(self.ticks_since_end() + REWIND_TICKS);
        self.resume();
    }

    fn await_start(&mut self, tick: &mut Tick, saves: &mut Saves, random: &mut Random) {
        self.typed.extend(tick.input.letters());
        self.typed.drain(..self.typed.len().saturating_sub(LONGEST_START_WORD));
        if !self.frame(1.0).accepts_start() {
            return;
        }
        let word = (self.info().start_word)(&self.typed);
        if word.is_some()
            || self.controls.keys.pressed(&tick.input, self.info().start_actions)
            || tick.input.clicked(Button::Left)
        {
            self.restart(tick, saves, random);
            self.controls.type_text(word.unwrap_or(""));
        }
    }

    fn count_down(&mut self, tick: &mut Tick) {
        if self.countdown.is_multiple_of(COUNT_TICKS) {
            tick.play(&*sounds::COUNT);
        }
        self.countdown -= 1;
        self.controls.wait(tick, &self.launch, self.countdown < EARLY_PRESS_TICKS);
    }

    fn step(&mut self, tick: &mut Tick, saves: &mut Saves) {
        let events = self.controls.gather(tick, &self.launch, self.timeline.now());
        if self.launch.record_to.is_some() {
            let now = self.play().ticks();
            events.iter().for_each(|&event| self.recording.add(now, event));
        }
        if saves.settings().speed() < FULL_SPEED {
            self.standing.mark.get_or_insert("SLOWED");
        }
        self.timeline.step_within(events, tick);
        if saves.settings().audio_cues
            && let Some(cue) = self.play().announcement()
        {
            tick.play(cue);
        }
        self.standing.follow(self.play().status());
        if self.page() == Page::Over {
            self.close_run(tick, saves);
        }
    }

    pub fn frame(&self, progress: f32) -> Frame {
        let frame = Frame {
            progress: if self.countdown > 0 || self.play().ticks() == 0 { 1.0 } else { progress },
            keys: self.controls.keys,
            is_calm: self.is_calm,
            ..Frame::bare(self.info(), self.page())
        };
        self.standing.frame(self.play(), frame)
    }

    pub fn sidebar(&self) -> Sidebar {
        let outcome = self.frame(1.0).accepts_start().then(|| self.play().status().outcome);
        let course = match self.launch.course {
            Course::Daily(date) => format!("Daily {date}, seed {}", self.seed()),
            _ => format!("Seed {}", self.seed()),
        };
        let shows_course = self.page() == Page::Over
            || (self.page() == Page::Start && self.launch.course != Course::Random);
        Sidebar {
            mark: self.mark(),
            course: shows_course.then_some(course),
            offers: match outcome {
                _ if self.review.is_some() => &[Offer::Rewind, Offer::LeaveReview],
                Some(Outcome::Lost) => &[Offer::Rewind, Offer::Review, Offer::Menu],
                Some(Outcome::Won) => &[Offer::Menu],
                _ => &[],
            },
            keys: self.controls.keys,
        }
    }

    pub fn draw(&self, screen: &mut Surface, progress: f32) {
        match &self.review {
            Some(review) => review.draw(screen, self.frame(1.0)),
            None => self.play().draw_frame(screen, &self.frame(progress)),
        }
    }

    pub fn draw_hit_boxes(&self, screen: &mut Surface) {
        if self.review.is_none() {
            // Hit boxes exist only at whole ticks, so the picture under them must too.
            self.draw(screen, 1.0);
            self.play().draw_hit_boxes(screen);
        }
    }

    pub fn draw_overlay(&self, overlay: &mut Surface) {
        self.sidebar().draw(overlay);
        if self.controls.keys.device == Device::Touch && self.page() != Page::Over {
            self.controls.touch.draw(overlay, &self.info().modes[self.mode()]);
        }
        if let Some(review) = &self.review {
            review.draw_timeline(overlay);
        }
        if self.countdown > 0 {
            let count = self.countdown.div_ceil(COUNT_TICKS).to_string();
            theme::draw_title(overlay, &count, overlay.size() * vec2(0.5, 0.35), 5.0, theme::GOLD);
        }
    }
}
