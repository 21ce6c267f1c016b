//! Bounds the speed of a player who takes time to gather it.
//!
//! From rest, with an acceleration `a`, the ticks move by `a`, `2a` and so on. Once a tick has
//! moved by `v`, the player has come `a + 2a + … + v = v (v + a) / (2a)`. Before that tick they had
//! come `v (v - a) / (2a)`. So with `room` behind them, the next tick has `v² - a v - 2 a room <=
//! 0`, and
//!
//! ```text
//! v <= (a + √(a² + 8 a room)) / 2
//! ```
//!
//! The room behind a player is at most the distance to the far end of `origins`.

use super::ResourceBound;
use super::rates::ResourceRates;
use crate::geometry::Span;
use crate::{Acceleration, Length, Speed, State};

/// Speed to one side was all gathered since the player last stood still or went the other way. So
/// it is at most what the room behind them allows, and in the air it grows at the air's rate.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct RunUp {
    /// Around every `x` at which that may have been.
    origins: Span,
    /// The most that the next tick moves, to the left and to the right.
    speeds: [Speed; 2],
}

/// The greater of the two accelerations, and the air's.
fn gains(rates: &ResourceRates) -> (Acceleration, Acceleration) {
    let [ground, air] = [true, false].map(|has_footing| {
        rates.movement.acceleration_and_braking(has_footing).0.unwrap_or(rates.movement.run_speed)
    });
    (ground.max(air), air)
}

/// The room after which more makes no difference.
fn max_run_up(rates: &ResourceRates) -> Length {
    rates.movement.run_up() + rates.movement.run_speed
}

impl ResourceBound for RunUp {
    fn of(state: &State, rates: &ResourceRates) -> Self {
        let here = Span::at(state.x);
        let full = Self::full(here, rates);
        if state.velocity_x == 0 { Self { origins: here, ..full } } else { full }
    }

    fn full(span: Span, rates: &ResourceRates) -> Self {
        Self { origins: span.widened(max_run_up(rates)), speeds: [rates.movement.run_speed; 2] }
    }

    fn allows(&self, state: &State, rates: &ResourceRates) -> bool {
        let ((gain, air_gain), top) = (gains(rates), rates.movement.run_speed);
        let (side, room) = match state.velocity_x {
            0 => return true,
            ..0 => (0, self.origins.high - state.x),
            _ => (1, state.x - self.origins.low),
        };
        // A speed `v` has taken `v (v + gain) / (2 gain)` of room by the end of its tick.
        let (speed, gain) = (i64::from(state.velocity_x.abs()), i64::from(gain));
        self.speeds[side] >= top.min(state.velocity_x.abs() + air_gain)
            && 2 * gain * i64::from(room) >= speed * (speed + gain)
    }

    fn advance(&mut self, span: Span, rates: &ResourceRates) -> Span {
        let ((gain, air_gain), top) = (gains(rates), rates.movement.run_speed);
        // Reaching a speed `v` on this tick has already taken `v (v - gain) / (2 gain)` of room.
        let after = |room: Length| {
            let gain = i64::from(gain);
            (gain + (gain * (gain + 8 * i64::from(room))).isqrt() + 1) / 2
        };
        let most = |room: Length| {
            if room < max_run_up(rates) { after(room).min(top.into()) as i32 } else { top }
        };
        self.origins = self.origins.hull(span).common(span.widened(max_run_up(rates)));
        let left = self.speeds[0].min(most(self.origins.high - span.low));
        let right = self.speeds[1].min(most(span.high - self.origins.low));
        self.speeds = [left, right].map(|speed| (speed + air_gain).min(top));
        Span { low: span.low - left, high: span.high + right }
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

    fn landed(self, rates: &ResourceRates) -> Self {
        Self { speeds: [rates.movement.run_speed; 2], ..self }
    }

    fn rounded_up(self, _: u32, ledge: Span, rates: &ResourceRates) -> Self {
        self.join(Self::full(ledge, rates))
    }

    fn join(self, other: Self) -> Self {
        Self {
            origins: self.origins.hull(other.origins),
            speeds: [0, 1].map(|side| self.speeds[side].max(other.speeds[side])),
        }
    }

    fn priority(&self) -> i64 {
        0
    }
}
