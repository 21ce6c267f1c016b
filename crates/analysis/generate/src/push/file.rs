//! From a board to a level file, in the marks of its game.

use super::board::{Board, Layers};
use super::request::Spec;
use crate::Rng;
use levelproof_design::counted;
use levelproof_source::toml_string;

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

pub(super) fn title(rng: &mut Rng) -> String {
    format!("{} {}", rng.pick(&MOODS), rng.pick(&PLACES))
}

pub(super) fn level_file(board: &Board, spec: &Spec, seed: u64, rng: &mut Rng) -> String {
    let (game, moves) = (&spec.request.game, counted(spec.request.moves, "move"));
    let mut text = format!("# Generated from seed {seed}. The shortest solution takes {moves}.\n");
    text += &game.game_line();
    text += &format!("title = {}\n", toml_string(&title(rng)));
    // Other games have a look of their own.
    if game.name() == "aventura" {
        text += &format!("theme = {}\n", toml_string(THEMES[rng.below(THEMES.len())]));
    }
    text.extend(spec.budget().map(|budget| format!("budget = {budget}\n")));
    let row = |row: &[Layers]| {
        let marks = row.iter().filter_map(|&square| spec.marks.mark(square));
        marks.chain(['\n']).collect::<String>()
    };
    let map: String = board.squares.chunks(board.width).map(row).collect();
    if map.contains("'''") {
        text + &format!("map = \"\"\"\n{}\"\"\"\n", map.replace('\\', "\\\\").replace('"', "\\\""))
    } else {
        text + &format!("map = '''\n{map}'''\n")
    }
}
