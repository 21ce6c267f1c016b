//! Moving platforms that are solid all round. They are simulated as one-way, which is the same for
//! as long as the player meets only their tops.

use crate::controller::{Action, Instruction};
use crate::terrain::shapes::Surface;
use crate::{Area, Blueprint, Length, PIXEL, Point};

/// More than Godot's `safe_margin`, within which a body is pushed away.
const MARGIN: Length = PIXEL / 8;

/// How far to either side, and how far up, a controller's test moves go. Those would meet such a platform too.
pub(super) fn probe_reach(blueprint: &Blueprint) -> Point {
    let instructions = blueprint.controller.iter().flat_map(|it| &it.program.instructions);
    instructions.fold((0, 0), |(across, up), instruction| match *instruction {
        Instruction::Act(Action::ProbeX(distance)) => (across.max(distance.abs()), up),
        Instruction::Act(Action::ProbeY(distance)) => (across, up.max(-distance)),
        _ => (across, up),
    })
}

/// The box in which a player, or their test moves, could meet a platform's sides or underside.
pub(crate) fn felt_within(area: Area, (across, up): Point) -> Area {
    Area { bottom: area.bottom + up, ..area }.grown(across + MARGIN, MARGIN)
}

/// The box in which they could meet it at any time, if the surface moves.
pub(super) fn range(surface: &Surface, probe_reach: Point) -> Option<Area> {
    Some(felt_within(surface.track.as_ref()?.sweep(surface.area), probe_reach))
}
