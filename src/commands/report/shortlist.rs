//! Keeps a report small, however many levels there are.

use super::pictures;
use crate::output::doubts::DoubtReport;
use crate::output::report::{FindingReport, LevelReport, SkipReport};
use crate::output::text::{self, plain};
use levelproof_formats::{Loaded, Severity};
use levelproof_report::{Detail, Level, Note};
use std::cmp::Reverse;

/// Levels with a row in the table. One that is shown in full always has a row.
const MOST_LISTED: usize = 1_000;
/// Levels shown in full.
const MOST_SHOWN: usize = 24;

/// The first levels, and those most in need of work.
#[derive(Default)]
pub struct Shortlist {
    count: usize,
    listed: Vec<Level>,
    shown: Vec<(usize, LevelReport, Loaded)>,
}

fn urgency(report: &LevelReport) -> impl Ord + use<> {
    let worst = report.findings().iter().map(|finding| finding.severity).max();
    let advice = report.check.iter().flat_map(|check| &check.design).map(|it| it.advice.len());
    (report.status(), worst.unwrap_or(Severity::Off), advice.sum::<usize>())
}

fn row(number: usize, report: &LevelReport) -> Level {
    let file = report.source.rsplit(['/', '\\']).next().unwrap_or_default();
    Level {
        number,
        source: plain(&report.source),
        title: plain(report.title.as_deref().unwrap_or(file)),
        verdict: report.verdict,
        summary: text::details(report),
        findings: report.findings().len(),
        study: report.check.as_ref().and_then(|check| check.design.clone()),
        detail: None,
    }
}

fn note(finding: &FindingReport, level: &Loaded) -> Note {
    let [column, row] = finding.at;
    let location = text::location(&finding.file, finding.place.as_ref());
    Note {
        rule: finding.rule,
        severity: finding.severity,
        message: plain(&finding.message),
        fix: plain(&finding.fix),
        place: match level {
            Loaded::Plan(_) => location,
            _ => format!("column {column}, row {row} ({location})"),
        },
    }
}

fn doubt_note(doubt: &DoubtReport) -> Note {
    let ([column, row], location) = (doubt.at, text::location(&doubt.file, doubt.place.as_ref()));
    Note {
        rule: "doubt",
        severity: Severity::Warning,
        message: plain(&doubt.what),
        fix: plain(&doubt.remedy()),
        place: format!("column {column}, row {row} ({location})"),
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

    pub fn add(&mut self, report: LevelReport, level: Loaded) {
        self.count += 1;
        if self.listed.len() < MOST_LISTED {
            self.listed.push(row(self.count, &report));
        }
        let place = self.shown.partition_point(|(_, other, _)| urgency(other) >= urgency(&report));
        self.shown.insert(place, (self.count, report, level));
        self.shown.truncate(MOST_SHOWN);
    }

    pub fn into_levels(mut self) -> Vec<Level> {
        let mut album = pictures::Album::default();
        let skip = |skip: &SkipReport| format!("{} ({})", skip.what, skip.reason);
        // Every level has its picture before any has its views.
        let wholes: Vec<_> =
            self.shown.iter().map(|(_, report, level)| album.whole(report, level)).collect();
        for ((number, report, level), picture) in self.shown.iter().zip(wholes) {
            let findings = report.findings().iter().map(|finding| note(finding, level));
            let detail = Detail {
                plan: album.plan(report, level),
                picture,
                views: album.views(report, level).unwrap_or_default(),
                solution: report.solution.as_deref().map(plain),
                notes: report.doubts.iter().map(doubt_note).chain(findings).collect(),
                skipped: report.unfinished().map(skip).collect(),
            };
            self.listed.push(Level { detail: Some(Box::new(detail)), ..row(*number, report) });
        }
        self.listed.sort_by_key(|level| (level.number, Reverse(level.detail.is_some())));
        self.listed.dedup_by_key(|level| level.number);
        self.listed
    }
}
