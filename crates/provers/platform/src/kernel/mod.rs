//! The one simulation. It is written against [`Player`], so play runs it on a state, and the bound
//! runs the same code on a box of states.

mod collision;
mod memory;
mod obstacles;
mod overlap;
mod player;
mod point;
mod solid;
mod state;
mod tick;
mod track;

pub use memory::MAX_TIMERS;
pub(crate) use memory::{Flags, MAX_PASSING_FLAGS, Passing, Timer};
pub(crate) use obstacles::{Obstacle, Obstacles};
pub(crate) use overlap::Overlap;
pub(crate) use player::{Intent, Intents, Player, Sight, Times, Var};
pub(crate) use solid::{Fill, Side, Solid};
pub(crate) use state::{Footing, Mode};
pub use state::{MAX_WATCHERS, State};
pub(crate) use tick::Tick;
pub use tick::{Death, Outcome};
pub(crate) use track::Track;
