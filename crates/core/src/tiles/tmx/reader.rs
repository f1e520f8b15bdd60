//! Hands the `tiled` crate its files, from a folder, a page or the program itself.

use std::collections::HashSet;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use super::{Fetch, check};
use crate::error::{Error, Result};
use crate::files;
use crate::tiles::limits::Tally;

pub struct Reader<'a> {
    fetch: Fetch<'a>,
    /// The crate keeps each file that it has finished, so one that comes up again names itself.
    seen: HashSet<PathBuf>,
    tally: Tally,
}

/// The crate's paths are deeper than this only when files name each other in a ring.
const MOST_FOLDERS: usize = 64;

impl<'a> Reader<'a> {
    pub fn load(name: &str, fetch: Fetch<'a>) -> Result<tiled::Map> {
        let mut loader = tiled::Loader::with_reader(Self {
            fetch,
            seen: HashSet::new(),
            tally: Tally::default(),
        });
        loader.load_tmx_map(name).map_err(|error| match error {
            tiled::Error::ResourceLoadingError { path, err } if path == Path::new(name) => {
                Error::new(err)
            }
            tiled::Error::ResourceLoadingError { err, .. } => Error::new(err).at(name),
            error => Error::new(error).at(name),
        })
    }
}

impl tiled::ResourceReader for Reader<'_> {
    type Resource = Cursor<String>;
    type Error = Error;

    fn read_from(&mut self, path: &Path) -> Result<Cursor<String>> {
        let name = name_of(path);
        if !self.seen.insert(path.into()) || path.components().count() > MOST_FOLDERS {
            return Err(Error::new("it refers to itself").at(name));
        }
        let text = files::text(&fetch(self.fetch, path)?);
        check::check(&text, &mut self.tally).map_err(|error| error.at(name))?;
        Ok(Cursor::new(with_forward_slashes(&with_forward_slashes(&text, "\""), "'")))
    }
}

/// The crate would take `sets\a.tsx` for one name on all systems but Windows.
fn with_forward_slashes(text: &str, quote: &str) -> String {
    let mut pieces: Vec<String> = text.split(quote).map(String::from).collect();
    for index in 1..pieces.len() {
        if pieces[index - 1].ends_with("source=") || pieces[index - 1].ends_with("template=") {
            pieces[index] = pieces[index].replace('\\', "/");
        }
    }
    pieces.join(quote)
}

pub fn fetch(fetch: Fetch, path: &Path) -> Result<Vec<u8>> {
    let name = name_of(path);
    fetch(&name).map_err(|error| match name.rfind(":/") {
        Some(colon @ 1..) if !cfg!(windows) => Error::new(format!(
            "{} is a place on one computer; move the file beside the map, and choose it again in Tiled",
            &name[name.floor_char_boundary(colon - 1)..]
        )),
        _ => error,
    })
}

/// The path with `/` between its parts, and with no `..` that can be taken out: assets in a page or
/// in the program are known only by such names.
pub fn name_of(path: &Path) -> String {
    let path = path.to_string_lossy();
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split(['/', '\\']) {
        match (part, parts.last()) {
            (".", _) => {}
            ("..", Some(&last)) if !last.is_empty() && last != ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
