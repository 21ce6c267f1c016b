//! All that there is to act on in a level, in the form in which a report lists it.

use crate::output::doubts::DoubtReport;
use crate::output::report::{FindingReport, LevelReport, SkipReport};
use crate::output::text::{self, plain};
use levelproof_design::RULES;
use levelproof_design::study::Advice;
use levelproof_formats::{Loaded, Part, Place, Severity};
use levelproof_platform::{Proof, Stop, Unknown};
use levelproof_push::Verdict;
use levelproof_report::{Note, Urgency};

/// These are about a file's text, and no cell.
const OF_TEXT: [&str; 2] = ["not-utf8", "unused-legend"];
/// These point at the start when they are about the whole level.
const OF_WHOLE: [&str; 8] = [
    "unsupported",
    "loose-budget",
    "difficulty-spike",
    "difficulty-plateau",
    "level-size",
    "intensity-ratio",
    "missing-element",
    "room-mix",
];

fn start_of(level: &Loaded) -> [usize; 2] {
    match level {
        Loaded::Push(entry) => [entry.level.start().column, entry.level.start().row],
        Loaded::Platform(entry) => {
            let start = entry.level.blueprint().start;
            [start.column, start.row]
        }
        Loaded::Plan(entry) => Part::Room(entry.level.start).cell().into(),
    }
}

fn cell_words([column, row]: [usize; 2]) -> String {
    format!("at column {column}, row {row}")
}

fn place_words(level: &Loaded, at: [usize; 2]) -> String {
    let Loaded::Plan(entry) = level else { return cell_words(at) };
    let plan = &entry.level;
    let room = |index: usize| &plan.rooms[index].name;
    plain(&match Part::at(at[0], at[1]) {
        Part::Room(index) => format!("in `{}`", room(index)),
        Part::Link(index) => {
            format!("from `{}` to `{}`", room(plan.links[index].from), room(plan.links[index].to))
        }
        Part::Biome(index) => format!("in the biome `{}`", plan.biomes[index].name),
    })
}

/// A file's name and a line. The level's heading has the folder.
fn written(place: Option<&Place>) -> Option<String> {
    let Place { file, line, .. } = place?;
    Some(plain(&format!("{}:{line}", file.rsplit(['/', '\\']).next()?)))
}

fn placed(note: Note, level: &Loaded, at: [usize; 2], place: Option<&Place>) -> Note {
    Note { place: Some(place_words(level, at)), at: Some(at), written: written(place), ..note }
}

/// What stands for each name in a level's `other_moves`.
pub fn declared_moves(level: &Loaded) -> impl Iterator<Item = &Unknown> {
    let things = match level {
        Loaded::Platform(entry) => &entry.level.blueprint().unmodelled[..],
        _ => &[],
    };
    things.iter().map(|thing| &thing.unknown).filter(|unknown| unknown.declared_move.is_some())
}

/// The page tells of these once, beside the verdicts. A game that makes them errors wants them listed.
fn is_of_declared_move(finding: &FindingReport, level: &Loaded) -> bool {
    finding.rule == "unsupported"
        && finding.severity != Severity::Error
        && declared_moves(level).any(|unknown| finding.message.starts_with(&unknown.what))
}

fn of_finding(finding: &FindingReport, report: &LevelReport, level: &Loaded) -> Note {
    let reviews = report.plan.iter().flat_map(|plan| &plan.review);
    let mut figures = reviews.flat_map(|review| &review.figures);
    let urgency = match finding.severity {
        Severity::Error => Urgency::Error,
        Severity::Warning => Urgency::Warning,
        _ if figures.any(|it| it.rule == finding.rule && !it.is_met) => Urgency::MissedTarget,
        _ => Urgency::Advice,
    };
    let note = Note::new(finding.rule, urgency, plain(&finding.message), plain(&finding.fix));
    let is_of_budget = finding.rule == "unbeatable" && matches!(level, Loaded::Push(_));
    if OF_TEXT.contains(&finding.rule) {
        Note { written: written(finding.place.as_ref()), ..note }
    } else if finding.at == start_of(level) && (is_of_budget || OF_WHOLE.contains(&finding.rule)) {
        note
    } else {
        placed(note, level, finding.at, finding.place.as_ref())
    }
}

