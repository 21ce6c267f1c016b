//! What `check` and `solve` say of a platform level.

use super::report::{CheckReport, LevelReport};
use levelproof_design::PlatformReview;
use levelproof_formats::PlatformEntry;
use levelproof_platform::{Cell, Jump, Level, Proof};
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct PlatformReport {
    /// How long `solution` takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ticks: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<ObstacleReport>,
    /// The most forgiving win that was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jumps: Option<Vec<JumpReport>>,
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
            dashes: jump.dashes,
            dash: jump.dash.map(|need| need.name()),
        })
    }
}

impl LevelReport {
    pub fn platform_solved(entry: &PlatformEntry, proof: &Proof) -> Self {
        let mut report = Self::blank(entry, proof.verdict());
        let mut platform = PlatformReport::default();
        match proof {
            Proof::Beatable(inputs) => {
                (report.solution, platform.ticks) = (Some(inputs.to_string()), Some(inputs.ticks()))
            }
            Proof::Unbeatable(obstacle) => {
                platform.obstacle =
                    Some(ObstacleReport { at: pair(obstacle.at), message: obstacle.why.clone() })
            }
            Proof::Unknown(_) => report.reason = proof.reason(&entry.level),
        }
        Self { platform: Some(platform), ..report }
    }

    pub fn platform_checked(entry: &PlatformEntry, review: &PlatformReview) -> Self {
        let mut report = Self::platform_solved(entry, &review.proof);
        if let Some((platform, route)) = report.platform.as_mut().zip(review.route.as_ref()) {
            platform.route = Some(route.to_string());
            platform.jumps = Some(
                review.jumps.iter().filter_map(|jump| JumpReport::of(&entry.level, jump)).collect(),
            );
        }
        let needs = review.needs.iter().map(|mechanic| mechanic.name()).collect();
        Self {
            check: Some(CheckReport::new(entry.file(), needs, &review.findings, &review.skipped)),
            ..report
        }
    }
}
