//! What `check` and `solve` say of a plan.

use crate::results::{CheckReport, LevelReport};
use crate::terminal::sanitized;
use levelproof_design::{PlanReview, counted};
use levelproof_formats::PlanEntry;
use levelproof_plan::Proof;
use serde::Serialize;

#[derive(Serialize)]
struct PlanDetails {
    rooms: usize,
    links: usize,
    keys: usize,
    #[serde(flatten)]
    design: Option<DesignReport>,
    /// Kept for drawing.
    #[serde(skip)]
    review: Option<PlanReview>,
}

#[derive(Serialize)]
struct DesignReport {
    #[serde(skip_serializing_if = "Option::is_none")]
    genre: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_type: Option<String>,
    flow: &'static str,
    flow_reason: String,
    loops: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    minutes: Option<f64>,
    figures: Vec<FigureReport>,
    unchecked: Vec<&'static str>,
}

#[derive(Serialize)]
struct FigureReport {
    rule: &'static str,
    what: String,
    value: String,
    target: String,
    basis: &'static str,
    met: bool,
}

pub(super) fn solved(entry: &PlanEntry, proof: &Proof) -> LevelReport {
    let (report, details) = of_proof(entry, proof);
    summarised(report, details)
}

pub(super) fn checked(entry: &PlanEntry, review: PlanReview) -> LevelReport {
    let figures = review.figures.iter().cloned().map(|figure| FigureReport {
        rule: figure.rule,
        what: figure.what,
        value: figure.value,
        target: figure.target,
        basis: figure.basis.name(),
        met: figure.is_met,
    });
    let design = DesignReport {
        genre: entry.game.guide.genre.clone(),
        game_type: entry.game.guide.game_type.clone(),
        flow: review.flow.shape.name(),
        flow_reason: review.flow.reason.clone(),
        loops: review.flow.loops,
        minutes: review.minutes.map(|minutes| (minutes * 100.0).round() / 100.0),
        figures: figures.collect(),
        unchecked: review.unchecked.clone(),
    };
    let (mut report, details) = of_proof(entry, &review.proof);
    report.check = Some(CheckReport {
        targets: design.figures.iter().map(|figure| (figure.rule, figure.met)).collect(),
        ..CheckReport::new(entry.file(), Vec::new(), &review.findings, &review.skipped)
    });
    report.lines_after_doubts.push(format!(
        "  {} flow: {}",
        design.flow,
        sanitized(&design.flow_reason)
    ));
    summarised(report, PlanDetails { design: Some(design), review: Some(review), ..details })
}

/// What a report was made from, if [`checked`] made it.
pub(super) fn review_of(report: &LevelReport) -> &PlanReview {
    report.details::<PlanDetails>().review.as_ref().expect("the plan has been checked")
}

fn of_proof(entry: &PlanEntry, proof: &Proof) -> (LevelReport, PlanDetails) {
    let plan = &entry.level;
    let report = LevelReport {
        reason: if let Proof::Unknown(stop) = proof { Some(stop.to_string()) } else { None },
        solution: proof.route().map(|route| route.spelling(plan)),
        moves: proof.route().map(|route| route.moves().len() as u32),
        ..LevelReport::new(entry, proof.verdict())
    };
    let (rooms, links, keys) = (plan.rooms.len(), plan.links.len(), plan.keys.len());
    (report, PlanDetails { rooms, links, keys, design: None, review: None })
}

fn summarised(report: LevelReport, details: PlanDetails) -> LevelReport {
    let mut summary = String::new();
    summary.extend(report.reason.as_ref().map(|reason| format!(": {reason}")));
    summary.extend(report.moves.map(|moves| format!(" in {}", counted(moves, "move"))));
    let minutes = details.design.as_ref().and_then(|design| design.minutes);
    summary.extend(minutes.map(|minutes| format!(", {minutes} min as declared")));
    summary += &format!("; {}", counted(details.rooms as u64, "room"));
    LevelReport { summary, details: Box::new(details), ..report }
}
