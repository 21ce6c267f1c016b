//! A level or campaign file that is being changed. Its comments, order and spacing are kept.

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
mod region;
mod things;
mod values;

pub use clip::Clip;
pub use flip::Flip;
pub use keyed::{KeyedPiece, Scope};
pub use lines::Lines;
pub use loss::Loss;
pub use pieces::{Piece, PieceId};
pub use region::Region;
pub use things::{Things, starting_keys};
pub use values::{Key, number};

use levelproof_formats::Sketch;
use map::Map;
use toml_edit::DocumentMut;

/// A column and a row, which may lie outside the map.
pub type Spot = (i32, i32);

/// A file's keys, and its map if it has one that can be read. Changes outside the map do nothing.
#[derive(Clone, Debug)]
pub struct Draft {
    toml: DocumentMut,
    map: Map,
    /// The glyphs that earlier levels of its campaign teach, with their letters.
    pub(crate) codex: Vec<(String, char)>,
    /// Its game file's `start` and `goal`, if those name cells.
    inherited_cells: Vec<(&'static str, Spot)>,
    /// What has been removed since it was read.
    losses: Vec<Loss>,
}

impl Draft {
    /// Nothing, if the text is not TOML. `sketch` is of the same text.
    pub fn new(text: &str, sketch: Option<&Sketch>) -> Option<Self> {
        let mut draft = Self {
            toml: text.parse().ok()?,
            map: sketch.map(Map::new).unwrap_or_default(),
            codex: Vec::new(),
            inherited_cells: Vec::new(),
            losses: Vec::new(),
        };
        draft.read_legend_keys(&[]);
        Some(draft)
    }

    /// The map's columns and rows.
    pub fn size(&self) -> (i32, i32) {
        (self.map.width as i32, self.map.rows.len() as i32)
    }

    /// Goes back to an earlier draft of the same file.
    pub fn revert_to(&mut self, earlier: &Self) {
        *self = Self { codex: std::mem::take(&mut self.codex), ..earlier.clone() };
    }

    /// The file's new text.
    pub fn finish(mut self) -> String {
        self.write_map();
        self.toml.to_string()
    }
}

/// The text of a level with nothing in it yet: a walled room, or a floor.
pub fn blank_level(game: &str, is_push: bool) -> String {
    let rows = if is_push {
        format!("{wall}\n{}{wall}\n", "#........#\n".repeat(6), wall = "#".repeat(10))
    } else {
        (".".repeat(32) + "\n").repeat(12) + &("#".repeat(32) + "\n").repeat(2)
    };
    format!("game = {}\nmap = '''\n{rows}'''\n", toml_edit::Value::from(game))
}
