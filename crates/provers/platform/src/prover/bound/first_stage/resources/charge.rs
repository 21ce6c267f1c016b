//! Bounds charge and dashes by turning both into distances.
//!
//! Let `v` be the run speed, and `d` the charge that a tick in shadow drains.
//!
//! **Range.** A charge `c` lasts `c / d` ticks in shadow, and so takes a runner `r = c v / d`
//! further. A dark tick lowers `r` by `v`, and moves the player by at most `v`. So in shadow `r`
//! falls by `v` each tick, `x + r` never rises, and `x - r` never falls. A dash does not break
//! this, because it costs more range than it gains: [`ResourceRates::new`] checks that. For a set
//! of players those three facts are
//!
//! ```text
//! r <= peak        r <= x - low        r <= high - x
//! ```
//!
//! which is a [`Tent`]. A dark tick lowers its peak and leaves its sides, and wherever it is below
//! 0 everyone has run out. A lit tick adds `refill` to `r` and drains nothing, so the peak rises by
//! `refill`, and each side moves out by `refill + v`.
//!
//! **Bonus.** Let `b` be the distance that dashes could still add to running before the next light.
//! A tick moves the player by at most `v` plus what it takes from `b`, so `x + b` rises by at most
//! `v`. That is a second tent, whose sides move out by `v` each tick. Nobody is outside its base,
//! since `b` is never negative. Light makes it full again.

use super::ResourceBound;
use super::rates::{ResourceRates, UNLIMITED};
use super::tent::Tent;
use crate::State;
use crate::geometry::Span;

/// Charge and dashes, each as a distance.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ChargeBound {
    /// How far the player could still go in shadow.
    range: Tent,
    /// How much dashes could still add to running.
    bonus: Tent,
}

impl ResourceBound for ChargeBound {
    fn of(state: &State, rates: &ResourceRates) -> Self {
        let (here, ticks) = (Span::at(state.x), i64::from(state.mode.dash));
        let range = match rates.movement.charge {
            Some(charge) if rates.full_range < UNLIMITED => {
                i64::from(state.charge) * rates.dark_tick_cost / i64::from(charge.drain) + 1
            }
            _ => UNLIMITED,
        };
        let bonus = rates.bonus(ticks, state.charge.into());
        Self {
            range: Tent::level(range + ticks * rates.boost, here),
            bonus: Tent::level(bonus, here),
        }
    }

    fn full(span: Span, rates: &ResourceRates) -> Self {
        Self {
            range: Tent::level(rates.full_range, span),
            bonus: Tent::level(rates.full_bonus, span),
        }
    }

    fn allows(&self, state: &State, rates: &ResourceRates) -> bool {
        let ticks = i64::from(state.mode.dash);
        let range = match rates.movement.charge {
            Some(charge) if rates.full_range < UNLIMITED => {
                i64::from(state.charge) * rates.dark_tick_cost / i64::from(charge.drain)
            }
            _ => 0,
        };
        // If a dark tick is priced at a dash's speed, that already covers what the rest of a dash adds.
        let paid_for = ticks * (i64::from(rates.top_speed) - rates.dark_tick_cost);
        let bonus = rates.bonus(ticks, state.charge.into()).min(UNLIMITED / 2);
        self.range.at(state.x) >= range + paid_for && self.bonus.at(state.x) >= bonus
    }

    fn advance(&mut self, span: Span, rates: &ResourceRates) -> Span {
        let run = i64::from(rates.movement.run_speed);
        (self.bonus.low, self.bonus.high) = (self.bonus.low - run, self.bonus.high + run);
        self.bonus.base(0, span.widened(rates.top_speed)).hull(span)
    }

    #[inline(always)]
    fn end_tick(&mut self, span: Span, lit: Option<Span>, rates: &ResourceRates) -> Span {
        let before = self.range;
        self.range.peak -= rates.dark_tick_cost;
        if let Some(lit) = lit {
            let gain = rates.refill + rates.dark_tick_cost;
            let filled = Tent {
                peak: before.peak + rates.refill,
                low: before.low - gain,
                high: before.high + gain,
            };
            let full = Self::full(lit, rates);
            *self = self.join(Self { range: filled.min(full.range), bonus: full.bonus });
        }
        let alive = self.range.base(0, span);
        (self.range, self.bonus) = (self.range.fitted(alive), self.bonus.fitted(alive));
        alive
    }

    fn walk_ledge(
        &mut self,
        ledge: Span,
        light_in: impl Fn(Span) -> Option<Span>,
        rates: &ResourceRates,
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
                (self.range, self.bonus) =
                    (self.range.fitted(alive), Tent::level(self.bonus.peak, alive));
                return alive;
            }
        }
    }

    fn join(self, other: Self) -> Self {
        Self { range: self.range.max(other.range), bonus: self.bonus.max(other.bonus) }
    }

    fn rounded_up(self, step: u32, ledge: Span, rates: &ResourceRates) -> Self {
        let raised = |tent: Tent, full: Tent| {
            let by = full.peak >> 5_u32.saturating_sub(step);
            tent.max(
                Tent { peak: tent.peak + by, low: tent.low - by, high: tent.high + by }.min(full),
            )
        };
        let full = Self::full(ledge, rates);
        Self { range: raised(self.range, full.range), bonus: raised(self.bonus, full.bonus) }
    }

    fn priority(&self) -> i64 {
        self.range.peak
    }
}
