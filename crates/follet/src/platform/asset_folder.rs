use std::env;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::{Error, Result, files};

/// A folder with more entries is not all assets, and is not searched further for a near name.
const MOST_NAMES: usize = 10_000;

/// The places where a game's folder of assets may be, the likeliest first.
#[derive(Clone, Debug)]
pub struct AssetFolder(Vec<PathBuf>);

impl AssetFolder {
    pub fn find(name: &str) -> Self {
        let program = env::current_exe().and_then(dunce::canonicalize).unwrap_or_default();
        let beside_program = program.parent().map(Path::to_owned);
        let under_cargo = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        // For a program that is started straight from its `target` folder.
        let project = program.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
        let homes = [beside_program, under_cargo, project.map(Into::into), env::current_dir().ok()];
        let mut places = Vec::new();
        for place in homes.into_iter().flatten().map(|home| home.join(name)) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        Self(places)
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        let found = self.0.iter().map(|place| place.join(name)).find(|path| path.exists());
        files::read(found.ok_or_else(|| self.missing(name))?)
    }

    fn missing(&self, name: &str) -> Error {
        let known: Vec<String> = self.0.iter().flat_map(|place| names_in(place)).collect();
        let mut message =
            Error::unknown("asset", name, known.iter().map(String::as_str)).to_string();
        message += "\nlooked in:";
        for place in &self.0 {
            let remark = if place.is_dir() { "" } else { " (no such folder)" };
            message += &format!("\n  {}{remark}", place.display());
        }
        Error::new(message)
    }
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().take(MOST_NAMES).flatten();
    entries.filter(|entry| !entry.file_type().is_dir()).filter_map(move |entry| {
        Some(entry.path().strip_prefix(folder).ok()?.to_str()?.replace('\\', "/"))
    })
}
