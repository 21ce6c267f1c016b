//! A legend for maps that are plain text.

use super::legend::GuessedLine;
use crate::geometry::{Figure, Rect};
use crate::kinds::platform::Thing;
use crate::legend::{Label, Rank};
use crate::level::MarkGrid;
use crate::map::{EditorMap, Item, Links, Physics, Prototype};
use crate::vocabulary::Role;
use levelproof_platform::{Level, PIXEL};
use levelproof_source::{Problem, Source};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

/// Text has no pixels, so its cells have those of the built-in games.
const TILE: f64 = 36.0;
/// What may stand for empty space.
const BLANK_MARKS: &str = "-._0 ";
/// What stands for a block or a pipe, however few there are.
const BLOCK_MARKS: &str = "#X?[]<>|%";
/// A mark is rare only if the commonest that is not blank has this many for each of it.
const RARE_RATIO: usize = 5;
/// So few in each map are rare, even side by side.
const FEW_MARKS: usize = 3;

pub(super) struct TextGrid {
    pub(super) map: EditorMap,
    /// How many there are of each mark.
    counts: BTreeMap<char, usize>,
    /// How many of them have a blank on both sides.
    lone_counts: BTreeMap<char, usize>,
}

/// A mark's label goes by its code, since labels ignore letter case.
fn label(mark: char) -> Label {
    Label::new(Rank::Tile, "mark", mark as u32)
}

/// Whether text that nobody named is a map. Prose has no one character for a third of its length.
pub(super) fn is_grid(text: &str) -> bool {
    let rows: Vec<_> = text.lines().map(str::trim_end).filter(|row| !row.is_empty()).collect();
    let mut counts = BTreeMap::new();
    rows.iter().flat_map(|row| row.chars()).for_each(|mark| *counts.entry(mark).or_insert(0) += 1);
    let total: usize = counts.values().sum();
    let has_words = |row: &&str| {
        let is_word = |word: &str| word.len() > 2 && word.chars().all(char::is_lowercase);
        row.contains(' ')
            && row.split(' ').any(|word| is_word(word) && word.contains(['a', 'i', 't']))
    };
    rows.len() > 1
        && counts.len() > 1
        && counts.values().any(|&count| 3 * count >= total)
        && !rows.iter().any(has_words)
}

impl TextGrid {
    pub(super) fn read(source: &Arc<Source>) -> Result<Self, Problem> {
        let fits = |columns, rows| Level::check_size(columns, rows, TILE as i32 * PIXEL);
        let grid = MarkGrid::of_file(source, fits)?;
        let size = (grid.width() as f64 * TILE, grid.rows.len() as f64 * TILE);
        let name = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
        let mut map = EditorMap::new(&name, source, grid.offset, size, (TILE, TILE));
        let mut prototypes = BTreeMap::new();
        let mut counts = BTreeMap::new();
        let mut lone_counts = BTreeMap::new();
        for (row, written) in grid.rows.iter().enumerate() {
            for &[(left, _), (mark, _), (right, _)] in written.array_windows() {
                let is_lone = BLANK_MARKS.contains(left) && BLANK_MARKS.contains(right);
                *lone_counts.entry(mark).or_insert(0) += usize::from(is_lone);
            }
            for (column, &(mark, offset)) in written.iter().enumerate() {
                let prototype = *prototypes.entry(mark).or_insert_with(|| {
                    map.prototypes.push(Prototype {
                        links: Links::default(),
                        layers: Arc::default(),
                        labels: vec![label(mark)],
                        properties: BTreeMap::new(),
                        figure: Figure::cell(map.grid),
                        cell: Some(Rect::new((0.0, 0.0), map.grid)),
                        layer_grid: None,
                        physics: Physics::default(),
                    });
                    map.prototypes.len() as u32 - 1
                });
                *counts.entry(mark).or_insert(0) += 1;
                let at = (column as f64 * TILE, row as f64 * TILE);
                map.items.push(Item { at, prototype, offset: offset as u32 });
            }
        }
        Ok(Self { map, counts, lone_counts })
    }

    /// Whether two grids are in the same marks, going by the commonest.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        commonest(&self.counts) == commonest(&other.counts)
    }
}

fn commonest(counts: &BTreeMap<char, usize>) -> Option<char> {
    counts.iter().max_by_key(|(_, count)| **count).map(|(mark, _)| *mark)
}

fn total_counts(grids: &[TextGrid]) -> BTreeMap<char, usize> {
    let mut counts = BTreeMap::new();
    for (&mark, count) in grids.iter().flat_map(|grid| &grid.counts) {
        *counts.entry(mark).or_insert(0) += count;
    }
    counts
}

/// Whether the grids are in the built-in marks, and so need no legend.
pub(super) fn have_usual_marks(grids: &[TextGrid]) -> bool {
    let (usual, counts) = (Thing::usual_legend(), total_counts(grids));
    // In many collections `X` is the ground.
    counts.keys().all(|mark| usual.contains_key(mark)) && counts.get(&'X') <= counts.get(&'#')
}

/// A line for each mark.
pub(super) fn lines(grids: &[TextGrid]) -> Vec<GuessedLine> {
    let counts = total_counts(grids);
    let is_usual = have_usual_marks(grids);
    let count = |mark| counts.get(&mark).copied().unwrap_or(0);
    let blanks = BLANK_MARKS.chars().filter(|&mark| count(mark) > 0);
    let empty = blanks.max_by_key(|&mark| count(mark)).or(commonest(&counts));
    let is_single =
        |mark| grids.iter().all(|grid| grid.counts.get(&mark).is_none_or(|&it| it == 1));
    let start = "@PpMS1".chars().find(|&mark| count(mark) > 0 && is_single(mark));
    // Ground is common, or lies in rows. A few lone marks are more likely keys, coins or enemies.
    let is_blank = |mark: char| Some(mark) == empty || mark == '.' || mark.is_whitespace();
    let ground = counts.iter().filter(|(mark, _)| !is_blank(**mark)).map(|(_, count)| *count).max();
    let is_rare = |mark: char| {
        let lone: usize = grids.iter().filter_map(|grid| grid.lone_counts.get(&mark)).sum();
        let is_scattered = 2 * lone > count(mark) || count(mark) <= FEW_MARKS * grids.len();
        is_scattered && Some(count(mark) * RARE_RATIO) <= ground && !BLOCK_MARKS.contains(mark)
    };
    let role = |mark: char| match mark {
        '#' if is_usual => Role::Wall,
        'X' if is_usual => Role::Exit,
        'P' if is_usual => Role::Checkpoint,
        '+' if is_usual => Role::OneWay,
        'S' | 'L' | 'W' | 'C' | 'T' if is_usual => Role::Shadow,
        _ if is_blank(mark) => Role::Shadow,
        _ if Some(mark) == start || mark == '@' => Role::Start,
        'X' | 'G' | 'F' if is_single(mark) => Role::Exit,
        'E' | 'e' => Role::Enemy,
        'o' | 'c' | '$' | '*' => Role::Pickup,
        '^' => Role::Spikes,
        'H' => Role::Ladder,
        '=' => Role::OneWay,
        '/' | '\\' => Role::Slope,
        'C' if is_rare(mark) => Role::Pickup,
        _ if is_rare(mark) => Role::Unmodelled,
        _ => Role::Wall,
    };
    let line = |(&mark, &count): (&char, &usize)| GuessedLine {
        written: mark.to_string(),
        ..GuessedLine::new(&label(mark).text, Some(role(mark)), count)
    };
    counts.iter().map(line).collect()
}
