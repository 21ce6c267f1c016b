//! A level being played, one input at a time.

use crate::state::{State, StateRepr};
use crate::{Action, Cell, Direction, Level, Piece, Spikes, Thing};
use std::sync::Arc;

/// A level being played. Clones share the level, so keeping one for each move is a cheap undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    level: Arc<Level>,
    state: State,
    spent: u32,
}

impl Play {
    /// Begins a level.
    pub fn new(level: impl Into<Arc<Level>>) -> Self {
        let level = level.into();
        Self { state: level.start.clone(), level, spent: 0 }
    }

    /// Applies one input. Gives `None` if it is ignored, as all are after a win or the last move.
    pub fn step(&mut self, direction: Direction) -> Option<Action> {
        if self.is_won() || self.moves_left() == Some(0) {
            return None;
        }
        let action = self.level.step(&mut self.state, direction)?;
        self.spent =
            self.spent.saturating_add(action.cost()).min(self.level.budget().unwrap_or(u32::MAX));
        Some(action)
    }

    /// The level as it began.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// A level that begins as this play now stands, with the moves that are left.
    pub fn remainder(&self) -> Level {
        let mut level = self.level().clone().with_budget(self.moves_left());
        level.start = self.state.clone();
        level
    }

    /// Whether the goal is met.
    pub fn is_won(&self) -> bool {
        self.level.is_won(&self.state)
    }

    /// The moves spent, which never exceed the budget.
    pub fn moves(&self) -> u32 {
        self.spent
    }

    /// What remains of the budget, if there is one.
    pub fn moves_left(&self) -> Option<u32> {
        self.level.budget().map(|budget| budget - self.spent)
    }

    /// A hash of the level, the state and the moves spent, which is the same on every machine.
    pub fn hash(&self) -> u64 {
        let words = self.state.words().iter().chain([&self.spent]);
        let bytes = words.flat_map(|word| word.to_le_bytes());
        crate::fingerprint::hash(self.level.fingerprint().bytes().chain(bytes))
    }

    /// Where the player stands.
    pub fn player(&self) -> Cell {
        self.level.position(self.state.player())
    }

    /// Whether the player has picked up a key.
    pub fn has_key(&self) -> bool {
        self.state.has_key()
    }

    /// The crates, enemies and locks that remain, in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> + '_ {
        self.state.pieces().map(|(cell, piece)| (self.level.position(cell), piece))
    }

    /// The crate, enemy or lock on a cell.
    pub fn piece_at(&self, at: Cell) -> Option<Piece> {
        self.state.piece_at(self.level.cell(at))
    }

    /// The state of a cell's spikes, if it has any.
    pub fn spikes_at(&self, at: Cell) -> Option<Spikes> {
        let tile = self.level.tiles[self.level.cell(at)];
        if !tile.is_trap() {
            return tile.has(Thing::Spikes).then_some(Spikes::Fixed);
        }
        Some(if tile.is_raised(self.state.toggled()) { Spikes::Raised } else { Spikes::Lowered })
    }
}
