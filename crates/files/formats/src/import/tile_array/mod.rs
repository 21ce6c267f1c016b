//! Levels kept in a C header as 32×24 tile numbers, in which a cell of play is 2×2 tiles.

mod c_arrays;

use crate::kinds::push::PushLegend;
use crate::level::{Mark, MarkGrid};
use crate::{Entry, Game, Text};
use c_arrays::{Array, Token, arrays};
use levelproof_source::{Problem, Source};
use std::sync::Arc;

const COLUMNS: usize = 32;
const ROWS: usize = 24;
const TILES: usize = COLUMNS * ROWS;

/// The mark of a level file that a tile number stands for.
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

/// Each array that is a level. If there is none, the error is about the one nearest in length.
pub(crate) fn read(
    source: &Arc<Source>,
    game: &Arc<Game>,
) -> Result<Vec<Result<Entry, Problem>>, Problem> {
    let legend: PushLegend = Game::aventura().settings.legend;
    let mut levels = Vec::new();
    let mut nearest: Option<(usize, Array)> = None;
    for array in arrays(source.text(), TILES) {
        let miss = array.elements.len().abs_diff(TILES);
        let grid =
            if miss == 0 { grid_of(source, &array) } else { miscounted(source, &array).map(Err) };
        match grid {
            Some(grid) => {
                let title = Some(Text::Plain(array.name.clone()));
                let entry = grid.and_then(|grid| grid.into_entry(source, game, &legend, title));
                levels.push(entry.map_err(|problem| problem.in_part([array.name])));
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
        Some((miss, Array { name, offset, .. })) if miss > TILES => {
            source.problem(offset, format!("no level found: `{name}` has far too many numbers"))
        }
        Some((_, Array { name, offset, elements })) => source
            .problem(offset, format!("no level found: `{name}` has {} numbers", elements.len())),
    };
    Err(problem.help(format!(
        "a level is an array of {TILES} numbers with a start (0) and an npc (38 or 30)"
    )))
}

/// Whether a file that cannot be read holds a level, or breaks off inside what may be one.
pub(crate) fn begins_level(text: &str) -> bool {
    let is_cut_off = text.matches('{').count() > text.matches('}').count();
    let is_level =
        |array: &Array| (COLUMNS..TILES).contains(&array.elements.len()) && has_one_start(array);
    is_cut_off && arrays(text, TILES).last().is_some_and(|array| is_level(&array))
        || arrays(text, TILES).any(|array| {
            array.elements.len() == TILES && has_one_start(&array) && count(&array, 'N') > 0
        })
}

/// How many tiles of an array stand for a mark.
fn count(array: &Array, mark: char) -> usize {
    array.elements.iter().filter(|it| number(it.text).map(mark_of) == Some(mark)).count()
}

/// Art has many zeros, or none.
fn has_one_start(array: &Array) -> bool {
    const TILES_OF_A_CELL: usize = 4;
    (1..=TILES_OF_A_CELL).contains(&count(array, '@'))
}

/// A level that lost or gained up to a row of numbers, which must not pass for art.
fn miscounted(source: &Source, array: &Array) -> Option<Problem> {
    let length = array.elements.len();
    let is_level =
        length.abs_diff(TILES) <= COLUMNS && has_one_start(array) && count(array, 'N') > 0;
    is_level.then(|| {
        source
            .problem(
                array.offset,
                format!("`{}` has {length} numbers, and a level has {TILES}", array.name),
            )
            .help(format!("look for a missing comma, or a row that is not {COLUMNS} long"))
    })
}

/// The map of an array that has a start and an NPC. Any other is art.
fn grid_of(source: &Source, array: &Array) -> Option<Result<MarkGrid, Problem>> {
    let rows = array.elements.chunks(COLUMNS).step_by(2).map(|row| row.iter().step_by(2));
    let holds =
        |wanted| rows.clone().flatten().any(|it| number(it.text).map(mark_of) == Some(wanted));
    let mark = |&Token { offset, text: word }: &Token| -> Result<Mark, Problem> {
        let tile = number(word)
            .ok_or_else(|| source.problem(offset, format!("`{word}` is not a tile number")))?;
        Ok((mark_of(tile), offset))
    };
    (holds('@') && holds('N')).then(|| {
        let rows = rows.clone().map(|row| row.map(mark).collect()).collect::<Result<_, _>>()?;
        Ok(MarkGrid { rows, offset: array.offset })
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
