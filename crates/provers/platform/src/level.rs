use crate::controller::rounded::RoundedTerrain;
use crate::controller::{
    Executable, LONGEST_MOVE, Memory, linings, ray_zones, touchable, wall_points,
};
use crate::kernel::{Flags, Obstacles, Side};
use crate::ledge::{Ledge, groups, ledges};
use crate::limits::{check_pieces, nearest_cell, require};
use crate::outline::Outlines;
use crate::pieces::{AnyRule, Guidance, Layout, Surface, sunlight};
use crate::prover::ScriptStudy;
use crate::span::Span;
use crate::terrain::Terrain;
use crate::unknowns::Unknowns;
use crate::{Area, Blueprint, CHARGE_UNIT, Cell, Movement, Moves, PIXEL, Point, State};
use crate::{LevelError, MAX_CELLS, MAX_PIXELS};
use std::sync::OnceLock;

/// A [`Blueprint`] that is ready to play.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) blueprint: Blueprint,
    /// For each set of gifts, as bits, the movement of a player who has picked those up.
    pub(crate) movements: Vec<Movement>,
    pub(crate) terrain: Terrain,
    /// The same for a collider with rounded corners, if it has them.
    pub(crate) rounded: Option<RoundedTerrain>,
    /// From the highest down, and then from left to right.
    pub(crate) ledges: Vec<Ledge>,

    /// The ambient ones come first, and those of the blueprint's list last.
    pub(crate) pieces: Vec<AnyRule>,
    pub(crate) ambient_count: usize,
    pub(crate) first_listed: usize,
    pub(crate) obstacles: Obstacles,
    pub(crate) outlines: Outlines,
    /// The blueprint's moving `platforms` come first.
    pub(crate) surfaces: Vec<Surface>,
    /// For each surface, the first of those that it is joined to. A player sees them as one platform.
    pub(crate) surface_groups: Vec<usize>,
    pub(crate) guidance: Guidance,
    /// For each kind of piece that the controller asks about, where the player touches one.
    pub(crate) touchables: Vec<Obstacles>,
    /// The controller's program, or an empty one.
    pub(crate) script: Executable,
    pub(crate) wall_points: Obstacles,
    /// For each of the controller's rays, where the player is when it meets something.
    pub(crate) ray_zones: Vec<Obstacles>,
    pub(crate) script_study: OnceLock<ScriptStudy>,

    /// For each light, the relays of which any one turns it on. It needs none if there are none.
    pub(crate) switches: Vec<Flags>,
    /// For each terminal and each letter that must be learned, the flags that teach it.
    pub(crate) lessons: Vec<Vec<Flags>>,
    pub(crate) all_terminals: Flags,
    /// For each Watcher, the walls in its range.
    pub(crate) sight_blockers: Vec<Vec<Area>>,

    /// The most that the player goes sideways in one move.
    pub(crate) top_speed: i32,
    /// The most that a piece moves them in a tick.
    pub(crate) top_piece_speed: i32,
    /// More than any slope that can be walked up rises in one move, or 0 if there is none.
    pub(crate) step_height: i32,
    /// The greatest `x`.
    pub(crate) rightmost: i32,
    /// Feet at or below this height are wholly below the map.
    pub(crate) pit: i32,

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

/// More than a player moves in a tick.
pub(crate) const WITHIN_A_TICK: i32 = 16 * PIXEL;

/// The movement for each set of gifts.
fn movements(blueprint: &Blueprint, layout: &Layout) -> Result<Vec<Movement>, LevelError> {
    let mut movements = vec![blueprint.movement];
    for gift in &layout.gifts {
        movements.extend(movements.clone().into_iter().map(|movement| movement.given(gift)));
    }
    let fault = movements.iter().find_map(Movement::fault);
    require(fault.is_none(), None, || {
        format!(
            "its abilities together make a movement that cannot be simulated: {}",
            fault.unwrap_or_default()
        )
    })?;
    Ok(movements)
}

/// The most that one of some slopes rises over a distance.
fn greatest_rise(slopes: &[Area], distance: i32) -> i32 {
    let rise = |area: &Area| {
        i64::from(distance) * i64::from(area.bottom - area.top) / i64::from(area.right - area.left)
            + 2
    };
    slopes.iter().map(rise).max().unwrap_or(0) as i32
}

