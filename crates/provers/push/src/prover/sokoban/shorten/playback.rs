//! A solution being played, forwards or backwards.

use crate::prover::motion::Motion;
use crate::state::{CellIndex, StateRepr};
use crate::{Direction, Level};
use std::ops::Range;

/// Turns a solution's inputs into the steps that a search of this motion makes, or such steps back
/// into inputs.
pub(super) fn in_order_of(motion: Motion, mut steps: Vec<Direction>) -> Vec<Direction> {
    if motion == Motion::Pull {
        steps.reverse();
        steps.iter_mut().for_each(|step| *step = step.opposite());
    }
    steps
}

/// A crate's move by one cell: a push or a pull.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    pub(super) from: CellIndex,
    pub(super) to: CellIndex,
}

#[derive(Clone)]
pub(super) struct Playback<'a> {
    pub(super) level: &'a Level,
    pub(super) motion: Motion,
    pub(super) ends_in_win: bool,
    pub(super) player: CellIndex,
    pub(super) has_crate: Vec<bool>,
    steps: Vec<Direction>,
    /// What each step does.
    shifts: Vec<Option<Shift>>,
    played: usize,
}

impl<'a> Playback<'a> {
    /// Prepares to play a span of some inputs. Those must all act, and must win.
    pub(super) fn new(
        level: &'a Level,
        inputs: &[Direction],
        span: Range<usize>,
        motion: Motion,
    ) -> Self {
        let (mut player, mut has_crate) = (level.start.player(), vec![false; level.tiles.len()]);
        level.start.crates().for_each(|cell| has_crate[cell] = true);
        let mut play = |inputs: &[Direction]| {
            let step = |&input| {
                player = level.next(player, input);
                let shift = Shift { from: player, to: level.next(player, input) };
                has_crate[player].then(|| {
                    has_crate.swap(shift.from, shift.to);
                    shift
                })
            };
            let shifts: Vec<_> = inputs.iter().map(step).collect();
            (shifts, (player, has_crate.clone()))
        };
        let (_, first) = play(&inputs[..span.start]);
        let (mut shifts, last) = play(&inputs[span.clone()]);
        if motion == Motion::Pull {
            shifts.reverse();
            shifts.iter_mut().flatten().for_each(|it| *it = Shift { from: it.to, to: it.from });
        }
        let (player, has_crate) = if motion == Motion::Push { first } else { last };
        let ends_in_win = motion == Motion::Push && span.end == inputs.len();
        let steps = in_order_of(motion, inputs[span].to_vec());
        Self { level, motion, ends_in_win, player, has_crate, steps, shifts, played: 0 }
    }

    /// The steps that are still to be played.
    pub(super) fn rest(&self) -> &[Direction] {
        &self.steps[self.played..]
    }

    /// Plays the next step, if there is one.
    pub(super) fn step(&mut self) -> Option<(Direction, Option<Shift>)> {
        let (step, shift) = (*self.rest().first()?, self.shifts[self.played]);
        self.played += 1;
        self.player = self.level.next(self.player, step);
        if let Some(Shift { from, to }) = shift {
            self.has_crate.swap(from, to);
        }
        Some((step, shift))
    }
}
