//! Rooms whose way is shut by a timed door or by blocks.

use crate::platform::build::builder::RowBuilder;
use crate::toml_text::seconds;

/// How many times the run speed a belt carries the player at, so that no dashes keep up with it.
const BELT_SPEED: i32 = 2;

impl RowBuilder {
    /// A switch, and a door that it holds open for a short while. With a belt between them, that
    /// is too short a while to run there.
    pub(super) fn race(&mut self, has_belt: bool) {
        let (sizes, name) = (self.sizes.clone(), self.lock_name());
        let length =
            sizes.tiles_run_in(if has_belt { 33 } else { 15 }) + self.between(0, sizes.runway);
        let speed = if has_belt { BELT_SPEED + 1 } else { 1 };
        // The run, and seven tenths of a second to spare.
        let tenths = (length / speed + 2) * 100 / sizes.tiles_run_in(100).max(1) + 7;
        let keys = [name.clone(), format!("seconds = {}", seconds(tenths))];
        let switch = self.legend.mark("sw", "switch", &keys);
        self.shadow_margin();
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
            self.comment("Only a player who runs with the belt gets to the door in time.");
        }
        self.floor(length, false);
        self.floor(1, false);
        self.barrier("DEB", "door", &[name]);
        self.floor(sizes.player_width, false);
        let back = self.floor(1, false);
        self.marks.insert(back, switch);
        self.floor(sizes.runway - 1, false);
        self.comment("The switch behind the door lets the player go back.");
    }

    /// Blocks to dash through, or else to break from below.
    pub(super) fn blocks(&mut self) {
        let sizes = self.sizes.clone();
        let breaks = |blow: &str| [format!("breaks = \"{blow}\"")];
        self.shadow_margin();
        if sizes.movement.dash.is_some() {
            for _ in 0..self.between(1, 2) {
                let point = self.floor(sizes.runway, true);
                self.prompt(point, "{dash} Dash through the blocks");
                self.barrier("%", "breakable", &breaks("dash"));
            }
        } else if self.may_backtrack || !self.unopened.is_empty() || sizes.ledge == 0 {
            self.barrier("%", "breakable", &breaks("touch"));
            self.comment(
                "Any touch breaks its blocks, so the player can go back for what they missed.",
            );
        } else {
            let mark = self.legend.mark("%", "breakable", &breaks("head"));
            let point = self.tunnel(2);
            self.prompt(point, "{jump} Break the blocks from below");
            let (left, lid) = (self.x(), self.y + sizes.player_height);
            self.row((left, lid), sizes.player_width + 1, mark);
            self.floor(sizes.player_width + 1, false);
            self.y += sizes.ledge;
        }
        self.shadow_margin();
    }
}
