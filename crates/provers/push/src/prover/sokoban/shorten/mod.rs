//! Shortens a solution by searching its vicinity: the positions that differ from one of its own by
//! a few crates. That takes out loops and needless pushes, joins and reorders runs of pushes, sends
//! crates by other routes and to other targets, and makes every walk a shortest one.
//!
//! A pass goes over the solution a `window` at a time, and the `vicinity` search finds the best way
//! through each. Passes run forwards with pushes and backwards with pulls, since each way is better
//! at putting work off until later in its own order. They get wider as narrow ones stop paying.
//! Threads make different passes over one solution, and `merge` takes the best parts of each.

mod merge;
mod playback;
#[cfg(test)]
mod tests;
mod vicinity;
mod window;

use super::threads::on_each_thread;
use crate::prover::Limits;
use crate::prover::motion::Motion;
use crate::{ActionKind, Direction, Level};
use levelproof_proof::Meter;
use playback::{Playback, in_order_of};
use std::ops::Range;
use vicinity::Quotas;
use window::Window;

/// The quotas of each width of pass, from the cheapest. Each is two to four times the work of the
/// last. Most moves are saved with one stray, so more are allowed only when nearly all positions
/// with one are tried.
const QUOTAS_BY_WIDTH: [Quotas; 9] = [
    Quotas::new([8, 0, 0, 0]),
    Quotas::new([32, 0, 0, 0]),
    Quotas::new([128, 0, 0, 0]),
    Quotas::new([512, 0, 0, 0]),
    Quotas::new([1_024, 256, 0, 0]),
    Quotas::new([2_048, 1_024, 128, 0]),
    Quotas::new([4_096, 4_096, 1_024, 128]),
    Quotas::new([16_384, 16_384, 4_096, 1_024]),
    Quotas::new([65_536, 65_536, 16_384, 4_096]),
];
/// The last width with one stray. What a costlier pass changes, this one can often improve on.
const ONE_STRAY: usize = 3;
/// A sweep is one pass forward and one backward.
const PASSES_IN_A_SWEEP: usize = 2;
/// A width below [`ONE_STRAY`] is kept while a sweep saves one move in this many.
const WORTH_REPEATING: usize = 30;

/// The state of shortening: which pass comes next, and how well the last ones did.
#[derive(Default)]
pub(super) struct Shortener {
    /// An index of [`QUOTAS_BY_WIDTH`].
    width: usize,
    /// The greatest width that has saved nothing at some time.
    exhausted: usize,
    passes: usize,
    /// The moves saved by the passes of this sweep.
    saved: usize,
    /// The sweeps in a row that have saved nothing.
    fruitless_sweeps: u32,
}

impl Shortener {
    /// Whether the widest passes have saved nothing.
    pub(super) fn is_finished(&self) -> bool {
        self.width == QUOTAS_BY_WIDTH.len()
    }

    /// Whether sweeps of three widths in a row have saved nothing.
    pub(super) fn is_stale(&self) -> bool {
        self.fruitless_sweeps >= 3
    }

    /// Makes one pass on each thread over inputs that win, and gives ones that are no longer. What
    /// a pass has saved when the limits end is kept.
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
        let (span, width) = match nth.checked_sub(PASSES_IN_A_SWEEP) {
            None => (0..moves, self.width),
            Some(part) => {
                let halves = threads - PASSES_IN_A_SWEEP + 1;
                (moves * part / halves..moves * (part + 2) / halves, self.width + 1)
            }
        };
        Pass {
            number: self.passes + nth,
            span,
            quotas: QUOTAS_BY_WIDTH[width.min(QUOTAS_BY_WIDTH.len() - 1)],
        }
    }

    fn end_sweep(&mut self, moves: usize) {
        let saved = std::mem::take(&mut self.saved);
        let is_fruitless = saved == 0 && self.width >= ONE_STRAY;
        self.fruitless_sweeps = if is_fruitless { self.fruitless_sweeps + 1 } else { 0 };
        if self.width < ONE_STRAY {
            self.width += usize::from(saved * WORTH_REPEATING < moves);
        } else if saved > 0 {
            self.width = ONE_STRAY;
        } else {
            self.exhausted = self.exhausted.max(self.width);
            self.width = self.exhausted + 1;
        }
    }
}

/// Leaves out the pushes that move nothing. A player's own win can have some where the rules count
/// them as moves, and a [`Playback`] takes every input to move the player.
fn without_blocked_pushes(level: &Level, inputs: &[Direction]) -> Vec<Direction> {
    let mut state = level.start.clone();
    let moves_player = |&input: &Direction| {
        level
            .step(&mut state, input)
            .is_some_and(|action| !matches!(action.kind, ActionKind::Bump(_)))
    };
    inputs.iter().copied().filter(moves_player).collect()
}

struct Pass {
    /// Passes of different numbers differ in direction, and in where their windows end.
    number: usize,
    /// The inputs that it may change.
    span: Range<usize>,
    quotas: Quotas,
}

impl Pass {
    fn over(&self, level: &Level, inputs: &[Direction], limits: &Limits) -> Vec<Direction> {
        let motion = if self.number.is_multiple_of(2) { Motion::Push } else { Motion::Pull };
        let mut playback = Playback::new(level, inputs, self.span.clone(), motion);
        let mut shorter = Vec::with_capacity(inputs.len());
        // Only the first window is cut short, which moves the ends of all the others.
        let mut quarters = 4 - self.number / 2 % 4;
        while !playback.rest().is_empty() && !limits.is_over() {
            let window = Window::take(&mut playback, quarters);
            shorter.extend(vicinity::search(&window, self.quotas, &mut Meter::new(limits)));
            quarters = 4;
        }
        shorter.extend(playback.rest());
        [&inputs[..self.span.start], &in_order_of(motion, shorter), &inputs[self.span.end..]]
            .concat()
    }
}
