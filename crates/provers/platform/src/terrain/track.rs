//! Where a piece that moves by the level clock is on each tick.

use crate::geometry::{Region, Span, shuttle};
use crate::{Area, Length, Point, Speed, Ticks};

/// The `Piece` variables: how far the piece is from where it is drawn, and how far it has just come.
pub(crate) type Pose = [i32; 4];

/// The place of a moving piece at each time on the level clock.
#[derive(Clone, Debug)]
pub(crate) struct Track {
    /// For each tick from 0, how far the piece is from where it is drawn.
    offsets: Vec<Point>,
    /// Whether it begins again after the last of those. If not, it stays there.
    repeats: bool,
    /// Ranges that together hold every pose. Each is a straight stretch, or a short one.
    parts: Vec<TrackPart>,
    /// The least and the greatest of the offsets, along each axis.
    extremes: [Point; 2],
}

/// Ranges that hold the poses of some ticks in a row, for a bound that does not know the time.
#[derive(Clone, Debug)]
pub(crate) struct TrackPart {
    pub(crate) pose: [Span; 4],
    /// The last time on the clock at which the piece is in it.
    pub(crate) until: Ticks,
}

impl Track {
    /// There and back at an even rate.
    pub(crate) fn shuttle(travel: Point, period: Ticks, tile: Length) -> Self {
        let offset = |clock| (shuttle(clock, period, travel.0), shuttle(clock, period, travel.1));
        Self::new((0..period).map(offset).collect(), true, tile)
    }

    pub(crate) fn new(offsets: Vec<Point>, repeats: bool, tile: Length) -> Self {
        debug_assert!(!offsets.is_empty(), "a track has a place for its first tick");
        let extremes = [i32::min, i32::max].map(|pick| {
            let both = |one: Point, other: Point| (pick(one.0, other.0), pick(one.1, other.1));
            offsets.iter().copied().reduce(both).unwrap_or_default()
        });
        let mut track = Self { offsets, repeats, parts: Vec::new(), extremes };
        // One that stops has a last tick of moving, and then one of rest that lasts for ever.
        let count = track.offsets.len() as u32;
        for clock in 1..=count {
            let pose = track.pose(clock).map(Span::at);
            let is_at_rest = !repeats && clock == count;
            let until = if repeats || is_at_rest { u32::MAX } else { clock };
            let joined =
                |part: &TrackPart| std::array::from_fn(|index| part.pose[index].hull(pose[index]));
            let is_tight =
                |[x, y, ..]: &[Span; 4]| (x.high - x.low).min(y.high - y.low) <= tile / 4;
            match track.parts.last_mut() {
                Some(part) if !is_at_rest && is_tight(&joined(part)) => {
                    *part = TrackPart { pose: joined(part), until };
                }
                _ => track.parts.push(TrackPart { pose, until }),
            }
        }
        track
    }

    /// The ticks after which it is as it began, if it ever is.
    pub(crate) fn period(&self) -> Option<Ticks> {
        self.repeats.then_some(self.offsets.len() as u32)
    }

    /// The ticks of one round, or of its only trip.
    pub(crate) fn duration(&self) -> Ticks {
        self.offsets.len() as u32
    }

    #[inline]
    pub(crate) fn offset(&self, clock: Ticks) -> Point {
        let count = self.duration();
        self.offsets[if self.repeats { clock % count } else { clock.min(count - 1) } as usize]
    }

    #[inline]
    pub(crate) fn pose(&self, clock: Ticks) -> Pose {
        let earlier = clock.checked_sub(1).unwrap_or(self.period().map_or(0, |period| period - 1));
        let (before, now) = (self.offset(earlier), self.offset(clock));
        [now.0, now.1, now.0 - before.0, now.1 - before.1]
    }

    /// The parts that it may be in, at this time on the clock or any later.
    pub(crate) fn parts_from(&self, clock: Ticks) -> &[TrackPart] {
        &self.parts[self.parts.partition_point(|part| part.until < clock)..]
    }

    /// The box around everywhere that a piece on it goes.
    pub(crate) fn sweep(&self, area: Area) -> Area {
        area.shifted(self.extremes[0]).hull(area.shifted(self.extremes[1]))
    }

    /// The box around everywhere that some positions go, if they move with it.
    pub(crate) fn sweep_region(&self, region: Region) -> Region {
        region.shifted(self.extremes[0]).hull(region.shifted(self.extremes[1]))
    }

    /// The most that it moves in a tick, along either axis.
    pub(crate) fn top_speed(&self) -> Speed {
        let steps = self.parts.iter().flat_map(|part| &part.pose[2..]);
        steps.map(|step| step.high.max(-step.low)).max().unwrap_or(0)
    }
}
