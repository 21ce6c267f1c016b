//! The path that a run takes.

use super::overlay::Overlay;
use super::route_lines::{RouteLine, route_lines};
use crate::colour::WHITE;
use crate::geometry::Pixel;
use crate::graphics::shapes::{around, line};
use crate::platform::screen::TILE;
use crate::platform::sprites::{ICE, Sprite};
use crate::platform::view::View;
use crate::{Canvas, palette};
use levelproof_platform::Level;
use std::collections::HashSet;

const ARROW_SPACING: i32 = 3 * TILE;

/// One tick's movement.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Segment {
    pub(crate) from: Pixel,
    pub(crate) to: Pixel,
    pub(crate) is_dash: bool,
}

/// Where the collider's centre went, in pixels from the map's corner. Order is not kept, so a
/// run that goes round in circles costs no more to draw than one lap.
#[derive(Default)]
pub(crate) struct RouteDrawing {
    pub(crate) segments: HashSet<Segment>,
    /// Places on level stretches, each with -1 or 1 for the way that the run goes there.
    arrows: HashSet<(Pixel, i32)>,
    pub(crate) deaths: Vec<Pixel>,
    pub(crate) respawns: Vec<Pixel>,
}

impl RouteDrawing {
    pub(crate) fn trace(level: &Level, overlay: &Overlay, map: View) -> Self {
        let mut route = Self::default();
        let Some(inputs) = overlay.route else { return route };
        let take_offs: Vec<_> = overlay.jumps.iter().map(|&(point, _)| point).collect();
        let mut end: Option<Pixel> = None;
        for RouteLine { waypoints, follows_death } in route_lines(level, inputs, &take_offs) {
            if let Some((x, y)) = end.filter(|_| follows_death) {
                // A fall ends below the map, where its mark would not be seen.
                route.deaths.push((x, y.min(map.window.height - 6)));
                route.respawns.push(map.pixel(waypoints[0].centre));
            }
            for pair in waypoints.windows(2) {
                let (from, to) = (map.pixel(pair[0].centre), map.pixel(pair[1].centre));
                let is_dash = pair[0].is_dashing || pair[1].is_dashing;
                route.segments.insert(Segment { from, to, is_dash });
                let passes_post = from.0 / ARROW_SPACING != to.0 / ARROW_SPACING;
                if passes_post && from.1 == to.1 && !is_dash {
                    route.arrows.insert((to, (to.0 - from.0).signum()));
                }
            }
            end = waypoints.last().map(|last| map.pixel(last.centre));
        }
        route
    }

    /// The row of its highest point.
    pub(crate) fn top(&self) -> Option<i32> {
        self.segments.iter().map(|segment| segment.to.1).min()
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, view: View) {
        let shown = |at| view.shown(at);
        let path = |is_dash: bool| {
            let segments = self.segments.iter().filter(move |segment| segment.is_dash == is_dash);
            segments.flat_map(move |segment| line(shown(segment.from), shown(segment.to)))
        };
        let barbs = self.arrows.iter().flat_map(|&(tip, way)| {
            let (x, y) = shown(tip);
            line((x - 2 * way, y - 2), (x, y)).chain(line((x - 2 * way, y + 2), (x, y)))
        });
        let thin: Vec<_> = path(false).chain(barbs).collect();
        thin.iter().for_each(|&at| canvas.fill(around(at, 1), palette::INK));
        thin.iter().for_each(|&at| canvas.dot(at, WHITE));
        draw_dash(canvas, &path(true).collect::<Vec<_>>());
    }

    pub(crate) fn draw_deaths(&self, canvas: &mut Canvas, view: View) {
        let shown = |at| view.shown(at);
        self.respawns.iter().for_each(|&at| Sprite::RESPAWN.centre(canvas, shown(at)));
        self.deaths.iter().for_each(|&at| Sprite::DEATH.centre(canvas, shown(at)));
    }
}

/// A broad ribbed band, unlike the thin line of the rest of a route.
pub(crate) fn draw_dash(canvas: &mut Canvas, path: &[Pixel]) {
    path.iter().for_each(|&at| canvas.fill(around(at, 2), palette::INK));
    path.iter().for_each(|&at| canvas.paint(around(at, 1), |(x, _)| (x % 4 != 0).then_some(ICE)));
}
