//! From a board to a level file, in the marks of its game.

use super::board::{BARE, Board, Square, layer};
use super::wish::Order;
use crate::{Rng, quoted};
use levelproof_design::counted;
use levelproof_formats::{Game, PushSettings};
use levelproof_push::Thing;

const THEMES: [&str; 5] = ["orchard", "harbour", "mill", "cave", "lighthouse"];
const MOODS: [&str; 24] = [
    "Amber", "Crooked", "Dusty", "Early", "Foggy", "Hidden", "Hollow", "Last", "Little", "Lonely",
    "Lost", "Mossy", "Narrow", "Old", "Patient", "Quiet", "Rainy", "Rusty", "Salty", "Sleepy",
    "Stubborn", "Sunken", "Tangled", "Windy",
];
const PLACES: [&str; 24] = [
    "Alley", "Bargain", "Bend", "Burrow", "Cellar", "Corner", "Crossing", "Delivery", "Detour",
    "Errand", "Gate", "Hall", "Knot", "Landing", "Larder", "Nook", "Passage", "Riddle", "Shortcut",
    "Shuffle", "Steps", "Store", "Turn", "Yard",
];

/// The mark for each square that a game can write, the best first.
#[derive(Clone, Debug)]
pub(super) struct Marks(Vec<(Square, char)>);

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

    pub(super) fn mark(&self, square: Square) -> Option<char> {
        self.0.iter().find(|(known, _)| *known == square).map(|&(_, mark)| mark)
    }

    /// Whether a thing can be written on a cell of its own.
    pub(super) fn has(&self, thing: Thing) -> bool {
        let mut square = BARE;
        square[layer(thing)] = thing;
        self.mark(square).is_some()
    }
}

pub(super) fn title(rng: &mut Rng) -> String {
    format!("{} {}", rng.pick(&MOODS), rng.pick(&PLACES))
}

pub(super) fn level_file(board: &Board, order: &Order, seed: u64, rng: &mut Rng) -> String {
    let (game, moves) = (&order.wish.game, counted(order.wish.moves, "move"));
    let mut text = format!("# Generated from seed {seed}. The shortest solution takes {moves}.\n");
    text += &game.game_line();
    text += &format!("title = {}\n", quoted(&title(rng)));
    // Other games have a look of their own.
    if game.name() == "aventura" {
        text += &format!("theme = {}\n", quoted(THEMES[rng.below(THEMES.len())]));
    }
    text.extend(order.budget().map(|budget| format!("budget = {budget}\n")));
    let row = |row: &[Square]| {
        let marks = row.iter().filter_map(|&square| order.marks.mark(square));
        marks.chain(['\n']).collect::<String>()
    };
    let map: String = board.squares.chunks(board.width).map(row).collect();
    if map.contains("'''") {
        text + &format!("map = \"\"\"\n{}\"\"\"\n", map.replace('\\', "\\\\").replace('"', "\\\""))
    } else {
        text + &format!("map = '''\n{map}'''\n")
    }
}
