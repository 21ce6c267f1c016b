//! Difficulty from level to level.

use super::Section;
use crate::chart::{LineChart, meter};
use crate::parts::{badge, basis, level_link, listed, table, verdict_tone};
use crate::{Level, Page};
use levelproof_design::study::{Basis, Rating};
use maud::{Markup, html};

/// More than this would crowd a phone.
const MOST_LABELS: usize = 10;

fn chart(page: &Page) -> Option<Markup> {
    let count = page.levels.last()?.number;
    let across = |number: usize| (number as f64 - 0.5) / count as f64;
    let mut points = vec![None; count];
    // Beyond those in a row, a few listed levels would stand for thousands that are not.
    if count > 2 * page.levels.len() {
        return None;
    }
    for level in &page.levels {
        let score = level.study.as_ref().and_then(|study| study.score());
        points[level.number - 1] = score.map(|score| (across(level.number), score));
    }
    points.iter().flatten().nth(1)?;
    let numbers =
        (1..=count).step_by(count.div_ceil(MOST_LABELS).max(count / 5 * usize::from(count > 99)));
    let chart = LineChart {
        caption:
            "By level, from 0 to 10. Push scores come from a model fitted to players' failure \
                  rates. Platform scores are fitted to nobody: use them to compare levels."
                .into(),
        has_dots: count <= MOST_LABELS,
        ticks: numbers.map(|number| (across(number), number.to_string())).collect(),
        ..LineChart::new("Difficulty curve", Basis::Estimated, points)
    };
    Some(chart.draw())
}

fn row(page: &Page, level: &Level) -> Vec<Markup> {
    let difficulty = level.study.as_ref().and_then(|study| study.difficulty.as_ref());
    let mut cells =
        vec![level_link(level), badge(verdict_tone(level.verdict), level.verdict.name())];
    cells.push(html! {
        @if let Some(score) = difficulty.map(|it| it.score.value) {
            span.whole { (meter(score / 10.0)) b { (format!("{score:.1}")) } }
        } @else { "–" }
    });
    let types = difficulty.map_or([None; 4], |it| it.types().map(|(_, rating)| rating));
    let number = |rating: Option<&Rating>| {
        rating.map_or("–".into(), |it| format!("{:.1}", it.figure.value))
    };
    cells.extend(types.map(|rating| html! { (number(rating)) }));
    cells.push(html! { (level.findings) });
    cells.extend(page.campaign.iter().map(|campaign| {
        let scaling = campaign.curve.get(level.number - 1).and_then(|rung| rung.scaling.as_ref());
        html! { (scaling.map_or("–".into(), |methods| listed(methods, "none of the five"))) }
    }));
    cells
}

pub(super) fn section(page: &Page) -> Option<Section> {
    let all = page.totals.verdicts.iter().sum::<u64>();
    let headings = [
        "Level",
        "Verdict",
        "Difficulty",
        "Execution",
        "Strategy",
        "Resource",
        "Knowledge",
        "Findings",
    ];
    let headings = headings.into_iter().chain(page.campaign.as_ref().map(|_| "Asks more by"));
    let body = html! {
        @if let Some(chart) = chart(page) { (chart) }
        (table(headings, page.levels.iter().map(|level| row(page, level))))
        small {
            "Every score is " (basis(Basis::Estimated)) ". "
            @if page.campaign.is_some() {
                "The last column is " (basis(Basis::Measured)) " against the level before, on five \
                 counts: more enemies, stronger enemies, scarcer resources, time pressure and more mechanics. "
            }
            @if all > page.levels.len() as u64 {
                "Of " (all) " levels, " (page.levels.len()) " are listed; " code { "check --json" } " has them all."
            }
        }
    };
    (all > 1).then_some(Section { id: "difficulty", title: "Difficulty", body })
}
