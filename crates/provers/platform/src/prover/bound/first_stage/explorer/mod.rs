//! Goes from ledge to ledge until no flight reaches anything new.

mod air_jumps;
mod climbing;
mod contact;
mod flight;

pub(crate) use flight::VerticalState;

use super::cloud::{Cloud, Lattice, Patch};
use super::lanes::{Lane, RidePosition, lanes};
use super::resources::{ResourceBound, ResourceRates};
use super::{FirstStageTier, Tracked};
use crate::geometry::Span;
use crate::prover::bound::BoundQuery;
use crate::terrain::TriggerRole;
use crate::{Length, Level, Reach, State};
use air_jumps::AirJumpOrigins;
use climbing::Rungs;
use levelproof_proof::{Limits, Meter, Stop};
use std::collections::BinaryHeap;
use std::rc::Rc;

/// After this many launches a landing is rounded up, or light gained a tick at a time would have it
/// flown from hundreds of times.
const LAUNCHES_BEFORE_WIDENING: u32 = 4;

/// Where on a ledge the player may stand, and with how much in hand.
#[derive(Clone, Copy)]
struct Landing<S> {
    patch: Patch<S>,
    /// Whether flights from it are still to be tried.
    is_fresh: bool,
    launches: u32,
}

/// One run of the first stage. `S` is the resource that it tracks.
pub(super) struct LedgeExplorer<'a, S> {
    pub(super) level: &'a Level,
    query: &'a BoundQuery<'a>,
    pub(super) lattice: Lattice,
    pub(super) rates: ResourceRates,
    pub(super) meter: Meter,
    pub(super) reach: Reach,
    /// For each ledge, a landing for each phase and kind of resource.
    standing: Vec<Vec<Landing<S>>>,
    /// Ledges with something new, the best charged first so that few need a second turn.
    waiting: BinaryHeap<(i64, usize)>,
    /// Heads that hit a ceiling during this launch, with the height of their feet and the air jumps left.
    pub(super) bumps: Vec<((i32, u8), Patch<S>)>,
    pub(super) air_jump_origins: AirJumpOrigins<S>,
    pub(super) rungs: Rungs,
    pub(super) lanes: Rc<[Lane]>,
    /// For each lane, whether it may be landed in.
    pub(super) boarded: Vec<bool>,
    pub(super) spare_clouds: Vec<Vec<Patch<S>>>,
    /// The start of every tick of every flight, if a test has asked for that.
    pub(super) flown: Option<Vec<(VerticalState, Patch<S>)>>,
}

impl<'a, S: ResourceBound> LedgeExplorer<'a, S> {
    pub(super) fn new(
        level: &'a Level,
        tier: FirstStageTier,
        query: &'a BoundQuery,
        limits: &Limits,
    ) -> Self {
        let blueprint = &level.blueprint;
        let lanes: Rc<[Lane]> = lanes(level).into();
        Self {
            level,
            query,
            lattice: Lattice(if tier.is_exact { blueprint.movement.run_speed } else { 1 }),
            rates: ResourceRates::new(&blueprint.movement, tier.tracked != Tracked::Dashes),
            meter: Meter::new(limits),
            reach: Reach::nothing(level, &query.from),
            standing: Vec::new(),
            waiting: BinaryHeap::new(),
            bumps: Vec::new(),
            air_jump_origins: AirJumpOrigins::new(),
            rungs: Rungs::default(),
            boarded: vec![false; lanes.len()],
            lanes,
            spare_clouds: Vec::new(),
            flown: None,
        }
    }

    pub(super) fn run(mut self) -> Result<Reach, Stop> {
        self.finish()?;
        Ok(self.reach)
    }

    pub(super) fn finish(&mut self) -> Result<(), Stop> {
        let relays = self.level.all_relays();
        loop {
            // A relay changes what earlier flights could have done, so they are all flown again.
            let thrown = self.reach.flags & relays;
            if self.sweep()? || self.reach.flags & relays == thrown {
                return Ok(());
            }
        }
    }

