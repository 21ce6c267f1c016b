//! Light passes from mirror to mirror to a transmitter, and leaves the level as one great beam.

use crate::colour::{WHITE, scale_alpha, with_alpha};
use crate::geometry::Pixel;
use crate::graphics::noise::HashRng;
use crate::platform::draw::renderer::Renderer;
use crate::platform::model::Finale;
use crate::platform::sprites::{ABYSS, GLARE, SUNBEAM};
use crate::{Canvas, Colour, Rect, palette};

/// The beam's layers, which add up: how far each reaches from the middle, and its light.
const BEAM: [(f32, Colour); 7] = [
    (84.0, with_alpha(palette::EMBER, 16)),
    (68.0, with_alpha(palette::EMBER, 24)),
    (56.0, with_alpha(palette::GOLD, 36)),
    (46.0, with_alpha(palette::GOLD, 110)),
    (39.0, with_alpha(palette::GOLD, 70)),
    (31.0, with_alpha(WHITE, 60)),
    (22.0, WHITE),
];

impl Renderer<'_> {
    pub(crate) fn draw_finale(&self, canvas: &mut Canvas, finale: &Finale) {
        let Some(age) = self.waking().map(|age| age.min(1e4)) else { return };
        let (view, progress) = (self.view, finale.progress(age));
        let lens = view.shown(finale.point(finale.mirrors.len() as f32));
        // The world dims as the light gathers, and recovers once it has gone out.
        let hush = (age / 60.0).min((Finale::FIRING + 30.0 - age) / 30.0).min(1.0);
        if hush > 0.0 && !self.options.reduced_motion {
            canvas.blend_rect(canvas.bounds(), scale_alpha(ABYSS, 0.3 * hush));
        }
        if age >= Finale::TURNING && !finale.mirrors.is_empty() {
            let first = view.shown(finale.stops[0]);
            let reached = finale.stops.iter().take(progress as usize + 1).copied();
            let path = reached.chain([finale.point(progress)]).map(|stop| view.shown(stop));
            let path: Vec<_> = [(first.0, first.1.min(0) - 20)].into_iter().chain(path).collect();
            let throb = (self.oscillation(24.0) * 3.0) as i32;
            for (width, colour) in [
                (18 + throb, with_alpha(palette::GOLD, 50)),
                (9, with_alpha(palette::GOLD, 170)),
                (4, WHITE),
            ] {
                path.windows(2).for_each(|ends| canvas.stroke(ends[0], ends[1], width, colour));
            }
            for &stop in &path[1..] {
                canvas.halo(stop, 24, view.zoom, with_alpha(palette::GOLD, 170));
                canvas.glint(stop, 9 + throb, view.zoom, WHITE);
            }
        }
        match age - Finale::FIRING {
            since @ 0.0.. => self.draw_beam(canvas, lens, since),
            until @ -30.0.. => {
                let radius = -until * 4.0;
                canvas.glowing_ring(
                    lens,
                    [radius, radius + 4.0],
                    view.zoom,
                    scale_alpha(palette::GOLD, 1.0 + until / 30.0),
                );
                canvas.halo(lens, 36 + until as i32, view.zoom, SUNBEAM);
            }
            _ => {}
        }
    }

    fn draw_beam(&self, canvas: &mut Canvas, lens: Pixel, age: f32) {
        let (zoom, reduced_motion) = (self.view.zoom, self.options.reduced_motion);
        // It bursts out too wide, and settles.
        let girth = (age / 6.0).min(1.0) * (1.0 + 0.7 * (-age / 30.0).exp())
            + 0.06 * self.oscillation(20.0);
        let top = lens.1 - (age * 50.0).min(1e5) as i32;
        let dawn = (age / 50.0).min(1.0);
        for (radius, colour) in
            [(330, with_alpha(palette::EMBER, 120)), (130, with_alpha(palette::GOLD, 70))]
        {
            canvas.halo((lens.0, lens.1 - 60), radius, zoom, scale_alpha(colour, dawn));
        }
        for y in top.max(0)..lens.1.min(canvas.bounds().height) {
            let height = ((lens.1 - y) / zoom * zoom) as f32;
            let flare = 1.0 - 0.85 * (-height / 26.0).exp() + height.min(400.0) / 900.0;
            let surge = 1.0 + 0.015 * (height / 14.0 - self.ambient_time() * 0.5).sin();
            for (reach, colour) in BEAM {
                let reach = (reach * girth * flare * surge) as i32 / zoom * zoom;
                canvas.add_light(Rect::new(lens.0 - reach, y, 2 * reach, 1), colour);
            }
        }
        canvas.halo(lens, (32.0 * girth) as i32, zoom, SUNBEAM);
        canvas.stroke((lens.0 - 150, lens.1), (lens.0 + 150, lens.1), 2, with_alpha(GLARE, 130));
        canvas.stroke((lens.0 - 70, lens.1), (lens.0 + 70, lens.1), 4, with_alpha(WHITE, 190));
        if reduced_motion {
            return;
        }
        for streak in 0..36 {
            let mut rng = HashRng::new(streak, 0);
            let x = lens.0 + rng.between(-130.0, 130.0) as i32;
            let risen =
                (self.ambient_time() * rng.between(2.0, 7.0) + rng.between(0.0, 400.0)) % 400.0;
            let spark =
                Rect::new(x, lens.1 + 30 - risen as i32, zoom, rng.between(4.0, 18.0) as i32);
            canvas.blend_rect(spark, scale_alpha(GLARE, (risen / 90.0).min(age / 20.0)));
        }
        for wave in [age, age - 14.0].into_iter().filter(|wave| (0.0..60.0).contains(wave)) {
            let radius = 20.0 + wave * 9.0;
            canvas.glowing_ring(
                lens,
                [radius - 8.0, radius],
                zoom,
                scale_alpha(palette::GOLD, 0.8 - wave / 75.0),
            );
        }
        if age < 18.0 {
            canvas
                .add_light(canvas.bounds(), scale_alpha(palette::EMBER, 0.9 * (1.0 - age / 18.0)));
        }
    }
}
