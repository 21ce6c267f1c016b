//! All that the commands know of each kind of level.
//!
//! A kind is a folder here that implements [`LevelKind`]. The list of kinds is in `levelproof-formats`.

mod heatmaps;
pub mod plan;
pub mod platform;
pub mod push;

use crate::destination::Destination;
use crate::results::record::{Identity, Record};
use crate::results::thumbnail::Thumbnail;
use crate::results::{LevelReport, ReplayReport, ReportImages};
use levelproof_formats::{Entry, Loaded, Problem, Source, with_entry};
use levelproof_platform::Jump;
use levelproof_playtest::Figures;
use levelproof_proof::{Cell, Limits, Unknown};
use levelproof_render::Canvas;
use levelproof_report::{CloseUp, LevelDetail, Note, Picture};

/// A level, as what the commands can do with it.
pub fn kind_of(level: &Loaded) -> &dyn LevelKind {
    // The annotation looks through the box that some entries are in.
    with_entry!(level, entry => { let entry: &Entry<_, _> = entry; entry })
}

/// How a level is to be searched.
#[derive(Clone, Copy)]
pub struct Search {
    pub limits: Limits,
    /// Whether to keep the first solution that is found.
    pub stop_at_verdict: bool,
    /// Also prove it for a player who is this many percent weaker and stronger.
    pub margin: Option<u8>,
}

/// What a check against a baseline finds.
pub struct Rechecked {
    pub report: LevelReport,
    pub record: Record,
}

/// One kind of level. A method that has a default is for something that a kind may lack.
///
/// Wherever a method takes a [`LevelReport`], it is one that [`LevelKind::check`] made of this level.
pub trait LevelKind {
    // `solve`, `check` and `replay`.

    /// Finds the verdict and a solution.
    fn solve(&self, search: &Search) -> LevelReport;

    /// Also measures the level, and runs the lints.
    fn check(&self, search: &Search) -> LevelReport;

    /// Plays inputs that a user has written.
    fn replay(&self, inputs: &Source) -> Result<ReplayReport, Problem>;

    /// Whether its search can use more than one thread.
    fn uses_threads(&self) -> bool {
        false
    }

    // Places in it.

    /// Where the player starts.
    fn start(&self) -> [usize; 2];

    /// A place in words, if it is not a cell of a map.
    fn place_name(&self, _at: [usize; 2]) -> Option<String> {
        None
    }

    /// Its rules that point at the start when they are about the whole level.
    fn whole_level_rules(&self) -> &'static [&'static str] {
        &[]
    }

    // Baselines.

    /// Checks it, trying the wins of its earlier record first.
    fn recheck(&self, identity: &Identity, earlier: Option<&Record>, search: &Search) -> Rechecked;

    /// Whether a win that a baseline has stored still wins.
    fn is_won_by(&self, win: &str) -> bool;

    /// What a baseline keeps to draw it by, with the path of a win.
    fn sketch(&self, win: Option<&str>) -> Thumbnail;

    // `render`.

    /// The whole level, with what a search finds in it.
    fn picture(&self, limits: &Limits) -> Result<Canvas, TooLarge>;

    /// Solves it, and saves a GIF of the win if there is one.
    fn save_animation(&self, limits: &Limits, out: &Destination) -> Result<LevelReport, Problem>;

    // `report`.

    /// The pictures at the head of its section. It may number `notes`, to match pins on them.
    fn detail(
        &self,
        report: &LevelReport,
        notes: &mut [Note],
        images: &mut ReportImages,
    ) -> LevelDetail;

    /// A close-up of each cell, where there is room for one.
    fn close_ups(
        &self,
        report: &LevelReport,
        cells: &[Cell],
        images: &mut ReportImages,
    ) -> Vec<Option<CloseUp>>;

    /// The player's screen at its hardest moments.
    fn screenshots(&self, _report: &LevelReport, _budget: &mut ReportImages) -> Vec<Picture> {
        Vec::new()
    }

    /// What stands for each move that its game file lists in `other_moves`.
    fn declared_moves(&self) -> Vec<&Unknown> {
        Vec::new()
    }

    // Playtests.

    /// The jumps of its route, for recordings to be measured against.
    fn jumps<'a>(&self, _report: &'a LevelReport) -> &'a [Jump] {
        &[]
    }

    /// Where recorded players went, and where they had trouble.
    fn heatmaps(&self, _figures: &Figures, _budget: &mut ReportImages) -> Vec<Picture> {
        Vec::new()
    }
}

/// A level that no picture can hold. The field is what to call it.
#[derive(Debug, thiserror::Error)]
#[error("the {0} is too large to draw")]
pub struct TooLarge(&'static str);