fn of_doubt(doubt: &DoubtReport, report: &LevelReport, level: &Loaded) -> Note {
    let note = Note::new(doubt.kind, Urgency::Unknown, plain(&doubt.what), plain(&doubt.remedy()));
    if doubt.at == start_of(level) {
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
    let note = Note::new(advice.topic, urgency, plain(&advice.message), advice.fix.into());
    Note { place: advice.at.map(cell_words), at: advice.at, ..note }
}

/// For a verdict that is not `beatable`, unless a finding or the doubts already account for it.
fn of_verdict(report: &LevelReport) -> Option<Note> {
    let kind = report.verdict.name();
    let (urgency, fix) = match report.verdict {
        Verdict::Unbeatable if report.findings().iter().all(|it| it.rule != kind) => {
            (Urgency::Error, "open a way")
        }
        Verdict::Unknown if report.provisional.is_none() => (
            Urgency::Unknown,
            "raise `--time-limit` or `--memory-limit`, or try a win of your own with `replay`",
        ),
        _ => return None,
    };
    Some(Note::new(kind, urgency, format!("it is {kind}{}", text::details(report)), fix.into()))
}

/// For a platform level that could not be won if its doubts were set aside.
fn of_provisional_obstacle(report: &LevelReport, level: &Loaded) -> Option<Note> {
    let proof = report.platform.as_ref()?.review.as_ref()?.proof.provisional()?;
    let Proof::Unbeatable(obstacle) = proof else { return None };
    let message = format!("with the doubts set aside, {}", obstacle.why);
    let fix = format!("settle the doubts first; if this stands, {}", obstacle.fix);
    let note = Note::new("provisional", Urgency::Unknown, plain(&message), plain(&fix));
    let (column, row) = (obstacle.at.column, obstacle.at.row);
    Some(placed(note, level, [column, row], level.place_at(column, row).as_ref()))
}

/// One for each reason why rules did not finish. An unknown verdict has its own note.
fn of_unfinished(report: &LevelReport) -> Vec<Note> {
    let mut skips: Vec<_> =
        report.unfinished().filter(|_| report.verdict != Verdict::Unknown).collect();
    skips.sort_by_key(|skip| &skip.reason);
    let note = |alike: &[&SkipReport]| {
        let names: Vec<_> = alike.iter().map(|skip| format!("`{}`", skip.what)).collect();
        let rule = RULES.iter().find(|rule| rule.name == alike[0].what);
        let fix = if alike[0].is_in_doubt {
            "describe what is not modelled, or check this by playing"
        } else if rule.is_some_and(|rule| rule.kinds().eq(["campaign"])) {
            "mend that level first"
        } else if alike[0].reason == Stop::Time.to_string() {
            "raise `--time-limit`"
        } else if alike[0].reason == Stop::Memory.to_string() {
            "raise `--memory-limit`"
        } else {
            "raise `--time-limit` or `--memory-limit`"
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
    let faults = report.findings().iter().filter(|finding| !is_of_declared_move(finding, level));
    // With no provisional verdict, something other than a declared move keeps the level from one.
    let doubts = report.doubts.iter().filter(|doubt| {
        report.provisional.is_some() || declared_moves(level).all(|it| it.what != doubt.what)
    });
    faults
        .map(|finding| of_finding(finding, report, level))
        .chain(of_verdict(report))
        .chain(of_provisional_obstacle(report, level))
        .chain(doubts.map(|doubt| of_doubt(doubt, report, level)))
        .chain(advice.map(of_advice))
        .chain(of_unfinished(report))
        .collect()
}
