//! A level on an editor's canvas: any part of it, still, in pieces that join without a seam.

use crate::editor_view::{EditorPart, EditorView};
use crate::platform::{PlatformEditorView, TILE};
use crate::push::PushEditorView;
use crate::sheets::CELL;
use crate::{Canvas, Heat, Rect};
use levelproof_formats::Look;
use levelproof_formats::art::Art;
use std::sync::Arc;

/// A level's own art is drawn up to so many times as large as ours, to keep its detail.
const MAX_DETAIL: i32 = 2;

/// Draws parts of a level that need not be finished.
pub struct Viewport {
    view: Box<dyn EditorView>,
    /// The side of a cell, in the pixels that a window is measured in.
    side: i32,
    detail: i32,
    /// Whether Watchers' cones are drawn.
    pub shows_cones: bool,
    /// A heatmap to lay over it. Its labels are left out.
    pub heat: Option<Heat>,
}

impl Viewport {
    /// A viewport on a level, with cones and no heatmap.
    pub fn new(look: Look) -> Self {
        let side = Self::tile(&look);
        let view: Box<dyn EditorView> = match look {
            Look::Push { cells, theme } => Box::new(PushEditorView::new(cells, theme)),
            Look::Platform { level, theme, has_start } => {
                Box::new(PlatformEditorView::new(level, theme, has_start))
            }
        };
        Self { view, side, detail: 1, shows_cones: true, heat: None }
    }

    /// Shows the level in its own art, if it has any.
    #[must_use]
    pub fn with_art(mut self, art: Option<&Arc<Art>>) -> Self {
        let Some(art) = art else { return self };
        self.side = self.view.use_art(art);
        self.detail = ((art.cell[1] / self.side as f32).ceil() as i32).clamp(1, MAX_DETAIL);
        self
    }

    /// The side of a level's cells in our art, in pixels.
    pub fn tile(look: &Look) -> i32 {
        if matches!(look, Look::Push { .. }) { CELL } else { TILE }
    }

    /// The side of its cells, in the pixels that a window is measured in.
    pub fn side(&self) -> i32 {
        self.side
    }

    /// `window` is in pixels from the map's top left corner. A level's own art may need a canvas
    /// that is a whole number of times as large.
    pub fn draw(&self, window: Rect) -> Canvas {
        self.view.draw(&EditorPart {
            window,
            side: self.side,
            detail: self.detail,
            shows_cones: self.shows_cones,
            heat: self.heat.as_ref(),
        })
    }
}
