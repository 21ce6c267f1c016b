//! A level that is solved again and again, with other numbers.

use levelproof_formats::PlatformEntry;
use levelproof_platform::{
    Inputs, Level, Limits, Mechanic, Proof, needs_given, solve, solve_given, solve_without,
};
use levelproof_trace::{MovementNumber, MovementNumbers};
use std::sync::{Mutex, PoisonError};

/// A level to tune, and its verdict with the numbers that it has.
pub struct TunedLevel<'a> {
    /// The level.
    pub entry: &'a PlatformEntry,
    /// Its verdict.
    pub proof: Proof,
    /// What it is proved unbeatable without, if [`TunedLevel::find_needs`] was called.
    pub needs: Vec<Mechanic>,
    pub(super) numbers: MovementNumbers<'a>,
    /// Many a win survives a small change, and a replay is far quicker than a search.
    wins: Mutex<Vec<Inputs>>,
}

impl<'a> TunedLevel<'a> {
    const MAX_WINS_KEPT: usize = 24;

    /// Solves the level as it is.
    pub fn solve(entry: &'a PlatformEntry, limits: &Limits) -> Self {
        Self::new(entry, solve(&entry.level, limits))
    }

    /// `proof` is of the level as it is.
    pub fn new(entry: &'a PlatformEntry, proof: Proof) -> Self {
        let wins = Mutex::new(proof.simulated_win().into_iter().cloned().collect());
        Self { entry, proof, needs: Vec::new(), numbers: MovementNumbers::of(entry), wins }
    }

    /// Finds the mechanics that a stronger player might come to skip.
    pub fn find_needs(&mut self, limits: &Limits) {
        let Some(win) = self.proof.simulated_win() else { return };
        let level = self.as_judged(self.entry.level.clone());
        let is_needed =
            |it: &Mechanic| needs_given(&level, *it, &[win], &limits.share(2)) == Ok(true);
        self.needs = Mechanic::all().into_iter().filter(is_needed).collect();
    }

    /// Whether its figures, like its verdict, hold only with its doubts set aside.
    pub fn is_provisional(&self) -> bool {
        !self.proof.doubts().is_empty()
    }

    /// The numbers that can be changed.
    pub fn numbers(&self) -> impl Iterator<Item = MovementNumber> {
        self.numbers.all()
    }

    /// How high a full jump rises with another value for a number, in tiles.
    pub fn jump_with(&self, key: &str, value: f64) -> Option<f64> {
        self.numbers.level_with(key, value).as_ref().map(jump_in_tiles)
    }

    fn as_judged(&self, level: Level) -> Level {
        if self.is_provisional() { level.provisional() } else { level }
    }

    /// The verdict on a variant of the level, perhaps with a mechanic taken out.
    pub(super) fn prove(&self, level: Level, without: Option<Mechanic>, limits: &Limits) -> Proof {
        let level = self.as_judged(level);
        let kept = || self.wins.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept().clone();
        let wins: Vec<_> = known.iter().rev().collect();
        let proof = match without {
            None => solve_given(&level, &wins, limits),
            Some(mechanic) => solve_without(&level, mechanic, &wins, limits),
        };
        if let Some(win) = proof.solution().filter(|win| !known.contains(win)) {
            let mut wins = kept();
            wins.push(win.clone());
            if wins.len() > Self::MAX_WINS_KEPT {
                // The first is the level's own.
                wins.remove(1);
            }
        }
        proof
    }
}

pub(super) fn jump_in_tiles(level: &Level) -> f64 {
    let blueprint = level.blueprint();
    f64::from(blueprint.movement.jump_height()) / f64::from(blueprint.tile)
}
