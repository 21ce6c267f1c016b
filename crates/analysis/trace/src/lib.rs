//! A platformer run as one row for each tick, which is how it passes to and from a designer's
//! engine.
//!
//! [`write_trace`] writes a run of the simulation. For a run in an engine, [`Trace::read`] takes
//! the rows from a file, [`AlignedTrace::align`] works out how they lie on a level, [`Comparison::of`]
//! plays their buttons in the simulation, and [`Fit::of`] looks for the numbers with which the two
//! agree.
//!
//! ```
//! use levelproof_formats::{Files, Loaded, Problem, Reader, Source, Target};
//! use levelproof_trace::{Assumptions, Comparison, AlignedTrace, Trace, write_trace};
//! # struct Folder;
//! # impl Files for Folder {
//! #     fn bytes(&self, path: &std::path::Path) -> Result<Vec<u8>, Problem> {
//! #         let level = "game = 'jumper'\nmap = '''\n@..........X\n############\n'''";
//! #         let bytes = path.ends_with("level.toml").then(|| level.into());
//! #         bytes.ok_or_else(|| Problem::new(path.display(), "no such file"))
//! #     }
//! # }
//!
//! let mut read = Reader::new(&Folder, &[]).read(&Target::new("level.toml", None));
//! let Loaded::Platform(level) = read.levels.remove(0)? else { panic!("not a platform level") };
//!
//! // A game would log this file. Here the simulation stands in for it.
//! let mut csv = Vec::new();
//! write_trace(&level, &"-*5 R*20 -*10".parse().unwrap(), &mut csv).unwrap();
//!
//! let trace = Trace::read(&Source::decode("run.csv", &csv)?)?;
//! let aligned = AlignedTrace::align(&level, &trace, &Assumptions::default())?;
//! assert!(Comparison::of(&level, &aligned).agrees());
//! # Ok::<(), Problem>(())
//! ```
//!
//! Lengths here are pixels, as `f64`. In this crate "our" player is the simulation's, and "theirs"
//! is the trace's. Nothing here has a part in a verdict.

mod align;
mod comparison;
mod fit;
mod hints;
mod pixels;
mod read;
mod write;

pub use align::{AlignedTrace, Anchor, Assumptions, Timing, YAxis};
pub use comparison::{Comparison, Difference};
pub use fit::{Bound, Fit, MAX_FITTED_TICKS, MovementNumber, MovementNumbers, Proposal};
pub use pixels::{Position, shown};
pub use read::{MAX_ROWS, Trace};
pub use write::write_trace;
