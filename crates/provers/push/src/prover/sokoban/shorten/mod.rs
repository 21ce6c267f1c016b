//! Shortens a solution by searching its vicinity: the positions that differ from one of its own by
//! a few crates. That takes out loops and needless pushes, joins and reorders runs of pushes, sends
//! crates by other routes and to other targets, and makes every walk a shortest one.
//!
//! A pass goes over the solution a `window` at a time, and the `vicinity` search finds the best way
//! through each. Passes run forwards with pushes and backwards with pulls, since each way is better
//! at putting work off until later in its own order. They get wider as narrow ones stop paying.
//! Threads make different passes over one solution, and `merge` takes the best parts of each.

mod merge;
#[cfg(test)]
mod tests;
mod track;
mod vicinity;
mod window;

use super::threads::on_each_thread;
use crate::prover::Limits;
use crate::{Deed, Direction, Level};
use levelproof_proof::Meter;
use std::ops::Range;
use track::{Time, Track};
use vicinity::Reach;
use window::Window;

/// From the cheapest pass to the dearest, each two to four times the work of the last. Most moves are
/// saved with one stray, so more are allowed only when nearly all positions with one are tried.
const REACHES: [Reach; 9] = [
    Reach::new([8, 0, 0, 0]),
    Reach::new([32, 0, 0, 0]),
    Reach::new([128, 0, 0, 0]),
    Reach::new([512, 0, 0, 0]),
    Reach::new([1_024, 256, 0, 0]),
    Reach::new([2_048, 1_024, 128, 0]),
    Reach::new([4_096, 4_096, 1_024, 128]),
    Reach::new([16_384, 16_384, 4_096, 1_024]),
    Reach::new([65_536, 65_536, 16_384, 4_096]),
];
/// The last reach with one stray. What a dearer pass changes, this one can often improve on.
const ONE_STRAY: usize = 3;
/// One forwards and one backwards.
const PASSES_IN_A_SWEEP: usize = 2;
/// A reach below [`ONE_STRAY`] is kept while a sweep saves one move in this many.
const WORTH_REPEATING: usize = 30;

#[derive(Default)]
pub(super) struct Shortener {
    /// An index of [`REACHES`].
    reach: usize,
    /// The dearest reach that has saved nothing at some time.
    exhausted: usize,
    passes: usize,
    /// By the passes of this sweep.
    saved: usize,
    /// In a row.
    fruitless_sweeps: u32,
}

impl Shortener {
    /// Whether the widest passes have saved nothing.
    pub(super) fn is_finished(&self) -> bool {
        self.reach == REACHES.len()
    }

    /// Whether sweeps of three ever wider reaches have saved nothing.
    pub(super) fn is_stale(&self) -> bool {
        self.fruitless_sweeps >= 3
    }

    /// Makes one pass on each thread over inputs that win, and gives ones that are no longer. What a
    /// pass has saved when the limits end is kept.
    pub(super) fn shorten(
        &mut self,
        level: &Level,
        inputs: &[Direction],
        limits: &Limits,
    ) -> Vec<Direction> {
        let inputs = &without_blocked_pushes(level, inputs);
        let threads = limits.threads();
        let results = on_each_thread(limits, |nth, each| {
            self.pass(nth, threads, inputs.len()).over(level, inputs, &each)
        });
        let shorter = merge::shortest_through(level, &results);
        self.saved += inputs.len().saturating_sub(shorter.len());
        self.passes += threads.min(PASSES_IN_A_SWEEP);
        if self.passes.is_multiple_of(PASSES_IN_A_SWEEP) {
            self.end_sweep(inputs.len());
        }
        shorter
    }

    /// Two threads make a sweep of the whole. Any more look further, each in a part of the solution
    /// that overlaps its neighbours' by half.
    fn pass(&self, nth: usize, threads: usize, moves: usize) -> Pass {
        let (span, reach) = match nth.checked_sub(PASSES_IN_A_SWEEP) {
            None => (0..moves, self.reach),
            Some(part) => {
                let halves = threads - PASSES_IN_A_SWEEP + 1;
                (moves * part / halves..moves * (part + 2) / halves, self.reach + 1)
            }
        };
        Pass { number: self.passes + nth, span, reach: REACHES[reach.min(REACHES.len() - 1)] }
    }

    fn end_sweep(&mut self, moves: usize) {
        let saved = std::mem::take(&mut self.saved);
        let is_fruitless = saved == 0 && self.reach >= ONE_STRAY;
        self.fruitless_sweeps = if is_fruitless { self.fruitless_sweeps + 1 } else { 0 };
        if self.reach < ONE_STRAY {
            self.reach += usize::from(saved * WORTH_REPEATING < moves);
        } else if saved > 0 {
            self.reach = ONE_STRAY;
        } else {
            self.exhausted = self.exhausted.max(self.reach);
            self.reach = self.exhausted + 1;
        }
    }
}

/// Where the rules count those as moves a player's own win can have some, and a [`Track`] takes every
/// input to move the player.
fn without_blocked_pushes(level: &Level, inputs: &[Direction]) -> Vec<Direction> {
    let mut state = level.start.clone();
    let moves_player = |&input: &Direction| {
        level.step(&mut state, input).is_some_and(|action| !matches!(action.deed, Deed::Bump(_)))
    };
    inputs.iter().copied().filter(moves_player).collect()
}

struct Pass {
    /// Passes of different numbers differ in direction, and in where their windows end.
    number: usize,
    /// The inputs that it may change.
    span: Range<usize>,
    reach: Reach,
}

impl Pass {
    fn over(&self, level: &Level, inputs: &[Direction], limits: &Limits) -> Vec<Direction> {
        let time = if self.number.is_multiple_of(2) { Time::Forward } else { Time::Backward };
        let mut track = Track::new(level, inputs, self.span.clone(), time);
        let mut shorter = Vec::with_capacity(inputs.len());
        // Only the first window is cut short, which moves the ends of all the others.
        let mut quarters = 4 - self.number / 2 % 4;
        while !track.rest().is_empty() && !limits.is_over() {
            let window = Window::take(&mut track, quarters);
            shorter.extend(vicinity::search(&window, self.reach, &mut Meter::new(limits)));
            quarters = 4;
        }
        shorter.extend(track.rest());
        [&inputs[..self.span.start], &time.order(shorter), &inputs[self.span.end..]].concat()
    }
}

/// A number's share of a hash that is made by exclusive or. This is the last step of SplitMix64.
fn scatter(number: usize) -> u64 {
    let bits = (number as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
