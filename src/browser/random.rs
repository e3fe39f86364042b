/// Sixty-four random bits.
pub fn bits() -> u64 {
    // Without the system's generator, the script engine's is still good enough for dice.
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}

/// A fresh id or seed.
pub fn token() -> String {
    format!("{:016x}", bits())
}
