//! How much a map that is read may hold.

use super::grid::SIDE;
use crate::error::{Error, Result};

/// In all layers together: four layers of 2,000 by 2,000.
const MOST_CELLS: u64 = 16 << 20;
const MOST_OBJECTS: u64 = 500_000;

/// What has been found so far, in all of a map's files.
#[derive(Default)]
pub struct Tally {
    cells: u64,
    objects: u64,
}

impl Tally {
    /// Cells are kept in square chunks, so a thin layer takes as much memory as a wider one.
    pub fn add_cells(&mut self, width: u64, height: u64) -> Result<()> {
        let in_chunks = |side: u64| side.max(1).next_multiple_of(SIDE as u64);
        self.cells += in_chunks(width) * in_chunks(height);
        if self.cells > MOST_CELLS {
            return Err(Error::new(format!("the map is over the limit of {MOST_CELLS} cells")));
        }
        Ok(())
    }

    /// A property counts as one too.
    pub fn add_object(&mut self) -> Result<()> {
        self.objects += 1;
        if self.objects > MOST_OBJECTS {
            return Err(Error::new(format!(
                "the map is over the limit of {MOST_OBJECTS} objects and properties"
            )));
        }
        Ok(())
    }
}
