//! A level on an editor's canvas: any part of it, still, in pieces that join without a seam.

use crate::art::{CELL, HERO};
use crate::board_art::BoardArt;
use crate::painter::Painter;
use crate::terrain::Terrain;
use crate::{Canvas, Heat, Rect, board, palette, platform};
use levelproof_formats::Look;
use levelproof_formats::art::Art;
use std::cell::OnceCell;
use std::sync::Arc;

/// A level's own art is drawn up to so many times as large as ours, to keep its detail.
const MAX_DETAIL: i32 = 2;

/// Draws parts of a level that need not be finished.
pub struct Viewport {
    look: Look,
    terrain: OnceCell<Terrain>,
    painter: Option<Arc<Painter>>,
    board_art: Option<BoardArt>,
    /// The side of a cell, in the pixels that a window is measured in.
    side: i32,
    detail: i32,
    /// Whether Watchers' cones are drawn.
    pub shows_cones: bool,
    /// A heatmap to lay over it. Its labels are left out.
    pub heat: Option<Heat>,
}

impl Viewport {
    /// With cones and no heatmap.
    pub fn new(look: Look) -> Self {
        Self {
            side: Self::tile(&look),
            look,
            terrain: OnceCell::new(),
            painter: None,
            board_art: None,
            detail: 1,
            shows_cones: true,
            heat: None,
        }
    }

    /// Shows the level in its own art, if it has any.
    #[must_use]
    pub fn with_art(mut self, art: Option<&Arc<Art>>) -> Self {
        let Some(art) = art else { return self };
        match &self.look {
            Look::Push { cells, theme } => {
                let mut own = BoardArt::new(art);
                own.follow(&board::moment(cells, self.terrain(), *theme).tokens);
                self.board_art = Some(own);
            }
            Look::Platform { .. } => {
                self.side = platform::side_for(Some(art));
                self.painter = Some(Arc::new(Painter::new(art)));
            }
        }
        self.detail = ((art.cell[1] / self.side as f32).ceil() as i32).clamp(1, MAX_DETAIL);
        self
    }

    /// The side of a level's cells in our art, in pixels.
    pub fn tile(look: &Look) -> i32 {
        if matches!(look, Look::Push { .. }) { CELL } else { platform::TILE }
    }

    /// The side of its cells, in the pixels that a window is measured in.
    pub fn side(&self) -> i32 {
        self.side
    }

    fn terrain(&self) -> &Terrain {
        self.terrain.get_or_init(|| match &self.look {
            Look::Push { cells, theme } => Terrain::of_cells(cells, *theme),
            Look::Platform { .. } => unreachable!("only a push level has terrain"),
        })
    }

    /// `window` is in pixels from the map's top left corner. A level's own art may need a canvas
    /// that is a whole number of times as large.
    pub fn draw(&self, window: Rect) -> Canvas {
        let finished = |mut canvas: Canvas| {
            if let Some(heat) = &self.heat {
                heat.draw(&mut canvas, (-window.x, -window.y), self.side);
            }
            if self.detail > 1 { canvas.enlarged(self.detail) } else { canvas }
        };
        match (&self.look, &self.board_art) {
            (Look::Push { cells, theme }, None) => {
                finished(board::draw(cells, self.terrain(), *theme, window))
            }
            (Look::Push { cells, theme }, Some(art)) => {
                let moment = board::moment(cells, self.terrain(), *theme);
                let mut canvas = Canvas::new(window.width, window.height, palette::INK);
                art.draw(&mut canvas, &moment, window);
                if let Some((x, y)) = moment.player.filter(|_| !art.has_player()) {
                    canvas.sprite(&HERO, (0, 0), (x - window.x, y - window.y));
                }
                let mut canvas = finished(canvas);
                art.refine(&mut canvas, &moment, window, self.detail);
                canvas
            }
            (Look::Platform { level, theme, has_start }, _) => {
                let shown = platform::Shown { start: *has_start, cones: self.shows_cones };
                platform::draw_part(level, *theme, self.painter.clone(), window, shown, finished)
            }
        }
    }
}
