//! Variety that is the same every time.

/// Well-mixed bits from two numbers.
pub(super) fn hash(one: i32, other: i32) -> u32 {
    let mut bits =
        (one as u32).wrapping_mul(0x9e37_79b1) ^ (other as u32).wrapping_add(0x7f4a_7c15);
    for factor in [0x85eb_ca6b, 0xc2b2_ae35] {
        bits = (bits ^ bits >> 15).wrapping_mul(factor);
    }
    bits ^ bits >> 16
}

/// A stream of numbers from a seed.
pub(super) struct Rng(u32);

impl Rng {
    pub(super) fn new(one: i32, other: i32) -> Self {
        Self(hash(one, other))
    }

    pub(super) fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = hash(self.0 as i32, 1);
        low + (high - low) * (self.0 >> 8) as f32 / (1 << 24) as f32
    }
}
