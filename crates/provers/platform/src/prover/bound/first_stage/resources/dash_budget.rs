//! The tightest and slowest resource: real charge, spent on whole dashes.
//!
//! The charge bound lets a player spend a part of a dash, and so can clear a gap that needs four
//! and a half. Here a patch has one charge and one count of dash ticks to come, and each tick
//! copies it for those who begin a dash. More charge is never worse, so at each `x` and each tick
//! of a dash only the most is kept. Light and shadow give different charges, so a patch is cut at
//! the edges of light.

use super::ResourceBound;
use super::rates::ResourceRates;
use crate::geometry::Span;
use crate::prover::bound::first_stage::cloud::{Lattice, Patch};
use crate::{ChargeAmount, State};

/// At most this much charge, with exactly this much of a dash to come. A dash here may go either way
/// at any speed up to its own, and walking costs nothing while another dash is affordable.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct DashBudget {
    charge: ChargeAmount,
    dash: u8,
}

impl DashBudget {
    fn filled(self, ticks: u8, rates: &ResourceRates) -> Self {
        let charge = rates.movement.charge.map_or(self.charge, |light| {
            light.full.min(self.charge + light.fill * i32::from(ticks))
        });
        Self { charge, ..self }
    }
}

impl ResourceBound for DashBudget {
    const SPLITS_AT_LIGHT: bool = true;

    fn of(state: &State, _: &ResourceRates) -> Self {
        Self { charge: state.charge, dash: state.mode.dash }
    }

    fn full(_: Span, rates: &ResourceRates) -> Self {
        Self { charge: rates.movement.charge.map_or(0, |charge| charge.full), dash: 0 }
    }

    fn allows(&self, state: &State, rates: &ResourceRates) -> bool {
        self.covers(&Self::of(state, rates))
    }

    fn kind(&self, rates: &ResourceRates) -> (u8, i32) {
        (self.dash, if self.covers_ledge(rates) { i32::MAX } else { self.charge })
    }

    /// Someone who is nearly out of charge is followed tick by tick, on the ground too.
    fn covers_ledge(&self, rates: &ResourceRates) -> bool {
        self.charge >= rates.movement.dash_cost()
    }

    fn covers(&self, other: &Self) -> bool {
        self.dash == other.dash && self.charge >= other.charge
    }

    /// Rounding up to whole ticks of shadow keeps the kinds few.
    fn landed(self, rates: &ResourceRates) -> Self {
        let Some(light) =
            rates.movement.charge.filter(|light| light.drain > 0 && !self.covers_ledge(rates))
        else {
            return self;
        };
        Self {
            charge: (self.charge + (-self.charge).rem_euclid(light.drain)).min(light.full),
            ..self
        }
    }

    fn dashing(&self, rates: &ResourceRates) -> Option<Self> {
        let (dash, charge) = (rates.movement.dash?, self.charge - rates.movement.dash_cost());
        (self.dash == 0 && charge >= 0).then_some(Self { charge, dash: dash.ticks })
    }

    fn advance(&mut self, span: Span, rates: &ResourceRates) -> Span {
        let speed = if self.dash > 0 { rates.top_speed } else { rates.movement.run_speed };
        self.dash = self.dash.saturating_sub(1);
        span.widened(speed)
    }

    fn end_tick(&mut self, span: Span, lit: Option<Span>, rates: &ResourceRates) -> Span {
        match lit {
            Some(_) => *self = self.filled(1, rates),
            None => self.charge -= rates.movement.charge.map_or(0, |charge| charge.drain),
        }
        if self.charge > 0 { span } else { Span { high: span.low - 1, ..span } }
    }

    fn walk_ledge(
        &mut self,
        ledge: Span,
        _: impl Fn(Span) -> Option<Span>,
        _: &ResourceRates,
    ) -> Span {
        ledge
    }

    /// Running out the dash in hand, resting, and each tick of a new dash after that.
    fn successors_on_ledge(self, is_lit: bool, rates: &ResourceRates) -> Vec<Self> {
        if !self.covers_ledge(rates) {
            return Vec::new();
        }
        let later = |budget: Self| {
            (0..budget.dash).map(move |dash| {
                Self { dash, ..budget }.filled(if is_lit { budget.dash - dash } else { 0 }, rates)
            })
        };
        let rested = Self { dash: 0, ..if is_lit { Self::full(Span::at(0), rates) } else { self } };
        later(self)
            .chain([rested])
            .chain(rested.dashing(rates).into_iter().flat_map(later))
            .collect()
    }

    fn join(self, other: Self) -> Self {
        Self { charge: self.charge.max(other.charge), ..self }
    }

    fn priority(&self) -> i64 {
        self.charge.into()
    }

    /// Keeps, for each `x` and each tick of a dash, only the most charge.
    fn normalize(cloud: &mut Vec<Patch<Self>>, _: Lattice) {
        cloud.sort_unstable_by_key(|patch| {
            (patch.resource.dash, -patch.resource.charge, patch.span.low)
        });
        cloud.dedup_by(|next, last| {
            let joins = next.resource == last.resource && next.span.low <= last.span.high + 1;
            last.span = if joins { last.span.hull(next.span) } else { last.span };
            joins
        });
        let (mut covered, mut dash) = (Vec::<Span>::new(), 0);
        cloud.retain_mut(|Patch { span, resource }| {
            if std::mem::replace(&mut dash, resource.dash) != resource.dash {
                covered.clear();
            }
            let mut all = *span;
            covered.retain(|&richer| {
                span.low = if richer.has(span.low) { richer.high + 1 } else { span.low };
                span.high = if richer.has(span.high) { richer.low - 1 } else { span.high };
                let joins = richer.widened(1).meets(all);
                all = if joins { all.hull(richer) } else { all };
                !joins
            });
            covered.push(all);
            span.low <= span.high
        });
    }
}
