//! A scene as a code: a mark, its name on a line, and its file.

use std::path::Path;

use follet::{Error, Result, code};

use super::{PARAMETER, Scene, built_in_file};

/// No run's code starts with this.
const MARK: &str = "scene ";
/// A code has at least this many characters, and a built-in name far fewer.
const SHORTEST_CODE: usize = 60;
const LONGEST_NAME: usize = 40;

pub fn is_code(name: &Path) -> bool {
    let text = name.to_string_lossy();
    let is_bare =
        text.len() >= SHORTEST_CODE && !text.trim_end_matches('.').contains(['.', '/', '\\']);
    (is_bare || text.contains(&format!("{PARAMETER}="))) && !name.exists()
}

impl Scene {
    /// With no built-in picture in it, since whoever opens it has those.
    pub fn to_code(&self) -> String {
        let mut scene = self.clone();
        scene.media.files.retain(|name, bytes| built_in_file(name).ok().as_deref() != Some(bytes));
        code::pack(format!("{MARK}{}\n{}", self.file_stem(), scene.to_toml()).as_bytes())
    }

    /// It can read no file of the user's.
    pub fn from_code(text: &str) -> Result<Self> {
        let text = String::from_utf8(code::unpack(PARAMETER, text)?).unwrap_or_default();
        let parts = text.strip_prefix(MARK).and_then(|text| text.split_once('\n'));
        let (name, file) = parts.ok_or_else(|| Error::new("this code holds no scene"))?;
        let scene = Self::read(name, file, &built_in_file)?;
        Ok(Self { name: scene.file_stem(), ..scene })
    }

    /// Its name, as far as that is safe in a file's. Saving adds a number, so any old one goes.
    pub fn file_stem(&self) -> String {
        let is_number =
            |tail: &str| tail.len() == 3 && tail.bytes().all(|byte| byte.is_ascii_digit());
        let name = self
            .name
            .rsplit_once('-')
            .filter(|parts| is_number(parts.1))
            .map_or(&*self.name, |parts| parts.0);
        let safe = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
        let stem = String::from_iter(name.chars().take(LONGEST_NAME).map(safe));
        Some(stem.trim_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("scene").into()
    }
}
