//! Two runs of the same buttons: one in the designer's engine, and ours.

use crate::colour::WHITE;
use crate::geometry::Pixel;
use crate::graphics::shapes::{around, line};
use crate::platform::screen::TILE;
use crate::platform::sprites::ALARM;
use crate::platform::view::View;
use crate::{Canvas, palette};
use levelproof_platform::{Blueprint, PIXEL, Point};
use std::collections::BTreeSet;

/// A longer step is a respawn or a portal, and is not drawn.
const LONGEST_STEP: u32 = 48 * PIXEL as u32;
/// A stray row of a trace must not make the picture all sky.
const HIGHEST_SKY: i32 = 20 * TILE;

/// Where the collider's centre is at each tick. Ours is drawn thin, on top of theirs.
#[derive(Clone, Debug)]
pub struct Trails {
    /// In the designer's engine.
    pub theirs: Vec<Point>,
    /// In the simulation.
    pub ours: Vec<Point>,
}

impl Trails {
    /// The row of the highest point that is shown.
    pub(crate) fn top(&self, map: View) -> Option<i32> {
        let rows = self.theirs.iter().chain(&self.ours).map(|&(_, y)| map.length(y));
        rows.filter(|&row| row >= -HIGHEST_SKY).min()
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, blueprint: &Blueprint, view: View) {
        let shown = view.area(0).grown(blueprint.tile, blueprint.tile);
        let dots = |path: &[Point]| -> Vec<Pixel> {
            let steps = path.array_windows().filter(|[from, to]| {
                let length = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
                length <= LONGEST_STEP && (shown.contains(*from) || shown.contains(*to))
            });
            let dots = steps.flat_map(|&[from, to]| line(view.pixel(from), view.pixel(to)));
            dots.collect::<BTreeSet<_>>().into_iter().collect()
        };
        let ours = dots(&self.ours);
        ours.iter().for_each(|&at| canvas.fill(around(at, 1), palette::INK));
        draw_theirs(canvas, &dots(&self.theirs));
        ours.iter().for_each(|&at| canvas.dot(at, WHITE));
    }
}

pub(crate) fn draw_theirs(canvas: &mut Canvas, path: &[Pixel]) {
    path.iter().for_each(|&at| canvas.fill(around(at, 1), ALARM));
}
