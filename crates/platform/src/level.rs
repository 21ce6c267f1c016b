use crate::cipher::Deeds;
use crate::ledge::{Ledge, ledges};
use crate::limits::{check_pieces, nearest_cell, require};
use crate::pickups::Pickups;
use crate::span::{Span, Spans};
use crate::state::{Footing, MOST_WATCHERS};
use crate::terrain::{Band, Terrain};
use crate::track::{Lane, Track, lanes};
use crate::unknowns::Unknowns;
use crate::{
    Area, Blueprint, Buttons, CHARGE_UNIT, Cell, PIXEL, Platform, PlatformKind, Point, State,
};
use crate::{LevelError, MAX_CELLS, MAX_PIXELS};

/// A [`Blueprint`] that is ready to play.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) plan: Blueprint,
    pub(crate) terrain: Terrain,
    /// From the highest down, and then from left to right.
    pub(crate) ledges: Vec<Ledge>,
    pub(crate) movers: Vec<Platform>,
    /// For each of those, where it can be met.
    pub(crate) tracks: Vec<Track>,
    pub(crate) lanes: Vec<Lane>,
    /// The values of `x` within a tick of a terminal, a relay or a dormant Watcher, at any height.
    pub(crate) near_controls: Spans,
    /// For each light, the relays of which any one turns it on. It needs none if there are none.
    pub(crate) switches: Vec<Deeds>,
    /// For each terminal and each letter that must be learned, the deeds that teach it.
    pub(crate) lessons: Vec<Vec<Deeds>>,
    pub(crate) all_terminals: Deeds,
    /// For each Watcher, the walls in its range.
    sight_blockers: Vec<Vec<Area>>,
    pub(crate) is_timed: bool,
    pub(crate) has_momentum: bool,
    pub(crate) counts_air_dashes: bool,
    pub(crate) unknowns: Unknowns,
    /// Feet at or below this height are wholly below the map.
    pub(crate) pit: i32,
}

/// More than a player moves in a tick.
pub(crate) const WITHIN_A_TICK: i32 = 16 * PIXEL;

