//! The numbers that say how the player runs, jumps, falls and dashes.

use crate::geometry::{Region, Span};
use crate::{
    Acceleration, Area, CHARGE_UNIT, ChargeAmount, Length, Moves, PIXEL, Point, Speed,
    TICKS_PER_SECOND, Ticks,
};
use serde::{Deserialize, Serialize};

/// A pixel a second, in units a tick at the usual rate.
const SPEED: Speed = PIXEL / TICKS_PER_SECOND as i32;

/// A burst of speed along the facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dash {
    /// How far it goes on each of its ticks.
    pub speed: Speed,
    /// How long it lasts.
    pub ticks: u8,
    /// The charge that it takes, in a game that has charge.
    pub cost: ChargeAmount,
}

/// What light gives and shadow takes, in units of charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charge {
    /// The most that the player holds, and what they spawn with.
    pub full: ChargeAmount,
    /// Gained each lit tick.
    pub fill: ChargeAmount,
    /// Lost each tick in shadow.
    pub drain: ChargeAmount,
}

/// How the player moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Movement {
    /// The ticks in a second.
    pub tick_rate: u32,
    /// The collider's width.
    pub width: Length,
    /// The collider's height.
    pub height: Length,
    /// The top speed, on the ground and in the air.
    pub run_speed: Speed,
    /// Gained each tick that a direction is held. Absent if the top speed is reached at once.
    pub acceleration: Option<Acceleration>,
    /// Lost each tick that none is. Absent if the player stops at once.
    pub braking: Option<Acceleration>,
    /// Absent if it is as on the ground.
    pub air_acceleration: Option<Acceleration>,
    /// Absent if it is as on the ground.
    pub air_braking: Option<Acceleration>,
    /// Upward, as a jump begins.
    pub jump_speed: Speed,
    /// How much of the upward speed is kept when jump is let go, out of [`Movement::UNCUT`].
    pub jump_cut: i32,
    /// How many more jumps there are between one footing and the next.
    pub air_jumps: u8,
    /// Absent if it is `jump_speed`.
    pub air_jump_speed: Option<Speed>,
    /// Up and down a ladder.
    pub climb_speed: Speed,
    /// Added to the downward speed each tick.
    pub gravity: Acceleration,
    /// Takes the place of `gravity` for a player who is not rising.
    pub fall_gravity: Option<Acceleration>,
    /// The top downward speed.
    pub fall_speed: Speed,
    /// How long after leaving a ledge a jump still works.
    pub coyote_ticks: u8,
    /// How long a press of jump is remembered, counting the tick of the press.
    pub buffer_ticks: u8,
    /// Absent if the player cannot dash.
    pub dash: Option<Dash>,
    /// The most dashes that may begin between one footing and the next. Absent if only charge limits them.
    pub air_dashes: Option<u8>,
    /// Absent if shadow does no harm.
    pub charge: Option<Charge>,
    /// How long a Watcher must see a lit player to kill.
    pub warning_ticks: u8,
    /// Wall jumps, and every other move that is off unless it is named.
    pub moves: Moves,
}

impl Movement {
    /// The `jump_cut` of a jump whose height is fixed.
    pub const UNCUT: i32 = 1_000;

    /// Run, jump, dash and charge.
    pub const SUNLIGHT: Self = Self {
        dash: Some(Dash { speed: 600 * SPEED, ticks: 9, cost: 25 * CHARGE_UNIT }),
        charge: Some(Charge { full: 100 * CHARGE_UNIT, fill: 35, drain: 8 }),
        ..Self::JUMPER
    };

    /// Run and jump.
    pub const JUMPER: Self = Self {
        tick_rate: TICKS_PER_SECOND,
        width: 20 * PIXEL,
        height: 38 * PIXEL,
        run_speed: 220 * SPEED,
        acceleration: None,
        braking: None,
        air_acceleration: None,
        air_braking: None,
        jump_speed: 430 * SPEED,
        jump_cut: Self::UNCUT / 2,
        air_jumps: 0,
        air_jump_speed: None,
        climb_speed: 150 * SPEED,
        gravity: 1_100,
        fall_gravity: None,
        fall_speed: 900 * SPEED,
        coyote_ticks: 6,
        buffer_ticks: 7,
        dash: None,
        air_dashes: None,
        charge: None,
        warning_ticks: 21,
        moves: Moves::NONE,
    };

    /// The most that it moves the player in a tick: sideways, and up or down.
    pub(crate) fn top_speeds(&self) -> (Speed, Speed) {
        let values: Vec<_> = Moves::KINDS.iter().filter_map(|kind| self.moves.get(kind)).collect();
        let speeds =
            values.iter().flat_map(|values| values.iter().filter_map(|(key, _)| values.speed(key)));
        let dash = self.dash.map_or(0, |dash| dash.speed);
        // A move's keys do not say which way their speeds go.
        let other = speeds.map(i32::abs).chain(values.first().map(|_| dash)).max().unwrap_or(0);
        let vertical =
            [self.fall_speed, self.jump_speed, self.effective_air_jump_speed(), self.climb_speed];
        (self.run_speed.max(dash).max(other), vertical.into_iter().fold(other, i32::max))
    }

