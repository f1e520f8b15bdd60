//! Fills the static folder: the page, the program, the assets, and what keeps them for offline play.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

use crate::game::{Game, with_slashes};

const PAGE: &str = include_str!("../../page/index.html");
const LOADER: (&str, &str) = ("follet-loader.js", include_str!("../../page/follet-loader.js"));
const WORKER: &str = include_str!("../../page/worker/follet-worker.js");
const PROGRAM: &str = "game_bg.wasm";
const BACKGROUND: &str = "#17121f";

pub fn write(game: &Game, wasm: &Path, out: &Path) -> Result<()> {
    let assets = game.assets()?;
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
    let scripts: Vec<String> =
        files_in(out)?.into_iter().filter(|name| name.ends_with(".js")).collect();
    write_manifest(game, out)?;
    let mut sizes = BTreeMap::from([(PROGRAM.to_owned(), fs::metadata(out.join(PROGRAM))?.len())]);
    for (name, path) in assets {
        let copy = out.join(&name);
        fs::create_dir_all(copy.parent().unwrap_or(out))?;
        sizes.insert(name, fs::copy(path, copy)?);
    }

    let mut digests = BTreeMap::new();
    for name in files_in(out)? {
        let digest = BASE64_STANDARD.encode(Sha256::digest(fs::read(out.join(&name))?));
        digests.insert(name, format!("sha256-{digest}"));
    }
    let version =
        BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(format!("{digests:?}{PAGE}{WORKER}"))[..12]);
    fs::write(out.join("version.txt"), &version)?;
    let site = json!({ "version": version, "digests": digests });
    fs::write(out.join("follet-worker.js"), format!("const SITE = {site};\n{WORKER}"))?;

    // With the version in its address, a script that the browser has stored is not run with a newer program.
    let imports: BTreeMap<_, _> =
        scripts.iter().map(|name| (format!("./{name}"), format!("./{name}?{version}"))).collect();
    let sizes = serde_json::to_string(&sizes)?;
    let page = PAGE
        .replace("{imports}", &json!({ "imports": imports }).to_string())
        .replace("{version}", &version)
        .replace("{files}", &html_escape::encode_double_quoted_attribute(&sizes))
        .replace("{title}", &html_escape::encode_text(&game.title));
    Ok(fs::write(out.join("index.html"), page)?)
}

/// What a phone needs to put the game on its home screen.
fn write_manifest(game: &Game, out: &Path) -> Result<()> {
    let mut icons = Vec::new();
    for side in [192, 512] {
        let name = format!("icon-{side}.png");
        game.icon(side)?.save(out.join(&name))?;
        icons.push(json!({ "src": name, "sizes": format!("{side}x{side}"), "type": "image/png" }));
    }
    let manifest = json!({
        "name": game.title,
        "start_url": ".",
        "display": "fullscreen",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": icons,
    });
    Ok(fs::write(out.join("manifest.json"), manifest.to_string())?)
}

/// By their paths from `folder`, written with `/`.
pub fn files_in(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            names.push(with_slashes(path.strip_prefix(folder)?));
        }
    }
    Ok(names)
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
