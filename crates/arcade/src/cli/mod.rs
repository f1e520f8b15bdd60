//! The command line.

mod balls;

mod outputs;
mod play;
mod scores;
mod shared;
mod simulate;

use std::io::{ErrorKind, Write};

use clap::{ArgMatches, Args, Command, FromArgMatches};
use follet::{Error, Result};

use crate::shell::Company;
use crate::window::NAME;
use follet_games as games;
use follet_games::kit::GameInfo;

pub fn run() -> Result<()> {
    let matches = command().get_matches();
    match matches.subcommand() {
        None => play::open(None),
        Some(("scores", matches)) => scores::run(&options(matches)?),
        Some(("simulate", matches)) => match matches.subcommand().expect("clap requires a game") {
            ("balls", matches) => balls::simulate(&options(matches)?),
            (name, matches) => simulate::run(info(name), &options(matches)?),
        },
        Some(("verify", matches)) => shared::verify(&options(matches)?),
        Some(("watch", matches)) => shared::open(&options(matches)?, Company::Watching),
        Some(("race", matches)) => shared::open(&options(matches)?, Company::Racing),
        Some(("balls", matches)) => balls::open(&options(matches)?),
        Some((name, matches)) => play::run(info(name), options(matches)?),
    }
}

fn command() -> Command {
    let for_each_game = |augment: fn(Command) -> Command, verb: &'static str| {
        games::ALL.iter().map(move |info| {
            let modes: Vec<_> = info
                .modes
                .iter()
                .map(|mode| format!("  {:<10} {}", mode.name, mode.summary))
                .collect();
            augment(Command::new(info.name))
                .allow_negative_numbers(true)
                .about(format!("{verb} {}", info.title))
                .after_help(format!("Modes (the first is the default):\n{}", modes.join("\n")))
        })
    };
    let for_balls = |augment: fn(Command) -> Command, about: &'static str| {
        augment(Command::new("balls"))
            .allow_negative_numbers(true)
            .about(about)
            .after_help(balls::scenes_help())
    };
    let simulate = Command::new("simulate")
        .about("Run a game with no window, sound or records, and print one JSON line a run")
        .subcommand_required(true)
        .subcommands(for_each_game(simulate::Options::augment_args, "Simulate"))
        .subcommand(for_balls(balls::SimulateOptions::augment_args, "Simulate a scene of Balls"));
    Command::new(NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .about(concat!(env!("CARGO_PKG_DESCRIPTION"), ". With no command, it opens the menu."))
        .subcommands(for_each_game(play::Options::augment_args, "Play"))
        .subcommand(for_balls(balls::LabOptions::augment_args, "Open Balls, the physics lab"))
        .subcommand(
            scores::Options::augment_args(Command::new("scores")).about("Print the best runs"),
        )
        .subcommands(
            [
                ("watch", "Watch a shared run"),
                ("race", "Race the ghost of a shared run"),
                (
                    "verify",
                    "Play a shared run with no window, and fail unless it ends as it claims",
                ),
            ]
            .map(|(name, about)| shared::Options::augment_args(Command::new(name)).about(about)),
        )
        .subcommand(simulate)
}

/// Reads a whole number from `LEAST` up. clap's own messages for these speak of Rust's types.
fn whole<const LEAST: u64>(text: &str) -> Result<u64, String> {
    let number = text.parse().ok().filter(|&number| number >= LEAST);
    number.ok_or_else(|| format!("give a whole number from {LEAST} up, of at most 19 digits"))
}

fn options<T: FromArgMatches>(matches: &ArgMatches) -> Result<T> {
    T::from_arg_matches(matches).map_err(Error::new)
}

fn info(name: &str) -> &'static GameInfo {
    games::named(name).expect("clap accepts only the games' names")
}

/// Prints a line. A reader that has seen enough, such as `head`, ends the program quietly.
fn print(line: impl std::fmt::Display) -> Result<()> {
    match writeln!(std::io::stdout(), "{line}") {
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        outcome => outcome.map_err(|cause| Error::new(format!("cannot print the result: {cause}"))),
    }
}
