//! Dots, lines, patterns and labels.

use super::font::{Align, text_width};
use crate::canvas::blend;
use crate::colour::with_alpha;
use crate::geometry::{Pixel, pixels};
use crate::{Canvas, Colour, Rect, palette};

pub(crate) const TAG_HEIGHT: i32 = 11;

/// The pixels from one end of a line to the other.
///
/// At each step, `along` is `from + (to - from) * step / steps` rounded to the nearest, which in
/// integers is `(2 * (to - from) * step + steps) / (2 * steps)` rounded down.
pub(crate) fn line(from: Pixel, to: Pixel) -> impl Iterator<Item = Pixel> {
    let steps = i64::from((to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1));
    (0..=steps).map(move |step| {
        let along = |from: i32, to: i32| {
            from + (2 * i64::from(to - from) * step + steps).div_euclid(2 * steps) as i32
        };
        (along(from.0, to.0), along(from.1, to.1))
    })
}

/// The square that reaches `radius` pixels past one.
pub(crate) fn around((x, y): Pixel, radius: i32) -> Rect {
    Rect::new(x, y, 1, 1).inset(-radius, -radius)
}

/// What lies between two circles, as rows that are `grain` pixels tall.
fn band((x, y): Pixel, radii: [f32; 2], grain: i32) -> impl Iterator<Item = Rect> {
    let [inner, outer] = radii.map(|radius| radius.max(0.0) / grain as f32);
    (-(outer as i32) - 1..=outer as i32).flat_map(move |row| {
        let [near, far] = [inner, outer].map(|radius| {
            ((radius * radius - (row as f32 + 0.5).powi(2)).max(0.0).sqrt() + 0.5) as i32 * grain
        });
        [x - far, x + near].map(|left| Rect::new(left, y + row * grain, far - near, grain))
    })
}

/// The box of a label whose top is centred on a pixel.
pub(crate) fn tag_box(text: &str, (x, y): Pixel) -> Rect {
    let width = text_width(text) + 6;
    Rect::new(x - width / 2, y, width, TAG_HEIGHT)
}

impl Canvas {
    #[inline]
    pub(crate) fn dot(&mut self, (x, y): Pixel, colour: Colour) {
        let Rect { width, height, .. } = self.bounds();
        if x >= 0 && y >= 0 && x < width && y < height {
            blend(&mut self.pixels[(y * width + x) as usize], colour);
        }
    }

    /// Lays a pattern over the visible part of an area.
    pub(crate) fn paint(&mut self, area: Rect, pattern: impl Fn(Pixel) -> Option<Colour>) {
        for at in pixels(area.within(self.bounds())) {
            if let Some(colour) = pattern(at) {
                self.dot(at, colour);
            }
        }
    }

    pub(crate) fn ring(&mut self, centre: Pixel, radii: [f32; 2], grain: i32, colour: Colour) {
        band(centre, radii, grain).for_each(|part| self.blend_rect(part, colour));
    }

    pub(crate) fn glowing_ring(
        &mut self,
        centre: Pixel,
        radii: [f32; 2],
        grain: i32,
        colour: Colour,
    ) {
        band(centre, radii, grain).for_each(|part| self.add_light(part, colour));
    }

    /// A round glow that has `colour`'s strength in the middle and fades outward in steps.
    pub(crate) fn halo(&mut self, centre: Pixel, radius: i32, grain: i32, colour: Colour) {
        let steps = (radius / 3).clamp(4, 12);
        let bounds = around(centre, radius * grain).within(self.bounds());
        for step in (0..steps).filter(|_| !bounds.is_empty()) {
            let radii = [step, step + 1].map(|step| (radius * grain * step) as f32 / steps as f32);
            let alpha = i32::from(colour[3]) * (steps - step).pow(2) / steps.pow(2);
            self.glowing_ring(centre, radii, grain, with_alpha(colour, alpha as u8));
        }
    }

    /// A straight band with round ends.
    pub(crate) fn stroke(&mut self, from: Pixel, to: Pixel, width: i32, colour: Colour) {
        let (top, bottom) = if from.1 <= to.1 { (from, to) } else { (to, from) };
        let radius = width as f32 / 2.0;
        let (across, down) = ((bottom.0 - top.0) as f32, (bottom.1 - top.1) as f32);
        let lean = across / across.hypot(down).max(1.0);
        for y in (top.1 - width).max(0)..(bottom.1 + width).min(self.bounds().height) {
            let below = (y - top.1) as f32 + 0.5;
            // The band is made of discs, of which one reaches farthest to each side on this row.
            let end = |side: f32| {
                let share =
                    ((below + side * lean * radius * 0.99) / down.max(0.01)).clamp(0.0, 1.0);
                let share = if down == 0.0 { f32::from(side * across > 0.0) } else { share };
                let reach = (radius * radius - (below - share * down).powi(2)).sqrt();
                (!reach.is_nan()).then(|| top.0 + (share * across + side * reach).round() as i32)
            };
            if let (Some(left), Some(right)) = (end(-1.0), end(1.0)) {
                self.blend_rect(Rect::new(left, y, right - left, 1), colour);
            }
        }
    }

    /// A four-pointed star that reaches so many pixels of art from its middle.
    pub(crate) fn glint(&mut self, (x, y): Pixel, reach: i32, grain: i32, colour: Colour) {
        let middle = Rect::new(x, y, grain, grain);
        self.blend_rect(middle.inset(-reach * grain, 0), colour);
        self.blend_rect(middle.inset(0, -reach * grain), colour);
    }

    pub(crate) fn dotted_line(&mut self, from: Pixel, to: Pixel, grain: i32, colour: Colour) {
        for (x, y) in line(from, to).step_by(3 * grain as usize) {
            self.blend_rect(
                Rect::new(x, y + grain, grain, grain),
                with_alpha(palette::INK, colour[3]),
            );
            self.blend_rect(Rect::new(x, y, grain, grain), colour);
        }
    }

    /// Outlines an area just inside its edge.
    pub(crate) fn dashed_box(&mut self, area: Rect, colour: Colour) {
        let (across, down) = (Rect { height: 1, ..area }, Rect { width: 1, ..area });
        let far_sides =
            [Rect { y: area.bottom() - 1, ..across }, Rect { x: area.right() - 1, ..down }];
        for side in [across, down].into_iter().chain(far_sides) {
            // The gaps are dark, so that it shows on light art too.
            let is_dash = |(x, y): Pixel| (x - area.x + y - area.y) % 6 < 3;
            self.paint(side, |at| {
                Some(if is_dash(at) { colour } else { with_alpha(palette::INK, 160) })
            });
        }
    }

    /// A label on a dark plate, which can be read in light and in shadow.
    pub(crate) fn tag(&mut self, text: &str, area: Rect, colour: Colour) {
        self.fill(area.inset(1, 0), palette::INK);
        self.fill(area.inset(0, 1), palette::INK);
        self.text(text, (area.x + 3, area.y), Align::Left, colour);
    }
}
