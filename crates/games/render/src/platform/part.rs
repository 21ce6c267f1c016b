//! A part of a level for an editor, which joins its neighbours without a seam.

use super::scene::{Shown, with_still};
use super::set::Set;
use super::view::View;
use crate::painter::Painter;
use crate::{Canvas, Rect, palette};
use levelproof_formats::Scenery;
use levelproof_platform::Level;
use std::sync::Arc;

/// `finished` adds to the drawing, and may enlarge it.
pub(crate) fn draw_part(
    level: &Level,
    scenery: Scenery,
    painter: Option<Arc<Painter>>,
    window: Rect,
    shown: Shown,
    finished: impl FnOnce(Canvas) -> Canvas,
) -> Canvas {
    let view = View::whole(level.blueprint(), painter.as_ref().map(|it| &it.art)).of(window);
    with_still(level, &Set::new(scenery, painter), view, |scene| {
        let (mut canvas, daylight) =
            (Canvas::new(window.width, window.height, palette::INK), scene.daylight());
        scene.draw_fixed_backdrop(&mut canvas, &daylight);
        scene.draw_level(&mut canvas, &daylight, shown);
        if shown.start {
            scene.draw_courier(&mut canvas);
        }
        let mut canvas = finished(canvas);
        let zoom = canvas.bounds().width / window.width.max(1);
        scene.refine(&mut canvas, (0, 0), zoom, |it| scene.draw_fixed_backdrop(it, &daylight));
        canvas
    })
}
