//! What a designer's game has or may have and the simulation leaves out, and where each could be.
//!
//! The simulation plays as if none of it were there. A win is true of the game only if it keeps
//! clear of all of it, and a bound only if nothing that it covers could touch any.

mod movers;
mod solid_platforms;
mod thin_hazards;

pub(crate) use solid_platforms::felt_within;
pub(crate) use thin_hazards::may_pass;

use super::shapes::Surface;
use crate::blueprint::COORDINATE_RANGE;
use crate::{Area, Blueprint, Point, Unmodelled};
use levelproof_proof::UnknownKind;
use movers::CellGrid;

/// A box in which something unknown could be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct UnknownZone {
    pub(crate) area: Area,
    /// Where the thing is drawn, which is the place to tell the designer.
    pub(crate) drawn: Area,
    /// Its index among the blueprint's `unmodelled`.
    pub(crate) thing: usize,
    /// False if it can only take a way away, so that no bound has to heed it.
    pub(crate) could_open_a_way: bool,
    /// The surface whose sides it stands for. Play meets those only where that is at the time.
    pub(crate) platform: Option<usize>,
}

/// A blueprint's `unmodelled`, sorted by what each could do to a verdict.
#[derive(Clone, Debug, Default)]
pub(crate) struct Unknowns {
    pub(crate) zones: Vec<UnknownZone>,
    /// The things that could spoil a win wherever it goes.
    pub(crate) against_every_win: Vec<usize>,
    /// The things that could open a way wherever the player is, each with its place if it has one.
    pub(crate) against_every_bound: Vec<(usize, Option<Area>)>,
    /// The thing that a second dash in one flight runs into.
    pub(crate) free_dashes: Option<usize>,
    /// The thing that a death runs into.
    pub(crate) deaths: Option<usize>,
    /// Whether a tick could pass through a hazard, and that is not set aside.
    pub(crate) has_thin_hazards: bool,
    /// The least width and height of the shapes of the player's that a hazard meets.
    pub(crate) least_sensor: Point,
    /// How far the player's sensors reach outside the collider, on each side.
    overhang: Area,
    /// How far a controller's test moves go, sideways and up.
    pub(crate) probe_reach: Point,
    /// Whether searches treat a tick on which a corner turns the player aside as in doubt.
    pub(crate) avoids_corners: bool,
    /// Whether some tick could be in doubt.
    pub(crate) concern_ticks: bool,
    /// Whether some zone could open a way.
    pub(crate) concern_bounds: bool,
}

/// A thing with more boxes than this is taken to fill the box around them all. Terrain grows with
/// every box, and scenery must never make a level too large to read.
const MAX_BOXES: usize = 20_000;

