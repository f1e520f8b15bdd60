//! `cargo follet`: starts a game, edits it live, and ships it.

mod cargo;
mod dev;
mod game;
mod new;
mod ship;
mod source;
mod web;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Cargo passes the subcommand's own name first.
#[derive(Parser)]
#[command(name = "cargo", bin_name = "cargo")]
enum Cargo {
    #[command(version, about, subcommand)]
    Follet(Command),
}

#[derive(Subcommand)]
enum Command {
    /// Make a project that runs and passes its test
    New(new::Options),
    /// Play the game, and at each save see the same moment under the new code and assets
    Dev(dev::Options),
    /// Build the game for browsers
    Web(web::Options),
    /// Build one program with the assets inside it, into the folder `ship`
    Ship(ship::Options),
}

fn main() -> ExitCode {
    let Cargo::Follet(command) = Cargo::parse();
    let outcome = match command {
        Command::New(options) => new::run(&options),
        Command::Dev(options) => dev::run(&options),
        Command::Web(options) => web::run(&options),
        Command::Ship(options) => ship::run(&options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
