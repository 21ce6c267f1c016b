//! What is in each cell of an editor's map, and which line of the legend names it.

mod listing;

pub(crate) use listing::{DefaultMeaning, MapElement, list_elements, placed_elements};

use super::level_name::LevelName;
use crate::legend::{SelectorEntry, key_of};
use levelproof_source::{Place, fold_path};
use std::path::Path;

/// The tiles and objects of one level of a Tiled, LDtk, Godot or JSON file, and its legend.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Inventory {
    /// In the order of the map, so the lowest layer is usually first.
    pub elements: Vec<Element>,
    /// The legend's lines for editors' maps, as they are in force.
    pub lines: Vec<LegendLine>,
    /// What a line can stand for in this kind of game.
    pub words: Vec<LegendWord>,
    /// The word for open space, which leaves the named things of a layer as they are.
    pub empty: &'static str,
    /// The words of `guessed`.
    pub guessed: Vec<&'static str>,
    /// Whether the map has exactly one start of its own, which a `start` key would not move.
    pub marks_start: bool,
    /// The `[per_level]` table that is for this level, if there is one.
    pub(crate) table: Option<String>,
    map_name: String,
    map_file: String,
}

/// One object, or all the copies of a tile in a layer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Element {
    /// Its layer, or in a scene the node that holds it. It may be empty.
    pub layer: String,
    /// What the designer knows it by, such as `tile 77` or `Player`.
    pub title: String,
    /// Whether it is a tile or a grid's value.
    pub is_tile: bool,
    /// The selectors by which a line could decide it, the likeliest first.
    pub selectors: Vec<String>,
    /// Which of the inventory's `lines` decide it: one, or one for each of a tile's shapes that differ.
    pub lines: Vec<usize>,
    /// What it is with no line, such as `wall, by its own shape`. Without one, it needs a line.
    pub by_itself: Option<&'static str>,
    /// The column, row, width and height of each copy, in tiles.
    pub areas: Vec<[f32; 4]>,
    /// The keys of all its labels.
    keys: Vec<String>,
}

/// One entry of a legend.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LegendLine {
    /// As it is written.
    pub selector: String,
    /// The things that it stands for, or `ignore`.
    pub words: Vec<&'static str>,
    /// Where it is written.
    pub place: Option<Place>,
}

/// Something that a legend can say a tile or object is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LegendWord {
    /// Such as `wall`.
    pub name: &'static str,
    /// The keys that it takes in a table, besides `thing`.
    pub keys: Vec<&'static str>,
}

impl Element {
    /// Whether nothing says what it is, so that it is a doubt wherever it could matter.
    pub fn is_unnamed(&self) -> bool {
        self.lines.is_empty() && self.by_itself.is_none()
    }

    /// The first of its copies that lies on some of a cell.
    pub fn area_at(&self, column: i32, row: i32) -> Option<[f32; 4]> {
        // A tile that only meets the cell's edge must not count, whatever rounding has done.
        const MARGIN: f32 = 0.01;
        let overlaps = |start: f32, length: f32, cell: i32| {
            start + MARGIN < (cell + 1) as f32 && start + length - MARGIN > cell as f32
        };
        let lies_on = |&[left, top, width, height]: &[f32; 4]| {
            overlaps(left, width, column) && overlaps(top, height, row)
        };
        self.areas.iter().copied().find(lies_on)
    }
}

impl Inventory {
    /// The indices of the elements in a cell. Objects come before tiles, small ones before large
    /// ones, and of two tiles the upper first.
    pub fn at(&self, column: i32, row: i32) -> Vec<usize> {
        let sized = |(index, element): (usize, &Element)| {
            let [.., width, height] = element.area_at(column, row)?;
            Some((index, if element.is_tile { f32::INFINITY } else { width * height }))
        };
        let mut found: Vec<_> = self.elements.iter().enumerate().rev().filter_map(sized).collect();
        found.sort_by(|(_, one), (_, other)| one.total_cmp(other));
        found.into_iter().map(|(index, _)| index).collect()
    }

    /// The elements that a selector matches, whichever line decides them.
    pub fn matching(&self, selector: &str) -> impl Iterator<Item = &Element> {
        let whole = SelectorEntry::<()>::new(selector, Vec::new());
        let parts = if whole.parts.is_empty() { vec![whole] } else { whole.parts };
        self.elements.iter().filter(move |element| {
            parts.iter().all(|part| element.keys.iter().any(|key| part.selects(key)))
        })
    }

    /// Those of them that a line with that selector decides, or would. Closer lines keep the others.
    pub fn decided_by(&self, selector: &str) -> impl Iterator<Item = &Element> {
        let key = key_of(selector);
        self.matching(selector).filter(move |element| {
            element.lines.is_empty() || element.selectors.iter().any(|it| key_of(it) == key)
        })
    }

    /// The line that has a selector, however it spells that.
    pub fn line(&self, selector: &str) -> Option<&LegendLine> {
        let key = key_of(selector);
        self.lines.iter().find(|line| key_of(&line.selector) == key)
    }

    /// The name of this level's table under `[per_level]` in a game file.
    pub fn table_name(&self, game_file: &Path) -> String {
        let full = |path: &Path| fold_path(std::path::absolute(path).as_deref().unwrap_or(path));
        let (map, game_file) = (full(Path::new(&self.map_file)), full(game_file));
        let from_game = game_file.parent().and_then(|folder| map.strip_prefix(folder).ok());
        let path = from_game.or(map.file_name().map(Path::new)).unwrap_or(&map);
        let name = LevelName { name: &self.map_name, file: &self.map_file };
        self.table.clone().unwrap_or_else(|| name.with_path(path))
    }
}
