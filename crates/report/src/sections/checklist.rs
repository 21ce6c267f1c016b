//! What should be true of a design, and whether it is.

use super::Section;
use crate::Page;
use crate::parts::{Tone, badge};
use levelproof_design::study::{Line, Standing};
use maud::{Markup, html};

fn list(lines: &[&Line]) -> Markup {
    html! {
        ul.lines {
            @for line in lines {
                li {
                    (match line.standing {
                        Standing::Passed => badge(Tone::Good, "passed"),
                        Standing::NoneFound => badge(Tone::Plain, "none found"),
                        Standing::Failed => badge(Tone::Bad, "failed"),
                        Standing::Person => badge(Tone::Plain, "not checked"),
                    })
                    div { b { (line.text) } small { (line.evidence) } }
                }
            }
        }
    }
}

pub(super) fn section(page: &Page) -> Option<Section> {
    let standing = |standing| page.checklist.iter().filter(move |line| line.standing == standing);
    let checked: Vec<_> = [Standing::Failed, Standing::NoneFound, Standing::Passed]
        .into_iter()
        .flat_map(standing)
        .collect();
    let unchecked: Vec<_> = standing(Standing::Person).filter(|line| !line.is_question).collect();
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