    /// Explores all that the relays now thrown allow. Gives true if it stopped at enough.
    fn sweep(&mut self) -> Result<bool, Stop> {
        let (level, from, lanes) = (self.level, self.query.from, Rc::clone(&self.lanes));
        self.standing = vec![Vec::new(); level.ledges.len()];
        (self.air_jump_origins, self.rungs) = (AirJumpOrigins::new(), Rungs::default());
        let mut ridden = vec![false; self.lanes.len()];
        let mut respawned = vec![false; level.blueprint.checkpoints.len() + 1];
        for (index, lane) in lanes.iter().enumerate() {
            let is_under = level.platform_under(&from) == Some(level.ledges.len() + lane.mover);
            if is_under && lane.positions.iter().any(|it| it.y == from.y && it.span.has(from.x)) {
                self.board(index);
            }
        }
        self.launch_state(&from)?;
        loop {
            let flags = level
                .with_solved(self.reach.flags, self.reach.touched(level) & level.all_terminals);
            self.reach.may_win = if level.blueprint.wins_by_collecting {
                !self.reach.pickups.contains(&false)
            } else {
                self.reach.touches_exit() && flags & level.all_terminals == level.all_terminals
            };
            if (self.query.is_enough)(&self.reach) {
                return Ok(true);
            }
            if let Some((_, ledge)) = self.waiting.pop() {
                self.launch_ledge(ledge)?;
            } else if let Some(lane) =
                (0..ridden.len()).find(|&lane| self.boarded[lane] && !ridden[lane])
            {
                ridden[lane] = true;
                self.launch_lane(&lanes[lane])?;
            } else if let Some(spawn) = (0..respawned.len())
                .find(|&spawn| !respawned[spawn] && self.may_respawn_at(spawn.checked_sub(1)))
            {
                respawned[spawn] = true;
                self.launch_state(&level.respawn(&from, spawn.checked_sub(1)))?;
            } else if let Some((band, rung)) = self.rungs.due.pop() {
                self.launch_rung(band, rung)?;
            } else if self.air_jump_origins.are_due() {
                self.launch_air_jumps()?;
            } else {
                return Ok(false);
            }
        }
    }

    fn may_respawn_at(&self, checkpoint: Option<usize>) -> bool {
        let is_taken = checkpoint == self.query.from.checkpoint()
            || checkpoint.is_some_and(|index| self.reach.checkpoints[index]);
        // Starting again from the start adds nothing to a search that began there.
        let is_repeat = self.level.respawn(&self.query.from, checkpoint) == self.query.from;
        self.query.respawns && self.reach.may_die && is_taken && !is_repeat
    }

    fn launch_state(&mut self, state: &State) -> Result<(), Stop> {
        let here = Span::at(state.x);
        // A word takes no time, so it can be submitted before the first tick.
        for (_, trigger) in self.level.terrain.band(state.y).triggers(here) {
            if let TriggerRole::Terminal(_) = trigger.role {
                self.reach.note(trigger.role);
            }
        }
        let mut resource = S::of(state, &self.rates);
        if self.light_in(self.level.terrain.band(state.y), here).is_some() {
            resource = resource.join(S::full(here, &self.rates));
        }
        self.take_hold(self.level.terrain.band(state.y), state.y, here);
        let vertical = VerticalState::of(state, &self.level.blueprint.movement);
        self.launch(vec![Patch { span: here, resource }], vertical)
    }

    fn launch_grounded(&mut self, cloud: Vec<Patch<S>>, y: Length) -> Result<(), Stop> {
        let movement = &self.level.blueprint.movement;
        let jump_ticks = movement.coyote_ticks + 1;
        self.launch(
            cloud,
            VerticalState { jump_ticks, ..VerticalState::dropping(y, movement.air_jumps) },
        )
    }

    fn launch_ledge(&mut self, index: usize) -> Result<(), Stop> {
        let mut cloud = Vec::new();
        for stand in self.standing[index].iter_mut().filter(|stand| stand.is_fresh) {
            (stand.is_fresh, stand.launches) = (false, stand.launches + 1);
            cloud.push(stand.patch);
        }
        let ledge = self.level.ledges[index];
        if (self.query.goes_on_from)(ledge.platform, ledge.span) {
            self.launch_grounded(cloud, ledge.y)
        } else {
            Ok(())
        }
    }

    pub(super) fn board(&mut self, lane: usize) {
        self.boarded[lane] = true;
        self.reach.rides[self.lanes[lane].mover] = true;
    }

