use crate::art::{Art, ArtLayout};
use crate::grid::Cells;
use crate::import::{LegendWarning, MapGrid};
use crate::{
    Chapter, Game, Guide, HiddenGround, Place, PlanEntry, PlatformSettings, Problem, PushSettings,
    Severity, Source, Text,
};
use levelproof_proof::{Cell, Unknown};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A level, and all that its file says about it. Without parameters, it is a push level.
#[derive(Clone, Debug)]
pub struct Entry<L = levelproof_push::Level, S = PushSettings> {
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
    /// The legend's entries that do nothing in its file. Only a file's first level has them.
    pub unused_legend: Vec<Problem>,
    /// In an editor's push level, what the legend does not name, and the cells of each. A platform
    /// level has its own in its blueprint.
    pub unnamed: Vec<(Unknown, Vec<Cell>)>,
    /// The tile numbers in its maps, and in the legend, that no tileset has.
    pub unknown_tiles: Vec<Problem>,
    /// Each file that was read for it and has bytes that are not UTF-8. Only a target's first level has them.
    pub undecoded: Vec<Problem>,
    /// Each text of its level file or campaign that the games' font cannot show.
    pub missing_letters: Vec<Problem>,
    /// The ground of a platform level that its editor does not show.
    pub hidden_ground: Option<Arc<HiddenGround>>,
    /// Where a platform level's top left corner is, in its map's own pixels. It is not 0, 0 if the
    /// map has things to the left of its origin or above it, or is one of several in a world.
    pub corner: (f64, f64),
    /// Its own tiles and sprites, once [`Images`](crate::art::Images) has read them.
    pub art: Option<Arc<Art>>,
    /// Those of `unused_legend` and `unknown_tiles` that are about its game file.
    legend_warnings: Vec<LegendWarning>,
    /// What its map shows, until then.
    pub(crate) art_layout: Option<Arc<ArtLayout>>,
    /// In a scene, the path of the node that is written at each of some offsets.
    pub(crate) nodes: BTreeMap<u32, String>,
    /// Where its cells are in an editor's maps.
    pub(crate) map_grid: Option<Arc<MapGrid>>,
    /// Whether an editor drew it, so that its file's size says little about its own.
    is_drawn: bool,
    file: Arc<Source>,
    /// Where in the file each cell is written, in reading order.
    offsets: Vec<u32>,
    width: usize,
}

/// A platform level, and all that its file says about it.
pub type PlatformEntry = Entry<levelproof_platform::Level, PlatformSettings>;

impl<L, S> Entry<L, S> {
    pub(crate) fn new<T>(
        file: &Arc<Source>,
        game: &Arc<Game<S>>,
        title: Option<Text>,
        level: L,
        cells: Cells<T>,
    ) -> Self {
        Self::with_offsets(file, game, title, level, cells.offsets, cells.width)
    }

    pub(crate) fn with_offsets(
        file: &Arc<Source>,
        game: &Arc<Game<S>>,
        title: Option<Text>,
        level: L,
        offsets: Vec<u32>,
        width: usize,
    ) -> Self {
        Self {
            source: file.name().to_owned(),
            title,
            game: Arc::clone(game),
            level,
            chapter: Chapter::default(),
            unused_legend: Vec::new(),
            unnamed: Vec::new(),
            unknown_tiles: Vec::new(),
            undecoded: Vec::new(),
            missing_letters: Vec::new(),
            hidden_ground: None,
            corner: (0.0, 0.0),
            art: None,
            legend_warnings: Vec::new(),
            art_layout: None,
            nodes: BTreeMap::new(),
            map_grid: None,
            is_drawn: false,
            file: Arc::clone(file),
            offsets,
            width,
        }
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
        self.offsets.chunks(self.width).nth(row)?.get(column).copied()
    }

