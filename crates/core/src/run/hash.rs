use serde::Serialize;

/// A fingerprint of `state` that is the same on every platform: XXH64 of its postcard encoding.
///
/// # Panics
///
/// If `state` fails to serialise, which a derived `Serialize` without `flatten` never does.
pub fn state_hash(state: &impl Serialize) -> u64 {
    let bytes =
        postcard::to_vec(state).expect("the state must serialise, with sequences of known length");
    xxhash_rust::xxh64::xxh64(&bytes, 0)
}
