//! Getting onto a ledge that was only just missed.

use super::{ListedMove, Move};
use crate::geometry::Span;
use crate::sim::kernel::{Player, Tick, Var};
use crate::terrain::Side;
use crate::{Key, Kind, Length, Movement, PIXEL, Unit, Value, Values};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LedgeForgiveness {
    height: Length,
}

impl ListedMove for LedgeForgiveness {
    const KIND: Kind = Kind {
        need: Some("ledge-forgiveness"),
        ..Kind::new(
            "ledge_forgiveness",
            "A player who runs into a wall with their feet just below its top is lifted onto it.",
            &[Key::new(
                "height",
                Unit::Pixels,
                "4",
                "The most that they are lifted. Without it, 4",
            )],
        )
    };

    fn new(values: &Values, _: &Movement) -> Self {
        Self { height: values.length("height").unwrap_or(4 * PIXEL) }
    }

    fn values(&self) -> Values {
        Values::default().with("height", Value::Length(self.height))
    }
}

impl Move for LedgeForgiveness {
    fn at_wall<P: Player>(&self, tick: &mut Tick<P>, side: Side) -> bool {
        tick.band();
        let (terrain, room) = (&tick.level.terrain, tick.room(1));
        let flush = if side == Side::Left { room.low } else { room.high };
        let (beyond, top) = (flush + side.sign(), tick.cursor.heights.low);
        // The wall's top is where the bands in which it stands begin.
        let bands = (0..=terrain.band_index(top)).rev();
        let walled = bands.take_while(|&band| {
            terrain.tops[band] >= top.saturating_sub(self.height)
                && terrain.bands[band].walls.has(beyond)
        });
        let Some(ledge) = walled.last().and_then(|band| terrain.tops[band].checked_sub(1)) else {
            return false;
        };
        let is_lifted = !tick.mode().is_climbing
            && !terrain.band(ledge).walls.has(beyond)
            && tick.player.is_within(Var::X, Span::at(flush))
            && !tick.player.at_least(Var::Y, ledge + self.height + 1);
        if !is_lifted {
            return false;
        }
        if tick.raise(|_| ledge) {
            tick.player.copy(Var::Y, Var::From);
            return false;
        }
        tick.player.set(Var::Move, side.sign());
        tick.slide().is_none()
    }
}
