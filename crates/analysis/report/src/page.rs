//! What a report is made from.

use crate::{Note, Picture};
use levelproof_design::PlanReview;
use levelproof_design::study::{CampaignStudy, ChecklistItem, Study};
use levelproof_formats::PlanEntry;
use levelproof_playtest::{Figures, LeftOut};
use levelproof_proof::Verdict;
use std::collections::BTreeSet;

/// Everything on the page.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// The campaign's or level's name.
    pub title: String,
    /// The file or folder that it reports on, as it was given to the command.
    pub target: String,
    /// Counts over all levels, listed or not.
    pub totals: Totals,
    /// The names in any level's `other_moves`, which limit what is proved.
    pub other_moves: BTreeSet<String>,
    /// The levels, in order. Of a long collection, only some are listed.
    pub levels: Vec<Level>,
    /// Present if the target is one whole campaign.
    pub campaign: Option<CampaignStudy>,
    /// The notes that belong to no listed level.
    pub notes: Vec<Note>,
    /// Why the first few unreadable levels were refused.
    pub errors: Vec<String>,
    /// What should be true of the design, and whether it is.
    pub checklist: Vec<ChecklistItem>,
    /// Present if a folder of recordings was given.
    pub playtests: Option<Playtests>,
}

/// What a folder of recordings showed.
#[derive(Clone, Debug, Default)]
pub struct Playtests {
    /// How many recordings it holds.
    pub files: usize,
    /// The recordings that did not count, sorted by reason.
    pub left_out: Vec<LeftOut>,
    /// The levels that have recordings, in order.
    pub levels: Vec<RecordedLevel>,
}

impl Playtests {
    /// The most levels that get a part of their own. A table lists them all.
    pub const MAX_SHOWN: usize = 24;
}

/// A level that has recordings.
#[derive(Clone, Debug)]
pub struct RecordedLevel {
    /// Its place in the target, from 1.
    pub number: usize,
    /// Its title, or else its file's name.
    pub title: String,
    /// Its unassisted runs and then its assisted ones, as far as it has each.
    pub samples: Vec<RunGroup>,
}

/// A level's assisted runs, or its unassisted ones.
#[derive(Clone, Debug)]
pub struct RunGroup {
    /// Whether they had an assist or a hint.
    pub is_assisted: bool,
    /// What they show.
    pub figures: Figures,
    /// Their heatmaps.
    pub pictures: Vec<Picture>,
}

/// Counts over a whole target.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    /// Levels, by [`Verdict`].
    pub verdicts: [u64; 3],
    /// Findings, by [`Severity`](levelproof_formats::Severity).
    pub severities: [u64; 4],
    /// Levels and files that could not be read.
    pub refused: u64,
    /// Levels in which some rule or measurement did not finish.
    pub unfinished: u64,
    /// Levels whose game has `other_moves`.
    pub with_other_moves: u64,
}

/// One level.
#[derive(Clone, Debug)]
pub struct Level {
    /// Its place in the target, from 1.
    pub number: usize,
    /// The target that picks it.
    pub source: String,
    /// Its title, or else its file's name.
    pub title: String,
    /// Whether it can be won.
    pub verdict: Verdict,
    /// What follows the verdict in a sentence, such as ` in 16 moves`.
    pub summary: String,
    /// All that there is to act on in it.
    pub notes: Vec<Note>,
    /// What was measured of it.
    pub study: Option<Study>,
    /// Its pictures and solution. Absent if it is only listed.
    pub detail: Option<Box<LevelDetail>>,
}

/// What is shown of a level that has a part of the page to itself.
#[derive(Clone, Debug, Default)]
pub struct LevelDetail {
    /// The whole level.
    pub picture: Option<Picture>,
    /// What a plan has in place of that.
    pub plan: Option<PlanDetail>,
    /// What the player sees at its hard jumps, the hardest first.
    pub views: Vec<Picture>,
    /// Inputs that win.
    pub solution: Option<String>,
}

/// What is shown of a plan.
#[derive(Clone, Debug)]
pub struct PlanDetail {
    /// Its graph. This goes into the page as it is, so its text must already be escaped.
    pub svg: String,
    /// The plan.
    pub entry: PlanEntry,
    /// What `check` made of it.
    pub review: PlanReview,
}
