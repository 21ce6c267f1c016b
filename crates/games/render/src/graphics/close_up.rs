//! What the close-ups of every kind of level share: a window on one cell, and a ring around it.

use crate::geometry::pixels;
use crate::{Canvas, Colour, Rect, palette};

/// A colour that little art has, between dark and light, so that the ring stands out on any.
pub(crate) const RING: Colour = [0xff, 0x2b, 0x6d, 255];

/// A window of `size` with `middle` as near its centre as `bounds` allow.
pub(crate) fn window_on(middle: (i32, i32), size: (i32, i32), bounds: Rect) -> Rect {
    let (width, height) = (size.0.min(bounds.width), size.1.min(bounds.height));
    let x = (middle.0 - width / 2).clamp(bounds.x, bounds.right() - width);
    let y = (middle.1 - height / 2).clamp(bounds.y, bounds.bottom() - height);
    Rect::new(x, y, width, height)
}

/// Rings a cell without covering any of it.
pub(crate) fn draw_ring(canvas: &mut Canvas, cell: Rect) {
    const BANDS: [Colour; 5] = [palette::INK, palette::CREAM, RING, RING, palette::INK];
    // Doubled, because the middle of a cell lies between pixels.
    let middle = (2 * cell.x + cell.width - 1, 2 * cell.y + cell.height - 1);
    let inner_radius = cell.width * 3 / 4;
    let margin = inner_radius + BANDS.len() as i32;
    let area = cell.inset(-margin, -margin);
    for (x, y) in pixels(area) {
        let radius = ((2 * x - middle.0).pow(2) + (2 * y - middle.1).pow(2)).isqrt() / 2;
        let band = usize::try_from(radius - inner_radius).ok().and_then(|index| BANDS.get(index));
        if let Some(&colour) = band {
            canvas.fill(Rect::new(x, y, 1, 1), colour);
        }
    }
}
