//! What a designer's game has or may have and the simulation leaves out, and where each could be.
//!
//! The simulation plays as if none of it were there. A win is true of the game only if it keeps
//! clear of all of it, and a bound only if nothing that it covers could touch any.

mod contact;
mod movers;
mod solid_platforms;
mod thin_hazards;

pub(crate) use contact::{Contact, Subject};

use crate::limits::NEAR;
use crate::pieces::Surface;
use crate::{Area, Blueprint, Buttons, Input, Inputs, Level, Point, Run};
use levelproof_proof::{Limits, Unknown, UnknownKind};
use movers::Space;

/// Something that is not known, and where it is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unmodelled {
    /// What it is, and what would settle it.
    pub unknown: Unknown,
    /// The box around each. A setting has none, or the place that it is about.
    pub areas: Vec<Area>,
}

impl Blueprint {
    /// The boxes of what is known to be there and could be solid, though it is not simulated.
    pub fn unmodelled_ground(&self) -> impl Iterator<Item = Area> {
        self.unmodelled_of(&[UnknownKind::Piece, UnknownKind::Shape, UnknownKind::Projection])
    }

    /// The boxes of the unknown things of some kinds.
    pub fn unmodelled_of(&self, kinds: &[UnknownKind]) -> impl Iterator<Item = Area> {
        let chosen = self.unmodelled.iter().filter(|thing| kinds.contains(&thing.unknown.kind));
        chosen.flat_map(|thing| thing.areas.iter().copied())
    }
}

/// The sky over all that could bar the way at the top of a map, whose own box is `map`: each wall,
/// hazard or unknown thing that is in the top row and leaves the player no room above it.
pub fn sky_over_walls(blueprint: &Blueprint, map: Area) -> Vec<Area> {
    use UnknownKind::{Enemy, Piece, Shape, UnnamedObjects, UnnamedTiles};
    let unknown = blueprint.unmodelled_of(&[UnnamedTiles, UnnamedObjects, Piece, Enemy, Shape]);
    let barriers =
        blueprint.pieces.iter().filter(|piece| piece.is_barrier()).map(|piece| piece.area);
    let walls =
        blueprint.walls.iter().chain(&blueprint.spikes).copied().chain(barriers).chain(unknown);
    let top_row = Area { bottom: map.top + blueprint.tile.min(blueprint.movement.height), ..map };
    let over =
        |wall: Area| Area { top: *NEAR.start(), bottom: wall.top.min(map.top), ..wall.common(map) };
    walls.filter(|wall| wall.overlaps(top_row)).map(over).filter(|it| it.top < it.bottom).collect()
}

