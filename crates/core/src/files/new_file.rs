use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::cannot_write;
use crate::error::Result;

/// Parts are gathered up to this size, since each write is a call to the system.
const BUFFER_BYTES: usize = 32 << 10;

/// A long file that is written part by part. Until it is finished, any older file of its name
/// stays whole. There is none in a browser.
#[derive(Debug)]
pub struct NewFile {
    path: PathBuf,
    target: Target,
    buffer: Vec<u8>,
}

impl NewFile {
    /// Starts a file that will take the place of `path`.
    pub fn create(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let target = Target::open(path).map_err(|cause| cannot_write(path, cause))?;
        Ok(Self { path: path.into(), target, buffer: Vec::new() })
    }

    /// Adds to the file.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.buffer.extend(bytes);
        if self.buffer.len() >= BUFFER_BYTES {
            self.target.write(&self.buffer).map_err(|cause| cannot_write(&self.path, cause))?;
            self.buffer.clear();
        }
        Ok(())
    }

    /// Whether it is a pipe whose reader has seen enough. That is no error.
    pub fn is_unread(&self) -> bool {
        matches!(self.target, Target::ClosedPipe)
    }

    /// Puts the file in its place, in one step.
    pub fn finish(self) -> Result<()> {
        self.target.finish_with(&self.buffer).map_err(|cause| cannot_write(&self.path, cause))
    }
}

#[derive(Debug)]
pub(super) enum Target {
    Replacement(AtomicWriteFile),
    Stream(File),
    ClosedPipe,
}

impl Target {
    pub fn open(path: &Path) -> io::Result<Self> {
        if is_stream(path) {
            return File::create(path).map(Self::Stream);
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        if let Some(missing) = folder.filter(|folder| !folder.is_dir()) {
            return Err(io::Error::other(format!("there is no folder {}", missing.display())));
        }
        if path.is_dir() {
            return Err(io::Error::other("it is a folder; name a file"));
        }
        if path.metadata().is_ok_and(|facts| facts.permissions().readonly()) {
            return Err(io::Error::other("it is read-only"));
        }
        // Otherwise a link would be replaced, and not the file that it leads to.
        AtomicWriteFile::open(dunce::canonicalize(path).unwrap_or(path.into()))
            .map(Self::Replacement)
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let outcome = match self {
            Self::Replacement(file) => file.write_all(bytes),
            Self::Stream(stream) => stream.write_all(bytes),
            Self::ClosedPipe => Ok(()),
        };
        if outcome.as_ref().is_err_and(|cause| cause.kind() == ErrorKind::BrokenPipe) {
            *self = Self::ClosedPipe;
            return Ok(());
        }
        outcome
    }

    pub fn finish_with(mut self, bytes: &[u8]) -> io::Result<()> {
        self.write(bytes)?;
        if let Self::Replacement(file) = self { file.commit() } else { Ok(()) }
    }
}

/// Whether it is a device or a pipe, which is written to and not replaced.
pub(super) fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|facts| !facts.is_file() && !facts.is_dir())
}
