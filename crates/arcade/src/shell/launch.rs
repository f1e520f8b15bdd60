use std::path::PathBuf;

use follet::prelude::*;
use jiff::civil::Date;
use jiff::{Timestamp, tz::Offset};

use super::records::{self, Record, Records};
use follet_games::kit::{GameInfo, SharedRun};

/// What to play.
#[derive(Clone, Debug)]
pub struct Launch {
    pub info: &'static GameInfo,
    pub mode: usize,
    pub course: Course,
    /// Where to keep a recording of the first run.
    pub record_to: Option<PathBuf>,
    pub company: Company,
}

/// A run from before, and what is done with it.
#[derive(Clone, Debug)]
pub enum Company {
    /// On a course that the player knows, their own best is the ghost.
    OwnBest,
    Watching(SharedRun),
    Racing(SharedRun),
}

impl Launch {
    pub fn new(info: &'static GameInfo, mode: usize, course: Course) -> Self {
        Self { info, mode, course, record_to: None, company: Company::OwnBest }
    }

    /// On the course of `run`, with `company` such as [`Company::Racing`].
    pub fn beside(run: SharedRun, company: fn(SharedRun) -> Company) -> Self {
        let launch = Self::new(run.info, run.mode, Course::Seed(run.seed));
        Self { company: company(run), ..launch }
    }

    pub fn mode_name(&self) -> &'static str {
        self.info.modes[self.mode].name
    }

    /// The name of the table that its runs go in.
    pub fn table(&self) -> String {
        match self.course {
            Course::Daily(_) => records::daily(self.mode_name()),
            _ => self.mode_name().into(),
        }
    }

    /// The score to beat.
    pub fn best(&self, records: &Records) -> u64 {
        self.rivals(records).map(|record| record.score).max().unwrap_or(0)
    }

    /// The runs that one of these must beat to be the best.
    pub fn rivals<'a>(&self, records: &'a Records) -> impl Iterator<Item = &'a Record> + use<'a> {
        let day = if let Course::Daily(date) = self.course { Some(seed_of(date)) } else { None };
        let runs = records.current(self.info, &self.table());
        runs.filter(move |record| day.is_none_or(|day| day == record.seed))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Course {
    /// A new one for each run.
    #[default]
    Random,
    Seed(u64),
    Daily(Date),
}

impl Course {
    pub fn today() -> Self {
        Self::daily_at(Timestamp::now())
    }

    pub fn daily_at(time: Timestamp) -> Self {
        Self::Daily(Offset::UTC.to_datetime(time).date())
    }

    /// The same, but on `today`'s course if it is a daily one.
    pub fn moved_to(self, today: Self) -> Self {
        if let Self::Daily(_) = self { today } else { self }
    }

    pub fn seed(self, random: &mut Random) -> u64 {
        match self {
            // Six digits are easy to read out and to type.
            Self::Random => random.integer(1..=999_999) as u64,
            Self::Seed(seed) => seed,
            Self::Daily(date) => seed_of(date),
        }
    }
}

/// The date's own digits, such as 20270104.
fn seed_of(date: Date) -> u64 {
    u64::from(date.year().unsigned_abs()) * 10_000 + date.month() as u64 * 100 + date.day() as u64
}