    /// A rider may be anywhere in their lane, fully charged.
    fn launch_lane(&mut self, lane: &Lane) -> Result<(), Stop> {
        let level = self.level;
        if !(self.query.goes_on_from)(level.ledges.len() + lane.mover, lane.track.span) {
            return Ok(());
        }
        for &RidePosition { y, span } in &lane.positions {
            let cloud = vec![Patch { span, resource: S::full(span, &self.rates) }];
            // A rider may end a tick here, or be carried here, even into spikes, and leave at once.
            self.take_hold(level.terrain.band(y), y, span);
            self.end_tick(&mut cloud.clone(), level.terrain.band(y), y);
            self.launch_grounded(cloud, y)?;
        }
        Ok(())
    }

    pub(super) fn launch(&mut self, cloud: Cloud<S>, vertical: VerticalState) -> Result<(), Stop> {
        self.fly(cloud, vertical)?;
        let mut bumps = std::mem::take(&mut self.bumps);
        bumps.sort_unstable_by_key(|&(key, _)| key);
        for alike in bumps.chunk_by(|one, other| one.0 == other.0) {
            let (y, air_jumps) = alike[0].0;
            let mut cloud = alike.iter().map(|&(_, patch)| patch).collect();
            S::normalize(&mut cloud, self.lattice);
            self.fly(cloud, VerticalState::dropping(y, air_jumps))?;
        }
        Ok(())
    }

    /// Notes a landing, and all the walking that can follow it.
    pub(super) fn land(&mut self, y: Length, landed: Patch<S>) {
        let level = self.level;
        for (index, ledge) in level.ledges_at(y, landed.span) {
            let Some(patch) = self.lattice.part(landed, landed.span.common(ledge.span)) else {
                continue;
            };
            if self.stand(index, patch) && ledge.is_walkable {
                let is_lit = self.light_in(level.terrain.band(y), ledge.span).is_some();
                for resource in patch.resource.successors_on_ledge(is_lit, &self.rates) {
                    self.stand(index, Patch { span: ledge.span, resource });
                }
            }
        }
    }

    /// Adds a patch to a ledge, and says if that gave anything new.
    fn stand(&mut self, index: usize, mut patch: Patch<S>) -> bool {
        let (level, lattice, ledge) = (self.level, self.lattice, self.level.ledges[index]);
        patch.resource = patch.resource.landed(&self.rates);
        let is_covered = |Landing { patch: known, .. }: &Landing<S>| {
            known.resource.covers(&patch.resource) && known.span.hull(patch.span) == known.span
        };
        if self.standing[index].iter().any(is_covered) {
            return false;
        }
        let class =
            |patch: &Patch<S>| (lattice.phase(patch.span.low), patch.resource.kind(&self.rates));
        let slot =
            self.standing[index].iter().position(|stand| class(&stand.patch) == class(&patch));
        let known = slot.map(|slot| self.standing[index][slot].patch);
        patch = known.map_or(patch, |known| known.join(patch));
        let launches = slot.map_or(0, |slot| self.standing[index][slot].launches);
        if launches >= LAUNCHES_BEFORE_WIDENING && known != Some(patch) {
            patch.resource = patch.resource.rounded_up(
                launches - LAUNCHES_BEFORE_WIDENING,
                ledge.span,
                &self.rates,
            );
        }
        if ledge.is_walkable && patch.resource.covers_ledge(&self.rates) && known != Some(patch) {
            let light_in = |span| self.light_in(level.terrain.band(ledge.y), span);
            let walked = patch.resource.walk_ledge(ledge.span, light_in, &self.rates);
            patch.span = lattice
                .align(walked, patch.span.low)
                .map_or(patch.span, |walked| walked.hull(patch.span));
        }
        match slot {
            _ if known == Some(patch) => return false,
            Some(slot) => self.standing[index][slot] = Landing { patch, is_fresh: true, launches },
            None => self.standing[index].push(Landing { patch, is_fresh: true, launches }),
        }
        let reached = &mut self.reach.ledges[index];
        *reached = Some(reached.map_or(patch.span, |span| span.hull(patch.span)));
        self.waiting.push((patch.resource.priority(), index));
        true
    }
}
