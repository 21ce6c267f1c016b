//! Ladders. Whoever touches a band's stretch of ladder may be anywhere on it, fully charged, and
//! spikes do not stop them from climbing on.

use super::LedgeExplorer;
use super::flight::VerticalState;
use crate::Length;
use crate::geometry::Span;
use crate::prover::bound::first_stage::cloud::{Cloud, Patch};
use crate::prover::bound::first_stage::resources::ResourceBound;
use crate::terrain::Band;
use levelproof_proof::Stop;
use rustc_hash::FxHashSet;

/// Each is a band's index, and one of its `rungs`.
#[derive(Default)]
pub(crate) struct Rungs {
    pub(crate) held: FxHashSet<(usize, i32)>,
    pub(super) due: Vec<(usize, Span)>,
}

impl<S: ResourceBound> LedgeExplorer<'_, S> {
    #[inline(always)]
    pub(super) fn take_hold(&mut self, band: &Band, y: Length, span: Span) {
        for &rung in band.rungs.from(span.low).iter().take_while(|rung| rung.low <= span.high) {
            let index = self.level.terrain.band_index(y);
            if self.rungs.held.insert((index, rung.low)) {
                self.rungs.due.push((index, rung));
            }
        }
    }

    fn charged(&self, spans: impl IntoIterator<Item = Span>) -> Cloud<S> {
        spans.into_iter().map(|span| Patch { span, resource: S::full(span, &self.rates) }).collect()
    }

    /// All that a climber can do next.
    pub(super) fn launch_rung(&mut self, index: usize, rung: Span) -> Result<(), Stop> {
        let (level, terrain, movement) =
            (self.level, &self.level.terrain, &self.level.blueprint.movement);
        // A ladder ends, so its bands are neither the first nor the last.
        let (band, top, bottom) =
            (&terrain.bands[index], terrain.tops[index], terrain.tops[index + 1] - 1);
        let aside = rung.widened(movement.run_speed).common(band.room(rung.low));
        let (holding, leaving) = (self.charged([rung]), self.charged([aside]));

        self.note_unmodelled(&leaving, top, bottom);
        self.end_tick(&mut holding.clone(), band, top);
        if let Some(lit) = self.light_in(band, rung) {
            self.note_exposure(lit, top, bottom);
        }
        self.reach.may_die |= bottom >= level.pit;
        self.take_hold(band, top, aside);
        self.take_hold(&terrain.bands[index - 1], top - 1, rung);
        self.climb_down(&holding, bottom)?;

        let notches =
            (level.launch_height_above(top)..=bottom).step_by(level.launch_spacing() as usize);
        for y in notches.map(|y| y.max(top)) {
            let mut flights = Vec::new();
            self.lift(&holding, y, |_, part, y| {
                let jump =
                    VerticalState::jumping(y, movement.jump_speed, movement.air_jumps, movement);
                flights.push((part.to_vec(), jump));
            });
            self.lift(&leaving, y, |own, part, y| {
                let mut part = part.to_vec();
                own.end_tick(&mut part, terrain.band(y), y);
                flights.push((part, VerticalState::dropping(y, movement.air_jumps)));
            });
            flights.into_iter().try_for_each(|(cloud, vertical)| self.launch(cloud, vertical))?;
        }
        Ok(())
    }

    /// From the lowest height of a band: onto a floor, on to the next band, or off the ladder's foot.
    fn climb_down(&mut self, holding: &[Patch<S>], y: Length) -> Result<(), Stop> {
        let (terrain, mut transient) = (&self.level.terrain, holding.to_vec());
        for floor in terrain.floors_between(y, y + 1) {
            let mut landing = Vec::new();
            self.lattice.extract(&mut holding.to_vec(), &floor.solid, &mut landing);
            landing.into_iter().for_each(|patch| self.land(y, patch));
            self.lattice.extract(&mut transient, &floor.stops_climbers, &mut Vec::new());
        }
        let below = terrain.band(y + 1);
        transient.iter().for_each(|patch| self.take_hold(below, y + 1, patch.span));
        self.end_tick(&mut transient, below, y + 1);
        self.launch(
            transient,
            VerticalState::dropping(y + 1, self.level.blueprint.movement.air_jumps),
        )
    }
}
