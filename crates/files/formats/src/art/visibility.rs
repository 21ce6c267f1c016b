//! Which of the things that matter to play can be seen in a level's own art.
//!
//! Collision is often a plain rectangle or a hidden layer, over tiles that show the ground. Just as
//! often it lies over nothing but sky. No file says which, so the pixels decide: ground that is
//! drawn looks different on the two sides of its edge, and sky does not.

use super::layout::Resolved;
use super::{ArtLayout, Bounds, Placed, PlayElement, Role, SpatialIndex, VisibilityNeed};
use crate::geometry::{Rect, Xy};
use std::collections::{HashMap, HashSet};

/// Two patches differ if the means of some channel are this far apart, of 255.
const CONTRAST: f32 = 10.0;
/// A patch is sampled so many times each way.
const SAMPLES: u8 = 4;
/// The most places at which one edge is looked at.
const MAX_PATCHES: f64 = 32.0;

/// What was found along a thing's edges that face open air.
#[derive(Clone, Copy, Default)]
struct EdgeSamples {
    patches: usize,
    differing: usize,
    /// Those with nothing drawn on either side.
    empty: usize,
}

/// Looks at a level's art along the edges of its shapes.
struct Sampler<'a> {
    layout: &'a ArtLayout,
    /// The pictures that stay where they are, from back to front.
    scenery: Vec<(&'a Placed, &'a Resolved)>,
    scenery_index: SpatialIndex,
    needs_index: SpatialIndex,
}

fn point_bounds(point: Xy) -> Bounds {
    Rect::new(point, (0.0, 0.0)).into()
}

/// The line segments around a shape.
fn edges(need: &VisibilityNeed, level: Rect) -> Vec<(Xy, Xy)> {
    let (corners, is_closed) = match &need.polyline {
        Some((polyline, (left, top))) => (
            polyline.corners.iter().map(|(x, y)| (x + left, y + top)).collect(),
            polyline.is_closed,
        ),
        None => (need.area.clipped(level).corners().to_vec(), true),
    };
    let closing = corners.first().filter(|_| is_closed);
    corners.iter().copied().zip(corners.iter().skip(1).chain(closing).copied()).collect()
}

impl Sampler<'_> {
    /// The mean of the art at some points, with colours multiplied by their alpha.
    fn mean(&self, points: &[Xy], candidates: &[u32]) -> [f32; 4] {
        let mut sum = [0.0; 4];
        for &(x, y) in points {
            let mut showing = 1.0;
            for &index in candidates.iter().rev() {
                let (placed, Resolved { sprite, images }) = self.scenery[index as usize];
                let own = [(x - placed.at.0) as f32, (y - placed.at.1) as f32];
                let [red, green, blue, alpha] = images[0].sample(sprite.shares_at(own));
                let share = showing * f32::from(alpha) / 255.0;
                for (total, channel) in sum.iter_mut().zip([red, green, blue, 255]) {
                    *total += share * f32::from(channel);
                }
                showing -= share;
            }
        }
        sum.map(|total| total / points.len() as f32)
    }

    /// Whether a point is in the level, and in no other box of wall or of the same subject.
    fn is_open(&self, point: Xy, need: &VisibilityNeed) -> bool {
        let bounds = point_bounds(point);
        let holds = |other: &VisibilityNeed| {
            let is_alike = other.subject == PlayElement::Wall || other.subject == need.subject;
            is_alike && other.polyline.is_none() && Bounds::from(other.area).overlaps(bounds)
        };
        let near = self.needs_index.near(bounds);
        let mut others = near.iter().map(|&index| &self.layout.needs[index as usize]);
        self.layout.bounds().overlaps(bounds)
            && !others.any(|other| !std::ptr::eq(other, need) && holds(other))
    }

    /// Compares the art just inside and just outside a shape, in patches half a cell deep.
    fn sample_edges(&self, need: &VisibilityNeed) -> EdgeSamples {
        let (cell, mut found) = (self.layout.cell.1, EdgeSamples::default());
        for (from, to) in edges(need, Rect::new((0.0, 0.0), self.layout.size)) {
            let length = (to.0 - from.0).hypot(to.1 - from.1);
            let along = ((to.0 - from.0) / length, (to.1 - from.1) / length);
            let (count, width) = ((length / cell).ceil().min(MAX_PATCHES), length.min(cell));
            for patch in 0..count as usize {
                // (along.y, -along.x) is the edge's normal. A box's corners go clockwise and y goes
                // down, so it points outward.
                let middle = (patch as f64 + 0.5) * length / count;
                let point = |aside: f64, depth: f64| {
                    let far = middle + aside * width;
                    let out = depth * cell / 2.0;
                    (from.0 + along.0 * far + along.1 * out, from.1 + along.1 * far - along.0 * out)
                };
                let is_either_way = need.polyline.is_some();
                if !self.is_open(point(0.0, 0.5), need)
                    || is_either_way && !self.is_open(point(0.0, -0.5), need)
                {
                    continue;
                }
                let near =
                    self.scenery_index.near(point_bounds(point(0.0, 0.0)).grown(cell as f32));
                let [outside, inside] = [1.0, -1.0].map(|side| {
                    let steps = (0..SAMPLES).map(|it| (f64::from(it) + 0.5) / f64::from(SAMPLES));
                    let row = |depth: f64| steps.clone().map(move |it| (it - 0.5, side * depth));
                    let points = steps.clone().flat_map(row).map(|it| point(it.0, it.1));
                    self.mean(&points.collect::<Vec<_>>(), &near)
                });
                let is_empty = inside[3] == 0.0 && (outside[3] == 0.0 || !is_either_way);
                let differs = (0..4).any(|it| (inside[it] - outside[it]).abs() > CONTRAST);
                found.patches += 1;
                found.differing += usize::from(differs && !is_empty);
                found.empty += usize::from(is_empty);
            }
        }
        found
    }

    /// Takes a need out of `waiting`, with the tiles that are joined to it.
    fn take_group(&self, first: usize, waiting: &mut HashSet<usize>) -> Vec<usize> {
        let needs = &self.layout.needs;
        let (mut group, mut searched) = (Vec::from_iter(waiting.take(&first)), 0);
        while let Some(need) = group.get(searched).map(|&it| &needs[it]).filter(|it| it.is_tile) {
            let reach = Bounds::from(need.area).grown(0.5);
            for index in self.needs_index.near(reach).into_iter().map(|it| it as usize) {
                let other = &needs[index];
                let joins = other.is_tile && other.subject == need.subject;
                if joins && reach.overlaps(other.area.into()) {
                    group.extend(waiting.take(&index));
                }
            }
            searched += 1;
        }
        group
    }
}

