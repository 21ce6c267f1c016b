//! The changes as a summary for a pull request.

use super::{known_faults, setting_lines, tally};
use crate::baseline::Comparison;
use crate::baseline::changes::{Change, Effect};
use crate::terminal::sanitized;

/// With these, a summary is under a page, and far under GitHub's 65,536 characters for a comment.
const MAX_ROWS: usize = 20;
const MAX_LETTERS: usize = 240;

/// Text in which nothing is markup, a link or a mention. What is in backticks is set as code.
fn inert(text: &str) -> String {
    let text = sanitized(text);
    let mut letters: String = text.chars().take(MAX_LETTERS).collect();
    letters.extend((letters.len() < text.len()).then_some('…'));
    let part = |(index, part): (usize, &str)| {
        // GitHub finds links and mentions in rendered text, but not in code.
        let may_link = part.contains(['@', '#']) || part.contains("://") || part.contains("www.");
        if (index % 2 == 1 || may_link) && !part.trim().is_empty() {
            return format!("`{}`", part.replace('|', "\\|"));
        }
        let escaped = |letter| {
            if "\\*_[]<>|&~!$".contains(letter) { vec!['\\', letter] } else { vec![letter] }
        };
        part.chars().flat_map(escaped).collect()
    };
    // Two spans of code that touched would be read as one.
    letters.split('`').enumerate().map(part).collect::<Vec<String>>().join("").replace("``", "` `")
}

fn row(change: &&Change) -> String {
    let effect = match change.effect {
        Effect::Worse => "**Worse**",
        Effect::Unknown => "**Not proved**",
        Effect::Warning => "Warning",
        Effect::Better => "Better",
        Effect::Neutral => "",
    };
    let source = inert(&format!("`{}`", change.source.replace('`', "'")));
    format!("| {effect} | {source} | {}: {} |\n", inert(&change.label()), inert(&change.sentence()))
}

pub fn summary(comparison: &Comparison) -> String {
    let mut text = format!("### Levels: {}\n\n", tally(comparison));
    for list in [
        setting_lines(comparison),
        comparison.errors.iter().take(3).map(|it| format!("`{}`: {}", it.file, it.cause)).collect(),
    ] {
        text.extend(list.iter().map(|line| format!("- {}\n", inert(line))));
        text.extend((!list.is_empty()).then_some('\n'));
    }
    let changes = comparison.changes();
    if !changes.is_empty() {
        text += "| | Level | Change |\n|---|---|---|\n";
        text.extend(changes.iter().take(MAX_ROWS).map(row));
        text += "\n";
    }
    if changes.len() > MAX_ROWS {
        text += &format!(
            "The log has {} more, none of them worse than these.\n\n",
            changes.len() - MAX_ROWS
        );
    }
    text.extend(known_faults(comparison).map(|it| it + "\n\n"));
    if changes.iter().any(|change| change.effect < Effect::Warning) {
        text += "If this is meant, run the same check with `--update-baseline`, and commit the baseline.\n";
    }
    text
}
