//! The simulation's units. Every quantity is a whole number, so that play is the same on every
//! machine.
//!
//! | Alias | Unit | At 60 ticks a second |
//! |---|---|---|
//! | [`Length`] | 1/3600 pixel | |
//! | [`Speed`] | Those a tick | 60 is a pixel a second |
//! | [`Acceleration`] | Those a tick, each tick | 1 is a pixel a second squared |
//! | [`ChargeAmount`] | 1/60 point | 1 a tick is a point a second |
//! | [`Ticks`] | Calls of [`Level::step`](crate::Level::step) | 60 is a second |
//!
//! They are aliases and not newtypes because the tick is the unit of time. A speed is added
//! straight to a position, and the tick keeps all its variables in one array.

/// A distance or a coordinate. A pixel is [`PIXEL`] of these, and `y` grows downward.
pub type Length = i32;
/// The [`Length`] moved in one tick. As a velocity, it is positive to the right or downward.
pub type Speed = i32;
/// The [`Speed`] gained in one tick.
pub type Acceleration = i32;
/// An amount of charge. A point is [`CHARGE_UNIT`] of these.
pub type ChargeAmount = i32;
/// A duration, or a time on the level clock.
pub type Ticks = u32;

/// The units of length in a pixel. With these, speeds in pixels a second are whole numbers a tick.
pub const PIXEL: Length = 3_600;

/// The rate of the simulation, unless a [`Movement`] has another.
pub const TICKS_PER_SECOND: Ticks = 60;

/// The units in one point of charge. With these, rates a second are whole numbers a tick.
pub const CHARGE_UNIT: ChargeAmount = 60;