impl Unknowns {
    /// `speeds` are the most that a tick moves the player: sideways, and up or down.
    pub(crate) fn new(blueprint: &Blueprint, surfaces: &[Surface], speeds: Point) -> Self {
        let least_sensor = thin_hazards::least_sensor(blueprint);
        let (collider, sensors) = (blueprint.movement.collider(), blueprint.sensor_bounds());
        let mut all = Self {
            has_thin_hazards: !blueprint.spikes.is_empty()
                && thin_hazards::may_pass(speeds, least_sensor),
            least_sensor,
            probe_reach: solid_platforms::probe_reach(blueprint),
            overhang: Area {
                left: collider.left - sensors.left,
                top: collider.top - sensors.top,
                right: sensors.right - collider.right,
                bottom: sensors.bottom - collider.bottom,
            },
            ..Self::default()
        };
        // Most levels have nothing that moves in an unknown way, and need no such map.
        let mut grid = None;
        for (index, Unmodelled { unknown, areas }) in blueprint.unmodelled.iter().enumerate() {
            let hull = areas.iter().copied().reduce(Area::hull).filter(|_| areas.len() > MAX_BOXES);
            let areas = hull.as_ref().map_or(&areas[..], std::slice::from_ref);
            let areas = areas.iter().map(|&area| within_limits(area));
            match unknown.kind {
                UnknownKind::Guess
                | UnknownKind::Projection
                | UnknownKind::Physics
                | UnknownKind::Script => {
                    all.against_every_win.push(index);
                    all.against_every_bound.push((index, areas.clone().next()));
                }
                UnknownKind::OtherMove => {
                    all.against_every_bound.push((index, areas.clone().next()));
                }
                UnknownKind::FreeDashes => all.free_dashes = Some(index),
                UnknownKind::Death => all.deaths = Some(index),
                UnknownKind::SolidPlatform => {
                    areas.for_each(|drawn| all.add_platforms(index, drawn, surfaces));
                }
                UnknownKind::UnnamedTiles if unknown.seems_to_move => {
                    let grid = grid.get_or_insert_with(|| CellGrid::new(blueprint));
                    let roaming = areas.clone().find(|&area| grid.adjoins_player(area));
                    all.against_every_bound.extend(roaming.map(|area| (index, Some(area))));
                    areas.for_each(|drawn| all.add_zone(index, unknown.kind, drawn, drawn));
                }
                UnknownKind::UnnamedObjects | UnknownKind::Piece | UnknownKind::Enemy => {
                    let grid = grid.get_or_insert_with(|| CellGrid::new(blueprint));
                    let roaming = areas.clone().find(|&area| {
                        grid.could_come_to_player(area)
                            || unknown.seems_to_move && grid.adjoins_player(area)
                    });
                    all.against_every_bound.extend(roaming.map(|area| (index, Some(area))));
                    for drawn in areas {
                        let is_enemy = unknown.kind == UnknownKind::Enemy;
                        let range = if is_enemy { grid.patrol(drawn) } else { drawn };
                        all.add_zone(index, unknown.kind, drawn, range);
                    }
                }
                _ => areas.for_each(|drawn| all.add_zone(index, unknown.kind, drawn, drawn)),
            }
            // It could be one more pickup.
            if unknown.kind.is_unnamed() && blueprint.needs_pickups() {
                all.against_every_win.push(index);
            }
        }
        all.concern_bounds = all.zones.iter().any(|zone| zone.could_open_a_way);
        all.concern_ticks = all.has_thin_hazards || all.has_listed_contacts();
        all
    }

    fn add_zone(&mut self, thing: usize, kind: UnknownKind, drawn: Area, range: Area) {
        // A thing that lies in a wall is never overlapped, and could still kill or give way when it
        // is stood on. So it counts from one unit further out.
        let margin = i32::from(kind.is_unnamed() || kind == UnknownKind::Piece);
        let (area, is_sky) = (range.grown(margin, margin), kind == UnknownKind::Sky);
        // A sensor that sticks out to the right meets a thing while the collider is still left of it.
        let overhang = if is_sky { Area::default() } else { self.overhang };
        let area = Area {
            left: area.left - overhang.right,
            top: area.top - overhang.bottom,
            right: area.right + overhang.left,
            bottom: area.bottom + overhang.top,
        };
        self.zones.push(UnknownZone {
            area,
            drawn,
            thing,
            could_open_a_way: !is_sky,
            platform: None,
        });
    }

    /// Adds a zone for each moving platform that is drawn in a box, or else one for the box itself.
    fn add_platforms(&mut self, thing: usize, drawn: Area, surfaces: &[Surface]) {
        let count = self.zones.len();
        for (index, surface) in surfaces.iter().enumerate().filter(|(_, it)| it.area == drawn) {
            let platform = Some(index);
            let zone = |area| UnknownZone { area, drawn, thing, could_open_a_way: true, platform };
            self.zones.extend(solid_platforms::range(surface, self.probe_reach).map(zone));
        }
        if self.zones.len() == count {
            self.add_zone(thing, UnknownKind::Piece, drawn, drawn);
        }
    }

    fn has_listed_contacts(&self) -> bool {
        !self.zones.is_empty() || self.free_dashes.is_some() || self.deaths.is_some()
    }

    pub(crate) fn set_aside_thin_hazards(&mut self) {
        self.has_thin_hazards = false;
        self.concern_ticks = self.has_listed_contacts();
    }
}

/// An editor's shape may be a mere line, or lie far from the map.
fn within_limits(area: Area) -> Area {
    let near = |value: i32| value.clamp(COORDINATE_RANGE.start() + 1, COORDINATE_RANGE.end() - 2);
    let (left, top) = (near(area.left), near(area.top));
    Area {
        left,
        top,
        right: near(area.right).max(left + 1),
        bottom: near(area.bottom).max(top + 1),
    }
}
