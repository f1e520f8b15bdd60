//! Fills the static folder: the page, the program and the assets.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use cargo_metadata::Package;
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

const PAGE: &str = include_str!("../page/index.html");
const LOADER: (&str, &str) = ("follet-loader.js", include_str!("../page/follet-loader.js"));
const PROGRAM: &str = "game_bg.wasm";

pub fn write(package: &Package, wasm: &Path, out: &Path) -> Result<()> {
    clear(out)?;
    fs::write(out.join(LOADER.0), LOADER.1)?;
    Bindgen::new()
        .input_path(wasm)
        .out_name("game")
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)?;

    let (version, imports) = name_version(out)?;
    fs::write(out.join("version.txt"), &version)?;

    let settings = &package.metadata["follet-web"];
    let folders: Option<Vec<String>> = serde_json::from_value(settings["assets"].clone())
        .context("`assets` under [package.metadata.follet-web] must be a list of folders")?;
    let home = package.manifest_path.parent().context("the package has no folder")?.as_std_path();
    let mut sizes = BTreeMap::from([(PROGRAM.to_owned(), fs::metadata(out.join(PROGRAM))?.len())]);
    for folder in folders.unwrap_or_else(|| vec!["assets".into()]) {
        copy_assets(home, &folder, out, &mut sizes)?;
    }
    let title = settings["title"].as_str().unwrap_or(&package.name);
    let sizes = serde_json::to_string(&sizes)?;
    let page = PAGE
        .replace("{imports}", &imports)
        .replace("{version}", &version)
        .replace("{files}", &html_escape::encode_double_quoted_attribute(&sizes))
        .replace("{title}", &html_escape::encode_text(title));
    Ok(fs::write(out.join("index.html"), page)?)
}

/// A fingerprint of the program in `out`, and an import map that adds it to each script's address.
/// Otherwise a browser would run a new program with the scripts that it has stored.
fn name_version(out: &Path) -> Result<(String, String)> {
    let (mut hasher, mut scripts) = (DefaultHasher::new(), Vec::new());
    for entry in WalkDir::new(out).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            hasher.write(&fs::read(&path)?);
        }
        if path.extension().is_some_and(|kind| kind == "js") {
            scripts.push(format!("./{}", path.strip_prefix(out)?.display()).replace('\\', "/"));
        }
    }
    let version = format!("{:016x}", hasher.finish());
    let imports: BTreeMap<_, _> =
        scripts.iter().map(|script| (script, format!("{script}?{version}"))).collect();
    let map = serde_json::json!({ "imports": imports }).to_string();
    Ok((version, map))
}

/// Leaves `out` empty, if it holds nothing but an earlier build.
fn clear(out: &Path) -> Result<()> {
    if out.join(LOADER.0).exists() {
        fs::remove_dir_all(out)?;
    }
    fs::create_dir_all(out).with_context(|| format!("cannot create {}", out.display()))?;
    let is_empty = fs::read_dir(out)?.next().is_none();
    ensure!(is_empty, "{} holds other files; name another folder with --out", out.display());
    Ok(())
}

fn copy_assets(
    home: &Path,
    folder: &str,
    out: &Path,
    sizes: &mut BTreeMap<String, u64>,
) -> Result<()> {
    ensure!(
        Path::new(folder).is_relative() && !folder.contains(".."),
        "the assets folder {folder} must be inside the package"
    );
    if !home.join(folder).exists() {
        return Ok(());
    }
    // Web hosts tend not to serve hidden files.
    let entries = WalkDir::new(home.join(folder)).follow_links(true).into_iter();
    for entry in entries.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
    {
        let entry = entry?;
        let name = entry.path().strip_prefix(home)?;
        if entry.file_type().is_dir() {
            fs::create_dir_all(out.join(name))?;
        } else {
            let size = fs::copy(entry.path(), out.join(name))?;
            sizes.insert(name.to_string_lossy().replace('\\', "/"), size);
        }
    }
    Ok(())
}
