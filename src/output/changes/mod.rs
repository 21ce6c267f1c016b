//! What a run against a baseline says: as text, JSON, annotations and Markdown.

pub mod markdown;

use super::github::{annotation, problem};
use crate::baseline::changes::{Change, Effect, Kind};
use crate::baseline::{Compared, Comparison, SettingChange};
use crate::results::record::{Finding, Record, Verdict};
use crate::results::{ErrorReport, FORMAT};
use crate::terminal::{ADVICE, BAD, BOLD, DIM, DOUBTFUL, GOOD, location, sanitized};
use levelproof_design::counted;
use levelproof_formats::Severity;
use serde::Serialize;

const MAX_SETTINGS: usize = 20;

/// How many levels got worse, better and so on. Each counts once, by its worst change.
pub fn tally(comparison: &Comparison) -> String {
    let worst = || comparison.levels.iter().map(|it| it.changes.first().map(|it| it.effect));
    let count = |effect| worst().filter(|&it| it == effect).count();
    let emptied = comparison.removed.iter().filter(|it| it.effect == Effect::Worse).count();
    let parts = [
        (count(Some(Effect::Worse)) + emptied, "worse"),
        (count(Some(Effect::Unknown)), "not proved"),
        (count(Some(Effect::Warning)), "with new warnings"),
        (count(Some(Effect::Better)), "better"),
        (count(Some(Effect::Neutral)), "changed"),
        (comparison.removed.len() - emptied, "removed"),
        (count(None), "as before"),
        (comparison.errors.len(), "unreadable"),
    ];
    let listed: Vec<_> = parts
        .iter()
        .filter(|it| it.0 > 0)
        .map(|(count, words)| format!("{count} {words}"))
        .collect();
    if listed.is_empty() { "no levels".into() } else { listed.join(", ") }
}

/// The faults that are in the baseline and still there, which fail nothing.
pub fn known_faults(comparison: &Comparison) -> Option<String> {
    let kept = |verdict| {
        let is_kept = |it: &&Compared| {
            it.after.verdict == verdict
                && it.before.as_ref().is_some_and(|it| it.verdict == verdict)
        };
        comparison.levels.iter().filter(is_kept).count()
    };
    let old_errors = |level: &Compared| {
        let count = |record: &Record| {
            let is_error =
                |it: &&Finding| it.severity == Severity::Error && it.rule != "unbeatable";
            record.findings.iter().filter(is_error).count()
        };
        let new = level
            .changes
            .iter()
            .filter(|it| it.kind == Kind::Finding && it.effect == Effect::Worse);
        count(&level.after).saturating_sub(new.count()).min(level.before.as_ref().map_or(0, count))
    };
    let errors: usize = comparison.levels.iter().map(old_errors).sum();
    let parts = [
        (kept(Verdict::Unbeatable), "unbeatable level"),
        (kept(Verdict::Unknown), "unknown verdict"),
        (errors, "error"),
    ];
    let listed: Vec<_> = parts
        .iter()
        .filter(|it| it.0 > 0)
        .map(|&(count, noun)| counted(count as u64, noun))
        .collect();
    (!listed.is_empty()).then(|| format!("Known to the baseline: {}.", listed.join(", ")))
}

fn setting_lines(comparison: &Comparison) -> Vec<String> {
    let line = |it: &SettingChange| {
        let share = (it.levels < comparison.levels.len())
            .then(|| format!(", in {}", counted(it.levels as u64, "level")));
        format!("`{}` {}{}", it.key, it.words(), share.unwrap_or_default())
    };
    let mut lines: Vec<_> = comparison.settings.iter().take(MAX_SETTINGS).map(line).collect();
    let more = comparison.settings.len().saturating_sub(MAX_SETTINGS);
    lines.extend((more > 0).then(|| format!("and {more} more")));
    lines
}

fn ending(comparison: &Comparison) -> String {
    let known = known_faults(comparison).map(|it| format!(" {it}")).unwrap_or_default();
    format!("{BOLD}Levels: {}.{BOLD:#}{known}\n", tally(comparison))
}

pub fn text(comparison: &Comparison) -> String {
    let mut text = String::new();
    if !comparison.settings.is_empty() {
        text += &format!("{BOLD}Settings that differ from the baseline{BOLD:#}\n");
        text.extend(
            setting_lines(comparison).iter().map(|line| format!("  {}\n", sanitized(line))),
        );
        text += "\n";
    }
    let changed = comparison.changed();
    let levels = changed.iter().map(|it| &it.changes[..]).chain(comparison.removed.chunks(1));
    for changes in levels {
        text += &format!("{}\n", sanitized(&changes[0].source));
        text.extend(changes.iter().map(change_lines));
        text += "\n";
    }
    text + &ending(comparison)
}

fn change_lines(change: &Change) -> String {
    let style = match change.effect {
        Effect::Worse => BAD,
        Effect::Unknown | Effect::Warning => DOUBTFUL,
        Effect::Better => GOOD,
        Effect::Neutral => ADVICE,
    };
    let mut text = format!(
        "  {style}{}{style:#}: {}\n",
        sanitized(&change.label()),
        sanitized(&change.sentence())
    );
    let place = change.place.as_ref().filter(|_| change.effect < Effect::Better);
    text.extend(place.map(|it| format!("    at {}\n", location(&change.file, Some(it)))));
    text.extend(
        change.inputs.iter().map(|it| format!("    inputs: {DIM}{}{DIM:#}\n", sanitized(it))),
    );
    text.extend(change.fix.iter().map(|it| format!("    fix: {}\n", sanitized(it))));
    text
}

/// GitHub shows the first ten annotations of each kind, so the worst come first.
pub fn github(comparison: &Comparison, baseline: &str) -> String {
    let mut text: String = comparison.errors.iter().map(problem).collect();
    let settings = setting_lines(comparison);
    text.extend(
        (!settings.is_empty())
            .then(|| annotation("notice", baseline, None, "settings that differ", &settings)),
    );
    for change in comparison.changes() {
        let kind = match change.effect {
            Effect::Worse => "error",
            Effect::Unknown | Effect::Warning => "warning",
            Effect::Better | Effect::Neutral => "notice",
        };
        let fix = change.fix.iter().map(|fix| format!("fix: {fix}"));
        let lines: Vec<_> =
            [format!("{}: {}", change.source, change.sentence())].into_iter().chain(fix).collect();
        text += &annotation(kind, &change.file, change.place.as_ref(), &change.label(), &lines);
    }
    text + &ending(comparison)
}

#[derive(Serialize)]
pub struct Json<'a> {
    format: u32,
    changes: Vec<&'a Change>,
    settings: &'a [SettingChange],
    levels: Vec<Record>,
    errors: Vec<ErrorReport>,
}

pub fn json(comparison: &Comparison) -> Json<'_> {
    let results = |it: &Compared| Record {
        source: it.level.source().to_owned(),
        file: None,
        settings: String::new(),
        sketch: None,
        cache: None,
        ..it.after.clone()
    };
    Json {
        format: FORMAT,
        changes: comparison.changes(),
        settings: &comparison.settings,
        levels: comparison.levels.iter().map(results).collect(),
        errors: comparison.errors.iter().map(ErrorReport::from).collect(),
    }
}
