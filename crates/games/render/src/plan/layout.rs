//! Gives each room a place and each link a curve. A long plan winds down one column and up the
//! next.

use super::layers::{Layers, mean};
use super::shape::Point;
use levelproof_plan::Plan;
use std::ops::Range;

pub(super) const CARD: Point = (118.0, 40.0);
const GAP: Point = (22.0, 58.0);
const PITCH: f32 = CARD.1 + GAP.1;
const COLUMN_GAP: f32 = 56.0;
/// How far a link swings out to get from one column to the next.
const SWING: f32 = 78.0;
/// A plan of no more rows than this has one column.
const SHORT: usize = 9;
const PASSES: usize = 24;
const CURVE_STEPS: usize = 20;

pub(super) struct Layout {
    pub(super) size: Point,
    /// The middle of each room's card.
    pub(super) rooms: Vec<Point>,
    /// Each link's points, from its `from` to its `to`.
    pub(super) links: Vec<Vec<Point>>,
}

impl Layout {
    pub(super) fn of(plan: &Plan) -> Self {
        let (layers, rooms) = (Layers::of(plan), plan.rooms.len());
        let half = |node: usize| if node < rooms { CARD.0 / 2.0 } else { 4.0 };
        let xs = spread(&layers, half);
        let extent = |rows: &[Vec<usize>]| {
            let nodes = rows.iter().flatten();
            let (left, right) = nodes.fold((f32::MAX, f32::MIN), |(left, right), &node| {
                (left.min(xs[node] - half(node)), right.max(xs[node] + half(node)))
            });
            left..right
        };
        let height = column_height(&layers.rows, extent);
        let columns = layers.rows.len().div_ceil(height);
        let [top, bottom] = [2, 1].map(|least| if columns > least { SWING * 0.75 } else { 0.0 });

        // Each node's middle, and whether its column runs down (1) or up (-1).
        let (mut places, mut width) = (vec![((0.0, 0.0), 1.0); xs.len()], 0.0);
        for (column, rows) in layers.rows.chunks(height).enumerate() {
            let (Range { start, end }, runs_down) = (extent(rows), column % 2 == 0);
            for (index, row) in rows.iter().enumerate() {
                let y = top
                    + CARD.1 / 2.0
                    + PITCH * if runs_down { index } else { height - 1 - index } as f32;
                for &node in row {
                    let x = width + if runs_down { xs[node] - start } else { end - xs[node] };
                    places[node] = ((x.round(), y.round()), if runs_down { 1.0 } else { -1.0 });
                }
            }
            width += end - start + COLUMN_GAP;
        }

        let ports = ports(&layers, &xs);
        let route = |((link, chain), ports): ((&levelproof_plan::Link, &Vec<usize>), [f32; 2])| {
            let mut points = Vec::new();
            for pair in chain.windows(2) {
                let is_level = layers.row_of[pair[0]] == layers.row_of[pair[1]];
                let end = |side: usize, outward: f32| {
                    let ((x, y), way) = places[pair[side]];
                    let port = if pair[side] < rooms { ports[side] * way } else { 0.0 };
                    ((x + port, y + outward * way * CARD.1 / 2.0), outward * way)
                };
                points.extend(curve(
                    end(0, 1.0),
                    end(1, if is_level { 1.0 } else { -1.0 }),
                    is_level,
                ));
            }
            if chain[0] != link.from {
                points.reverse();
            }
            points
        };
        Self {
            size: (width - COLUMN_GAP, top + PITCH * height as f32 - GAP.1 + bottom),
            rooms: places[..rooms].iter().map(|place| place.0).collect(),
            links: plan.links.iter().zip(&layers.chains).zip(ports).map(route).collect(),
        }
    }
}

/// The rows to a column that make the whole most like a screen.
fn column_height(rows: &[Vec<usize>], extent: impl Fn(&[Vec<usize>]) -> Range<f32>) -> usize {
    let bulk = |&height: &usize| {
        let widths = rows.chunks(height).map(&extent).map(|it| it.end - it.start + COLUMN_GAP);
        widths.sum::<f32>().max(1.5 * PITCH * height as f32) as u32
    };
    let heights = (1..=64).map(|columns| rows.len().div_ceil(columns));
    heights
        .filter(|&height| height > SHORT / 2 && rows.len() > SHORT)
        .min_by_key(bulk)
        .unwrap_or(rows.len())
}

