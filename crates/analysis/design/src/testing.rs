//! `check`, as an assertion for a game's own tests.

use crate::{Finding, RULE_NAMES, Review, check_given, check_plan, check_platform, check_proved};
use levelproof_formats::{Disk, Entry, Loaded, Reader, Severity, Target};
use levelproof_push::{Limits, Proof, Solution, Stop, Verdict, decide};
use std::path::Path;
use std::time::Duration;

/// Proves and lints each level of a file, a campaign or a folder, in up to `time` a level.
///
/// The rules that compare a campaign's levels with one another are not run.
///
/// # Panics
///
/// If there are no levels, or one cannot be read, is not proved beatable, or has a finding that is
/// an error, or if a rule whose findings are errors is cut short. The message lists every such fault,
/// and every doubt.
#[track_caller]
pub fn assert_beatable(target: impl AsRef<Path>, time: Duration) {
    let (target, reader) = (target.as_ref(), Reader::new(&Disk, &RULE_NAMES));
    let files = Target::expand(target.as_os_str()).into_iter();
    let levels = files.flat_map(|file| match file {
        Ok(file) => reader.read(&file).levels,
        Err(problem) => vec![Err(problem)],
    });
    let mut levels = levels.peekable();
    assert!(levels.peek().is_some(), "{}: there are no levels", target.display());
    let faults = levels.flat_map(|level| match level {
        Ok(level) => faults_of(&level, &Limits::new(time)),
        Err(problem) => vec![problem.to_string()],
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Spends no time on a shorter solution unless an error turns on it, or would be better told with it.
fn check_for_errors(entry: &Entry, limits: &Limits) -> Review {
    let review = check_proved(entry, decide(&entry.level, limits), limits);
    let is_stopped = matches!(review.proof, Proof::Partial { stop: Stop::Verdict, .. });
    let may_have_errors = review.skipped.iter().any(|skip| skip.is_error)
        || review.findings.iter().any(|finding| finding.severity == Severity::Error);
    if !(is_stopped && may_have_errors) {
        return review;
    }
    let known: Vec<_> = review.proof.solution().into_iter().flat_map(Solution::inputs).collect();
    check_given(entry, &known, limits)
}

fn faults_of(level: &Loaded, limits: &Limits) -> Vec<String> {
    let (verdict, doubts, findings, skipped) = match level {
        Loaded::Push(entry) => {
            let review = check_for_errors(entry, limits);
            (review.verdict.verdict, review.verdict.doubts, review.findings, review.skipped)
        }
        Loaded::Platform(entry) => {
            let review = check_platform(entry, limits);
            (
                review.proof.verdict(),
                review.proof.doubts().to_vec(),
                review.findings,
                review.skipped,
            )
        }
        Loaded::Plan(entry) => {
            let review = check_plan(entry, limits);
            (review.proof.verdict(), Vec::new(), review.findings, review.skipped)
        }
    };
    let doubts = doubts.iter().map(|doubt| {
        let finding = Finding::of_doubt(doubt, level.place_at(doubt.column, doubt.row));
        described(&finding, "doubt")
    });
    let errors = findings.iter().filter(|finding| finding.severity == Severity::Error);
    let errors = errors.map(|finding| described(finding, &format!("error[{}]", finding.rule)));
    // An unknown verdict leaves most rules unfinished, and is the one fault to tell.
    let unfinished = skipped.iter().filter(|it| it.is_error && verdict != Verdict::Unknown);
    let unfinished = unfinished.map(|it| format!("  `{}` is unfinished: {}", it.what, it.stop));
    let faults: Vec<_> = doubts.chain(errors).chain(unfinished).collect();
    if verdict == Verdict::Beatable && faults.is_empty() {
        return Vec::new();
    }
    [format!("{}: {}", level.source(), verdict.name())].into_iter().chain(faults).collect()
}

fn described(Finding { message, fix, place, .. }: &Finding, label: &str) -> String {
    let place = place.as_ref().map(|it| format!("{}:{}:{}: ", it.file, it.line, it.column));
    format!("  {}{label}: {message}\n    fix: {fix}", place.unwrap_or_default())
}
