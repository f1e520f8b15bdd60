use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::files;
use crate::files::disk;

/// A folder with more files is not all assets, and is not searched further for a near name.
const MOST_NAMES: usize = 10_000;

/// The places where a game's folder of assets may be, the likeliest first.
#[derive(Clone, Debug)]
pub struct AssetFolder(Vec<PathBuf>);

impl AssetFolder {
    pub fn find(name: &str) -> Self {
        let mut places = Vec::new();
        for place in disk::homes().into_iter().map(|home| home.join(name)) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        Self(places)
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        let mut places = self.0.iter().filter(|place| !is_absent(place));
        let found = places.find(|place| disk::exists(&place.join(name)));
        files::read(found.ok_or_else(|| self.missing(name))?.join(name))
    }

    fn missing(&self, name: &str) -> Error {
        let known: Vec<String> = self.0.iter().flat_map(|place| names_in(place)).collect();
        let mut message =
            Error::unknown("asset", name, known.iter().map(String::as_str)).to_string();
        message += "\nlooked in:";
        for place in &self.0 {
            let remark = if is_absent(place) { " (no such folder)" } else { "" };
            message += &format!("\n  {}{remark}", place.display());
        }
        Error::new(message)
    }
}

fn is_absent(folder: &Path) -> bool {
    !disk::exists(folder)
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> {
    let paths = disk::files_in(folder).take(MOST_NAMES);
    paths.filter_map(move |path| Some(path.strip_prefix(folder).ok()?.to_str()?.replace('\\', "/")))
}
