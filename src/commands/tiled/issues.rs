//! `tiled issues`: what `check` says of a map, as lines for Tiled's Issues view.

use super::world;
use crate::flags::{LimitFlags, ProveFlags};
use crate::proving::{Depth, Event, each_level};
use crate::results::{DoubtReport, FORMAT, FindingReport, LevelReport};
use crate::status::{Outcome, Status};
use crate::terminal::sanitized;
use clap::{Args, Parser};
use indicatif::ProgressBar;
use levelproof_formats::{Disk, Loaded, MapCell, Place, Problem, Severity};
use levelproof_proof::Verdict;
use levelproof_source::fold_path;
use serde::Serialize;
use std::io::Write;
use std::path::{Path, PathBuf};

/// Their findings are about a line of some file, and have the start's cell only for want of another.
const RULES_ABOUT_LINES: [&str; 4] =
    ["not-utf8", "missing-letters", "unused-legend", "unknown-tile"];

#[derive(Args)]
pub struct Issues {
    /// A Tiled map
    map: PathBuf,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Serialize)]
struct Answer {
    format: u32,
    /// The maps that were checked as one. What was said of any of them before is now out of date.
    maps: Vec<PathBuf>,
    issues: Vec<Issue>,
}

#[derive(Serialize)]
struct Issue {
    /// Tiled has errors and warnings, and nothing milder.
    is_error: bool,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<IssueTarget>,
}

/// What activating an issue selects.
#[derive(Serialize)]
struct IssueTarget {
    map: PathBuf,
    column: i64,
    row: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    object: Option<u32>,
}

/// The view is narrow, and every path would begin alike.
fn file_name(path: &str) -> String {
    sanitized(&Path::new(path).file_name().map_or(path.into(), |name| name.to_string_lossy()))
}

fn line_of(file: &str, place: Option<&Place>) -> String {
    match place {
        Some(place) => format!("{}:{}", file_name(&place.file), place.line),
        None => file_name(file),
    }
}

impl Issue {
    /// `fix` goes on a line of its own.
    fn new(is_error: bool, place: &str, what: &str, fix: &str) -> Self {
        let fix = if fix.is_empty() { String::new() } else { format!("\nFix: {}", sanitized(fix)) };
        Self { is_error, text: format!("{place}: {}{fix}", sanitized(what)), target: None }
    }

    fn at(cell: MapCell, is_error: bool, what: &str, fix: &str) -> Self {
        let MapCell { file, column, row, object } = cell;
        let place = format!("{} ({column}, {row})", file_name(&file));
        let object = object.and_then(|id| id.parse().ok());
        let target = IssueTarget { map: fold_path(Path::new(&file)), column, row, object };
        Self { target: Some(target), ..Self::new(is_error, &place, what, fix) }
    }

    fn of_problem(problem: &Problem) -> Self {
        let place = line_of(&problem.file, problem.place.as_deref());
        Self::new(true, &place, &problem.cause, problem.help.as_deref().unwrap_or_default())
    }

    /// A win's length is left out, so that the line stays the same from one save to the next.
    fn of_verdict(report: &LevelReport, level: &Loaded, name: &str) -> Self {
        let why = if report.verdict == Verdict::Beatable { "" } else { &report.summary };
        let what = format!("{}{why}", report.verdict.name());
        let is_error = report.verdict == Verdict::Unbeatable;
        let obstacle = report.obstacle.as_ref();
        let cell = obstacle.and_then(|obstacle| level.map_cell(obstacle.at[0], obstacle.at[1]));
        let target = cell.and_then(|cell| Self::at(cell, is_error, "", "").target);
        Self { target, ..Self::new(is_error, name, &what, "") }
    }

