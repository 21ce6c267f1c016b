//! Findings and doubts that have come or gone.

use super::{Change, Effect, Kind, Pair};
use crate::baseline::Baseline;
use crate::results::record::{Doubt, Finding, Record, Verdict};
use levelproof_formats::Severity;
use std::collections::HashSet;

/// In cells: a finding this near to an earlier one of its rule is that one.
const NEAR: usize = 2;
/// What is wrong with a file that levels share is told once, with whichever level is checked first.
const OF_ANY_LEVEL: [&str; 4] = ["unused-legend", "unknown-tile", "not-utf8", "missing-letters"];

/// The messages of the findings that may pass from one level to another.
pub struct KnownWarnings {
    before: HashSet<String>,
    after: HashSet<String>,
}

impl KnownWarnings {
    /// A map that could not be read may be the one that uses a line of the legend, so unless all
    /// were, none of these counts as new.
    pub fn of(baseline: &Baseline, records: &[Record], is_all_read: bool) -> Self {
        let [mut before, after]: [HashSet<_>; 2] = [&baseline.levels[..], records].map(|records| {
            let findings = records.iter().flat_map(|record| &record.findings);
            let shared = findings.filter(|it| OF_ANY_LEVEL.contains(&it.rule.as_str()));
            shared.map(|it| it.message.clone()).collect()
        });
        before.extend(after.iter().filter(|_| !is_all_read).cloned());
        Self { before, after }
    }
}

pub(super) fn changes(pair: Option<Pair>, after: &Record, known: &KnownWarnings) -> Vec<Change> {
    let mut new = own_findings(after, &known.before);
    let mut all = Vec::new();
    if let Some(pair @ Pair { before, .. }) = pair {
        let mut gone = own_findings(before, &known.after);
        cancel(&mut gone, &mut new, pair);
        // A rule that did not run has found nothing, and most do not run without a win.
        let has_run = |it: &&Finding| {
            after.verdict >= before.verdict && !after.unstored.unfinished.contains(&it.rule)
        };
        all.extend(gone.into_iter().filter(has_run).map(fixed));
        if (before.verdict, before.provisional) == (after.verdict, after.provisional) {
            let is_new = |it: &&Doubt| before.doubts.iter().all(|old| old.what != it.what);
            all.extend(after.doubts.iter().filter(is_new).map(|it| {
                Change::new(Kind::Doubt, Effect::Warning, it.what.clone())
                    .at(it.at)
                    .advised(&it.advice)
            }));
        }
    }
    // No trap is looked for in a level that cannot be won, so it may always have been there.
    let was_unbeatable =
        pair.is_some_and(|it| super::verdict::likely(it.before) == Verdict::Unbeatable);
    all.extend(new.into_iter().map(found).map(|change| match change.effect {
        Effect::Worse if was_unbeatable && after.verdict == Verdict::Beatable => {
            let message =
                change.message + "; this could not be seen while the level was unbeatable";
            Change { effect: Effect::Warning, message, ..change }
        }
        _ => change,
    }));
    let was_unfinished = |rule| pair.is_some_and(|it| it.before.skipped.contains(rule));
    for (rule, reason) in
        after.unstored.unfinished_errors.iter().filter(|(rule, _)| !was_unfinished(rule))
    {
        let message = format!("the rule `{rule}` did not finish, because {reason}");
        let change = Change::new(Kind::Unfinished, Effect::Unknown, message);
        all.extend(
            (after.verdict == Verdict::Beatable)
                .then_some(Change { rule: Some(rule.clone()), ..change }),
        );
    }
    all
}

/// All but those with a message in `elsewhere`, and the one that the verdict's own change tells of.
fn own_findings<'a>(record: &'a Record, elsewhere: &HashSet<String>) -> Vec<&'a Finding> {
    let is_own = |it: &&Finding| it.rule != "unbeatable" && !elsewhere.contains(&it.message);
    record.findings.iter().filter(is_own).collect()
}

fn found(finding: &Finding) -> Change {
    let effect = match finding.severity {
        Severity::Error => Effect::Worse,
        Severity::Warning => Effect::Warning,
        Severity::Info | Severity::Off => Effect::Neutral,
    };
    let change = Change::new(Kind::Finding, effect, finding.message.clone());
    Change { rule: Some(finding.rule.clone()), ..change.at(finding.at).advised(&finding.advice) }
}

fn fixed(finding: &Finding) -> Change {
    let change =
        Change::new(Kind::Fixed, Effect::Better, format!("it said, \"{}\"", finding.message));
    Change { rule: Some(finding.rule.clone()), ..change.at(finding.at) }
}

/// Takes out of both lists each finding that is in both, though its figures or its place may have
/// moved a little. A plan's findings have no cells, and go by the rooms that they name.
fn cancel(gone: &mut Vec<&Finding>, new: &mut Vec<&Finding>, pair: Pair) {
    let words = |it: &Finding| it.message.replace(|letter: char| letter.is_ascii_digit(), "");
    let is_near = |old: &Finding, new: &Finding| {
        pair.distance(old.at, new.at).map(|apart| apart.iter().all(|&cells| cells <= NEAR))
    };
    // Advice about a level as a whole follows its start or its route. An error may not wander so.
    let is_sole_advice = |finding: &Finding, record: &Record| {
        finding.severity < Severity::Error
            && record.findings.iter().filter(|it| it.rule == finding.rule).count() == 1
    };
    // What follows the rooms is the cause, which may change while they stay out of reach.
    let is_of_same_rooms = |old: &Finding, new: &Finding| {
        old.rule == "unreachable-room"
            && old.message.split(": ").next() == new.message.split(": ").next()
    };
    type Test<'a> = &'a dyn Fn(&Finding, &Finding) -> bool;
    let tests: [Test; 5] = [
        &|old, new| old.at == new.at && old.message == new.message,
        &|old, new| old.message == new.message && is_near(old, new).unwrap_or(true),
        &is_of_same_rooms,
        &|old, new| {
            is_near(old, new)
                .unwrap_or_else(|| old.severity < Severity::Error && words(old) == words(new))
        },
        &|old, new| {
            words(old) == words(new)
                && is_sole_advice(old, pair.before)
                && is_sole_advice(new, pair.after)
        },
    ];
    for is_same in tests {
        new.retain(|new| {
            let twin = gone.iter().position(|old| old.rule == new.rule && is_same(old, new));
            twin.map(|index| gone.remove(index)).is_none()
        });
    }
}
