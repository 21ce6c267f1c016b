//! What `check` and `solve` say of a plan.

use super::report::{CheckReport, LevelReport};
use super::text::plain;
use levelproof_design::{PlanReview, counted};
use levelproof_formats::PlanEntry;
use levelproof_plan::Proof;
use serde::Serialize;

#[derive(Serialize)]
pub struct PlanReport {
    rooms: usize,
    links: usize,
    keys: usize,
    #[serde(flatten)]
    design: Option<DesignReport>,
    #[serde(skip)]
    pub review: Option<PlanReview>,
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

impl PlanReport {
    /// What follows the verdict on its line.
    pub fn details(&self, level: &LevelReport) -> String {
        let mut text = String::new();
        text.extend(level.reason.as_ref().map(|reason| format!(": {reason}")));
        text.extend(level.moves.map(|moves| format!(" in {}", counted(moves, "move"))));
        let minutes = self.design.as_ref().and_then(|design| design.minutes);
        text.extend(minutes.map(|minutes| format!(", {minutes} min as declared")));
        format!("{text}; {}", counted(self.rooms as u64, "room"))
    }

    pub fn flow_line(&self) -> Option<String> {
        let design = self.design.as_ref()?;
        Some(format!("  {} flow: {}", design.flow, plain(&design.flow_reason)))
    }
}

impl LevelReport {
    pub fn plan_solved(entry: &PlanEntry, proof: &Proof) -> Self {
        let plan = &entry.level;
        let (rooms, links, keys) = (plan.rooms.len(), plan.links.len(), plan.keys.len());
        Self {
            reason: if let Proof::Unknown(stop) = proof { Some(stop.to_string()) } else { None },
            solution: proof.route().map(|route| route.spelling(plan)),
            moves: proof.route().map(|route| route.moves().len() as u32),
            plan: Some(PlanReport { rooms, links, keys, design: None, review: None }),
            ..Self::blank(entry, proof.verdict())
        }
    }

    pub fn plan_checked(entry: &PlanEntry, review: &PlanReview) -> Self {
        let figures = review.figures.iter().cloned().map(|figure| FigureReport {
            rule: figure.rule,
            what: figure.what,
            value: figure.value,
            target: figure.target,
            basis: figure.basis.name(),
            met: figure.is_met,
        });
        let design = Some(DesignReport {
            genre: entry.game.guide.genre.clone(),
            game_type: entry.game.guide.game_type.clone(),
            flow: review.flow.shape.name(),
            flow_reason: review.flow.reason.clone(),
            loops: review.flow.loops,
            minutes: review.minutes.map(|minutes| (minutes * 100.0).round() / 100.0),
            figures: figures.collect(),
            unchecked: review.unchecked.clone(),
        });
        let solved = Self::plan_solved(entry, &review.proof);
        Self {
            plan: solved.plan.map(|plan| PlanReport {
                design,
                review: Some(review.clone()),
                ..plan
            }),
            check: Some(CheckReport::new(
                entry.file(),
                Vec::new(),
                &review.findings,
                &review.skipped,
            )),
            ..solved
        }
    }
}
