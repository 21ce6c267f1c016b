//! The player, and the effects around them.

mod deaths;
mod figure;
mod particles;

pub(crate) use deaths::death_ticks;
pub(crate) use figure::{dash_pose, is_running};
pub(crate) use particles::{Burst, Effect, LONGEST};
