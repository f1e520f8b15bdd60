//! Bytes as a short text that survives a link or a chat: a level, a replay, a saved game.
//!
//! ```
//! let code = follet_core::code::pack(b"level 3");
//! let link = format!("https://example.org/#level={code}.");
//! assert_eq!(follet_core::code::unpack("level", &link)?, b"level 3");
//! # Ok::<(), follet_core::Error>(())
//! ```

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::error::{Error, Result};

/// The most characters that [`unpack`] reads.
pub const MAX_LENGTH: usize = 500_000;
/// The most bytes that it gives.
pub const MAX_BYTES: usize = 4 << 20;
/// Both ends are letters, since chat programs leave a final `-` or `_` out of a link.
const FIRST: char = 'f';
const LAST: char = 'Z';
const CHECK_BYTES: usize = 4;

/// `bytes`, compressed and with a checksum, in letters, digits, `-` and `_`.
pub fn pack(bytes: &[u8]) -> String {
    let mut packed = compress_to_vec(bytes, 9);
    packed.extend(checksum(&packed));
    format!("{FIRST}{}{LAST}", BASE64.encode(packed))
}

/// The bytes of a code, or of a link that has one as its parameter `name`. Line breaks in it and
/// punctuation around it do no harm. One that is cut short or altered is an error.
pub fn unpack(name: &str, text: &str) -> Result<Vec<u8>> {
    let too_long = || Error::new("this code is too long");
    if text.len() > MAX_LENGTH {
        return Err(too_long());
    }
    let text = text.replace("%20", "").replace("%0A", "").replace("%0D", "");
    let is_kept = |letter: &char| letter.is_ascii_alphanumeric() || "-_=&".contains(*letter);
    let text: String = text.chars().filter(is_kept).collect();
    let value = text.split_once(&format!("{name}=")).map_or(&*text, |parts| parts.1);
    let code = value.split('&').next().unwrap_or_default().trim_matches(['-', '_']);
    let Some(code) = code.strip_prefix(FIRST) else {
        return Err(Error::new(format!("this is not the code of a {name}")));
    };
    let damaged = || Error::new("this code is cut short or altered; copy all of it again");
    let packed = code.strip_suffix(LAST).and_then(|code| BASE64.decode(code).ok());
    let packed = packed.ok_or_else(damaged)?;
    let (body, check) = packed.split_last_chunk().ok_or_else(damaged)?;
    if checksum(body) != *check {
        return Err(damaged());
    }
    decompress_to_vec_with_limit(body, MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => too_long(),
        _ => damaged(),
    })
}

fn checksum(bytes: &[u8]) -> [u8; CHECK_BYTES] {
    (xxhash_rust::xxh64::xxh64(bytes, 0) as u32).to_le_bytes()
}
