//! Guesses how far a state is from the goal, and says which states are as good as each other.

use super::maneuver::{phase_step, stride};
use super::pickup_heuristic::PickupHeuristic;
use crate::geometry::Span;
use crate::prover::distance_field::{DistanceField, OpenCells};
use crate::sim::kernel::{Flags, Pickups};
use crate::sim::pieces::TimedArea;
use crate::terrain::Footing;
use crate::{Area, Buttons, Goal, Level, Query, State};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

/// A place on the way: a clue, a terminal or the goal.
struct Waypoint {
    /// Nothing for the goal.
    flag: Flags,
    area: Area,
    field: DistanceField,
}

/// The estimates and the keys of one query.
pub(super) struct Heuristic<'a> {
    level: &'a Level,
    grid: OpenCells,
    /// The goal is last.
    waypoints: Vec<Waypoint>,
    /// The flags that tell states apart.
    pub(super) relevant: Flags,
    /// For some flags: each waypoint that could be next, and the cells to go after it.
    tours: FxHashMap<Flags, Vec<(usize, u32)>>,
    /// Where the phase of each timed piece matters.
    timed_areas: Vec<TimedArea>,
    /// For the flags and gifts in hand, the way to the nearest gain that is left, and how many are.
    gains: FxHashMap<(Flags, u8), (DistanceField, u32)>,
    /// The ticks that each of those counts for.
    gain_weight: u32,
    /// The ticks by which the goal seems further while any of those is left.
    goal_delay: u32,
    /// Absent unless pickups are the goal.
    pub(super) collecting: Option<PickupHeuristic>,
    /// The ticks that each pickup still to be collected counts for.
    pickup_weight: u32,
}

impl<'a> Heuristic<'a> {
    pub(super) fn new(level: &'a Level, query: &Query) -> Self {
        let (blueprint, grid, goal) = (&level.blueprint, OpenCells::new(level), query.goal);
        let collects = goal == Goal::Exit && blueprint.needs_pickups();
        let useful = if goal == Goal::Exit && !blueprint.wins_by_collecting {
            level
                .letter_sources
                .iter()
                .flatten()
                .fold(level.all_terminals, |all, sources| all | sources)
        } else {
            0
        };
        let clues = blueprint
            .clues
            .iter()
            .enumerate()
            .map(|(index, clue)| (level.clue_bit(index), vec![clue.area]));
        let terminals = blueprint
            .terminals
            .iter()
            .enumerate()
            .map(|(index, terminal)| (level.terminal_bit(index), vec![terminal.area]));
        let approaches = |areas: &[Area]| areas.iter().map(|&area| level.approach(area)).collect();
        let end = match goal {
            Goal::Exit if collects => approaches(&blueprint.pickups),
            Goal::Exit => approaches(&blueprint.exits),
            Goal::Checkpoint(index) => vec![blueprint.checkpoint_area(index)],
            Goal::Stand(area) => vec![area],
            Goal::Spend(index) => vec![level.hints.costs[index].area],
        };
        let places =
            clues.chain(terminals).filter(|(flag, _)| flag & useful != 0).chain([(0, end)]);
        let waypoints = places
            .map(|(flag, areas)| Waypoint { flag, area: areas[0], field: grid.field(&areas) })
            .collect();
        // Of the flags that teach, only some are of use. Any other could change what the player can do.
        let letter_sources = (0..blueprint.clues.len()).map(|it| level.clue_bit(it)).sum::<Flags>()
            | level.all_terminals;
        let relevant = useful | !letter_sources;
        Self {
            level,
            grid,
            waypoints,
            relevant,
            tours: FxHashMap::default(),
            timed_areas: timed_areas(level),
            gains: FxHashMap::default(),
            gain_weight: match goal {
                Goal::Exit | Goal::Spend(_) if query.takes_any_way() || query.fetches_all => {
                    1 << 11
                }
                Goal::Exit => 1 << 8,
                // The way to a trap is that of a player who has fetched no more than they had to.
                _ => 0,
            },
            goal_delay: if query.fetches_all { blueprint.movement.ticks(600) } else { 0 },
            collecting: collects.then(PickupHeuristic::default),
            // A gentle search has to go back now and then, for a kinder way to a pickup.
            pickup_weight: if query.is_gentle { 1 << 12 } else { 1 << 17 },
        }
    }

