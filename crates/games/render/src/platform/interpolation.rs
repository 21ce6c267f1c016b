//! Interpolation between ticks: where moving things are, to the pixel.

use super::view::View;
use levelproof_platform::{Level, Point, State};

/// One coordinate on the last tick but one and on the last, in pixels from the map's corner.
pub(crate) type Tween = [f64; 2];

fn along([before, now]: Tween, blend: f32) -> i32 {
    (before + (now - before) * f64::from(blend)).round() as i32
}

/// The pixel of a moving thing, `blend` of the way through a tick.
///
/// Something that keeps pace with the player is placed from the player. If each were rounded alone,
/// they would jitter against each other.
pub(crate) fn place(path: Tween, player: Tween, blend: f32) -> i32 {
    let offset = [path[0] - player[0], path[1] - player[1]];
    if (offset[1] - offset[0]).abs() < (path[1] - path[0]).abs() {
        along(player, blend) + along(offset, blend)
    } else {
        along(path, blend)
    }
}

/// The paths across and down between two places.
pub(crate) fn tweens(view: View, points: [Point; 2]) -> [Tween; 2] {
    [points.map(|(x, _)| view.exact(x)), points.map(|(_, y)| view.exact(y))]
}

/// The middle of the collider's bottom edge.
pub(crate) fn feet(level: &Level, state: &State) -> Point {
    (level.body(state).centre().0, state.position().1)
}
