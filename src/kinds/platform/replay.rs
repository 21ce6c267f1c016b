//! What `replay` says of a platform level.

use crate::results::{ReplayReport, pair};
use levelproof_design::counted;
use levelproof_formats::{PlatformEntry, Problem, Source, read_platform_inputs};
use levelproof_platform::{CHARGE_UNIT, PIXEL, Run};
use serde::Serialize;

#[derive(Serialize)]
struct PlatformReplay {
    ticks: u32,
    deaths: u32,
    charge: f64,
    x: f64,
    y: f64,
    hash: String,
}

/// Four decimals tell any two of the simulation's values apart.
fn decimal(value: i32, unit: i32) -> f64 {
    (f64::from(value) / f64::from(unit) * 1e4).round() / 1e4
}

pub(super) fn replay(entry: &PlatformEntry, inputs: &Source) -> Result<ReplayReport, Problem> {
    let mut run = Run::new(&entry.level);
    run.play(&read_platform_inputs(inputs)?, |_, _| {});
    let (x, y) = run.state().position();
    let charge = decimal(run.state().charge(), CHARGE_UNIT);
    let details = PlatformReplay {
        ticks: run.ticks(),
        deaths: run.deaths(),
        charge,
        x: decimal(x, PIXEL),
        y: decimal(y, PIXEL),
        hash: format!("{:016x}", run.hash()),
    };
    let (at, spent) = (pair(entry.level.cell_of(run.state())), counted(run.ticks(), "tick"));
    let mut report = ReplayReport::new(&entry.source, run.is_won(), at, &spent, details);
    report.summary += &format!(", with {}", counted(run.deaths(), "death"));
    if entry.game.settings.movement.charge.is_some() {
        report.summary += &format!(" and {charge:.1} charge");
    }
    Ok(report)
}
