//! A whole run as a short code. docs/replays.md describes the format.

use follet_core::prelude::*;
use follet_core::{Error, Result, code};
use serde::{Deserialize, Serialize};

use super::moves::{Move, Moves};
use super::{GameInfo, Mark, Play, PlayMoment};

/// The name of a link's parameter.
pub const PARAMETER: &str = "replay";
/// Three hours.
const MAX_TICKS: u64 = 3 * 60 * 60 * 60;
const FORMAT: u8 = 1;

/// What each move is, in a code. A press or a release adds twice the index of its action.
const CLICK: u8 = 0;
const LETTER: u8 = 1;
const STICK: u8 = 2;
const POINTER: u8 = 3;
const PRESS: u8 = 4;

#[derive(Clone, Debug)]
pub struct SharedRun {
    pub info: &'static GameInfo,
    pub mode: usize,
    pub seed: u64,
    /// Why it is no fair run, if it is not.
    pub mark: Option<Mark>,
    pub moves: Moves,
    /// How it is said to end. [`verify`](Self::verify) checks that.
    pub ticks: u64,
    pub score: u64,
    hash: u32,
}

/// This much is the same in every format.
#[derive(Serialize, Deserialize)]
struct Header {
    format: u8,
    game: u8,
    rules: u64,
}

/// Like numbers stand together, which compresses best.
#[derive(Default, Serialize, Deserialize)]
struct Body {
    mode: usize,
    seed: u64,
    mark: Option<Mark>,
    ticks: u64,
    score: u64,
    hash: [u8; 4],
    kinds: Vec<u8>,
    /// The ticks since the move before.
    waits: Vec<u32>,
    /// Each letter, and how far the stick or the pointer has moved, across and then down.
    amounts: Vec<i16>,
}

impl SharedRun {
    /// The run that `moves` have brought to `end`.
    pub fn new(end: &dyn Play, moves: Moves, mark: Option<Mark>) -> Self {
        let (status, info) = (end.status(), end.info());
        Self {
            info,
            mode: end.mode(),
            seed: end.seed(),
            mark: mark.or(status.mark),
            moves,
            ticks: end.ticks(),
            score: status.score,
            hash: end.hash() as u32,
        }
    }

    pub fn to_code(&self) -> Result<String> {
        let Self { mode, seed, mark, ticks, score, .. } = *self;
        if ticks > MAX_TICKS {
            return Err(Error::new("a run of over three hours is too long to share"));
        }
        let hash = self.hash.to_le_bytes();
        let mut body = Body { mode, seed, mark, ticks, score, hash, ..Body::default() };
        let (mut last_tick, mut stick, mut pointer) = (0, IVec2::ZERO, IVec2::ZERO);
        for &(tick, next) in self.moves.all() {
            body.waits.push((tick - std::mem::replace(&mut last_tick, tick)) as u32);
            let mut shift = |from: &mut IVec2, to: IVec2| {
                let step = to - std::mem::replace(from, to);
                body.amounts.extend([step.x as i16, step.y as i16]);
            };
            body.kinds.push(match next {
                Move::Press(index) => PRESS + 2 * index,
                Move::Release(index) => PRESS + 2 * index + 1,
                Move::Click => CLICK,
                Move::Letter(letter) => {
                    body.amounts.push(letter.into());
                    LETTER
                }
                Move::Stick(steps) => {
                    shift(&mut stick, steps);
                    STICK
                }
                Move::Pointer(steps) => {
                    shift(&mut pointer, steps);
                    POINTER
                }
            });
        }
        let game = crate::index_of(self.info);
        let header = Header { format: FORMAT, game: game as u8, rules: self.info.rules_version };
        Ok(code::pack(&postcard::to_vec(&(header, body)).map_err(Error::new)?))
    }

