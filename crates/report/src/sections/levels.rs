//! Each level's picture, charts and findings.

use super::Section;
use crate::parts::{badge, picture, verdict_tone};
use crate::{Detail, Level, Page};
use maud::{Markup, html};

pub(super) fn section(page: &Page) -> Option<Section> {
    let shown: Vec<_> =
        page.levels.iter().filter_map(|it| Some(level(it, it.detail.as_ref()?))).collect();
    let body = html! { @for level in &shown { (level) } };
    (!shown.is_empty()).then_some(Section { id: "levels", title: "Levels", body })
}

fn level(level: &Level, detail: &Detail) -> Markup {
    html! {
        article id={ "level-" (level.number) } {
            h3 { (level.number) ". " bdi { (level.title) } " " code { (level.source) } }
            p { (badge(verdict_tone(level.verdict), level.verdict.name())) (level.summary) }
            @if let Some(whole) = &detail.picture { (picture(whole)) }
            @if let Some(plan) = &detail.plan { (super::plan::graph(plan)) }
            @for note in &detail.notes { p { (note.rule) ": " (note.message) } }
            @if let Some(plan) = &detail.plan { (super::plan::measures(plan)) }
        }
    }
}
