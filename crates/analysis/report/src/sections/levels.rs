//! Each level's picture, findings and figures.

mod measures;

use super::Section;
use crate::note_list::{Scope, note_list};
use crate::parts::{badge, level_name, overview, picture, verdict_tone};
use crate::{Level, LevelDetail, Page};
use levelproof_design::study::Study;
use maud::{Markup, html};

const LONGEST_SOLUTION: usize = 4_000;

pub(super) fn section(page: &Page) -> Option<Section> {
    let is_alone = page.levels.len() == 1;
    let shown: Vec<_> = page
        .levels
        .iter()
        .filter_map(|it| Some(level(it, it.detail.as_ref()?, is_alone)))
        .collect();
    let body = html! {
        @if shown.len() < page.levels.len() {
            p.lead {
                "Only " (shown.len()) " levels are shown, chosen by their need of work. To see another, report on "
                code { "TARGET#NUMBER" } "."
            }
        }
        @for level in &shown { (level) }
    };
    (!shown.is_empty()).then_some(Section { id: "levels", title: "Levels", body })
}

/// A level that `is_alone` has had all its notes shown in "Fix first".
fn level(level: &Level, detail: &LevelDetail, is_alone: bool) -> Markup {
    let is_puzzle = level.study.as_ref().is_some_and(Study::is_puzzle);
    let notes = level.notes.iter().map(|note| (Some(level), note));
    html! {
        article id={ "level-" (level.number) } {
            h3 { (level_name(level.number, &level.title)) }
            small { code { bdi { (level.source) } } }
            p {
                (badge(verdict_tone(level.verdict), level.verdict.name())) " "
                (level.summary.trim_start_matches([':', ',', ' ']))
            }
            @if let Some(whole) = &detail.picture {
                @if is_puzzle { .board { (picture(whole)) } } @else { (overview(picture(whole))) }
            }
            @if let Some(plan) = &detail.plan { (super::plan::graph(plan)) }
            @if !is_alone { (note_list(notes.collect(), Scope::Level)) }
            @if let Some(plan) = &detail.plan { (super::plan::measures(level.number, plan)) }
            @if let Some(study) = &level.study { (measures::all(level.number, study, &detail.views)) }
            @if let Some(inputs) = detail.solution.as_ref().filter(|it| it.len() <= LONGEST_SOLUTION) {
                details { summary { "Inputs that win" } code { (inputs) } }
            }
        }
    }
}
