//! Keeps a report small, however many levels there are.

use super::close_ups::{self, Round};
use super::notes;
use crate::kinds::kind_of;
use crate::results::{LevelReport, ReportImages};
use crate::terminal::sanitized;
use levelproof_design::study::Advice;
use levelproof_formats::{Loaded, Severity};
use levelproof_report::{Level, LevelDetail, Note};

/// Levels with a row in the table. One that is shown in full, or has recordings, always has a row.
const MAX_LISTED: usize = 1_000;
/// Levels shown in full.
const MAX_SHOWN: usize = 24;

/// A level that is shown in full, with what its pictures are drawn from.
struct Shown {
    row: Level,
    report: LevelReport,
    level: Loaded,
    /// Whether it keeps its row if a level in more need of work takes its place.
    is_listed: bool,
}

/// The first levels, and those most in need of work.
#[derive(Default)]
pub struct Shortlist {
    count: usize,
    /// Those that have only a row.
    listed: Vec<Level>,
    /// The most in need of work first.
    shown: Vec<Shown>,
}

impl Shown {
    fn urgency(&self) -> impl Ord + use<> {
        let worst = self.report.findings().iter().map(|finding| finding.severity).max();
        (self.report.status(), worst.unwrap_or(Severity::Off), self.row.notes.len())
    }
}

impl Shortlist {
    /// Counts a level that could not be read, so that later ones keep their numbers.
    pub fn pass(&mut self) {
        self.count += 1;
    }

    /// The number of the next level.
    pub fn next_number(&self) -> usize {
        self.count + 1
    }

    /// `recorded` is what its recordings add to its notes.
    pub fn add(&mut self, report: LevelReport, level: Loaded, recorded: Vec<Note>) {
        self.count += 1;
        let is_listed = self.count <= MAX_LISTED || !recorded.is_empty();
        let row = Level {
            number: self.count,
            source: sanitized(&report.source),
            title: sanitized(level.caption()),
            verdict: report.verdict,
            summary: report.summary.clone(),
            notes: notes::of_level(&report, &level).into_iter().chain(recorded).collect(),
            study: report.check.as_ref().and_then(|check| check.design.clone()),
            detail: None,
        };
        let added = Shown { row, report, level, is_listed };
        let place = self.shown.partition_point(|other| other.urgency() >= added.urgency());
        self.shown.insert(place, added);
        let displaced = self.shown.drain(MAX_SHOWN.min(self.shown.len())..);
        self.listed.extend(displaced.filter(|it| it.is_listed).map(|it| it.row));
    }

    /// Gives a campaign's advice to the level that it points at. It comes back if there is none to take it.
    pub fn advise(&mut self, advice: &Advice) -> Option<Note> {
        let mut note = notes::of_advice(advice);
        let mut rows = self.shown.iter_mut().map(|it| &mut it.row).chain(&mut self.listed);
        if let Some(row) = rows.find(|row| Some(row.number) == advice.level) {
            row.notes.push(note);
            return None;
        }
        if let Some((place, number)) = note.place.as_mut().zip(advice.level) {
            *place = format!("in level {number}, {place}");
        }
        Some(note)
    }

    pub fn into_levels(mut self) -> Vec<Level> {
        let mut images = ReportImages::default();
        for Shown { row, report, level, .. } in &mut self.shown {
            row.notes.sort_by_key(|note| (note.urgency, note.kind));
            close_ups::draw(&mut images, report, level, &mut row.notes, Round::FirstOfEachKind);
            row.detail = Some(Box::new(LevelDetail {
                solution: report.solution.as_deref().map(sanitized),
                ..kind_of(level).detail(report, &mut row.notes, &mut images)
            }));
        }
        for Shown { row, report, level, .. } in &mut self.shown {
            close_ups::draw(&mut images, report, level, &mut row.notes, Round::Others);
        }
        for Shown { mut row, report, level, .. } in self.shown {
            if let Some(detail) = &mut row.detail {
                detail.views = kind_of(&level).screenshots(&report, &mut images);
            }
            self.listed.push(row);
        }
        self.listed.sort_by_key(|level| level.number);
        self.listed
    }
}
