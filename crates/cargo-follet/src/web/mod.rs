//! Builds the game for browsers.

mod site;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;

use crate::cargo;
use crate::game::{Choice, Game};

const TARGET: &str = "wasm32-unknown-unknown";
/// The download is kept small everywhere but in follet's own loops.
const SETTINGS: &[&str] = &[
    "profile.web.inherits='release'",
    "profile.web.codegen-units=1",
    "profile.web.lto=true",
    "profile.web.panic='abort'",
    "profile.web.strip='debuginfo'",
    "profile.web.opt-level='s'",
    "profile.web.package.'*'.opt-level='z'",
    "profile.web.package.follet-core.opt-level=3",
    "target.wasm32-unknown-unknown.rustflags=['-Ctarget-feature=+simd128']",
];

#[derive(clap::Args)]
pub struct Options {
    /// The folder to fill
    #[arg(long, default_value = "dist")]
    out: PathBuf,
    /// Also zip it, for itch.io
    #[arg(long)]
    zip: bool,
    #[command(flatten)]
    game: Choice,
}

pub fn run(options: &Options) -> Result<()> {
    let game = Game::find(&options.game)?;
    ensure!(
        cargo::has_target(TARGET)?,
        "to build for browsers, first run `rustup target add {TARGET}`"
    );
    let mut build = game.cargo_build();
    build.args(["--profile", "web", "--target", TARGET]);
    let wasm = cargo::build(build.args(SETTINGS.iter().flat_map(|setting| ["--config", setting])))?;
    site::write(&game, &wasm, &options.out)?;
    let out = options.out.display();
    println!("The game is in {out}. To try it: python3 -m http.server --bind localhost -d {out}");
    if options.zip {
        let path =
            std::path::absolute(&options.out)?.components().as_path().with_added_extension("zip");
        zip(&options.out, &path).with_context(|| format!("cannot write {}", path.display()))?;
        println!("For itch.io, upload {} as an HTML project.", path.display());
    }
    Ok(())
}

fn zip(site: &Path, path: &Path) -> Result<()> {
    let mut zip = zip::ZipWriter::new(File::create(path)?);
    for name in site::files_in(site)? {
        zip.start_file(&name, SimpleFileOptions::default())?;
        zip.write_all(&fs::read(site.join(name))?)?;
    }
    zip.finish()?;
    Ok(())
}
