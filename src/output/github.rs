//! Results as GitHub Actions annotations.
//!
//! A runner obeys any line that looks like a command, so a user's text is only ever printed inside one.

use crate::results::{Cause, LevelReport};
use crate::terminal::sanitized;
use levelproof_formats::{Place, Problem, Severity};
use levelproof_proof::Verdict;
use std::path::Path;

const MAX_DOUBTS: usize = 20;

/// As the repository knows it, even from a step that works in another folder.
fn in_repository(file: &str) -> String {
    let workspace =
        std::env::var_os("GITHUB_WORKSPACE").and_then(|it| Path::new(&it).canonicalize().ok());
    let full = Path::new(file).canonicalize().ok();
    let inner = full.as_ref().zip(workspace).and_then(|(full, root)| full.strip_prefix(root).ok());
    let path = inner.unwrap_or(Path::new(file.strip_prefix("./").unwrap_or(file)));
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

pub fn annotation(
    kind: &str,
    file: &str,
    place: Option<&Place>,
    title: &str,
    lines: &[String],
) -> String {
    let escaped = |text: &str| sanitized(text).replace('%', "%25");
    let property = |text: &str| escaped(text).replace(':', "%3A").replace(',', "%2C");
    let at = place.map(|place| format!(",line={},col={}", place.line, place.column));
    let message: Vec<_> = lines.iter().map(|line| escaped(line)).collect();
    format!(
        "::{kind} file={}{},title={}::{}\n",
        property(&in_repository(file)),
        at.unwrap_or_default(),
        property(title),
        message.join("%0A")
    )
}

pub fn problem(problem: &Problem) -> String {
    about_input("error", "bad input", problem)
}

pub fn warning(rule: &str, warning: &Problem) -> String {
    about_input("warning", rule, warning)
}

fn about_input(kind: &str, title: &str, problem: &Problem) -> String {
    let help = problem.help.iter().map(|help| format!("help: {help}"));
    let lines: Vec<_> = [problem.cause.clone()].into_iter().chain(help).collect();
    annotation(kind, &problem.file, problem.place.as_deref(), title, &lines)
}

/// Nothing for a level that is beatable and has no findings.
pub fn level(level: &LevelReport) -> String {
    let mut all = String::new();
    let kind = match level.verdict {
        Verdict::Unbeatable if !level.has_unbeatable_finding() => Some("error"),
        Verdict::Unknown => Some("warning"),
        _ => None,
    };
    let verdict = format!("{}: {}{}", level.source, level.verdict.name(), level.summary);
    // GitHub shows few annotations, so the doubts go in the verdict's.
    let doubts = level.doubts.iter().map(|doubt| {
        let [column, row] = doubt.at;
        format!("doubt: at column {column}, row {row}, {}; {}", doubt.what, doubt.remedy())
    });
    let cause = level.cause.iter().flat_map(|cause| {
        let Cause { at: [column, row], message, fix, .. } = &**cause;
        [format!("cause: at column {column}, row {row}, {message}"), format!("fix: {fix}")]
    });
    let lines: Vec<_> = [verdict].into_iter().chain(cause).chain(doubts.take(MAX_DOUBTS)).collect();
    all.extend(kind.map(|kind| annotation(kind, &level.file, None, level.verdict.name(), &lines)));

    for finding in level.findings() {
        let kind = match finding.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Info | Severity::Off => "notice",
        };
        let [column, row] = finding.at;
        let lines = [
            format!("{}, column {column}, row {row}: {}", level.source, finding.message),
            format!("fix: {}", finding.fix),
        ];
        all += &annotation(kind, &finding.file, finding.place.as_ref(), finding.rule, &lines);
    }
    let skipped: Vec<_> = level
        .unfinished()
        .map(|skip| format!("{}: {}, because {}", level.source, skip.what, skip.reason))
        .collect();
    if !skipped.is_empty() {
        let kind = if level.unfinished().any(|skip| skip.is_error) { "warning" } else { "notice" };
        all += &annotation(kind, &level.file, None, "skipped", &skipped);
    }
    all
}
