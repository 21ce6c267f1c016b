//! Upper bounds on what a player may have in hand, for every `x` of a span at once.
//!
//! | Resource | What it makes the player pay for |
//! |---|---|
//! | `()` | Nothing |
//! | [`RunUp`](run_up::RunUp) | Speed, by the room that there was to gather it in |
//! | [`ChargeBound`](charge::ChargeBound) | Dashes and time in shadow, both as distances |
//! | [`DashBudget`](dash_budget::DashBudget) | Each dash in full, from real charge |
//!
//! Each is sound if `allows` is an invariant: whatever a tick does to a state that it allows,
//! `advance` and then `end_tick` give a resource that allows the result.

mod charge;
mod dash_budget;
mod rates;
mod run_up;
mod tent;

pub(crate) use charge::ChargeBound;
pub(crate) use dash_budget::DashBudget;
pub(crate) use rates::ResourceRates;
pub(crate) use run_up::RunUp;

use super::cloud::{Lattice, Patch};
use crate::State;
use crate::geometry::Span;

/// What the bound keeps track of besides position. `()` is nothing: charge never runs out, and a
/// dash is free and may last for ever.
pub(crate) trait ResourceBound: Copy + PartialEq {
    /// Whether a patch must be wholly lit or wholly dark when it settles.
    const SPLITS_AT_LIGHT: bool = false;

    fn of(state: &State, rates: &ResourceRates) -> Self;
    /// Full, everywhere in a span.
    fn full(span: Span, rates: &ResourceRates) -> Self;
    /// Whether a player has no more in hand than it stands for. Every tick must keep this true.
    fn allows(&self, state: &State, rates: &ResourceRates) -> bool;
    /// Begins a tick. Gives the values of `x` that can be had by its end.
    fn advance(&mut self, span: Span, rates: &ResourceRates) -> Span;
    /// Ends a tick in which `lit` is around all that was in light. Gives the values of `x` that live.
    fn end_tick(&mut self, span: Span, lit: Option<Span>, rates: &ResourceRates) -> Span;
    /// Walks along a ledge for as long as it helps. `light_in` is around the light within a span.
    fn walk_ledge(
        &mut self,
        ledge: Span,
        light_in: impl Fn(Span) -> Option<Span>,
        rates: &ResourceRates,
    ) -> Span;
    fn join(self, other: Self) -> Self;
    /// Greater for more charge.
    fn priority(&self) -> i64;

    /// Resources of different kinds are never joined.
    fn kind(&self, _: &ResourceRates) -> (u8, i32) {
        (0, 0)
    }

    /// Whether a landing stands for all the walking after it.
    fn covers_ledge(&self, _: &ResourceRates) -> bool {
        true
    }

    /// Whether it is as good as a resource of another kind.
    fn covers(&self, _: &Self) -> bool {
        false
    }

    /// A little more than it is, and more with each `step`, for a ledge that keeps being improved on.
    fn rounded_up(self, _step: u32, _ledge: Span, _: &ResourceRates) -> Self {
        self
    }

    /// What is stored for it on a ledge.
    fn landed(self, _: &ResourceRates) -> Self {
        self
    }

    /// What starting a dash leaves, for a resource that tells dashing from running.
    fn dashing(&self, _: &ResourceRates) -> Option<Self> {
        None
    }

    /// The resources of other kinds that time on a ledge leads to.
    fn successors_on_ledge(self, _is_lit: bool, _: &ResourceRates) -> Vec<Self> {
        Vec::new()
    }

    fn normalize(cloud: &mut Vec<Patch<Self>>, lattice: Lattice) {
        lattice.join_neighbours(cloud);
    }
}

impl ResourceBound for () {
    fn of(_: &State, _: &ResourceRates) {}
    fn full(_: Span, _: &ResourceRates) {}
    fn allows(&self, _: &State, _: &ResourceRates) -> bool {
        true
    }
    fn advance(&mut self, span: Span, rates: &ResourceRates) -> Span {
        span.widened(rates.top_speed)
    }
    fn end_tick(&mut self, span: Span, _: Option<Span>, _: &ResourceRates) -> Span {
        span
    }
    fn walk_ledge(
        &mut self,
        ledge: Span,
        _: impl Fn(Span) -> Option<Span>,
        _: &ResourceRates,
    ) -> Span {
        ledge
    }
    fn join(self, (): ()) {}
    fn priority(&self) -> i64 {
        0
    }
}

impl Lattice {
    /// Joins the patches that overlap or adjoin. Two that are a whole step apart may have a wall between.
    #[inline]
    pub(crate) fn join_neighbours<S: ResourceBound>(self, cloud: &mut Vec<Patch<S>>) {
        let order = |patch: &Patch<S>| (self.phase(patch.span.low), patch.span.low);
        let mut end = (-1, 0);
        let is_apart = |patch: &Patch<S>| {
            let (phase, low) = order(patch);
            std::mem::replace(&mut end, (phase, patch.span.high + 1)) < (phase, low)
        };
        if cloud.iter().all(is_apart) {
            return;
        }
        cloud.sort_unstable_by_key(order);
        cloud.dedup_by(|next, last| {
            let joins = next.span.low <= last.span.high + 1
                && self.phase(next.span.low - last.span.low) == 0;
            if joins {
                *last = last.join(*next);
            }
            joins
        });
    }
}

impl<S: ResourceBound> Patch<S> {
    /// Both, and all between them.
    pub(crate) fn join(self, other: Self) -> Self {
        Self { span: self.span.hull(other.span), resource: self.resource.join(other.resource) }
    }
}
