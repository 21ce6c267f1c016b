//! The end of a tick for a whole cloud: light, death, and what is touched.

use super::LedgeExplorer;
use crate::Length;
use crate::geometry::{Span, Spans};
use crate::prover::bound::first_stage::cloud::{Cloud, Patch};
use crate::prover::bound::first_stage::resources::ResourceBound;
use crate::terrain::{Band, LAMP, SPIKES, TRIGGER, TriggerRole};

impl<S: ResourceBound> LedgeExplorer<'_, S> {
    /// Notes the unknown things that a cloud meets between two heights.
    #[inline]
    pub(super) fn note_unmodelled(&mut self, cloud: &[Patch<S>], y: Length, to: Length) {
        let (level, reach) = (self.level, &mut self.reach);
        if !level.unknowns.concern_bounds {
            return;
        }
        for zone in cloud.iter().flat_map(|patch| level.zones_met(patch.span, y, to)) {
            if level.unknowns.zones[zone].could_open_a_way {
                reach.zones_met[zone] = true;
                reach.meets_unknown = true;
            }
        }
    }

    /// The parts of a span in lights that are on at some times and off at others.
    pub(super) fn lamps<'b>(
        &'b self,
        band: &'b Band,
        span: Span,
    ) -> impl Iterator<Item = Span> + 'b {
        band.lamps
            .meeting(span)
            .filter(move |&(_, light)| self.level.is_switched_on(light, self.reach.flags))
            .map(move |(lamp, _)| lamp.common(span))
    }

    /// The span around all of `span` that may be lit.
    pub(super) fn light_in(&self, band: &Band, span: Span) -> Option<Span> {
        band.light
            .within(span)
            .chain(self.lamps(band, span))
            .filter(|lit| lit.low <= lit.high)
            .reduce(Span::hull)
    }

    /// Light, death, and what is touched.
    #[inline]
    pub(super) fn end_tick(&mut self, cloud: &mut Cloud<S>, band: &Band, y: Length) {
        let blueprint = &self.level.blueprint;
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
        let light_matters = blueprint.movement.charge.is_some() || !blueprint.watchers.is_empty();
        let (mut met, mut alive) = (0, 0);
        for index in 0..cloud.len() {
            let mut patch = cloud[index];
            let (contents, steady) = band.segments.contents_of(patch.span);
            met |= contents;
            let lit = if contents & LAMP == 0 { steady } else { self.light_in(band, patch.span) };
            if !light_matters || self.expose(&mut patch, lit, band, y) {
                cloud[alive] = patch;
                alive += 1;
            }
        }
        cloud.truncate(alive);
        self.note_unmodelled(cloud, y, y);
        if met & SPIKES != 0 {
            let mut dead = self.copy_of(&[]);
            self.lattice.extract(cloud, &band.spikes, &mut dead);
            self.reach.may_die |= !dead.is_empty();
            self.spare_clouds.push(dead);
        }
        if met & TRIGGER != 0 {
            for &patch in cloud.iter() {
                self.take_hold(band, y, patch.span);
                for (span, trigger) in band.triggers(patch.span) {
                    if let Some(touching) = self.lattice.part(patch, span.common(patch.span)) {
                        self.touch(trigger.role, band, touching.span);
                    }
                }
            }
        }
    }

    /// Fills or drains a patch, and notes what that may cost. Gives false if none of it lives.
    #[inline(always)]
    fn expose(&mut self, patch: &mut Patch<S>, lit: Option<Span>, band: &Band, y: Length) -> bool {
        let blueprint = &self.level.blueprint;
        if !self.reach.may_die {
            let may_drain = |fill| fill == 0 || band.light.gaps(patch.span).next().is_some();
            self.reach.may_die =
                blueprint.movement.charge.is_some_and(|charge| may_drain(charge.fill));
        }
        if let Some(lit) = lit.filter(|_| !blueprint.watchers.is_empty()) {
            self.note_exposure(lit, y, y);
        }
        if size_of::<S>() == 0 {
            return true;
        }
        let alive = patch.resource.end_tick(patch.span, lit, &self.rates);
        self.lattice.part(*patch, alive).map(|alive| *patch = alive).is_some()
    }

    /// Notes the Watchers in range of a player who is lit in a span, from one height down to another.
    #[inline]
    pub(super) fn note_exposure(&mut self, lit: Span, top: Length, bottom: Length) {
        let (level, blueprint) = (self.level, &self.level.blueprint);
        let centres = |y| level.surface(lit, y - blueprint.movement.height / 2).grown(1, 1);
        let centres = centres(top).hull(centres(bottom));
        for (watcher, is_exposed) in blueprint.watchers.iter().zip(&mut self.reach.exposures) {
            if !*is_exposed && watcher.reach().overlaps(centres) {
                (*is_exposed, self.reach.may_die) = (true, true);
            }
        }
    }

    fn touch(&mut self, role: TriggerRole, band: &Band, span: Span) {
        let level = self.level;
        self.reach.note(role);
        self.reach.flags |= match role {
            TriggerRole::Clue(index)
                if level.blueprint.clues[index].is_dormant_watcher
                    || self.light_in(band, span).is_some() =>
            {
                level.clue_bit(index)
            }
            TriggerRole::Relay(index) => level.relay_bit(index),
            _ => 0,
        };
    }
}
