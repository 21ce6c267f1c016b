use crate::PIXEL;

/// The rate of the simulation, unless a [`Movement`] has another.
pub const TICKS_PER_SECOND: u32 = 60;
/// The units in one point of charge. With these, rates a second are whole numbers a tick.
pub const CHARGE_UNIT: i32 = 60;

/// A pixel a second, in units a tick.
const SPEED: i32 = PIXEL / TICKS_PER_SECOND as i32;

/// A burst of speed along the facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dash {
    /// In units a tick.
    pub speed: i32,
    /// How long it lasts.
    pub ticks: u8,
    /// The charge that it takes, in a game that has charge.
    pub cost: i32,
}

/// What light gives and shadow takes, in units of charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charge {
    /// The most that the player holds, and what they spawn with.
    pub full: i32,
    /// Gained each lit tick.
    pub fill: i32,
    /// Lost each tick in shadow.
    pub drain: i32,
}

/// How the player moves. Speeds are in units a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    /// The ticks in a second.
    pub tick_rate: u32,
    /// The collider's width.
    pub width: i32,
    /// The collider's height.
    pub height: i32,
    /// Reached at once, on the ground and in the air.
    pub run_speed: i32,
    /// Upward, as a jump begins.
    pub jump_speed: i32,
    /// Added to the downward speed each tick.
    pub gravity: i32,
    /// The top downward speed.
    pub fall_speed: i32,
    /// How long after leaving a ledge a jump still works.
    pub coyote_ticks: u8,
    /// How long a press of jump is remembered, counting the tick of the press.
    pub buffer_ticks: u8,
    /// Absent if the player cannot dash.
    pub dash: Option<Dash>,
    /// Absent if shadow does no harm.
    pub charge: Option<Charge>,
    /// How long a Watcher must see a lit player to kill.
    pub warning_ticks: u8,
}

impl Movement {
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
        jump_speed: 430 * SPEED,
        gravity: 1_100,
        fall_speed: 900 * SPEED,
        coyote_ticks: 6,
        buffer_ticks: 7,
        dash: None,
        charge: None,
        warning_ticks: 21,
    };

    /// What is wrong with these values, if they are past what the simulation and prover are built for.
    pub(crate) fn fault(&self) -> Option<&'static str> {
        let is_speed = |speed: i32| (SPEED..=6_000 * SPEED).contains(&speed);
        let is_size = |size: i32| (PIXEL..=1_024 * PIXEL).contains(&size);
        let is_amount = |amount: i32| (0..=10_000 * CHARGE_UNIT).contains(&amount);
        let checks = [
            (
                is_size(self.width) && is_size(self.height),
                "the collider is 1 to 1,024 pixels each way",
            ),
            (
                is_speed(self.run_speed) && is_speed(self.fall_speed),
                "the run and fall speeds are 1 to 6,000 pixels a second",
            ),
            (
                self.jump_speed == 0 || is_speed(self.jump_speed),
                "the jump speed is 0 to 6,000 pixels a second",
            ),
            (
                (1..=100_000).contains(&self.gravity),
                "gravity is 1 to 100,000 pixels a second squared",
            ),
            (self.jump_speed / self.gravity.max(1) <= 180, "a jump rises for at most 3 seconds"),
            (
                self.coyote_ticks <= 60 && (1..=60).contains(&self.buffer_ticks),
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
        checks.into_iter().find_map(|(holds, rule)| (!holds).then_some(rule))
    }

    /// How high a full jump rises.
    pub fn jump_height(&self) -> i32 {
        (1..)
            .map(|ticks| self.jump_speed - ticks * self.gravity)
            .take_while(|&speed| speed > 0)
            .sum()
    }

    /// The downward speed one tick later.
    pub(crate) fn pulled(&self, speed: i32) -> i32 {
        (speed + self.gravity).min(self.fall_speed)
    }

    /// The charge that a dash takes.
    pub(crate) fn dash_cost(&self) -> i32 {
        self.dash.zip(self.charge).map_or(0, |(dash, _)| dash.cost)
    }
}
