//! What a report is made from.

use crate::Note;
use levelproof_design::study::{CampaignStudy, Line, Study};
use levelproof_playtest::{Figures, LeftOut};
use levelproof_proof::Verdict;
use std::collections::BTreeSet;

/// Everything on the page.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// The campaign's or level's name.
    pub title: String,
    /// As it was given to the command.
    pub target: String,
    /// Of all levels, listed or not.
    pub totals: Totals,
    /// The names in any level's `other_moves`, which limit what is proved.
    pub other_moves: BTreeSet<String>,
    /// In order. A long collection lists only some.
    pub levels: Vec<Level>,
    /// Present if the target is one whole campaign.
    pub campaign: Option<CampaignStudy>,
    /// What there is to act on that belongs to no listed level.
    pub notes: Vec<Note>,
    /// Why the first few unreadable levels were refused.
    pub errors: Vec<String>,
    /// A line that other evidence settles, such as a playtest's, is found by its `id` and changed.
    pub checklist: Vec<Line>,
    /// Present if a folder of recordings was given.
    pub playtests: Option<Playtests>,
}

/// What a folder of recordings showed.
#[derive(Clone, Debug, Default)]
pub struct Playtests {
    /// How many it holds.
    pub files: usize,
    /// Those that did not count, by reason.
    pub left_out: Vec<LeftOut>,
    /// In order.
    pub levels: Vec<Played>,
}

impl Playtests {
    /// The levels with a part of their own. A table has them all.
    pub const MAX_SHOWN: usize = 24;
}

/// A level that has recordings.
#[derive(Clone, Debug)]
pub struct Played {
    /// Its place in the target, from 1.
    pub number: usize,
    /// Its title, or else its file's name.
    pub title: String,
    /// Its unassisted runs and then its assisted ones, as far as it has each.
    pub samples: Vec<Sample>,
}

/// Some runs of a level.
#[derive(Clone, Debug)]
pub struct Sample {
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
    /// Absent if it is only listed.
    pub detail: Option<Box<Detail>>,
}

/// What is shown of a level that has a part of the page to itself.
#[derive(Clone, Debug, Default)]
pub struct Detail {
    /// The whole level.
    pub picture: Option<Picture>,
    /// What a plan has in place of that.
    pub plan: Option<crate::PlanDetail>,
    /// What the player sees at its hard jumps, the hardest first.
    pub views: Vec<Picture>,
    /// Inputs that win.
    pub solution: Option<String>,
}

/// A PNG file.
#[derive(Clone, Debug)]
pub struct Picture {
    /// Its bytes.
    pub png: Vec<u8>,
    /// Its width and height in pixels.
    pub size: [i32; 2],
    /// What it shows.
    pub caption: String,
}
