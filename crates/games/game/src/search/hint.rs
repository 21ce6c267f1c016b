//! The search for a hint: the last position of an attempt from which a puzzle can be won.

use crate::pack::Board;
use levelproof_push::{Direction, Limits, Play, Proof, Solution, Solver, Verdict};
use levelproof_recording::History;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The first win found in a large level wanders, and this is enough to take most of that out.
const SHORTENING_TIME: Duration = Duration::from_millis(250);

/// Asks for the last position of an attempt from which the level can be won.
#[derive(Serialize, Deserialize)]
pub(crate) struct HintRequest {
    pub(crate) board: Board,
    pub(crate) inputs: String,
    /// The win that the last hint was taken from, from the level's start.
    pub(crate) known: String,
}

/// What a search for a hint has settled.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct HintAnswer {
    /// How many of the attempt's last positions are proved lost.
    pub(crate) lost: usize,
    /// A win from the latest position that is known to have one.
    pub(crate) win: Option<KnownWin>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct KnownWin {
    pub(crate) undos: usize,
    pub(crate) inputs: String,
}

impl HintRequest {
    pub(crate) fn search(&self, limits: &Limits) -> Option<HintAnswer> {
        let history = History::after(Play::new(self.board.level().ok()?), &self.inputs);
        let attempt = history.positions();

        // Every position before one that can be won can be won too, so halving finds the last of
        // them. The present one is the likeliest, and is tried first.
        let mut answer = HintAnswer::default();
        let mut enough = attempt.len();
        let position = |undos: usize| attempt[attempt.len() - 1 - undos].remainder();
        let mut win: Option<(usize, Proof)> = None;
        while answer.lost < enough {
            let undos = if answer.lost == 0 { 0 } else { answer.lost.midpoint(enough) };
            let level = position(undos);
            let way_back = self.way_back(attempt.len() - 1 - undos);
            let proof = Solver::new(&level).knowing(&way_back).decide(limits);
            match proof.verdict(level.budget()) {
                Verdict::Beatable => {
                    enough = undos;
                    win = Some((undos, proof));
                }
                Verdict::Unbeatable => answer.lost = undos + 1,
                Verdict::Unknown => break,
            }
        }
        answer.win = win.and_then(|(undos, mut proof)| {
            if proof.shortest().is_none() {
                let inputs: Vec<_> =
                    proof.solution().into_iter().flat_map(Solution::inputs).collect();
                let limits = limits.at_most(SHORTENING_TIME);
                proof = Solver::new(&position(undos)).knowing(&inputs).refine(&limits, |_| {});
            }
            Some(KnownWin { undos, inputs: proof.solution()?.spelling().to_owned() })
        });
        Some(answer)
    }

    /// From the position after this many inputs: back to where the attempt left the known win, and
    /// on along that. It wins if the player has only walked since, so a stray step needs no new
    /// plan.
    fn way_back(&self, played: usize) -> Vec<Direction> {
        let attempt: Vec<_> = Direction::spelled(&self.inputs).take(played).collect();
        let known = || Direction::spelled(&self.known);
        let shared = attempt.iter().zip(known()).take_while(|(one, other)| *one == other).count();
        let back = attempt[shared..].iter().rev().map(|input| input.opposite());
        back.chain(known().skip(shared)).collect()
    }
}
