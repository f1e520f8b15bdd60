//! Reading and writing whole files, with errors that name the file.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::{Error, Result};

/// The largest file that follet reads.
pub const MAX_BYTES: u64 = 256 << 20;

/// The contents of a file of at most [`MAX_BYTES`].
pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    let failed = |cause: io::Error| Error::new(format!("cannot read {}: {cause}", path.display()));
    let file = File::open(path).map_err(failed)?;
    let stated = file.metadata().map_err(failed)?.len();
    let mut bytes = Vec::new();
    if stated <= MAX_BYTES {
        bytes.reserve(stated as usize);
        // Pipes and devices state no length.
        file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(failed)?;
    }
    if stated.max(bytes.len() as u64) > MAX_BYTES {
        return Err(failed(io::Error::other(format!(
            "it is over the limit of {} MiB",
            MAX_BYTES >> 20
        ))));
    }
    Ok(bytes)
}

/// The text in `bytes`: UTF-8, or whatever a byte-order mark says.
pub fn text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Replaces a file in one step, so that a crash or a full disk leaves the old one whole.
pub fn write(path: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
    let path = path.as_ref();
    let replace = || {
        // A device or a pipe is written to, not replaced.
        if path.exists() && !path.is_file() {
            return std::fs::write(path, bytes);
        }
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    replace().map_err(|cause| Error::new(format!("cannot write {}: {cause}", path.display())))
}

/// Reads TOML, with an error that gives the line.
pub(crate) fn from_toml<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let text = text(bytes);
    toml::from_str(&text).map_err(|error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        Error::new(error.message()).at(format_args!("line {line}"))
    })
}
