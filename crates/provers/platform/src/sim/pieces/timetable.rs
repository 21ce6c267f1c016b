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
    /// It is added to theirs, except for any part that is downward.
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

    /// Refuses one that no piece can follow.
    pub(super) fn check(&self, tick_rate: u32) -> Result<(), TimetableError> {
        if !(1..=(LONGEST_ROUND * tick_rate) as usize + 1).contains(&self.offsets.len()) {
            return Err(TimetableError::Duration);
        }
        if !self.offsets.iter().all(is_within_travel) {
            return Err(TimetableError::LeavesMap);
        }
        Ok(())
    }

    /// Refuses one that no piece can follow with a rider.
    pub(super) fn check_for_platform(&self, tick_rate: u32) -> Result<(), TimetableError> {
        self.check(tick_rate)?;
        let next = self.offsets.iter().skip(1).chain(self.offsets.first().filter(|_| self.loops));
        let is_fast = |(from, to): (&Point, &Point)| {
            let step = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
            i64::from(step) * i64::from(tick_rate) > TOP_SPEED * i64::from(PIXEL)
        };
        if self.offsets.iter().zip(next).any(is_fast) {
            Err(TimetableError::TooFast)
        } else {
            Ok(())
        }
    }

    /// Few enough of its places to draw its way by.
    pub(super) fn corners(&self) -> Vec<Point> {
        const MAX_CORNERS: usize = 128;
        let stride = self.offsets.len().div_ceil(MAX_CORNERS).max(1);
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

/// Why no piece can follow a [`Timetable`]. Each message follows a subject, such as "this".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TimetableError {
    /// It has no offsets, or too many.
    #[error("takes more than {} minutes, or no time", LONGEST_ROUND / 60)]
    Duration,
    /// An offset is too large.
    #[error("goes far outside the map")]
    LeavesMap,
    /// It is too fast for a platform.
    #[error("moves faster than 1,200 pixels a second")]
    TooFast,
}
