//! Doubts, for scripts and for people.

use super::report::{LevelReport, line_and_column};
use super::text::{BOLD, DOUBTFUL, location, plain};
use levelproof_design::{Doubt, UnknownKind};
use levelproof_formats::{Entry, Place};
use serde::Serialize;
use std::collections::HashSet;

/// Of one level. The lines that settle the rest are still listed at the end of the run.
const MAX_SHOWN: usize = 6;
/// Of one run.
const MAX_SETTINGS: usize = 60;

#[derive(Serialize)]
pub struct DoubtReport {
    pub kind: &'static str,
    pub what: String,
    pub at: [usize; 2],
    pub file: String,
    #[serde(flatten, serialize_with = "line_and_column")]
    pub place: Option<Place>,
    pub fix: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setting: Option<String>,
}

impl DoubtReport {
    pub fn all<L, S>(entry: &Entry<L, S>, doubts: &[Doubt]) -> Vec<Self> {
        let report = |Doubt { unknown, column, row }: &Doubt| {
            let in_script = unknown.script_line.clone().map(|(file, line)| Place {
                file,
                line,
                column: 1,
                excerpt: String::new(),
                caret: 0,
            });
            let place = in_script.or_else(|| entry.place_at(*column, *row));
            Self {
                kind: unknown.kind.name(),
                what: unknown.what.clone(),
                at: [*column, *row],
                file: place.as_ref().map_or(entry.file(), |place| &place.file).to_owned(),
                place,
                fix: unknown.fix.clone(),
                setting: unknown.setting.clone(),
            }
        };
        doubts.iter().map(report).collect()
    }

    /// What would settle it, in one sentence.
    pub fn remedy(&self) -> String {
        let setting = self.setting.as_ref().map(|line| format!(": `{line}`"));
        format!("{}{}", self.fix, setting.unwrap_or_default())
    }

    /// For a doubt about a line of a script: its file and line, and what is said of it.
    pub fn in_script(&self) -> Option<(&str, &str)> {
        let line = self.place.as_ref().map(|place| format!("{}:{}", place.file, place.line))?;
        let what = self.what.strip_prefix(&line)?.strip_prefix(": ")?;
        Some((&self.what[..line.len()], what))
    }

    /// A guess is about the game file, and not about a place in the level.
    fn is_guess(&self) -> bool {
        self.kind == UnknownKind::Guess.name()
    }
}

/// What goes under a level's verdict.
pub fn lines(level: &LevelReport) -> Vec<String> {
    let (guesses, placed): (Vec<_>, Vec<_>) = level.doubts.iter().partition(|it| it.is_guess());
    let label = format!("{DOUBTFUL}doubt{DOUBTFUL:#}");
    let mut lines = Vec::new();
    if !guesses.is_empty() {
        lines.push(format!("  {label}: the game file has guesses"));
    }
    for doubt in placed.iter().take(MAX_SHOWN) {
        let (at, [column, row]) = (location(&doubt.file, doubt.place.as_ref()), doubt.at);
        lines.push(match doubt.in_script() {
            Some((line, what)) => format!("  {}: {label}: {}", plain(line), plain(what)),
            None => {
                format!("  {at}: {label}: at column {column}, row {row}, {}", plain(&doubt.what))
            }
        });
    }
    if placed.len() > MAX_SHOWN {
        lines.push(format!("  and {} more", placed.len() - MAX_SHOWN));
    }
    lines
}

/// What would settle all the doubts of a run. Levels share a game file, so each change is told once.
#[derive(Default)]
pub struct Remedies {
    /// Each fix, with the lines that it speaks of.
    fixes: Vec<(String, Vec<String>)>,
    settings: HashSet<String>,
}

impl Remedies {
    pub fn add(&mut self, level: &LevelReport) {
        for DoubtReport { fix, setting, .. } in &level.doubts {
            let known = self.fixes.iter().position(|(other, _)| other == fix);
            let index = known.unwrap_or_else(|| {
                self.fixes.push((fix.clone(), Vec::new()));
                self.fixes.len() - 1
            });
            let new = setting.iter().filter(|&line| self.settings.insert(line.clone()));
            self.fixes[index].1.extend(new.cloned());
        }
    }

    /// Nothing if there were no doubts.
    pub fn text(&self) -> String {
        let mut text = String::new();
        if !self.fixes.is_empty() {
            text += &format!("\n{BOLD}To settle the doubts:{BOLD:#}\n");
        }
        for (fix, settings) in &self.fixes {
            text += &format!("  - {}{}\n", plain(fix), if settings.is_empty() { "" } else { ":" });
            text.extend(
                settings.iter().take(MAX_SETTINGS).map(|it| format!("      {}\n", plain(it))),
            );
            if settings.len() > MAX_SETTINGS {
                text += &format!(
                    "      and {} more, which --json lists\n",
                    settings.len() - MAX_SETTINGS
                );
            }
        }
        text
    }
}
