use super::{Effect, ListedPiece, Look, Piece, Rule, Site};
use crate::kernel::{Player, Tick};
use crate::{Key, Kind, State, Unit, Value, Values};

#[derive(Clone, Debug)]
pub(crate) struct Crumble {
    timer: u16,
    delay: u16,
    fate: Fate,
}

#[derive(Clone, Copy, Debug)]
enum Fate {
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

    fn new(piece: &Piece, site: &mut Site) -> Result<Self, String> {
        let delay = piece.values.ticks("delay").unwrap_or(site.blueprint.movement.ticks(30));
        let fate = match piece.values.ticks("back") {
            Some(ticks) => Fate::Returns(ticks as u16),
            None => Fate::Gone(site.passing_flag()?),
        };
        site.block(piece.area);
        site.zone_on_top(piece.area);
        Ok(Self { timer: site.timer(site.index()), delay: delay as u16, fate })
    }

    fn harmless(piece: &Piece) -> Option<Piece> {
        Some(Piece { values: Values::default().with("back", Value::Ticks(0)), ..*piece })
    }

    fn blame(_: &Piece, _: &[Piece]) -> Option<(String, &'static str)> {
        Some(("this block crumbles too soon".into(), "raise its `delay`, or make it wall"))
    }
}

impl Rule for Crumble {
    fn is_solid<P: Player>(&self, tick: &mut Tick<P>) -> bool {
        let player = &mut tick.player;
        match self.fate {
            Fate::Returns(away) => {
                !player.has_time_left(self.timer, 0) || player.has_time_left(self.timer, away)
            }
            Fate::Gone(flag) => {
                !player.has_passing_flag(flag) || player.has_time_left(self.timer, 0)
            }
        }
    }

    fn touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        let player = &mut tick.player;
        match self.fate {
            _ if !player.mode().is_grounded() => {}
            Fate::Returns(away) if !player.has_time_left(self.timer, 0) => {
                player.start_timer(self.timer, self.delay + away);
            }
            Fate::Gone(flag) if !player.has_passing_flag(flag) => {
                player.set_passing_flag(flag);
                player.start_timer(self.timer, self.delay);
            }
            _ => {}
        }
        Effect::None
    }

    fn look(&self, state: &State, look: &mut Look) {
        let left = state.passing.ticks_left(self.timer);
        let (has_begun, holds_for) = match self.fate {
            Fate::Returns(away) => (left > 0, left.saturating_sub(away)),
            Fate::Gone(flag) => (state.passing.has(flag), left),
        };
        look.is_used = has_begun && holds_for == 0;
        look.countdown = (holds_for > 0).then(|| f32::from(holds_for) / f32::from(self.delay));
    }
}
