//! Between ticks: where moving things are, to the pixel.

use super::scene::Scene;
use super::view::{Pixel, View};
use levelproof_platform::{Level, Point, State};

/// One coordinate on the last tick but one and on the last, in pixels from the map's corner.
pub(super) type Path = [f64; 2];

fn along([before, now]: Path, blend: f32) -> i32 {
    (before + (now - before) * f64::from(blend)).round() as i32
}

/// Something that keeps pace with the courier is placed from the courier. If each were rounded
/// alone, they would jitter against each other.
pub(super) fn place(path: Path, courier: Path, blend: f32) -> i32 {
    let offset = [path[0] - courier[0], path[1] - courier[1]];
    if (offset[1] - offset[0]).abs() < (path[1] - path[0]).abs() {
        along(courier, blend) + along(offset, blend)
    } else {
        along(path, blend)
    }
}

/// The paths across and down between two places.
pub(super) fn paths(view: View, points: [Point; 2]) -> [Path; 2] {
    [points.map(|(x, _)| view.exact(x)), points.map(|(_, y)| view.exact(y))]
}

/// The middle of the collider's bottom edge.
pub(super) fn feet(level: &Level, state: &State) -> Point {
    (level.body(state).centre().0, state.position().1)
}

impl Scene<'_> {
    /// The canvas pixel of something on its way between two places.
    pub(super) fn between(&self, points: [Point; 2]) -> Pixel {
        let courier = paths(self.view, self.states.map(|state| feet(self.level, &state)));
        let [x, y] = paths(self.view, points);
        let blend = self.extras.blend;
        self.view.shown((place(x, courier[0], blend), place(y, courier[1], blend)))
    }

    pub(super) fn feet(&self, states: [State; 2]) -> Pixel {
        self.between(states.map(|state| feet(self.level, &state)))
    }

    /// The middle of the collider.
    pub(super) fn heart(&self, states: [State; 2]) -> Pixel {
        let (x, y) = self.feet(states);
        (x, y - self.view.length(self.plan().movement.height) / 2)
    }
}
