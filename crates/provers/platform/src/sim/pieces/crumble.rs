//! A block that gives way a while after it is stood on.

use super::builder::LevelBuilder;
use super::error::PieceError;
use super::{Blame, Effect, ListedPiece, Rule};
use crate::sim::kernel::{Player, Tick};
use crate::{Key, Kind, Look, Piece, State, Unit, Value, Values};

#[derive(Clone, Debug)]
pub(crate) struct Crumble {
    timer: u16,
    delay: u16,
    recovery: Recovery,
}

#[derive(Clone, Copy, Debug)]
enum Recovery {
    /// It is away for the last so many ticks of its timer.
    Returns(u16),
    /// It is away once this flag is set and its timer has run out.
    Gone(usize),
}

impl ListedPiece for Crumble {
    const KIND: Kind = Kind {
        is_solid: true,
        ..Kind::new(
            "crumble",
            "Wall until a while after it is first stood on. A death puts it back.",
            &[
                Key::new(
                    "delay",
                    Unit::Seconds,
                    "0.5",
                    "How long it holds. Without it, half a second",
                ),
                Key::new("back", Unit::Seconds, "3", "How long it is away. Without it, for good"),
            ],
        )
    };

    fn new(piece: &Piece, builder: &mut LevelBuilder) -> Result<Self, PieceError> {
        let delay = piece.values.ticks("delay").unwrap_or(builder.blueprint.movement.ticks(30));
        let recovery = match piece.values.ticks("back") {
            Some(ticks) => Recovery::Returns(ticks as u16),
            None => Recovery::Gone(builder.transient_flag()?),
        };
        builder.block(piece.area);
        builder.zone_on_top(piece.area);
        Ok(Self { timer: builder.timer(builder.index()), delay: delay as u16, recovery })
    }

    fn harmless(piece: &Piece) -> Option<Piece> {
        Some(Piece { values: Values::default().with("back", Value::Ticks(0)), ..*piece })
    }

    fn blame(_: &Piece, _: &[Piece]) -> Option<Blame> {
        Some(Blame::new("this block crumbles too soon", "raise its `delay`, or make it wall"))
    }
}

impl Rule for Crumble {
    fn is_solid<P: Player>(&self, tick: &mut Tick<P>) -> bool {
        let player = &mut tick.player;
        match self.recovery {
            Recovery::Returns(away) => {
                !player.has_time_left(self.timer, 0) || player.has_time_left(self.timer, away)
            }
            Recovery::Gone(flag) => {
                !player.has_transient_flag(flag) || player.has_time_left(self.timer, 0)
            }
        }
    }

    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        let player = &mut tick.player;
        match self.recovery {
            _ if !player.mode().is_grounded() => {}
            Recovery::Returns(away) if !player.has_time_left(self.timer, 0) => {
                player.start_timer(self.timer, self.delay + away);
            }
            Recovery::Gone(flag) if !player.has_transient_flag(flag) => {
                player.set_transient_flag(flag);
                player.start_timer(self.timer, self.delay);
            }
            _ => {}
        }
        Effect::None
    }

    fn look(&self, state: &State, look: &mut Look) {
        let left = state.transient.ticks_left(self.timer);
        let (has_begun, holds_for) = match self.recovery {
            Recovery::Returns(away) => (left > 0, left.saturating_sub(away)),
            Recovery::Gone(flag) => (state.transient.has(flag), left),
        };
        look.is_used = has_begun && holds_for == 0;
        look.countdown = (holds_for > 0).then(|| f32::from(holds_for) / f32::from(self.delay));
    }
}
