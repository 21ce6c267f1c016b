//! The stretches on which a player can stand.

use super::Terrain;
use super::floor::Floor;
use super::shapes::Surface;
use crate::Length;
use crate::geometry::{Span, Spans};

/// A stretch of floor that is alike throughout, with no wall or spikes on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ledge {
    pub(crate) y: Length,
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
