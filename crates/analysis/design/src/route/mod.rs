//! What happens to the player along a platform route.
//!
//! Nothing here names a piece or a move. What each does is learned from the simulation.

mod contacts;
mod launches;
mod moves;
mod nature;

pub(crate) use contacts::{Contact, sweep};
pub use launches::is_teleport;
pub(crate) use launches::{Launch, Launches, flight};
pub(crate) use nature::{Nature, natures};

use levelproof_platform::{Level, State};

/// All that a route has to do with listed pieces and moves.
pub(crate) struct Events {
    /// For each of the blueprint's pieces.
    pub(crate) natures: Vec<Nature>,
    /// With the pieces that it uses, in order.
    pub(crate) contacts: Vec<Contact>,
    /// With the pieces that kill, which it comes close to.
    pub(crate) encounters: Vec<Contact>,
    /// The ticks on which a move is used, with its word in `needs`.
    pub(crate) moves: Vec<(usize, &'static str)>,
    pub(crate) launches: Launches,
}

impl Events {
    /// `states` are at the start, and after each tick.
    pub(crate) fn of(level: &Level, states: &[State]) -> Self {
        let natures = natures(level.blueprint());
        let contacts = contacts::contacts(level, states, &natures);
        let moves = moves::listed_moves(level, states);
        Self {
            launches: Launches::of(level, states, &natures, &contacts, &moves),
            encounters: contacts::encounters(level, states, &natures),
            natures,
            contacts,
            moves,
        }
    }
}