    fn of_doubt(doubt: &DoubtReport, level: &Loaded) -> Self {
        let [column, row] = doubt.at;
        let (what, fix) = (format!("doubt: {}", doubt.what), doubt.remedy());
        if doubt.is_guess() {
            return Self::new(false, &file_name(level.file()), &what, &fix);
        }
        let is_in_map = doubt.place == level.place_at(column, row);
        match level.map_cell(column, row).filter(|_| is_in_map) {
            Some(cell) => Self::at(cell, false, &what, &fix),
            None => Self::new(false, &line_of(&doubt.file, doubt.place.as_ref()), &what, &fix),
        }
    }

    fn of_finding(finding: &FindingReport, level: &Loaded) -> Self {
        let FindingReport { rule, severity, message, fix, at: [column, row], .. } = finding;
        let advice = if *severity == Severity::Info { "advice: " } else { "" };
        let (is_error, what) =
            (*severity == Severity::Error, format!("{advice}{message} [{rule}]"));
        match level.map_cell(*column, *row).filter(|_| !RULES_ABOUT_LINES.contains(rule)) {
            Some(cell) => Self::at(cell, is_error, &what, fix),
            None => {
                Self::new(is_error, &line_of(&finding.file, finding.place.as_ref()), &what, fix)
            }
        }
    }
}

/// The verdict, then errors, doubts and the other findings, and last what was cut short.
fn issues_of(report: &LevelReport, level: &Loaded) -> Vec<Issue> {
    let maps = level.map_files();
    let name = match maps.len() {
        1 => file_name(maps[0]),
        count => format!("{} and {} joined to it", file_name(maps[0]), count - 1),
    };
    let mut findings: Vec<_> = report.findings().iter().collect();
    findings.sort_by_key(|finding| std::cmp::Reverse(finding.severity));
    let findings = findings.into_iter().map(|finding| Issue::of_finding(finding, level));
    let (errors, others): (Vec<_>, Vec<_>) = findings.partition(|issue| issue.is_error);

    let mut issues = vec![Issue::of_verdict(report, level, &name)];
    issues.extend(errors);
    issues.extend(report.doubts.iter().map(|doubt| Issue::of_doubt(doubt, level)));
    issues.extend(others);
    let skipped: Vec<_> = report.unfinished().collect();
    for skips in skipped.chunk_by(|one, other| one.reason == other.reason) {
        let names: Vec<_> = skips.iter().map(|skip| skip.what).collect();
        let what = format!("not checked because {}: {}", skips[0].reason, names.join(", "));
        issues.push(Issue::new(false, &name, &what, ""));
    }
    issues
}

pub fn run(arguments: &Issues) -> Outcome {
    let map = fold_path(&std::path::absolute(&arguments.map).unwrap_or(arguments.map.clone()));
    let mut proving =
        ProveFlags { limits: arguments.limits.clone(), ..ProveFlags::parse_from(["check"]) };
    let mut answer = Answer { format: FORMAT, maps: vec![map.clone()], issues: Vec::new() };
    let mut status = Status::Fine;
    let mut receive = |event| {
        match event {
            Event::Level(report, level) => {
                status = status.max(report.status());
                let maps = level.map_files().into_iter().map(|file| fold_path(Path::new(file)));
                answer.maps.extend(maps.filter(|other| *other != map));
                answer.issues.extend(issues_of(&report, &level));
            }
            Event::Refused(problem) => {
                status = Status::BadInput;
                answer.issues.push(Issue::of_problem(&problem));
            }
            _ => {}
        }
        Ok(())
    };
    match world::target_of(&map, &proving.reading) {
        Ok(target) => {
            proving.targets = vec![target];
            let depth = Depth::Check { margin: None };
            each_level(&Disk, &proving, depth, &ProgressBar::hidden(), receive)?;
        }
        Err(problems) => problems.into_iter().try_for_each(|it| receive(Event::Refused(it)))?,
    }
    // On one line, whose end tells the extension that it has all.
    let json = serde_json::to_string(&answer).map_err(std::io::Error::from)?;
    writeln!(std::io::stdout(), "{json}")?;
    Ok(status)
}
