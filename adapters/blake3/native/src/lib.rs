//! BLAKE3 for August. Whatever is `pub` here is bound.

#![deny(unsafe_code)]

#[path = "../generated/adapter.rs"]
mod august;

const LONGEST_DIGEST: usize = 1 << 20;

/// A digest of data that arrives in pieces.
pub struct Hasher(blake3::Hasher);

/// The 32-byte BLAKE3 digest of the data.
pub fn hash(data: &[u8]) -> [u8; 32] {
    blake3::hash(data).into()
}

/// Starts a digest of data that arrives in pieces.
pub fn new_hasher() -> Hasher {
    Hasher(blake3::Hasher::new())
}

/// The same under a key of 32 bytes, which makes the digest an authentication code.
pub fn new_keyed_hasher(key: &[u8]) -> Result<Hasher, String> {
    let key = key.try_into().map_err(|_| format!("a key has 32 bytes, not {}", key.len()))?;
    Ok(Hasher(blake3::Hasher::new_keyed(key)))
}

/// Adds the next piece.
pub fn update(hasher: &mut Hasher, data: &[u8]) {
    hasher.0.update(data);
}

/// The first bytes of the endless output that the pieces so far give.
pub fn output(hasher: &Hasher, length: usize) -> Result<Vec<u8>, august::Error> {
    if length > LONGEST_DIGEST {
        return Err(august::Error::new(-1, format!("`length` is {length}, but a digest has at most 1 MiB")));
    }
    let mut bytes = vec![0; length];
    hasher.0.finalize_xof().fill(&mut bytes);
    Ok(bytes)
}
