//! The values that a [`Movement`] may have, and new movements from old.

use crate::{
    Acceleration, CHARGE_UNIT, Charge, Dash, Gift, Kind, Length, Movement, Moves, PIXEL, Speed,
};
use std::ops::RangeInclusive;

/// In seconds.
const LONGEST_RISE: i32 = 3;
const LONGEST_RUN_UP: i32 = 10;

/// `value * over / under`, to the nearest.
fn times(value: impl Into<i64>, over: i64, under: i64) -> i32 {
    ((value.into() * over + under / 2) / under).min(i32::MAX.into()) as i32
}

impl Movement {
    /// The rates that can be simulated.
    pub const TICK_RATES: RangeInclusive<u32> = 20..=240;
    /// The most air jumps.
    pub const MAX_AIR_JUMPS: u8 = 8;

    /// 1 to 6,000 pixels a second.
    fn speeds(&self) -> RangeInclusive<Speed> {
        PIXEL / self.tick_rate as i32..=times(6_000 * PIXEL, 1, self.tick_rate.into())
    }

    /// 100,000 pixels a second squared.
    fn max_acceleration(&self) -> Acceleration {
        times(100_000 * PIXEL, 1, self.tick_rate.pow(2).into())
    }

    fn max_jump_speed(&self) -> Speed {
        let ticks = LONGEST_RISE * self.tick_rate as i32;
        (self.gravity.saturating_mul(ticks + 1) - 1).min(*self.speeds().end())
    }

    fn min_acceleration(&self) -> Acceleration {
        (self.run_speed - 1) / (LONGEST_RUN_UP * self.tick_rate as i32) + 1
    }

    /// What is wrong with these values, if they are past what the simulation and prover are built for.
    pub(crate) fn fault(&self) -> Option<String> {
        if !Self::TICK_RATES.contains(&self.tick_rate) {
            return Some("the tick rate is 20 to 240".into());
        }
        let is_speed = |speed: Speed| self.speeds().contains(&speed);
        let is_size = |size: i32| (PIXEL..=1_024 * PIXEL).contains(&size);
        let is_amount = |amount: i32| (0..=10_000 * CHARGE_UNIT).contains(&amount);
        let is_acceleration =
            |acceleration: Acceleration| (1..=self.max_acceleration()).contains(&acceleration);
        let jump_speeds = [self.jump_speed, self.effective_air_jump_speed()];
        let rates = [self.acceleration, self.braking, self.air_acceleration, self.air_braking];
        let checks = [
            (
                is_size(self.width) && is_size(self.height),
                "the collider is 1 to 1,024 pixels each way",
            ),
            (
                [self.run_speed, self.fall_speed, self.climb_speed].into_iter().all(is_speed),
                "the run, fall and climb speeds are 1 to 6,000 pixels a second",
            ),
            (
                jump_speeds.iter().all(|&speed| speed == 0 || is_speed(speed)),
                "the jump speed is 0 to 6,000 pixels a second",
            ),
            (
                is_acceleration(self.gravity) && self.fall_gravity.is_none_or(is_acceleration),
                "gravity is 1 to 100,000 pixels a second squared",
            ),
            (
                jump_speeds.iter().all(|&speed| speed <= self.max_jump_speed()),
                "a jump rises for at most 3 seconds",
            ),
            (
                rates.into_iter().flatten().all(|rate| rate == 0 || is_acceleration(rate)),
                "acceleration and braking are 0 to 100,000 pixels a second squared",
            ),
            (
                self.acceleration.is_none_or(|gain| gain >= self.min_acceleration()),
                "acceleration reaches the run speed within 10 seconds",
            ),
            ((0..=Self::UNCUT).contains(&self.jump_cut), "the jump cut is 0 to 1"),
            (self.air_jumps <= Self::MAX_AIR_JUMPS, "there are at most 8 air jumps"),
            (
                self.buffer_ticks > 0
                    && u32::from(self.coyote_ticks.max(self.buffer_ticks)) <= self.tick_rate,
                "coyote time and the jump buffer are at most 1 second",
            ),
            (self.warning_ticks > 0, "a Watcher's warning lasts at least a tick"),
            (
                self.dash.is_none_or(|dash| {
                    is_speed(dash.speed)
                        && dash.speed >= self.run_speed
                        && dash.ticks > 0
                        && is_amount(dash.cost)
                }),
                "a dash lasts at least a tick, at the run speed or more, up to 6,000 pixels a second",
            ),
            (
                self.charge.is_none_or(|charge| {
                    charge.full > 0
                        && [charge.full, charge.fill, charge.drain].into_iter().all(is_amount)
                }),
                "full charge is above 0, and no amount of charge is over 10,000",
            ),
        ];
        let of_move = |kind: &Kind| kind.fault(&self.moves.get(kind)?, self.tick_rate);
        let broken = checks.into_iter().find_map(|(holds, rule)| (!holds).then(|| rule.to_owned()));
        broken.or_else(|| Moves::KINDS.iter().find_map(of_move))
    }

