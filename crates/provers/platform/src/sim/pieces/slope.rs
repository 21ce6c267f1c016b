//! Ground and ceilings that slant.

use super::builder::LevelBuilder;
use super::error::PieceError;
use super::{Blame, ListedPiece, Rule};
use crate::terrain::{Fill, Side, Solid};
use crate::{Key, Kind, Piece, Unit};

/// A diagonal of its box, which may have any shape.
#[derive(Clone, Debug)]
pub(crate) struct Slope<const RISES: bool>;

const KEYS: &[Key] = &[Key::new(
    "solid",
    Unit::Choice(&["below", "above", "line", "one-way"]),
    "\"below\"",
    "What stops the player: the half below the diagonal, the half above it, the line alone, or the line from above only. Without it, `below`",
)];

impl<const RISES: bool> ListedPiece for Slope<RISES> {
    const KIND: Kind = Kind {
        need: Some("slope"),
        is_solid: true,
        ..if RISES {
            Kind::new(
                "slope-up",
                "Half a cell, which rises to the right. It is walked up and down at the run speed. One that is steeper than 60° is slid off.",
                KEYS,
            )
        } else {
            Kind::new("slope-down", "The same, falling to the right.", KEYS)
        }
    };

    fn new(piece: &Piece, builder: &mut LevelBuilder) -> Result<Self, PieceError> {
        let (fill, is_one_way) = match piece.values.name("solid") {
            "above" => (Fill::Above, false),
            "line" => (Fill::Line, false),
            "one-way" => (Fill::Line, true),
            _ => (Fill::Below, false),
        };
        let shape = Solid::slope(piece.area, RISES, fill, &builder.blueprint.movement);
        builder.solid(piece.area, Solid { is_one_way, ..shape });
        if shape.is_slanted(Side::Top) && builder.steep_side(&shape).is_none() {
            builder.layout.shapes.slopes.push(piece.area);
        }
        Ok(Self)
    }

    fn blame(piece: &Piece, _: &[Piece]) -> Option<Blame> {
        let (run, rise) = (piece.area.right - piece.area.left, piece.area.bottom - piece.area.top);
        let degrees = f64::from(rise).atan2(run.into()).to_degrees();
        let why = format!("this slope is {degrees:.0}°, and one over 60° cannot be climbed");
        (degrees > 60.2).then(|| Blame::new(why, "make it gentler, or add steps"))
    }
}

impl<const RISES: bool> Rule for Slope<RISES> {}
