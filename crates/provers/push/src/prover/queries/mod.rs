//! Questions about a level other than its verdict, one to a file.

mod count;
mod effort;
mod idle;
mod mechanic;
mod probe;
mod pushes;

pub use count::{SolutionCount, count_solutions};
pub use effort::{Effort, measure_effort};
pub use idle::find_idle;
pub use mechanic::{Mechanic, needs};
pub use probe::{Probe, probe};
pub use pushes::{Push, judge_pushes};
