//! Shafts of sunlight, whose edges are those of play.

use super::backdrop::backdrop;
use super::mask::Mask;
use super::scene::Scene;
use super::sheets::{SUNBEAM, Sprite, faded};
use super::view::{Pixel, TILE};
use crate::{Canvas, Colour, Rect, palette};

const RAY: Colour = faded(SUNBEAM, 56);
const PULSE_BAND: Colour = faded(palette::DUSK, 96);

/// Slanting rays of uneven widths.
fn is_ray((x, y): Pixel) -> bool {
    matches!((x + y.div_euclid(3)).rem_euclid(47), 0..9 | 12..14 | 27..31)
}

impl Scene<'_> {
    fn needs_relay(&self, light: usize) -> bool {
        self.plan().relays.iter().any(|relay| relay.lights.contains(&light))
    }

    /// A still picture shows a pulsing light on, since it is sure to come on.
    pub(super) fn shines(&self, light: usize) -> bool {
        self.level.is_on(light, self.run.state()) || self.is_still && !self.needs_relay(light)
    }

    fn light_mask(&self, is_included: impl Fn(usize) -> bool) -> Mask {
        let lights = self.plan().lights.iter().enumerate().filter(|(index, _)| is_included(*index));
        let boxes = lights.map(|(_, light)| self.view.rect(light.area));
        Mask::new(self.view.bounds().inset(-TILE, -TILE), boxes)
    }

    /// Draws every light, on or off, and returns where sunlight falls.
    pub(super) fn draw_lights(&self, canvas: &mut Canvas) -> Mask {
        let (view, lights) = (self.view, &self.plan().lights);
        let lit = self.light_mask(|light| self.shines(light));
        let steady = self.light_mask(|light| self.shines(light) && lights[light].pulse.is_none());
        let unlit = self.light_mask(|light| !self.shines(light));
        if unlit.has_any(view.bounds()) {
            canvas.paint(view.bounds(), |at| {
                let (x, y) = view.on_map(at);
                match unlit.has(at) {
                    true if unlit.is_edge(at) => ((x + y) & 4 == 0).then_some(palette::GOLD),
                    true if y % 3 == 0 && (x + y) % 6 == 0 => Some(faded(palette::GOLD, 110)),
                    _ => None,
                }
            });
        }
        if lit.has_any(view.bounds()) {
            let sunlit = backdrop(view, self.floor(), true);
            canvas.paint(view.bounds(), |at| lit.has(at).then(|| sunlit.pixel(at.0, at.1)));
            canvas.paint(view.bounds(), |at| match lit.has(at) {
                false => None,
                true if lit.is_edge(at) => Some(SUNBEAM),
                true if steady.has(at) => is_ray(view.on_map(at)).then_some(RAY),
                true => (view.on_map(at).1.rem_euclid(6) < 2).then_some(PULSE_BAND),
            });
        }
        lit
    }

    /// Badges on the lights that are not steady, and a wire from each relay to its lights.
    pub(super) fn draw_light_controls(&self, canvas: &mut Canvas) {
        let (view, plan) = (self.view, self.plan());
        let badge_at = |light: usize| {
            let area @ Rect { y, height, .. } = view.rect(plan.lights[light].area);
            (area.centre().0, y + height.min(3 * TILE) / 2)
        };
        for relay in &plan.relays {
            for &light in &relay.lights {
                let (from, to) = (view.pixel(relay.area.centre()), badge_at(light));
                canvas.dotted_line(from, (from.0, to.1), palette::EMBER);
                canvas.dotted_line((from.0, to.1), to, palette::EMBER);
            }
        }
        for (index, light) in plan.lights.iter().enumerate() {
            let power = self.needs_relay(index).then_some(Sprite::POWER);
            let (x, y) = badge_at(index);
            for (row, badge) in
                (0..).zip(power.into_iter().chain(light.pulse.map(|_| Sprite::PULSE)))
            {
                badge.centre(canvas, (x, y + row * 15));
            }
        }
    }
}
