//! Where a `PathFollow2D` is on its parent's curve.

use super::clip::{bezier, lerp};
use crate::scene::{Lookup, Scene, Variant};

/// Each curved part is taken as this many straight ones.
const PIECES: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Follower {
    /// At least two, each with how far along it is.
    points: Vec<(f64, (f64, f64))>,
    pub(super) loops: bool,
    pub(super) rotates: bool,
}

impl Follower {
    /// There is none for any other node, or for a curve with no length, which moves nothing.
    pub(super) fn of(scene: &Scene, node: usize) -> Option<Self> {
        let own = Some(&scene.nodes[node]).filter(|it| &*it.class == "PathFollow2D")?;
        let curve = scene.nodes[own.parent?].resource("curve")?;
        let Variant::Dictionary(data) = curve.value("_data")? else { return None };
        // Each is the handle before it, the handle after it, and its place.
        let (controls, _) = data.numbers("points")?.as_chunks::<6>();
        let mut points = vec![(0.0, controls.first().map(|it| (it[4], it[5]))?)];
        for pair in controls.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let axis = |it: usize| {
                [from[4 + it], from[4 + it] + from[2 + it], to[4 + it] + to[it], to[4 + it]]
            };
            let pieces = if from[2..4] == [0.0; 2] && to[..2] == [0.0; 2] { 1 } else { PIECES };
            for share in (1..=pieces).map(|piece| piece as f64 / pieces as f64) {
                let (point, (way, last)) =
                    ((bezier(axis(0), share), bezier(axis(1), share)), points[points.len() - 1]);
                let step = libm::hypot(point.0 - last.0, point.1 - last.1);
                points.extend((step > 1e-9).then_some((way + step, point)));
            }
        }
        (points.len() > 1).then(|| Self {
            points,
            loops: own.flag("loop") != Some(false),
            rotates: own.flag("rotates").or(own.flag("rotate")) != Some(false),
        })
    }

    pub(super) fn length(&self) -> f64 {
        self.points[self.points.len() - 1].0
    }

    /// Its place for some progress, and the curve's direction there.
    pub(super) fn place(&self, progress: f64) -> [(f64, f64); 2] {
        let length = self.length();
        let way = match progress.rem_euclid(length) {
            _ if !self.loops => progress.clamp(0.0, length),
            // A whole number of laps is the end, and not the start.
            way if way < 1e-5 && progress.abs() >= 1e-5 => length,
            way => way,
        };
        let next = self.points.partition_point(|it| it.0 <= way).clamp(1, self.points.len() - 1);
        let ((start, from), (end, to)) = (self.points[next - 1], self.points[next]);
        let share = (way - start) / (end - start);
        let direction = ((to.0 - from.0) / (end - start), (to.1 - from.1) / (end - start));
        [(lerp(from.0, to.0, share), lerp(from.1, to.1, share)), direction]
    }
}
