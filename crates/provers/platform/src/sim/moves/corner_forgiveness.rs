//! Slipping past the corner of a ceiling.

use super::{ListedMove, Move};
use crate::geometry::Span;
use crate::sim::kernel::{Player, Tick, Var};
use crate::{Key, Kind, Length, Movement, PIXEL, Unit, Value, Values};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CornerForgiveness {
    width: Length,
}

impl ListedMove for CornerForgiveness {
    const KIND: Kind = Kind {
        need: Some("corner-forgiveness"),
        ..Kind::new(
            "corner_forgiveness",
            "A head that only just meets the corner of a wall is moved aside, and goes on rising.",
            &[Key::new("width", Unit::Pixels, "4", "The most that it is moved. Without it, 4")],
        )
    };

    fn new(values: &Values, _: &Movement) -> Self {
        Self { width: values.length("width").unwrap_or(4 * PIXEL) }
    }

    fn values(&self) -> Values {
        Values::default().with("width", Value::Length(self.width))
    }
}

impl Move for CornerForgiveness {
    fn at_ceiling<P: Player>(&self, tick: &mut Tick<P>, y: Length, span: Span) -> bool {
        let terrain = &tick.level.terrain;
        let sides = [
            (span.low - 1, Span { low: span.low, high: span.low - 1 + self.width }),
            (span.high + 1, Span { low: span.high + 1 - self.width, high: span.high }),
        ];
        sides.into_iter().any(|(free, corner)| {
            // The way aside is at the ceiling's height, and the way on is just above it.
            let is_open = self.width > 0
                && !terrain.band(y).walls.meets(corner.hull(Span::at(free)))
                && !terrain.band(y - 1).walls.has(free);
            let dodges = is_open && tick.player.is_within(Var::X, corner);
            if dodges {
                tick.player.set(Var::X, free);
            }
            dodges
        })
    }
}
