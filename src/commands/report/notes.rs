//! All that there is to act on in a level, in the form in which a report lists it.

use crate::kinds::kind_of;
use crate::results::{CheckReport, DoubtReport, FindingReport, LevelReport, Obstacle, SkipReport};
use crate::terminal::sanitized;
use levelproof_design::study::Advice;
use levelproof_formats::{Loaded, Place, Severity};
use levelproof_proof::{Stop, Verdict};
use levelproof_report::{Note, Urgency};

/// These rules are about a file's text, and no cell.
const OF_TEXT: [&str; 2] = ["not-utf8", "unused-legend"];
/// These rules point at the start when they are about the whole level. Each kind may have more.
const OF_WHOLE: [&str; 3] = ["unsupported", "difficulty-spike", "difficulty-plateau"];

fn cell_words([column, row]: [usize; 2]) -> String {
    format!("at column {column}, row {row}")
}

/// A file's name and a line. The level's heading has the folder.
fn written(place: Option<&Place>) -> Option<String> {
    let Place { file, line, .. } = place?;
    Some(sanitized(&format!("{}:{line}", file.rsplit(['/', '\\']).next()?)))
}

fn placed(note: Note, level: &Loaded, at: [usize; 2], place: Option<&Place>) -> Note {
    let words = kind_of(level).place_name(at).unwrap_or_else(|| cell_words(at));
    Note { place: Some(words), at: Some(at), written: written(place), ..note }
}

/// The page tells of declared moves once, beside the verdicts. A game that makes them errors wants each listed.
fn is_told_once(finding: &FindingReport) -> bool {
    finding.is_of_declared_move && finding.severity != Severity::Error
}

fn of_finding(finding: &FindingReport, report: &LevelReport, level: &Loaded) -> Note {
    let is_missed = |check: &CheckReport| check.targets.contains(&(finding.rule, false));
    let urgency = match finding.severity {
        Severity::Error => Urgency::Error,
        Severity::Warning => Urgency::Warning,
        _ if report.check.as_ref().is_some_and(is_missed) => Urgency::MissedTarget,
        _ => Urgency::Advice,
    };
    let note =
        Note::new(finding.rule, urgency, sanitized(&finding.message), sanitized(&finding.fix));
    let kind = kind_of(level);
    let is_of_whole =
        OF_WHOLE.iter().chain(kind.whole_level_rules()).any(|&rule| rule == finding.rule);
    if OF_TEXT.contains(&finding.rule) {
        Note { written: written(finding.place.as_ref()), ..note }
    } else if finding.at == kind.start() && is_of_whole {
        note
    } else {
        placed(note, level, finding.at, finding.place.as_ref())
    }
}

fn of_doubt(doubt: &DoubtReport, report: &LevelReport, level: &Loaded) -> Note {
    let note = Note::new(
        doubt.kind.name(),
        Urgency::Unknown,
        sanitized(&doubt.what),
        sanitized(&doubt.remedy()),
    );
    if doubt.at == kind_of(level).start() {
        // It is about the game file, or a line of a script.
        Note {
            written: written(doubt.place.as_ref().filter(|_| doubt.file != report.file)),
            ..note
        }
    } else {
        placed(note, level, doubt.at, doubt.place.as_ref())
    }
}

pub fn of_advice(advice: &Advice) -> Note {
    let urgency = if advice.is_missed_target { Urgency::MissedTarget } else { Urgency::Advice };
    let note = Note::new(advice.topic, urgency, sanitized(&advice.message), advice.fix.into());
    Note { place: advice.at.map(cell_words), at: advice.at, ..note }
}

/// For a verdict that is not `beatable`, unless a finding or the doubts already account for it.
fn of_verdict(report: &LevelReport) -> Option<Note> {
    let kind = report.verdict.name();
    let (urgency, fix) = match report.verdict {
        Verdict::Unbeatable if !report.has_unbeatable_finding() => (Urgency::Error, "open a way"),
        Verdict::Unknown if report.provisional.is_none() => (
            Urgency::Unknown,
            "raise `--time-limit` or `--memory-limit`, or try a win of your own with `replay`",
        ),
        _ => return None,
    };
    Some(Note::new(kind, urgency, format!("it is {kind}{}", report.summary), fix.into()))
}

/// For a level that could not be won if its doubts were set aside.
fn of_provisional_obstacle(report: &LevelReport, level: &Loaded) -> Option<Note> {
    let Obstacle { at, message, fix } = report.provisional.and(report.obstacle.as_ref())?;
    let message = format!("with the doubts set aside, {message}");
    let fix = format!("settle the doubts first; if this stands, {fix}");
    let note = Note::new("provisional", Urgency::Unknown, sanitized(&message), sanitized(&fix));
    Some(placed(note, level, *at, level.place_at(at[0], at[1]).as_ref()))
}

/// One for each reason why rules did not finish. An unknown verdict has its own note.
fn of_unfinished(report: &LevelReport) -> Vec<Note> {
    let mut skips: Vec<_> =
        report.unfinished().filter(|_| report.verdict != Verdict::Unknown).collect();
    skips.sort_by_key(|skip| &skip.reason);
    let note = |alike: &[&SkipReport]| {
        let names: Vec<_> = alike.iter().map(|skip| format!("`{}`", skip.what)).collect();
        let fix = match alike[0].stop {
            None => "mend that level first",
            Some(Stop::Doubt) => "describe what is not modelled, or check this by playing",
            Some(Stop::Time) => "raise `--time-limit`",
            Some(Stop::Memory) => "raise `--memory-limit`",
            Some(_) => "raise `--time-limit` or `--memory-limit`",
        };
        let (names, reason) = (names.join(", "), &alike[0].reason);
        let message = if alike.iter().any(|skip| skip.what == "jumps") {
            format!(
                "a win was found, but {reason} before its jumps were measured, so the level has no \
                 difficulty or pacing, and no answer for {names}"
            )
        } else {
            format!("no answer for {names}: {reason}")
        };
        Note::new("unfinished", Urgency::Unchecked, message, fix.into())
    };
    skips.chunk_by(|one, other| one.reason == other.reason).map(note).collect()
}

pub fn of_level(report: &LevelReport, level: &Loaded) -> Vec<Note> {
    let advice = report.check.iter().flat_map(|check| &check.design).flat_map(|it| &it.advice);
    let faults = report.findings().iter().filter(|finding| !is_told_once(finding));
    // With no provisional verdict, something other than a declared move keeps the level from one.
    let doubts = report
        .doubts
        .iter()
        .filter(|doubt| report.provisional.is_some() || !doubt.is_of_declared_move);
    faults
        .map(|finding| of_finding(finding, report, level))
        .chain(of_verdict(report))
        .chain(of_provisional_obstacle(report, level))
        .chain(doubts.map(|doubt| of_doubt(doubt, report, level)))
        .chain(advice.map(of_advice))
        .chain(of_unfinished(report))
        .collect()
}
