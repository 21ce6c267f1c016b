//! The verdicts, and how much was found.

use super::Section;
use crate::parts::{Tone, badge, verdict_tone};
use crate::{Page, Urgency};
use levelproof_design::counted;
use levelproof_formats::Severity;
use levelproof_proof::Verdict;
use maud::{Markup, html};

/// What `other_moves` leaves unproved. It is true of the game, so it is not among the things to fix.
fn limits(page: &Page) -> Markup {
    let affected = page.totals.with_other_moves;
    html! {
        @if affected > 0 {
            p.lead {
                "Your game has moves that are not simulated: "
                @for (index, name) in page.other_moves.iter().enumerate() {
                    @if index > 0 { ", " }
                    code { bdi { (name) } }
                }
                ". Each win stands without them. But they might open other ways, so traps, "
                "things out of reach and needed mechanics are not checked"
                @if affected < page.totals.verdicts.iter().sum() { " in " (counted(affected, "level")) }
                "."
            }
        }
    }
}

pub(super) fn section(page: &Page) -> Option<Section> {
    let totals = &page.totals;
    let verdicts = [Verdict::Beatable, Verdict::Unbeatable, Verdict::Unknown]
        .map(|it| (totals.verdicts[it as usize], verdict_tone(it), it.name()));
    let notes = page.levels.iter().flat_map(|level| &level.notes).chain(&page.notes);
    let missed = notes.filter(|note| note.urgency == Urgency::MissedTarget).count() as u64;
    let faults = [
        (totals.severities[Severity::Error as usize], Tone::Bad, "error"),
        (totals.severities[Severity::Warning as usize], Tone::Doubtful, "warning"),
        (missed, Tone::Doubtful, "missed target"),
    ];
    let body = html! {
        p.totals {
            @for (count, tone, word) in verdicts.into_iter().chain([(totals.refused, Tone::Bad, "unreadable")]) {
                @if count > 0 { (badge(tone, &format!("{count} {word}"))) }
            }
            @for (count, tone, noun) in faults {
                @if count > 0 { (badge(tone, &counted(count, noun))) }
            }
            @if totals.unfinished > 0 {
                (badge(Tone::Doubtful, &format!("{} not fully checked", totals.unfinished)))
            }
        }
        p.lead { "Beatable and unbeatable are proved in levelproof's simulation." }
        (limits(page))
    };
    Some(Section { id: "verdicts", title: "Verdicts", body })
}
