//! The gaps in a level's edge that lead to no other level of its world.
//!
//! Games differ in what happens there, so each is unmodelled, unless the world ends at it as a
//! lone map would: in a wall at the far left or right, sky above, or a pit below.

use levelproof_platform::{Area, PIXEL, Unknown, UnknownKind, Unmodelled};
use std::collections::{BTreeMap, HashMap};

/// A box seen from one side, so that one rule serves all four: it spans `along`, and goes outward
/// from `inner` to `outer`.
#[derive(Clone, Copy)]
struct SideView {
    along: (i32, i32),
    inner: i32,
    outer: i32,
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Side {
    fn view(self, Area { left, top, right, bottom }: Area) -> SideView {
        let (along, inner, outer) = match self {
            Self::Left => ((top, bottom), -right, -left),
            Self::Right => ((top, bottom), left, right),
            Self::Top => ((left, right), -bottom, -top),
            Self::Bottom => ((left, right), top, bottom),
        };
        SideView { along, inner, outer }
    }

    /// A thin box just outside an edge.
    fn strip(self, edge: i32, (from, to): (i32, i32)) -> Area {
        match self {
            Self::Left => Area { left: -edge - PIXEL, top: from, right: -edge, bottom: to },
            Self::Right => Area { left: edge, top: from, right: edge + PIXEL, bottom: to },
            Self::Top => Area { left: from, top: -edge - PIXEL, right: to, bottom: -edge },
            Self::Bottom => Area { left: from, top: edge, right: to, bottom: edge + PIXEL },
        }
    }
}

/// `levels` are each one's box and name.
pub(super) fn openings(levels: &[(Area, &str)], walls: &[Area]) -> Vec<Unmodelled> {
    let tops: Vec<_> = levels.iter().map(|(area, _)| Side::Top.view(*area)).collect();
    let is_bare = |top: &SideView| !gaps(top.along, beyond(&tops, top.outer).collect()).is_empty();
    let roofs: Vec<_> = tops.iter().filter(|top| is_bare(top)).map(|top| -top.outer).collect();
    let mut found: BTreeMap<&str, Vec<Area>> = BTreeMap::new();
    for side in [Side::Left, Side::Right, Side::Top, Side::Bottom] {
        let views: Vec<_> = levels.iter().map(|(area, _)| side.view(*area)).collect();
        // Levels in a row share the line of an edge, and the walls on it.
        let mut walls_on = HashMap::new();
        for (&SideView { along, outer: edge, .. }, (_, name)) in views.iter().zip(levels) {
            let has_more = match side {
                Side::Left | Side::Right => views.iter().any(|other| other.outer > edge),
                Side::Top => views.iter().any(|other| other.inner >= edge),
                // A fall is the end, unless it could come down on a lower level.
                Side::Bottom => roofs.iter().any(|&roof| roof >= edge),
            };
            if !has_more {
                continue;
            }
            let walls: &Vec<_> = walls_on.entry(edge).or_insert_with(|| {
                let seen = walls.iter().map(|&wall| side.view(wall));
                seen.filter(|wall| (wall.inner..=wall.outer).contains(&edge)).collect()
            });
            let closed = walls.iter().map(|wall| wall.along).chain(beyond(&views, edge));
            let open = gaps(along, closed.collect()).into_iter().map(|gap| side.strip(edge, gap));
            found.entry(*name).or_default().extend(open);
        }
    }
    found.retain(|_, areas| !areas.is_empty());
    let unmodelled = |(name, areas)| {
        let what = format!("an opening from `{name}` to no level is not modelled");
        let fix = "close each opening with wall, or put a level beyond it";
        Unmodelled { unknown: Unknown::new(UnknownKind::Shape, what, fix), areas }
    };
    found.into_iter().map(unmodelled).collect()
}

/// The spans of the levels that lie just past an edge.
fn beyond(levels: &[SideView], edge: i32) -> impl Iterator<Item = (i32, i32)> {
    let past = levels.iter().filter(move |level| (level.inner..level.outer).contains(&edge));
    past.map(|level| level.along)
}

/// What is left of a span without the `covered` ones.
fn gaps((mut from, to): (i32, i32), mut covered: Vec<(i32, i32)>) -> Vec<(i32, i32)> {
    covered.sort_unstable();
    let mut gaps = Vec::new();
    for (low, high) in covered.into_iter().chain([(to, to)]) {
        if from < low.min(to) {
            gaps.push((from, low.min(to)));
        }
        from = from.max(high);
    }
    gaps
}
