//! Platformers: a [`Level`], the one simulation that every [`Run`] obeys, and a prover.
//!
//! [`Level::new`] makes a level from a [`Blueprint`], and `levelproof-formats` reads one from a file.
//! [`solve`] gives its [`Proof`], and [`Run::play`] plays [`Inputs`] on it.
//!
//! Lengths are whole numbers of 1/3600 pixel, times are ticks, usually of 1/60 second, and `y` grows downward.

mod angle;
mod arcs;
mod blueprint;
pub mod controller;
mod fingerprint;
mod floor;
mod geometry;
mod inputs;
mod kernel;
mod keys;
mod ledge;
mod level;
mod limits;
mod movement;
mod moves;
mod notes;
mod outline;
mod pickups;
mod pieces;
mod placement;
mod prover;
mod run;
mod sorted;
mod span;
mod spawn;
mod stretch;
mod terrain;
mod tuning;
mod unknowns;

pub use arcs::{JumpArc, arcs, controller_arcs};
pub use blueprint::{Blueprint, Landmark, Light, Platform, PlatformKind, Pulse, Relay};
pub use controller::Controller;
pub use geometry::{Area, PIXEL, Point};
pub use inputs::{Buttons, Input, Inputs, InputsError};
pub use kernel::{Death, MAX_TIMERS, MAX_WATCHERS, Outcome, State};
pub use keys::{Gift, Key, Kind, MAX_PATH_POINTS, Unit, Value, Values};
pub use level::Level;
pub use levelproof_proof::Cell;
pub use limits::{LevelError, MAX_CELLS, MAX_PIXELS};
pub use movement::{CHARGE_UNIT, Charge, Dash, Movement, TICKS_PER_SECOND};
pub use moves::Moves;
pub use notes::{Notes, Prompt, Room, Sign, Strip, StripStep, TargetTime, Words};
pub use outline::{Convex, MAX_CORNER_PAIRS, Outline};
pub use pickups::MAX_PICKUPS;
pub use pieces::sunlight::{Clue, Terminal, Watcher};
pub use pieces::{Look, MAX_PIECES, OnLeave, Piece, Timetable};
pub use prover::*;
pub use run::Run;
pub use unknowns::{Unmodelled, sky_over_walls};
