//! Tries a cause: changes that one thing around a crossing, and sees if the bound gets across.

use super::Diagnosis;
use super::crossing::{Crossing, Foothold, FootholdKind};
use crate::geometry::{Region, Span};
use crate::prover::bound::{BoundQuery, Tier, explore};
use crate::{Area, Blueprint, Cause, Length, Level, Platform, PlatformKind, Point, Reach};
use levelproof_proof::Stop;

/// In the order in which they are tried. A platform gets past almost anything, so those come last.
pub(super) const CAUSES: [Cause; 6] =
    [Cause::Charge, Cause::Hazards, Cause::OneWay, Cause::Height, Cause::Ceiling, Cause::Gap];

/// In tiles: how far to either side of a crossing its trial may find a run-up or a foothold.
const TRIAL_MARGIN: i32 = 4;
/// The most steps that are built up to a ledge.
const MAX_STEPS: i32 = 200;

impl Diagnosis<'_> {
    /// Whether the bound gets to the landing once `cause` is taken away.
    pub(super) fn is_shown(
        &self,
        cause: Cause,
        crossing: &Crossing,
        landing: &Foothold,
    ) -> Result<bool, Stop> {
        if cause == Cause::Charge {
            let lands = |tier| self.lands(self.level, tier, None, landing);
            return self.tier.without_drain().map_or(Ok(false), lands);
        }
        let changed =
            self.without(cause, crossing, landing).filter(|it| *it != self.level.blueprint);
        match changed.and_then(|blueprint| Level::new(blueprint).ok()) {
            Some(level) => self.lands(&level, self.tier, Some(crossing), landing),
            None => Ok(false),
        }
    }

    /// Given a crossing, the bound begins there if it can, which spares it the rest of the level.
    fn lands(
        &self,
        level: &Level,
        tier: Tier,
        crossing: Option<&Crossing>,
        landing: &Foothold,
    ) -> Result<bool, Stop> {
        let is_enough = |reach: &Reach| match landing.kind {
            FootholdKind::Target => self.target.is_in(level, reach),
            _ => landing.is_in(level, reach),
        };
        let local = crossing.filter(|it| !level.has_history() && level.is_free(it.from));
        let around =
            local.map(|it| self.surroundings(it).grown(TRIAL_MARGIN * level.blueprint.tile, 0));
        let is_near = |_, span: Span| {
            around.is_none_or(|it| span.meets(Span { low: it.left, high: it.right }))
        };
        let mut question = BoundQuery {
            is_enough: &is_enough,
            goes_on_from: &is_near,
            ..BoundQuery::win_from(level.start())
        };
        if let Some(crossing) = local {
            (question.from.x, question.from.y) = crossing.from;
            level.sense(&mut question.from);
            question.respawns = false;
        }
        Ok(is_enough(&explore(level, tier, &question, &self.limits)?))
    }

    /// The level without a cause at a crossing, unless that cannot be the cause there.
    fn without(&self, cause: Cause, crossing: &Crossing, landing: &Foothold) -> Option<Blueprint> {
        let (level, movement) = (self.level, &self.level.blueprint.movement);
        let highest = movement.greatest_rise();
        let is_too_high = crossing.rise() > highest;
        let around = self.surroundings(crossing);
        let lower = crossing.from.1.max(crossing.to.1);
        let step = |y| Platform {
            area: Area { top: y, bottom: y + 1, ..around },
            kind: PlatformKind::OneWay,
        };
        let mut blueprint = level.blueprint.clone();
        match cause {
            Cause::Hazards => blueprint.spikes.retain(|hazard| !hazard.overlaps(around)),
            Cause::OneWay if crossing.rise() < 0 => blueprint.platforms.retain(|platform| {
                let is_between = (crossing.from.1..crossing.to.1).contains(&platform.area.top);
                platform.kind != PlatformKind::OneWay
                    || !is_between
                    || !platform.area.overlaps(around)
            }),
            Cause::Height if is_too_high => {
                let spacing = movement.jump_height() / 2;
                let count = crossing.rise().checked_div(spacing)?.min(MAX_STEPS);
                // The last stays below the landing, so that it is not taken for that.
                let heights = (0..=count).map(|nth| lower - nth * spacing);
                blueprint.platforms.extend(heights.filter(|&y| y > crossing.to.1).map(step));
            }
            // What is in the way at the height of the footholds themselves is no ceiling.
            Cause::Ceiling if !is_too_high && crossing.is_open(level, landing, 0) => {
                let higher = crossing.from.1.min(crossing.to.1);
                let overhead = Area { bottom: higher - movement.height, ..around };
                blueprint.walls =
                    blueprint.walls.iter().flat_map(|&wall| outside(wall, overhead)).collect();
            }
            Cause::Gap if !is_too_high && crossing.run() > 0 => {
                // It stops short of a ledge, so that it is not taken for that.
                let (left, right) = (crossing.from.0, crossing.to.0);
                let (left, right) = (left.min(right) + movement.width, left.max(right));
                let bridge =
                    Area { left: left.min(right), right: left.max(right) + 1, ..step(lower).area };
                blueprint.platforms.push(Platform { area: bridge, ..step(lower) });
            }
            _ => return None,
        }
        Some(blueprint)
    }

    /// The box that a jump across sweeps, and the tile below it.
    fn surroundings(&self, crossing: &Crossing) -> Area {
        let level = self.level;
        let Region { span, heights } =
            crossing.region(level, level.blueprint.movement.greatest_rise());
        let lowest = heights.high + level.blueprint.tile;
        level.body_at((span.low, heights.low)).hull(level.body_at((span.high, lowest)))
    }

    /// The point of the hazards around a crossing that is nearest to where it begins.
    pub(super) fn nearest_hazard(&self, crossing: &Crossing) -> Point {
        let around = self.surroundings(crossing);
        let (x, y) = self.level.body_at(crossing.from).centre();
        let hazards = self.level.blueprint.spikes.iter().filter(|hazard| hazard.overlaps(around));
        let points =
            hazards.map(|it| (x.clamp(it.left, it.right - 1), y.clamp(it.top, it.bottom - 1)));
        // One that is behind the player is not in the way.
        let is_behind =
            |other: Length| (other - x).signum() * (crossing.to.0 - crossing.from.0).signum() < 0;
        let order = |point: &Point| (is_behind(point.0), point.0.abs_diff(x) + point.1.abs_diff(y));
        points.min_by_key(order).unwrap_or((x, y))
    }
}

/// The parts of a wall that are outside a hole.
fn outside(wall: Area, hole: Area) -> Vec<Area> {
    if !wall.overlaps(hole) {
        return vec![wall];
    }
    let cut = wall.common(hole);
    let parts = [
        Area { bottom: cut.top, ..wall },
        Area { top: cut.bottom, ..wall },
        Area { left: wall.left, right: cut.left, ..cut },
        Area { left: cut.right, right: wall.right, ..cut },
    ];
    parts.into_iter().filter(|part| part.left < part.right && part.top < part.bottom).collect()
}
