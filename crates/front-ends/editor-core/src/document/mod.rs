//! A level, campaign or game file as a structure that can be edited. Its comments, order and spacing
//! are kept.
//!
//! `values` and `comments` edit any TOML. `map` holds the grid of marks, and `things` what a mark
//! stands for. Each other module adds one family of edits to [`Document`].

mod blocks;
mod cipher;
mod clip;
mod comments;
mod flip;
mod keyed;
mod legend;
mod lines;
mod loss;
mod map;
mod paint;
mod pieces;
mod things;
mod values;

pub use clip::Clip;
pub use flip::Flip;
pub use keyed::{EditScope, KeyedPiece};
pub use lines::Lines;
pub use loss::Loss;
pub use pieces::{PieceId, PlacedPiece};
pub use things::{CellContents, starting_keys};
pub use values::{KeySegment, number};

use crate::{Coord, Region, keys};
use levelproof_formats::Sketch;
use map::Grid;
use toml_edit::DocumentMut;

/// A file's keys, and its map if it has one that can be read. Changes outside the map do nothing.
#[derive(Clone, Debug)]
pub struct Document {
    toml: DocumentMut,
    map: Grid,
    /// The glyphs that earlier levels of its campaign teach, with their letters.
    pub(crate) codex: Vec<(String, char)>,
    /// Its game file's `start` and `goal`, if those name cells.
    inherited_cells: Vec<(&'static str, Coord)>,
    /// What has been removed since it was read.
    losses: Vec<Loss>,
}

impl Document {
    /// Parses a text, if it is TOML. `sketch` is the reader's sketch of the same text, and without
    /// one there is no map.
    pub(crate) fn new(text: &str, sketch: Option<&Sketch>) -> Option<Self> {
        let mut document = Self {
            toml: text.parse().ok()?,
            map: sketch.map(Grid::new).unwrap_or_default(),
            codex: Vec::new(),
            inherited_cells: Vec::new(),
            losses: Vec::new(),
        };
        document.read_legend_keys(&[]);
        Some(document)
    }

    /// Whether the file has a top-level key.
    pub(crate) fn has(&self, key: &str) -> bool {
        !self.get(&keys![key]).is_null()
    }

    pub(crate) fn is_campaign(&self) -> bool {
        self.has("levels") && !self.has("map")
    }

    pub(crate) fn is_game_file(&self) -> bool {
        self.has("game") && !["map", "levels", "rooms"].into_iter().any(|key| self.has(key))
    }

    /// The map's columns and rows.
    pub fn size(&self) -> (i32, i32) {
        (self.map.width as i32, self.map.rows.len() as i32)
    }

    /// Goes back to an earlier document of the same file.
    pub fn revert_to(&mut self, earlier: &Self) {
        *self = Self { codex: std::mem::take(&mut self.codex), ..earlier.clone() };
    }

    /// The file's new text.
    pub fn into_text(mut self) -> String {
        self.write_map();
        self.toml.to_string()
    }
}
