//! Bit mixing for hashes and tie-breaks.

/// 2⁶⁴ divided by the golden ratio. Its multiples are spread evenly over the 64-bit numbers, so
/// multiplying by it mixes a number's low bits into its high ones (Fibonacci hashing).
pub(crate) const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// The Zobrist key of a square: a set's hash is the exclusive or of its members' keys. The keys are
/// the outputs of SplitMix64, so they need no table.
pub(crate) fn zobrist_key(number: usize) -> u64 {
    let bits = (number as u64 + 1).wrapping_mul(GOLDEN_RATIO);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
