//! What should be true of a design, and whether it is.

use super::Section;
use crate::Page;
use crate::parts::{Tone, badge, prose};
use levelproof_design::study::{ChecklistItem, ItemStatus};
use maud::{Markup, html};

/// Lines that were not checked for one reason go together, so that it is told once.
fn grouped<'a>(lines: &[&'a ChecklistItem]) -> Vec<Vec<&'a ChecklistItem>> {
    let mut groups: Vec<Vec<&ChecklistItem>> = Vec::new();
    for &line in lines {
        let is_alike = |other: &ChecklistItem| {
            line.standing == ItemStatus::NotChecked && other.evidence == line.evidence
        };
        match groups.iter_mut().find(|group| is_alike(group[0])) {
            Some(group) => group.push(line),
            None => groups.push(vec![line]),
        }
    }
    groups
}

fn list(lines: &[&ChecklistItem]) -> Markup {
    html! {
        ul.lines {
            @for group in grouped(lines) {
                li {
                    (match group[0].standing {
                        ItemStatus::Passed => badge(Tone::Good, "passed"),
                        ItemStatus::NoneFound => badge(Tone::Plain, "none found"),
                        ItemStatus::Failed => badge(Tone::Bad, "failed"),
                        ItemStatus::NotChecked => badge(Tone::Plain, "not checked"),
                    })
                    div {
                        @for line in &group { div { b { (line.text) } } }
                        small { (prose(&group[0].evidence)) }
                    }
                }
            }
        }
    }
}

pub(super) fn section(page: &Page) -> Option<Section> {
    let standing = |standing| page.checklist.iter().filter(move |line| line.standing == standing);
    let checked: Vec<_> = [ItemStatus::Failed, ItemStatus::NoneFound, ItemStatus::Passed]
        .into_iter()
        .flat_map(standing)
        .collect();
    let unchecked: Vec<_> =
        standing(ItemStatus::NotChecked).filter(|line| !line.is_question).collect();
    let body = html! {
        p.lead {
            "A line has passed only if it was shown to be true of every level. “None found” is less: "
            "the rules ran to their end, but they can miss a fault."
        }
        (list(&checked))
        @if !unchecked.is_empty() {
            details open[checked.is_empty()] { summary { (unchecked.len()) " not checked" } (list(&unchecked)) }
        }
    };
    (!page.checklist.is_empty()).then_some(Section { id: "checklist", title: "Checklist", body })
}
