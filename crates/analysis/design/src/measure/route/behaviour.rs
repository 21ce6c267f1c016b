//! How each kind of piece behaves, learned by dropping the player on it in a tiny level.

use levelproof_platform::{
    Area, Blueprint, Buttons, Cell, Death, Level, Movement, Outcome, Piece, Values,
};
use std::collections::HashMap;

/// Long enough for a block to crumble, and for the player to fall to the pit.
const DROP_TICKS: u32 = 180;

/// What becomes of a player who lands on a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PieceBehaviour {
    /// They stand on it.
    Solid,
    /// They stand on it for a while.
    Crumbling,
    /// They are thrown up again.
    Bouncy,
    /// They die, unless its keys say otherwise.
    Deadly,
    /// They pass through it.
    Passable,
}

impl PieceBehaviour {
    fn of(piece: &Piece) -> Self {
        let mut course = Blueprint::new(5, 5, Movement::JUMPER);
        let cell = |column, row| Area::of_cell(Cell { column, row }, course.tile);
        let required = piece.kind.keys.iter().filter(|key| key.is_required);
        let given = required.filter_map(|key| Some((key.name, piece.values.get(key.name)?)));
        let values =
            given.fold(Values::default(), |all, (key, value)| all.with(key, value.clone()));
        let (area, exit) = (cell(2, 3), cell(0, 0));
        course.start = Cell { column: 2, row: 1 };
        course.exits.push(exit);
        course.pieces.push(Piece { kind: piece.kind, area, values });
        let Ok(level) = Level::new(course) else { return Self::Passable };

        let (mut state, mut has_stood) = (level.start(), false);
        for _ in 0..DROP_TICKS {
            let before = state;
            match level.step(&mut state, Buttons::NONE) {
                Outcome::Died(Death::Piece(_)) => return Self::Deadly,
                Outcome::Died(_) if has_stood => return Self::Crumbling,
                Outcome::Died(_) => return Self::Passable,
                _ if state.velocity_y() < 0 => return Self::Bouncy,
                // A belt would carry them off its end.
                _ if has_stood && state.position().0 != before.position().0 => return Self::Solid,
                _ => has_stood |= state.is_grounded() && before != level.start(),
            }
        }
        if has_stood { Self::Solid } else { Self::Passable }
    }

    pub(crate) fn is_ground(self) -> bool {
        matches!(self, Self::Solid | Self::Crumbling)
    }
}

/// How each of a blueprint's pieces behaves.
pub(crate) fn behaviours(blueprint: &Blueprint) -> Vec<PieceBehaviour> {
    let mut known = HashMap::new();
    let behaviour =
        |piece: &Piece| *known.entry(piece.kind.name).or_insert_with(|| PieceBehaviour::of(piece));
    blueprint.pieces.iter().map(behaviour).collect()
}
