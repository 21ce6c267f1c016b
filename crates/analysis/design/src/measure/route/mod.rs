//! A platform level's route, and what happens to the player along it.
//!
//! Nothing here names a listed piece or move. What each does is learned from the simulation.

mod behaviour;
mod contacts;
mod events;
mod forgiving;
mod launches;
mod moves;
mod playthrough;
mod sight;

pub(crate) use behaviour::{PieceBehaviour, behaviours};
pub(crate) use contacts::{Contact, sweep};
pub(crate) use forgiving::Route;
pub use launches::is_teleport;
pub(crate) use launches::{Launch, flight};
pub(crate) use playthrough::{DEADLY_DEMAND, Playthrough, mechanic_of};
pub(crate) use sight::{is_watched, shows_landing, view};
