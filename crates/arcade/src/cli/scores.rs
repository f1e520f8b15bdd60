use follet::{Error, Result};

use super::print;
use crate::shell::records::{KEPT, Records};

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Print JSON: for each game, for each mode, the runs
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let records = Records::file(&follet::Storage::of(crate::window::NAME)?).load()?;
    if options.json {
        return print(serde_json::to_string(&records).map_err(Error::new)?);
    }
    if records.tables().next().is_none() {
        return print("No records yet.");
    }
    for (game, mode, table) in records.tables() {
        print(format_args!("{game} {mode}"))?;
        for (place, record) in (1..=KEPT).zip(table) {
            print(format_args!(
                "{place:>4}. {:>7}  {}  seed {}",
                record.score,
                record.day(),
                record.seed
            ))?;
        }
    }
    Ok(())
}
