//! What the property tests share.

use proptest::test_runner::{Config, RngSeed};

/// Settings under which a property test tries the same cases on every run, and writes no files.
pub(crate) fn seeded_cases(cases: u32, seed: u64) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() }
}