    /// Reads a code, or a link that has one.
    pub fn from_code(text: &str) -> Result<Self> {
        let not_a_run = || Error::new("this code holds no run");
        let bytes = code::unpack(PARAMETER, text)?;
        let (header, rest) =
            postcard::take_from_bytes::<Header>(&bytes).map_err(|_| not_a_run())?;
        let info = crate::ALL.get(usize::from(header.game)).filter(|_| header.format == FORMAT);
        let info =
            info.ok_or_else(|| Error::new("this code is not of a run that this version knows"))?;
        if header.rules != info.rules_version {
            return Err(Error::new(format!(
                "this run was played under version {} of {}'s rules, and these are version {}",
                header.rules, info.title, info.rules_version
            )));
        }
        let body: Body = postcard::from_bytes(rest).map_err(|_| not_a_run())?;
        if body.ticks > MAX_TICKS {
            return Err(Error::new("this run is over the limit of three hours"));
        }
        let moves = body.moves(info).filter(|_| body.mode < info.modes.len());
        let Body { mode, seed, mark, ticks, score, hash, .. } = body;
        let (moves, hash) = (moves.ok_or_else(not_a_run)?, u32::from_le_bytes(hash));
        Ok(Self { info, mode, seed, mark, moves, ticks, score, hash })
    }

    /// The run before its first tick, with no view.
    pub fn start_unseen(&self) -> PlayMoment {
        let mut run = self.info.start(self.mode, self.seed);
        run.game.hide();
        run
    }

    /// Plays `run` on, up to this many ticks or to its end.
    pub fn play_to(&self, run: &mut PlayMoment, ticks: u64) {
        while run.game.ticks() < ticks.min(self.ticks) && !run.game.is_over() {
            run.step(&self.moves.events_at(run.game.ticks(), self.info));
        }
    }

    /// Plays it all, and returns its end.
    pub fn play(&self) -> Box<dyn Play> {
        let mut run = self.start_unseen();
        self.play_to(&mut run, self.ticks);
        run.game
    }

    /// An error unless `end`, from [`play`](Self::play), is as the code claims.
    pub fn verify(&self, end: &dyn Play) -> Result<()> {
        let status = end.status();
        let is_unmarked = self.mark.is_none() && status.mark.is_some();
        if (end.ticks(), status.score, end.hash() as u32) != (self.ticks, self.score, self.hash) {
            Err(Error::new(format!(
                "this run does not end as it claims: it says {} points, and its presses make {}",
                self.score, status.score
            )))
        } else if is_unmarked {
            Err(Error::new("this run claims to be fair, and has a typed code in it"))
        } else {
            Ok(())
        }
    }

    /// Reads a code and checks it, so that its score is this machine's own.
    pub fn open(text: &str) -> Result<Self> {
        let run = Self::from_code(text)?;
        run.verify(&*run.play())?;
        Ok(run)
    }
}

impl Body {
    /// No player makes more moves than this in a tick, and each one costs time.
    const MOST_IN_A_TICK: usize = 64;

    fn moves(&self, info: &GameInfo) -> Option<Moves> {
        let (mut moves, mut amounts) = (Moves::default(), self.amounts.iter().copied());
        let (mut tick, mut stick, mut pointer) = (0, IVec2::ZERO, IVec2::ZERO);
        let mut in_this_tick = 0;
        for (&kind, &wait) in self.kinds.iter().zip(&self.waits) {
            tick += u64::from(wait);
            in_this_tick = if wait == 0 { in_this_tick + 1 } else { 1 };
            let mut shifted = |from: &mut IVec2| {
                *from = from.saturating_add(ivec2(amounts.next()?.into(), amounts.next()?.into()));
                Some(*from)
            };
            let next = match kind {
                CLICK => Move::Click,
                STICK => Move::Stick(shifted(&mut stick)?),
                POINTER => Move::Pointer(shifted(&mut pointer)?),
                LETTER => Move::Letter(amounts.next()?.try_into().ok()?),
                _ if usize::from((kind - PRESS) / 2) >= info.moves.len() => return None,
                _ if (kind - PRESS).is_multiple_of(2) => Move::Press((kind - PRESS) / 2),
                _ => Move::Release((kind - PRESS) / 2),
            };
            if tick >= self.ticks || in_this_tick > Self::MOST_IN_A_TICK {
                return None;
            }
            moves.add(tick, next);
        }
        (self.kinds.len() == self.waits.len()).then_some(moves)
    }
}
