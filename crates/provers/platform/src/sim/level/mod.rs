//! A level that is ready to play, and what can be asked of it.

mod build;
mod doubts;
mod fingerprint;
mod placement;
mod platforms;

pub(crate) use doubts::{UnknownContact, UnknownId};
pub(crate) use fingerprint::fnv1a;

use super::engines::rounded::RoundedTerrain;
use super::kernel::Flags;
use super::pieces::{AnyRule, ProverHints};
use crate::blueprint::nearest_cell;
use crate::controller::{Executable, MemberValues, ProgramAnalysis};
use crate::geometry::{Region, Span};
use crate::terrain::unknowns::Unknowns;
use crate::terrain::{Blockers, Ledge, Outlines, Side, Surface, Terrain};
use crate::{Area, Blueprint, CHARGE_UNIT, Cell, Length, Movement, Point, Speed, State};
use std::sync::OnceLock;

/// A [`Blueprint`] that is ready to play.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) blueprint: Blueprint,
    /// For each set of gifts, as bits, the movement of a player who has picked those up.
    pub(crate) movements: Vec<Movement>,
    pub(crate) terrain: Terrain,
    /// The terrain as a collider with rounded corners meets it, if the player has one.
    pub(crate) rounded: Option<RoundedTerrain>,
    /// From the highest down, and then from left to right.
    pub(crate) ledges: Vec<Ledge>,

    /// The ambient ones come first, and those of the blueprint's list last.
    pub(crate) pieces: Vec<AnyRule>,
    pub(crate) ambient_count: usize,
    pub(crate) first_listed: usize,
    pub(crate) blockers: Blockers,
    pub(crate) outlines: Outlines,
    /// The blueprint's moving `platforms` come first.
    pub(crate) surfaces: Vec<Surface>,
    /// For each surface, the first of those that it is joined to. A player sees them as one platform.
    pub(crate) surface_groups: Vec<usize>,
    pub(crate) hints: ProverHints,
    /// For each kind of piece that the controller asks about, where the player touches one.
    pub(crate) touchables: Vec<Blockers>,
    /// The controller's program, or an empty one.
    pub(crate) script: Executable,
    pub(crate) wall_points: Blockers,
    /// For each of the controller's rays, where the player is when it meets something.
    pub(crate) ray_zones: Vec<Blockers>,
    pub(crate) program_analysis: OnceLock<ProgramAnalysis>,

    /// For each light, the relays of which any one turns it on. It needs none if there are none.
    pub(crate) light_relays: Vec<Flags>,
    /// For each terminal and each letter that must be learned, the flags that teach it.
    pub(crate) letter_sources: Vec<Vec<Flags>>,
    pub(crate) all_terminals: Flags,
    /// For each Watcher, the walls in its range.
    pub(crate) sight_blockers: Vec<Vec<Area>>,

    /// The most that the player goes sideways in one move.
    pub(crate) top_speed: Speed,
    /// The most that a piece moves them in a tick.
    pub(crate) top_piece_speed: Speed,
    /// More than any slope that can be walked up rises in one move, or 0 if there is none.
    pub(crate) step_height: Length,
    /// The greatest `x`.
    pub(crate) rightmost: Length,
    /// Feet at or below this height are wholly below the map.
    pub(crate) pit: Length,

    // Most levels have few kinds of thing, and these let a tick pass over the others.
    pub(crate) is_timed: bool,
    pub(crate) has_momentum: bool,
    pub(crate) has_extra_moves: bool,
    pub(crate) has_listed_pieces: bool,
    pub(crate) has_solids: bool,
    pub(crate) has_moving_ground: bool,
    pub(crate) has_prompts: bool,
    pub(crate) counts_air_dashes: bool,
    pub(crate) unknowns: Unknowns,
}

impl Level {
    /// What it was made from.
    pub fn blueprint(&self) -> &Blueprint {
        &self.blueprint
    }

    /// The cell of the map that is nearest to a point.
    pub fn cell_at(&self, point: Point) -> Cell {
        nearest_cell(&self.blueprint, point)
    }

    /// The cell that the player's feet are in.
    pub fn cell_of(&self, state: &State) -> Cell {
        self.cell_at((self.body(state).centre().0, state.y - 1))
    }

    /// The player's collider.
    pub fn body(&self, state: &State) -> Area {
        self.body_at(state.position())
    }

    pub(crate) fn body_at(&self, (x, y): Point) -> Area {
        Area {
            left: x,
            top: y - self.blueprint.movement.height,
            right: x + self.blueprint.movement.width,
            bottom: y,
        }
    }

    /// Whether the player fits with their middle at a point.
    pub fn has_room_around(&self, (x, y): Point) -> bool {
        self.is_free((
            x - self.blueprint.movement.width / 2,
            y + self.blueprint.movement.height / 2,
        ))
    }

    pub(crate) fn is_free(&self, (x, y): Point) -> bool {
        !self.terrain.band(y).walls.has(x)
    }

