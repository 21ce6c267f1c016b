//! Lights that pulse or wait for a relay.

use crate::colour::{scale_alpha, with_alpha};
use crate::graphics::region::without;
use crate::platform::draw::renderer::{Daylight, Renderer};
use crate::platform::model::Trigger;
use crate::platform::screen::TILE;
use crate::platform::sprites::{GLARE, Sprite};
use crate::{Canvas, Colour, Rect, palette};

/// For how many ticks a pulsing light shows that it is about to change.
const NOTICE: u32 = 42;
const SLAT: Colour = [0x48, 0x1c, 0x38, 255];

impl Renderer<'_> {
    /// From 0 to 1 as a pulsing light comes to its next change.
    fn imminence(&self, light: usize) -> f32 {
        let blueprint = self.blueprint();
        let feeds = |relay: usize| {
            blueprint.relays[relay].lights.contains(&light)
                && self.level.has_thrown(self.state(), relay)
        };
        let has_power = !self.needs_relay(light) || (0..blueprint.relays.len()).any(feeds);
        let Some(pulse) = blueprint.lights[light].pulse.filter(|_| has_power) else { return 0.0 };
        let phase =
            (self.state().clock() % pulse.period + pulse.offset % pulse.period) % pulse.period;
        let (start, end) = if phase < pulse.on { (0, pulse.on) } else { (pulse.on, pulse.period) };
        let notice = NOTICE.min((end - start).div_ceil(2));
        (1.0 - (end - phase - 1) as f32 / notice as f32).max(0.0)
    }

    /// Covers the first `thickness` of every `pitch` rows of art.
    fn draw_slats(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        [thickness, pitch]: [i32; 2],
        colour: Colour,
    ) {
        for y in area.y..area.bottom() {
            if (y + self.view.window.y).div_euclid(self.view.zoom).rem_euclid(pitch) < thickness {
                canvas.blend_rect(Rect { y, height: 1, ..area }, colour);
            }
        }
    }

    /// Slats close over a light that is going off. One that is off is an outline, which threads of
    /// light run down just before it comes on.
    pub(crate) fn draw_switched_lights(&self, canvas: &mut Canvas, daylight: &Daylight) {
        let lights: Vec<_> =
            self.lights_near(0).map(|(light, area)| (light, area, self.imminence(light))).collect();
        let is_changing = |light: usize, imminence: f32| {
            if self.is_still {
                self.blueprint().lights[light].pulse.is_some()
            } else {
                imminence > 0.0
            }
        };
        let mut covered: Vec<_> = lights
            .iter()
            .filter(|&&(light, _, imminence)| self.shines(light) && !is_changing(light, imminence))
            .map(|&(_, area, _)| area)
            .collect();
        for &(light, area, imminence) in &lights {
            if !self.shines(light) {
                for &shadow in &daylight.shadow {
                    self.draw_outline(canvas, area, shadow.within(area), imminence);
                }
            } else if is_changing(light, imminence) {
                let slats = if self.is_still { [2, 6] } else { [1 + (imminence * 2.9) as i32, 6] };
                for part in without(area.within(self.view.bounds()), &covered) {
                    self.draw_slats(canvas, part, slats, with_alpha(SLAT, 84));
                }
                covered.push(area);
            }
        }
    }

    fn draw_outline(&self, canvas: &mut Canvas, area: Rect, shown: Rect, imminence: f32) {
        if shown.is_empty() {
            return;
        }
        let zoom = self.view.zoom;
        let colour = scale_alpha(palette::GOLD, 0.6 + 0.4 * imminence);
        let dash = 4 + (imminence * 4.9) as i32;
        for x in [area.x, area.right() - zoom] {
            self.draw_slats(
                canvas,
                Rect { x, width: zoom, ..area }.within(shown),
                [dash, 8],
                colour,
            );
        }
        let first = shown.x - (shown.x - area.x) % (8 * zoom);
        for x in (first..shown.right()).step_by(8 * zoom as usize) {
            for y in [area.y, area.bottom() - zoom] {
                canvas.blend_rect(Rect::new(x, y, dash * zoom, zoom).within(shown), colour);
            }
            let thread = Rect { x: x + 4 * zoom, width: zoom, ..area }.within(shown);
            let beads = [1 + (imminence * 6.9) as i32, 8];
            self.draw_slats(
                canvas,
                thread,
                beads,
                scale_alpha(palette::GOLD, 0.25 + 0.3 * imminence),
            );
        }
    }

    /// Badges on the lights that are not steady, and a wire from each relay to its lights.
    pub(crate) fn draw_light_controls(&self, canvas: &mut Canvas) {
        let (view, blueprint, is_near) = (self.view, self.blueprint(), self.is_near());
        let badge_at = |light: usize| {
            let area = view.rect(blueprint.lights[light].area);
            (area.centre().0, area.bottom() - (area.height / 2).min(4 * TILE * view.zoom))
        };
        for (index, relay) in blueprint.relays.iter().enumerate().filter(|_| !self.is_unlit) {
            let is_thrown = self.level.has_thrown(self.state(), index);
            let colour = match is_thrown {
                true => scale_alpha(GLARE, 1.0 - self.age(Trigger::Thrown(index)) / 60.0),
                false => palette::EMBER,
            };
            for &light in &relay.lights {
                if is_near(relay.area.hull(blueprint.lights[light].area)) {
                    let (from, to) = (view.pixel(relay.area.centre()), badge_at(light));
                    canvas.dotted_line(from, (from.0, to.1), view.zoom, colour);
                    canvas.dotted_line((from.0, to.1), to, view.zoom, colour);
                }
            }
        }
        for (light, _) in self.lights_near(TILE) {
            if self.is_still || !self.shines(light) {
                let power = self.needs_relay(light).then_some(Sprite::POWER);
                let pulse = blueprint.lights[light].pulse.map(|_| Sprite::PULSE);
                for (row, badge) in (0..).zip(power.into_iter().chain(pulse)) {
                    self.sprite(badge).centre(canvas, view.beside(badge_at(light), 0, row * 15));
                }
            }
        }
    }
}
