//! Upper bounds on what a player may have left, for every `x` of a span at once.

use super::cloud::{Lattice, Patch};
use crate::span::Span;
use crate::{Movement, State};

/// What the bound keeps track of besides position. `()` is nothing: charge never runs out, and a
/// dash is free and may last for ever.
pub(super) trait ResourceBound: Copy + PartialEq {
    /// Whether a patch must be wholly lit or wholly dark when it settles.
    const SPLITS_AT_LIGHT: bool = false;

    fn of(state: &State, rates: &Rates) -> Self;
    /// Full, everywhere in a span.
    fn full(span: Span, rates: &Rates) -> Self;
    /// Whether a player has no more in hand than it stands for. Every tick must keep this true.
    fn allows(&self, state: &State, rates: &Rates) -> bool;
    /// Begins a tick. Gives the values of `x` that can be had by its end.
    fn stride(&mut self, span: Span, rates: &Rates) -> Span;
    /// Ends a tick in which `lit` is around all that was in light. Gives the values of `x` that live.
    fn settle(&mut self, span: Span, lit: Option<Span>, rates: &Rates) -> Span;
    /// Walks along a ledge for as long as it helps. `light_in` is around the light within a span.
    fn roam(&mut self, ledge: Span, light_in: impl Fn(Span) -> Option<Span>, rates: &Rates)
    -> Span;
    fn join(self, other: Self) -> Self;
    /// Greater for more charge.
    fn worth(&self) -> i64;

    /// Resources of different kinds are never joined.
    fn kind(&self, _: &Rates) -> (u8, i32) {
        (0, 0)
    }

    /// Whether a landing stands for all the walking after it.
    fn roams(&self, _: &Rates) -> bool {
        true
    }

    /// Whether it is as good as a resource of another kind.
    fn covers(&self, _: &Self) -> bool {
        false
    }

    /// A little more than it is, and more with each `step`, for a ledge that keeps being improved on.
    fn rounded_up(self, _step: u32, _ledge: Span, _: &Rates) -> Self {
        self
    }

    /// What is stored for it on a ledge.
    fn landed(self, _: &Rates) -> Self {
        self
    }

    /// What starting a dash leaves, for a resource that tells dashing from running.
    fn dashing(&self, _: &Rates) -> Option<Self> {
        None
    }

    /// The resources of other kinds that time on a ledge leads to.
    fn followers(self, _is_lit: bool, _: &Rates) -> Vec<Self> {
        Vec::new()
    }

    fn tidy(cloud: &mut Vec<Patch<Self>>, lattice: Lattice) {
        lattice.join_neighbours(cloud);
    }
}

impl ResourceBound for () {
    fn of(_: &State, _: &Rates) {}
    fn full(_: Span, _: &Rates) {}
    fn allows(&self, _: &State, _: &Rates) -> bool {
        true
    }
    fn stride(&mut self, span: Span, rates: &Rates) -> Span {
        span.widened(rates.top_speed)
    }
    fn settle(&mut self, span: Span, _: Option<Span>, _: &Rates) -> Span {
        span
    }
    fn roam(&mut self, ledge: Span, _: impl Fn(Span) -> Option<Span>, _: &Rates) -> Span {
        ledge
    }
    fn join(self, (): ()) {}
    fn worth(&self) -> i64 {
        0
    }
}

/// More than any level can use up.
const PLENTY: i64 = 1 << 50;

/// A game's charge and dash, turned into distances.
#[derive(Clone, Copy)]
pub(super) struct Rates {
    pub(super) movement: Movement,
    /// A dash's speed, or with no dash the run speed.
    pub(super) top_speed: i32,
    /// What one tick in shadow takes off the range.
    pace: i64,
    full_range: i64,
    /// What one lit tick adds to the range.
    refill: i64,
    /// How much further a tick of dash goes than one of running.
    boost: i64,
    /// The most that dashes can add between one lit tick and the next.
    full_credit: i64,
}

impl Rates {
    pub(super) fn new(movement: &Movement, drains: bool) -> Self {
        let (run, cost) = (i64::from(movement.run_speed), i64::from(movement.dash_cost()));
        let (boost, ticks) = movement
            .dash
            .map_or((0, 0), |dash| (i64::from(dash.speed) - run, i64::from(dash.ticks)));
        let mut rates = Self {
            movement: *movement,
            top_speed: (run + boost) as i32,
            pace: run,
            full_range: PLENTY,
            refill: 0,
            boost,
            full_credit: PLENTY,
        };
        let Some(charge) = movement.charge else { return rates };
        let (full, fill, drain) =
            (i64::from(charge.full), i64::from(charge.fill), i64::from(charge.drain));

        // Usually a dash costs more range than it gains, however much of it is lit. If not, the
        // player is taken to go at a dash's speed for nothing.
        if (0..ticks).any(|lit| (cost - fill * lit) * run < (ticks - lit) * boost * drain) {
            rates.pace += boost;
        }
        if drains && drain > 0 {
            (rates.full_range, rates.refill) =
                (full * rates.pace / drain + 1, fill * rates.pace / drain + 1);
        }
        // A player may leave the light in the middle of a dash, already paid for and partly made up.
        let leaving =
            (1..=ticks).map(|lit| rates.credit(ticks - lit, full.min(full - cost + fill * lit)));
        rates.full_credit = leaving.fold(rates.credit(0, full), i64::max);
        rates
    }

