//! What an editor's canvas asks of each kind of level.

use crate::{Canvas, Heat, Rect};
use levelproof_formats::art::Art;
use std::sync::Arc;

/// Draws any part of a level of one kind, which need not be finished.
pub(crate) trait EditorView: Send {
    /// Shows the level in its own art from now on, and gives the side of a cell in that.
    fn use_art(&mut self, art: &Arc<Art>) -> i32;

    /// Draws a part, and passes it through [`EditorPart::finish`].
    fn draw(&self, part: &EditorPart) -> Canvas;
}

/// The part of a level that is wanted, and how it is to be shown.
pub(crate) struct EditorPart<'a> {
    /// In pixels from the map's top left corner.
    pub(crate) window: Rect,
    /// The side of a cell, in those pixels.
    pub(crate) side: i32,
    /// How many times as large as the window the canvas is.
    pub(crate) detail: i32,
    pub(crate) shows_cones: bool,
    pub(crate) heat: Option<&'a Heat>,
}

impl EditorPart<'_> {
    /// Lays any heatmap over a drawing of the window, and enlarges it to the detail wanted.
    pub(crate) fn finish(&self, mut canvas: Canvas) -> Canvas {
        if let Some(heat) = self.heat {
            heat.draw(&mut canvas, (-self.window.x, -self.window.y), self.side);
        }
        if self.detail > 1 { canvas.enlarged(self.detail) } else { canvas }
    }
}
