//! Platformers: a [`Level`], the one simulation that every [`Run`] obeys, and a prover.
//!
//! [`Level::new`] makes a level from a [`Blueprint`], and `levelproof-formats` reads one from a
//! file. [`solve`] says whether it can be beaten, [`Level::step`] plays one tick of it, and
//! [`Run::play`] plays [`Inputs`]. The first two of those have examples.
//!
//! A [`Length`] is a whole number of 1/3600 pixel, a tick is usually 1/60 second, and `y` grows
//! downward.
//!
//! # The source
//!
//! Each folder uses only those above it, except that a [`Movement`] holds the settings of the
//! [`Moves`], which are declared beside their rules in `sim/`.
//!
//! | Folder | Job |
//! |---|---|
//! | `geometry/` | Points, boxes and ranges |
//! | `controller/` | A designer's movement script as a program, and its interpreters |
//! | `blueprint/` | A level as plain data, and its limits |
//! | `terrain/` | A level's shapes, indexed by where the player can be |
//! | `sim/` | The tick, and the rules of every move and piece |
//! | `prover/` | The verdict |
//! | `analysis/` | Other questions, such as where a player can get stuck |

mod analysis;
mod blueprint;
pub mod controller;
mod geometry;
mod inputs;
mod prover;
mod sim;
mod terrain;
mod units;

pub use analysis::margin::{solve_with_room, with_room_to_spare};
pub use analysis::{
    DashNeed, Gap, Jump, JumpArc, Mechanic, Metrics, Objective, SkyCrossing, Trap, arcs,
    controller_arcs, controller_metrics, dead_ends, find_bypass, group_by_cause, jumps, metrics,
    needs, needs_death, needs_given, over_the_top, sky_over_walls, soft_locks, solve_without,
    win_by_holding,
};
pub use blueprint::{
    Blueprint, Charge, Clue, Convex, Dash, Gift, Key, Kind, Landmark, LevelError, Light, MAX_CELLS,
    MAX_CORNER_PAIRS, MAX_PATH_POINTS, MAX_PICKUPS, MAX_PIXELS, MAX_WATCHERS, Movement, Notes,
    Outline, Piece, Platform, PlatformKind, Prompt, Pulse, Relay, Room, Sign, Strip, StripError,
    StripStep, TargetTime, Terminal, Unit, Unmodelled, Value, Values, Watcher, Words,
};
pub use controller::Controller;
pub use geometry::{Area, Point};
pub use inputs::{Buttons, Input, Inputs, InputsError};
pub use levelproof_proof::Cell;
pub use levelproof_proof::{Doubt, Limits, Stop, Unknown, UnknownKind, Verdict};
#[doc(hidden)]
pub use prover::bound::{Escape, boxed_reaches, check_closure, every_reach};
pub use prover::bound::{Reach, has_slow_bounds, reach};
#[doc(hidden)]
pub use prover::exhaustive_search;
pub use prover::obstacle::{Cause, Obstacle};
pub use prover::search::{Goal, Query, cautious_route, find_inputs, forgiving_route};
pub use prover::{Proof, Unsettled, solve, solve_given};
pub use sim::Run;
pub use sim::kernel::{Death, MAX_TIMERS, Outcome, State};
pub use sim::level::Level;
pub use sim::moves::Moves;
pub use sim::pieces::{Look, MAX_PIECES, OnLeave, Timetable, TimetableError};
pub use units::{
    Acceleration, CHARGE_UNIT, ChargeAmount, Length, PIXEL, Speed, TICKS_PER_SECOND, Ticks,
};
