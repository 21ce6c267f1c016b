//! What `check` and `solve` say of a platform level.

use super::LeastJumpReport;
use crate::results::{CheckReport, DoubtReport, LevelReport, Obstacle, pair};
use crate::terminal::{DOUBTFUL, GOOD, sanitized};
use levelproof_design::study::Study;
use levelproof_design::{PlatformReview, counted, ticks_and_seconds};
use levelproof_formats::PlatformEntry;
use levelproof_platform::{Jump, Level, Proof, Run};
use serde::Serialize;

#[derive(Default, Serialize)]
pub(super) struct PlatformDetails {
    /// How long `solution` takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ticks: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<Obstacle>,
    /// With the doubts set aside.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provisional_obstacle: Option<Obstacle>,
    /// The most forgiving win that was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jumps: Option<Vec<JumpReport>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<MarginReport>,
    /// Only while the movement is a guess.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least_jump: Option<LeastJumpReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<f32>,
    /// How long the win takes, even if it is provisional.
    #[serde(skip)]
    pub seconds: Option<f64>,
    /// Kept for drawing.
    #[serde(skip)]
    pub review: Option<PlatformReview>,
}

#[derive(Serialize)]
pub(super) struct MarginReport {
    pub percent: u8,
    pub weaker: &'static str,
    pub stronger: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holds: Option<bool>,
}

#[derive(Serialize)]
pub(super) struct JumpReport {
    pub at: [usize; 2],
    pub to: [usize; 2],
    pub tick: u32,
    pub window: u32,
    /// The window, at the level's tick rate.
    pub seconds: f64,
    /// Whether the window is as wide as is measured.
    #[serde(skip)]
    pub is_untimed: bool,
    pub dashes: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dash: Option<&'static str>,
}

impl JumpReport {
    /// A drop has no window, and no report.
    fn of(level: &Level, jump: &Jump) -> Option<Self> {
        let [at, to] = [jump.from, jump.to].map(|state| pair(level.cell_of(&state)));
        Some(Self {
            at,
            to,
            tick: jump.tick,
            window: jump.window?,
            seconds: (level.blueprint().movement.seconds(jump.window?) * 1e3).round() / 1e3,
            is_untimed: jump.window? >= level.blueprint().movement.ticks(Jump::WIDEST),
            dashes: jump.dashes,
            dash: jump.dash.map(|need| need.name()),
        })
    }
}

pub fn solved(entry: &PlatformEntry, proof: &Proof) -> LevelReport {
    let (report, details) = of_proof(entry, proof);
    summarised(report, details)
}

pub(super) fn checked(
    entry: &PlatformEntry,
    review: PlatformReview,
    least_jump: Option<LeastJumpReport>,
) -> LevelReport {
    let (mut report, details) = of_proof(entry, &review.proof);
    let needs = review.needs.iter().map(|mechanic| mechanic.name()).collect();
    let check = CheckReport::new(entry.file(), needs, &review.findings, &review.skipped);
    let study = Study::of_platform(entry, &review);
    let jumps = review.jumps.iter().filter_map(|jump| JumpReport::of(&entry.level, jump));
    let details = PlatformDetails {
        route: review.route.as_ref().map(ToString::to_string),
        jumps: review.route.is_some().then(|| jumps.collect()),
        margin: review.margin.as_ref().map(|margin| MarginReport {
            percent: margin.percent,
            weaker: margin.weaker.verdict().name(),
            stronger: margin.stronger.verdict().name(),
            holds: margin.holds(report.verdict),
        }),
        least_jump,
        difficulty: study.score().map(|score| score as f32),
        review: Some(review),
        ..details
    };
    report.check = Some(CheckReport { design: Some(study), ..check });
    summarised(report, details)
}

/// What a report was made from, if [`checked`] made it.
pub(super) fn review_of(report: &LevelReport) -> &PlatformReview {
    report.details::<PlatformDetails>().review.as_ref().expect("the level has been checked")
}