    /// About how many ticks of running are left.
    pub(super) fn estimate(&mut self, state: &State) -> u32 {
        let (level, ticks) = (self.level, self.ticks_to_goal(state));
        if level.hints.gains.is_empty() || self.gain_weight == 0 {
            return ticks;
        }
        // The way to the goal may be shut until something has been fetched, so a player who is near
        // such a thing is as promising as one who is near the goal, and one who has it more so.
        const MAX_CELLS: usize = 8_000_000;
        if self.gains.len() * level.blueprint.columns * level.blueprint.rows > MAX_CELLS {
            self.gains.clear();
        }
        let all = level.hints.gains.iter();
        let held =
            (state.flags & all.clone().fold(0, |flags, gain| flags | gain.flags), state.mode.gifts);
        let (field, left) = self.gains.entry(held).or_insert_with(|| {
            let left = all.filter(|gain| gain.flags & held.0 == 0 && gain.gifts & held.1 == 0);
            let left: Vec<_> = left.map(|gain| level.approach(gain.area)).collect();
            (self.grid.field(&left), left.len() as u32)
        });
        let cells = self.grid.distance(field, level.body(state).centre());
        let tile_ticks = (level.blueprint.tile / level.blueprint.movement.run_speed).max(1) as u32;
        let near = if self.collecting.is_some() {
            ticks
        } else {
            let goal_delay = if *left > 0 { self.goal_delay } else { 0 };
            (ticks + goal_delay).min(cells.saturating_mul(tile_ticks))
        };
        near + *left * self.gain_weight
    }

    fn ticks_to_goal(&mut self, state: &State) -> u32 {
        let flags = state.flags & self.relevant;
        if !self.tours.contains_key(&flags) {
            let tours = self
                .next_waypoints(flags)
                .map(|waypoint| (waypoint, self.tour_from(waypoint, flags)))
                .collect();
            self.tours.insert(flags, tours);
        }
        let (blueprint, feet) = (
            &self.level.blueprint,
            (state.x + self.level.blueprint.movement.width / 2, state.y - 1),
        );
        let mut cells_via = |feet| {
            if let Some(collecting) = &mut self.collecting {
                return collecting.distance(self.level, &self.grid, state.pickups, feet);
            }
            self.tours[&flags]
                .iter()
                .map(|&(waypoint, rest)| {
                    self.grid.distance(&self.waypoints[waypoint].field, feet).saturating_add(rest)
                })
                .min()
                .unwrap_or(0)
        };
        // Blending with the nearer neighbour makes every step toward the goal count.
        let (here, offset) = (cells_via(feet), feet.0 % blueprint.tile);
        let sides = [(-blueprint.tile, offset), (blueprint.tile, blueprint.tile - offset)];
        let via_side = |(across, part): (i32, i32)| {
            u64::from(cells_via((feet.0 + across, feet.1))) * blueprint.tile as u64 + part as u64
        };
        let distance = sides
            .map(via_side)
            .into_iter()
            .fold((2 * u64::from(here) + 1) * blueprint.tile as u64 / 2, |least, via| {
                least.min(via + blueprint.tile as u64 / 2)
            });
        let ticks = (distance / blueprint.movement.run_speed as u64).min(1 << 26) as u32;
        if self.collecting.is_none() {
            return ticks;
        }
        ticks.min(self.pickup_weight)
            + (blueprint.pickups.len() - state.pickups.count()) as u32 * self.pickup_weight
    }

    /// The pickups that tell states apart.
    pub(super) fn collected(&self, state: &State) -> Pickups {
        if self.collecting.is_some() { state.pickups } else { Pickups::default() }
    }

    /// A key that also tells apart what has been collected.
    pub(super) fn with_collected(&self, key: u64, state: &State) -> u64 {
        if self.collecting.is_some() { FxBuildHasher.hash_one((key, state.pickups)) } else { key }
    }

