//! The moon crosses the sun, and night falls.

use crate::colour::{WHITE, mix, scale_alpha};
use crate::geometry::Pixel;
use crate::graphics::noise::HashRng;
use crate::platform::draw::renderer::Renderer;
use crate::platform::draw::world::Sun;
use crate::platform::model::{BLAZING, CROSSING, DARKENING, FLARING, LENGTH, SHUTTING, Trigger};
use crate::platform::sprites::{ABYSS, GLARE, Sprite};
use crate::{Canvas, Colour, Rect};
use std::ops::Range;

/// The side of a cell of the sheet, and the radius of the sun in it.
const CELL: i32 = 260;
const DISC: i32 = 60;
const NIGHT_SKY: Colour = [0x12, 0x18, 0x48, 255];
const STARS: i32 = 150;
/// What mid-grey and white become by night.
const MOONLIT: [Colour; 2] = [[0x50, 0x6c, 0xc4, 255], [0xf0, 0xf6, 0xff, 255]];

/// From 0 to 1 over a stretch of time, gently at both ends.
fn eased(age: f32, stretch: Range<f32>) -> f32 {
    let share = ((age - stretch.start) / (stretch.end - stretch.start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl Renderer<'_> {
    /// The ticks since an eclipse began, up to its end.
    fn eclipse_age(&self) -> Option<f32> {
        self.waking().filter(|_| self.has_eclipse).map(|age| age.min(LENGTH))
    }

    /// From 0 to 1 as the sky turns from the theme's to the eclipse's.
    pub(crate) fn eclipse_onset(&self) -> f32 {
        self.eclipse_age().map_or(0.0, |age| eased(age, BLAZING))
    }

    /// From 0 to 1 as the Watchers fall asleep. They can kill until the level is won, so they do
    /// not look asleep before that.
    pub(crate) fn sleepiness(&self) -> f32 {
        let since_won = self.age(Trigger::Won);
        match self.eclipse_age() {
            Some(age) if since_won.is_finite() => {
                eased(age.min(since_won + SHUTTING.start), SHUTTING)
            }
            _ => 0.0,
        }
    }

    /// Once the level is won its lights no longer matter, and their rims would cross the sky.
    pub(crate) fn draw_with_lights_going_out(&self, canvas: &mut Canvas) {
        let since_won = self.age(Trigger::Won);
        if !self.has_eclipse || since_won.is_infinite() {
            return self.draw_with_secrets_opening(canvas);
        }
        Renderer { is_unlit: true, ..*self }.draw(canvas);
        let out = eased(since_won, BLAZING);
        if out < 1.0 {
            // If they go as the eclipse begins, one dissolve does for both.
            let has_eclipse = self.eclipse_age().is_some_and(|age| age > since_won + 1.0);
            let mut lit = canvas.clone();
            Renderer { has_eclipse, ..*self }.draw(&mut lit);
            canvas.dissolve(&lit, 1.0 - out);
        }
    }

    /// All that lies behind the farthest hills. When calm, the moon fades in where it would stop.
    pub(crate) fn draw_eclipse_sky(&self, canvas: &mut Canvas, sun: Sun, at: Pixel) {
        let Some(age) = self.eclipse_age() else { return };
        let (zoom, reduced_motion) = (self.view.zoom, self.options.reduced_motion);
        let [crossed, dark, flare] = [CROSSING, DARKENING, FLARING].map(|part| eased(age, part));
        canvas.blend_rect(canvas.bounds(), scale_alpha(NIGHT_SKY, dark));
        self.draw_stars(canvas, dark);

        let side = CELL * sun.radius / DISC * zoom;
        let mut draw = |sprite: Sprite, centre: Pixel, opacity: f32| {
            if opacity > 0.0 {
                let styled = self.sprite(sprite).sized(side, side);
                styled.with_opacity((opacity * 255.0) as u8).centre(canvas, centre);
            }
        };
        draw(Sprite::BLAZING_SUN, at, 1.0 - flare);
        draw(Sprite::CORONA, at, flare * (0.9 + 0.1 * self.oscillation(200.0)));
        if reduced_motion {
            return draw(Sprite::DARK_MOON, at, crossed);
        }
        // It comes from above and to the left, so the last of the sun is below and to the right.
        let away = (1.0 - crossed) * sun.radius as f32;
        let moon = self.view.beside(at, (away * -2.2) as i32, (away * -0.9) as i32);
        draw(Sprite::DARK_MOON, moon, (crossed * 6.0).min(1.0));
        let bead = self.view.beside(at, sun.radius * 12 / 13, sun.radius * 5 / 13);
        let brilliance = 1.0 - ((age - CROSSING.end) / 32.0).abs();
        if brilliance > 0.0 {
            canvas.halo(bead, (44.0 * brilliance) as i32 + 1, zoom, GLARE);
            canvas.glint(
                bead,
                (52.0 * brilliance) as i32,
                zoom,
                scale_alpha(WHITE, brilliance + 0.3),
            );
        }
    }

    /// The brightest come out first.
    fn draw_stars(&self, canvas: &mut Canvas, dark: f32) {
        let (zoom, Rect { width, height, .. }) = (self.view.zoom, canvas.bounds());
        for star in 0..STARS {
            let mut rng = HashRng::new(star, 0);
            let mut place = |length: i32| rng.between(0.0, length as f32) as i32 / zoom * zoom;
            let at = (place(width), place(height));
            let faintness = rng.between(0.0, 0.8);
            let twinkle = 0.2 * self.oscillation(rng.between(90.0, 240.0));
            let colour = scale_alpha(WHITE, dark * (1.0 - twinkle) - faintness * 0.8);
            canvas.glint(at, i32::from(faintness < 0.08), zoom, colour);
        }
    }

    /// Turns all that has been drawn towards blue and silver, by how bright it is.
    pub(crate) fn draw_nightfall(&self, canvas: &mut Canvas) {
        let dark = self.eclipse_age().map_or(0.0, |age| eased(age, DARKENING));
        if dark == 0.0 {
            return;
        }
        let moonlit: [Colour; 256] = std::array::from_fn(|grey| match grey as u8 {
            grey @ ..128 => mix(ABYSS, MOONLIT[0], grey * 2),
            grey => mix(MOONLIT[0], MOONLIT[1], (grey - 128) * 2),
        });
        // A little of each thing's own colour is left.
        let share = (dark * 200.0) as u8;
        for pixel in &mut canvas.pixels {
            let [red, green, blue, _] = pixel.map(usize::from);
            *pixel = mix(*pixel, moonlit[(red + 2 * green + blue) / 4], share);
        }
    }
}
