//! Rooms whose way is shut by a timed door or by blocks.

use super::super::site::Site;
use std::ops::Range;

/// How many times the run speed a belt carries the player at, so that no dashes keep up with it.
const BELT_SPEED: i32 = 2;

impl Site {
    /// A switch, and a door that it holds open for a short while. With a belt between them, that
    /// is too short a while to run there.
    pub(super) fn race(&mut self, has_belt: bool) -> Range<i32> {
        let (sizes, name) = (self.sizes.clone(), self.lock_name());
        let length = sizes.run(if has_belt { 33 } else { 15 }) + self.between(0, sizes.pad);
        let speed = if has_belt { BELT_SPEED + 1 } else { 1 };
        // The run, and seven tenths of a second to spare.
        let tenths = (length / speed + 2) * 100 / sizes.run(100).max(1) + 7;
        let keys = [name.clone(), format!("seconds = {}.{}", tenths / 10, tenths % 10)];
        let switch = self.legend.mark("sw", "switch", &keys);
        self.porch();
        let start = self.tunnel(1);
        self.marks.insert(start, switch);
        if has_belt {
            let speed = self.heading
                * (BELT_SPEED * sizes.pixels_a_second(sizes.movement.run_speed)).min(6_000);
            let belt = self.legend.mark(
                if speed > 0 { ">" } else { "<" },
                "conveyor",
                &[format!("speed = {speed}")],
            );
            self.row((self.x(), self.y - 1), length, belt);
            self.remark("Only a player who runs with the belt gets to the door in time.");
        }
        self.floor(length, false);
        self.floor(1, false);
        self.barrier("DEB", "door", &[name]);
        self.floor(sizes.wide, false);
        let back = self.floor(1, false);
        self.marks.insert(back, switch);
        self.floor(sizes.pad - 1, false);
        self.remark("The switch behind the door lets the player go back.");
        0..0
    }

    /// Blocks to dash through, or else to break from below.
    pub(super) fn blocks(&mut self) -> Range<i32> {
        let sizes = self.sizes.clone();
        let breaks = |blow: &str| [format!("breaks = \"{blow}\"")];
        self.porch();
        if sizes.movement.dash.is_some() {
            for _ in 0..self.between(1, 2) {
                let spot = self.floor(sizes.pad, true);
                self.prompt(spot, "{dash} Dash through the blocks");
                self.barrier("%", "breakable", &breaks("dash"));
            }
        } else if self.is_owed || !self.unopened.is_empty() || sizes.ledge == 0 {
            self.barrier("%", "breakable", &breaks("touch"));
            self.remark(
                "Any touch breaks its blocks, so the player can go back for what they missed.",
            );
        } else {
            let mark = self.legend.mark("%", "breakable", &breaks("head"));
            let spot = self.tunnel(2);
            self.prompt(spot, "{jump} Break the blocks from below");
            let (left, lid) = (self.x(), self.y + sizes.tall);
            self.row((left, lid), sizes.wide + 1, mark);
            self.floor(sizes.wide + 1, false);
            self.y += sizes.ledge;
        }
        self.porch();
        0..0
    }
}