/// A box in which something unknown could be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Zone {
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
    pub(crate) zones: Vec<Zone>,
    /// The things that could spoil a win wherever it goes.
    pub(crate) against_every_win: Vec<usize>,
    /// The things that could open a way wherever the player is, each with its place if it has one.
    pub(crate) against_every_bound: Vec<(usize, Option<Area>)>,
    /// The thing that a second dash in one flight runs into.
    pub(crate) free_dashes: Option<usize>,
    /// The thing that a death runs into.
    deaths: Option<usize>,
    /// Whether a tick could pass through a hazard, and that is not set aside.
    pub(crate) has_thin_hazards: bool,
    /// The least width and height of the shapes of the player's that a hazard meets.
    least_sensor: Point,
    /// How far the player's sensors reach outside the collider, on each side.
    overhang: Area,
    /// How far a controller's test moves go, sideways and up.
    probe_reach: Point,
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
        let mut space = None;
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
                    let space = space.get_or_insert_with(|| Space::new(blueprint));
                    let roaming = areas.clone().find(|&area| space.adjoins_player(area));
                    all.against_every_bound.extend(roaming.map(|area| (index, Some(area))));
                    areas.for_each(|drawn| all.add_zone(index, unknown.kind, drawn, drawn));
                }
                UnknownKind::UnnamedObjects | UnknownKind::Piece | UnknownKind::Enemy => {
                    let space = space.get_or_insert_with(|| Space::new(blueprint));
                    let roaming = areas.clone().find(|&area| {
                        space.could_come_to_player(area)
                            || unknown.seems_to_move && space.adjoins_player(area)
                    });
                    all.against_every_bound.extend(roaming.map(|area| (index, Some(area))));
                    for drawn in areas {
                        let is_enemy = unknown.kind == UnknownKind::Enemy;
                        let range = if is_enemy { space.patrol(drawn) } else { drawn };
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
        self.zones.push(Zone { area, drawn, thing, could_open_a_way: !is_sky, platform: None });
    }

    /// Adds a zone for each moving platform that is drawn in a box, or else one for the box itself.
    fn add_platforms(&mut self, thing: usize, drawn: Area, surfaces: &[Surface]) {
        let count = self.zones.len();
        for (index, surface) in surfaces.iter().enumerate().filter(|(_, it)| it.area == drawn) {
            let platform = Some(index);
            let zone = |area| Zone { area, drawn, thing, could_open_a_way: true, platform };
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
    let near = |value: i32| value.clamp(NEAR.start() + 1, NEAR.end() - 2);
    let (left, top) = (near(area.left), near(area.top));
    Area {
        left,
        top,
        right: near(area.right).max(left + 1),
        bottom: near(area.bottom).max(top + 1),
    }
}

impl Level {
    /// Whether any verdict on it could be in doubt.
    pub(crate) fn has_unknowns(&self) -> bool {
        !self.blueprint.unmodelled.is_empty() || self.unknowns.has_thin_hazards
    }

    /// Something that could open a way wherever the player is. While there is one, nothing in the
    /// level can be proved impossible.
    pub fn unknown_against_every_bound(&self) -> Option<&Unknown> {
        let &(index, _) = self.unknowns.against_every_bound.first()?;
        Some(&self.blueprint.unmodelled[index].unknown)
    }

    /// The level with every doubt set aside. It plays the same, and its verdict is the provisional one.
    pub fn provisional(&self) -> Self {
        self.heeding(|_| false)
    }

    /// The level with only some of what is not known.
    pub(crate) fn heeding(&self, is_heeded: impl Fn(Subject) -> bool) -> Self {
        let mut level = self.altered(|blueprint| {
            let things = (0..).zip(std::mem::take(&mut blueprint.unmodelled));
            let kept = things.filter(|&(index, _)| is_heeded(Subject::Listed(index)));
            blueprint.unmodelled = kept.map(|(_, thing)| thing).collect();
        });
        if !is_heeded(Subject::ThinHazards) {
            level.unknowns.set_aside_thin_hazards();
        }
        level
    }

    /// The level for searches that keep a rounded collider off corners. It plays the same.
    pub(crate) fn avoiding_corners(&self) -> Self {
        let mut level = self.clone();
        (level.unknowns.avoids_corners, level.unknowns.concern_ticks) = (true, true);
        level
    }

    /// The level with the unknown things of one kind set aside.
    pub fn setting_aside(&self, kind: UnknownKind) -> Self {
        self.heeding(|subject| self.unknown(subject).kind != kind)
    }

    /// A win without the jumps that it can do without. A search does not walk along a ledge that has
    /// something unknown on it, and hops instead.
    pub fn without_needless_hops(&self, mut win: Inputs, limits: &Limits) -> Inputs {
        let is_clear_win = |inputs: &Inputs| {
            let (mut run, mut before, mut is_clear) = (Run::new(self), self.start(), true);
            run.play(inputs, |run, outcome| {
                is_clear &= run.deaths() == 0 && !self.is_in_doubt(&before, run.state(), outcome);
                before = *run.state();
            });
            (is_clear && run.is_won()).then(|| inputs.first(run.ticks()))
        };
        let is_jump =
            |input: &Input| matches!(input, Input::Hold(held, _) if held.has(Buttons::JUMP));
        let count = if self.unknowns.zones.is_empty() { 0 } else { win.iter().len() };
        // From the end, since dropping a jump joins the inputs around it.
        for index in (0..count).rev().take_while(|_| !limits.is_over()) {
            if !win.iter().nth(index).is_some_and(is_jump) {
                continue;
            }
            let mut walked = Inputs::default();
            for (other, input) in win.iter().enumerate() {
                walked.push(match *input {
                    Input::Hold(held, ticks) if other == index => {
                        Input::Hold(held.without(Buttons::JUMP), ticks)
                    }
                    _ => input.clone(),
                });
            }
            win = is_clear_win(&walked).unwrap_or(win);
        }
        win
    }

    pub(crate) fn unknown(&self, subject: Subject) -> Unknown {
        match subject {
            Subject::Listed(index) => self.blueprint.unmodelled[index].unknown.clone(),
            Subject::ThinHazards => thin_hazards::unknown(),
        }
    }
}