/// Whether enough of the edges of a thing, or of tiles that are joined, can be seen.
fn stands_out(subject: PlayElement, all: &[EdgeSamples]) -> bool {
    let patches: usize = all.iter().map(|it| it.patches).sum();
    let differing: usize = all.iter().map(|it| it.differing).sum();
    match subject {
        // Collision may line only the surface of the ground, with more ground behind it.
        PlayElement::Wall | PlayElement::Platform => 3 * differing >= patches,
        _ => 2 * differing > patches,
    }
}

/// For each of a layout's needs, whether it can be seen. `missing` are the placements whose
/// images could not be read.
pub(super) fn seen(
    layout: &ArtLayout,
    pictures: &[(&Placed, &Resolved)],
    missing: &[&Placed],
) -> Vec<bool> {
    let (needs, cell) = (&layout.needs, layout.cell.1 as f32);
    let stays = |(placed, resolved): &(&Placed, &Resolved)| {
        placed.role == Role::Scenery && resolved.sprite.is_fixed()
    };
    let scenery: Vec<_> = pictures.iter().copied().filter(stays).collect();
    let boxes = scenery.iter().map(|(placed, it)| Some(it.sprite.bounds(placed.place())));
    let sampler = Sampler {
        layout,
        scenery_index: SpatialIndex::new(cell, boxes),
        needs_index: SpatialIndex::new(cell, needs.iter().map(|need| Some(need.area.into()))),
        scenery,
    };

    let lost: HashSet<_> = missing.iter().filter_map(|placed| placed.owner).collect();
    let is_lost = |need: &VisibilityNeed| need.owner.is_some_and(|owner| lost.contains(&owner));
    let mut owned = HashMap::<_, Vec<_>>::new();
    for (placed, resolved) in pictures.iter().filter(|it| it.0.owner.is_some()) {
        owned.entry(placed.owner).or_default().push(resolved.sprite.bounds(placed.place()));
    }
    // One body may have many shapes, and a picture of only some.
    let has_picture = |need: &VisibilityNeed| {
        let near = Bounds::from(need.area).grown(cell / 2.0);
        let mut own = owned.get(&need.owner).into_iter().flatten();
        own.any(|picture| !need.is_static || picture.overlaps(near))
    };
    let mut is_seen: Vec<_> = needs.iter().map(has_picture).collect();
    let is_in_doubt =
        |&index: &usize| !is_seen[index] && needs[index].is_static && !is_lost(&needs[index]);
    let mut waiting: HashSet<_> = (0..needs.len()).filter(is_in_doubt).collect();
    for first in 0..needs.len() {
        let group = sampler.take_group(first, &mut waiting);
        let all: Vec<_> = group.iter().map(|&index| sampler.sample_edges(&needs[index])).collect();
        let stands_out = stands_out(needs[first].subject, &all);
        for (index, own) in group.into_iter().zip(all) {
            let is_over_nothing = own.patches > 0 && own.empty == own.patches;
            is_seen[index] = stands_out && !is_over_nothing;
        }
    }
    is_seen
}
