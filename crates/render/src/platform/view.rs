//! From a level's lengths to a canvas's pixels.

use crate::Rect;
use levelproof_platform::{Area, Blueprint, Point};

/// The side of a tile in pixels, whatever its size in the level.
pub(super) const TILE: i32 = 18;

/// A column and a row of pixels.
pub(super) type Pixel = (i32, i32);

/// The part of a level that a canvas shows.
#[derive(Clone, Copy)]
pub(super) struct View {
    tile: i64,
    /// In pixels from the map's top left corner.
    pub(super) window: Rect,
}

impl View {
    pub(super) fn new(plan: &Blueprint, window: Rect) -> Self {
        Self { tile: plan.tile.into(), window }
    }

    /// Exactly the map.
    pub(super) fn whole(plan: &Blueprint) -> Self {
        Self::new(plan, Rect::new(0, 0, plan.columns as i32 * TILE, plan.rows as i32 * TILE))
    }

    /// The canvas's own rectangle.
    pub(super) fn bounds(self) -> Rect {
        Rect { x: 0, y: 0, ..self.window }
    }

    /// To the nearest pixel, so that boxes which share an edge still do.
    pub(super) fn length(self, length: i32) -> i32 {
        (i64::from(length) * i64::from(TILE) + self.tile / 2).div_euclid(self.tile) as i32
    }

    pub(super) fn pixel(self, (x, y): Point) -> Pixel {
        (self.length(x) - self.window.x, self.length(y) - self.window.y)
    }

    /// At least a pixel each way, so that nothing that affects play is invisible.
    pub(super) fn rect(self, area: Area) -> Rect {
        let (x, y) = self.pixel((area.left, area.top));
        let (right, bottom) = self.pixel((area.right, area.bottom));
        Rect::new(x, y, (right - x).max(1), (bottom - y).max(1))
    }

    /// The middle of a box's bottom edge.
    pub(super) fn foot(self, area: Area) -> Pixel {
        self.pixel((area.centre().0, area.bottom))
    }

    /// The place in the level at the middle of a pixel.
    pub(super) fn point(self, (x, y): Pixel) -> Point {
        let length = |pixels: i32| {
            ((2 * i64::from(pixels) + 1) * self.tile).div_euclid(2 * i64::from(TILE)) as i32
        };
        (length(x + self.window.x), length(y + self.window.y))
    }

    /// A pixel counted from the map's corner, which keeps patterns still while the view moves.
    pub(super) fn on_map(self, (x, y): Pixel) -> Pixel {
        (x + self.window.x, y + self.window.y)
    }
}

/// Every pixel of a rectangle, in reading order.
pub(super) fn pixels(area: Rect) -> impl Iterator<Item = Pixel> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
}