    /// Whether the collider itself, whose corners may be rounded, has room at a position.
    fn fits_at(&self, position: Point) -> bool {
        match &self.rounded {
            Some(terrain) => {
                (0..=self.rightmost).contains(&position.0) && terrain.has_room_at(position)
            }
            None => self.is_free(position) && !self.is_wedged(position),
        }
    }

    /// Whether a slanted face would push the player into a wall. It pushes out one who is in it by
    /// up to half their width.
    fn is_wedged(&self, (x, y): Point) -> bool {
        let reach = self.blueprint.movement.width / 2;
        let solids = self.blockers.meeting(Span::at(x), Span::at(y)).map(|it| &it.solid);
        solids.filter(|solid| !solid.is_one_way && solid.contains((x, y))).any(|solid| {
            let sides = [Side::Left, Side::Right].into_iter();
            let mut faces = sides.filter(|&it| solid.is_slanted(it)).map(|it| solid.face(it, y));
            faces.any(|face| (face - x).abs() <= reach && !self.is_free((face, y)))
        })
    }

    /// A marker that is sunk in a slope is on it.
    fn spawn_point(&self, checkpoint: Option<usize>) -> Point {
        let body = self.blueprint.spawn_body(checkpoint);
        let (x, mut y) = (body.left, body.bottom);
        if self.rounded.as_ref().is_some_and(|terrain| terrain.has_room_at((x, y))) {
            return (x, y);
        }
        for blocker in self.blockers.meeting(Span::at(x), Span::at(y)) {
            let solid = &blocker.solid;
            if solid.is_slanted(Side::Top) && !solid.is_one_way && solid.contains((x, y)) {
                y = solid.face(Side::Top, x);
            }
        }
        (x, y)
    }

    /// The player before the first tick.
    pub fn start(&self) -> State {
        self.respawn(&State::default(), None)
    }

    /// The player just after dying with this checkpoint taken, keeping what they had done in `before`.
    pub fn respawn(&self, before: &State, checkpoint: Option<usize>) -> State {
        let (x, y) = self.spawn_point(checkpoint);
        let mut state = State {
            x,
            y,
            charge: self.movement(before).charge.map_or(100 * CHARGE_UNIT, |charge| charge.full),
            flags: before.flags,
            pickups: before.pickups,
            checkpoint: checkpoint.map(|index| index as u8),
            ..State::default()
        };
        state.mode.gifts = before.mode.gifts;
        if let Some(controller) = &self.blueprint.controller {
            state.memory = MemberValues::at_spawn(&controller.program);
        }
        self.sense(&mut state);
        state
    }

    /// Whether what a player can do from a place depends on what they have done elsewhere.
    pub(crate) fn has_history(&self) -> bool {
        self.hints.has_persistent_flags || !self.hints.gains.is_empty()
    }

    /// Whether it has any listed piece or move, or a controller.
    pub(crate) fn has_extras(&self) -> bool {
        self.has_listed_pieces || self.has_extra_moves || self.blueprint.controller.is_some()
    }

    /// How the player moves in a state, with the abilities that they have picked up.
    #[inline(always)]
    pub fn movement(&self, state: &State) -> &Movement {
        &self.movements[usize::from(state.mode.gifts)]
    }

    /// The spacing of the heights from which a flight can begin away from the ground.
    pub(crate) fn launch_spacing(&self) -> Length {
        self.blueprint.tile / 32
    }

    /// The nearest of those heights at or above `y`.
    pub(crate) fn launch_height_above(&self, y: Length) -> Length {
        y - y.rem_euclid(self.launch_spacing())
    }

    /// Whether the player has a pickup that the goal needs.
    pub fn has_collected(&self, state: &State, pickup: usize) -> bool {
        self.blueprint.needs_pickups() && state.pickups.has(pickup)
    }

    /// Whether every terminal is solved, and every pickup taken that the exits wait for.
    pub fn is_exit_open(&self, state: &State) -> bool {
        let blueprint = &self.blueprint;
        state.flags & self.all_terminals == self.all_terminals
            && (!blueprint.exit_needs_pickups || state.pickups.count() == blueprint.pickups.len())
    }
}

impl Level {
    /// The box around the positions at which the exit, pickup or listed piece with a box is touched.
    pub(crate) fn positions_touching(&self, area: Area) -> Region {
        let movement = &self.blueprint.movement;
        let hitbox = self.outlines.hitbox(area, movement);
        hitbox.map_or(Region::overlapping(area, movement), |hitbox| hitbox.bounds)
    }

    /// Where to bring the collider to touch such a thing. With no outline, that is its own box.
    pub(crate) fn approach(&self, area: Area) -> Area {
        let Region { span, heights } = self.positions_touching(area);
        let movement = &self.blueprint.movement;
        // A sensor that is smaller than the collider can leave these the wrong way round.
        let ordered = |start: i32, end: i32| match start < end {
            true => (start, end),
            false => (start.midpoint(end), start.midpoint(end) + 1),
        };
        let (left, right) = ordered(span.low + movement.width - 1, span.high + 1);
        let (top, bottom) = ordered(heights.low - 1, heights.high - movement.height + 1);
        Area { left, top, right, bottom }
    }
}
