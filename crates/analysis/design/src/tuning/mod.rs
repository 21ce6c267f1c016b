//! How far a platformer's movement can change before its levels do.
//!
//! Every figure rests on verdicts for other values of one number, with the rest left as they are.
//! Values are bisected, so one that lies between two that were tried is taken to give what they gave.

mod least_jump;
mod range;
mod tuned_level;

pub use least_jump::{LeastJump, least_jump};
pub use levelproof_trace::MovementNumber;
pub use range::{Adjustment, Breakage, Threshold, Tolerance, range};
pub use tuned_level::TunedLevel;
