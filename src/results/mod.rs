//! What is known of a level after a search, in forms that are the same for every kind of level.
//!
//! `kinds` fills them in, and `output` and `baseline` print or store them. A field that is
//! serialised is part of the JSON, which scripts rely on.

mod cause;
mod doubt;
mod json;
mod level;
mod pictures;
pub mod record;
mod replay;
pub mod thumbnail;

pub use cause::Cause;
pub use doubt::DoubtReport;
pub use json::{ErrorReport, FORMAT, line_and_column, pair};
pub use level::{CheckReport, FindingReport, LevelReport, Obstacle, SkipReport};
pub use pictures::ReportImages;
pub use replay::ReplayReport;
