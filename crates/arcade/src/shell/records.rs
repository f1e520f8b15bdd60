use std::cmp::Reverse;
use std::collections::BTreeMap;

use follet::prelude::*;
use follet_games::kit::{GameInfo, SharedRun};
use jiff::Timestamp;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

pub const KEPT: usize = 10;
/// The best run on each of this many typed seeds is kept, as a ghost.
const SEEDS_KEPT: usize = 30;
/// Version 2 adds replays, and keeps the runs of each version of the rules apart.
const FORMAT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub score: u64,
    /// Local time with its offset, as in RFC 3339.
    pub date: String,
    pub seed: u64,
    /// The version of the game's rules.
    pub rules: u64,
    /// The run's code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
}

impl Record {
    /// A run that ends now.
    pub fn new(run: &SharedRun) -> Self {
        let date = format!("{:.0}", Timestamp::now().display_with_offset(local_offset()));
        let (rules, replay) = (run.info.rules_version, run.to_code().ok());
        Self { score: run.score, date, seed: run.seed, rules, replay }
    }

    /// Whether it was made under other rules than `game` has now.
    pub fn is_outdated(&self, game: &str) -> bool {
        follet_games::named(game).is_none_or(|info| info.rules_version != self.rules)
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

const SEEDS: &str = "seeds ";

/// The name of a mode's table of ghosts, which is not shown.
pub fn seeds(mode: &str) -> String {
    format!("{SEEDS}{mode}")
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

    /// Every table that is shown, with its game and mode.
    pub fn tables(&self) -> impl Iterator<Item = (&str, &str, &[Record])> {
        let all = self.0.iter().flat_map(|(game, modes)| {
            modes.iter().map(move |(mode, table)| (game.as_str(), mode.as_str(), table.as_slice()))
        });
        all.filter(|(_, mode, table)| !table.is_empty() && !mode.starts_with(SEEDS))
    }

    /// The runs of a table that were made under the present rules.
    pub fn current<'a>(
        &'a self,
        info: &'static GameInfo,
        table: &str,
    ) -> impl Iterator<Item = &'a Record> + use<'a> {
        self.table(info.name, table).iter().filter(|record| record.rules == info.rules_version)
    }

    /// The best run that is known on this course.
    pub fn ghost(&self, info: &'static GameInfo, mode: &str, seed: u64) -> Option<SharedRun> {
        let tables = [mode.into(), daily(mode), seeds(mode)];
        let runs = tables.iter().flat_map(|table| self.current(info, table));
        let best = runs.filter(|run| run.seed == seed).max_by_key(|run| run.score)?;
        SharedRun::from_code(best.replay.as_ref()?).ok()
    }

    /// A table in the order that it is read in: by score with older rules last, or by day with the
    /// latest first.
    pub fn in_order(&self, game: &str, mode: &str) -> Vec<&Record> {
        let mut runs: Vec<_> = self.table(game, mode).iter().collect();
        runs.sort_by_key(|run| Reverse((if is_daily(mode) { run.seed } else { 0 }, run.rules)));
        runs
    }

    /// Adds a run. Returns those that the table has no room for, which may be that very one. Runs
    /// compete only with those of their own rules.
    pub fn add(&mut self, game: &str, mode: &str, record: &Record) -> Vec<Record> {
        let table = self.0.entry(game.into()).or_default().entry(mode.into()).or_default();
        if !table.contains(record) {
            table.push(record.clone());
        }
        // The sort is stable, so of equal scores the earlier run stays ahead.
        table.sort_by_key(|record| Reverse(record.score));
        let is_by_course = is_daily(mode) || mode.starts_with(SEEDS);
        let mut places = if is_by_course { 1 } else { KEPT };
        let is_outdone = |other: &mut Record| {
            let is_rival =
                other.rules == record.rules && (!is_by_course || other.seed == record.seed);
            let is_outdone = is_rival && places == 0;
            places = places.saturating_sub(is_rival.into());
            is_outdone
        };
        let mut pushed_out: Vec<_> = table.extract_if(.., is_outdone).collect();
        if mode.starts_with(SEEDS) {
            table.sort_by(|one, other| other.date.cmp(&one.date));
            pushed_out.extend(table.split_off(SEEDS_KEPT.min(table.len())));
        }
        pushed_out
    }

    pub fn remove(&mut self, game: &str, mode: &str, record: &Record) {
        if let Some(table) = self.0.get_mut(game).and_then(|modes| modes.get_mut(mode)) {
            table.retain(|other| other != record);
        }
    }
}