fn of_proof(entry: &PlatformEntry, proof: &Proof) -> (LevelReport, PlatformDetails) {
    let obstacle = |proof: &Proof| match proof {
        Proof::Unbeatable(obstacle) => Some(Obstacle {
            at: pair(obstacle.at),
            message: obstacle.why.clone(),
            fix: obstacle.fix.to_string(),
        }),
        _ => None,
    };
    let (provisional, movement) = (proof.provisional(), &entry.level.blueprint().movement);
    // A solution's last buttons stay held after it has won, so its length is found by playing it.
    let ticks = proof.simulated_win().map(|inputs| {
        let mut run = Run::new(&entry.level);
        run.play(inputs, |_, _| {});
        run.ticks()
    });
    let details = PlatformDetails {
        ticks: proof.solution().and(ticks),
        seconds: ticks.map(|ticks| movement.seconds(ticks)),
        obstacle: obstacle(proof),
        provisional_obstacle: provisional.and_then(obstacle),
        ..PlatformDetails::default()
    };
    let report = LevelReport {
        provisional: provisional.map(Proof::verdict),
        provisional_solution: provisional.and_then(Proof::solution).map(ToString::to_string),
        doubts: DoubtReport::all(entry, proof.doubts()),
        reason: proof.reason(),
        solution: proof.solution().map(ToString::to_string),
        obstacle: details.obstacle.clone().or_else(|| details.provisional_obstacle.clone()),
        ..LevelReport::new(entry, proof.verdict())
    };
    (report, details)
}

fn summarised(report: LevelReport, details: PlatformDetails) -> LevelReport {
    let least_jump = details.least_jump.iter().map(|jump| format!("  this level {}", jump.words()));
    let jumps = details.jumps.iter().flat_map(|jumps| jump_lines(jumps));
    LevelReport {
        summary: summary(&report, &details),
        lines_before_doubts: least_jump.collect(),
        lines_after_doubts: jumps.chain(details.margin.iter().map(margin_line)).collect(),
        details: Box::new(details),
        ..report
    }
}

fn summary(report: &LevelReport, details: &PlatformDetails) -> String {
    let time = details.seconds.map(|seconds| format!(" in {seconds:.1} s")).unwrap_or_default();
    let obstacle =
        report.obstacle.as_ref().map(|Obstacle { at: [column, row], message, .. }| {
            format!(" past column {column}, row {row}: {}", sanitized(message))
        });
    match (report.provisional, obstacle) {
        (Some(provisional), obstacle) => {
            format!(
                ", but provisionally {}{time}{}",
                provisional.name(),
                obstacle.unwrap_or_default()
            )
        }
        (None, Some(obstacle)) if !report.has_unbeatable_finding() => obstacle,
        (None, _) => {
            let reason = report.reason.as_ref().map(|reason| format!(": {}", sanitized(reason)));
            let needs = Some(report.needs()).filter(|needs| !needs.is_empty());
            let needs = needs.map(|needs| format!("; needs {}", needs.join(", ")));
            format!("{}{time}{}", reason.unwrap_or_default(), needs.unwrap_or_default())
        }
    }
}

fn margin_line(margin: &MarginReport) -> String {
    let MarginReport { percent, weaker, stronger, holds } = margin;
    let (style, outcome) = match holds {
        Some(true) => (GOOD, "holds"),
        Some(false) => (DOUBTFUL, "does not hold"),
        None => (DOUBTFUL, "is not known to hold"),
    };
    format!(
        "  the verdict {style}{outcome}{style:#} within {percent}%: {weaker} if weaker, {stronger} if stronger"
    )
}

/// The most forgiving route's jumps: the narrowest few, and all that dash.
fn jump_lines(jumps: &[JumpReport]) -> Vec<String> {
    const NARROWEST: usize = 3;
    let mut by_window: Vec<_> =
        jumps.iter().filter(|jump| !jump.is_untimed).map(|jump| (jump.window, jump.tick)).collect();
    by_window.sort_unstable();
    by_window.truncate(NARROWEST);
    let shown =
        jumps.iter().filter(|jump| jump.dashes || by_window.contains(&(jump.window, jump.tick)));
    let line = |jump: &JumpReport| {
        let dash = jump
            .dash
            .filter(|_| jump.dashes)
            .map(|need| format!(", dash {need}"))
            .unwrap_or_default();
        format!(
            "    column {}, row {}: a window of {}{dash}",
            jump.at[0],
            jump.at[1],
            ticks_and_seconds(jump.window, jump.seconds)
        )
    };
    let lines: Vec<_> = shown.map(line).collect();
    let ending = if lines.is_empty() { ", with no timing to speak of" } else { "; the hardest:" };
    let heading =
        format!("  the most forgiving route has {}{ending}", counted(jumps.len() as u64, "jump"));
    (!jumps.is_empty()).then_some(heading).into_iter().chain(lines).collect()
}
