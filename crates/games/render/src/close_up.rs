//! One cell of a level, ringed, with as much around it as a phone shows at full size.

use crate::art::CELL;
use crate::{Canvas, Colour, Rect, Stage, palette};
use levelproof_formats::Entry;
use levelproof_push::Cell;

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
    for (x, y) in (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y)))
    {
        let radius = ((2 * x - middle.0).pow(2) + (2 * y - middle.1).pow(2)).isqrt() / 2;
        let band = usize::try_from(radius - inner_radius).ok().and_then(|index| BANDS.get(index));
        if let Some(&colour) = band {
            canvas.fill(Rect::new(x, y, 1, 1), colour);
        }
    }
}

/// A close-up of each of some cells of a puzzle, before the first move.
pub fn level_close_ups(entry: &Entry, cells: &[Cell]) -> Vec<Canvas> {
    const SIZE: (i32, i32) = (11 * CELL, 7 * CELL);
    const ZOOM: i32 = 2;
    let stage = Stage::of(entry);
    let (width, height) = stage.snug_size();
    let (width, height) = ((width + 2 * CELL).max(SIZE.0), (height + 2 * CELL).max(SIZE.1));
    let mut board = Canvas::new(width, height, palette::INK);
    stage.draw(&mut board, None);
    let (left, top) = stage.origin(board.bounds(), None);
    let close_up = |at: &Cell| {
        let cell =
            Rect::new(left + at.column as i32 * CELL, top + at.row as i32 * CELL, CELL, CELL);
        let window = window_on(cell.centre(), SIZE, board.bounds());
        let mut canvas = Canvas::new(window.width, window.height, palette::INK);
        canvas.blit(&board, window, (0, 0));
        draw_ring(&mut canvas, Rect { x: cell.x - window.x, y: cell.y - window.y, ..cell });
        stage.enlarge(&canvas, board.bounds(), window, ZOOM)
    };
    cells.iter().map(close_up).collect()
}
