//! Light passes from mirror to mirror to a transmitter, and leaves the level as one great beam.

mod eclipse;

pub(super) use eclipse::Eclipse;

use super::chance::Rng;
use super::landmarks::{MIRROR, MIRROR_HEIGHT, TRANSMITTER, look};
use super::scene::Scene;
use super::sheets::{ABYSS, GLARE, SUNBEAM, WHITE, dimmed, faded};
use super::view::{Pixel, TILE, View};
use crate::{Canvas, Colour, Rect, palette};
use levelproof_platform::Blueprint;

/// Above the transmitter's foot, in pixels of art.
const LENS_HEIGHT: i32 = 78;
/// Mirrors take part if they are among so many nearest, and within so many tiles.
const MAX_MIRRORS: usize = 6;
const FARTHEST: i32 = 30;
/// The tick by which light has reached the lens.
const GATHERED: f32 = 96.0;

/// The beam's layers, which add up: how far each reaches from the middle, and its light.
const BEAM: [(f32, Colour); 7] = [
    (84.0, faded(palette::EMBER, 16)),
    (68.0, faded(palette::EMBER, 24)),
    (56.0, faded(palette::GOLD, 36)),
    (46.0, faded(palette::GOLD, 110)),
    (39.0, faded(palette::GOLD, 70)),
    (31.0, faded(WHITE, 60)),
    (22.0, WHITE),
];

pub(super) struct Finale {
    /// Where the light goes, in the stage's pixels from the map's corner. The lens is last.
    stops: Vec<Pixel>,
    /// The landmark at each stop but the last.
    mirrors: Vec<usize>,
}

impl Finale {
    /// In ticks: how long a mirror takes to turn, when the beam fires, and how long all of it lasts.
    pub(super) const TURNING: f32 = 22.0;
    pub(super) const FIRING: f32 = 110.0;
    pub(super) const LENGTH: f32 = 270.0;

