//! A pickup that changes how the player moves.

use super::builder::LevelBuilder;
use super::error::PieceError;
use super::hints::Gain;
use super::{Effect, ListedPiece, Rule};
use crate::sim::kernel::{Player, Tick};
use crate::{Key, Kind, Look, Piece, State, Unit, Value};

#[derive(Clone, Debug)]
pub(crate) struct Ability {
    gift: u8,
}

impl ListedPiece for Ability {
    const KIND: Kind = Kind::new(
        "ability",
        "A pickup that changes the movement. It is kept through a death.",
        &[Key::new(
            "gives",
            Unit::Movement,
            "{ air_jumps = 1 }",
            "Any keys of `[movement]` but `collider` and `tick_rate`",
        )
        .required()],
    );

    fn new(piece: &Piece, builder: &mut LevelBuilder) -> Result<Self, PieceError> {
        let Some(Value::Gift(gift)) = piece.values.get("gives") else {
            return Err(PieceError::invalid("this ability gives nothing"));
        };
        let [before, after] =
            [gift.before, gift.after].map(|it| (it.width, it.height, it.tick_rate));
        if before != after {
            return Err(PieceError::invalid("an ability cannot change `collider` or `tick_rate`"));
        }
        if let Some(rule) = builder.blueprint.movement.given(gift).fault() {
            return Err(PieceError::invalid(format!(
                "the movement that this ability gives cannot be simulated: {rule}"
            )));
        }
        builder.zone(piece.area);
        let gift = builder.gift(**gift)?;
        builder.gives(Gain { area: piece.area, flags: 0, gifts: gift });
        Ok(Self { gift })
    }
}

impl Rule for Ability {
    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        tick.mode().gifts |= self.gift;
        Effect::None
    }

    fn look(&self, state: &State, look: &mut Look) {
        look.is_used = state.mode.gifts & self.gift != 0;
    }
}
