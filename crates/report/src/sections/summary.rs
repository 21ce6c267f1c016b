//! The verdicts, and what to fix first.

use super::Section;
use crate::Page;
use crate::parts::{badge, level_link, table, verdict_tone};
use maud::html;

pub(super) fn section(page: &Page) -> Option<Section> {
    let rows = page.levels.iter().map(|level| {
        let verdict = badge(verdict_tone(level.verdict), level.verdict.name());
        vec![level_link(level), verdict, html! { (level.findings) }]
    });
    let body = html! {
        @for error in &page.errors { p { (error) } }
        (table(["Level", "Verdict", "Findings"], rows))
    };
    Some(Section { id: "verdicts", title: "Verdicts", body })
}
