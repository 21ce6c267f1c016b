//! Questions other than the verdict, which lints and reports ask of a level.
//!
//! | Question | File |
//! |---|---|
//! | Where can the player get stuck? | `traps.rs`, `dead_ends.rs` |
//! | Which mechanics does a win need? | `mechanic.rs` |
//! | How fair is each jump? | `jumps.rs` |
//! | Can a part of the level be skipped? | `bypass.rs`, `sky.rs`, `trivial.rs` |
//! | Which pickups are out of reach for one reason? | `unreached.rs` |
//! | Does a win survive an engine that is a pixel or a tick off? | `margin/` |
//! | What can a movement clear? | `metrics.rs`, `arcs.rs` |

mod arcs;
mod bypass;
mod dead_ends;
mod jumps;
pub(crate) mod margin;
mod mechanic;
mod metrics;
mod sky;
mod traps;
mod trivial;
mod unreached;

pub use arcs::{JumpArc, arcs, controller_arcs};
pub use bypass::find_bypass;
pub use dead_ends::dead_ends;
pub use jumps::{DashNeed, Jump, jumps};
pub use mechanic::{Mechanic, needs, needs_death, needs_given, solve_without};
pub use metrics::{Gap, Metrics, controller_metrics, metrics};
pub use sky::{SkyCrossing, over_the_top, sky_over_walls};
pub use traps::{Trap, soft_locks};
pub use trivial::win_by_holding;
pub use unreached::{Objective, group_by_cause};
