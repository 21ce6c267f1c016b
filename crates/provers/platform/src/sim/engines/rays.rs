//! Rays from the player along an axis, as Godot's `RayCast2D` casts them at the ground.

use crate::controller::Ray;
use crate::geometry::Region;
use crate::sim::kernel::{Player, Tick, Var};
use crate::terrain::{Blocker, Blockers, Fill, Footing, Side, Solid};
use crate::{Area, Blueprint, Controller, Length, Movement, Piece, PlatformKind, Point};

/// The units that a ray covers along one axis. Across itself it covers one, on the side of the
/// collider's middle, so that a ray along the feet is above the floor.
fn extent(from: Length, to: Length) -> (Length, Length) {
    match from == to {
        true if from > 0 => (from - 1, from),
        true => (from, from + 1),
        false => (from.min(to), from.max(to)),
    }
}

/// Whether a slope rises to the right, if the piece is one.
fn slope_rises(piece: &Piece) -> Option<bool> {
    piece.kind.name.strip_prefix("slope-").map(|way| way == "up")
}

impl Ray {
    /// The ray as a thin collider, and how far to move the ground to put that at the player's left edge and feet.
    fn as_collider(self, movement: &Movement) -> (Movement, Point) {
        let Self { from, to } = self;
        let ((left, right), (top, bottom)) = (extent(from.0, to.0), extent(from.1, to.1));
        let thin = Movement { width: right - left, height: bottom - top, ..*movement };
        (thin, (-(movement.width / 2 + left), movement.height / 2 - bottom))
    }

    /// The part of a platform that it can meet. It does not meet a shape that it begins in, and only a
    /// platform lets the player in.
    fn facing(self, area: Area) -> Area {
        match self.to.1.cmp(&self.from.1) {
            std::cmp::Ordering::Greater => Area { bottom: area.top + 1, ..area },
            std::cmp::Ordering::Less => Area { top: area.bottom - 1, ..area },
            std::cmp::Ordering::Equal => area,
        }
    }
}

/// Where the player is when a ray meets a wall, a slope or a one-way platform.
pub(crate) fn ray_zones(blueprint: &Blueprint, ray: Ray) -> Blockers {
    let (thin, shift) = ray.as_collider(&blueprint.movement);
    let moved = |area: Area| area.shifted(shift);
    let platforms = blueprint.platforms.iter().filter(|it| it.kind == PlatformKind::OneWay);
    let blocks = blueprint.walls.iter().copied().chain(platforms.map(|it| ray.facing(it.area)));
    let slopes = blueprint.pieces.iter().filter_map(|piece| {
        let rises = slope_rises(piece)?;
        let fill = match piece.values.name("solid") {
            "above" => Fill::Above,
            "line" | "one-way" => Fill::Line,
            _ => Fill::Below,
        };
        Some(Solid::slope(moved(piece.area), rises, fill, &thin))
    });
    let solids = blocks.map(|area| Solid::block(moved(area), &thin)).chain(slopes);
    Blockers::new(solids.map(Blocker::sensor).collect())
}

impl Controller {
    /// The first kind of ground in a level that the script's rays would meet in its game, and do not here.
    pub fn unseen_by_rays(&self, blueprint: &Blueprint) -> Option<&'static str> {
        let is_unseen = |piece: &&Piece| piece.kind.is_solid && slope_rises(piece).is_none();
        let piece = blueprint.pieces.iter().find(is_unseen).map(|piece| piece.kind.name);
        let changes = blueprint.platforms.iter().any(|it| it.kind != PlatformKind::OneWay);
        piece.or(changes.then_some("platform")).filter(|_| !self.program.rays.is_empty())
    }
}

impl<P: Player> Tick<'_, P> {
    pub(super) fn cast_ray(&mut self, index: u8) -> bool {
        self.ray_meets_ground(index) || self.ray_meets_moving_platform(index)
    }

    fn ray_meets_moving_platform(&mut self, index: u8) -> bool {
        let (level, player) = (self.level, &mut self.player);
        let Some(controller) = &level.blueprint.controller else { return false };
        let ray = controller.program.rays[usize::from(index)];
        level.blockers.moving().iter().any(|blocker| {
            let Footing::Riding(surface) = blocker.footing else { return false };
            let surface = &level.surfaces[usize::from(surface)];
            let (thin, shift) = ray.as_collider(&level.blueprint.movement);
            let met = Region::overlapping(ray.facing(surface.area).shifted(shift), &thin);
            surface.track.as_ref().is_some_and(|track| track.brings(met, player))
        })
    }

    fn ray_meets_ground(&mut self, index: u8) -> bool {
        let (zones, player) = (&self.level.ray_zones[usize::from(index)], &mut self.player);
        zones.meeting(player.range(Var::X), player.range(Var::Y)).any(
            |Blocker { solid, .. }| {
                player.is_within(Var::X, solid.span)
                    && player.is_within(Var::Y, solid.heights)
                    && (!solid.is_slanted(Side::Top)
                        || player.exceeds(Var::Y, Var::X, |x| solid.face(Side::Top, x)))
                    && (!solid.is_slanted(Side::Bottom)
                        || !player.exceeds(Var::Y, Var::X, |x| solid.face(Side::Bottom, x) - 1))
            },
        )
    }
}
