//! Difficulty from level to level.

use super::Section;
use crate::chart::{Flag, LineChart, Point, meter};
use crate::parts::{badge, level_link, table, verdict_tone};
use crate::{Level, Page, Urgency};
use levelproof_design::study::Study;
use maud::{Markup, html};

/// More than this would crowd a phone.
const MAX_LABELS: usize = 10;
/// A longer table is folded.
const MAX_UNFOLDED: usize = 30;
/// The rules whose findings show on the curve, each with its word there.
const FLAGGED: [(&str, &str); 2] =
    [("difficulty-spike", "spike"), ("difficulty-plateau", "plateau")];

fn score(level: &Level) -> Option<f64> {
    level.study.as_ref()?.score()
}

fn caption(page: &Page) -> &'static str {
    let rated = page.levels.iter().filter(|level| score(level).is_some());
    if rated.filter_map(|level| level.study.as_ref()).all(Study::is_puzzle) {
        "By level, from 0 to 10, as estimated by a model that is fitted to players' failure rates."
    } else {
        "By level, from 0 to 10. A platform level's score is an estimate that is fitted to no players: \
         use it only to compare levels."
    }
}

fn chart(page: &Page) -> Option<Markup> {
    let count = page.levels.last()?.number;
    let across = |number: usize| (number as f64 - 0.5) / count as f64;
    // If most levels are not listed, a curve through the rest would mislead.
    if count > 2 * page.levels.len() {
        return None;
    }
    let (mut points, mut flags) = (vec![None; count], Vec::new());
    for level in &page.levels {
        let Some(at) = score(level).map(|y| Point { x: across(level.number), y }) else { continue };
        points[level.number - 1] = Some(at);
        let found =
            FLAGGED.iter().filter(|(rule, _)| level.notes.iter().any(|it| it.kind == *rule));
        flags.extend(found.map(|&(_, name)| Flag { at, name }));
    }
    // A curve takes two points.
    points.iter().flatten().nth(1)?;
    // Numbers of three digits are wider, so only about five of them fit.
    let step = if count > 99 { count / 5 } else { count.div_ceil(MAX_LABELS) };
    let numbers = (1..=count).step_by(step);
    let chart = LineChart {
        caption: caption(page).into(),
        has_dots: count <= MAX_LABELS,
        ticks: numbers.map(|number| (across(number), number.to_string())).collect(),
        flags,
        ..LineChart::new("Difficulty curve", points)
    };
    Some(chart.draw())
}

fn row(page: &Page, level: &Level) -> Vec<Markup> {
    let point = page.campaign.as_ref().and_then(|campaign| campaign.curve.get(level.number - 1));
    let rises = point.and_then(|point| point.scaling.as_ref()).filter(|rises| !rises.is_empty());
    let is_unchecked = |urgency| [Urgency::Unknown, Urgency::Unchecked].contains(&urgency);
    vec![
        html! { (level_link(level)) @if let Some(rises) = rises { small { "Has " (rises.join(", ")) } } },
        badge(verdict_tone(level.verdict), level.verdict.name()),
        html! {
            @if let Some(score) = score(level) {
                span.whole { (meter(score / 10.0)) b { (format!("{score:.1}")) } }
            } @else { "–" }
        },
        html! {
            @if level.notes.is_empty() { "–" } @else { (level.notes.len()) }
            @if level.notes.iter().any(|note| is_unchecked(note.urgency)) { "+" }
        },
    ]
}

pub(super) fn section(page: &Page) -> Option<Section> {
    let all = page.totals.verdicts.iter().sum::<u64>();
    let rows = page.levels.iter().map(|level| row(page, level));
    let table = table(&["Level", "Verdict", "Difficulty", "To fix"], rows);
    let body = html! {
        @if let Some(chart) = chart(page) { (chart) }
        @if page.levels.len() > MAX_UNFOLDED { details { summary { "Level by level" } (table) } } @else { (table) }
        @if all > page.levels.len() as u64 {
            small { "Of " (all) " levels, " (page.levels.len()) " are listed; " code { "check --json" } " has them all." }
        }
    };
    (all > 1).then_some(Section { id: "difficulty", title: "Difficulty", body })
}
