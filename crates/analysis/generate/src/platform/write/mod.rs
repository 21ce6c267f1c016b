//! Writes a floor plan as a level file.

mod tile_map;

use super::build::builder::RowBuilder;
use super::build::contents::Piece;
use super::build::floor_plan::FloorPlan;
use super::build::geometry::{Bounds, Point};
use super::game::sizes::Sizes;
use crate::BaseGame;
use crate::toml_text::{array, seconds};
use levelproof_formats::Scenery;
use levelproof_source::toml_string;
use tile_map::TileMap;

const TITLES: [[&str; 10]; 2] = [
    ["Amber", "Silent", "Broken", "Hollow", "Pale", "Distant", "Sunken", "Last", "High", "Copper"],
    [
        "Relay", "Cloister", "Station", "Vault", "Causeway", "Beacon", "Works", "Halls", "Dial",
        "Keep",
    ],
];

/// What a file says of where it came from.
pub(super) struct Header<'a> {
    pub(super) base: &'a BaseGame,
    pub(super) seed: u64,
    pub(super) route: &'a str,
}

pub(super) fn level_file(
    header: &Header,
    sizes: &Sizes,
    mut builder: RowBuilder,
    floor_plan: &FloorPlan,
) -> String {
    let map = TileMap::of(floor_plan, sizes, &mut builder.rng);
    let title = TITLES.map(|words| *builder.rng.pick(&words)).join(" ");
    let has_game_file = !header.base.is_built_in();
    let theme = *builder.rng.pick(&Scenery::NAMES);
    let cells = |points: &[Point]| array(points.iter().map(|&point| at(&map, point)));
    let mut lines = vec![
        format!(
            "# Made by `levelproof generate platform` from its route, with seed {}.",
            header.seed
        ),
        format!(
            "# In tiles, an easy gap is {}, a hard one {} and a ledge {}. See `levelproof metrics`.",
            sizes.easy_gap, sizes.hard_gap, sizes.ledge
        ),
        header.base.game_line().trim_end().to_owned(),
        format!("title = {}", toml_string(&title)),
    ];
    // A designer's game has a look of its own.
    lines.extend((!has_game_file).then(|| format!("theme = {}", toml_string(theme))));
    lines.extend([
        format!("route = {}", toml_string(header.route)),
        format!("bays = {}", cells(&floor_plan.bays)),
        format!("refuges = {}", cells(&floor_plan.refuges)),
        "sky = \"wall\"".to_owned(),
    ]);
    lines.extend(has_game_file.then(|| "goal = \"exit\"".to_owned()));
    let legend = builder.legend.table(has_game_file);
    lines.push(format!("map = '''\n{}\n'''\n{legend}", map.rows.join("\n")).trim_end().to_owned());

    for (number, room) in (1..).zip(&floor_plan.rooms) {
        lines.push(String::new());
        lines.extend(room.comments.iter().map(|comment| format!("# {comment}")));
        lines.push(format!("[[rooms]]\nname = \"{number} {}\"", room.title));
        lines.push(format!("title = {}", toml_string(room.title)));
        lines.push(format!("area = {}", area(&map, room.area)));
        if let Some(secret) = room.part.secret {
            lines.push(format!("\n[[rooms]]\nname = \"{number} Secret\"\nsecret = true"));
            lines.push(format!("area = {}", area(&map, secret)));
        }
        for (point, piece) in &room.part.pieces {
            lines.push(format!("\n{}", table(&map, *point, room.heading, piece)));
        }
    }
    lines.join("\n") + "\n"
}

fn at(map: &TileMap, point: Point) -> String {
    let (column, row) = map.cell(point);
    format!("[{column}, {row}]")
}

fn area(map: &TileMap, Bounds { left, right, bottom, top }: Bounds) -> String {
    let (column, row) = map.cell((left, top));
    format!("[{column}, {row}, {}, {}]", right - left + 1, top - bottom + 1)
}

/// A piece's table. `heading` is -1 in a room that is mirrored.
fn table(map: &TileMap, point: Point, heading: i32, piece: &Piece) -> String {
    let (at, (column, row)) = (at(map, point), map.cell(point));
    // A platform's point is the end that the player comes to first.
    let left = |width: i32| if heading > 0 { column } else { column + 1 - width };
    let standing = |width: i32, height: i32| {
        let top = (row + 1 - height).max(0);
        format!("[{}, {top}, {width}, {}]", (column - width / 2).max(0), row + 1 - top)
    };
    match piece {
        Piece::Watcher(sweep) => format!(
            "[[watchers]]\nat = {at}\nsweep = {:?}\ncone = {}\nrange = {}\nperiod = {}",
            sweep.angles.map(|angle| heading * angle),
            sweep.cone,
            sweep.range,
            seconds(sweep.tenths)
        ),
        Piece::Clue((glyph, letter)) => {
            format!("[[clues]]\nat = {at}\nglyph = \"{glyph}\"\nletter = \"{letter}\"")
        }
        Piece::Terminal(cipher) => {
            let word: String = cipher.letters.iter().map(|(_, letter)| letter).collect();
            let glyphs = array(cipher.letters.iter().map(|(glyph, _)| toml_string(glyph)));
            let guesses = match &cipher.guesses[..] {
                [] => String::new(),
                some => format!("\nguesses = {}", array(some.iter().map(|it| format!("\"{it}\"")))),
            };
            let hint = toml_string(cipher.hint);
            format!(
                "[[terminals]]\nat = {at}\nword = \"{word}\"\nglyphs = {glyphs}{guesses}\nhint = {hint}"
            )
        }
        Piece::Ferry { width, travel, tenths } => format!(
            "# It sets off from the far side, to meet a player who has respawned.\n\
             [[platforms]]\narea = [{}, {row}, {width}, 1]\nto = [{}, {row}]\nperiod = {}",
            left(*width) + heading * travel,
            left(*width),
            seconds(*tenths)
        ),
        Piece::Lift { width, rise, tenths } => format!(
            "[[platforms]]\narea = [{0}, {row}, {width}, 1]\nto = [{0}, {1}]\nperiod = {2}",
            left(*width),
            row - rise,
            seconds(*tenths)
        ),
        Piece::Relay(number) => format!("[[relays]]\nat = {at}\nlights = [\"beam {number}\"]"),
        Piece::Beam { number, width, height } => format!(
            "[[lights]]\nname = \"beam {number}\"\narea = [{}, {}, {width}, {height}]",
            left(*width),
            row + 1 - height
        ),
        Piece::BeamLedge { number, width } => format!(
            "[[platforms]]\nkind = \"beam\"\nlight = \"beam {number}\"\narea = [{}, {row}, {width}, 1]",
            left(*width)
        ),
        Piece::Landmark(name) => {
            format!("[[landmarks]]\nname = \"{name}\"\narea = {}", standing(4, 5))
        }
        Piece::Prompt(text) => format!("[[prompts]]\ntext = \"{text}\"\narea = {}", standing(4, 4)),
    }
}
