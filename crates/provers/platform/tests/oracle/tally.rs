//! Solves a family of random levels, and holds each `unbeatable` against a search of every state.

use crate::case::Case;
use crate::seeds;
use crate::support::limits;
use fastrand::Rng;
use levelproof_platform::*;

/// In each family that has a reference, the least share of its searches that must finish.
const PERCENT_CONFIRMED: usize = 75;

/// Memory, unlike time, stops a search at the same point on every machine.
fn proof(level: &Level) -> Proof {
    // More does not help with momentum, whose states are too many to exhaust.
    let Movement { acceleration, braking, air_acceleration, air_braking, .. } =
        level.blueprint().movement;
    let has_momentum = acceleration.or(braking).or(air_acceleration).or(air_braking).is_some();
    // Levels with pieces are tiny, and a bound that counts every phase is slow to fill more.
    let bytes = match level.blueprint().pieces.is_empty() && level.blueprint().controller.is_none()
    {
        false => 4 << 20,
        true if has_momentum => 24 << 20,
        true => 96 << 20,
    };
    solve(level, &limits().with_memory(bytes))
}

/// The exhaustive search that a family's `unbeatable` verdicts are held against.
#[derive(Clone, Copy)]
pub struct Reference {
    presses_early: bool,
    most_states: usize,
}

pub fn every_press(most_states: usize) -> Option<Reference> {
    Some(Reference { presses_early: true, most_states })
}

pub fn timely_presses(most_states: usize) -> Option<Reference> {
    Some(Reference { presses_early: false, most_states })
}

#[derive(Debug, Default)]
pub struct Tally {
    beatable: usize,
    unbeatable: usize,
    pub unknown: usize,
    /// The unbeatable levels that the reference searched to the end. The others are no evidence.
    confirmed: usize,
}

impl Tally {
    /// Judges random cases, and their neighbours.
    pub fn of(
        name: &str,
        count: u64,
        reference: Option<Reference>,
        draw: impl Fn(&mut Rng) -> Case,
    ) -> Self {
        let mut tally = Self::default();
        for mut random in seeds(count).map(Rng::with_seed) {
            for case in draw(&mut random).with_neighbours(&mut random) {
                tally.judge(&case, reference);
            }
        }
        println!("{name}: {tally:?}");
        let fewer = tally.beatable.min(tally.unbeatable);
        assert!(fewer * 5 > tally.all(), "{name}: too one-sided to show much");
        if reference.is_some() {
            let is_enough = tally.confirmed * 100 >= tally.unbeatable * PERCENT_CONFIRMED;
            assert!(is_enough, "{name}: too many reference searches were cut short");
        }
        tally
    }

    /// A win is always replayed, so only `unbeatable` can be wrong: the exhaustive search must not win.
    fn judge(&mut self, case: &Case, reference: Option<Reference>) {
        let Some(level) = case.level() else { return };
        match proof(&level.provisional()) {
            Proof::Beatable(_) => self.beatable += 1,
            Proof::Unknown(Unsettled { stop, .. }) => {
                assert!(!matches!(stop, Stop::Replay | Stop::OutsideBound), "{stop}: {case}");
                println!("unknown: {case}");
                self.unknown += 1;
            }
            Proof::Unbeatable(_) => {
                self.unbeatable += 1;
                let Some(Reference { presses_early, most_states }) = reference else { return };
                let wins = exhaustive_search(&level, presses_early, most_states, |_, _| {});
                assert_ne!(wins, Some(true), "{case}");
                self.confirmed += usize::from(wins == Some(false));
            }
        }
    }

    pub fn all(&self) -> usize {
        self.beatable + self.unbeatable + self.unknown
    }

    #[track_caller]
    pub fn assert_unknown_is_under_one_in(&self, share: usize) {
        assert!(self.unknown * share < self.all(), "too many levels are unknown: {self:?}");
    }
}
