//! One game in the arcade, from its start page through run after run.

mod earnings;
mod pages;
mod picture;

use follet::prelude::*;

use super::buttons::{Layout, Wish};
use super::controls::Controls;
use super::ghost::Ghost;

use super::review::Review;
use super::saves::Receipt;
use super::settings::{FULL_SPEED, Settings};
use super::{Company, Course, Launch, Saves, sounds};
use follet_games::kit::moves::Moves;
use follet_games::kit::{
    Frame, GameInfo, Mark, Page, Play, PlayMoment, SETTLING_TICKS, SharedRun, Standing, replay,
    rescue,
};

const COUNT_TICKS: u32 = 24;
const COUNTDOWN_TICKS: u32 = 3 * COUNT_TICKS;
/// A press this close to the end of the countdown was meant for the run.
const EARLY_PRESS_TICKS: u32 = 7;
const REVIEW_TICKS: usize = 120;
/// Rewinding again and again goes back this far.
const KEPT_TICKS: usize = 60 * 60;
/// A rewind goes back at least this far, and up to twice that to find a moment that can be saved.
pub const REWIND_TICKS: usize = 3 * 60;

pub struct Session {
    launch: Launch,
    /// It differs from the launch's once midnight has passed in a daily run.
    next_course: Course,
    standing: Standing,
    timeline: Timeline<Box<dyn Play>>,
    moves: Moves,
    ghost: Option<Ghost>,
    review: Option<Review>,
    /// The tick of the result page from which it takes presses.
    ready_at: u32,
    countdown: u32,
    /// Whether the run is still to be entered in the records.
    is_open: bool,
    /// Its place there so far.
    receipt: Option<Receipt>,
    controls: Controls,
    is_calm: bool,
    shows_ghost: bool,
    /// Of the window.
    aspect: f32,
    layout: Option<Layout>,
    recording: Recording,
    /// The last letters typed outside a run.
    typed: String,
}

