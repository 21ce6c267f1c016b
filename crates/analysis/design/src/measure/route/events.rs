//! What a route has to do with the level's listed pieces and moves.

use super::behaviour::{PieceBehaviour, behaviours};
use super::contacts::{self, Contact};
use super::launches::Launches;
use super::moves;
use levelproof_platform::{Level, State};

/// All that a route has to do with listed pieces and moves.
pub(crate) struct RouteEvents {
    /// How each of the blueprint's pieces behaves.
    pub(crate) behaviours: Vec<PieceBehaviour>,
    /// Each time that the player uses a piece, in order.
    pub(crate) contacts: Vec<Contact>,
    /// Each time that the player is close to a piece that kills.
    pub(crate) encounters: Vec<Contact>,
    /// The ticks on which a move is used, with its word in `needs`.
    pub(crate) moves: Vec<(usize, &'static str)>,
    pub(crate) launches: Launches,
}

impl RouteEvents {
    /// `states` are the player at the start, and after each tick.
    pub(crate) fn of(level: &Level, states: &[State]) -> Self {
        let behaviours = behaviours(level.blueprint());
        let contacts = contacts::contacts(level, states, &behaviours);
        let moves = moves::listed_moves(level, states);
        Self {
            launches: Launches::of(level, states, &behaviours, &contacts, &moves),
            encounters: contacts::encounters(level, states, &behaviours),
            behaviours,
            contacts,
            moves,
        }
    }
}