impl Level {
    /// Refuses a size past the limits, so that a reader can ask before it builds a blueprint.
    pub fn check_size(columns: usize, rows: usize, tile: i32) -> Result<(), LevelError> {
        require((2 * PIXEL..=1_024 * PIXEL).contains(&tile), None, || {
            "a tile is 2 to 1,024 pixels".into()
        })?;
        let fits = columns.saturating_mul(rows) <= MAX_CELLS
            && columns.max(rows) as u64 * tile as u64 <= MAX_PIXELS as u64 * PIXEL as u64;
        require(fits, None, || {
            format!(
                "the map is too large: {columns}×{rows} cells, and the limits are {MAX_CELLS} cells and {MAX_PIXELS} pixels a side"
            )
        })
    }

    /// Checks a blueprint and indexes it.
    pub fn new(blueprint: Blueprint) -> Result<Self, LevelError> {
        Self::check_size(blueprint.columns, blueprint.rows, blueprint.tile)?;
        check_pieces(&blueprint)?;
        let mut layout = Layout::new(&blueprint)?;
        let movements = movements(&blueprint, &layout)?;
        let controller = blueprint.controller.as_ref();
        require(controller.is_none_or(|it| it.is_valid_for(&blueprint.movement)), None, || {
            "its controller is damaged, or was made for another tick rate".into()
        })?;
        let speeds = movements.iter().map(Movement::top_speeds);
        let speeds = speeds.chain(controller.map(|it| (it.speeds.top, 0)));
        let (top_speed, top_fall) = speeds
            .fold((layout.top_speed, layout.top_launch_speed), |most, own| {
                (most.0.max(own.0), most.1.max(own.1))
            });
        let step_height = greatest_rise(&layout.slopes, top_speed);
        let switches = sunlight::switches(&blueprint);
        let is_steady =
            |light: usize| blueprint.lights[light].pulse.is_none() && switches[light] == 0;
        // A script may go faster than it was seen to.
        let top_fall = if controller.is_some() {
            LONGEST_MOVE.max(blueprint.movement.height + 1)
        } else {
            top_fall
        };
        let speeds = (top_speed + layout.top_speed, top_fall + layout.top_speed);
        let unknowns = Unknowns::new(&blueprint, &layout.surfaces, speeds);
        let step = (top_speed + 1, step_height + 1);
        let terrain_of = |layout: &Layout| {
            Terrain::new(&blueprint, layout, &unknowns.zones, step, is_steady).ok_or_else(|| {
                LevelError {
                    at: None,
                    cause: "the level has too many boxes at too many heights".into(),
                }
            })
        };
        let mut terrain = terrain_of(&layout)?;
        let linings = linings(&blueprint, &layout, &terrain);
        if !linings.is_empty() {
            layout.walls.extend(linings);
            terrain = terrain_of(&layout)?;
        }
        let guidance = std::mem::take(&mut layout.guidance);
        let walls = || blueprint.walls.iter().chain(&layout.walls).copied();
        let in_range = |reach: Area| walls().filter(|wall| wall.overlaps(reach)).collect();
        let lessons = sunlight::lessons(&blueprint);
        let mut level = Self {
            ledges: ledges(&terrain),
            rounded: (blueprint.corner_radius > 0)
                .then(|| RoundedTerrain::new(&blueprint, &layout, &terrain)),
            terrain,
            surface_groups: groups(&layout.surfaces),
            switches,
            all_terminals: 0,
            sight_blockers: blueprint.watchers.iter().map(|it| in_range(it.reach())).collect(),
            top_speed,
            top_piece_speed: layout.top_speed,
            step_height,
            rightmost: blueprint.columns as i32 * blueprint.tile - blueprint.movement.width,
            pit: blueprint.rows as i32 * blueprint.tile + blueprint.movement.height,
            is_timed: !guidance.rhythms.is_empty() || !blueprint.watchers.is_empty(),
            has_momentum: controller.is_some() || movements.iter().any(Movement::has_momentum),
            has_extra_moves: movements.iter().any(|movement| movement.moves != Moves::NONE),
            has_listed_pieces: !blueprint.pieces.is_empty(),
            has_solids: layout.obstacles.iter().any(|obstacle| !obstacle.solid.is_one_way),
            has_moving_ground: layout.has_moving_ground,
            has_prompts: !lessons.is_empty(),
            counts_air_dashes: movements.iter().any(|movement| movement.air_dashes.is_some())
                || unknowns.free_dashes.is_some(),
            touchables: (controller.iter().flat_map(|it| &it.program.touched))
                .map(|kind| touchable(&blueprint, kind))
                .collect(),
            script: controller.map_or_else(Executable::default, |it| {
                Executable::new(&it.program.instructions, it.program.register_count())
            }),
            wall_points: wall_points(&blueprint),
            ray_zones: (controller.iter().flat_map(|it| &it.program.rays))
                .map(|&ray| ray_zones(&blueprint, ray))
                .collect(),
            script_study: OnceLock::new(),
            unknowns,
            lessons,
            guidance,
            pieces: layout.pieces,
            ambient_count: layout.ambient_count,
            first_listed: layout.first_listed,
            obstacles: Obstacles::new(layout.obstacles),
            outlines: layout.outlines,
            surfaces: layout.surfaces,
            movements,
            blueprint,
        };
        level.all_terminals = (0..level.lessons.len()).map(|index| level.terminal_bit(index)).sum();
        level.check_room()?;
        Ok(level)
    }

