use std::path::Path;

use super::{Game, Headless};
use crate::error::{Error, Result};
use crate::graphics::Surface;

impl<G: Game> Headless<G> {
    /// Checks that the frame is exactly the PNG at `path`, for a test.
    ///
    /// If it is not, or there is none yet, the frame is saved beside it as `….new.png`. Look at
    /// that, and rename it if it is right. With `FOLLET_ACCEPT_FRAMES=1` it is saved at `path`.
    pub fn check_frame(&mut self, path: impl AsRef<Path>) -> Result<()> {
        check(self.frame(), path.as_ref())
    }

    /// The same for the whole window, with its menus.
    pub fn check_window(&mut self, path: impl AsRef<Path>) -> Result<()> {
        check(&self.window_frame(), path.as_ref())
    }
}

fn check(frame: &Surface, path: &Path) -> Result<()> {
    let fault = match Surface::load(path) {
        Ok(expected) if expected == *frame => return Ok(()),
        Ok(expected) if expected.size() == frame.size() => {
            let pixels = expected.pixels().iter().zip(frame.pixels());
            let differing = pixels.filter(|(expected, drawn)| expected != drawn).count();
            format!("the frame differs from {} in {differing} pixels", path.display())
        }
        Ok(_) => format!("the frame is not the size of {}", path.display()),
        Err(error) => error.to_string(),
    };
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|cause| Error::new(cause).at(folder.display()))?;
    }
    if std::env::var_os("FOLLET_ACCEPT_FRAMES").is_some_and(|value| value == "1") {
        return frame.save(path);
    }
    let new = path.with_extension("new.png");
    frame.save(&new)?;
    Err(Error::new(format!(
        "{fault}; look at {}, and if it is right run again with FOLLET_ACCEPT_FRAMES=1",
        new.display()
    )))
}