impl Session {
    pub fn new(launch: Launch, saves: &Saves, random: &mut Random) -> Self {
        let seed = launch.course.seed(random);
        let mut run = launch.info.start(launch.mode, seed);
        let is_watched = matches!(launch.company, Company::Watching(_));
        run.game.open_page(if is_watched { Page::Playing } else { Page::Start });
        let (mark, ghost) = match &launch.company {
            Company::Watching(watched) => (watched.mark, None),
            Company::Racing(rival) => (None, Some(rival.clone())),
            Company::OwnBest if launch.course == Course::Random => (None, None),
            Company::OwnBest => {
                (None, saves.records().ghost(launch.info, launch.mode_name(), seed))
            }
        };
        let (best, field) = (launch.best(saves.records()), launch.info.field.size().as_vec2());
        Self {
            next_course: launch.course,
            standing: Standing {
                seed,
                best,
                is_ranked: true,
                is_watched,
                mark,
                pretended_best: None,
            },
            timeline: Timeline::new(run, KEPT_TICKS),
            moves: Moves::default(),
            ghost: ghost.map(Ghost::new),
            review: None,
            ready_at: Frame::RESTART_DELAY,
            countdown: 0,
            is_open: false,
            receipt: None,
            controls: Controls::new(launch.info, launch.mode, saves.settings().keymap(launch.info)),
            shows_ghost: true,
            aspect: field.x / field.y,
            layout: None,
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

    pub fn ghost(&self) -> Option<&dyn Play> {
        self.ghost.as_ref().filter(|_| self.shows_ghost).map(Ghost::play)
    }

    /// The run so far, or the one that is being watched.
    pub fn shared(&self) -> SharedRun {
        match &self.launch.company {
            Company::Watching(watched) => watched.clone(),
            _ => SharedRun::new(self.play(), self.moves.clone(), self.standing.mark),
        }
    }

    /// Whether leaving now would end a run of the player's own.
    pub fn is_at_stake(&self) -> bool {
        self.page() == Page::Playing && !self.standing.is_watched
    }

    /// Whether the letter that quits was typed, and not by a key that the player plays with.
    pub fn is_told_to_quit(&self, input: &Input) -> bool {
        input.letters().any(|letter| Some(letter) == self.info().quit_letter)
            && !input
                .any_key()
                .into_iter()
                .chain(input.held_keys())
                .any(|key| self.controls.keys.is_chosen(key))
    }

    pub fn follow(&mut self, settings: &Settings, tick: &Tick) {
        self.controls.keys = settings.keymap(self.info()).on(tick.input.device());
        self.shows_ghost = settings.ghost || matches!(self.launch.company, Company::Racing(_));
        (self.is_calm, self.aspect) = (settings.reduced_motion, tick.viewport.aspect());
    }

    /// Moves a daily game on to `today`. A run that has begun stays on its own day.
    pub fn move_to(&mut self, today: Course, saves: &Saves, random: &mut Random) {
        self.next_course = self.next_course.moved_to(today);
        if self.page() == Page::Start && self.next_course != self.launch.course {
            self.lay_next_course(saves, random);
        }
    }

    /// Advances by a tick, and returns what the player asks of the arcade.
    pub fn update(
        &mut self,
        tick: &mut Tick,
        buttons: &mut Menus<()>,
        saves: &mut Saves,
        random: &mut Random,
    ) -> Option<Wish> {
        buttons.update(tick);
        let wish = self.list_buttons(buttons, tick);
        match wish {
            Some(Wish::Pause | Wish::Menu) => return wish,
            Some(Wish::Rewind) => self.rewind(saves),
            Some(Wish::Review) => self.review = Review::new(self.ending(), self.info()),
            Some(Wish::LeaveReview) => self.review = None,
            Some(Wish::Share) => share(&self.shared(), tick),
            Some(Wish::Watch) => self.restart(tick, saves, random),
            Some(Wish::Race) => {
                *self = Self::new(Launch::beside(self.shared(), Company::Racing), saves, random);
            }
            None if self.countdown > 0 => self.count_down(tick),
            None if self.page() == Page::Playing => self.step(tick, saves),
            None => self.show_page(tick, saves, random),
        }
        if wish.is_some() || self.review.is_none() {
            self.layout =
                Some(Layout::new(self.info(), self.page(), self.offers().len(), buttons, tick));
        }
        None
    }

    pub fn resume(&mut self) {
        if self.is_at_stake() && self.play().ticks() > 0 {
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
        self.is_open = !self.standing.is_watched;
        self.typed.clear();
        self.controls.start(&tick.input);
    }

    /// Why the run stays out of the records, if it does.
    pub fn mark(&self) -> Option<Mark> {
        self.standing.mark
    }

    fn lay_next_course(&mut self, saves: &Saves, random: &mut Random) {
        let (pretended_best, aspect) = (self.standing.pretended_best, self.aspect);
        *self =
            Self::new(Launch { course: self.next_course, ..self.launch.clone() }, saves, random);
        (self.standing.pretended_best, self.aspect) = (pretended_best, aspect);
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
        (self.review, self.receipt, self.standing.mark) = (None, None, Some(Mark::Practice));
        self.ready_at = Frame::RESTART_DELAY;
        self.follow_records(saves.records());
        self.timeline.rewind(self.ticks_since_end() + REWIND_TICKS);
        let can_be_saved = |&back: &usize| {
            self.timeline.peek(back).is_none_or(|moment| rescue::can_be_saved(&moment))
        };
        self.timeline.rewind((0..REWIND_TICKS).find(can_be_saved).unwrap_or(REWIND_TICKS));
        self.moves.cut_at(self.play().ticks());
        self.move_ghost();
        self.countdown = COUNTDOWN_TICKS;
        self.controls.interrupt();
    }

    fn move_ghost(&mut self) {
        let ticks = self.play().ticks();
        if let Some(ghost) = &mut self.ghost {
            ghost.move_to(ticks);
        }
    }

    fn count_down(&mut self, tick: &mut Tick) {
        if self.countdown.is_multiple_of(COUNT_TICKS) {
            tick.play(&*sounds::COUNT);
        }
        self.countdown -= 1;
        self.controls.wait(tick, self.countdown < EARLY_PRESS_TICKS);
    }

    fn step(&mut self, tick: &mut Tick, saves: &mut Saves) {
        let now = self.play().ticks();
        let events = match &self.launch.company {
            // Its player left here.
            Company::Watching(watched) if now >= watched.ticks => {
                return self.timeline.now_mut().game.open_page(Page::Over);
            }
            Company::Watching(watched) => watched.moves.events_at(now, watched.info),
            _ => self.controls.gather(tick, self.timeline.now()),
        };
        if self.launch.record_to.is_some() {
            events.iter().for_each(|&event| self.recording.add(now, event));
        }
        if saves.settings().speed() < FULL_SPEED && !self.standing.is_watched {
            self.standing.mark.get_or_insert(Mark::Slowed);
        }
        self.timeline.step_within(events, tick);
        self.moves.note(now, &self.timeline.now().tick.input, self.launch.info);
        self.move_ghost();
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
}

pub fn share(run: &SharedRun, tick: &mut Tick) {
    match run.to_code() {
        Ok(code) => tick.share(replay::PARAMETER, code),
        Err(error) => tick.notify(error.to_string()),
    }
}
