//! The verdict on a push level, given what its files leave open.

use levelproof_formats::Entry;
use levelproof_proof::{Doubt, Unknown};
use levelproof_push::{Cell, Level, Play, Proof, Solution, Verdict, reachable};

/// What a proof says of the designer's puzzle, which may hold more than the level that was solved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PushVerdict {
    /// The verdict that holds whatever the unknown things turn out to be.
    pub verdict: Verdict,
    /// The verdict with the doubts set aside, if they are all that keep it from being given.
    pub provisional: Option<Verdict>,
    /// What is not known and could change the verdict.
    pub doubts: Vec<Doubt>,
}

impl PushVerdict {
    /// Applies an entry's doubts to the `proof` of its level.
    pub fn of(entry: &Entry, proof: &Proof) -> Self {
        let (level, own) = (&entry.level, proof.verdict(entry.level.budget()));
        let doubts = match proof.solution().filter(|_| own == Verdict::Beatable) {
            Some(solution) => doubts_within(entry, || cells_used(level, solution)),
            None => doubts_of_all_play(entry),
        };
        if doubts.is_empty() {
            return Self { verdict: own, provisional: None, doubts };
        }
        let provisional = (own != Verdict::Unknown).then_some(own);
        Self { verdict: Verdict::Unknown, provisional, doubts }
    }

    /// Whether all that is proved of the entry's level, in any position, holds of the designer's puzzle.
    pub fn is_certain(entry: &Entry) -> bool {
        doubts_of_all_play(entry).is_empty()
    }
}

/// What is not known and could change anything that a player does.
fn doubts_of_all_play(entry: &Entry) -> Vec<Doubt> {
    doubts_within(entry, || reachable(&entry.level))
}

/// Every guess, and what is unnamed in the cells that are marked, in reading order.
fn doubts_within(entry: &Entry, cells: impl FnOnce() -> Vec<bool>) -> Vec<Doubt> {
    let level = &entry.level;
    let doubt = |unknown: Unknown, Cell { column, row }| Doubt { unknown, column, row };
    let guesses = entry.game.settings.guesses();
    let mut doubts: Vec<_> = guesses.map(|guess| doubt(guess, level.start())).collect();
    if !entry.unnamed.is_empty() {
        let is_marked = cells();
        for (unknown, places) in &entry.unnamed {
            let first = places.iter().find(|at| is_marked[at.row * level.width() + at.column]);
            doubts.extend(first.map(|&at| doubt(unknown.clone(), at)));
        }
    }
    doubts
}

/// For each cell, whether the player or a piece is ever in it during a solution.
fn cells_used(level: &Level, solution: &Solution) -> Vec<bool> {
    let mut is_used = vec![false; level.width() * level.height()];
    let mut play = Play::new(level.clone());
    let mut mark = |play: &Play| {
        for at in play.pieces().map(|(at, _)| at).chain([play.player()]) {
            is_used[at.row * level.width() + at.column] = true;
        }
    };
    mark(&play);
    for direction in solution.inputs() {
        play.step(direction);
        mark(&play);
    }
    is_used
}