    /// Its file, and where in that its first cell is written.
    pub(crate) fn first_offset(&self) -> (&Source, usize) {
        (&self.file, self.offset_at(0, 0).unwrap_or(0) as usize)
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

/// A level of any kind.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "push levels are most of any large collection")]
pub enum Loaded {
    /// A push puzzle.
    Push(Entry),
    /// A platformer level. It is boxed because a file of push levels may hold many thousands.
    Platform(Box<PlatformEntry>),
    /// A graph of rooms.
    Plan(Box<PlanEntry>),
}

/// Evaluates an expression on the [`Entry`] in a [`Loaded`], whichever kind it is.
#[macro_export]
macro_rules! with_entry {
    ($loaded:expr, $entry:ident => $value:expr) => {
        match $loaded {
            $crate::Loaded::Push($entry) => $value,
            $crate::Loaded::Platform($entry) => $value,
            $crate::Loaded::Plan($entry) => $value,
        }
    };
}

impl Loaded {
    /// A target that picks this level.
    pub fn source(&self) -> &str {
        with_entry!(self, entry => &entry.source)
    }

    /// The name of the file that holds its map.
    pub fn file(&self) -> &str {
        with_entry!(self, entry => entry.file())
    }

    /// The whole text of that file.
    pub fn file_text(&self) -> &str {
        with_entry!(self, entry => entry.file.text())
    }

    /// Its name, if it has one.
    pub fn title(&self) -> Option<&Text> {
        with_entry!(self, entry => entry.title.as_ref())
    }

    /// Its English title, or else the last part of its `source`.
    pub fn caption(&self) -> &str {
        with_entry!(self, entry => entry.caption())
    }

    /// A name for all that affects play in it, but for a push level's budget. A plan has none.
    pub fn fingerprint(&self) -> String {
        match self {
            Self::Push(entry) => entry.level.fingerprint(),
            Self::Platform(entry) => entry.level.fingerprint(),
            Self::Plan(_) => String::new(),
        }
    }

    /// Its own tiles and sprites, if they have been read.
    pub fn art(&self) -> Option<&Arc<Art>> {
        with_entry!(self, entry => entry.art.as_ref())
    }

    /// What a campaign says around it.
    pub fn chapter(&self) -> &Chapter {
        with_entry!(self, entry => &entry.chapter)
    }

    /// The figures that its advice is measured against.
    pub fn guide(&self) -> &Guide {
        with_entry!(self, entry => &entry.game.guide)
    }

    pub(crate) fn guide_mut(&mut self) -> &mut Guide {
        with_entry!(self, entry => &mut Arc::make_mut(&mut entry.game).guide)
    }

    /// Each file that was read for it and has bytes that are not UTF-8.
    pub fn undecoded(&self) -> &[Problem] {
        with_entry!(self, entry => &entry.undecoded)
    }

    /// The rules whose severity is not their usual one in its game.
    pub fn severities(&self) -> &BTreeMap<String, Severity> {
        with_entry!(self, entry => &entry.game.severities)
    }

    /// Where the cell in a column and row is written.
    pub fn place_at(&self, column: usize, row: usize) -> Option<Place> {
        with_entry!(self, entry => entry.place_at(column, row))
    }

    /// The push level, for a job that has no other kind.
    pub fn into_push(self) -> Result<Entry, Problem> {
        match self {
            Self::Push(entry) => Ok(entry),
            other => Err(Problem::new(other.source(), "this is not a push level")),
        }
    }

    /// The warnings that are about its game file, and not about its own map.
    pub(crate) fn legend_warnings(&self) -> &[LegendWarning] {
        with_entry!(self, entry => &entry.legend_warnings)
    }

    pub(crate) fn take_legend_warnings(&mut self) -> Vec<LegendWarning> {
        with_entry!(self, entry => {
            let taken = std::mem::take(&mut entry.legend_warnings);
            entry.unused_legend.clear();
            entry.unknown_tiles.retain(|tile| taken.iter().all(|it| it.problem != *tile));
            taken
        })
    }

    pub(crate) fn add_legend_warnings(&mut self, warnings: Vec<LegendWarning>) {
        with_entry!(self, entry => {
            for warning in warnings {
                let shown = match warning.is_about_tile() {
                    true => &mut entry.unknown_tiles,
                    false => &mut entry.unused_legend,
                };
                shown.push(warning.problem.clone());
                entry.legend_warnings.push(warning);
            }
            // The order in which they are shown.
            entry.legend_warnings.sort_by_key(LegendWarning::is_about_tile);
        })
    }

    pub(crate) fn set_chapter(&mut self, chapter: Chapter) {
        with_entry!(self, entry => entry.chapter = chapter)
    }

    /// The same level, marked as an editor's, which may have given it a name.
    pub(crate) fn drawn_as(mut self, title: Option<Text>) -> Self {
        with_entry!(&mut self, entry => (entry.is_drawn, entry.title) = (true, title));
        self
    }

    /// The name that picks it from its file, if an editor gave it one that is no number.
    pub(crate) fn drawn_name(&self) -> Option<&str> {
        let title = self.title().filter(|_| with_entry!(self, entry => entry.is_drawn))?.english();
        title.trim().parse::<usize>().is_err().then_some(title)
    }

    /// Its cells, and the text of any pieces besides them: a measure of what a copy takes.
    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Push(entry) => entry.offsets.len(),
            Self::Plan(entry) => entry.file.text().len(),
            Self::Platform(entry) if entry.is_drawn => entry.offsets.len(),
            Self::Platform(entry) => entry.offsets.len() + entry.file.text().len(),
        }
    }
}

impl From<PlatformEntry> for Loaded {
    fn from(entry: PlatformEntry) -> Self {
        Self::Platform(Box::new(entry))
    }
}
