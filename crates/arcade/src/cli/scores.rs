use std::collections::BTreeMap;

use follet::{Error, Result};

use super::print;
use crate::shell::records::{Records, is_daily};

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Print JSON: for each game, for each mode, the runs
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let records = Records::file(&follet::Storage::of(crate::window::NAME)?).load()?;
    if options.json {
        let mut shown: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for (game, mode, table) in records.tables() {
            shown.entry(game).or_default().insert(mode, table);
        }
        return print(serde_json::to_string(&shown).map_err(Error::new)?);
    }
    if records.tables().next().is_none() {
        return print("No records yet.");
    }
    for (game, mode, _) in records.tables() {
        print(format_args!("{game} {mode}"))?;
        for (place, record) in (1..).zip(records.in_order(game, mode)) {
            let is_outdated = record.is_outdated(game);
            let note = if is_outdated { "  (old rules)" } else { "" };
            let rank =
                if is_daily(mode) || is_outdated { String::new() } else { format!("{place}.") };
            let (score, day, seed) = (record.score, record.day(mode), record.seed);
            print(format_args!("{rank:>5} {score:>7}  {day}  seed {seed}{note}"))?;
        }
    }
    Ok(())
}
