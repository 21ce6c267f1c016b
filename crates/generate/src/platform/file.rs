//! Writes a site as a level file.

use super::map::Map;
use super::site::{Piece, Site, Spot};
use crate::{Base, quoted};

const TITLES: [[&str; 10]; 2] = [
    ["Amber", "Silent", "Broken", "Hollow", "Pale", "Distant", "Sunken", "Last", "High", "Copper"],
    [
        "Relay", "Cloister", "Station", "Vault", "Causeway", "Beacon", "Works", "Halls", "Dial",
        "Keep",
    ],
];
const THEMES: [&str; 4] = ["station", "hall", "summit", "dunes"];

/// For a game file, which may have another goal or other marks.
pub(super) const OWN_MARKS: &str = r##"
[legend]
"#" = "wall"
"." = "shadow"
"L" = "light"
"@" = "start"
"P" = "checkpoint"
"X" = "exit"
"=" = "one-way"
"+" = "light-platform"
"^" = "spikes"
"W" = "watcher"
"C" = "clue"
"T" = "terminal"
"o" = "pickup"
"##;

/// What a file says of where it came from.
pub(super) struct Heading<'a> {
    pub(super) base: &'a Base,
    pub(super) seed: u64,
    pub(super) route: &'a str,
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

fn seconds(tenths: impl Into<i64>) -> String {
    let tenths = tenths.into();
    format!("{}.{}", tenths / 10, tenths % 10)
}

pub(super) fn write(heading: &Heading, mut site: Site) -> String {
    let (map, sizes) = (Map::of(&mut site), site.sizes);
    let title = TITLES.map(|words| *site.dice.pick(&words)).join(" ");
    let has_game_file = !heading.base.is_built_in();
    let theme = *site.dice.pick(&THEMES);
    let cells = |spots: &[Spot]| list(spots.iter().map(|&spot| at(&map, spot)));
    let mut lines = vec![
        format!(
            "# Made by `levelproof generate platform` from its route, with seed {}.",
            heading.seed
        ),
        format!(
            "# In tiles, an easy gap is {}, a hard one {} and a ledge {}. See `levelproof metrics`.",
            sizes.easy_gap, sizes.hard_gap, sizes.ledge
        ),
        heading.base.game_line().trim_end().to_owned(),
        format!("title = {}", quoted(&title)),
    ];
    // A designer's game has a look of its own.
    lines.extend((!has_game_file).then(|| format!("theme = {}", quoted(theme))));
    lines.extend([
        format!("route = {}", quoted(heading.route)),
        format!("bays = {}", cells(&site.bays)),
        format!("refuges = {}", cells(&site.refuges)),
    ]);
    lines.extend(has_game_file.then(|| "goal = \"exit\"".to_owned()));
    lines.push(format!("map = '''\n{}\n'''", map.rows.join("\n")));
    lines.extend(has_game_file.then(|| OWN_MARKS.trim_end().to_owned()));

    for (number, room) in (1..).zip(&site.rooms) {
        lines.push(String::new());
        lines.extend(room.remarks.iter().map(|remark| format!("# {remark}")));
        let (left, width) = (map.cell((room.columns.start, 0)).0, room.columns.len());
        lines.push(format!("[[rooms]]\nname = \"{number} {}\"", room.title));
        lines.push(format!("title = {}", quoted(room.title)));
        lines.push(format!("area = [{left}, 0, {width}, {}]", map.rows.len()));
        let pieces = site.pieces.iter().filter(|((x, _), _)| room.columns.contains(x));
        lines.extend(pieces.map(|(spot, piece)| format!("\n{}", table(&map, *spot, piece))));
    }
    lines.join("\n") + "\n"
}

fn at(map: &Map, spot: Spot) -> String {
    let (column, row) = map.cell(spot);
    format!("[{column}, {row}]")
}

fn table(map: &Map, spot: Spot, piece: &Piece) -> String {
    let (at, (column, row)) = (at(map, spot), map.cell(spot));
    let standing = |width: i32, height: i32| {
        let top = (row + 1 - height).max(0);
        format!("[{}, {top}, {width}, {}]", (column - width / 2).max(0), row + 1 - top)
    };
    match piece {
        Piece::Watcher(sweep) => format!(
            "[[watchers]]\nat = {at}\nsweep = {:?}\ncone = {}\nrange = {}\nperiod = {}",
            sweep.angles,
            sweep.cone,
            sweep.range,
            seconds(sweep.tenths)
        ),
        Piece::Clue((glyph, letter)) => {
            format!("[[clues]]\nat = {at}\nglyph = \"{glyph}\"\nletter = \"{letter}\"")
        }
        Piece::Terminal(cipher) => {
            let word: String = cipher.letters.iter().map(|(_, letter)| letter).collect();
            let glyphs = list(cipher.letters.iter().map(|(glyph, _)| quoted(glyph)));
            let guesses = match &cipher.guesses[..] {
                [] => String::new(),
                some => format!("\nguesses = {}", list(some.iter().map(|it| format!("\"{it}\"")))),
            };
            let hint = quoted(cipher.hint);
            format!(
                "[[terminals]]\nat = {at}\nword = \"{word}\"\nglyphs = {glyphs}{guesses}\nhint = {hint}"
            )
        }
        Piece::Ferry { width, travel, tenths } => format!(
            "# It sets off from the far side, to meet a player who has respawned.\n\
             [[platforms]]\narea = [{}, {row}, {width}, 1]\nto = [{column}, {row}]\nperiod = {}",
            column + travel,
            seconds(*tenths)
        ),
        Piece::Landmark(name) => {
            format!("[[landmarks]]\nname = \"{name}\"\narea = {}", standing(4, 5))
        }
        Piece::Prompt(text) => format!("[[prompts]]\ntext = \"{text}\"\narea = {}", standing(4, 4)),
    }
}
