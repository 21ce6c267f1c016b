//! What `check` and `solve` say of a platform level.

use super::doubts::DoubtReport;
use super::report::{CheckReport, LevelReport};
use super::tuning::LeastJumpReport;
use levelproof_design::PlatformReview;
use levelproof_design::study::Study;
use levelproof_formats::PlatformEntry;
use levelproof_platform::{Cell, Jump, Level, Obstacle, Proof, Run};
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct PlatformReport {
    /// How long `solution` takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ticks: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<ObstacleReport>,
    /// With the doubts set aside.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provisional_obstacle: Option<ObstacleReport>,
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
    #[serde(skip)]
    pub seconds: Option<f64>,
    /// For drawing.
    #[serde(skip)]
    pub review: Option<PlatformReview>,
}

#[derive(Serialize)]
pub struct MarginReport {
    pub percent: u8,
    pub weaker: &'static str,
    pub stronger: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holds: Option<bool>,
}

#[derive(Serialize)]
pub struct ObstacleReport {
    pub at: [usize; 2],
    pub message: String,
}

#[derive(Serialize)]
pub struct JumpReport {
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

fn pair(cell: Cell) -> [usize; 2] {
    [cell.column, cell.row]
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

impl LevelReport {
    pub fn platform_solved(entry: &PlatformEntry, proof: &Proof) -> Self {
        let obstacle = |proof: &Proof| match proof {
            Proof::Unbeatable(Obstacle { at, why, .. }) => {
                Some(ObstacleReport { at: pair(*at), message: why.clone() })
            }
            _ => None,
        };
        let (provisional, movement) = (proof.provisional(), &entry.level.blueprint().movement);
        // A solution's last buttons stay held after it has won.
        let ticks = proof.simulated_win().map(|inputs| {
            let mut run = Run::new(&entry.level);
            run.play(inputs, |_, _| {});
            run.ticks()
        });
        let platform = PlatformReport {
            ticks: proof.solution().and(ticks),
            seconds: ticks.map(|ticks| movement.seconds(ticks)),
            obstacle: obstacle(proof),
            provisional_obstacle: provisional.and_then(obstacle),
            ..PlatformReport::default()
        };
        Self {
            provisional: provisional.map(Proof::verdict),
            provisional_solution: provisional.and_then(Proof::solution).map(ToString::to_string),
            doubts: DoubtReport::all(entry, proof.doubts()),
            reason: proof.reason(),
            solution: proof.solution().map(ToString::to_string),
            platform: Some(platform),
            ..Self::blank(entry, proof.verdict())
        }
    }

    pub fn platform_checked(entry: &PlatformEntry, review: &PlatformReview) -> Self {
        let mut report = Self::platform_solved(entry, &review.proof);
        if let Some((platform, route)) = report.platform.as_mut().zip(review.route.as_ref()) {
            platform.route = Some(route.to_string());
            platform.jumps = Some(
                review.jumps.iter().filter_map(|jump| JumpReport::of(&entry.level, jump)).collect(),
            );
        }
        if let Some((platform, margin)) = report.platform.as_mut().zip(review.margin.as_ref()) {
            platform.margin = Some(MarginReport {
                percent: margin.percent,
                weaker: margin.weaker.verdict().name(),
                stronger: margin.stronger.verdict().name(),
                holds: margin.holds(report.verdict),
            });
        }
        report.platform.iter_mut().for_each(|platform| platform.review = Some(review.clone()));
        let needs = review.needs.iter().map(|mechanic| mechanic.name()).collect();
        let check = CheckReport::new(entry.file(), needs, &review.findings, &review.skipped);
        let study = Study::of_platform(entry, review);
        let difficulty = study.score().map(|score| score as f32);
        Self { check: Some(CheckReport { difficulty, design: Some(study), ..check }), ..report }
    }
}