    /// The ticks in this many sixtieths of a second, and at least one.
    pub fn ticks(&self, sixtieths: u32) -> Ticks {
        ((sixtieths * self.tick_rate + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND).max(1)
    }

    /// The seconds that some ticks take.
    pub fn seconds(&self, ticks: Ticks) -> f64 {
        f64::from(ticks) / f64::from(self.tick_rate)
    }

    /// How high a full jump rises.
    pub fn jump_height(&self) -> Length {
        self.rise(self.jump_speed)
    }

    /// How high a jump rises that begins at a speed `v`.
    ///
    /// Gravity `g` is applied before each move, so the ticks rise by `v - g`, `v - 2g` and so on,
    /// for `n = v / g` ticks. Those add up to `n v - g n (n + 1) / 2`.
    pub(crate) fn rise(&self, speed: Speed) -> Length {
        let (speed, gravity) = (i64::from(speed), i64::from(self.gravity));
        let ticks = speed / gravity;
        (ticks * speed - gravity * ticks * (ticks + 1) / 2).min(i32::MAX.into()) as i32
    }

    /// How high a jump and every air jump rise together.
    pub(crate) fn greatest_rise(&self) -> Length {
        self.jump_height() + i32::from(self.air_jumps) * self.rise(self.effective_air_jump_speed())
    }

    pub(crate) fn effective_air_jump_speed(&self) -> Speed {
        self.air_jump_speed.unwrap_or(self.jump_speed)
    }

    /// Whether letting go of jump makes a difference.
    pub(crate) fn can_cut(&self) -> bool {
        self.jump_cut < Self::UNCUT
    }

    /// The vertical speed after letting go of jump, rounded toward zero.
    pub(crate) fn cut(&self, speed: Speed) -> Speed {
        speed * self.jump_cut / Self::UNCUT
    }

    /// The downward speed one tick later.
    pub(crate) fn apply_gravity(&self, speed: Speed) -> Speed {
        let pull = self.fall_gravity.filter(|_| speed >= 0).unwrap_or(self.gravity);
        (speed + pull).min(self.fall_speed)
    }

    /// Whether one tick's sideways speed has a bearing on the next.
    pub(crate) fn has_momentum(&self) -> bool {
        self.acceleration.or(self.braking).or(self.air_acceleration).or(self.air_braking).is_some()
    }

    /// The acceleration and braking of a player who has a footing, or has none.
    pub(crate) fn acceleration_and_braking(
        &self,
        has_footing: bool,
    ) -> (Option<Acceleration>, Option<Acceleration>) {
        if has_footing {
            (self.acceleration, self.braking)
        } else {
            (self.air_acceleration.or(self.acceleration), self.air_braking.or(self.braking))
        }
    }

    /// The sideways speed one tick later.
    pub(crate) fn steered(&self, speed: Speed, direction: i32, has_footing: bool) -> Speed {
        let (acceleration, braking) = self.acceleration_and_braking(has_footing);
        let slowed = |by: Option<i32>| by.map_or(0, |by| speed - speed.clamp(-by, by));
        match acceleration {
            _ if direction == 0 => slowed(braking),
            None => direction * self.run_speed,
            Some(gain) if speed * direction < 0 => slowed(braking.map(|loss| loss.max(gain))),
            Some(gain) => (speed + direction * gain).clamp(-self.run_speed, self.run_speed),
        }
    }

    /// Enough ground to reach the top speed `v` on, from rest.
    ///
    /// Speeds of `a`, `2a` and so on up to `v` cover `(v / a + 1) v / 2`. One more tick allows for
    /// the rounding of `v / a`.
    pub(crate) fn run_up(&self) -> Length {
        self.acceleration.map_or(0, |gain| (self.run_speed / gain + 2) * self.run_speed / 2)
    }

    /// The charge that a dash takes.
    pub(crate) fn dash_cost(&self) -> ChargeAmount {
        self.dash.zip(self.charge).map_or(0, |(dash, _)| dash.cost)
    }
}

impl Movement {
    /// The middle of the collider in pixels, for a left edge and feet in units.
    #[inline]
    pub(crate) fn middle_in_pixels(&self, (x, y): Point) -> [f64; 2] {
        [x + self.width / 2, y - self.height / 2].map(|it| f64::from(it) / f64::from(PIXEL))
    }
}

impl Span {
    /// Where the player overlaps a box from side to side.
    pub(crate) fn across(area: Area, movement: &Movement) -> Self {
        Self { low: area.left - movement.width + 1, high: area.right - 1 }
    }

    /// Where the player overlaps a box from top to bottom.
    pub(crate) fn down(area: Area, movement: &Movement) -> Self {
        Self { low: area.top + 1, high: area.bottom + movement.height - 1 }
    }
}

impl Region {
    /// Where the collider overlaps a box.
    pub(crate) fn overlapping(area: Area, movement: &Movement) -> Self {
        Self { span: Span::across(area, movement), heights: Span::down(area, movement) }
    }
}
