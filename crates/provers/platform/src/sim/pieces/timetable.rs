//! Tracks that a reader has worked out tick by tick, as from an engine's animation.
//!
//! They are kept among a piece's values, under names that are no key of any kind.

use crate::blueprint::{TIMETABLE_OFFSETS, TIMETABLE_ON_LEAVE, TIMETABLE_STOPS, is_within_travel};
use crate::{PIXEL, Point, Value, Values};

/// What becomes of a platform's velocity when a rider's `move_and_slide` leaves it for the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnLeave {
    /// It is added to theirs, as is usual from Godot 3.4 on.
    AddVelocity,
    /// The same, without any part that is downward.
    AddUpwardVelocity,
    /// It is lost.
    DoNothing,
}

impl OnLeave {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::AddVelocity => "add",
            Self::AddUpwardVelocity => "add-upward",
            Self::DoNothing => "nothing",
        }
    }

    pub(super) fn of(values: &Values) -> Self {
        let mut adding = [Self::AddVelocity, Self::AddUpwardVelocity].into_iter();
        adding.find(|it| it.name() == values.name(TIMETABLE_ON_LEAVE)).unwrap_or(Self::DoNothing)
    }
}

/// Where a piece is on each tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timetable {
    /// How far it is from where it is drawn: at the start, after one tick, and so on.
    pub offsets: Vec<Point>,
    /// Whether the first of those follows the last. If not, it stays at the last.
    pub loops: bool,
}

impl Timetable {
    pub(super) fn of(values: &Values) -> Option<Self> {
        let Value::Path(offsets) = values.get(TIMETABLE_OFFSETS)? else { return None };
        Some(Self { offsets: offsets.clone(), loops: !values.is(TIMETABLE_STOPS) })
    }

    pub(super) fn added_to(self, values: Values) -> Values {
        values
            .with(TIMETABLE_OFFSETS, Value::Path(self.offsets))
            .with(TIMETABLE_STOPS, Value::Flag(!self.loops))
    }

    /// Why no piece can follow it, in words that follow "this".
    pub(super) fn fault(&self, tick_rate: u32) -> Option<String> {
        if !(1..=(LONGEST_ROUND * tick_rate) as usize + 1).contains(&self.offsets.len()) {
            return Some(format!("takes more than {} minutes, or no time", LONGEST_ROUND / 60));
        }
        (!self.offsets.iter().all(is_within_travel)).then(|| "goes far outside the map".into())
    }

    /// The same for a piece that carries the player.
    pub(super) fn fault_as_platform(&self, tick_rate: u32) -> Option<String> {
        let next = self.offsets.iter().skip(1).chain(self.offsets.first().filter(|_| self.loops));
        let is_fast = |(from, to): (&Point, &Point)| {
            let step = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
            i64::from(step) * i64::from(tick_rate) > TOP_SPEED * i64::from(PIXEL)
        };
        let too_fast = self.offsets.iter().zip(next).any(is_fast);
        self.fault(tick_rate).or(too_fast.then(|| "moves faster than 1,200 pixels a second".into()))
    }

    /// Few enough of its places to draw its way by.
    pub(super) fn corners(&self) -> Vec<Point> {
        const MOST: usize = 128;
        let stride = self.offsets.len().div_ceil(MOST).max(1);
        let end = if self.loops { self.offsets.first() } else { self.offsets.last() };
        let mut corners: Vec<_> = self.offsets.iter().step_by(stride).chain(end).copied().collect();
        corners.dedup();
        corners
    }
}

/// In seconds.
pub(super) const LONGEST_ROUND: u32 = 600;

/// In pixels a second.
pub(super) const TOP_SPEED: i64 = 1_200;
