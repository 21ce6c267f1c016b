//! From a level's lengths to a canvas's pixels.

use super::scale::Scale;
use super::screen::TILE;
use crate::Rect;
use crate::geometry::Pixel;
use levelproof_formats::art::Art;
use levelproof_platform::{Area, Blueprint, PIXEL, Point};
use std::sync::Arc;

/// The side at which to draw a level's tiles in a still. It is near enough to ours for our sprites
/// to stand among them, and keeps each pixel of the level's own art square where it can.
pub(crate) fn side_for(art: Option<&Arc<Art>>) -> i32 {
    const SIDES: [i32; 10] = [18, 16, 17, 20, 19, 21, 15, 14, 13, 12];
    let Some(own) = art.map(|art| art.cell[1].round().max(1.0) as i32) else { return TILE };
    let enlarges = |side: &i32| side % own == 0;
    let shrinks = |side: &i32| own % side == 0 && *side >= 16;
    SIDES.into_iter().find(enlarges).or_else(|| SIDES.into_iter().find(shrinks)).unwrap_or(TILE)
}

/// The part of a level that a canvas shows.
#[derive(Clone, Copy)]
pub(crate) struct View {
    tile: i64,
    /// The pixels of art in a tile.
    pub(crate) side: i32,
    /// The canvas pixels in a pixel of art.
    pub(crate) zoom: i32,
    /// In canvas pixels from the map's top left corner.
    pub(crate) window: Rect,
}

impl View {
    /// Exactly the map, which may have art of its own, at the scale of a still.
    pub(crate) fn whole(blueprint: &Blueprint, art: Option<&Arc<Art>>) -> Self {
        Self::scaled(blueprint, Scale { side: side_for(art), zoom: 1 })
    }

    fn scaled(blueprint: &Blueprint, Scale { side, zoom }: Scale) -> Self {
        let view = Self { tile: blueprint.tile.into(), side, zoom, window: Rect::default() };
        view.of(Rect::new(0, 0, view.tiles(blueprint.columns), view.tiles(blueprint.rows)))
    }

    /// Another part of the map, at the same scale.
    pub(crate) fn of(self, window: Rect) -> Self {
        Self { window, ..self }
    }

    /// The same window at another zoom.
    pub(crate) fn zoomed(self, zoom: i32) -> Self {
        Self { zoom, ..self }
    }

    /// The canvas pixels in so many tiles.
    pub(crate) fn tiles(self, count: usize) -> i32 {
        count as i32 * self.side * self.zoom
    }

    /// Exactly the map, at the scale at which it is played. In our art, small tiles, or a player
    /// who is large or leaps far against them, need twice as many in view.
    pub(crate) fn in_play(blueprint: &Blueprint, art: Option<&Arc<Art>>) -> Self {
        if let Some(art) = art {
            return Self::scaled(blueprint, Scale::for_play(blueprint, art));
        }
        let reach =
            i64::from(blueprint.movement.height) + i64::from(blueprint.movement.jump_height());
        let is_cramped = blueprint.tile < 24 * PIXEL || 2 * reach > 9 * i64::from(blueprint.tile);
        Self::scaled(blueprint, Scale { side: TILE, zoom: if is_cramped { 1 } else { 2 } })
    }

    /// The canvas's own rectangle.
    pub(crate) fn bounds(self) -> Rect {
        Rect { x: 0, y: 0, ..self.window }
    }

    /// To the nearest pixel of art, so that boxes which share an edge still do.
    pub(crate) fn length(self, length: i32) -> i32 {
        (i64::from(length) * i64::from(self.side) + self.tile / 2).div_euclid(self.tile) as i32
            * self.zoom
    }

    /// In canvas pixels, unrounded, for things that move.
    pub(crate) fn exact(self, length: i32) -> f64 {
        f64::from(length) * f64::from(self.tiles(1)) / self.tile as f64
    }

    pub(crate) fn pixel(self, (x, y): Point) -> Pixel {
        self.shown((self.length(x), self.length(y)))
    }

    /// At least a pixel of art each way, so that nothing that affects play is invisible.
    pub(crate) fn rect(self, area: Area) -> Rect {
        let (x, y) = self.pixel((area.left, area.top));
        let (right, bottom) = self.pixel((area.right, area.bottom));
        Rect::new(x, y, (right - x).max(self.zoom), (bottom - y).max(self.zoom))
    }

    /// The middle of a box's bottom edge.
    pub(crate) fn foot(self, area: Area) -> Pixel {
        self.pixel((area.centre().0, area.bottom))
    }

    /// The part of the level within so many pixels of art of the canvas.
    pub(crate) fn area(self, margin: i32) -> Area {
        let window = self.window.inset(-margin * self.zoom, -margin * self.zoom);
        let length = |pixels: i32| {
            (i64::from(pixels) * self.tile).div_euclid(i64::from(self.tiles(1))) as i32
        };
        Area {
            left: length(window.x),
            top: length(window.y),
            right: length(window.right()),
            bottom: length(window.bottom()),
        }
    }

    /// A pixel counted from the map's corner, which keeps patterns still while the view moves.
    pub(crate) fn on_map(self, (x, y): Pixel) -> Pixel {
        (x + self.window.x, y + self.window.y)
    }

    /// The reverse of [`View::on_map`].
    pub(crate) fn shown(self, (x, y): Pixel) -> Pixel {
        (x - self.window.x, y - self.window.y)
    }

    /// So many pixels of art from a pixel.
    pub(crate) fn beside(self, (x, y): Pixel, across: i32, down: i32) -> Pixel {
        (x + across * self.zoom, y + down * self.zoom)
    }

    /// A rectangle that is measured in pixels of art from a pixel.
    pub(crate) fn patch(self, from: Pixel, art: Rect) -> Rect {
        let (x, y) = self.beside(from, art.x, art.y);
        Rect::new(x, y, art.width * self.zoom, art.height * self.zoom)
    }
}
