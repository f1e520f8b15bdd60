//! An episode as the actions that made it, from which its code and its pictures are made.

use follet_core::prelude::*;
use follet_core::{Error, Result};
use follet_games::kit::moves::{Move, Moves};
use follet_games::kit::{
    Frame, GameInfo, MOST_MOVES, Mark, Page, PlayMoment, Presses, SETTLING_TICKS, SharedRun,
    Standing,
};

/// A GIF shows every second tick.
const GIF_RATE: u32 = 30;

#[derive(Clone)]
pub struct Script {
    pub info: &'static GameInfo,
    pub mode: usize,
    pub seed: u64,
    /// For each tick, a bit for each move that is held. A tapped move is held for one tick.
    pub ticks: Vec<u8>,
}

/// A bit for each move of which only the press counts.
pub fn tapped_bits(info: &GameInfo) -> u8 {
    let bit = |(index, action)| u8::from(info.tapped.contains(action)) << index;
    info.moves.iter().enumerate().map(bit).sum()
}

/// The moves that go down when `held` follows `before`.
#[inline]
fn pressed_bits(before: u8, held: u8, tapped: u8) -> u8 {
    held & (tapped | !before)
}

#[inline]
pub fn presses(before: u8, held: u8, tapped: u8) -> Presses {
    let flags = |bits: u8| std::array::from_fn(|index| bits >> index & 1 == 1);
    Presses {
        held: flags(held),
        pressed: flags(pressed_bits(before, held, tapped)),
        ..Presses::default()
    }
}

impl Script {
    fn moves_at(&self, tick: usize) -> impl Iterator<Item = Move> {
        let (held, tapped) = (self.ticks[tick], tapped_bits(self.info));
        let before = tick.checked_sub(1).map_or(0, |earlier| self.ticks[earlier]);
        let (pressed, released) = (pressed_bits(before, held, tapped), before & !held & !tapped);
        (0..MOST_MOVES as u8).filter_map(move |index| {
            match (pressed >> index & 1, released >> index & 1) {
                (1, _) => Some(Move::Press(index)),
                (_, 1) => Some(Move::Release(index)),
                _ => None,
            }
        })
    }

    pub fn start(&self) -> PlayMoment {
        self.info.start(self.mode, self.seed)
    }

    /// Plays `run` on to this tick. Past its end, only its effects go on.
    pub fn play_to(&self, run: &mut PlayMoment, tick: u64) {
        let end = self.ticks.len() as u64;
        while run.tick.number < tick && (run.tick.number < end || run.game.is_over()) {
            let mut events = Vec::new();
            if run.tick.number < end {
                self.moves_at(run.tick.number as usize)
                    .for_each(|next| next.add_events(self.info, &mut events));
            }
            run.step(&events);
        }
    }

    pub fn to_code(&self) -> Result<String> {
        let (mut run, mut moves) = (self.start(), Moves::default());
        run.game.hide();
        self.play_to(&mut run, self.ticks.len() as u64);
        for tick in 0..self.ticks.len() {
            self.moves_at(tick).for_each(|next| moves.add(tick as u64, next));
        }
        SharedRun::new(&*run.game, moves, Some(Mark::Agent)).to_code()
    }
}

/// Episodes of one course, seen from the one that lasts longest.
pub struct Flock {
    runs: Vec<(Script, PlayMoment)>,
}

impl Flock {
    pub fn new(mut scripts: Vec<Script>) -> Result<Self> {
        scripts.sort_by_key(|script| std::cmp::Reverse(script.ticks.len()));
        let course = |script: &Script| (script.info.name, script.mode, script.seed);
        let first =
            scripts.first().map(course).ok_or_else(|| Error::new("give at least one episode"))?;
        if scripts.iter().any(|script| course(script) != first) {
            return Err(Error::new("the episodes are not all of one game, mode and seed"));
        }
        let mut runs: Vec<_> =
            scripts.into_iter().map(|script| (script.clone(), script.start())).collect();
        runs[1..].iter_mut().for_each(|(_, run)| run.game.hide());
        Ok(Self { runs })
    }

    pub fn length(&self) -> u64 {
        self.runs[0].0.ticks.len() as u64
    }

    /// Ticks must not fall from one picture to the next.
    pub fn picture_at(&mut self, tick: u64) -> Surface {
        self.runs.iter_mut().for_each(|(script, run)| script.play_to(run, tick));
        picture(&self.runs[0].1, self.runs[1..].iter().map(|(_, run)| run))
    }

    /// From the tick `start`, for `length` ticks or to a little after its end.
    pub fn into_gif(mut self, start: u64, length: u64) -> Result<Vec<u8>> {
        if start >= self.length() {
            return Err(Error::new(format!(
                "the episode ends after {:.2} seconds",
                self.length() as f64 / 60.0
            )));
        }
        let end = start.saturating_add(length).min(self.length() + u64::from(SETTLING_TICKS));
        Clip::new((start + 1..=end).step_by(2).map(move |tick| self.picture_at(tick)), GIF_RATE)
            .to_gif()
    }
}

pub fn picture<'a>(run: &PlayMoment, ghosts: impl Iterator<Item = &'a PlayMoment>) -> Surface {
    let (play, size) = (&*run.game, run.game.info().field.size());
    let standing = Standing { seed: play.seed(), ..Standing::default() };
    let frame =
        standing.frame(play, Frame { is_ready: false, ..Frame::bare(play.info(), Page::Playing) });
    let mut picture = Surface::new(size.x, size.y);
    play.draw_scene(&mut picture, &frame);
    ghosts.for_each(|ghost| play.draw_ghost(&*ghost.game, &mut picture, &frame));
    Standing { mark: Some(Mark::Agent), best: play.status().score, ..standing }.draw_lettering(
        &mut picture,
        play,
        frame,
    );
    picture
}