    /// Only a level with a transmitter has one.
    pub(super) fn of(plan: &Blueprint) -> Option<Self> {
        let map = View::in_play(plan, None);
        let with_look = |wanted, height: i32| {
            let all = plan.landmarks.iter().enumerate();
            all.filter(move |(_, landmark)| look(landmark) == wanted).map(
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
    pub(super) fn turn(&self, landmark: usize) -> Option<(f32, bool)> {
        let stop = self.mirrors.iter().position(|&mirror| mirror == landmark)?;
        Some((stop as f32 * self.pace(), self.stops[stop + 1].0 < self.stops[stop].0))
    }

    /// How many stops along the light is.
    fn progress(&self, age: f32) -> f32 {
        ((age - Self::TURNING) / self.pace()).clamp(0.0, self.mirrors.len() as f32)
    }

    fn point(&self, progress: f32) -> Pixel {
        let (from, to) = (self.stops[progress as usize], self.stops[progress.ceil() as usize]);
        let along = |from: i32, to: i32| from + ((to - from) as f32 * progress.fract()) as i32;
        (along(from.0, to.0), along(from.1, to.1))
    }

    /// What to have in the middle of the screen: all of it, or as much as fits around the light.
    pub(super) fn focus(&self, age: f32) -> Pixel {
        let (x, _) = Rect::around(self.stops.iter().copied()).centre();
        let head = self.point(self.progress(age + 20.0));
        (x.clamp(head.0 - 150, head.0 + 150), head.1 - 6)
    }
}

impl Scene<'_> {
    pub(super) fn draw_finale(&self, canvas: &mut Canvas, finale: &Finale) {
        let Some(age) = self.waking().map(|age| age.min(1e4)) else { return };
        let (view, progress) = (self.view, finale.progress(age));
        let lens = view.shown(finale.point(finale.mirrors.len() as f32));
        // The world dims as the light gathers, and recovers once it has gone out.
        let hush = (age / 60.0).min((Finale::FIRING + 30.0 - age) / 30.0).min(1.0);
        if hush > 0.0 && !self.extras.is_calm {
            canvas.wash(canvas.bounds(), dimmed(ABYSS, 0.3 * hush));
        }
        if age >= Finale::TURNING && !finale.mirrors.is_empty() {
            let first = view.shown(finale.stops[0]);
            let reached = finale.stops.iter().take(progress as usize + 1).copied();
            let path = reached.chain([finale.point(progress)]).map(|stop| view.shown(stop));
            let path: Vec<_> = [(first.0, first.1.min(0) - 20)].into_iter().chain(path).collect();
            let throb = (self.swell(24.0) * 3.0) as i32;
            for (width, colour) in
                [(18 + throb, faded(palette::GOLD, 50)), (9, faded(palette::GOLD, 170)), (4, WHITE)]
            {
                path.windows(2).for_each(|ends| canvas.stroke(ends[0], ends[1], width, colour));
            }
            for &stop in &path[1..] {
                canvas.halo(stop, 24, view.zoom, faded(palette::GOLD, 170));
                canvas.glint(stop, 9 + throb, view.zoom, WHITE);
            }
        }
        match age - Finale::FIRING {
            since @ 0.0.. => self.draw_beam(canvas, lens, since),
            until @ -30.0.. => {
                let radius = -until * 4.0;
                canvas.shining_ring(
                    lens,
                    [radius, radius + 4.0],
                    view.zoom,
                    dimmed(palette::GOLD, 1.0 + until / 30.0),
                );
                canvas.halo(lens, 36 + until as i32, view.zoom, SUNBEAM);
            }
            _ => {}
        }
    }

    fn draw_beam(&self, canvas: &mut Canvas, lens: Pixel, age: f32) {
        let (zoom, is_calm) = (self.view.zoom, self.extras.is_calm);
        // It bursts out too wide, and settles.
        let girth =
            (age / 6.0).min(1.0) * (1.0 + 0.7 * (-age / 30.0).exp()) + 0.06 * self.swell(20.0);
        let top = lens.1 - (age * 50.0).min(1e5) as i32;
        let dawn = (age / 50.0).min(1.0);
        for (radius, colour) in [(330, faded(palette::EMBER, 120)), (130, faded(palette::GOLD, 70))]
        {
            canvas.halo((lens.0, lens.1 - 60), radius, zoom, dimmed(colour, dawn));
        }
        for y in top.max(0)..lens.1.min(canvas.bounds().height) {
            let height = ((lens.1 - y) / zoom * zoom) as f32;
            let flare = 1.0 - 0.85 * (-height / 26.0).exp() + height.min(400.0) / 900.0;
            let surge = 1.0 + 0.015 * (height / 14.0 - self.drift() * 0.5).sin();
            for (reach, colour) in BEAM {
                let reach = (reach * girth * flare * surge) as i32 / zoom * zoom;
                canvas.shine(Rect::new(lens.0 - reach, y, 2 * reach, 1), colour);
            }
        }
        canvas.halo(lens, (32.0 * girth) as i32, zoom, SUNBEAM);
        canvas.stroke((lens.0 - 150, lens.1), (lens.0 + 150, lens.1), 2, faded(GLARE, 130));
        canvas.stroke((lens.0 - 70, lens.1), (lens.0 + 70, lens.1), 4, faded(WHITE, 190));
        if is_calm {
            return;
        }
        for streak in 0..36 {
            let mut rng = Rng::new(streak, 0);
            let x = lens.0 + rng.between(-130.0, 130.0) as i32;
            let risen = (self.drift() * rng.between(2.0, 7.0) + rng.between(0.0, 400.0)) % 400.0;
            let spark =
                Rect::new(x, lens.1 + 30 - risen as i32, zoom, rng.between(4.0, 18.0) as i32);
            canvas.wash(spark, dimmed(GLARE, (risen / 90.0).min(age / 20.0)));
        }
        for wave in [age, age - 14.0].into_iter().filter(|wave| (0.0..60.0).contains(wave)) {
            let radius = 20.0 + wave * 9.0;
            canvas.shining_ring(
                lens,
                [radius - 8.0, radius],
                zoom,
                dimmed(palette::GOLD, 0.8 - wave / 75.0),
            );
        }
        if age < 18.0 {
            canvas.shine(canvas.bounds(), dimmed(palette::EMBER, 0.9 * (1.0 - age / 18.0)));
        }
    }
}
