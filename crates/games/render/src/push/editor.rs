//! A push level as an editor shows it.

use super::board;
use super::board_art::BoardArt;
use super::terrain::Terrain;
use crate::editor_view::{EditorPart, EditorView};
use crate::sheets::{CELL, HERO};
use crate::{Canvas, palette};
use levelproof_formats::Theme;
use levelproof_formats::art::Art;
use levelproof_push::Thing;
use std::cell::OnceCell;
use std::sync::Arc;

/// Draws parts of a push level from its cells.
pub(crate) struct PushEditorView {
    cells: Vec<Vec<Vec<Thing>>>,
    theme: Theme,
    terrain: OnceCell<Terrain>,
    art: Option<BoardArt>,
}

impl PushEditorView {
    pub(crate) fn new(cells: Vec<Vec<Vec<Thing>>>, theme: Theme) -> Self {
        Self { cells, theme, terrain: OnceCell::new(), art: None }
    }

    fn terrain(&self) -> &Terrain {
        self.terrain.get_or_init(|| Terrain::of_cells(&self.cells, self.theme))
    }
}

impl EditorView for PushEditorView {
    fn use_art(&mut self, art: &Arc<Art>) -> i32 {
        let mut own = BoardArt::new(art);
        own.follow(&board::snapshot(&self.cells, self.terrain(), self.theme).pieces);
        self.art = Some(own);
        CELL
    }

    fn draw(&self, part: &EditorPart) -> Canvas {
        let window = part.window;
        let Some(art) = &self.art else {
            return part.finish(board::draw(&self.cells, self.terrain(), self.theme, window));
        };
        let snapshot = board::snapshot(&self.cells, self.terrain(), self.theme);
        let mut canvas = Canvas::new(window.width, window.height, palette::INK);
        art.draw(&mut canvas, &snapshot, window);
        if let Some((x, y)) = snapshot.player.filter(|_| !art.has_player()) {
            canvas.sprite(&HERO, (0, 0), (x - window.x, y - window.y));
        }
        let mut canvas = part.finish(canvas);
        art.refine(&mut canvas, &snapshot, window, part.detail);
        canvas
    }
}
