//! Holds the prover against a search of every state, through `step`, on seeded random plans.

mod causes;
mod random;
mod states;
mod verdicts;

use std::collections::BTreeMap;

/// How often the random plans showed each thing that a test is about.
#[derive(Debug, Default)]
struct Tally(BTreeMap<&'static str, u32>);

impl Tally {
    fn count(&mut self, what: &'static str, is_shown: bool) {
        *self.0.entry(what).or_default() += u32::from(is_shown);
    }

    #[track_caller]
    fn assert_each_over(&self, kinds: usize, least: u32) {
        println!("{self:?}");
        assert_eq!(self.0.len(), kinds, "some kind never came up: {self:?}");
        assert!(self.0.values().all(|&count| count > least), "too few of some kind: {self:?}");
    }
}
