//! Outlines and timetables at random.

use fastrand::Rng;
use levelproof_platform::*;

/// A box, a circle, a capsule or a triangle, in or about an area.
fn random_shape(area: Area, random: &mut Rng) -> Convex {
    let mut point = || (random.i32(area.left..area.right), random.i32(area.top..area.bottom));
    let [one, other] = [point(), point()];
    let radius = (area.right - area.left).min(area.bottom - area.top) / 2;
    match random.u8(..4) {
        0 => Convex::of_area(Area { left: one.0, top: one.1, ..area }),
        1 => Convex { corners: vec![area.centre()], radius },
        2 => Convex { corners: vec![one, other], radius: radius / 2 },
        _ => {
            let corners =
                vec![(area.left, area.bottom), (area.right, area.bottom), (one.0, area.top)];
            Convex { corners, radius: 0 }
        }
    }
}

/// Gives most things an outline, which meets one of two sets of sensors. Some reach outside the collider.
pub fn add_outlines(blueprint: &mut Blueprint, random: &mut Rng) {
    let (across, down) = (blueprint.movement.width / 2, blueprint.movement.height / 2);
    let collider = Area { left: -across, top: -down, right: across, bottom: down };
    let shifted = collider.shifted((random.i32(-across..across), random.i32(-down..down)));
    let sensors = [vec![collider], vec![shifted, collider]]
        .map(|areas| Vec::from_iter(areas.into_iter().map(|area| random_shape(area, random))));
    let pieces = blueprint.pieces.iter().map(|piece| &piece.area);
    for &area in
        blueprint.spikes.iter().chain(&blueprint.exits).chain(&blueprint.pickups).chain(pieces)
    {
        if random.u8(..5) == 0 || blueprint.outlines.iter().any(|outline| outline.area == area) {
            continue;
        }
        let shapes = (0..random.u8(1..3)).map(|_| random_shape(area, random)).collect();
        let sensors = sensors[random.usize(..2)].clone();
        blueprint.outlines.push(Outline { area, shapes, sensors });
    }
}

/// Puts each piece that moves on a timetable of 12 ticks, which goes round and round if it `loops`.
pub fn add_timetables(blueprint: &mut Blueprint, loops: bool, random: &mut Rng) {
    let rate = blueprint.movement.tick_rate;
    for piece in blueprint.pieces.iter_mut().filter(|piece| piece.kind.key("path").is_some()) {
        let step = (random.i32(-2..=2) * 4 * PIXEL, random.i32(-2..=2) * 4 * PIXEL);
        let offsets = [0, 0, 1, 3, 5, 6, 6, 6, 4, 3, 2, 1].map(|it| (it * step.0, it * step.1));
        let timetable = Timetable { offsets: offsets.into(), loops };
        let on_leave = [OnLeave::AddVelocity, OnLeave::AddUpwardVelocity, OnLeave::DoNothing];
        *piece = match piece.kind.name {
            "moving" => {
                Piece::platform_on(timetable, piece.area, random.choice(on_leave).unwrap(), rate)
            }
            _ => Piece::enemy_on(timetable, piece.area, piece.values.clone(), rate),
        }
        .unwrap();
    }
}
