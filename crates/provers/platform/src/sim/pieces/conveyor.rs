//! Ground that carries the player sideways.

use super::builder::LevelBuilder;
use super::error::PieceError;
use super::{Blame, ListedPiece, Rule};
use crate::sim::kernel::{Player, Tick, Var};
use crate::{Key, Kind, Piece, Speed, Unit, Value};

#[derive(Clone, Debug)]
pub(crate) struct Conveyor {
    speed: Speed,
}

impl ListedPiece for Conveyor {
    const KIND: Kind = Kind {
        joins: true,
        is_solid: true,
        ..Kind::new(
            "conveyor",
            "Wall that carries whoever stands on it. A jump keeps none of its speed.",
            &[Key::new("speed", Unit::Velocity, "100", "To the right if it is positive")
                .required()],
        )
    };

    fn new(piece: &Piece, builder: &mut LevelBuilder) -> Result<Self, PieceError> {
        let speed = piece.values.speed("speed").unwrap_or_default();
        builder.wall(piece.area);
        builder.zone_on_top(piece.area);
        builder.moves_ground_at(speed);
        Ok(Self { speed })
    }

    fn disarmed(piece: &Piece) -> Option<Piece> {
        Some(Piece { values: piece.values.clone().with("speed", Value::Speed(0)), ..*piece })
    }

    fn harmless(piece: &Piece) -> Option<Piece> {
        Self::disarmed(piece)
    }

    fn blame(piece: &Piece, _: &[Piece]) -> Option<Blame> {
        let blame =
            Blame::new("this conveyor carries the player back", "slow it down, or add a way past");
        (piece.values.speed("speed") != Some(0)).then_some(blame)
    }
}

impl Rule for Conveyor {
    fn carry<P: Player>(&self, tick: &mut Tick<P>) -> bool {
        tick.player.set(Var::Move, self.speed);
        tick.walk();
        true
    }
}
