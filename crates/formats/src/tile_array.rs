//! Levels kept in a C header as 32×24 tile numbers, in which a cell of play is 2×2 tiles.

use crate::game::Legend;
use crate::grid::{Grid, Mark};
use crate::{Entry, Game, Problem, Source, Text};
use std::sync::Arc;

const COLUMNS: usize = 32;
const TILES: usize = COLUMNS * 24;

fn mark_of(tile: u64) -> char {
    match tile {
        0 => '@',
        38 | 30 => 'N',
        5 | 42 => 'e',
        19 => '$',
        1..=3 | 23 => '.',
        _ => '#',
    }
}

struct Array<'a> {
    name: &'a str,
    offset: usize,
    /// Each element as it is written, and where.
    elements: Vec<(usize, &'a str)>,
}

pub(crate) fn read(
    source: &Arc<Source>,
    game: &Arc<Game>,
) -> Result<Vec<Result<Entry, Problem>>, Problem> {
    let legend: Legend = Game::aventura().legend;
    let mut levels = Vec::new();
    let mut nearest: Option<(usize, Array)> = None;
    for array in arrays(source.text()) {
        let miss = array.elements.len().abs_diff(TILES);
        match (miss == 0).then(|| grid_of(source, &array)).flatten() {
            Some(grid) => {
                let title = Some(Text::Plain(array.name.to_owned()));
                levels.push(grid.and_then(|grid| grid.into_entry(source, game, &legend, title)));
            }
            None if nearest.as_ref().is_none_or(|(least, _)| miss < *least) => {
                nearest = Some((miss, array))
            }
            None => {}
        }
    }
    if !levels.is_empty() {
        return Ok(levels);
    }
    let problem = match nearest {
        None => Problem::new(source.name(), "no level found: there are no arrays"),
        Some((0, Array { name, offset, .. })) => {
            source.problem(offset, format!("no level found: `{name}` lacks a start or an npc"))
        }
        Some((_, Array { name, offset, elements })) => source
            .problem(offset, format!("no level found: `{name}` has {} numbers", elements.len())),
    };
    Err(problem.help(format!(
        "a level is an array of {TILES} numbers with a start (0) and an npc (38 or 30)"
    )))
}

/// The map of an array that has a start and an NPC. Any other is art.
fn grid_of(source: &Source, array: &Array) -> Option<Result<Grid, Problem>> {
    let rows = array.elements.chunks(COLUMNS).step_by(2).map(|row| row.iter().step_by(2));
    let holds =
        |wanted| rows.clone().flatten().any(|(_, word)| number(word).map(mark_of) == Some(wanted));
    let mark = |&(offset, word): &(usize, &str)| -> Result<Mark, Problem> {
        let tile = number(word)
            .ok_or_else(|| source.problem(offset, format!("`{word}` is not a tile number")))?;
        Ok((mark_of(tile), offset))
    };
    (holds('@') && holds('N')).then(|| {
        let rows = rows.clone().map(|row| row.map(mark).collect()).collect::<Result<_, _>>()?;
        Ok(Grid { rows, offset: array.offset })
    })
}

/// A C integer. A negative one is no tile that matters, and so a wall.
fn number(word: &str) -> Option<u64> {
    let digits = word.trim_end_matches(['u', 'U', 'l', 'L']).to_ascii_lowercase();
    if let Some(magnitude) = digits.strip_prefix('-') {
        magnitude.parse::<u64>().ok().map(|_| u64::MAX)
    } else if let Some(hex) = digits.strip_prefix("0x") {
        u64::from_str_radix(hex, 16).ok()
    } else if let Some(binary) = digits.strip_prefix("0b") {
        u64::from_str_radix(binary, 2).ok()
    } else {
        u64::from_str_radix(&digits, if digits.starts_with('0') { 8 } else { 10 }).ok()
    }
}

/// Each `name[…] = { … }`, with nested braces flattened.
fn arrays(text: &str) -> impl Iterator<Item = Array<'_>> {
    let mut tokens = tokens(text);
    std::iter::from_fn(move || {
        let (mut name, mut previous) = (None, (0, ""));
        loop {
            let token = tokens.next()?;
            match token.1 {
                "[" if name.is_none() => name = Some(previous),
                "{" if previous.1 == "=" => break,
                ";" | "{" | "}" => name = None,
                _ => {}
            }
            previous = token;
        }
        let (offset, name) = name.unwrap_or(previous);
        let (mut elements, mut depth) = (Vec::new(), 1);
        while let Some(token) = (depth > 0).then(|| tokens.next()).flatten() {
            match token.1 {
                "{" => depth += 1,
                "}" => depth -= 1,
                "," | "\\" => {}
                _ => elements.push(token),
            }
        }
        Some(Array { name, offset, elements })
    })
}

/// Words and punctuation with their offsets, without comments and preprocessor lines.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start();
            let first = rest.chars().next()?;
            let through = |from: usize, end: &str| {
                rest[from..].find(end).map_or(rest.len(), |index| from + index + end.len())
            };
            let in_word = |mark: char| mark.is_alphanumeric() || mark == '_' || mark == '-';
            let (length, is_token) = match first {
                '#' => (through(1, "\n"), false),
                '/' if rest.starts_with("//") => (through(2, "\n"), false),
                '/' if rest.starts_with("/*") => (through(2, "*/"), false),
                '"' => (through(1, "\""), true),
                _ if in_word(first) => {
                    (rest.find(|mark| !in_word(mark)).unwrap_or(rest.len()), true)
                }
                _ => (first.len_utf8(), true),
            };
            let token = (text.len() - rest.len(), &rest[..length]);
            rest = &rest[length..];
            if is_token {
                return Some(token);
            }
        }
    })
}