    fn next_waypoints(&self, flags: Flags) -> impl Iterator<Item = usize> + use<> {
        let level = self.level;
        let mut wanted = 0;
        for terminal in (0..level.blueprint.terminals.len())
            .filter(|&terminal| flags & level.terminal_bit(terminal) == 0)
        {
            let missing = level.letter_sources[terminal]
                .iter()
                .filter(|&sources| sources & flags == 0)
                .fold(0, |all, sources| all | sources);
            wanted |= if level.can_spell(terminal, flags) {
                level.terminal_bit(terminal)
            } else {
                missing & !level.all_terminals
            };
        }
        let due: Vec<_> = (0..self.waypoints.len())
            .filter(|&waypoint| self.waypoints[waypoint].flag & wanted != 0)
            .collect();
        let goal = due.is_empty().then_some(self.waypoints.len() - 1);
        due.into_iter().chain(goal)
    }

    /// The cells from a waypoint to the goal, always going on to the nearest waypoint that is due.
    fn tour_from(&self, mut waypoint: usize, mut flags: Flags) -> u32 {
        let mut cells = 0_u32;
        while self.waypoints[waypoint].flag != 0 {
            flags |= self.waypoints[waypoint].flag;
            let leg = |next: usize| {
                (
                    self.grid.distance(
                        &self.waypoints[next].field,
                        self.waypoints[waypoint].area.centre(),
                    ),
                    next,
                )
            };
            let Some((distance, next)) = self.next_waypoints(flags).map(leg).min() else { break };
            (cells, waypoint) = (cells.saturating_add(distance), next);
        }
        cells
    }

    pub(super) fn is_timed_at(&self, state: &State) -> bool {
        !state.transient.timers().is_empty()
            || self.timed_areas.iter().any(|timed| timed.area.contains(state.position()))
    }

    /// What must be alike, besides the place, for two states to count as one: flags, abilities and
    /// the phases of timed pieces nearby.
    fn circumstances(&self, state: &State) -> impl std::hash::Hash + use<> {
        // A rider may have to stay on for several rounds, until a piece at the far end is in step.
        let ride = match state.mode.footing {
            Footing::Riding(surface) => {
                let surface = &self.level.surfaces[usize::from(surface)];
                surface.track.as_ref().map(|track| track.sweep(surface.area))
            }
            _ => None,
        };
        let near = self.timed_areas.iter().filter(|TimedArea { area, .. }| {
            area.contains(state.position()) || ride.is_some_and(|ride| ride.overlaps(*area))
        });
        let phases = near.fold(0_u32, |phases, TimedArea { period, .. }| {
            phases.wrapping_mul(367)
                + state.clock % period / u32::from(phase_step(&self.level.blueprint.movement)) % 367
        });
        // Which blocks have gone is left out, or each order of crossing them would be tried.
        let (mode, phase_step) =
            (&state.mode, u16::from(phase_step(&self.level.blueprint.movement)));
        let extras = self.level.has_extras().then(|| {
            let timer = state.transient.timers().last().map(|timer| timer.ticks_left / phase_step);
            // Of a script's members, the signs say which counters run and which way the player faces.
            let members = self
                .level
                .blueprint
                .controller
                .iter()
                .flat_map(|it| state.memory.values(&it.program));
            let signs =
                members.fold(0_u32, |all, value| all.wrapping_mul(2) + u32::from(value > 0.0));
            let script = (signs, mode.contacts.has_wall());
            (
                mode.gifts,
                mode.touch_cooldown > 0,
                mode.moves.signs(),
                timer,
                state.transient.count(),
                script,
            )
        });
        (
            extras,
            state.flags & self.relevant,
            phases,
            state.streaks.iter().max().map(|warning| warning / 8),
        )
    }

    /// A key that is equal for places to stand that are close. `is_at_end` keeps the brink of a
    /// ledge apart.
    pub(super) fn place_key(&self, state: &State, is_at_end: bool) -> u64 {
        let (x, y) = match state.mode.footing {
            Footing::Riding(surface) => {
                let (surface, level) = (usize::from(surface), self.level);
                (
                    state.x
                        - level.surfaces[surface].area.left
                        - level.surface_offset(surface, state.clock).0,
                    0,
                )
            }
            // A rounded collider sinks as it goes over an edge, which makes no new place.
            Footing::Ground if self.level.rounded.is_some() => {
                let mut ledges = self.level.ledges_under(Span::at(state.x), Span::at(state.y));
                (state.x, ledges.next().map_or(state.y, |(_, ledge)| ledge.y))
            }
            _ => state.position(),
        };
        let movement = &self.level.blueprint.movement;
        let ticks = i32::from(stride(movement));
        let stretch = x.div_euclid(movement.run_speed * ticks);
        let height =
            if state.mode.is_climbing { y.div_euclid(movement.climb_speed * ticks) } else { y };
        // Speed counts for most at a brink. Rest and the top speed are always apart from the others.
        let steps = if is_at_end { 16 } else { 2 };
        let pace =
            (state.velocity_x * steps / movement.run_speed + state.velocity_x.signum()) as i8;
        let footing = (state.mode.footing, state.mode.is_climbing, is_at_end);
        FxBuildHasher.hash_one((stretch, height, pace, footing, self.circumstances(state)))
    }

