//! Platformers: a [`Level`], the one simulation that every [`Run`] obeys, and a prover.
//!
//! [`Level::new`] makes a level from a [`Blueprint`], and `levelproof-formats` reads one from a file.
//! [`solve`] gives its [`Proof`], and [`Run::play`] plays [`Inputs`] on it.
//!
//! Lengths are whole numbers of 1/3600 pixel, times are ticks, usually of 1/60 second, and `y` grows downward.

mod arcs;
mod blueprint;
mod cipher;
mod fingerprint;
mod floor;
mod geometry;
mod inputs;
mod ladder;
mod ledge;
mod level;
mod limits;
mod movement;
mod notes;
mod pickups;
mod prover;
mod run;
mod sorted;
mod span;
mod spawn;
mod state;
mod step;
mod stretch;
mod terrain;
mod track;
mod tuning;
mod unknowns;
mod watcher;

pub use arcs::{JumpArc, arcs};
pub use blueprint::{Blueprint, Landmark, Light, Platform, PlatformKind, Pulse, Relay};
pub use cipher::{Clue, Terminal};
pub use geometry::{Area, Cell, PIXEL, Point};
pub use inputs::{Buttons, Input, Inputs, InputsError};
pub use level::Level;
pub use limits::{LevelError, MAX_CELLS, MAX_PIXELS};
pub use movement::{CHARGE_UNIT, Charge, Dash, Movement, TICKS_PER_SECOND};
pub use notes::{Notes, Prompt, Room, Sign, Strip, StripStep, TargetTime, Words};
pub use pickups::MOST_PICKUPS;
pub use prover::*;
pub use run::Run;
pub use state::{MOST_WATCHERS, State};
pub use step::{Death, Outcome};
pub use unknowns::{Unmodelled, sky_over_walls};
pub use watcher::Watcher;
