//! Water, which slows a fall and can be swum in.

use super::builder::LevelBuilder;
use super::error::PieceError;
use super::{Effect, ListedPiece, Rule};
use crate::sim::kernel::{Intent, Player, Tick, Var};
use crate::{Key, Kind, PIXEL, Piece, Speed, Unit};

#[derive(Clone, Debug)]
pub(crate) struct Water {
    fall_speed: Speed,
}

impl ListedPiece for Water {
    const KIND: Kind = Kind {
        joins: true,
        ..Kind::new(
            "water",
            "Slows a fall, and lets the player jump again and again. It gives back air jumps and dashes.",
            &[Key::new(
                "fall_speed",
                Unit::Speed,
                "90",
                "The top speed of sinking. Without it, 2.5 tiles a second",
            )],
        )
    };

    fn new(piece: &Piece, builder: &mut LevelBuilder) -> Result<Self, PieceError> {
        let usual = (builder.blueprint.tile * 5 / 2).min(6_000 * PIXEL)
            / builder.blueprint.movement.tick_rate as i32;
        builder.zone(piece.area);
        Ok(Self { fall_speed: piece.values.speed("fall_speed").unwrap_or(usual) })
    }
}

impl Rule for Water {
    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        let controller = tick.level.blueprint.controller.as_ref();
        if controller.is_some_and(|controller| controller.swims) {
            return Effect::None;
        }
        // Gravity is added before the next move.
        let gravity = tick.movement.fall_gravity.unwrap_or(tick.movement.gravity);
        let most = (self.fall_speed - gravity).max(0);
        tick.player.map(Var::VelocityY, Var::VelocityY, |speed| speed.min(most));
        if controller.is_some() {
            // A script knows nothing of coyote time, so the stroke is made for it.
            if tick.player.wants(Intent::Jump) {
                tick.launch(tick.movement.jump_speed);
            }
            return Effect::None;
        }
        let mode = tick.mode();
        // One tick of coyote time is a jump on the next.
        mode.coyote = mode.coyote.max((!mode.has_footing()).into());
        mode.air_jumps = 0;
        mode.air_dashes = 0;
        Effect::None
    }
}
