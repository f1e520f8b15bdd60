use std::path::{Path, PathBuf};

use follet::{Error, Result, files};

/// Refuses, before the work that would fill them, files that could not be written or that would
/// take the place of another. Each output comes with its option, and each input with what it is.
pub fn check(outputs: &[(&str, &Option<PathBuf>)], inputs: &[(&str, PathBuf)]) -> Result<()> {
    let mut taken: Vec<(String, &Path)> =
        inputs.iter().map(|(what, path)| (what.to_string(), path.as_path())).collect();
    for (option, path) in outputs {
        let Some(path) = path else { continue };
        files::check_writable(path)?;
        // A device such as /dev/null takes any number of files.
        let is_replaced = path.is_file() || !path.exists();
        if let Some((what, _)) =
            taken.iter().find(|other| is_replaced && files::is_same(other.1, path))
        {
            let message = format!("this is {what}; name another file for {option}");
            return Err(Error::new(message).at(path.display()));
        }
        taken.push((format!("the file for {option} too"), path));
    }
    Ok(())
}
