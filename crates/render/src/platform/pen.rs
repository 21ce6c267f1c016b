//! Dots, lines, patterns and labels.

use super::view::{Pixel, pixels};
use crate::canvas::blend;
use crate::{Align, Canvas, Colour, Rect, palette, text_width};

pub(super) const TAG_HEIGHT: i32 = 11;

/// The pixels from one end of a line to the other.
pub(super) fn line(from: Pixel, to: Pixel) -> impl Iterator<Item = Pixel> {
    let steps = i64::from((to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1));
    (0..=steps).map(move |step| {
        let along = |from: i32, to: i32| {
            from + (2 * i64::from(to - from) * step + steps).div_euclid(2 * steps) as i32
        };
        (along(from.0, to.0), along(from.1, to.1))
    })
}

/// The square that reaches `radius` pixels past one.
pub(super) fn around((x, y): Pixel, radius: i32) -> Rect {
    Rect::new(x, y, 1, 1).inset(-radius, -radius)
}

/// The box of a label whose top is centred on a pixel.
pub(super) fn tag_box(text: &str, (x, y): Pixel) -> Rect {
    let width = text_width(text) + 6;
    Rect::new(x - width / 2, y, width, TAG_HEIGHT)
}

impl Canvas {
    #[inline]
    pub(super) fn dot(&mut self, (x, y): Pixel, colour: Colour) {
        let Rect { width, height, .. } = self.bounds();
        if x >= 0 && y >= 0 && x < width && y < height {
            blend(&mut self.pixels[(y * width + x) as usize], colour);
        }
    }

    /// Lays a pattern over the visible part of an area.
    pub(super) fn paint(&mut self, area: Rect, pattern: impl Fn(Pixel) -> Option<Colour>) {
        for at in pixels(area.within(self.bounds())) {
            if let Some(colour) = pattern(at) {
                self.dot(at, colour);
            }
        }
    }

    /// Repeats part of a sheet over an area, with one copy's corner at `origin`.
    pub(super) fn repeat(&mut self, sheet: &Self, part: Rect, area: Rect, origin: Pixel) {
        let area = area.within(self.bounds());
        let left = area.x - (area.x - origin.0).rem_euclid(part.width);
        let top = area.y - (area.y - origin.1).rem_euclid(part.height);
        for y in (top..area.bottom()).step_by(part.height as usize) {
            for x in (left..area.right()).step_by(part.width as usize) {
                let to = Rect { x, y, ..part }.within(area);
                let from = Rect { x: part.x + to.x - x, y: part.y + to.y - y, ..to };
                self.blit(sheet, from, (to.x, to.y));
            }
        }
    }

    pub(super) fn dotted_line(&mut self, from: Pixel, to: Pixel, colour: Colour) {
        for (x, y) in line(from, to).step_by(3) {
            self.dot((x, y + 1), palette::INK);
            self.dot((x, y), colour);
        }
    }

    /// Outlines an area just inside its edge.
    pub(super) fn dashed_box(&mut self, area: Rect, colour: Colour) {
        let (across, down) = (Rect { height: 1, ..area }, Rect { width: 1, ..area });
        let far_sides =
            [Rect { y: area.bottom() - 1, ..across }, Rect { x: area.right() - 1, ..down }];
        for side in [across, down].into_iter().chain(far_sides) {
            self.paint(side, |(x, y)| ((x - area.x + y - area.y) % 6 < 3).then_some(colour));
        }
    }

    /// A label on a dark plate, which can be read in light and in shadow.
    pub(super) fn tag(&mut self, text: &str, area: Rect, colour: Colour) {
        self.fill(area.inset(1, 0), palette::INK);
        self.fill(area.inset(0, 1), palette::INK);
        self.text(text, (area.x + 3, area.y), Align::Left, colour);
    }
}