    /// What dashes can add in shadow, for a player with this much of a dash to come and this charge.
    fn credit(&self, mut ticks: i64, charge: i64) -> i64 {
        let cost = i64::from(self.movement.dash_cost());
        let Some((dash, rates)) = self.movement.dash.zip(self.movement.charge).filter(|_| cost > 0)
        else {
            return PLENTY;
        };
        let (length, drain) = (i64::from(dash.ticks), i64::from(rates.drain));
        let spare = charge - ticks * drain - cost;
        if spare >= 0 {
            let (earlier, left) =
                (spare / (cost + length * drain), spare % (cost + length * drain));
            // A last dash that leaves no charge lasts one tick, unless that tick ends in light.
            ticks += earlier * length + if left > 0 { length } else { 1 };
        }
        ticks * self.boost
    }
}

/// The function `min(peak, x - low, high - x)`.
#[derive(Clone, Copy, PartialEq)]
struct Tent {
    peak: i64,
    low: i64,
    high: i64,
}

impl Tent {
    fn level(peak: i64, span: Span) -> Self {
        Self { peak, low: i64::from(span.low) - peak, high: i64::from(span.high) + peak }
    }

    fn at(self, x: i32) -> i64 {
        self.peak.min(i64::from(x) - self.low).min(self.high - i64::from(x))
    }

    fn max(self, other: Self) -> Self {
        Self {
            peak: self.peak.max(other.peak),
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    fn min(self, other: Self) -> Self {
        Self {
            peak: self.peak.min(other.peak),
            low: self.low.max(other.low),
            high: self.high.min(other.high),
        }
    }

    /// The least tent that is the same over a span.
    fn fitted(self, span: Span) -> Self {
        let peak =
            self.peak.min(i64::from(span.high) - self.low).min(self.high - i64::from(span.low));
        self.min(Self::level(peak, span))
    }

    /// Where it is 0 or more, with a margin, within a span.
    fn base(self, margin: i64, span: Span) -> Span {
        let held = |x: i64| x.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        let high = if self.peak < 0 { i32::MIN } else { span.high.min(held(self.high + margin)) };
        Span { low: span.low.max(held(self.low - margin)), high }
    }
}

/// Charge and dashes, each as a distance.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Metered {
    /// How far the player could still go in shadow.
    range: Tent,
    /// How much dashes could still add to running.
    credit: Tent,
}

impl ResourceBound for Metered {
    fn of(state: &State, rates: &Rates) -> Self {
        let (here, ticks) = (Span { low: state.x, high: state.x }, i64::from(state.mode.dash));
        let range = match rates.movement.charge {
            Some(charge) if rates.full_range < PLENTY => {
                i64::from(state.charge) * rates.pace / i64::from(charge.drain) + 1
            }
            _ => PLENTY,
        };
        let credit = rates.credit(ticks, state.charge.into());
        Self {
            range: Tent::level(range + ticks * rates.boost, here),
            credit: Tent::level(credit, here),
        }
    }

    fn full(span: Span, rates: &Rates) -> Self {
        Self {
            range: Tent::level(rates.full_range, span),
            credit: Tent::level(rates.full_credit, span),
        }
    }

    fn allows(&self, state: &State, rates: &Rates) -> bool {
        let ticks = i64::from(state.mode.dash);
        let range = match rates.movement.charge {
            Some(charge) if rates.full_range < PLENTY => {
                i64::from(state.charge) * rates.pace / i64::from(charge.drain)
            }
            _ => 0,
        };
        // A pace that is a dash's own already covers what the rest of a dash adds.
        let paid_for = ticks * (i64::from(rates.top_speed) - rates.pace);
        let credit = rates.credit(ticks, state.charge.into()).min(PLENTY / 2);
        self.range.at(state.x) >= range + paid_for && self.credit.at(state.x) >= credit
    }

    fn stride(&mut self, span: Span, rates: &Rates) -> Span {
        let run = i64::from(rates.movement.run_speed);
        (self.credit.low, self.credit.high) = (self.credit.low - run, self.credit.high + run);
        self.credit.base(0, span.widened(rates.top_speed)).hull(span)
    }

    #[inline(always)]
    fn settle(&mut self, span: Span, lit: Option<Span>, rates: &Rates) -> Span {
        let before = self.range;
        self.range.peak -= rates.pace;
        if let Some(lit) = lit {
            let gain = rates.refill + rates.pace;
            let filled = Tent {
                peak: before.peak + rates.refill,
                low: before.low - gain,
                high: before.high + gain,
            };
            let full = Self::full(lit, rates);
            *self = self.join(Self { range: filled.min(full.range), credit: full.credit });
        }
        let alive = self.range.base(0, span);
        (self.range, self.credit) = (self.range.fitted(alive), self.credit.fitted(alive));
        alive
    }

    fn roam(
        &mut self,
        ledge: Span,
        light_in: impl Fn(Span) -> Option<Span>,
        rates: &Rates,
    ) -> Span {
        // The tick that steps into light takes nothing.
        let last_step = i64::from(rates.top_speed);
        loop {
            let before = *self;
            if let Some(lit) = light_in(self.range.base(last_step, ledge)) {
                *self = self.join(Self::full(lit, rates));
            }
            if *self == before {
                let alive = self.range.base(0, ledge);
                (self.range, self.credit) =
                    (self.range.fitted(alive), Tent::level(self.credit.peak, alive));
                return alive;
            }
        }
    }

    fn join(self, other: Self) -> Self {
        Self { range: self.range.max(other.range), credit: self.credit.max(other.credit) }
    }

    fn rounded_up(self, step: u32, ledge: Span, rates: &Rates) -> Self {
        let raised = |tent: Tent, full: Tent| {
            let by = full.peak >> 5_u32.saturating_sub(step);
            tent.max(
                Tent { peak: tent.peak + by, low: tent.low - by, high: tent.high + by }.min(full),
            )
        };
        let full = Self::full(ledge, rates);
        Self { range: raised(self.range, full.range), credit: raised(self.credit, full.credit) }
    }

    fn worth(&self) -> i64 {
        self.range.peak
    }
}
