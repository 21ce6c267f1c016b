//! The tick. It is written against the trait [`Player`], so play runs it on one state, and the
//! bound runs the same code on a box of states.

mod collision;
mod memory;
mod pickups;
mod player;
mod state;
mod step;
mod tick;
mod touching;

pub use memory::MAX_TIMERS;
pub(crate) use memory::{Flags, MAX_TRANSIENT_FLAGS, Timer, Transient};
pub(crate) use pickups::Pickups;
pub(crate) use player::{Certainty, ClockValue, Intent, Intents, Player, Var};
pub(crate) use state::Mode;
pub use state::State;
pub(crate) use tick::Tick;
pub use tick::{Death, Outcome};