    /// A key that is equal for places in the air that are close, and are passed in much the same
    /// way.
    pub(super) fn air_key(&self, state: &State) -> u64 {
        let (movement, mode) = (self.level.movement(state), &state.mode);
        let ticks = i32::from(stride(movement));
        let place = (
            state.x.div_euclid(movement.run_speed * ticks),
            state.y.div_euclid((self.level.blueprint.tile / 4).max(1)),
        );
        let velocity = (
            (2 * state.velocity_x / movement.run_speed),
            state.velocity_y.div_euclid(movement.gravity * ticks * 2),
        );
        let left = (mode.air_jumps, mode.air_dashes, mode.dash > 0, mode.can_cut, mode.coyote > 0);
        FxBuildHasher.hash_one((place, velocity, left, self.circumstances(state)))
    }

    /// A key that is equal for states on one cell that have done the same, whatever the time.
    pub(super) fn cell_key(&self, state: &State) -> u64 {
        let (tile, flags) = (self.level.blueprint.tile, state.flags & self.relevant);
        self.with_collected(
            FxBuildHasher.hash_one((state.x / tile, state.y / tile, flags, state.mode.gifts)),
            state,
        )
    }

    /// As [`Self::cell_key`], for states that also go the same way.
    pub(super) fn region_key(&self, state: &State) -> u64 {
        let pace = 2 * state.velocity_x / self.level.blueprint.movement.run_speed;
        let motion =
            (pace, state.velocity_y < 0, state.has_footing(), state.mode.contacts.has_wall());
        let transient = (state.transient.count(), state.transient.timers().len());
        FxBuildHasher.hash_one((self.cell_key(state), motion, transient, state.memory.booleans()))
    }

    /// A key that is equal for states that move alike. With a dash or momentum there are so many
    /// that near values of `x` are merged.
    pub(super) fn motion_key(&self, state: &State) -> u64 {
        let movement = &self.level.blueprint.movement;
        let is_crowded = movement.dash.is_some() || self.level.has_momentum;
        let grain = if is_crowded { movement.run_speed / 2 } else { 1 };
        let motion = (
            state.x / grain,
            state.y,
            state.velocity_y,
            state.mode.can_cut,
            state.mode.coyote,
            state.mode.footing,
        );
        let dash =
            (state.mode.dash, state.mode.dash > 0 && state.faces_left, state.mode.air_dashes);
        let is_primed = state.buffer > 0 && state.is_grounded();
        let awaits_release = (movement.air_jumps > 0 || self.level.blueprint.controller.is_some())
            && state.held.has(Buttons::JUMP);
        let extras = (
            state.velocity_x,
            state.mode.air_jumps,
            state.mode.is_climbing,
            awaits_release,
            state.mode.moves,
        );
        let key = (motion, dash, is_primed, extras, self.circumstances(state));
        self.with_collected(FxBuildHasher.hash_one(key), state)
    }
}

fn timed_areas(level: &Level) -> Vec<TimedArea> {
    let movement = &level.blueprint.movement;
    let flight = movement.jump_speed / movement.gravity * 2 * (1 + i32::from(movement.air_jumps));
    let leap =
        (flight as u32 + movement.ticks(10)).min(movement.ticks(100)) as i32 * movement.run_speed;
    let margins = (leap + movement.width, movement.greatest_rise() + 2 * movement.height);
    level
        .hints
        .timed_areas
        .iter()
        .map(|&timed| TimedArea { area: timed.area.grown(margins.0, margins.1), ..timed })
        .collect()
}
