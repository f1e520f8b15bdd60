//! One program that holds its assets, and needs nothing installed.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use editpe::constants::IMAGE_SUBSYSTEM_WINDOWS_GUI;

use crate::cargo;
use crate::game::{Choice, Game};

const WINDOWS_FROM_ELSEWHERE: &str = "x86_64-pc-windows-gnu";
const ITS_LINKER: &str = "x86_64-w64-mingw32-gcc";

#[derive(clap::Args)]
pub struct Options {
    /// Build for Windows, also from Linux or macOS
    #[arg(long)]
    windows: bool,
    #[command(flatten)]
    game: Choice,
}

pub fn run(options: &Options) -> Result<()> {
    let game = Game::find(&options.game)?;
    let target = if options.windows && !cfg!(windows) {
        windows_target()?
    } else {
        cargo::ask_rustc(&["host-tuple"])?
    };
    let is_for_windows = target.contains("windows");
    let icon = game.icon(256)?;

    let mut flags = env::var("RUSTFLAGS").unwrap_or_default() + " --cfg follet_ship";
    if is_for_windows {
        // Otherwise it would need VCRUNTIME140.dll.
        flags += " -Ctarget-feature=+crt-static";
    }
    // The flags change every crate, so this build has a folder of its own.
    let folder = game.target.join("follet-ship");
    let list = folder.join("assets.rs");
    write_asset_list(&game, &list)?;
    let mut build = game.cargo_build();
    build.args(["--release", "--target", &target, "--config", "profile.release.strip=true"]);
    build.arg("--target-dir").arg(&folder).env("RUSTFLAGS", flags).env("FOLLET_SHIP_ASSETS", &list);
    let program = cargo::build(&mut build)?;

    let shipped = Path::new("ship").join(program.file_name().context("the program has no name")?);
    fs::create_dir_all("ship").context("cannot create the folder ship")?;
    if is_for_windows {
        let mut image = editpe::Image::parse_file(&program)?;
        let mut resources = image.resource_directory().cloned().unwrap_or_default();
        resources.set_main_icon(&icon)?;
        image.set_resource_directory(resources)?;
        // It then opens no console.
        image.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
        image
            .write_file(&shipped)
            .with_context(|| format!("cannot write {}", shipped.display()))?;
    } else {
        fs::copy(&program, &shipped)
            .with_context(|| format!("cannot write {}", shipped.display()))?;
    }
    println!("The game is {}. That one file is all that a friend needs.", shipped.display());
    Ok(())
}

fn windows_target() -> Result<String> {
    let mut steps = String::new();
    if !cargo::has_target(WINDOWS_FROM_ELSEWHERE)? {
        write!(steps, "\n    rustup target add {WINDOWS_FROM_ELSEWHERE}")?;
    }
    if Command::new(ITS_LINKER).arg("--version").output().is_err() {
        steps +=
            "\n    install MinGW-w64: the package is gcc-mingw-w64-x86-64 on Debian and Ubuntu,";
        steps += "\n    mingw64-gcc on Fedora, and mingw-w64 in Homebrew";
    }
    ensure!(steps.is_empty(), "to build for Windows from here, first:{steps}");
    Ok(WINDOWS_FROM_ELSEWHERE.into())
}

/// follet includes this list in place of reading those files.
fn write_asset_list(game: &Game, path: &Path) -> Result<()> {
    let mut list = String::from("&[\n");
    for (name, file) in game.assets()? {
        writeln!(list, "({name:?}, include_bytes!({:?})),", file.to_string_lossy())?;
    }
    list += "]";
    // A newer file would have follet built again.
    if fs::read_to_string(path).ok().as_ref() != Some(&list) {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        fs::write(path, list)?;
    }
    Ok(())
}
