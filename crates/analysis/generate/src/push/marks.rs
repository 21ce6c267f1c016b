//! The characters with which a game's level files write each kind of cell.

use super::board::{BARE, Layers, layer};
use levelproof_formats::{Game, PushSettings};
use levelproof_push::Thing;

/// The mark for each square that a game can write, the best first.
#[derive(Clone, Debug)]
pub(super) struct Marks(Vec<(Layers, char)>);

impl Marks {
    /// A game file's own marks come before the `usual` ones.
    pub(super) fn of(game: &Game, usual: &PushSettings) -> Self {
        let mut marks: Vec<_> = game.settings.marks().collect();
        marks.sort_by_key(|own| {
            (own.1.is_empty(), own.0.is_whitespace(), usual.marks().any(|usual| usual == *own))
        });
        let written = marks.into_iter().filter_map(|(mark, things)| {
            let mut square = BARE;
            for &thing in things.iter().filter(|&&thing| thing != Thing::Floor) {
                (std::mem::replace(&mut square[layer(thing)], thing) == Thing::Floor)
                    .then_some(())?;
            }
            // Blanks are trimmed from the ends of rows, where only floor can never be.
            let is_kept = !mark.is_control() && (!mark.is_whitespace() || square == BARE);
            is_kept.then_some((square, mark))
        });
        Self(written.collect())
    }

    pub(super) fn mark(&self, square: Layers) -> Option<char> {
        self.0.iter().find(|(known, _)| *known == square).map(|&(_, mark)| mark)
    }

    /// Whether a thing can be written on a cell of its own.
    pub(super) fn has(&self, thing: Thing) -> bool {
        let mut square = BARE;
        square[layer(thing)] = thing;
        self.mark(square).is_some()
    }
}
