//! A quick digest of a text, for ids and seeds. It keeps nothing secret.

/// The same on every platform and in every release.
pub fn digest(text: &str) -> u64 {
    text.bytes().fold(0, |digest: u64, byte| digest.wrapping_mul(31).wrapping_add(byte.into()))
}
