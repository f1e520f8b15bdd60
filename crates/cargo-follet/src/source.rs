//! Which follet this tool came from.

use std::path::{Path, PathBuf};
use std::{env, fs};

use toml_edit::{DocumentMut, InlineTable};

/// The folder that holds the crates, if the tool was built in a checkout.
fn crates_folder() -> Option<&'static Path> {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().filter(|crates| crates.join("follet").is_dir())
}

/// The versions that this follet was tested with.
pub fn lock_file() -> Option<PathBuf> {
    Some(crates_folder()?.parent()?.join("Cargo.lock")).filter(|path| path.exists())
}

/// Makes `dependency` name that follet.
pub fn tie(dependency: &mut InlineTable) {
    dependency.remove("path");
    if let Some((url, revision)) = git_source() {
        dependency.insert("git", url.into());
        dependency.insert("rev", revision.into());
    } else if let Some(crates) = crates_folder() {
        dependency.insert("path", crates.join("follet").to_string_lossy().as_ref().into());
    } else {
        dependency.insert("version", concat!("=", env!("CARGO_PKG_VERSION")).into());
    }
    dependency.fmt();
}

/// `cargo install` lists each tool above its `bin` folder, as `NAME VERSION (git+URL?QUERY#REVISION)`.
fn git_source() -> Option<(String, String)> {
    let list = env::current_exe().ok()?.parent()?.parent()?.join(".crates.toml");
    let list: DocumentMut = fs::read_to_string(list).ok()?.parse().ok()?;
    let (own, _) =
        list.get("v1")?.as_table()?.iter().find(|(tool, _)| tool.starts_with("cargo-follet "))?;
    let (address, revision) = own.split_once("(git+")?.1.strip_suffix(')')?.rsplit_once('#')?;
    Some((address.split('?').next()?.into(), revision.into()))
}
