//! One tick of the simulation for a whole cloud, and the tree of flights from one launch.

use super::cloud::Patch;
use super::explorer::Explorer;
use super::stock::Stock;
use crate::terrain::{Band, Floor, Span, Spans, Trigger};
use levelproof_proof::Stop;

type Cloud<S> = Vec<Patch<S>>;

impl<S: Stock> Explorer<'_, S> {
    fn copy_of(&mut self, cloud: &[Patch<S>]) -> Cloud<S> {
        let mut copy = self.spare_clouds.pop().unwrap_or_default();
        copy.clear();
        copy.extend_from_slice(cloud);
        copy
    }

    /// Follows a cloud until none of it is in the air, and each jump or early release on the way.
    pub(super) fn fly(
        &mut self,
        mut cloud: Cloud<S>,
        mut y: i32,
        mut speed: i32,
        mut jump_ticks: u8,
        can_cut: bool,
    ) -> Result<(), Stop> {
        let (level, movement) = (self.level, &self.level.plan.movement);
        let mut band = level.terrain.band_index(y);
        let mut stopped = self.copy_of(&[]);
        while !cloud.is_empty() {
            if jump_ticks > 0 {
                jump_ticks -= 1;
                let jumpers = self.copy_of(&cloud);
                self.fly(jumpers, y, -movement.jump_speed, 0, true)?;
            }
            if can_cut && speed < 0 {
                let released = self.copy_of(&cloud);
                self.fly(released, y, speed / 2, 0, false)?;
            }
            self.meter.spend(cloud.len(), || size_of_val(&self.bumps[..]))?;

            speed = movement.pulled(speed);
            let (before, to) = (&level.terrain.bands[band], y + speed);
            let next_band = level.terrain.band_near(band, to);
            // Floors and ceilings lie at the edges of bands, and most ticks cross none.
            if next_band != band && speed > 0 {
                self.descend(&mut cloud, before, y, to, &mut stopped);
            } else {
                self.widen(&mut cloud, before);
            }
            if next_band != band && speed < 0 {
                self.ascend(&mut cloud, y, to, &mut stopped);
            }
            if next_band == band && speed > 0 {
                self.board_movers(&cloud, y, to);
            }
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
    #[inline]
    fn widen(&self, cloud: &mut Cloud<S>, band: &Band) {
        for index in 0..cloud.len() {
            let patch = cloud[index];
            cloud.extend(patch.stock.dashing(&self.rates).map(|stock| Patch { stock, ..patch }));
        }
        for index in 0..cloud.len() {
            let patch = &mut cloud[index];
            let (span, room) = (patch.span, band.room(patch.span.low));
            let wanted = patch.stock.stride(span, &self.rates);
            patch.span = wanted.common(room);
            if self.lattice.0 > 1 && patch.span != wanted {
                // A wall puts whoever it stops out of phase with the rest.
                let stopped = *patch;
                patch.span = self.lattice.align(stopped.span, span.low).unwrap_or(span);
                let walls = [
                    (wanted.low < room.low).then_some(room.low),
                    (wanted.high > room.high).then_some(room.high),
                ];
                cloud.extend(
                    walls
                        .into_iter()
                        .flatten()
                        .map(|x| Patch { span: Span { low: x, high: x }, ..stopped }),
                );
            }
        }
        S::tidy(cloud, self.lattice);
    }

    fn ascend(&mut self, cloud: &mut Cloud<S>, y: i32, to: i32, stopped: &mut Cloud<S>) {
        let terrain = &self.level.terrain;
        for ceiling in terrain.ceilings_between(y, to) {
            self.lattice.extract(cloud, &ceiling.solid, stopped);
            if !stopped.is_empty() {
                self.end_tick(stopped, terrain.band(ceiling.y), ceiling.y);
                self.bumps.extend(stopped.drain(..).map(|patch| (ceiling.y, patch)));
            }
        }
    }

    fn descend(
        &mut self,
        cloud: &mut Cloud<S>,
        before: &Band,
        y: i32,
        to: i32,
        stopped: &mut Cloud<S>,
    ) {
        let (terrain, lattice) = (&self.level.terrain, self.lattice);
        let mut lit = None;
        if terrain.floors_between(y, to).any(|floor| !floor.light_platforms.all().is_empty()) {
            // Light platforms hold those who were lit before this tick's move.
            let mut surely = Vec::new();
            // A rider was lit or not before being carried here, so they may be either.
            let tracks = self
                .level
                .movers
                .iter()
                .map(|mover| mover.sweep())
                .filter(|track| (track.top..=track.bottom).contains(&y));
            let rides: Vec<_> =
                tracks.map(|track| Span::across(track, &self.level.plan.movement)).collect();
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

        for floor in terrain.floors_between(y, to) {
            lattice.extract(cloud, &floor.solid, stopped);
            if let Some(lit) = &mut lit {
                lattice.extract(lit, &floor.solid, stopped);
                lattice.extract(lit, &floor.light_platforms, stopped);
            }
            self.catch_on_beams(floor, cloud.iter().chain(lit.iter().flatten()), stopped);
            if !stopped.is_empty() {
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
            .filter(|&&(_, light)| self.level.is_switched_on(light, self.reach.deeds))
        {
            stopped.extend(
                cloud
                    .clone()
                    .filter_map(|&patch| self.lattice.part(patch, patch.span.common(beam))),
            );
        }
    }

    /// Whoever falls through the box around a platform's track may land on it, or miss it.
    #[inline]
    fn board_movers(&mut self, cloud: &[Patch<S>], y: i32, to: i32) {
        for (mover, is_ridden) in self.level.movers.iter().zip(&mut self.reach.rides) {
            let track = mover.sweep();
            let is_level =
                y <= track.bottom - (mover.area.bottom - mover.area.top) && track.top < to;
            *is_ridden |= is_level
                && cloud
                    .iter()
                    .any(|patch| patch.span.meets(Span::across(track, &self.level.plan.movement)));
        }
    }

    /// The parts of a span in lights that are on at some times and off at others.
    fn lamps<'b>(&'b self, band: &'b Band, span: Span) -> impl Iterator<Item = Span> + 'b {
        let may_shine = |trigger| matches!(trigger, Trigger::Light(light) if self.level.is_switched_on(light, self.reach.deeds));
        band.triggers(span)
            .filter(move |&(_, trigger)| may_shine(trigger))
            .map(move |(lamp, _)| lamp.common(span))
    }

    /// The span around all of `span` that may be lit.
    #[inline]
    pub(super) fn light_in(&self, band: &Band, span: Span) -> Option<Span> {
        band.light
            .within(span)
            .chain(self.lamps(band, span))
            .filter(|lit| lit.low <= lit.high)
            .reduce(Span::hull)
    }

    /// Light, death, and what is touched.
    #[inline]
    pub(super) fn end_tick(&mut self, cloud: &mut Cloud<S>, band: &Band, y: i32) {
        let plan = &self.level.plan;
        if S::SPLITS_AT_LIGHT {
            let lamps: Spans =
                cloud.iter().flat_map(|patch| self.lamps(band, patch.span)).collect();
            let mut lit = self.copy_of(&[]);
            [&band.light, &lamps]
                .into_iter()
                .for_each(|light| self.lattice.extract(cloud, light, &mut lit));
            cloud.append(&mut lit);
            self.spare_clouds.push(lit);
        }
        if plan.movement.charge.is_some() || !plan.watchers.is_empty() {
            cloud.retain_mut(|patch| self.expose(patch, band, y));
        }
        if !band.spikes.all().is_empty() {
            let mut dead = self.copy_of(&[]);
            self.lattice.extract(cloud, &band.spikes, &mut dead);
            self.reach.may_die |= !dead.is_empty();
            self.spare_clouds.push(dead);
        }
        if band.has_triggers() {
            for &patch in cloud.iter() {
                for (span, trigger) in band.triggers(patch.span) {
                    if let Some(touching) = self.lattice.part(patch, span.common(patch.span)) {
                        self.touch(trigger, band, touching.span);
                    }
                }
            }
        }
    }

    /// Fills or drains a patch, and notes what that may cost. Gives false if none of it lives.
    fn expose(&mut self, patch: &mut Patch<S>, band: &Band, y: i32) -> bool {
        let plan = &self.level.plan;
        let is_idle = size_of::<S>() == 0 && plan.watchers.is_empty();
        if !self.reach.may_die {
            let may_drain = |fill| fill == 0 || band.light.gaps(patch.span).next().is_some();
            self.reach.may_die = plan.movement.charge.is_some_and(|charge| may_drain(charge.fill));
        }
        if is_idle {
            return true;
        }
        let lit = self.light_in(band, patch.span);
        if let Some(lit) = lit {
            let centres = self.level.surface(lit, y - plan.movement.height / 2).grown(1, 1);
            for (watcher, is_exposed) in plan.watchers.iter().zip(&mut self.reach.exposures) {
                *is_exposed |= watcher.reach().overlaps(centres);
                self.reach.may_die |= *is_exposed;
            }
        }
        let alive = patch.stock.settle(patch.span, lit, &self.rates);
        self.lattice.part(*patch, alive).map(|alive| *patch = alive).is_some()
    }

    fn touch(&mut self, trigger: Trigger, band: &Band, span: Span) {
        let level = self.level;
        match trigger {
            Trigger::Light(_) => {}
            Trigger::Clue(index) => {
                self.reach.touched |= level.clue_bit(index);
                if level.plan.clues[index].is_dormant_watcher || self.light_in(band, span).is_some()
                {
                    self.reach.deeds |= level.clue_bit(index);
                }
            }
            Trigger::Relay(index) => self.reach.deeds |= level.relay_bit(index),
            Trigger::Terminal(index) => self.reach.touched |= level.terminal_bit(index),
            Trigger::Checkpoint(index) => self.reach.checkpoints[index] = true,
            Trigger::Pickup(index) => self.reach.pickups[index] = true,
            Trigger::Exit => self.reach.touches_exit = true,
        }
    }
}
