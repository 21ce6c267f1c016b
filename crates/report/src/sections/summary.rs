//! The verdicts, and what to fix first.

use super::Section;
use crate::parts::{Tone, badge, basis, level_link, prose, sentence, severity_badge, verdict_tone};
use crate::{Level, Page};
use levelproof_design::counted;
use levelproof_design::study::{Advice, Basis, Standing};
use levelproof_formats::Severity;
use levelproof_proof::Verdict;
use maud::{Markup, html};

const MOST_FIXES: usize = 5;

/// Something to do.
struct Task<'a> {
    /// Lower is more urgent.
    rank: u8,
    /// The rule or topic. Only the first task of each is shown.
    kind: &'a str,
    badge: Markup,
    level: Option<&'a Level>,
    message: String,
    fix: &'a str,
}

fn advised<'a>(advice: &'a Advice, level: Option<&'a Level>) -> Task<'a> {
    Task {
        rank: if advice.at.is_some() { 4 } else { 5 },
        kind: advice.topic,
        badge: badge(Tone::Plain, "advice"),
        level,
        message: advice.message.clone(),
        fix: advice.fix,
    }
}

fn tasks_of(level: &Level) -> Vec<Task<'_>> {
    let mut tasks = Vec::new();
    let notes = level.detail.iter().flat_map(|detail| &detail.notes);
    tasks.extend(notes.map(|note| Task {
        rank: match note.severity {
            Severity::Error => 0,
            Severity::Warning => 2,
            Severity::Info | Severity::Off => 3,
        },
        kind: note.rule,
        badge: severity_badge(note.severity),
        level: Some(level),
        message: note.message.clone(),
        fix: &note.fix,
    }));
    let kind = level.verdict.name();
    if level.verdict != Verdict::Beatable && tasks.iter().all(|task| task.kind != kind) {
        let is_unknown = level.verdict == Verdict::Unknown;
        tasks.push(Task {
            rank: is_unknown.into(),
            kind,
            badge: badge(verdict_tone(level.verdict), kind),
            level: Some(level),
            message: format!("it is {kind}{}", level.summary),
            fix: if is_unknown {
                "raise the limits, or replay a win of your own"
            } else {
                "open a way"
            },
        });
    }
    tasks.extend(level.study.iter().flat_map(|it| &it.advice).map(|it| advised(it, Some(level))));
    tasks
}

fn fixes(page: &Page) -> Markup {
    let mut tasks: Vec<_> = page.levels.iter().flat_map(tasks_of).collect();
    tasks.extend(page.campaign.iter().flat_map(|it| &it.advice).map(|it| advised(it, None)));
    tasks.sort_by_key(|task| (task.rank, task.kind));
    let kinds: Vec<_> =
        tasks.chunk_by(|one, other| one.kind == other.kind).take(MOST_FIXES).collect();
    html! {
        h3 { "Fix first" }
        @if kinds.is_empty() && page.errors.is_empty() {
            p { "No rule found a fault, and there is no advice. The checklist has the rest." }
        }
        ul.notes {
            @for error in &page.errors {
                li { (badge(Tone::Bad, "unreadable")) div { bdi { (prose(error)) } } }
            }
            @for alike in kinds {
                @let task = &alike[0];
                li {
                    (task.badge)
                    div {
                        @if let Some(level) = task.level { b { (level_link(level)) } ": " (prose(&task.message)) "." }
                        @else { b { "The campaign" } ": " (prose(&task.message)) "." }
                        small {
                            (sentence(task.fix))
                            @if alike.len() > 1 { " More like it are below." }
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn section(page: &Page) -> Option<Section> {
    let totals = &page.totals;
    let verdicts = [Verdict::Beatable, Verdict::Unbeatable, Verdict::Unknown]
        .map(|it| (totals.verdicts[it as usize], verdict_tone(it), it.name()));
    let findings = [
        (Severity::Error, Tone::Bad, "error"),
        (Severity::Warning, Tone::Doubtful, "warning"),
        (Severity::Info, Tone::Plain, "note"),
    ];
    let lines = |standing| page.checklist.iter().filter(|line| line.standing == standing).count();
    let body = html! {
        p.totals {
            @for (count, tone, word) in verdicts.into_iter().chain([(totals.refused, Tone::Bad, "unreadable")]) {
                @if count > 0 { (badge(tone, &format!("{count} {word}"))) }
            }
            @for (severity, tone, noun) in findings {
                @let count = totals.severities[severity as usize];
                @if count > 0 { (badge(tone, &counted(count, noun))) }
            }
            @if totals.unfinished > 0 {
                (badge(Tone::Doubtful, &format!("{} not fully checked", totals.unfinished)))
            }
        }
        p.lead {
            "Beatable and unbeatable are " (basis(Basis::Proved)) " in levelproof's simulation. On the "
            a href="#checklist" { "checklist" } ": " (lines(Standing::Passed)) " passed, "
            (lines(Standing::Failed)) " failed, " (lines(Standing::Person)) " for a person."
        }
        (fixes(page))
    };
    Some(Section { id: "verdicts", title: "Verdicts", body })
}
