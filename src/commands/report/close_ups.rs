//! Pictures that show where a level's notes are.

use crate::kinds::kind_of;
use crate::results::{LevelReport, ReportImages};
use levelproof_formats::Loaded;
use levelproof_proof::Cell;
use levelproof_report::Note;
use std::collections::HashSet;

/// The most close-ups of one level, after the first of each kind of note.
const MAX_OTHERS: usize = 30;

/// Which notes to draw. A report's room for pictures goes to the firsts of all levels before any other.
#[derive(Clone, Copy)]
pub enum Round {
    FirstOfEachKind,
    Others,
}

pub fn draw(
    images: &mut ReportImages,
    report: &LevelReport,
    level: &Loaded,
    notes: &mut [Note],
    round: Round,
) {
    let mut kinds = HashSet::new();
    let placed = notes.iter_mut().filter(|note| note.at.is_some());
    let wanted: Vec<_> = match round {
        Round::FirstOfEachKind => {
            placed.filter(|note| kinds.insert((note.urgency, note.kind))).collect()
        }
        Round::Others => placed.filter(|note| note.close_up.is_none()).take(MAX_OTHERS).collect(),
    };
    if wanted.is_empty() || images.is_full() {
        return;
    }
    let cells: Vec<_> = wanted
        .iter()
        .filter_map(|note| note.at)
        .map(|[column, row]| Cell { column, row })
        .collect();
    let drawn = kind_of(level).close_ups(report, &cells, images);
    wanted.into_iter().zip(drawn).for_each(|(note, close_up)| note.close_up = close_up);
}
