//! A part of a level for an editor, which joins its neighbours without a seam.

use super::cues::Cues;
use super::scene::{Scene, Shown};
use super::set::Set;
use super::stage::Extras;
use super::view::View;
use crate::{Canvas, Rect, palette};
use levelproof_formats::Scenery;
use levelproof_platform::Level;

pub(crate) fn draw_part(level: &Level, scenery: Scenery, window: Rect, shown: Shown) -> Canvas {
    let scene = Scene {
        level,
        set: &Set::new(scenery),
        view: View::new(level.blueprint(), 1, window),
        states: [level.start(); 2],
        collected: &[],
        cues: &Cues::default(),
        extras: &Extras { is_calm: true, ..Extras::default() },
        is_still: true,
    };
    let (mut canvas, daylight) =
        (Canvas::new(window.width, window.height, palette::INK), scene.daylight());
    scene.draw_fixed_backdrop(&mut canvas, &daylight);
    scene.draw_level(&mut canvas, &daylight, shown);
    if shown.start {
        scene.draw_courier(&mut canvas);
    }
    canvas
}
