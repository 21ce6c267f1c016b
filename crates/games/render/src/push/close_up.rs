//! The surroundings of one cell of a puzzle.

use super::scene::PushScene;
use crate::graphics::close_up::{draw_ring, window_on};
use crate::sheets::CELL;
use crate::{Canvas, Rect, palette};
use levelproof_formats::Entry;
use levelproof_push::Cell;

/// A close-up of each of some cells of a puzzle, before the first move.
pub fn level_close_ups(entry: &Entry, cells: &[Cell]) -> Vec<Canvas> {
    const SIZE: (i32, i32) = (11 * CELL, 7 * CELL);
    const ZOOM: i32 = 2;
    let scene = PushScene::of(entry);
    let (width, height) = scene.snug_size();
    let (width, height) = ((width + 2 * CELL).max(SIZE.0), (height + 2 * CELL).max(SIZE.1));
    let mut board = Canvas::new(width, height, palette::INK);
    scene.draw(&mut board, None);
    let (left, top) = scene.origin(board.bounds(), None);
    let close_up = |at: &Cell| {
        let cell =
            Rect::new(left + at.column as i32 * CELL, top + at.row as i32 * CELL, CELL, CELL);
        let window = window_on(cell.centre(), SIZE, board.bounds());
        let mut canvas = Canvas::new(window.width, window.height, palette::INK);
        canvas.blit(&board, window, (0, 0));
        draw_ring(&mut canvas, Rect { x: cell.x - window.x, y: cell.y - window.y, ..cell });
        scene.enlarge(&canvas, board.bounds(), window, ZOOM)
    };
    cells.iter().map(close_up).collect()
}
