//! A player who cannot stop.

use super::{ListedMove, Move};
use crate::sim::kernel::{Player, Tick};
use crate::terrain::Side;
use crate::{Kind, Movement, Values};
use serde::{Deserialize, Serialize};

/// Its mode is 1 while the player runs to the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AutoRun {}

impl ListedMove for AutoRun {
    const KIND: Kind = Kind {
        need: None,
        ..Kind::new(
            "auto_run",
            "The player always runs, at first to the right, and turns only at a wall.",
            &[],
        )
    };

    fn new(_: &Values, _: &Movement) -> Self {
        Self {}
    }

    fn values(&self) -> Values {
        Values::default()
    }
}

impl Move for AutoRun {
    fn heading<P: Player>(&self, tick: &mut Tick<P>) -> Option<i32> {
        Some(if tick.mode().moves.auto_run == 0 { 1 } else { -1 })
    }

    fn at_wall<P: Player>(&self, tick: &mut Tick<P>, side: Side) -> bool {
        tick.mode().moves.auto_run = (side == Side::Right).into();
        false
    }
}
