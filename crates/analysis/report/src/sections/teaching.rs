//! The level in which each mechanic first gets to each stage.

use super::Section;
use crate::note_list::anchor;
use crate::parts::{Tone, badge, table};
use crate::{Level, Page};
use levelproof_design::study::MechanicFirsts;
use maud::{Markup, html};

const RULE: &str = "untaught-mechanic";

/// Whether the level has a finding that this mechanic is tested before it is taught.
fn is_untaught(level: &Level, firsts: &MechanicFirsts) -> bool {
    let lessons = level.study.iter().flat_map(|study| &study.teaching);
    let mut tests = lessons
        .filter(|lesson| lesson.mechanic == firsts.mechanic && lesson.needed)
        .filter_map(|lesson| lesson.tested.as_ref());
    firsts.done.is_none_or(|done| done >= level.number)
        && tests.any(|test| level.notes.iter().any(|it| it.kind == RULE && it.at == Some(test.at)))
}

fn row(page: &Page, firsts: &MechanicFirsts) -> Vec<Markup> {
    let name = html! {
        (firsts.mechanic)
        @if let Some(level) = page.levels.iter().find(|level| is_untaught(level, firsts)) {
            " " a href={ "#" (anchor(RULE, Some(level.number))) } { (badge(Tone::Doubtful, "untaught")) }
        }
    };
    let stage =
        |number: Option<usize>| html! { @if let Some(number) = number { (number) } @else { "–" } };
    let stages = [firsts.shown, firsts.done, firsts.tested, firsts.combined].map(stage);
    [name].into_iter().chain(stages).collect()
}

pub(super) fn section(page: &Page) -> Option<Section> {
    let campaign = page.campaign.as_ref().filter(|campaign| !campaign.teaching.is_empty())?;
    let rows = campaign.teaching.iter().map(|firsts| row(page, firsts));
    let body = html! {
        p.lead {
            "A mechanic should be shown, then done in safety, then tested under pressure, then combined with "
            "another. Each number is the first level in which that happens on the route."
        }
        .narrow { (table(&["Mechanic", "Shown", "Done", "Tested", "Combined"], rows)) }
    };
    Some(Section { id: "teaching", title: "Teaching", body })
}