/// Each node's `x`: as near its neighbours as the order of its row allows.
fn spread(layers: &Layers, half: impl Fn(usize) -> f32) -> Vec<f32> {
    let mut xs = vec![0.0; layers.row_of.len()];
    // A long plan is drawn toward its axis, or it would wander sideways and leave its column empty.
    let slack = if layers.rows.len() > 3 * SHORT { 0.8 } else { 1.0 };
    for pass in 0..=PASSES {
        for index in 0..layers.rows.len() {
            let row =
                &layers.rows[if pass % 2 == 0 { index } else { layers.rows.len() - 1 - index }];
            // With each node's offset in a packed row taken out, the shifts must not decrease from
            // left to
            // right. The nearest such shifts are an isotonic regression, which pooling adjacent violators
            // solves: a run of nodes that press on each other is a sum of wanted shifts and a count.
            let (mut runs, mut offsets, mut edge) = (Vec::<(f32, usize)>::new(), Vec::new(), 0.0);
            for &node in row {
                offsets.push(edge + half(node));
                let [near, far] =
                    [pass % 2, 1 - pass % 2].map(|side| mean(&layers.sides[side][node], &xs));
                let mut run = (slack * near.or(far).unwrap_or(xs[node]) - edge - half(node), 1);
                while let Some(last) =
                    runs.pop_if(|last| last.0 / last.1 as f32 >= run.0 / run.1 as f32)
                {
                    run = (run.0 + last.0, run.1 + last.1);
                }
                runs.push(run);
                edge += 2.0 * half(node) + GAP.0;
            }
            let shifts = runs
                .iter()
                .flat_map(|&(sum, count)| std::iter::repeat_n(sum / count as f32, count));
            row.iter()
                .zip(offsets)
                .zip(shifts)
                .for_each(|((&node, offset), shift)| xs[node] = offset + shift);
        }
    }
    xs
}

/// How far from the middle of its cards each link's two ends lie, so that links fan out in order.
fn ports(layers: &Layers, xs: &[f32]) -> Vec<[f32; 2]> {
    let mut ends = Vec::new();
    for (link, chain) in layers.chains.iter().enumerate() {
        let last = chain.len() - 1;
        ends.extend([
            (chain[0], 0, xs[chain[1]], link),
            (chain[last], 1, xs[chain[last - 1]], link),
        ]);
    }
    ends.sort_by(|one, other| {
        (one.0, one.1).cmp(&(other.0, other.1)).then(one.2.total_cmp(&other.2))
    });
    let mut ports = vec![[0.0; 2]; layers.chains.len()];
    for fan in ends.chunk_by(|one, other| (one.0, one.1) == (other.0, other.1)) {
        let step = (0.6 * CARD.0 / fan.len() as f32).min(18.0);
        for (place, &(_, side, _, link)) in fan.iter().enumerate() {
            ports[link][side] = (place as f32 - (fan.len() - 1) as f32 / 2.0) * step;
        }
    }
    ports
}

/// A cubic Bézier curve that leaves each end straight down (1) or up (-1).
///
/// Its control points are the ends moved by `reach` along `out` and `back`. Their Bernstein weights
/// `3t(1 - t)²` and `3t²(1 - t)` give the swing, and the rest sums to the smoothstep `t²(3 - 2t)`
/// between the ends.
fn curve(
    (from, out): (Point, f32),
    (to, back): (Point, f32),
    is_level: bool,
) -> impl Iterator<Item = Point> {
    let reach = if out == back && !is_level { SWING } else { GAP.1 * 0.6 };
    (0..=CURVE_STEPS).map(move |step| {
        let t = step as f32 / CURVE_STEPS as f32;
        let (along, rest) = (t * t * (3.0 - 2.0 * t), 1.0 - t);
        let swing = 3.0 * reach * t * rest * (rest * out + t * back);
        (from.0 + (to.0 - from.0) * along, from.1 + (to.1 - from.1) * along + swing)
    })
}
