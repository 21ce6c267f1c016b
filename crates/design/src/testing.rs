//! `check`, as an assertion for a game's own tests.

use crate::{Finding, RULE_NAMES, check, check_plan, check_platform};
use levelproof_formats::{Disk, Loaded, Reader, Severity, Target};
use levelproof_push::{Limits, Verdict};
use std::path::Path;
use std::time::Duration;

/// Proves and lints each level of a file, a campaign or a folder, in up to `time` a level.
///
/// The rules that compare a campaign's levels with one another are not run.
///
/// # Panics
///
/// If there are no levels, or one cannot be read, is not proved beatable, or has a finding that is
/// an error. The message lists every such fault.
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

fn faults_of(level: &Loaded, limits: &Limits) -> Vec<String> {
    let (verdict, findings) = match level {
        Loaded::Push(entry) => {
            let review = check(entry, limits);
            (review.proof.verdict(entry.level.budget()), review.findings)
        }
        Loaded::Platform(entry) => {
            let review = check_platform(entry, limits);
            (review.proof.verdict(), review.findings)
        }
        Loaded::Plan(entry) => {
            let review = check_plan(entry, limits);
            (review.proof.verdict(), review.findings)
        }
    };
    let mut errors = findings.iter().filter(|it| it.severity == Severity::Error).peekable();
    if verdict == Verdict::Beatable && errors.peek().is_none() {
        return Vec::new();
    }
    let heading = format!("{}: {}", level.source(), verdict.name());
    [heading].into_iter().chain(errors.map(described)).collect()
}

fn described(Finding { rule, message, fix, place, .. }: &Finding) -> String {
    let place = place.as_ref().map(|it| format!("{}:{}:{}: ", it.file, it.line, it.column));
    format!("  {}error[{rule}]: {message}\n    fix: {fix}", place.unwrap_or_default())
}
