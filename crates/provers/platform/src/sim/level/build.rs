//! Checks a blueprint, and builds the indexes that play needs.

use crate::blueprint::{check_blueprint, require};
use crate::controller::{Executable, LONGEST_MOVE};
use crate::sim::engines::rounded::RoundedTerrain;
use crate::sim::engines::{gap_fillers, ray_zones, touchable, wall_points};
use crate::sim::pieces::sunlight::{letter_sources, light_relays};
use crate::sim::pieces::{Layout, Teleport};
use crate::terrain::unknowns::Unknowns;
use crate::terrain::{Blockers, Terrain, groups, ledges};
use crate::{
    Area, Blueprint, Length, Level, LevelError, MAX_CELLS, MAX_PIXELS, Movement, Moves, PIXEL,
};
use std::sync::OnceLock;

impl Level {
    /// Refuses a size past the limits, so that a reader can ask before it builds a blueprint.
    pub fn check_size(columns: usize, rows: usize, tile: Length) -> Result<(), LevelError> {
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
        check_blueprint(&blueprint)?;
        let mut layout = Layout::new(&blueprint)?;
        let movements = movements(&blueprint, &layout)?;
        let controller = blueprint.controller.as_ref();
        require(
            controller.is_none_or(|it| it.is_valid_for(blueprint.movement.tick_rate)),
            None,
            || "its controller is damaged, or was made for another tick rate".into(),
        )?;
        let speeds = movements.iter().map(Movement::top_speeds);
        let speeds = speeds.chain(controller.map(|it| (it.speeds.top, 0)));
        let (top_speed, top_fall) = speeds
            .fold((layout.top_speed, layout.top_launch_speed), |most, own| {
                (most.0.max(own.0), most.1.max(own.1))
            });
        let step_height = greatest_rise(&layout.shapes.slopes, top_speed);
        let light_relays = light_relays(&blueprint);
        let is_steady =
            |light: usize| blueprint.lights[light].pulse.is_none() && light_relays[light] == 0;
        // A script may go faster than it was seen to.
        let top_fall = if controller.is_some() {
            LONGEST_MOVE.max(blueprint.movement.height + 1)
        } else {
            top_fall
        };
        let speeds = (top_speed + layout.top_speed, top_fall + layout.top_speed);
        let unknowns = Unknowns::new(&blueprint, &layout.shapes.surfaces, speeds);
        let step = (top_speed + 1, step_height + 1);
        let terrain_of = |layout: &Layout| {
            Terrain::new(&blueprint, &layout.shapes, &unknowns.zones, step, is_steady).ok_or_else(
                || LevelError {
                    at: None,
                    cause: "the level has too many boxes at too many heights".into(),
                },
            )
        };
        let mut terrain = terrain_of(&layout)?;
        let gap_fillers = gap_fillers(&blueprint, &layout, &terrain);
        if !gap_fillers.is_empty() {
            layout.shapes.walls.extend(gap_fillers);
            terrain = terrain_of(&layout)?;
        }
        let hints = std::mem::take(&mut layout.hints);
        let walls = || blueprint.walls.iter().chain(&layout.shapes.walls).copied();
        let in_range = |reach: Area| walls().filter(|wall| wall.overlaps(reach)).collect();
        let letter_sources = letter_sources(&blueprint);
        let mut level = Self {
            ledges: ledges(&terrain),
            rounded: (blueprint.corner_radius > 0)
                .then(|| RoundedTerrain::new(&blueprint, &layout.shapes, &terrain)),
            terrain,
            surface_groups: groups(&layout.shapes.surfaces),
            light_relays,
            all_terminals: 0,
            sight_blockers: blueprint.watchers.iter().map(|it| in_range(it.reach())).collect(),
            top_speed,
            top_piece_speed: layout.top_speed,
            step_height,
            rightmost: blueprint.columns as i32 * blueprint.tile - blueprint.movement.width,
            pit: blueprint.rows as i32 * blueprint.tile + blueprint.movement.height,
            is_timed: !hints.timed_areas.is_empty() || !blueprint.watchers.is_empty(),
            has_momentum: controller.is_some() || movements.iter().any(Movement::has_momentum),
            has_extra_moves: movements.iter().any(|movement| movement.moves != Moves::NONE),
            has_listed_pieces: !blueprint.pieces.is_empty(),
            has_solids: layout.shapes.blockers.iter().any(|blocker| !blocker.solid.is_one_way),
            has_moving_ground: layout.has_moving_ground,
            has_prompts: !letter_sources.is_empty(),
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
            program_analysis: OnceLock::new(),
            unknowns,
            letter_sources,
            hints,
            pieces: layout.pieces,
            ambient_count: layout.ambient_count,
            first_listed: layout.first_listed,
            blockers: Blockers::new(layout.shapes.blockers),
            outlines: layout.shapes.outlines,
            surfaces: layout.shapes.surfaces,
            movements,
            blueprint,
        };
        level.all_terminals =
            (0..level.letter_sources.len()).map(|index| level.terminal_bit(index)).sum();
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
        for &Teleport { entrance, arrival } in &self.hints.teleports {
            require(self.fits_at(arrival), Some(self.cell_at(entrance.centre())), || {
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
}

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
fn greatest_rise(slopes: &[Area], distance: Length) -> Length {
    let rise = |area: &Area| {
        i64::from(distance) * i64::from(area.bottom - area.top) / i64::from(area.right - area.left)
            + 2
    };
    slopes.iter().map(rise).max().unwrap_or(0) as i32
}
