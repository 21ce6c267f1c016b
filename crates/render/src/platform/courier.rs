//! The player.

use super::scene::Scene;
use super::sheets::{COURIER, Sprite};
use crate::{Canvas, Rect};

const CELL: i32 = 24;
/// The height of the collider that the art is drawn for.
const HEIGHT: i32 = 19;

impl Scene<'_> {
    /// The column and row in the sheet.
    fn pose(&self, is_running: bool) -> (i32, i32) {
        let (state, ticks) = (self.run.state(), self.run.ticks());
        match state.fall_speed() {
            _ if state.is_dashing() => (2, 2),
            ..0 => (0, 2),
            1.. => (1, 2),
            0 if is_running => ((ticks / 4 % 6) as i32, 1),
            0 => ((ticks / 15 % 4) as i32, 0),
        }
    }

    pub(super) fn draw_courier(&self, canvas: &mut Canvas, is_running: bool) {
        let state = self.run.state();
        let (column, row) = self.pose(is_running);
        let mut figure = Canvas::new(CELL, CELL, [0; 4]);
        figure.blit(&COURIER, Rect::new(column * CELL, row * CELL, CELL, CELL), (0, 0));
        if state.faces_left() {
            figure.pixels.chunks_mut(CELL as usize).for_each(<[_]>::reverse);
        }
        // Resizing spoils pixel art, so it is only for a collider of quite another size.
        let height = self.view.length(self.plan().movement.height);
        let side = if (height - HEIGHT).abs() <= 4 {
            CELL
        } else {
            (CELL * height / HEIGHT).clamp(6, 240)
        };
        let (x, y) = self.view.foot(self.level.body(state));
        canvas.paste(&figure.resized(side, side), (x - side / 2, y - side));
        if (0..self.plan().watchers.len()).any(|watcher| state.warning(watcher) > 0) {
            Sprite::SEEN.stand(canvas, (x, y - height + 1));
        }
    }
}
