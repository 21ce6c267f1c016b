//! Mechanics by level.

use super::Section;
use crate::parts::{basis, level_link, listed, table};
use crate::{Level, Page};
use levelproof_design::study::{Basis, Lesson};
use maud::{Markup, html};

const MOST_ROWS: usize = 40;
/// Up to this many levels go across the page, with the mechanics down it.
const MOST_COLUMNS: usize = 6;

fn steps(level: &Level, mechanic: &str) -> Markup {
    let mut lessons = level.study.iter().flat_map(|study| &study.teaching);
    let Some(lesson) = lessons.find(|lesson| lesson.mechanic == mechanic) else { return html! {} };
    let stages = Lesson::stages(lesson);
    let reached = stages.iter().filter_map(|(name, stage)| stage.map(|_| *name));
    let words: Vec<_> = reached.chain(lesson.needed.then_some("needed")).collect();
    html! {
        span.steps role="img" aria-label=(listed(&words, "")) {
            @for (name, stage) in stages {
                @if stage.is_some() { b { (name[..1].to_uppercase()) } } @else { i { "·" } }
            }
            @if lesson.needed { span { "★" } }
        }
    }
}

pub(super) fn section(page: &Page) -> Option<Section> {
    let campaign = page.campaign.as_ref().filter(|campaign| !campaign.teaching.is_empty())?;
    let mechanics = || campaign.teaching.iter().map(|firsts| firsts.mechanic);
    let is_a_first = |level: &&Level| {
        let firsts =
            campaign.teaching.iter().flat_map(|it| [it.shown, it.done, it.tested, it.combined]);
        page.levels.len() <= MOST_ROWS || firsts.flatten().any(|number| number == level.number)
    };
    let levels: Vec<_> = page.levels.iter().filter(is_a_first).collect();
    let grid = if levels.len() <= MOST_COLUMNS {
        let row = |name| {
            [html! { (name) }].into_iter().chain(levels.iter().map(|it| steps(it, name))).collect()
        };
        let headings =
            [html! { "Mechanic" }].into_iter().chain(levels.iter().map(|it| level_link(it)));
        table(headings, mechanics().map(row))
    } else {
        let row = |level: &&Level| {
            [level_link(level)].into_iter().chain(mechanics().map(|it| steps(level, it))).collect()
        };
        table(["Level"].into_iter().chain(mechanics()), levels.iter().map(row))
    };
    let body = html! {
        p.lead {
            "A mechanic should be " b { "S" } "hown, then " b { "D" } "one in safety, then " b { "T" }
            "ested under pressure, then " b { "C" } "ombined with another. These are "
            (basis(Basis::Measured)) " on each level's route. A ★ is " (basis(Basis::Proved))
            ": the level cannot be won without it."
        }
        (grid)
        @if levels.len() < page.levels.len() {
            small { "Only the levels that take a mechanic to a new stage are listed." }
        }
    };
    Some(Section { id: "teaching", title: "Teaching", body })
}
