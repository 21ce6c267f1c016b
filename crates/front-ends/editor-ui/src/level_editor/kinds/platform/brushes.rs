//! The brushes of a platform level.

use crate::level_editor::brushes::{Brush, Paint, piece, thing};
use crate::words::label_of;
use levelproof_editor_core::starting_keys;
use levelproof_formats::{Files, Problem, Reader};
use levelproof_platform::{Kind, Piece};
use levelproof_render::{Canvas, Rect, Viewport};
use std::path::Path;
use std::sync::LazyLock;

const CLUE: &str = "clues = [{at = [3, 5], glyph = 'solar_disc', letter = 'S'}]";
const TERMINAL: &str = "terminals = [{at = [3, 5], word = 'S', glyphs = ['solar_disc']}]";
const RELAY: &str =
    "lights = [{at = [0, 0], name = 'a'}]\nrelays = [{at = [3, 5], lights = ['a']}]";
const MOVER: &str = "platforms = [{area = [2.5, 5.3, 2, 1], to = [4, 5.3], period = 2}]";

/// The brushes of all that has a mark or a table of its own.
static BUILT_IN: [Brush; 23] = [
    thing("Wall", "wall", "#", "Solid on every side."),
    thing("Shadow", "shadow", ".", "Empties a cell. Charge drains here."),
    thing(
        "Light",
        "light",
        "L",
        "Fills the charge. It falls through pieces, until wall or shadow.",
    ),
    thing("Start", "start", "@", "Where the player begins. It needs a free cell above."),
    thing("Exit", "exit", "X", "Wins, once every terminal is solved."),
    thing("Checkpoint", "checkpoint", "P", "Where the player comes back after a death."),
    thing("One-way", "one-way", "=", "A ledge that can be jumped through from below."),
    thing("Light ledge", "light-platform", "+", "A platform that holds only a player who is lit."),
    thing("Ladder", "ladder", "H", "Can be climbed."),
    thing("Spikes", "spikes", "^", "Kill."),
    thing("Watcher", "watcher", "W", "Kills a lit player whom it sees for long enough."),
    thing("Pickup", "pickup", "o", "Something to collect."),
    thing("Clue", "clue", CLUE, "Teaches one letter to a lit player."),
    thing("Terminal", "terminal", TERMINAL, "Keeps the exit shut until its word is given."),
    piece(
        "Light zone",
        "lights",
        "lights = [{area = [2.5, 4.6, 2, 2], pulse = {period = 2}}]",
        "Drag a box of light, which can pulse or wait for a relay.",
    ),
    piece("Relay", "relays", RELAY, "A switch that turns light zones on."),
    piece(
        "Platform",
        "platforms",
        MOVER,
        "Drag a platform that moves, or that a light zone holds up.",
    ),
    piece(
        "Wall box",
        "walls",
        "walls = [{area = [3, 5.2, 1, 0.5]}]",
        "Drag a wall that need not keep to the grid.",
    ),
    piece(
        "Landmark",
        "landmarks",
        "landmarks = [{at = [3, 5], name = 'dish'}]",
        "Scenery to steer by.",
    ),
    piece("Room", "rooms", "", "Drag a named part of the level, which reports and lints speak of."),
    piece("Prompt", "prompts", "", "Drag a box in which the player is shown some words."),
    piece("Bay", "bays", "", "Marks a light that is meant for charging, so that lints check it."),
    piece(
        "Refuge",
        "refuges",
        "",
        "Marks a shadow that is meant for hiding in, so that lints check it.",
    ),
];

/// Those, with one for each kind of piece that a legend gives keys to, before the boxes.
pub static BRUSHES: LazyLock<Vec<Brush>> = LazyLock::new(|| {
    let is_thing = |brush: &Brush| matches!(brush.paint, Paint::Thing(_));
    let (things, boxes) = BUILT_IN.split_at(BUILT_IN.partition_point(is_thing));
    let keyed = Piece::KINDS.iter().map(|kind| Brush {
        label: label_of(kind.name).into(),
        ..thing("", kind.name, "", kind.about)
    });
    things.iter().cloned().chain(keyed).chain(boxes.iter().cloned()).collect()
});

/// A legend in which `?` is a piece of a kind, as its brush paints it.
fn legend_with(kind: &Kind) -> String {
    let keys: String =
        starting_keys(kind).map(|(key, value)| format!(", {key} = {value}")).collect();
    format!("legend = {{ '?' = {{ thing = '{}'{keys} }} }}", kind.name)
}

/// A file system in which every file has the same text.
struct OneFile(String);

impl Files for OneFile {
    fn bytes(&self, _: &Path) -> Result<Vec<u8>, Problem> {
        Ok(self.0.clone().into())
    }
}

/// A brush's thing as the game draws it, cut from a small level that has it in the middle.
pub fn icon(brush: &Brush) -> Option<Canvas> {
    let kind = Piece::KINDS.iter().find(|kind| Paint::Thing(kind.name) == brush.paint);
    let (mark, keys) = match kind {
        Some(kind) => ("?", legend_with(kind)),
        None if brush.sample.len() == 1 => (brush.sample, String::new()),
        None => (".", brush.sample.to_owned()),
    };
    let start = if mark == "@" { "" } else { "start = [0, 5]" };
    let map = format!("{}...{mark}...\n#######", ".......\n".repeat(5));
    let file = OneFile(format!("game = 'sunlight'\n{start}\nmap = '''\n{map}'''\n{keys}"));
    let mut viewport = Viewport::new(Reader::new(&file, &[]).sketch("".as_ref()).ok()?.look);
    viewport.shows_cones = false;
    let side = match brush.paint {
        Paint::Piece("landmarks") => 90,
        Paint::Piece(_)
        | Paint::Thing("start" | "exit" | "checkpoint" | "terminal" | "clue" | "portal") => 36,
        Paint::Thing(_) => 18,
    };
    let bottom = if side == 18 { 108 } else { 111 };
    Some(viewport.draw(Rect::new(63 - side / 2, bottom - side, side, side)))
}
