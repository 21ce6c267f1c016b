//! What should be true of a design, and whether it is.

use super::Section;
use crate::Page;
use crate::parts::{Tone, badge};
use levelproof_design::study::Standing;
use maud::html;

pub(super) fn section(page: &Page) -> Option<Section> {
    let body = html! {
        p.lead { "A line passes only if it was checked on every level. The rest are left for a person." }
        @for group in page.checklist.chunk_by(|one, other| one.group == other.group) {
            h3 { (group[0].group) }
            ul.notes {
                @for line in group {
                    li {
                        (match line.standing {
                            Standing::Passed => badge(Tone::Good, "passed"),
                            Standing::Failed => badge(Tone::Bad, "failed"),
                            Standing::Person => badge(Tone::Plain, "for a person"),
                        })
                        div { b { (line.text) } small { (line.evidence) } }
                    }
                }
            }
        }
    };
    (!page.checklist.is_empty()).then_some(Section { id: "checklist", title: "Checklist", body })
}
