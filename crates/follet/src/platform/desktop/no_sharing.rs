//! Stands in for `sharing` when that feature is off.

use std::path::Path;

use crate::{Error, Result};

pub fn share(_: &str, _: &str) -> Result<Option<&'static str>> {
    Err(Error::new("this needs follet's `sharing` feature"))
}

pub fn copied_text() -> String {
    String::new()
}

pub fn show_folder(folder: &Path) -> Result<()> {
    Err(Error::new(format!("The saved files are in {}", folder.display())))
}
