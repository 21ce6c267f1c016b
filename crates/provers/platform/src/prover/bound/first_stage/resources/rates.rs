//! A game's charge and dash, turned into distances.

use crate::{Movement, Speed};

/// More than any level can use up.
pub(super) const UNLIMITED: i64 = 1 << 50;

/// A game's charge and dash, turned into distances.
#[derive(Clone, Copy)]
pub(crate) struct ResourceRates {
    pub(crate) movement: Movement,
    /// A dash's speed, or with no dash the run speed.
    pub(crate) top_speed: Speed,
    /// What one tick in shadow takes off the range.
    pub(crate) dark_tick_cost: i64,
    pub(crate) full_range: i64,
    /// What one lit tick adds to the range.
    pub(crate) refill: i64,
    /// How much further a tick of dash goes than one of running.
    pub(crate) boost: i64,
    /// The most that dashes can add between one lit tick and the next.
    pub(crate) full_bonus: i64,
}

impl ResourceRates {
    /// With `drains` false, shadow is taken to cost nothing.
    ///
    /// A dash of which `lit` ticks are in light takes `cost - fill * lit` of charge, which is that
    /// times `run / drain` of range. Its dark ticks gain `(ticks - lit) * boost` over running. The
    /// range is sound only if the gain is never the greater, which is tested here with both sides
    /// multiplied by `drain`. Quotients are rounded up, so that they never give too little.
    pub(crate) fn new(movement: &Movement, drains: bool) -> Self {
        let (run, cost) = (i64::from(movement.run_speed), i64::from(movement.dash_cost()));
        let (boost, ticks) = movement
            .dash
            .map_or((0, 0), |dash| (i64::from(dash.speed) - run, i64::from(dash.ticks)));
        let mut rates = Self {
            movement: *movement,
            top_speed: (run + boost) as i32,
            dark_tick_cost: run,
            full_range: UNLIMITED,
            refill: 0,
            boost,
            full_bonus: UNLIMITED,
        };
        let Some(charge) = movement.charge else { return rates };
        let (full, fill, drain) =
            (i64::from(charge.full), i64::from(charge.fill), i64::from(charge.drain));

        // Usually a dash costs more range than it gains, however much of it is lit. If not, the
        // player is taken to go at a dash's speed for nothing.
        if (0..ticks).any(|lit| (cost - fill * lit) * run < (ticks - lit) * boost * drain) {
            rates.dark_tick_cost += boost;
        }
        if drains && drain > 0 {
            (rates.full_range, rates.refill) =
                (full * rates.dark_tick_cost / drain + 1, fill * rates.dark_tick_cost / drain + 1);
        }
        // A player may leave the light in the middle of a dash, already paid for and partly made up.
        let leaving =
            (1..=ticks).map(|lit| rates.bonus(ticks - lit, full.min(full - cost + fill * lit)));
        rates.full_bonus = leaving.fold(rates.bonus(0, full), i64::max);
        rates
    }

    /// What dashes can add to running in shadow, for a player with `ticks` of a dash to come and
    /// this charge.
    ///
    /// `spare` is the charge that is left once that dash is over and a last one is paid for. Each
    /// dash between those two takes its cost and the drain of its ticks out of that. Every tick of
    /// every dash adds `boost`.
    pub(crate) fn bonus(&self, mut ticks: i64, charge: i64) -> i64 {
        let cost = i64::from(self.movement.dash_cost());
        let Some((dash, rates)) = self.movement.dash.zip(self.movement.charge).filter(|_| cost > 0)
        else {
            return UNLIMITED;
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
