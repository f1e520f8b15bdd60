use std::path::PathBuf;

use crate::shell::{Arcade, Course, Launch};
use crate::window;
use follet_games::kit::GameInfo;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// One of the modes below
    #[arg(long, value_name = "M")]
    mode: Option<String>,
    /// Play this course in every run
    #[arg(long, value_name = "N", value_parser = super::whole::<0>)]
    seed: Option<u64>,
    /// Play today's course, which is the same for everyone and has its own best
    #[arg(long, conflicts_with = "seed")]
    daily: bool,
    /// Keep the first run's input, for `simulate --inputs`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn run(info: &'static GameInfo, options: Options) -> follet::Result<()> {
    let mode = info.mode(options.mode.as_deref())?;
    super::outputs::check(&[("--record", &options.record)], &[])?;
    let course = if options.daily {
        Course::today()
    } else {
        options.seed.map_or(Course::Random, Course::Seed)
    };
    open(Some(Launch { record_to: options.record, ..Launch::new(info, mode, course) }))
}

/// Opens the window at a game, or else at the menu.
pub fn open(launch: Option<Launch>) -> follet::Result<()> {
    window::show(|saves, random| Arcade::new(launch, saves, random))
}