fn near_controls(plan: &Blueprint) -> Spans {
    let dormant = plan.clues.iter().filter(|clue| clue.is_dormant_watcher).map(|clue| clue.area);
    let relays = plan.relays.iter().map(|relay| relay.area);
    let terminals = plan.terminals.iter().map(|terminal| terminal.area);
    let near = |area| Span::across(area, &plan.movement).widened(WITHIN_A_TICK);
    dormant.chain(relays).chain(terminals).map(near).collect()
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
    pub fn new(plan: Blueprint) -> Result<Self, LevelError> {
        Self::check_size(plan.columns, plan.rows, plan.tile)?;
        check_pieces(&plan)?;
        let is_switched = |light| plan.relays.iter().any(|relay| relay.lights.contains(&light));
        let is_steady = |light: usize| plan.lights[light].pulse.is_none() && !is_switched(light);
        let unknowns = Unknowns::new(&plan);
        let terrain = Terrain::new(&plan, &unknowns.zones, is_steady);
        let terrain = terrain.ok_or_else(|| LevelError {
            at: None,
            cause: "the level has too many boxes at too many heights".into(),
        })?;
        let movers: Vec<_> = plan
            .platforms
            .iter()
            .copied()
            .filter(|platform| matches!(platform.kind, PlatformKind::Moving { .. }))
            .collect();
        let near =
            |reach: Area| plan.walls.iter().copied().filter(|wall| wall.overlaps(reach)).collect();
        let mut level = Self {
            ledges: ledges(&terrain),
            lanes: lanes(&movers, &terrain, &plan.movement),
            terrain,
            switches: vec![0; plan.lights.len()],
            lessons: Vec::new(),
            all_terminals: 0,
            sight_blockers: plan.watchers.iter().map(|watcher| near(watcher.reach())).collect(),
            is_timed: !movers.is_empty()
                || !plan.watchers.is_empty()
                || plan.lights.iter().any(|light| light.pulse.is_some()),
            has_momentum: plan.movement.has_momentum(),
            counts_air_dashes: plan.movement.air_dashes.is_some() || unknowns.free_dashes.is_some(),
            unknowns,
            tracks: movers.iter().map(|mover| Track::of(mover, &plan.movement)).collect(),
            near_controls: near_controls(&plan),
            movers,
            pit: plan.rows as i32 * plan.tile + plan.movement.height,
            plan,
        };
        for (index, relay) in level.plan.relays.iter().enumerate() {
            let bit = level.relay_bit(index);
            relay.lights.iter().for_each(|&light| level.switches[light] |= bit);
        }
        for (index, terminal) in level.plan.terminals.iter().enumerate() {
            level.all_terminals |= level.terminal_bit(index);
            let lessons =
                terminal.glyphs.iter().filter_map(|glyph| level.sources(index, glyph)).collect();
            level.lessons.push(lessons);
        }
        level.check_room()?;
        Ok(level)
    }

    fn check_room(&self) -> Result<(), LevelError> {
        for spawn in self.plan.spawns() {
            let name = if spawn.is_some() { "this checkpoint" } else { "the start" };
            let (width, height) =
                (self.plan.movement.width / PIXEL, self.plan.movement.height / PIXEL);
            let cause = || {
                format!(
                    "the player, who is {width}×{height} pixels, does not fit at {name}: a wall or the map's side is in the way"
                )
            };
            let cell = self.plan.spawn_cell(spawn);
            require(self.is_free(self.spawn_point(spawn)), Some(cell), cause)?;
        }
        for (watcher, walls) in self.plan.watchers.iter().zip(&self.sight_blockers) {
            let is_walled_in = walls.iter().any(|&wall| watcher.is_blocked_by(wall, watcher.eye));
            require(!is_walled_in, Some(self.cell_at(watcher.eye)), || {
                "this Watcher is in a wall, where it can see nothing".into()
            })?;
        }
        Ok(())
    }

    /// The same level with a change that cannot make it invalid.
    pub(crate) fn altered(&self, change: impl FnOnce(&mut Blueprint)) -> Self {
        let mut plan = self.plan.clone();
        change(&mut plan);
        let mut level = Self::new(plan).expect("taking things away keeps a level valid");
        if !self.unknowns.has_thin_hazards {
            level.unknowns.set_aside_thin_hazards();
        }
        level
    }

    /// What it was made from.
    pub fn blueprint(&self) -> &Blueprint {
        &self.plan
    }

    /// The cell of the map that is nearest to a point.
    pub fn cell_at(&self, point: Point) -> Cell {
        nearest_cell(&self.plan, point)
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
            top: y - self.plan.movement.height,
            right: x + self.plan.movement.width,
            bottom: y,
        }
    }

    /// Whether the player fits with their middle at a point.
    pub fn has_room_around(&self, (x, y): Point) -> bool {
        self.is_free((x - self.plan.movement.width / 2, y + self.plan.movement.height / 2))
    }

    pub(crate) fn is_free(&self, (x, y): Point) -> bool {
        !self.terrain.band(y).walls.has(x)
    }

    fn spawn_point(&self, checkpoint: Option<usize>) -> Point {
        let body = self.plan.spawn_body(checkpoint);
        (body.left, body.bottom)
    }

    /// The player before the first tick.
    pub fn start(&self) -> State {
        self.spawn(None, 0, Pickups::default())
    }

    /// The player just after dying with this checkpoint taken, keeping what they had done in `before`.
    pub fn respawn(&self, before: &State, checkpoint: Option<usize>) -> State {
        self.spawn(checkpoint.map(|index| index as u8), before.deeds, before.pickups)
    }

    fn spawn(&self, checkpoint: Option<u8>, deeds: Deeds, pickups: Pickups) -> State {
        let (x, y) = self.spawn_point(checkpoint.map(usize::from));
        let mut state = State {
            x,
            y,
            speed: 0,
            across: 0,
            charge: self.plan.movement.charge.map_or(100 * CHARGE_UNIT, |charge| charge.full),
            clock: 0,
            deeds,
            pickups,
            warnings: [0; MOST_WATCHERS],
            checkpoint,
            footing: Footing::Air,
            held: Buttons::NONE,
            coyote: 0,
            buffer: 0,
            dash: 0,
            air_jumps: 0,
            air_dashes: 0,
            can_cut: false,
            faces_left: false,
            is_lit: false,
            is_climbing: false,
        };
        state.is_lit = self.is_in_light(self.terrain.band(y), &state);
        state
    }

    /// Whether a light is on.
    pub fn is_on(&self, light: usize, state: &State) -> bool {
        self.is_switched_on(light, state.deeds)
            && self.plan.lights[light].pulse.is_none_or(|pulse| pulse.is_on(state.clock))
    }

    pub(crate) fn is_switched_on(&self, light: usize, deeds: Deeds) -> bool {
        self.switches[light] == 0 || self.switches[light] & deeds != 0
    }

    pub(crate) fn is_in_light(&self, band: &Band, state: &State) -> bool {
        let here = Span { low: state.x, high: state.x };
        band.light.has(state.x)
            || band.lamps.meeting(here).any(|(_, light)| self.is_on(light, state))
    }

    /// Whether the player has a pickup that the goal needs.
    pub fn has_collected(&self, state: &State, pickup: usize) -> bool {
        self.plan.wins_by_collecting && state.pickups.has(pickup)
    }

    /// Whether every terminal is solved.
    pub fn is_exit_open(&self, state: &State) -> bool {
        state.deeds & self.all_terminals == self.all_terminals
    }

    /// Whether a point is in a Watcher's cone at a time on the level clock, with no wall in the way.
    #[inline]
    pub fn sees(&self, watcher: usize, point: Point, clock: u32) -> bool {
        self.plan.watchers[watcher].faces(point, clock) && self.has_sightline(watcher, point)
    }

    /// Whether a Watcher sees a point at some time in its sweep.
    pub fn ever_sees(&self, watcher: usize, point: Point) -> bool {
        let eye = &self.plan.watchers[watcher];
        eye.reach().contains(point)
            && self.has_sightline(watcher, point)
            && (0..=eye.period / 2).any(|clock| eye.faces(point, clock))
    }

    fn has_sightline(&self, watcher: usize, point: Point) -> bool {
        !self.sight_blockers[watcher]
            .iter()
            .any(|&wall| self.plan.watchers[watcher].is_blocked_by(wall, point))
    }
}
