//! Files that are read were fetched or chosen, and those that are written download. A game's own
//! saved files are in `localStorage`.

use std::io;
use std::path::{Path, PathBuf};

use wasm_bindgen::JsValue;

use super::{page, without_dots};
use crate::error::Result;

const KEPT: &str = "localStorage";

fn name_of(path: &Path) -> String {
    without_dots(path).to_string_lossy().into_owned()
}

fn key_of(path: &Path) -> Option<String> {
    path.strip_prefix(KEPT).ok().map(name_of)
}

fn refused(_: JsValue) -> io::Error {
    io::Error::other("the browser's storage is full or switched off")
}

pub fn read(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let bytes = match key_of(path) {
        Some(key) => page::load(&key).map_err(refused)?.map(String::into_bytes),
        None => page::read_file(&name_of(path)),
    };
    let bytes = bytes.ok_or_else(|| io::Error::other("the page has not been given this file"))?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

/// The browser has the same decoders as encoding_rs, whose tables would add 150 kB to the download.
pub fn decode(bytes: &[u8]) -> String {
    page::decode(
        encoding_rs::Encoding::for_bom(bytes).map_or("utf-8", |marked| marked.0.name()),
        bytes,
    )
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(key) = key_of(path) {
        return page::store(&key, Some(str::from_utf8(bytes).map_err(io::Error::other)?))
            .map_err(refused);
    }
    page::download(&path.file_name().unwrap_or_default().to_string_lossy(), bytes);
    Ok(())
}

pub fn check_writable(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn identity(path: &Path) -> PathBuf {
    name_of(path).into()
}

pub fn exists(path: &Path) -> bool {
    match key_of(path) {
        Some(key) => page::load(&key).is_ok_and(|text| text.is_some()),
        None => files_in(path).next().is_some(),
    }
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &read(from, u64::MAX)?.unwrap_or_default())?;
    page::store(&key_of(from).unwrap_or_default(), None).map_err(refused)
}

pub fn for_keeping(folder: PathBuf) -> PathBuf {
    Path::new(KEPT).join(folder.strip_prefix("/").unwrap_or(&folder))
}

/// A page cannot see its downloads, so it keeps the name as taken. The next then gets a new number.
pub fn for_the_player(path: PathBuf) -> PathBuf {
    write(&path, b"").ok();
    path.file_name().unwrap_or_default().into()
}

pub fn data_folder() -> Result<PathBuf> {
    Ok("follet".into())
}

/// A page does one thing at a time, and `localStorage` has no locks.
pub fn lock(_: &Path) -> io::Result<impl Sized + use<>> {
    Ok(())
}

pub fn homes() -> Vec<PathBuf> {
    vec![PathBuf::new()]
}

pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let folder = name_of(folder);
    page::file_names().into_iter().map(PathBuf::from).filter(move |path| path.starts_with(&folder))
}