    /// The nearest run, jump, fall and dash that can be simulated.
    pub(crate) fn within_limits(mut self) -> Self {
        let (slowest, fastest) = self.speeds().into_inner();
        let hardest = self.max_acceleration();
        self.run_speed = self.run_speed.clamp(slowest, fastest);
        self.fall_speed = self.fall_speed.clamp(slowest, fastest);
        self.gravity = self.gravity.clamp(1, hardest);
        self.fall_gravity = self.fall_gravity.map(|acceleration| acceleration.clamp(1, hardest));
        self.acceleration =
            self.acceleration.map(|it| it.max(self.min_acceleration()).min(hardest));
        self.braking = self.braking.map(|loss| loss.clamp(0, hardest));
        self.jump_speed = self.jump_speed.min(self.max_jump_speed());
        self.jump_speed *= i32::from(self.jump_speed >= slowest);
        self.dash =
            self.dash.map(|it| Dash { speed: it.speed.clamp(self.run_speed, fastest), ..it });
        self
    }

    /// The least speed from which a jump rises this high. It may be more than can be simulated.
    pub fn speed_to_rise(&self, height: Length) -> Speed {
        let (mut low, mut high) = (0, i32::MAX);
        while low < high {
            let middle = low.midpoint(high);
            if self.rise(middle) < height { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// The same pixels and seconds at another of [`Self::TICK_RATES`], as nearly as its units allow.
    /// A dash and a Watcher's warning are cut down to 255 ticks.
    #[must_use]
    pub fn at_rate(&self, tick_rate: u32) -> Self {
        let (old, new) = (i64::from(self.tick_rate), i64::from(tick_rate));
        // Rounding never turns something into nothing.
        let speed = |speed: Speed| times(speed, old, new).max(speed.min(1));
        let acceleration = |acceleration: Acceleration| {
            times(acceleration, old * old, new * new).max(acceleration.min(1))
        };
        let ticks = |ticks: u8| times(ticks, new, old).clamp(ticks.min(1).into(), 255) as u8;
        let mut changed = Self {
            tick_rate,
            run_speed: speed(self.run_speed),
            acceleration: self.acceleration.map(acceleration),
            braking: self.braking.map(acceleration),
            air_acceleration: self.air_acceleration.map(acceleration),
            air_braking: self.air_braking.map(acceleration),
            jump_speed: speed(self.jump_speed),
            air_jump_speed: self.air_jump_speed.map(speed),
            climb_speed: speed(self.climb_speed),
            gravity: acceleration(self.gravity),
            fall_gravity: self.fall_gravity.map(acceleration),
            fall_speed: speed(self.fall_speed),
            coyote_ticks: ticks(self.coyote_ticks),
            buffer_ticks: ticks(self.buffer_ticks),
            dash: (self.dash).map(|dash| Dash {
                speed: speed(dash.speed),
                ticks: ticks(dash.ticks),
                ..dash
            }),
            charge: self.charge.map(|charge| Charge {
                fill: speed(charge.fill),
                drain: speed(charge.drain),
                ..charge
            }),
            warning_ticks: ticks(self.warning_ticks),
            ..*self
        };
        for kind in Moves::KINDS {
            let values =
                self.moves.get(kind).map(|values| values.at_rate(self.tick_rate, tick_rate));
            changed.set_move(kind, values.as_ref());
        }
        changed
    }

    /// A character who is that much stronger, or weaker if `percent` is negative: in run speed,
    /// acceleration, the heights of jumps, the distance of a dash and climb speed. Each value stays
    /// within what can be simulated.
    #[must_use]
    pub fn scaled(&self, percent: i32) -> Self {
        let scale = |value: i32| times(value, (100 + i64::from(percent)).clamp(0, 1 << 20), 100);
        let (slowest, fastest) = self.speeds().into_inner();
        let speed = |speed: Speed| scale(speed).clamp(slowest, fastest);
        let gain = |gain: i32| scale(gain).min(self.max_acceleration());
        let jump = |jump: i32| match self.rise(jump) {
            0 => jump,
            height => self.speed_to_rise(scale(height)).max(slowest).min(self.max_jump_speed()),
        };
        let mut scaled = Self {
            run_speed: speed(self.run_speed),
            air_acceleration: self.air_acceleration.map(gain),
            jump_speed: jump(self.jump_speed),
            air_jump_speed: self.air_jump_speed.map(jump),
            climb_speed: speed(self.climb_speed),
            dash: self.dash.map(|dash| Dash { speed: speed(dash.speed), ..dash }),
            ..*self
        };
        scaled.acceleration = self.acceleration.map(|own| gain(own).max(scaled.min_acceleration()));
        scaled
    }
}

impl Movement {
    /// This movement with a gift applied: each value that differs within the gift is taken from it.
    pub(crate) fn given(mut self, Gift { before, after }: &Gift) -> Self {
        macro_rules! take {
            ($($field:ident)+) => {
                // A field that is added to a movement must be listed here too.
                let Self { tick_rate: _, width: _, height: _, moves: _, $($field),+ } = *after;
                $(if before.$field != $field {
                    self.$field = $field;
                })+
            };
        }
        take!(run_speed acceleration braking air_acceleration air_braking jump_speed jump_cut
            air_jumps air_jump_speed climb_speed gravity fall_gravity fall_speed coyote_ticks
            buffer_ticks dash air_dashes charge warning_ticks);
        for kind in
            Moves::KINDS.iter().filter(|kind| before.moves.get(kind) != after.moves.get(kind))
        {
            self.set_move(kind, after.moves.get(kind).as_ref());
        }
        self
    }
}
