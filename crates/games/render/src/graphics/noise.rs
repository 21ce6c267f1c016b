//! Variety that is the same every time.

/// Well-mixed bits from two numbers.
///
/// It multiplies one by 2³² over the golden ratio, as Fibonacci hashing does, and then runs
/// MurmurHash3's 32-bit finaliser with shifts of 15, 15 and 16 in place of 16, 13 and 16. Every
/// picture depends on these exact bits, so no library's hash can stand in.
pub(crate) fn hash(one: i32, other: i32) -> u32 {
    let mut bits =
        (one as u32).wrapping_mul(0x9e37_79b1) ^ (other as u32).wrapping_add(0x7f4a_7c15);
    for factor in [0x85eb_ca6b, 0xc2b2_ae35] {
        bits = (bits ^ bits >> 15).wrapping_mul(factor);
    }
    bits ^ bits >> 16
}

/// A stream of numbers from a seed, made by feeding [`hash`] its own output.
pub(crate) struct HashRng(u32);

impl HashRng {
    pub(crate) fn new(one: i32, other: i32) -> Self {
        Self(hash(one, other))
    }

    /// The next number from `low` up to `high`. It takes 24 bits, which an `f32` holds exactly.
    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = hash(self.0 as i32, 1);
        low + (high - low) * (self.0 >> 8) as f32 / (1 << 24) as f32
    }
}
