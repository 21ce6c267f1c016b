//! Doubts, as text.

use crate::results::{DoubtReport, LevelReport};
use crate::terminal::{BOLD, DOUBTFUL, location, sanitized};
use std::collections::HashSet;

/// The most doubts that are shown under one level. The fixes for the rest still end the run.
const MAX_SHOWN: usize = 6;
/// The most lines of a game file that are listed under one fix.
const MAX_SETTINGS: usize = 60;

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
            Some((line, what)) => format!("  {}: {label}: {}", sanitized(line), sanitized(what)),
            None => {
                format!(
                    "  {at}: {label}: at column {column}, row {row}, {}",
                    sanitized(&doubt.what)
                )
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
pub struct DoubtFixes {
    /// Each fix, with the lines that it speaks of.
    fixes: Vec<(String, Vec<String>)>,
    settings: HashSet<String>,
}

impl DoubtFixes {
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
            text +=
                &format!("  - {}{}\n", sanitized(fix), if settings.is_empty() { "" } else { ":" });
            text.extend(
                settings.iter().take(MAX_SETTINGS).map(|it| format!("      {}\n", sanitized(it))),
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
