//! A level together with its game, its title, and where in its file each cell is written.

use super::cell_offsets::CellOffsets;
use super::warnings::Warnings;
use crate::art::{Art, ArtLayout};
use crate::map::MapGrid;
use crate::{Chapter, Game, HiddenGround, Text};
use levelproof_proof::{Cell, Unknown};
use levelproof_source::{Place, Source};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A level, and all that its file says about it.
///
/// `L` and `S` are the level and the settings of its [kind](crate::LevelKind). Without them, this is
/// a push level.
#[derive(Clone, Debug)]
pub struct Entry<L = levelproof_push::Level, S = crate::PushSettings> {
    /// A target that picks this level, such as `cellar.toml` or `microban.xsb#3`.
    pub source: String,
    /// Its name, if it has one.
    pub title: Option<Text>,
    /// Its game.
    pub game: Arc<Game<S>>,
    /// The level itself.
    pub level: L,
    /// What a campaign says around it.
    pub chapter: Chapter,
    /// What is doubtful in the files that it was read from.
    pub warnings: Warnings,
    /// In an editor's push level, what the legend does not name, and the cells of each. A platform
    /// level has its own in its blueprint.
    pub unnamed: Vec<(Unknown, Vec<Cell>)>,
    /// The ground of a platform level that its editor does not show.
    pub hidden_ground: Option<Arc<HiddenGround>>,
    /// Where a platform level's top left corner is, in its map's own pixels. It is not 0, 0 if the
    /// map has things to the left of its origin or above it, or is one of several in a world.
    pub corner: (f64, f64),
    /// Its own tiles and sprites, once [`Images`](crate::art::Images) has read them.
    pub art: Option<Arc<Art>>,
    /// What its map shows, until then.
    pub(crate) art_layout: Option<Arc<ArtLayout>>,
    /// In a scene, the path of the node that is written at each of some offsets.
    pub(crate) nodes: BTreeMap<u32, String>,
    /// Where its cells are in an editor's maps.
    pub(crate) map_grid: Option<Arc<MapGrid>>,
    /// Whether an editor drew it, so that its file's size says little about its own.
    pub(crate) is_drawn: bool,
    pub(crate) file: Arc<Source>,
    offsets: CellOffsets,
}

impl<L, S> Entry<L, S> {
    pub(crate) fn new(
        file: &Arc<Source>,
        game: &Arc<Game<S>>,
        title: Option<Text>,
        level: L,
        offsets: CellOffsets,
    ) -> Self {
        Self {
            source: file.name().to_owned(),
            title,
            game: Arc::clone(game),
            level,
            chapter: Chapter::default(),
            warnings: Warnings::default(),
            unnamed: Vec::new(),
            hidden_ground: None,
            corner: (0.0, 0.0),
            art: None,
            art_layout: None,
            nodes: BTreeMap::new(),
            map_grid: None,
            is_drawn: false,
            file: Arc::clone(file),
            offsets,
        }
    }

    /// An entry for a level that comes from no file, such as one of an exported game. `name` stands
    /// in for that of a file, and none of its cells has a place.
    pub(crate) fn fileless(name: &str, game: Game<S>, level: L) -> Self {
        let offsets = CellOffsets { width: 1, offsets: Vec::new() };
        Self::new(&Arc::new(Source::empty(name)), &Arc::new(game), None, level, offsets)
    }

    /// The same entry with the words that a player is shown.
    #[must_use]
    pub fn told(mut self, title: Option<Text>, chapter: Chapter) -> Self {
        self.title = title;
        self.chapter = chapter;
        self
    }

    /// The same entry with tiles and sprites of its own, or with none.
    #[must_use]
    pub fn with_art(mut self, art: Option<Arc<Art>>) -> Self {
        self.art = art;
        self
    }

    /// The name of the file that holds the map.
    pub fn file(&self) -> &str {
        self.file.name()
    }

    /// Whether it is an editor's map or scene, and not a level file or a text grid.
    pub fn is_drawn(&self) -> bool {
        self.is_drawn
    }

    /// What a picture calls it: its English title, or else the last part of its `source`.
    pub fn caption(&self) -> &str {
        let file = self.source.rsplit(['/', '\\']).next().unwrap_or_default();
        self.title.as_ref().map_or(file, Text::english)
    }

    /// Where the cell in a column and row is written.
    pub fn place_at(&self, column: usize, row: usize) -> Option<Place> {
        Some(self.file.place(self.offset_at(column, row)? as usize))
    }

    pub(crate) fn offset_at(&self, column: usize, row: usize) -> Option<u32> {
        self.offsets.get(Cell { column, row })
    }

    /// Its file, and where in that its first cell is written.
    pub(crate) fn first_offset(&self) -> (&Source, usize) {
        (&self.file, self.offset_at(0, 0).unwrap_or(0) as usize)
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.offsets.offsets.len()
    }

    /// In a Godot scene, the path of the node that is in a cell or under it.
    pub fn node_at(&self, column: usize, row: usize) -> Option<&str> {
        self.nodes.get(&self.offset_at(column, row)?).map(String::as_str)
    }

    /// Where a cell is written.
    pub fn place(&self, at: Cell) -> Option<Place> {
        self.place_at(at.column, at.row)
    }
}
