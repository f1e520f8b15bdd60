//! A new project is the starter, with a copy of a build that is made once and kept.
//!
//! A build folder that projects shared would be smaller, but cargo takes two projects of one name
//! in it for the same, and runs the wrong game.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use toml_edit::{DocumentMut, value};
use walkdir::WalkDir;

use crate::source;

const MANIFEST: &str = include_str!("../template/Cargo.toml.in");
const MAIN: &str = include_str!("../template/main.rs");
const OTHER_FILES: [(&str, &[u8]); 3] = [
    (".gitignore", include_bytes!("../template/gitignore")),
    ("assets/cactus.png", include_bytes!("../template/cactus.png")),
    ("assets/runner.png", include_bytes!("../template/runner.png")),
];
const KEPT_NAME: &str = "follet-first-build";
/// Cargo refuses these, or would mistake the game for the library.
const TAKEN_NAMES: [&str; 8] =
    ["build", "deps", "examples", "incremental", "test", "follet", "follet-core", KEPT_NAME];

#[derive(clap::Args)]
pub struct Options {
    /// The folder to make, which also names the game
    name: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let folder = &options.name;
    let is_free = fs::read_dir(folder).map_or(!folder.exists(), |mut files| files.next().is_none());
    ensure!(is_free, "{} is there already; choose another name", folder.display());
    let title =
        std::path::absolute(folder)?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let name = package_name(&title);

    let kept = home::cargo_home()?.join(KEPT_NAME);
    fs::create_dir_all(&kept).with_context(|| format!("cannot create {}", kept.display()))?;
    let lock = File::create(kept.join("lock"))?;
    lock.lock()?;
    write_project(&kept, KEPT_NAME, "My game")?;
    if let Some(tested) = source::lock_file() {
        fs::copy(tested, kept.join("Cargo.lock"))?;
    }
    eprintln!(
        "Building follet. This takes a minute or two the first time, and no time after that."
    );
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--target-dir", "target"]).current_dir(&kept);
    ensure!(cargo.status().context("cannot run cargo")?.success(), "follet did not build");

    write_project(folder, &name, &title)
        .with_context(|| format!("cannot make {}", folder.display()))?;
    let versions = fs::read_to_string(kept.join("Cargo.lock"))?;
    fs::write(folder.join("Cargo.lock"), versions.replace(KEPT_NAME, &name))?;
    copy_build(&kept.join("target"), &folder.join("target"))?;
    println!(
        "Made {0}. To play it as you edit:\n\n    cd {folder:?}\n    cargo follet dev",
        folder.display()
    );
    Ok(())
}

/// The title in the letters that cargo allows.
fn package_name(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-").to_lowercase();
    if name.starts_with(char::is_alphabetic) && !TAKEN_NAMES.contains(&&*name) {
        name
    } else {
        format!("game-{name}").trim_end_matches('-').into()
    }
}

fn write_project(folder: &Path, name: &str, title: &str) -> Result<()> {
    let mut manifest: DocumentMut = MANIFEST.parse()?;
    manifest["package"]["name"] = value(name);
    source::tie(
        manifest["dependencies"]["follet"].as_inline_table_mut().context("a bad template")?,
    );
    let title_line = format!("title = {}", toml_edit::Value::from(title));
    // With a workspace of its own, it builds inside another project's folder too.
    let manifest = format!("{manifest}\n[package.metadata.follet]\n{title_line}\n\n[workspace]\n");
    let main = MAIN.replace("\"My game\"", &format!("{title:?}"));
    let own = [("Cargo.toml", manifest.as_bytes()), ("src/main.rs", main.as_bytes())];
    for (name, bytes) in own.into_iter().chain(OTHER_FILES) {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// Cargo goes by each file's time, so those are kept.
fn copy_build(from: &Path, to: &Path) -> Result<()> {
    let is_wanted = |name: &str| name != "incremental" && !name.starts_with(KEPT_NAME);
    for entry in WalkDir::new(from)
        .into_iter()
        .filter_entry(|entry| is_wanted(&entry.file_name().to_string_lossy()))
    {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else {
            fs::copy(entry.path(), &copy)?;
            File::options().write(true).open(copy)?.set_modified(entry.metadata()?.modified()?)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_gives_a_name_that_cargo_takes() {
        let names = ["Space Rocks!", "2048", "test", "ゲーム", "my_game"].map(package_name);
        assert_eq!(names, ["space-rocks", "game-2048", "game-test", "game", "my_game"]);
    }

    #[test]
    fn the_template_is_the_starter() {
        let own = [("Cargo.toml", MANIFEST.as_bytes()), ("src/main.rs", MAIN.as_bytes())];
        for (name, bytes) in own.into_iter().chain(OTHER_FILES) {
            assert!(fs::read(Path::new("../../starter").join(name)).unwrap() == bytes, "{name}");
        }
    }
}
