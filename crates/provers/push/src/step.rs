//! The rules of play.

use crate::state::{CellIndex, StateRepr};
use crate::{Direction, Goal, Level, Piece, Thing};

/// What an action did to the cell that the player faced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    /// Stepped into it.
    Walk,
    /// Moved its crate or enemy one cell on.
    Push(Piece),
    /// Destroyed its enemy, which had nowhere to go.
    Destroy,
    /// Opened its lock and stepped in.
    Unlock,
    /// Hit its crate or lock, and nothing moved.
    Bump(Piece),
}

/// An input that was not ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Action {
    /// The input.
    pub direction: Direction,
    /// What it did.
    pub kind: ActionKind,
    /// Whether the player picked up the key.
    pub took_key: bool,
    /// Whether the player ended on raised spikes.
    pub stabbed: bool,
}

impl Action {
    /// The moves that it costs.
    pub fn cost(self) -> u32 {
        1 + u32::from(self.stabbed)
    }

    /// Its letter in a solution: a capital if it hit something.
    pub fn letter(self) -> char {
        let letter = self.direction.letter();
        if self.kind == ActionKind::Walk { letter } else { letter.to_ascii_uppercase() }
    }
}

impl Level {
    /// Applies one input. An ignored input gives `None` and leaves the state as it was.
    #[inline(always)]
    pub(crate) fn step(&self, state: &mut impl StateRepr, direction: Direction) -> Option<Action> {
        let mut player_state = state.player_state();
        let next = self.next(player_state.player(), direction);
        if self.tiles[next].is_solid() {
            return None;
        }
        let kind = match state.piece_at(next) {
            None => ActionKind::Walk,
            Some(piece) => self.hit(state, next, piece, direction)?,
        };
        let steps_in = match kind {
            ActionKind::Walk | ActionKind::Unlock => true,
            ActionKind::Push(_) => self.rules.follow,
            ActionKind::Destroy | ActionKind::Bump(_) => false,
        };
        let took_key = steps_in && !player_state.has_key() && self.tiles[next].has(Thing::Key);
        if steps_in {
            player_state.move_player(next);
        }
        if took_key {
            player_state.take_key();
        }

        // With no traps to tell them apart, the two phases are one state.
        if self.has_traps {
            player_state.toggle();
        }
        state.set_player_state(player_state);
        let toggled = player_state.toggled();
        if self.has_spikes {
            state.kill_enemies_on_spikes(|cell| self.tiles[cell].is_raised(toggled));
        }
        let stabbed = self.tiles[player_state.player()].is_raised(toggled);
        Some(Action { direction, kind, took_key, stabbed })
    }

    /// Applies an input to the piece that the player faces. `None` if the input is ignored.
    #[inline(always)]
    fn hit(
        &self,
        state: &mut impl StateRepr,
        cell: CellIndex,
        piece: Piece,
        direction: Direction,
    ) -> Option<ActionKind> {
        let beyond = self.next(cell, direction);
        let blocked = self.tiles[beyond].is_solid() || state.piece_at(beyond).is_some();
        let kind = match piece {
            Piece::Lock if state.player_state().has_key() => ActionKind::Unlock,
            Piece::Lock => return Some(ActionKind::Bump(piece)),
            Piece::Crate if blocked => {
                return self.rules.blocked_push_counts.then_some(ActionKind::Bump(piece));
            }
            Piece::Enemy if blocked => ActionKind::Destroy,
            Piece::Crate | Piece::Enemy => {
                state.put(beyond, piece);
                ActionKind::Push(piece)
            }
        };
        state.remove(cell);
        Some(kind)
    }

    #[inline]
    pub(crate) fn is_won(&self, state: &impl StateRepr) -> bool {
        match self.rules.goal {
            Goal::Npc => self.beside_npc[state.player_state().player()],
            Goal::Targets => state.crates().all(|cell| self.tiles[cell].has(Thing::Target)),
        }
    }
}
