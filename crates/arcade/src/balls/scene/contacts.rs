//! The `contacts` key: which balls of a saved scene lean on which. Without it a pile would start
//! from no loads, and not go on exactly as it did.

use base64::prelude::{BASE64_STANDARD, Engine};
use follet::physics::Memory;
use follet::{Error, Result};

/// It leads the bytes. Raise it, and go on reading the older ones, if `Memory` changes.
const FORMAT: u8 = 1;

pub fn write(memory: &Memory) -> Option<String> {
    let bytes = postcard::to_vec(&(FORMAT, memory)).ok()?;
    (*memory != Memory::default()).then(|| BASE64_STANDARD.encode(bytes))
}

pub fn read(text: &str) -> Result<Memory> {
    let bytes = BASE64_STANDARD.decode(text).unwrap_or_default();
    match postcard::from_bytes(&bytes) {
        Ok((FORMAT, memory)) => Ok(memory),
        _ => Err(Error::new("contacts is damaged or from a newer version; remove this line")),
    }
}
