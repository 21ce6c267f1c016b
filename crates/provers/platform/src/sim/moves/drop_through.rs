//! Dropping through a one-way platform.

use super::{ListedMove, Move};
use crate::sim::kernel::{Intent, Player, Tick, Var};
use crate::terrain::Footing;
use crate::{Kind, Movement, Values};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DropThrough {}

impl ListedMove for DropThrough {
    const PASSES_PLATFORMS: bool = true;
    const KIND: Kind = Kind {
        need: Some("drop-through"),
        ..Kind::new("drop_through", "Down drops through a one-way or moving platform.", &[])
    };

    fn new(_: &Values, _: &Movement) -> Self {
        Self {}
    }

    fn values(&self) -> Values {
        Values::default()
    }
}

impl Move for DropThrough {
    fn before_falling<P: Player>(&self, tick: &mut Tick<P>) {
        let is_standing = tick.mode().is_grounded() && tick.player.at_least(Var::VelocityY, 1);
        if !is_standing || !tick.player.wants(Intent::Down) {
            return;
        }
        // Feet within a step of the top would be put back on it near a slope, and so would those
        // that a rising platform has just passed.
        let depth = 1 + tick.level.step_height.max(tick.level.top_piece_speed);
        if !tick.sink(depth) {
            tick.mode().footing = Footing::Air;
            tick.mode().coyote = 0;
        }
    }
}
