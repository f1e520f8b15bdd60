use std::path::PathBuf;

use follet::prelude::*;

use crate::assets;
use crate::kit::Cabinet;
use crate::shell::{Arcade, Launch, Saves};

#[derive(Debug, Default, clap::Args)]
pub struct Options {
    /// One of the modes below
    #[arg(long, value_name = "M")]
    mode: Option<String>,
    /// Play this course in every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the first run's input, for `simulate --inputs`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn run(cabinet: &'static Cabinet, options: Options) -> follet::Result<()> {
    let mode = cabinet.mode(options.mode.as_deref())?;
    options.record.as_deref().map_or(Ok(()), super::check_writable)?;
    let random = Random::new(jiff::Timestamp::now().as_nanosecond() as u64);
    let launch = Launch { cabinet, mode, seed: options.seed, random, record_to: options.record };
    Window::new("follet arcade", 1000, 500)
        .icon(&assets::image("icon"))
        .run(Arcade::new(launch, Saves::open(super::storage())))
}
