//! `check`, as an assertion for a game's own tests.

use crate::kinds::{CheckOutcome, LevelKind};
use crate::lints::passes;
use crate::{Finding, RULE_NAMES};
use levelproof_formats::{Disk, Loaded, Reader, Severity, Target, with_entry};
use levelproof_proof::{Limits, Verdict};
use std::path::Path;
use std::time::Duration;

/// Proves and lints each level of a file, a campaign or a folder, in up to `time` a level.
///
/// The rules that compare a campaign's levels with one another are not run.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let levels = folder.path();
/// std::fs::write(levels.join("first.toml"), "game = 'sokoban'\nmap = '@$.o'")?;
///
/// levelproof_design::assert_beatable(levels, std::time::Duration::from_secs(60));
/// # Ok::<(), std::io::Error>(())
/// ```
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

/// A heading and a line for each fault in a level, or nothing if it passes.
fn faults_of(level: &Loaded, limits: &Limits) -> Vec<String> {
    let CheckOutcome { verdict, doubts, findings, skipped } =
        with_entry!(level, entry => entry.check_for_errors(passes(), limits));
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
