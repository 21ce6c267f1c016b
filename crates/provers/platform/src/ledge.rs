//! The stretches on which a player can stand.

use crate::controller::rounded::TOUCH;
use crate::floor::Floor;
use crate::kernel::Footing;
use crate::pieces::Surface;
use crate::span::{Span, Spans};
use crate::terrain::Terrain;
use crate::{Area, Level, Point, State};

/// A stretch of floor that is alike throughout, with no wall or spikes on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ledge {
    pub(crate) y: i32,
    pub(crate) span: Span,
    /// The index of the first of the ledges that adjoin it. A player sees them as one platform.
    pub(crate) platform: usize,
    /// False for a light platform in shadow, which holds for one tick at most.
    pub(crate) is_walkable: bool,
}

pub(crate) fn ledges(terrain: &Terrain) -> Vec<Ledge> {
    let mut ledges: Vec<Ledge> = Vec::new();
    for floor in terrain.floors.iter() {
        for (span, is_walkable) in stretches(terrain, floor) {
            let joined =
                ledges.last().filter(|last| last.y == floor.y && last.span.high + 1 == span.low);
            let platform = joined.map_or(ledges.len(), |last| last.platform);
            ledges.push(Ledge { y: floor.y, span, platform, is_walkable });
        }
    }
    ledges
}

fn stretches(terrain: &Terrain, floor: &Floor) -> Vec<(Span, bool)> {
    let band = terrain.band(floor.y);
    let mut stretches: Vec<_> = floor.solid.all().iter().map(|&span| (span, true)).collect();

    let beams = floor.beams.iter().map(|&(span, _)| span);
    let fickle: Spans = floor.light_platforms.all().iter().copied().chain(beams.clone()).collect();
    for whole in fickle.all().iter().flat_map(|&span| floor.solid.gaps(span)) {
        let lamps = band.lamps.meeting(whole).map(|(span, _)| span);
        let holders: Vec<_> = band.light.within(whole).chain(lamps).chain(beams.clone()).collect();
        let edges =
            holders.iter().flat_map(|span| [span.low, span.high + 1]).filter(|&x| whole.has(x));
        let mut cuts: Vec<_> = edges.chain([whole.low, whole.high + 1]).collect();
        cuts.sort_unstable();
        cuts.dedup();
        let part = |cut: &[i32]| {
            (Span { low: cut[0], high: cut[1] - 1 }, holders.iter().any(|span| span.has(cut[0])))
        };
        stretches.extend(cuts.windows(2).map(part));
    }

    stretches.sort_unstable();
    let spikes: Spans =
        stretches.iter().flat_map(|&(span, _)| terrain.spikes_in_row(span, floor.y)).collect();
    let clear = |(span, is_walkable)| {
        band.walls
            .gaps(span)
            .flat_map(|span| spikes.gaps(span))
            .map(move |span| (span, is_walkable))
    };
    stretches.into_iter().flat_map(clear).collect()
}

/// For each surface, the first of those that it is joined to, by touching while both stay put.
pub(crate) fn groups(surfaces: &[Surface]) -> Vec<usize> {
    let mut order: Vec<_> =
        (0..surfaces.len()).filter(|&it| surfaces[it].track.is_none()).collect();
    order.sort_by_key(|&index| surfaces[index].span.low);
    let mut groups: Vec<_> = (0..surfaces.len()).collect();
    let mut open: Vec<usize> = Vec::new();
    for index in order {
        let own = &surfaces[index];
        open.retain(|&other| surfaces[other].span.meets(own.span));
        if let Some(&other) = open.iter().find(|&&other| surfaces[other].heights.meets(own.heights))
        {
            groups[index] = groups[other];
        }
        open.push(index);
    }
    groups
}

impl Level {
    /// How many numbers platforms may have.
    pub(crate) fn platform_count(&self) -> usize {
        self.ledges.len() + self.surfaces.len()
    }

    /// How far a surface is from where it is drawn, at a time on the level clock.
    pub(crate) fn surface_offset(&self, surface: usize, clock: u32) -> Point {
        self.surfaces[surface].track.as_ref().map_or((0, 0), |track| track.offset(clock))
    }

    /// The ledges at a height that a span meets, with their indices.
    pub(crate) fn ledges_at(&self, y: i32, span: Span) -> impl Iterator<Item = (usize, &Ledge)> {
        let first = self.ledges.partition_point(|ledge| (ledge.y, ledge.span.high) < (y, span.low));
        (first..)
            .zip(&self.ledges[first..])
            .take_while(move |(_, ledge)| ledge.y == y && ledge.span.low <= span.high)
    }

    /// The ledges on which a player may stand with their feet at some heights. A rounded collider
    /// sinks as it goes over the edge of one.
    pub(crate) fn ledges_under(
        &self,
        span: Span,
        heights: Span,
    ) -> impl Iterator<Item = (usize, &Ledge)> {
        let radius = self.blueprint.corner_radius;
        let (above, below) = if radius > 0 { (radius / 3 + TOUCH, TOUCH) } else { (0, 0) };
        let floors = self.terrain.floors_between(heights.low - above, heights.high + below + 1);
        floors.flat_map(move |floor| self.ledges_at(floor.y, span))
    }

    /// What the player stands on. Surfaces are numbered after the ledges.
    pub(crate) fn platform_under(&self, state: &State) -> Option<usize> {
        match state.mode.footing {
            Footing::Air => None,
            Footing::Ground => self
                .ledges_under(Span::at(state.x), Span::at(state.y))
                .next()
                .map(|(_, ledge)| ledge.platform),
            Footing::Riding(surface) => {
                Some(self.ledges.len() + self.surface_groups[usize::from(surface)])
            }
        }
    }

    /// Where a player can stand on a platform, and at what height, at a time on the level clock.
    pub(crate) fn platform_at(&self, platform: usize, clock: u32) -> (Span, i32) {
        if let Some(first) = platform.checked_sub(self.ledges.len()) {
            let area = self.surfaces[first].area.shifted(self.surface_offset(first, clock));
            let joined = self.surfaces.iter().zip(&self.surface_groups);
            let others = joined.filter(|&(it, &group)| group == first && it.track.is_none());
            let own = Span::across(area, &self.blueprint.movement);
            return (others.fold(own, |all, (it, _)| all.hull(it.span)), area.top);
        }
        let first = self.ledges[platform];
        let last = self.ledges[platform..]
            .iter()
            .take_while(|ledge| ledge.platform == platform)
            .last()
            .unwrap_or(&first);
        (Span { low: first.span.low, high: last.span.high }, first.y)
    }

    /// The surface under the middle of a player who is anywhere in `span`, as a flat box.
    pub(crate) fn surface(&self, span: Span, y: i32) -> Area {
        let half = self.blueprint.movement.width / 2;
        Area { left: span.low + half, top: y, right: span.high + half + 1, bottom: y + 1 }
    }
}
