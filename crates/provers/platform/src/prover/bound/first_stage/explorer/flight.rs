//! Flies a whole cloud of positions, one tick at a time.
//!
//! In the air, the next height and vertical speed depend only on the present ones and on the jump
//! button. So all who share a [`VerticalState`] stay level with each other, however they steer, and
//! a tick of the simulation becomes:
//!
//! 1. Fork. Those who jump, or let go of jump, get a new vertical state and a flight of their own.
//! 2. Widen each span of `x` by the most that a tick moves, and cut it at the walls.
//! 3. Apply gravity, and move in `y`. The parts over a floor leave the cloud as landings, and the
//!    parts under a ceiling as bumps, which fall from there.
//! 4. Take out those who die, and note what the rest touch.
//!
//! Gravity is positive, so every flight ends on a floor or in the pit. A jump forks only during
//! coyote time and a release only during the rise, so the tree of flights is finite.

use super::LedgeExplorer;
use crate::geometry::{Span, Spans};
use crate::prover::bound::first_stage::cloud::{Cloud, Patch};
use crate::prover::bound::first_stage::lanes::movers;
use crate::prover::bound::first_stage::resources::ResourceBound;
use crate::terrain::{Band, Floor};
use crate::{Length, Movement, Speed, State};
use levelproof_proof::Stop;

/// The vertical state that a whole cloud shares.
#[derive(Clone, Copy)]
pub(crate) struct VerticalState {
    pub(crate) y: Length,
    pub(crate) velocity_y: Speed,
    /// For how many more ticks a jump from the ground works.
    pub(crate) jump_ticks: u8,
    pub(crate) can_cut: bool,
    /// Those that are left.
    pub(crate) air_jumps: u8,
    /// Whether the button is taken up with something else on the first tick, so that no air jump
    /// can begin on it.
    pub(crate) is_busy: bool,
}

impl VerticalState {
    pub(crate) fn of(state: &State, movement: &Movement) -> Self {
        Self {
            y: state.y,
            velocity_y: state.velocity_y,
            jump_ticks: state.mode.coyote + u8::from(state.is_grounded()),
            can_cut: state.mode.can_cut,
            air_jumps: movement.air_jumps.saturating_sub(state.mode.air_jumps),
            is_busy: false,
        }
    }

    /// At rest in the air.
    pub(super) fn dropping(y: Length, air_jumps: u8) -> Self {
        Self { y, velocity_y: 0, jump_ticks: 0, can_cut: false, air_jumps, is_busy: false }
    }

    pub(super) fn jumping(
        y: Length,
        velocity_y: Speed,
        air_jumps: u8,
        movement: &Movement,
    ) -> Self {
        let can_cut = movement.can_cut();
        Self { velocity_y: -velocity_y, can_cut, is_busy: true, ..Self::dropping(y, air_jumps) }
    }
}

/// Adds a patch of one `x`, by joining it to any from `first` on that ends there.
#[inline]
fn add_point<S: ResourceBound>(cloud: &mut Cloud<S>, first: usize, point: Patch<S>) {
    let x = point.span.low;
    match cloud[first..].iter_mut().find(|patch| patch.span.low == x || patch.span.high == x) {
        Some(known) => *known = known.join(point),
        None => cloud.push(point),
    }
}

