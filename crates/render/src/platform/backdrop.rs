//! The sky and the distant station.

use super::sheets::{BACKDROP, faded};
use super::view::{TILE, View};
use crate::{Canvas, Rect, palette};

const LAYER: Rect = Rect::new(0, 0, 432, 252);

/// The backdrop as it looks in shadow or in sunlight. `floor` is the canvas row of the map's bottom.
pub(super) fn backdrop(view: View, floor: i32, is_sunlit: bool) -> Canvas {
    let bounds = view.bounds();
    let mut canvas = Canvas::new(bounds.width, bounds.height, palette::INK);
    let layer =
        |row| Rect { x: LAYER.width * i32::from(is_sunlit), y: row * LAYER.height, ..LAYER };
    let horizon = Rect { y: floor - LAYER.height, height: LAYER.height, ..bounds };
    // Farther layers slide past more slowly, and the stars not at all.
    canvas.repeat(&BACKDROP, layer(0), bounds, (0, 0));
    canvas.repeat(&BACKDROP, layer(1), horizon, (-view.window.x / 4, horizon.y));
    canvas.repeat(&BACKDROP, layer(2), horizon, (-view.window.x / 2, horizon.y));
    if !is_sunlit {
        for depth in [TILE, TILE * 2 / 3, TILE / 3] {
            let pit = Rect { y: floor - depth, height: depth, ..bounds };
            canvas.fill(pit, faded([8, 6, 18, 255], 90));
        }
    }
    canvas
}
