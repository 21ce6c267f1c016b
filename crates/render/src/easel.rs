//! A level on an editor's canvas: any part of it, still, in pieces that join without a seam.

use crate::art::CELL;
use crate::terrain::Terrain;
use crate::{Canvas, Heat, Rect, board, platform};
use levelproof_formats::Look;
use std::cell::OnceCell;

/// Draws parts of a level that need not be finished.
pub struct Easel {
    look: Look,
    terrain: OnceCell<Terrain>,
    /// Whether Watchers' cones are drawn.
    pub shows_cones: bool,
    /// A heatmap to lay over it. Its labels are left out.
    pub heat: Option<Heat>,
}

impl Easel {
    /// With cones and no heatmap.
    pub fn new(look: Look) -> Self {
        Self { look, terrain: OnceCell::new(), shows_cones: true, heat: None }
    }

    /// The side of a level's cells, in pixels.
    pub fn tile(look: &Look) -> i32 {
        if matches!(look, Look::Push { .. }) { CELL } else { platform::TILE }
    }

    /// `window` is in pixels from the map's top left corner.
    pub fn draw(&self, window: Rect) -> Canvas {
        let mut canvas = match &self.look {
            Look::Push { cells, theme } => {
                let terrain = self.terrain.get_or_init(|| Terrain::of_cells(cells, *theme));
                board::draw(cells, terrain, *theme, window)
            }
            Look::Platform { level, theme, has_start } => {
                let shown = platform::Shown { start: *has_start, cones: self.shows_cones };
                platform::draw_part(level, *theme, window, shown)
            }
        };
        if let Some(heat) = &self.heat {
            heat.draw(&mut canvas, (-window.x, -window.y), Self::tile(&self.look));
        }
        canvas
    }
}
