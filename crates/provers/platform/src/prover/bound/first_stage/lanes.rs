//! Where a moving platform can be met, and where it can take its rider.

use crate::geometry::Span;
use crate::{Length, Level, Movement, Platform, PlatformKind};

/// A box around some places of a moving platform.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LaneBounds {
    /// Where the player is over or under some of it.
    pub(crate) span: Span,
    /// The heights between which its top moves.
    pub(crate) highest: Length,
    pub(crate) lowest: Length,
}

impl LaneBounds {
    pub(crate) fn of(mover: &Platform, movement: &Movement) -> Self {
        let (sweep, thickness) = (mover.sweep(), mover.area.bottom - mover.area.top);
        let span = Span::across(sweep, movement);
        Self { span, highest: sweep.top, lowest: sweep.bottom - thickness }
    }
}

/// Values of `x` at which a rider may be at one height, with no wall between them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RidePosition {
    pub(crate) y: Length,
    pub(crate) span: Span,
}

/// A platform passes through walls and its rider does not, so walls cut its track into lanes.
#[derive(Clone, Debug)]
pub(crate) struct Lane {
    /// The platform's index among those that move.
    pub(crate) mover: usize,
    /// Only someone who falls through this can land in the lane.
    pub(crate) track: LaneBounds,
    pub(crate) positions: Vec<RidePosition>,
}

/// The platforms that move, which are the level's first surfaces.
pub(super) fn movers(level: &Level) -> impl Iterator<Item = &Platform> {
    level.blueprint.platforms.iter().filter(|it| matches!(it.kind, PlatformKind::Moving { .. }))
}

pub(super) fn lanes(level: &Level) -> Vec<Lane> {
    let (terrain, movement) = (&level.terrain, &level.blueprint.movement);
    let mut lanes = Vec::new();
    for (index, mover) in movers(level).enumerate() {
        let PlatformKind::Moving { period, .. } = mover.kind else { continue };
        let places: Vec<_> = (0..=period / 2 + 1).map(|clock| mover.area_at(clock)).collect();
        let (carry, rise) = places.windows(2).fold((0, 0), |(carry, rise), pair| {
            let (across, down) = (pair[1].left - pair[0].left, pair[1].top - pair[0].top);
            (across.abs().max(carry), down.abs().max(rise))
        });
        let stages = places.chunk_by(|one, other| one.top == other.top).map(|level_stretch| {
            let y = level_stretch[0].top;
            let covered = level_stretch.iter().fold(level_stretch[0], |all, &area| all.hull(area));
            let free = terrain.band(y).walls.gaps(Span::across(covered.grown(carry, 0), movement));
            free.map(move |span| RidePosition { y, span })
        });
        let whole = LaneBounds::of(mover, movement);
        lanes.extend(joined(stages).into_iter().map(|positions| {
            let RidePosition { y, span } = positions[0];
            let (span, highest, lowest) =
                positions.iter().fold((span, y, y), |(span, highest, lowest), position| {
                    (span.hull(position.span), highest.min(position.y), lowest.max(position.y))
                });
            // A platform that rises catches the feet that it passes.
            let lowest = whole.lowest.min(lowest + rise);
            let track = LaneBounds { span: span.common(whole.span), highest, lowest };
            Lane { mover: index, track, positions }
        }));
    }
    lanes
}

/// Groups positions. A rider changes height only where they fit at both.
fn joined(
    stages: impl Iterator<Item = impl Iterator<Item = RidePosition>>,
) -> Vec<Vec<RidePosition>> {
    let (mut groups, mut before) = (Vec::<Vec<RidePosition>>::new(), Vec::<(Span, usize)>::new());
    for stage in stages {
        let mut now = Vec::<(Span, usize)>::new();
        for position in stage {
            let mut met: Vec<_> = before
                .iter()
                .filter(|(span, _)| span.meets(position.span))
                .map(|it| it.1)
                .collect();
            let group = met.pop().unwrap_or_else(|| {
                groups.push(Vec::new());
                groups.len() - 1
            });
            for other in met.into_iter().filter(|&other| other != group) {
                let moved = std::mem::take(&mut groups[other]);
                groups[group].extend(moved);
                let members = before.iter_mut().chain(&mut now).filter(|it| it.1 == other);
                members.for_each(|it| it.1 = group);
            }
            groups[group].push(position);
            now.push((position.span, group));
        }
        before = now;
    }
    groups.retain(|group| !group.is_empty());
    groups
}
