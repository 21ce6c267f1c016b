//! Holds the prover against real play on seeded random levels.
//!
//! `LEVELPROOF_ROUNDS` multiplies the number of levels, for a longer run than the usual.

mod busy;
mod case;
mod closure;
mod small;
mod tally;
mod verdicts;

#[expect(dead_code, reason = "other tests use the rest")]
#[path = "../support/mod.rs"]
mod support;

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..usual * std::env::var("LEVELPROOF_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}
