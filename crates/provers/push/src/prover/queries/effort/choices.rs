//! A player's choices: a walk that changes nothing, then one action that does.

use crate::state::{CellIndex, State, StateRepr};
use crate::walk::UNREACHED;
use crate::{Action, ActionKind, Direction, Level, Piece};
use std::collections::VecDeque;

pub(super) struct Choice<'a> {
    pub(super) after: &'a State,
    /// The least budget that it takes, with its walk.
    pub(super) moves: u32,
    /// From where to where it pushed a crate.
    pub(super) push: Option<[CellIndex; 2]>,
}

/// Whether an action ends a choice, given how many pieces there were before it.
pub(super) fn ends_choice(level: &Level, action: Action, pieces: usize, after: &State) -> bool {
    match action.kind {
        ActionKind::Walk => {
            action.took_key || after.pieces().len() != pieces || level.is_won(after)
        }
        ActionKind::Bump(_) => level.has_traps,
        ActionKind::Push(_) | ActionKind::Destroy | ActionKind::Unlock => true,
    }
}

pub(super) struct ChoiceFinder<'a> {
    level: &'a Level,
    /// The cheapest walk to each cell.
    moves: Vec<u32>,
    /// Each cell to walk on from, and whether the way there toggled the traps.
    queue: VecDeque<(CellIndex, bool)>,
    scratch: State,
}

impl<'a> ChoiceFinder<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        let moves = vec![UNREACHED; level.tiles.len()];
        Self { level, moves, queue: VecDeque::new(), scratch: level.start.clone() }
    }

    /// Visits every choice in a state, some more than once where there are several ways to make it.
    /// Returns the number of cells walked, as a measure of the work.
    pub(super) fn for_each(&mut self, state: &State, mut visit: impl FnMut(Choice)) -> usize {
        let Self { level, moves, queue, scratch } = self;
        let pieces = state.pieces().len();
        let mut walked = 0;
        moves.fill(UNREACHED);
        moves[state.player()] = 0;
        queue.push_back((state.player(), state.toggled()));
        scratch.load(state.words());
        while let Some((cell, toggled)) = queue.pop_front() {
            walked += 1;
            for direction in Direction::ALL {
                let faced = level.next(cell, direction);
                scratch.move_player(cell);
                if scratch.toggled() != toggled {
                    scratch.toggle();
                }
                let Some(action) = level.step(scratch, direction) else { continue };
                let cost = moves[cell] + action.cost();
                if ends_choice(level, action, pieces, scratch) {
                    let pushed = action.kind == ActionKind::Push(Piece::Crate);
                    visit(Choice {
                        after: scratch,
                        // The last action needs only one move left, whatever it costs.
                        moves: if level.is_won(scratch) { moves[cell] + 1 } else { cost },
                        push: pushed.then(|| [faced, level.next(faced, direction)]),
                    });
                    scratch.load(state.words());
                } else if action.kind == ActionKind::Walk && cost < moves[faced] {
                    moves[faced] = cost;
                    queue.push_back((faced, scratch.toggled()));
                }
            }
        }
        walked
    }
}
