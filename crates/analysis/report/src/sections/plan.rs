//! A plan's graph, flow, tension and figures.

use crate::PlanDetail;
use crate::chart::{LineChart, Point};
use crate::note_list::anchor;
use crate::parts::{figure, missed, overview, prose, table};
use levelproof_design::{PlanFigure, PlanReview, counted};
use levelproof_formats::PlanEntry;
use maud::{Markup, PreEscaped, html};

pub(super) fn graph(plan: &PlanDetail) -> Markup {
    html! { @if !plan.svg.is_empty() { (overview(html! { figure.graph { .frame { (PreEscaped(&plan.svg)) } } })) } }
}

fn targets(level: usize, figures: &[&PlanFigure]) -> Markup {
    let row = |it: &&PlanFigure| {
        let found = html! {
            (it.value) @if !it.is_met { " " (missed("not met", &anchor(it.rule, Some(level)))) }
        };
        vec![prose(&it.what), found, html! { (it.target) }]
    };
    table(&["What", "Found", "Target"], figures.iter().map(row))
}

pub(super) fn measures(level: usize, PlanDetail { entry, review, .. }: &PlanDetail) -> Markup {
    let (plan, guide) = (&entry.level, &entry.game.guide);
    let (met, unmet): (Vec<_>, Vec<_>) = review.figures.iter().partition(|figure| figure.is_met);
    html! {
        dl.figures {
            (figure("Flow", review.flow.shape.name(), &review.flow.reason.replace('`', "")))
            (figure("Rooms", &plan.rooms.len().to_string(), &format!("with {}", counted(plan.links.len() as u64, "link"))))
            @if let Some(minutes) = review.minutes {
                (figure("Route", &format!("{minutes:.1} min"), "with each room counted once"))
            }
            @if let Some(genre) = &guide.genre {
                (figure("Genre", genre, guide.game_type.as_deref().unwrap_or_default()))
            }
        }
        @if let Some(chart) = tension(entry, review) { (chart.draw()) }
        @if !unmet.is_empty() { h4 { "Missed targets" } (targets(level, &unmet)) }
        details {
            summary { (counted(met.len() as u64, "target")) " met" }
            (targets(level, &met))
            @if !review.unchecked.is_empty() {
                small {
                    "Not checked, because the plan or its genre gives nothing to go by: "
                    (review.unchecked.join(", ")) "."
                }
            }
        }
    }
}

/// A step for each room of the route, as wide as its minutes if all give theirs.
fn tension(entry: &PlanEntry, review: &PlanReview) -> Option<LineChart<'static>> {
    let rooms: Vec<_> =
        review.proof.route()?.first_visits().iter().map(|&room| &entry.level.rooms[room]).collect();
    let rated = rooms.iter().filter_map(|room| Some((&room.name, room.intensity?)));
    let (peak, most) = rated.max_by(|one, other| one.1.total_cmp(&other.1))?;
    let minutes = review.minutes.filter(|&minutes| minutes > 0.0);
    let total = minutes.unwrap_or(rooms.len() as f64);
    let (mut points, mut pins, mut begin) = (Vec::new(), Vec::new(), 0.0);
    for room in &rooms {
        let end = begin + minutes.map_or(1.0, |_| room.minutes.unwrap_or(0.0)) / total;
        points.extend([begin, end].map(|x| Some(Point { x, y: room.intensity? })));
        pins.extend(room.has_checkpoint.then_some(begin));
        begin = end;
    }
    let unit = if minutes.is_some() { "min" } else { "rooms" };
    let tick = |share: f64| (share, format!("{} {unit}", (share * total * 10.0).round() / 10.0));
    let diamonds = if pins.is_empty() { "" } else { " Diamonds are checkpoints." };
    Some(LineChart {
        caption: format!("As the rooms declare it. It peaks at {most}, in {peak}.{diamonds}"),
        ticks: [0.0, 0.5, 1.0].map(tick).into(),
        threshold: Some((entry.game.guide.high_intensity, "high")),
        pins,
        ..LineChart::new("Tension along the route", points)
    })
}
