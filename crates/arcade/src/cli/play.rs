use std::path::PathBuf;

use follet::prelude::*;

use crate::assets;
use crate::kit::Cabinet;
use crate::shell::{Arcade, Course, Launch, Saves};

#[derive(Debug, clap::Args)]
pub struct Options {
    /// One of the modes below
    #[arg(long, value_name = "M")]
    mode: Option<String>,
    /// Play this course in every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play today's course, which is the same for everyone and has its own best
    #[arg(long, conflicts_with = "seed")]
    daily: bool,
    /// Keep the first run's input, for `simulate --inputs`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn run(cabinet: &'static Cabinet, options: Options) -> follet::Result<()> {
    let mode = cabinet.mode(options.mode.as_deref())?;
    options.record.as_deref().map_or(Ok(()), super::check_writable)?;
    let course = if options.daily {
        Course::today()
    } else {
        options.seed.map_or(Course::Random, Course::Seed)
    };
    open(Some(Launch { cabinet, mode, course, record_to: options.record }))
}

/// Opens the window at a game, or else at the menu.
pub fn open(launch: Option<Launch>) -> follet::Result<()> {
    show(|saves, random| Arcade::new(launch, saves, random))
}

pub fn show(arcade: impl FnOnce(Saves, Random) -> Arcade) -> follet::Result<()> {
    let saves = Saves::open(super::storage());
    let random = Random::new(jiff::Timestamp::now().as_nanosecond() as u64);
    // At this size neither Dino's pixels nor Flappy's are scaled.
    Window::new("follet arcade", 1000, 512)
        .recording(false)
        .icon(&assets::image("icon"))
        .fullscreen(saves.settings().fullscreen)
        .run(arcade(saves, random))
}
