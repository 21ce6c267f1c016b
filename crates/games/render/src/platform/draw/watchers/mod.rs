//! Hostile Watchers, their cones and their warnings.

mod cone;
mod great;

use super::renderer::{Daylight, Renderer};
use crate::colour::{WHITE, scale_alpha, with_alpha};
use crate::graphics::mask::Mask;
use crate::platform::model::Trigger;
use crate::platform::sprites::{ALARM, ICE, ROSE, Sprite};
use crate::{Canvas, Colour, Rect, palette};
use cone::Cone;
use levelproof_platform::{Area, Watcher};

const GAZE: Colour = [0xe8, 0x1e, 0x4c, 255];
const CALM_GAZE: Colour = [0x2f, 0xa8, 0xc0, 255];
/// The ticks that a ripple takes to cross a cone.
const RIPPLE: f32 = 70.0;

impl Renderer<'_> {
    /// How much of a Watcher's warning has run out, if it is warning.
    fn alarm(&self, watcher: usize) -> Option<f32> {
        let warning = f32::from(self.state().warning(watcher));
        let share = (warning + self.options.blend)
            / f32::from(self.level.movement(self.state()).warning_ticks);
        let is_harmless = self.options.are_watchers_harmless || self.age(Trigger::Won).is_finite();
        (warning > 0.0 && !is_harmless).then_some(share.min(1.0))
    }

    /// Whether a warning is in the bright half of its pulse. A calm one stays bright.
    fn is_flashing(&self, watcher: usize) -> bool {
        self.alarm(watcher).is_some()
            && (self.options.reduced_motion || self.state().warning(watcher) % 10 < 6)
    }

    fn degrees(&self, watcher: &Watcher) -> f32 {
        let [before, now] = self.states.map(|state| watcher.degrees_at(state.clock()));
        before + (now - before) * self.options.blend
    }

    pub(crate) fn draw_cones(&self, canvas: &mut Canvas, daylight: &Daylight) {
        let shown = self.view.area(1);
        for (index, watcher) in self.blueprint().watchers.iter().enumerate() {
            if watcher.reach().overlaps(shown) {
                if self.is_still {
                    self.draw_sweep(canvas, watcher);
                }
                let (middle, half) =
                    (f64::from(self.degrees(watcher)), f64::from(watcher.cone) / 2.0);
                let cone = self.cone(watcher, [middle - half, middle + half]);
                self.draw_cone(canvas, &cone, index, daylight);
            }
        }
    }

    /// Strong in light, where it can kill, and faint in shadow.
    fn draw_cone(&self, canvas: &mut Canvas, cone: &Cone, watcher: usize, daylight: &Daylight) {
        let gaze = if self.options.are_watchers_harmless { CALM_GAZE } else { GAZE };
        let (rim, body) = match (self.is_flashing(watcher), self.alarm(watcher)) {
            (true, _) => (WHITE, with_alpha(gaze, 175)),
            (false, Some(_)) => (gaze, with_alpha(gaze, 125)),
            (false, None) => (gaze, with_alpha(gaze, 76)),
        };
        let ripple = f64::from((self.ambient_time() / RIPPLE).fract()) * cone.range;
        let (zoom, awake) = (self.view.zoom, 1.0 - self.sleepiness());
        for (y, spans) in (0..).zip(&cone.rows).filter(|(_, spans)| !spans.is_empty()) {
            let row = |(left, right): (i32, i32)| Rect::new(left, y, right - left, 1);
            let inside = |radius: f64| cone.within(y, radius);
            let (crest, trough) = (inside(ripple), inside((ripple - f64::from(3 * zoom)).max(0.0)));
            let layers = [
                (inside(cone.range), body),
                (inside(cone.range * 0.5), with_alpha(gaze, 30)),
                (inside(cone.range * 0.25), with_alpha(gaze, 44)),
                ((crest.0, trough.0), with_alpha(gaze, 50)),
                ((trough.1, crest.1), with_alpha(gaze, 50)),
            ];
            let rims = cone.rim(y, zoom);
            for (areas, strength) in [(&daylight.lit, 1.0), (&daylight.shadow, 0.3)] {
                for &area in areas.iter().filter(|area| (area.y..area.bottom()).contains(&y)) {
                    for part in spans.iter().map(|&span| row(span).within(area)) {
                        for (layer, colour) in layers {
                            canvas.blend_rect(
                                part.within(row(layer)),
                                scale_alpha(colour, strength * awake),
                            );
                        }
                    }
                    for &span in &rims {
                        canvas.blend_rect(
                            row(span).within(area),
                            scale_alpha(rim, (strength + 0.2) * awake),
                        );
                    }
                }
            }
        }
    }

    /// Hatches all that a Watcher ever sees.
    fn draw_sweep(&self, canvas: &mut Canvas, watcher: &Watcher) {
        let ([one, other], half) = (watcher.sweep.map(f64::from), f64::from(watcher.cone) / 2.0);
        let (first, last) = (one.min(other) - half, one.max(other) + half);
        let reach = self.view.rect(watcher.reach()).within(self.view.bounds());
        let mut swept = Mask::new(reach, []);
        for from in [first, first + 170.0, first + 340.0].into_iter().filter(|&from| from < last) {
            for (y, spans) in (0..).zip(self.cone(watcher, [from, last.min(from + 175.0)]).rows) {
                spans
                    .iter()
                    .for_each(|&(left, right)| swept.add(Rect::new(left, y, right - left, 1)));
            }
        }
        canvas.paint(reach, |at @ (x, y)| match swept.has(at) {
            false => None,
            true if swept.is_edge(at) => Some(with_alpha(ALARM, 200)),
            true => Some(with_alpha(ALARM, if (x - y) % 6 == 0 { 100 } else { 24 })),
        });
    }

    pub(crate) fn draw_watchers(&self, canvas: &mut Canvas) {
        let zoom = self.view.zoom;
        for (index, watcher) in self.blueprint().watchers.iter().enumerate() {
            let (x, y) = watcher.eye;
            let is_hidden = self.is_hidden(Area { left: x, top: y, right: x, bottom: y });
            if is_hidden || self.is_great(watcher) {
                continue;
            }
            let eye = self.view.pixel(watcher.eye);
            let (sprite, glow) = match self.options.are_watchers_harmless || self.sleepiness() > 0.5
            {
                true => (Sprite::CALM_WATCHER, ICE),
                false => (Sprite::WATCHER.variant(self.is_flashing(index)), GAZE),
            };
            if !self.is_still {
                let radius = 18 + (self.alarm(index).unwrap_or(0.0) * 16.0) as i32;
                canvas.halo(eye, radius, zoom, with_alpha(glow, 110));
            }
            self.sprite(sprite).centre(canvas, eye);
            let (across, down) = self.degrees(watcher).to_radians().sin_cos();
            let [across, down] =
                [across * 2.0, down * 1.4].map(|far| (far * zoom as f32).round() as i32);
            self.sprite(Sprite::PUPIL).centre(canvas, (eye.0 + across, eye.1 + down));
        }
        self.draw_great_watchers(canvas);
    }

    /// A line locks on to the player, and a ring closes as the warning runs out.
    pub(crate) fn draw_warnings(&self, canvas: &mut Canvas) {
        let (view, player_centre) = (self.view, self.player_centre(self.states));
        for (index, watcher) in self.blueprint().watchers.iter().enumerate() {
            let Some(share) = self.alarm(index) else { continue };
            let (eye, width) = (view.pixel(watcher.eye), 2 + (share * 2.5) as i32);
            canvas.stroke(eye, player_centre, width + 4, with_alpha(palette::INK, 200));
            canvas.stroke(eye, player_centre, width, WHITE);
            let radius = 64.0 - 42.0 * share;
            canvas.ring(player_centre, [radius - 2.0, radius + 6.0], view.zoom, palette::INK);
            canvas.ring(player_centre, [radius, radius + 4.0], view.zoom, WHITE);
            canvas.ring(player_centre, [20.0, 22.0], view.zoom, ROSE);
            self.sprite(Sprite::SEEN).stand(canvas, view.beside(player_centre, 0, -10));
        }
    }
}
