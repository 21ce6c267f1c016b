//! Each level's picture, findings and figures.

mod measures;

use super::Section;
use crate::parts::{Tone, badge, picture, sentence, severity_badge, verdict_tone};
use crate::{Detail, Level, Page};
use levelproof_design::study::{Advice, Study};
use maud::{Markup, html};

const MOST_NOTES: usize = 20;
const LONGEST_SOLUTION: usize = 4_000;

pub(super) fn section(page: &Page) -> Option<Section> {
    let shown: Vec<_> =
        page.levels.iter().filter_map(|it| Some(level(it, it.detail.as_ref()?))).collect();
    let body = html! {
        @if shown.len() < page.levels.len() {
            p.lead {
                "These " (shown.len()) " are the levels most in need of work. To see another, report on "
                code { "TARGET#NUMBER" } "."
            }
        }
        @for level in &shown { (level) }
    };
    (!shown.is_empty()).then_some(Section { id: "levels", title: "Levels", body })
}

fn notes(detail: &Detail, advice: &[Advice]) -> Markup {
    let unlisted = [detail.notes.len(), advice.len()].map(|all| all.saturating_sub(MOST_NOTES));
    html! {
        ul.notes {
            @for note in detail.notes.iter().take(MOST_NOTES) {
                li {
                    (severity_badge(note.severity))
                    div {
                        (sentence(&note.message)) " " code.whole { (note.rule) }
                        small { (sentence(&note.fix)) " At " bdi { (note.place) } "." }
                    }
                }
            }
            @for advice in advice.iter().take(MOST_NOTES) {
                li {
                    (badge(Tone::Plain, "advice"))
                    div {
                        (sentence(&advice.message))
                        small {
                            (sentence(advice.fix))
                            @if let Some([column, row]) = advice.at { " At column " (column) ", row " (row) "." }
                        }
                    }
                }
            }
            @if !detail.skipped.is_empty() {
                li { (badge(Tone::Doubtful, "not checked")) div { (detail.skipped.join(", ")) } }
            }
        }
        @if unlisted != [0, 0] {
            small { (unlisted[0] + unlisted[1]) " more are in " code { "check --json" } "." }
        }
    }
}

fn level(level: &Level, detail: &Detail) -> Markup {
    let is_puzzle = level.study.as_ref().is_some_and(Study::is_puzzle);
    html! {
        article id={ "level-" (level.number) } {
            h3 { (level.number) ". " bdi { (level.title) } " " code { (level.source) } }
            p { (badge(verdict_tone(level.verdict), level.verdict.name())) (level.summary) }
            (notes(detail, level.study.as_ref().map_or(&[], |study| &study.advice)))
            @if let Some(whole) = &detail.picture { .board[is_puzzle] { (picture(whole)) } }
            @if let Some(plan) = &detail.plan { (super::plan::graph(plan)) }
            @if let Some(plan) = &detail.plan { (super::plan::measures(plan)) }
            @if let Some(study) = &level.study { (measures::all(study, &detail.views)) }
            @if let Some(inputs) = detail.solution.as_ref().filter(|it| it.len() <= LONGEST_SOLUTION) {
                details { summary { "Inputs that win" } code { (inputs) } }
            }
        }
    }
}
