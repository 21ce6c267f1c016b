//! A spring, which throws the player upward.

use super::builder::LevelBuilder;
use super::error::PieceError;
use super::{Effect, ListedPiece, Rule};
use crate::sim::kernel::{Intent, Player, Tick, Var};
use crate::terrain::Solid;
use crate::{Key, Kind, Length, Piece, Speed, Unit};

#[derive(Clone, Debug)]
pub(crate) struct Spring {
    speed: Speed,
    held_speed: Option<Speed>,
    when: When,
}

#[derive(Clone, Copy, Debug)]
enum When {
    Touched,
    Falling,
    Landed { top: Length },
}

impl ListedPiece for Spring {
    const KIND: Kind = Kind::new(
        "spring",
        "Touching it sets the upward speed, which letting go of jump does not cut. It gives back air jumps and dashes.",
        &[
            Key::new("speed", Unit::Speed, "700", "Upward").required(),
            Key::new("held_speed", Unit::Speed, "900", "In place of `speed`, while jump is held"),
            Key::new(
                "when",
                Unit::Choice(&["touched", "falling", "landed"]),
                "\"landed\"",
                "Whom it throws: any player who touches it, only one who is falling, or only one who lands on its top. Without it, `touched`",
            ),
        ],
    );

    fn new(piece: &Piece, builder: &mut LevelBuilder) -> Result<Self, PieceError> {
        let (area, values) = (piece.area, &piece.values);
        let speed = values.speed("speed").unwrap_or_default();
        let held_speed = values.speed("held_speed");
        let when = match values.name("when") {
            "falling" => When::Falling,
            "landed" => When::Landed { top: area.top },
            _ => When::Touched,
        };
        if let When::Landed { .. } = when {
            let block = Solid::block(area, &builder.blueprint.movement);
            builder.solid(area, Solid { is_one_way: true, ..block });
            builder.zone_on_top(area);
        } else {
            builder.zone(area);
        }
        builder.launches_at(speed.max(held_speed.unwrap_or(0)));
        Ok(Self { speed, held_speed, when })
    }
}

impl Rule for Spring {
    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        let is_sprung = match self.when {
            When::Touched => true,
            When::Falling => tick.player.at_least(Var::VelocityY, 1),
            When::Landed { top } => {
                tick.mode().is_grounded() && !tick.player.at_least(Var::Y, top + 1)
            }
        };
        if is_sprung {
            let held = self.held_speed.filter(|_| tick.player.wants(Intent::Rise));
            tick.launch(held.unwrap_or(self.speed));
        }
        Effect::None
    }
}