    fn check_room(&self) -> Result<(), LevelError> {
        for spawn in self.blueprint.spawns() {
            let name = if spawn.is_some() { "this checkpoint" } else { "the start" };
            let (width, height) =
                (self.blueprint.movement.width / PIXEL, self.blueprint.movement.height / PIXEL);
            let cause = || {
                format!(
                    "the player, who is {width}×{height} pixels, does not fit at {name}: a wall or the map's side is in the way"
                )
            };
            let cell = self.blueprint.spawn_cell(spawn);
            require(self.fits_at(self.spawn_point(spawn)), Some(cell), cause)?;
        }
        for &(from, arrival) in &self.guidance.links {
            require(self.fits_at(arrival), Some(self.cell_at(from.centre())), || {
                "the player does not fit where this leads to".into()
            })?;
        }
        for (watcher, walls) in self.blueprint.watchers.iter().zip(&self.sight_blockers) {
            let is_walled_in = walls.iter().any(|&wall| watcher.is_blocked_by(wall, watcher.eye));
            require(!is_walled_in, Some(self.cell_at(watcher.eye)), || {
                "this Watcher is in a wall, where it can see nothing".into()
            })?;
        }
        Ok(())
    }

    /// The same level with a change that cannot make it invalid.
    pub(crate) fn altered(&self, change: impl FnOnce(&mut Blueprint)) -> Self {
        let mut blueprint = self.blueprint.clone();
        change(&mut blueprint);
        self.remade(blueprint).expect("taking things away keeps a level valid")
    }

    /// A level from another blueprint, which sets aside what this one does.
    pub(crate) fn remade(&self, blueprint: Blueprint) -> Result<Self, LevelError> {
        let mut level = Self::new(blueprint)?;
        if !self.unknowns.has_thin_hazards {
            level.unknowns.set_aside_thin_hazards();
        }
        Ok(level)
    }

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

    /// The same for the collider itself, whose corners may be rounded.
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
        let solids = self.obstacles.meeting(Span::at(x), Span::at(y)).map(|it| &it.solid);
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
        for obstacle in self.obstacles.meeting(Span::at(x), Span::at(y)) {
            let solid = &obstacle.solid;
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
            state.memory = Memory::at_spawn(&controller.program);
        }
        self.sense(&mut state);
        state
    }

    /// Whether what a player can do from a place depends on what they have done elsewhere.
    pub(crate) fn has_history(&self) -> bool {
        self.guidance.has_lasting_flags || !self.guidance.gains.is_empty()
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
    pub(crate) fn notch(&self) -> i32 {
        self.blueprint.tile / 32
    }

    /// The nearest of those heights at or above `y`.
    pub(crate) fn notch_above(&self, y: i32) -> i32 {
        y - y.rem_euclid(self.notch())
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
