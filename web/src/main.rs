//! Builds the game in the current folder for browsers.

mod site;

use std::io::BufReader;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Message, MetadataCommand, PackageId};
use clap::Parser;

const TARGET: &str = "wasm32-unknown-unknown";
/// The download is kept small everywhere but in follet's own loops.
const SETTINGS: &[&str] = &[
    "profile.web.inherits='release'",
    "profile.web.codegen-units=1",
    "profile.web.lto=true",
    "profile.web.panic='abort'",
    "profile.web.strip='debuginfo'",
    "profile.web.opt-level='s'",
    "profile.web.package.follet-core.opt-level=3",
    "target.wasm32-unknown-unknown.rustflags=['-Ctarget-feature=+simd128']",
];

#[derive(Parser)]
#[command(version, about)]
struct Options {
    /// The folder to fill
    #[arg(long, default_value = "dist")]
    out: PathBuf,
    /// The game's package, in a workspace that has several
    #[arg(short, long)]
    package: Option<String>,
    /// More arguments for `cargo build`, such as `--bin NAME`
    #[arg(last = true)]
    cargo: Vec<String>,
}

fn main() -> ExitCode {
    match build(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn build(options: &Options) -> Result<()> {
    let metadata =
        MetadataCommand::new().no_deps().exec().context("run this in a game's folder")?;
    let (package, wasm) = compile(options)?;
    site::write(&metadata[&package], &wasm, &options.out)?;
    let out = options.out.display();
    println!("The game is in {out}. To try it: python3 -m http.server --bind localhost -d {out}");
    Ok(())
}

fn compile(options: &Options) -> Result<(PackageId, PathBuf)> {
    let mut cargo = Command::new("cargo")
        .args(["build", "--profile", "web", "--target", TARGET])
        .arg("--message-format=json-render-diagnostics")
        .args(SETTINGS.iter().flat_map(|setting| ["--config", setting]))
        .args(options.package.iter().flat_map(|package| ["--package", package]))
        .args(&options.cargo)
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot run cargo")?;
    let mut programs = Vec::new();
    for message in Message::parse_stream(BufReader::new(cargo.stdout.take().context("no output")?))
    {
        if let Message::CompilerArtifact(artifact) = message? {
            programs.extend(artifact.executable.map(|path| (artifact.package_id, path.into())));
        }
    }
    ensure!(
        cargo.wait()?.success(),
        "the game did not build; if the target is missing, run `rustup target add {TARGET}`"
    );
    match <[_; 1]>::try_from(programs) {
        Ok([program]) => Ok(program),
        Err(programs) => {
            bail!("there are {} programs; choose one with `-- --bin NAME`", programs.len())
        }
    }
}
