//! Phaser's way of moving: along both axes, and then out of whatever is overlapped.

use crate::kernel::{Player, Tick};

impl<P: Player> Tick<'_, P> {
    /// Moves by `MotionX` and `MotionY`. Gives whether anything was in the way.
    pub(super) fn move_and_separate(&mut self) -> bool {
        let has_met_wall = self.move_x();
        self.move_y() || has_met_wall
    }
}
