use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::take;

use follet::prelude::*;
use jiff::Timestamp;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

pub const KEPT: usize = 10;
const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub score: u64,
    /// Local time with its offset, as in RFC 3339.
    pub date: String,
    pub seed: u64,
    /// The version of the game's rules.
    pub rules: u64,
}

impl Record {
    /// A run that ends now.
    pub fn new(score: u64, seed: u64, rules: u64) -> Self {
        let date = format!("{:.0}", Timestamp::now().display_with_offset(local_offset()));
        Self { score, date, seed, rules }
    }

    /// The day that it is listed under in `table`: that of a daily course, or else that of the run.
    pub fn day(&self, table: &str) -> String {
        if is_daily(table) {
            let (year, month, day) = (self.seed / 10_000, self.seed / 100 % 100, self.seed % 100);
            format!("{year}-{month:02}-{day:02}")
        } else {
            self.date.split('T').next().unwrap_or_default().into()
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn local_offset() -> Offset {
    jiff::tz::TimeZone::system().to_offset(Timestamp::now())
}

/// This spares a page the database of time zones.
#[cfg(target_arch = "wasm32")]
fn local_offset() -> Offset {
    let minutes_behind = js_sys::Date::new_0().get_timezone_offset();
    Offset::from_seconds(-60 * minutes_behind as i32).unwrap_or(Offset::UTC)
}

const DAILY: &str = "daily ";

/// The name of a mode's table of daily courses, which keeps the best run of every day.
pub fn daily(mode: &str) -> String {
    format!("{DAILY}{mode}")
}

pub fn is_daily(table: &str) -> bool {
    table.starts_with(DAILY)
}

/// The best runs of each game and mode, best first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records(BTreeMap<String, BTreeMap<String, Vec<Record>>>);

impl Records {
    pub fn file(storage: &Storage) -> SaveFile<Self> {
        storage.file("records.json", FORMAT)
    }

    pub fn table(&self, game: &str, mode: &str) -> &[Record] {
        self.0.get(game).and_then(|modes| modes.get(mode)).map_or(&[], Vec::as_slice)
    }

    /// Every table, with its game and mode.
    pub fn tables(&self) -> impl Iterator<Item = (&str, &str, &[Record])> {
        let all = self.0.iter().flat_map(|(game, modes)| {
            modes.iter().map(move |(mode, table)| (game.as_str(), mode.as_str(), table.as_slice()))
        });
        all.filter(|(.., table)| !table.is_empty())
    }

    pub fn best(&self, game: &str, mode: &str) -> u64 {
        self.table(game, mode).iter().map(|record| record.score).max().unwrap_or(0)
    }

    pub fn daily_best(&self, game: &str, mode: &str, seed: u64) -> u64 {
        let mut days = self.table(game, &daily(mode)).iter();
        days.find(|record| record.seed == seed).map_or(0, |record| record.score)
    }

    /// A table in the order that it is read in: by score, or by day with the latest first.
    pub fn in_order(&self, game: &str, mode: &str) -> Vec<&Record> {
        let mut runs: Vec<_> = self.table(game, mode).iter().collect();
        if is_daily(mode) {
            runs.sort_by_key(|run| Reverse(run.seed));
        }
        runs
    }

    /// Adds a run. Returns those that the table has no room for, which may be that very one.
    pub fn add(&mut self, game: &str, mode: &str, record: &Record) -> Vec<Record> {
        let table = self.0.entry(game.into()).or_default().entry(mode.into()).or_default();
        if !table.contains(record) {
            table.push(record.clone());
        }
        // The sort is stable, so of equal scores the earlier run stays ahead.
        table.sort_by_key(|record| Reverse(record.score));
        if is_daily(mode) {
            let mut is_first = true;
            let is_outdone = |other: &mut Record| other.seed == record.seed && !take(&mut is_first);
            table.extract_if(.., is_outdone).collect()
        } else {
            table.split_off(KEPT.min(table.len()))
        }
    }

    pub fn remove(&mut self, game: &str, mode: &str, record: &Record) {
        if let Some(table) = self.0.get_mut(game).and_then(|modes| modes.get_mut(mode)) {
            table.retain(|other| other != record);
        }
    }
}
