//! A plan's graph, flow, tension and figures.

use crate::chart::LineChart;
use crate::parts::{Tone, badge, basis, figure, table};
use levelproof_design::study::Basis;
use levelproof_design::{PlanFigure, PlanReview};
use levelproof_formats::PlanEntry;
use maud::{Markup, PreEscaped, html};

/// What is shown of a plan.
#[derive(Clone, Debug)]
pub struct PlanDetail {
    /// Its graph. This goes into the page as it is, so its text must already be escaped.
    pub svg: String,
    /// The plan.
    pub entry: PlanEntry,
    /// What `check` made of it.
    pub review: PlanReview,
}

pub(super) fn graph(plan: &PlanDetail) -> Markup {
    html! { figure.graph { .scroll tabindex="0" { (PreEscaped(&plan.svg)) } } }
}

pub(super) fn measures(PlanDetail { entry, review, .. }: &PlanDetail) -> Markup {
    let (plan, guide) = (&entry.level, &entry.game.guide);
    let size = format!("Links: {}. Kinds of key: {}.", plan.links.len(), plan.keys.len());
    let row = |it: &PlanFigure| {
        let outcome =
            if it.is_met { badge(Tone::Good, "met") } else { badge(Tone::Doubtful, "not met") };
        vec![
            html! { (it.what.replace('`', "")) },
            html! { (it.value) " " (basis(it.basis)) },
            html! { (it.target) },
            outcome,
        ]
    };
    html! {
        dl.figures {
            (figure("Flow", review.flow.shape.name(), Basis::Measured, &review.flow.reason.replace('`', "")))
            (figure("Rooms", &plan.rooms.len().to_string(), Basis::Declared, &size))
            @if let Some(minutes) = review.minutes {
                (figure("Route", &format!("{minutes:.1} min"), Basis::Declared, "Each room is counted once."))
            }
            @if let Some(genre) = &guide.genre {
                (figure("Genre", genre, Basis::Declared, guide.game_type.as_deref().unwrap_or_default()))
            }
        }
        @if let Some(chart) = tension(entry, review) { (chart.draw()) }
        h4 { "Figures and targets" }
        (table(["What", "Found", "Target", "Outcome"], review.figures.iter().map(row)))
        @if !review.unchecked.is_empty() {
            small {
                "Not checked, because the plan or its genre gives nothing to go by: "
                (review.unchecked.join(", ")) "."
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
        points.extend([begin, end].map(|across| Some((across, room.intensity?))));
        pins.extend(room.has_checkpoint.then_some(begin));
        begin = end;
    }
    let unit = if minutes.is_some() { "min" } else { "rooms" };
    let tick = |share: f64| (share, format!("{} {unit}", (share * total * 10.0).round() / 10.0));
    let diamonds = if pins.is_empty() { "" } else { " Diamonds are checkpoints." };
    Some(LineChart {
        caption: format!("It peaks at {most}, in {peak}.{diamonds}"),
        ticks: [0.0, 0.5, 1.0].map(tick).into(),
        threshold: Some((entry.game.guide.high_intensity, "high")),
        pins,
        ..LineChart::new("Tension along the route", Basis::Declared, points)
    })
}
