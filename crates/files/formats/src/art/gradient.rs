//! A blend of colours, which an engine makes in place of reading a file.

use super::{Image, Rgba};

/// Shares are counted in these parts, so that gradients can be compared and hashed.
const PARTS: f64 = 10_000.0;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Gradient {
    pub(super) size: (u32, u32),
    /// Where it begins and ends, as shares of its size.
    ends: [(i32, i32); 2],
    is_radial: bool,
    /// Each colour and its share of the way, in order.
    stops: Vec<(i32, Rgba)>,
}

fn in_parts(share: f64) -> i32 {
    (share * PARTS).round() as i32
}

impl Gradient {
    pub(crate) fn new(
        size: (u32, u32),
        ends: [(f64, f64); 2],
        is_radial: bool,
        stops: impl Iterator<Item = (f64, Rgba)>,
    ) -> Self {
        let mut stops: Vec<_> = stops.map(|(share, colour)| (in_parts(share), colour)).collect();
        stops.sort_by_key(|stop| stop.0);
        Self { size, ends: ends.map(|(x, y)| (in_parts(x), in_parts(y))), is_radial, stops }
    }

    /// `along` is in parts of the way.
    fn colour_at(&self, along: f64) -> Rgba {
        let next = self.stops.partition_point(|stop| f64::from(stop.0) <= along);
        match (self.stops[..next].last(), self.stops.get(next)) {
            (Some(&(from, one)), Some(&(to, other))) => {
                let share = (along - f64::from(from)) / (f64::from(to) - f64::from(from));
                let mixed =
                    |it: usize| f64::from(one[it]) * (1.0 - share) + f64::from(other[it]) * share;
                std::array::from_fn(|channel| mixed(channel).round() as u8)
            }
            (before, after) => before.or(after).map_or([0; 4], |stop| stop.1),
        }
    }

    /// All of it, on no more than `max_side` pixels each way.
    pub(super) fn image(&self, max_side: u32) -> Image {
        let [width, height] = [self.size.0, self.size.1].map(|side| side.clamp(1, max_side));
        let [from, to] = self.ends.map(|(x, y)| (f64::from(x), f64::from(y)));
        let (way, length) = ((to.0 - from.0, to.1 - from.1), (to.0 - from.0).hypot(to.1 - from.1));
        let pixel = |index: u32| {
            let x = (f64::from(index % width) + 0.5) / f64::from(width) * PARTS - from.0;
            let y = (f64::from(index / width) + 0.5) / f64::from(height) * PARTS - from.1;
            // A linear gradient goes by the projection of the point on the way from end to end.
            let distance =
                if self.is_radial { x.hypot(y) } else { (x * way.0 + y * way.1) / length };
            self.colour_at(distance / length * PARTS)
        };
        Image { width, height, pixels: (0..width * height).map(pixel).collect() }
    }
}
