//! A part of a level for an editor, which joins its neighbours without a seam.

use super::draw::{EditorLayers, RenderCache, with_still};
use super::view::{View, side_for};
use crate::editor_view::{EditorPart, EditorView};
use crate::level_art::ArtPainter;
use crate::{Canvas, palette};
use levelproof_formats::Scenery;
use levelproof_formats::art::Art;
use levelproof_platform::Level;
use std::sync::Arc;

/// Draws parts of a platform level at its start.
pub(crate) struct PlatformEditorView {
    level: Arc<Level>,
    scenery: Scenery,
    has_start: bool,
    painter: Option<Arc<ArtPainter>>,
}

impl PlatformEditorView {
    pub(crate) fn new(level: Arc<Level>, scenery: Scenery, has_start: bool) -> Self {
        Self { level, scenery, has_start, painter: None }
    }
}

impl EditorView for PlatformEditorView {
    fn use_art(&mut self, art: &Arc<Art>) -> i32 {
        self.painter = Some(Arc::new(ArtPainter::new(art)));
        side_for(Some(art))
    }

    fn draw(&self, part: &EditorPart) -> Canvas {
        let window = part.window;
        let art = self.painter.as_ref().map(|painter| &painter.art);
        let view = View::whole(self.level.blueprint(), art).of(window);
        let shown = EditorLayers { start: self.has_start, cones: part.shows_cones };
        with_still(
            &self.level,
            &RenderCache::new(self.scenery, self.painter.clone()),
            view,
            |renderer| {
                let mut canvas = Canvas::new(window.width, window.height, palette::INK);
                let daylight = renderer.daylight();
                renderer.draw_fixed_backdrop(&mut canvas, &daylight);
                renderer.draw_level(&mut canvas, &daylight, shown);
                if shown.start {
                    renderer.draw_player(&mut canvas);
                }
                let mut canvas = part.finish(canvas);
                let zoom = canvas.bounds().width / window.width.max(1);
                renderer.refine(&mut canvas, (0, 0), zoom, |it| {
                    renderer.draw_fixed_backdrop(it, &daylight)
                });
                canvas
            },
        )
    }
}
