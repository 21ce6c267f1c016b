//! The path and timing of the light that ends a level with a transmitter.

use super::landmarks::{MIRROR, MIRROR_HEIGHT, TRANSMITTER, sheet_column};
use crate::Rect;
use crate::geometry::Pixel;
use crate::platform::screen::TILE;
use crate::platform::view::View;
use levelproof_platform::Blueprint;

/// Above the transmitter's foot, in pixels of art.
const LENS_HEIGHT: i32 = 78;

/// Mirrors take part if they are among so many nearest, and within so many tiles.
const MAX_MIRRORS: usize = 6;

const FARTHEST: i32 = 30;

/// The tick by which light has reached the lens.
const GATHERED: f32 = 96.0;

/// The mirrors that light passes through, and the lens that it leaves by.
pub(crate) struct Finale {
    /// Where the light goes, in the scene's pixels from the map's corner. The lens is last.
    pub(crate) stops: Vec<Pixel>,
    /// The landmark at each stop but the last.
    pub(crate) mirrors: Vec<usize>,
}

impl Finale {
    /// In ticks: how long a mirror takes to turn, when the beam fires, and how long all of it
    /// lasts.
    pub(crate) const TURNING: f32 = 22.0;
    pub(crate) const FIRING: f32 = 110.0;
    pub(crate) const LENGTH: f32 = 270.0;

    /// A level's finale. Only one with a transmitter has one.
    pub(crate) fn of(blueprint: &Blueprint) -> Option<Self> {
        let map = View::in_play(blueprint, None);
        let with_look = |wanted, height: i32| {
            let all = blueprint.landmarks.iter().enumerate();
            all.filter(move |(_, landmark)| sheet_column(landmark) == wanted).map(
                move |(index, landmark)| (index, map.beside(map.foot(landmark.area), 0, -height)),
            )
        };
        let (_, lens) = with_look(TRANSMITTER, LENS_HEIGHT).next_back()?;
        let distance = |(x, y): Pixel| (x - lens.0).abs() + (y - lens.1).abs();
        let mut mirrors: Vec<_> = with_look(MIRROR, MIRROR_HEIGHT).collect();
        mirrors.retain(|&(_, at)| distance(at) <= FARTHEST * TILE * map.zoom);
        mirrors.sort_by_key(|&(_, at)| distance(at));
        let (mirrors, mut stops): (_, Vec<_>) = mirrors.into_iter().take(MAX_MIRRORS).rev().unzip();
        stops.push(lens);
        Some(Self { stops, mirrors })
    }

    /// The ticks from one mirror's turning to the next's.
    fn pace(&self) -> f32 {
        (GATHERED - Self::TURNING) / self.mirrors.len().max(1) as f32
    }

    /// When a landmark starts to turn, and whether it sends the light to the left.
    pub(crate) fn turn(&self, landmark: usize) -> Option<(f32, bool)> {
        let stop = self.mirrors.iter().position(|&mirror| mirror == landmark)?;
        Some((stop as f32 * self.pace(), self.stops[stop + 1].0 < self.stops[stop].0))
    }

    /// How many stops along the light is.
    pub(crate) fn progress(&self, age: f32) -> f32 {
        ((age - Self::TURNING) / self.pace()).clamp(0.0, self.mirrors.len() as f32)
    }

    pub(crate) fn point(&self, progress: f32) -> Pixel {
        let (from, to) = (self.stops[progress as usize], self.stops[progress.ceil() as usize]);
        let along = |from: i32, to: i32| from + ((to - from) as f32 * progress.fract()) as i32;
        (along(from.0, to.0), along(from.1, to.1))
    }

    /// What to have in the middle of the screen: all of it, or as much as fits around the light.
    pub(crate) fn focus(&self, age: f32) -> Pixel {
        let (x, _) = Rect::around(self.stops.iter().copied()).centre();
        let head = self.point(self.progress(age + 20.0));
        (x.clamp(head.0 - 150, head.0 + 150), head.1 - 6)
    }
}
