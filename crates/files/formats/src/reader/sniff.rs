//! Whether a file that was only found in a folder is meant as a level, however damaged it is.
//!
//! One that is gets read, and its faults are errors. Any other is passed over. A parser cannot
//! tell the two apart, since it refuses a damaged level and another program's file alike.

use super::format::{FileFormat, has_form_version, sets_key, values_of};
use crate::GAMES;
use crate::import::tile_array;
use crate::kinds::AnyGame;
use serde::de::IgnoredAny;
use std::path::Path;

/// Whether a file that cannot be decoded may be a level: one that is too large, or has zero bytes
/// as UTF-16 with no byte order mark does.
pub(crate) fn may_be_damaged_level(path: &Path, bytes: &[u8]) -> bool {
    let is_legible = |byte: &u8| byte.is_ascii() && *byte != 0;
    let legible: String = bytes.iter().copied().filter(is_legible).map(char::from).collect();
    let text = legible.replace("\r\n", "\n").replace('\r', "\n");
    looks_like_level(FileFormat::of(path, &text), &text)
}

/// Whether text may be a level, when there is no game to say what its marks are.
pub(crate) fn looks_like_level(format: FileFormat, text: &str) -> bool {
    match format {
        FileFormat::Toml => is_our_toml(text),
        FileFormat::Json => is_editor_json(text),
        FileFormat::TileArray => tile_array::begins_level(text),
        FileFormat::Text => has_player_row(text) || is_mostly_grid(text),
        FileFormat::Sokoban | FileFormat::SokobanXml | FileFormat::Editor => true,
    }
}

/// Whether JSON is a map, world or project, or what is left of one.
pub(crate) fn is_editor_json(text: &str) -> bool {
    /// The quoted words that each format has.
    const WHOLE: &[&[&str]] = &[
        &["tilewidth", "layers", "tilesets"],
        &["layers", "tilelayer"],
        &["layers", "objectgroup", "orientation"],
        &["world", "maps", "fileName"],
        &["world", "patterns", "regexp"],
        &["jsonVersion", "defs", "layerInstances"],
    ];
    /// What comes first in each, in the editors' order of keys and in that of other tools.
    const BEGUN: &[&[&str]] = &[
        &["compressionlevel"],
        &["height", "infinite"],
        &["height", "layers"],
        &["layers", "data"],
        &["layers", "chunks"],
        &["layers", "objects"],
        &["layers", "draworder"],
        &["orientation", "tilewidth", "renderorder"],
        &["maps", "fileName"],
        &["patterns", "regexp"],
        &["patterns", "multiplierX"],
        &["LDtk Project JSON"],
        &["jsonVersion"],
    ];
    let has_any = |forms: &[&[&str]]| {
        forms.iter().any(|words| words.iter().all(|word| text.contains(&format!("\"{word}\""))))
    };
    let is_broken = || serde_json::from_str::<IgnoredAny>(text).is_err();
    text.trim_start().starts_with('{') && (has_any(WHOLE) || has_form_version(text))
        || has_any(BEGUN) && is_broken()
}

/// Whether TOML has the rows of a map, under whatever key and table.
pub(crate) fn has_toml_map(text: &str) -> bool {
    let opens_rows = |value: &str| value.starts_with("'''") || value.starts_with("\"\"\"");
    let names_game = |value: &str| {
        let name = value.split(['"', '\'']).nth(1).unwrap_or_default().to_lowercase();
        GAMES.contains(&name.as_str()) || name.ends_with(".toml")
    };
    values_of(text, "map").any(opens_rows)
        || sets_key(text, "map") && values_of(text, "game").any(names_game)
        || sets_key(text, "game") && grid_rows(text) > 0
}

/// Whether TOML has a key of a level, plan, game or campaign file, even if it does not parse.
pub(crate) fn is_our_toml(text: &str) -> bool {
    // Keys under a table, as in `[dependencies]`, are another program's.
    let top = text.split("\n[").next().filter(|top| !top.starts_with('[')).unwrap_or_default();
    ["game", "map", "levels"].into_iter().any(|key| sets_key(top, key))
        || text.contains("[[levels]]")
        || text.contains("[[rooms]]") && (text.contains("[[links]]") || sets_key(text, "game"))
        || text.contains("[legend]") && sets_key(text, "map")
        || has_toml_map(text)
}

/// Whether text is mostly a game's marks, as a map with a slip or a title is and prose is not.
pub(crate) fn is_mostly_map(text: &str, game: &AnyGame) -> bool {
    let is_row = |line: &&str| game.is_grid_row(line);
    let filled = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let has_pieces = filled().filter(is_row).any(|row| row.contains(|mark| !"# ".contains(mark)));
    has_pieces && 2 * filled().filter(is_row).count() >= filled().count() || is_mostly_grid(text)
}

/// Whether a line is a row with a Sokoban player in it.
fn has_player_row(text: &str) -> bool {
    let is_mark = |mark| "#@+$*.-_|0123456789 ".contains(mark);
    let is_row = |line: &str| line.len() > 4 && line.contains('#') && line.chars().all(is_mark);
    text.lines().any(|line| line.contains('@') && is_row(line))
}

/// Whether most of a text is a grid, as that of a note with a diagram is not.
fn is_mostly_grid(text: &str) -> bool {
    let filled = text.lines().filter(|line| !line.trim().is_empty()).count();
    grid_rows(text) > filled / 2
}

/// How many lines are in grids: runs of one length with walls, pieces and no words, as a banner
/// or a table is not.
fn grid_rows(text: &str) -> usize {
    const MIN_ROWS: usize = 3;
    const MIN_COLUMNS: usize = 5;
    let is_word = |letters: &str| {
        let first = letters.chars().next();
        letters.chars().count() > 2 && letters.chars().any(|letter| Some(letter) != first)
    };
    let width = |line: &str| {
        let has_word = line.split(|mark: char| !mark.is_alphanumeric()).any(is_word);
        Some(line.chars().count()).filter(|&width| width >= MIN_COLUMNS && !has_word)
    };
    let lines: Vec<_> = text.lines().map(|line| (width(line), line)).collect();
    let runs = lines.chunk_by(|one, next| one.0.is_some() && one.0 == next.0);
    let grids = runs.filter(|rows| {
        let holds = |marks: &[char]| rows.iter().any(|(_, row)| row.contains(marks));
        rows.len() >= MIN_ROWS
            && holds(&['#'])
            && holds(&['@', '.'])
            && holds(&['@', '$', 'X', 'N'])
    });
    grids.map(<[_]>::len).sum()
}
