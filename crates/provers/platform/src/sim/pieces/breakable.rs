//! A block that a jump, a dash or a touch breaks.

use super::builder::LevelBuilder;
use super::error::PieceError;
use super::{Blame, Effect, ListedPiece, Rule};
use crate::sim::kernel::{Player, Tick};
use crate::{Area, Key, Kind, Look, Piece, State, Unit};

#[derive(Clone, Debug)]
pub(crate) struct Breakable {
    broken: usize,
    by: Blow,
}

#[derive(Clone, Copy, Debug)]
enum Blow {
    Head,
    Dash,
    Touch,
}

impl ListedPiece for Breakable {
    const IS_BARRIER: bool = true;
    const KIND: Kind = Kind {
        is_solid: true,
        ..Kind::new(
            "breakable",
            "Wall until it is broken. The blow that breaks it is stopped by it. A death puts it back.",
            &[Key::new(
                "breaks",
                Unit::Choice(&["head", "dash", "touch"]),
                "\"dash\"",
                "What breaks it: a jump from below, a dash from beside it, or any touch. Without it, `head`",
            )],
        )
    };

    fn new(piece: &Piece, builder: &mut LevelBuilder) -> Result<Self, PieceError> {
        let area = piece.area;
        // A player who is flush with a face overlaps the strip just outside it.
        let (by, zones) = match piece.values.name("breaks") {
            "dash" => (Blow::Dash, vec![area.grown(1, 0)]),
            "touch" => (Blow::Touch, vec![area.grown(1, 0), area.grown(0, 1)]),
            _ => (Blow::Head, vec![Area { top: area.bottom, bottom: area.bottom + 1, ..area }]),
        };
        zones.into_iter().for_each(|zone| builder.zone(zone));
        builder.block(area);
        Ok(Self { broken: builder.transient_flag()?, by })
    }

    fn blame(piece: &Piece, _: &[Piece]) -> Option<Blame> {
        let blow = match piece.values.name("breaks") {
            "dash" => "dashed into",
            "touch" => return None,
            _ => "hit from below",
        };
        Some(Blame::new(
            format!("this block cannot be {blow}"),
            "change what `breaks` it, or remove it",
        ))
    }
}

impl Rule for Breakable {
    fn is_solid<P: Player>(&self, tick: &mut Tick<P>) -> bool {
        !tick.player.has_transient_flag(self.broken)
    }

    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        let is_struck = match self.by {
            Blow::Head => !tick.mode().has_footing(),
            Blow::Dash => tick.dashed.is_some(),
            Blow::Touch => true,
        };
        if is_struck {
            tick.player.set_transient_flag(self.broken);
        }
        Effect::None
    }

    fn look(&self, state: &State, look: &mut Look) {
        look.is_used = state.transient.has(self.broken);
    }
}
