//! Pictures that show where a level's notes are.

use super::pictures::Album;
use crate::commands::render::{plan_overlay, platform_overlay};
use crate::output::report::LevelReport;
use levelproof_design::PlatformReview;
use levelproof_formats::{Loaded, Part, PlatformEntry, Severity};
use levelproof_platform::Cell;
use levelproof_render::platform::{self, Mark, Overlay};
use levelproof_render::{Canvas, level_close_ups, plan};
use levelproof_report::{CloseUp, Note, Urgency};
use std::collections::HashSet;

/// Of one level: both the pins on its map, and its close-ups after the first of each kind.
const MAX_MARKED: usize = 30;

/// Which notes to draw. A report's room for pictures goes to the firsts of all levels before any other.
#[derive(Clone, Copy)]
pub enum Round {
    FirstOfEachKind,
    Others,
}

/// The route and the ground, with none of the words that the page has beside the picture.
pub fn bare_overlay<'a>(entry: &'a PlatformEntry, review: &'a PlatformReview) -> Overlay<'a> {
    let full = platform_overlay(entry, review);
    Overlay { title: "", verdict: "", jumps: Vec::new(), marks: Vec::new(), ..full }
}

/// Numbers the first notes that have a place, and gives their pins.
pub fn pin(notes: &mut [Note]) -> Vec<Mark> {
    let placed = notes.iter_mut().filter_map(|note| Some((note.at?, note)));
    let mark = |(index, ([column, row], note)): (usize, ([usize; 2], &mut Note))| {
        note.pin = Some(index + 1);
        let severity = match note.urgency {
            Urgency::Error => Severity::Error,
            Urgency::Advice => Severity::Info,
            _ => Severity::Warning,
        };
        Mark { at: Cell { column, row }, label: String::new(), severity }
    };
    placed.take(MAX_MARKED).enumerate().map(mark).collect()
}

fn close_ups(
    album: &mut Album,
    report: &LevelReport,
    level: &Loaded,
    cells: &[[usize; 2]],
) -> Option<Vec<Option<CloseUp>>> {
    let canvases = match level {
        Loaded::Push(entry) => {
            let cells: Vec<_> = cells.iter().map(|&[column, row]| Cell { column, row }).collect();
            level_close_ups(entry, &cells)
        }
        Loaded::Platform(entry) => {
            let review = report.platform.as_ref()?.review.as_ref()?;
            let cells: Vec<_> = cells.iter().map(|&[column, row]| Cell { column, row }).collect();
            platform::close_ups(&entry.level, &bare_overlay(entry, review), &cells)
        }
        Loaded::Plan(entry) => {
            let review = report.plan.as_ref()?.review.as_ref()?;
            let parts: Vec<_> = cells.iter().map(|&[column, row]| Part::at(column, row)).collect();
            let svgs = plan::close_ups(&entry.level, &plan_overlay(review), &parts).into_iter();
            return Some(svgs.map(|svg| album.add_svg(svg?).map(CloseUp::Svg)).collect());
        }
    };
    let add = |(canvas, [column, row]): (&Canvas, &[usize; 2])| {
        album.add(canvas, format!("A ring marks column {column}, row {row}.")).map(CloseUp::Png)
    };
    Some(canvases.iter().zip(cells).map(add).collect())
}

pub fn draw(
    album: &mut Album,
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
        Round::Others => placed.filter(|note| note.close_up.is_none()).take(MAX_MARKED).collect(),
    };
    if wanted.is_empty() || album.is_full() {
        return;
    }
    let cells: Vec<_> = wanted.iter().filter_map(|note| note.at).collect();
    let drawn = close_ups(album, report, level, &cells).unwrap_or_default();
    wanted.into_iter().zip(drawn).for_each(|(note, close_up)| note.close_up = close_up);
}
