//! The corners of a path that is given tick by tick.

use levelproof_platform::Point;

/// A path with no more points than this was drawn by hand, and each of them is shown.
const MAX_DRAWN_POINTS: usize = 64;

fn distance(point: Point, [from, to]: [Point; 2]) -> f64 {
    let between = |one: Point, other: Point| {
        (f64::from(other.0) - f64::from(one.0), f64::from(other.1) - f64::from(one.1))
    };
    let ((x, y), (across, down)) = (between(from, point), between(from, to));
    let share =
        ((x * across + y * down) / (across * across + down * down).max(1.0)).clamp(0.0, 1.0);
    (x - share * across).hypot(y - share * down)
}

/// Leaves out the points that are within `tolerance` of the lines between the rest, as Ramer,
/// Douglas and Peucker do. A marker at every tick would look like a wall.
pub(crate) fn corners(path: Vec<Point>, tolerance: i32) -> Vec<Point> {
    if path.len() <= MAX_DRAWN_POINTS {
        return path;
    }
    let (mut kept, mut legs) = (vec![path[0]], vec![(0, path.len() - 1)]);
    while let Some((first, last)) = legs.pop() {
        let inner = (first + 1..last).map(|at| (distance(path[at], [path[first], path[last]]), at));
        match inner.max_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((gap, at)) if gap > f64::from(tolerance) => legs.extend([(at, last), (first, at)]),
            _ => kept.push(path[last]),
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::corners;

    #[test]
    fn a_way_out_round_a_bend_and_back_keeps_only_its_turns() {
        let out = (0..100).map(|x| (x, 0)).chain((0..=50).map(|y| (100, y)));
        let path = out.clone().chain(out.rev().skip(1)).collect();
        assert_eq!(corners(path, 1), [(0, 0), (100, 0), (100, 50), (100, 0), (0, 0)]);
    }
}