impl<S: ResourceBound> LedgeExplorer<'_, S> {
    #[inline]
    pub(super) fn copy_of(&mut self, cloud: &[Patch<S>]) -> Cloud<S> {
        let mut copy = self.spare_clouds.pop().unwrap_or_default();
        copy.clear();
        copy.extend_from_slice(cloud);
        copy
    }

    /// Follows a cloud until none of it is in the air, and each jump or early release on the way.
    pub(super) fn fly(&mut self, mut cloud: Cloud<S>, vertical: VerticalState) -> Result<(), Stop> {
        let VerticalState {
            mut y,
            mut velocity_y,
            mut jump_ticks,
            can_cut,
            air_jumps,
            mut is_busy,
        } = vertical;
        let (level, movement) = (self.level, &self.level.blueprint.movement);
        let mut band = level.terrain.band_index(y);
        let mut stopped = self.copy_of(&[]);
        while !cloud.is_empty() {
            if let Some(flown) = &mut self.flown {
                let vertical =
                    VerticalState { y, velocity_y, jump_ticks, can_cut, air_jumps, is_busy };
                flown.extend(cloud.iter().map(|&patch| (vertical, patch)));
            }
            if air_jumps > 0 && jump_ticks == 0 && !is_busy {
                self.note_air_jump(&cloud, y, air_jumps - 1);
            }
            // Whoever rises on uncut holds the button on this tick, and cannot press it on the next.
            is_busy = can_cut && velocity_y < 0;
            if jump_ticks > 0 {
                jump_ticks -= 1;
                let jumpers = self.copy_of(&cloud);
                self.fly(
                    jumpers,
                    VerticalState::jumping(y, movement.jump_speed, air_jumps, movement),
                )?;
            }
            if can_cut && velocity_y < 0 {
                let released = self.copy_of(&cloud);
                let cut = VerticalState {
                    velocity_y: movement.cut(velocity_y),
                    ..VerticalState::dropping(y, air_jumps)
                };
                self.fly(released, VerticalState { is_busy: true, ..cut })?;
            }
            self.meter.spend(cloud.len(), || {
                size_of_val(&self.bumps[..]) + self.air_jump_origins.bytes()
            })?;

            velocity_y = movement.apply_gravity(velocity_y);
            let (before, to) = (&level.terrain.bands[band], y + velocity_y);
            let next_band = level.terrain.band_near(band, to);
            // Floors and ceilings lie at the edges of bands, and most ticks cross none.
            if next_band != band && velocity_y > 0 {
                self.descend(&mut cloud, before, y, to, &mut stopped);
            } else {
                self.widen(&mut cloud, before);
            }
            if next_band != band && velocity_y < 0 {
                self.ascend(&mut cloud, (y, to), air_jumps, &mut stopped);
            }
            if next_band == band && velocity_y > 0 {
                self.board_movers(&cloud, y, to);
            }
            self.note_unmodelled(&cloud, y, to);
            (y, band) = (to, next_band);
            if y >= level.pit {
                self.reach.may_die |= !cloud.is_empty();
                break;
            }
            self.end_tick(&mut cloud, &level.terrain.bands[band], y);
        }
        self.spare_clouds.extend([cloud, stopped]);
        Ok(())
    }

    /// Moves in `x`: left, right or not at all, stopping flush at a wall.
    #[inline(always)]
    fn widen(&self, cloud: &mut Cloud<S>, band: &Band) {
        for index in 0..cloud.len() {
            let patch = cloud[index];
            cloud.extend(
                patch.resource.dashing(&self.rates).map(|resource| Patch { resource, ..patch }),
            );
        }
        if self.lattice.0 > 1 {
            self.widen_in_steps(cloud, band);
        } else {
            for patch in cloud.iter_mut() {
                let room = band.room(patch.span.low);
                patch.span = patch.resource.advance(patch.span, &self.rates).common(room);
            }
        }
        if cloud.len() > 1 {
            S::normalize(cloud, self.lattice);
        }
    }

    /// On a lattice, a wall puts whoever it stops out of phase with the rest.
    fn widen_in_steps(&self, cloud: &mut Cloud<S>, band: &Band) {
        let (count, mut room) = (cloud.len(), Span { low: 0, high: -1 });
        for index in 0..count {
            let patch = &mut cloud[index];
            let span = patch.span;
            if !room.has(span.low) {
                room = band.room(span.low);
            }
            let wanted = patch.resource.advance(span, &self.rates);
            patch.span = wanted.common(room);
            if patch.span == wanted {
                continue;
            }
            let resource = patch.resource;
            patch.span = if wanted == span.widened(self.lattice.0) {
                // The usual case needs no division: an end that is stopped stays where it was.
                let low = if wanted.low < room.low { span.low } else { wanted.low };
                Span { low, high: if wanted.high > room.high { span.high } else { wanted.high } }
            } else {
                self.lattice.align(patch.span, span.low).unwrap_or(span)
            };
            for (is_met, x) in
                [(wanted.low < room.low, room.low), (wanted.high > room.high, room.high)]
            {
                if is_met {
                    add_point(cloud, count, Patch { span: Span::at(x), resource });
                }
            }
        }
        // Most were at the wall already, and joining those now leaves the cloud in order.
        for _ in count..cloud.len() {
            let flush = cloud.remove(count);
            add_point(cloud, 0, flush);
        }
    }

    fn ascend(
        &mut self,
        cloud: &mut Cloud<S>,
        (y, to): (i32, i32),
        air_jumps: u8,
        stopped: &mut Cloud<S>,
    ) {
        let terrain = &self.level.terrain;
        for ceiling in terrain.ceilings_between(y, to) {
            self.lattice.extract(cloud, &ceiling.solid, stopped);
            if !stopped.is_empty() {
                self.note_unmodelled(stopped, y, ceiling.y);
                self.end_tick(stopped, terrain.band(ceiling.y), ceiling.y);
                self.bumps.extend(stopped.drain(..).map(|patch| ((ceiling.y, air_jumps), patch)));
            }
        }
    }

    fn descend(
        &mut self,
        cloud: &mut Cloud<S>,
        before: &Band,
        y: Length,
        to: Length,
        stopped: &mut Cloud<S>,
    ) {
        let (terrain, lattice) = (&self.level.terrain, self.lattice);
        let mut lit = None;
        let floors = terrain.floors_between(y, to);
        if floors.clone().any(|floor| !floor.light_platforms.all().is_empty()) {
            // Light platforms hold those who were lit before this tick's move.
            let mut surely = Vec::new();
            // A rider was lit or not before being carried here, so they may be either.
            let tracks = movers(self.level)
                .map(|mover| mover.sweep())
                .filter(|track| (track.top..=track.bottom).contains(&y));
            let rides: Vec<_> =
                tracks.map(|track| Span::across(track, &self.level.blueprint.movement)).collect();
            if rides.is_empty() {
                lattice.extract(cloud, &before.light, &mut surely);
            }
            let unsure = |span| self.lamps(before, span).chain(before.light.within(span));
            let lamps: Spans =
                cloud.iter().flat_map(|patch| unsure(patch.span)).chain(rides).collect();
            let mut perhaps = cloud
                .iter()
                .flat_map(|&patch| {
                    lamps.within(patch.span).filter_map(move |part| lattice.part(patch, part))
                })
                .collect::<Vec<_>>();
            perhaps.append(&mut surely);
            self.widen(&mut perhaps, before);
            lit = Some(perhaps);
        }
        self.widen(cloud, before);
        self.board_movers(cloud, y, to);
        lit.iter().for_each(|lit| self.board_movers(lit, y, to));

        for floor in floors {
            lattice.extract(cloud, &floor.solid, stopped);
            if let Some(lit) = &mut lit {
                lattice.extract(lit, &floor.solid, stopped);
                lattice.extract(lit, &floor.light_platforms, stopped);
            }
            self.catch_on_beams(floor, cloud.iter().chain(lit.iter().flatten()), stopped);
            if !stopped.is_empty() {
                self.note_unmodelled(stopped, y, floor.y);
                self.end_tick(stopped, terrain.band(floor.y), floor.y);
                stopped.drain(..).for_each(|patch| self.land(floor.y, patch));
            }
        }
        cloud.extend(lit.into_iter().flatten());
    }

    /// A beam whose light may be on may hold the player, who may as well fall through.
    fn catch_on_beams<'c>(
        &self,
        floor: &Floor,
        cloud: impl Iterator<Item = &'c Patch<S>> + Clone,
        stopped: &mut Cloud<S>,
    ) where
        S: 'c,
    {
        for &(beam, _) in floor
            .beams
            .iter()
            .filter(|&&(_, light)| self.level.is_switched_on(light, self.reach.flags))
        {
            stopped.extend(
                cloud
                    .clone()
                    .filter_map(|&patch| self.lattice.part(patch, patch.span.common(beam))),
            );
        }
    }

    /// Whoever falls through the box around a lane may land on it, or miss it.
    #[inline]
    fn board_movers(&mut self, cloud: &[Patch<S>], y: Length, to: Length) {
        for index in 0..self.lanes.len() {
            let track = self.lanes[index].track;
            let is_crossed = y <= track.lowest && track.highest < to && !self.boarded[index];
            if is_crossed && cloud.iter().any(|patch| patch.span.meets(track.span)) {
                self.board(index);
            }
        }
    }
}
