//! All that can be put in a level, and a picture of each.

use crate::theme;
use egui::TextureHandle;
use levelproof_editor_core::starting_keys;
use levelproof_formats::{Files, Look, Problem, Reader};
use levelproof_platform::{Kind, Piece};
use levelproof_push::Thing;
use levelproof_render::{Canvas, Rect, Viewport};
use std::borrow::Cow;
use std::path::Path;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// By its name in a legend.
    Thing(&'static str),
    /// A box, by the key of its list of tables.
    Piece(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Brush {
    pub label: Cow<'static, str>,
    pub paint: Paint,
    pub tip: &'static str,
    /// For a platform brush: its mark, or keys that put it in the middle of a small map.
    sample: &'static str,
}

const fn thing(
    label: &'static str,
    name: &'static str,
    sample: &'static str,
    tip: &'static str,
) -> Brush {
    Brush { label: Cow::Borrowed(label), paint: Paint::Thing(name), tip, sample }
}

const fn piece(
    label: &'static str,
    list: &'static str,
    sample: &'static str,
    tip: &'static str,
) -> Brush {
    Brush { label: Cow::Borrowed(label), paint: Paint::Piece(list), tip, sample }
}

static PUSH: [Brush; 12] = [
    thing("Wall", "wall", "", "Blocks everything."),
    thing("Floor", "floor", "", "Empties a cell."),
    thing("Start", "start", "", "Where the player begins. A level has one."),
    thing("NPC", "npc", "", "Standing next to one wins, unless the goal is targets."),
    thing("Crate", "crate", "", "Can be pushed."),
    thing("Enemy", "enemy", "", "Can be pushed, and goes when it has nowhere to go."),
    thing("Spikes", "spikes", "", "Cost an extra move."),
    thing("Trap, down", "trap-down", "", "Spikes that toggle with every action, and begin down."),
    thing("Trap, up", "trap-up", "", "Spikes that toggle with every action, and begin up."),
    thing("Key", "key", "", "Opens every lock."),
    thing("Lock", "lock", "", "Blocks until the player brings a key."),
    thing("Target", "target", "", "Where a crate belongs, if the goal is targets."),
];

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
static PLATFORM: LazyLock<Vec<Brush>> = LazyLock::new(|| {
    let is_thing = |brush: &Brush| matches!(brush.paint, Paint::Thing(_));
    let (things, boxes) = BUILT_IN.split_at(BUILT_IN.partition_point(is_thing));
    let keyed = Piece::KINDS.iter().map(|kind| Brush {
        label: label_of(kind.name).into(),
        ..thing("", kind.name, "", kind.about)
    });
    things.iter().cloned().chain(keyed).chain(boxes.iter().cloned()).collect()
});

/// A name from a file as words: `wall_jump` is "Wall jump".
pub fn label_of(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if "-_".contains(letter) { ' ' } else { letter });
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// A kind's or key's own words, which are Markdown, with quotation marks round its code.
pub fn plain(about: &str) -> String {
    let quoted =
        |(index, part)| if index % 2 == 1 { format!("“{part}”") } else { String::from(part) };
    about.split('`').enumerate().map(quoted).collect()
}

/// A legend in which `?` is a piece of a kind, as its brush paints it.
fn legend_with(kind: &Kind) -> String {
    let keys: String =
        starting_keys(kind).map(|(key, value)| format!(", {key} = {value}")).collect();
    format!("legend = {{ '?' = {{ thing = '{}'{keys} }} }}", kind.name)
}

pub fn of(is_push: bool) -> &'static [Brush] {
    if is_push { &PUSH } else { &PLATFORM[..] }
}

/// What the brush for a thing says of it.
pub fn tip_of(thing: &str, is_push: bool) -> Option<&'static str> {
    let paints_it = |brush: &&Brush| matches!(brush.paint, Paint::Thing(name) if name == thing);
    of(is_push).iter().find(paints_it).map(|brush| brush.tip)
}

struct OneFile(String);

impl Files for OneFile {
    fn bytes(&self, _: &Path) -> Result<Vec<u8>, Problem> {
        Ok(self.0.clone().into())
    }
}

impl Brush {
    /// It as the game draws it, in the scenery of a level.
    fn picture(&self, look: &Look) -> Option<Canvas> {
        if let Look::Push { theme, .. } = look {
            let things = Thing::ALL.into_iter().filter(|it| Paint::Thing(it.name()) == self.paint);
            let mut cells = vec![vec![Vec::new(); 3]; 3];
            cells[1][1] = things.collect();
            return Some(
                Viewport::new(Look::Push { cells, theme: *theme }).draw(Rect::new(15, 15, 18, 18)),
            );
        }
        let kind = Piece::KINDS.iter().find(|kind| Paint::Thing(kind.name) == self.paint);
        let (mark, keys) = match kind {
            Some(kind) => ("?", legend_with(kind)),
            None if self.sample.len() == 1 => (self.sample, String::new()),
            None => (".", self.sample.to_owned()),
        };
        let start = if mark == "@" { "" } else { "start = [0, 5]" };
        let map = format!("{}...{mark}...\n#######", ".......\n".repeat(5));
        let file = OneFile(format!("game = 'sunlight'\n{start}\nmap = '''\n{map}'''\n{keys}"));
        let mut viewport = Viewport::new(Reader::new(&file, &[]).sketch("".as_ref()).ok()?.look);
        viewport.shows_cones = false;
        let side = match self.paint {
            Paint::Piece("landmarks") => 90,
            Paint::Piece(_)
            | Paint::Thing("start" | "exit" | "checkpoint" | "terminal" | "clue" | "portal") => 36,
            Paint::Thing(_) => 18,
        };
        let bottom = if side == 18 { 108 } else { 111 };
        Some(viewport.draw(Rect::new(63 - side / 2, bottom - side, side, side)))
    }
}

/// The pictures of one kind of level's brushes.
#[derive(Default)]
pub struct Icons {
    scenery: Option<Option<levelproof_formats::Theme>>,
    pub textures: Vec<Option<TextureHandle>>,
}

impl Icons {
    pub fn follow(&mut self, egui: &egui::Context, look: &Look) {
        let scenery = if let Look::Push { theme, .. } = look { Some(*theme) } else { None };
        if self.scenery.replace(scenery) != self.scenery {
            let texture = |brush: &Brush| Some(theme::texture(egui, &brush.picture(look)?));
            self.textures = of(scenery.is_some()).iter().map(texture).collect();
        }
    }
}
