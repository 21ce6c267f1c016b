//! Where a Watcher could kill the player.

use levelproof_platform::{Area, Level, Point};

/// Places for the player's middle, `step` apart, at which they are lit and a Watcher's sweep passes.
/// The edges of each light are among them.
pub(super) fn exposed_points(
    level: &Level,
    watcher: usize,
    step: i32,
) -> impl Iterator<Item = Point> {
    let blueprint = level.blueprint();
    let (half_width, half_height) = (blueprint.movement.width / 2, blueprint.movement.height / 2);
    let reach = blueprint.watchers[watcher].reach();
    let marks = move |low: i32, end: i32| (low..end).step_by(step as usize).chain([end - 1]);
    let lit =
        blueprint.lights.iter().map(move |light| light.area.grown(half_width - 1, half_height - 1));
    let points = lit.filter(move |lit| lit.overlaps(reach)).flat_map(move |lit| {
        let Area { left, top, right, bottom } = lit.common(reach);
        // A player who stands on the floor of a light is the likeliest to be seen.
        let heights = marks(top, bottom)
            .chain([lit.bottom - 2 * half_height + 1])
            .filter(move |&y| y >= lit.top);
        heights.flat_map(move |y| marks(left, right).map(move |x| (x, y)))
    });
    points.filter(move |&point| level.ever_sees(watcher, point) && level.has_room_around(point))
}
