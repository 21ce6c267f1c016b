//! A whole level on one page.

use super::caption::{Footer, heading};
use super::overlay::Overlay;
use super::route::RouteDrawing;
use crate::geometry::Pixel;
use crate::platform::draw::{RenderCache, with_still};
use crate::platform::screen::TILE;
use crate::platform::view::View;
use crate::{Align, Canvas, Heat, LINE_HEIGHT, Rect, palette, text_width};
use levelproof_formats::PlatformEntry;
use levelproof_platform::Level;

const MAX_PIXELS: i64 = 40_000_000;
const MARGIN: i32 = 8;
const NARROWEST: i32 = 16 * TILE;
const RULER_HEIGHT: i32 = LINE_HEIGHT + 3;
/// Every so many columns and rows are numbered, counting from 0 as findings do.
const RULER_STEP: i32 = 5;

/// The columns in each strip of a level.
fn strip_columns(columns: i32, rows: i32) -> i32 {
    if columns <= 72 || columns <= 2 * rows {
        return columns;
    }
    // Strips lengthen with the level, so that the page does not become a ribbon.
    let longest = (columns * rows / 2).isqrt().clamp(60, 100).max(2 * rows) as u32;
    let strips = (columns as u32).div_ceil(longest);
    (columns as u32).div_ceil(strips).next_multiple_of(RULER_STEP as u32) as i32
}

/// The pixels to show above the map, in whole tiles.
pub(crate) fn sky_height(level: &Level, overlay: &Overlay, route: &RouteDrawing) -> i32 {
    let blueprint = level.blueprint();
    let map = overlay.map(blueprint);
    let body = map.length(blueprint.movement.height);
    let surfaces = overlay.ground.iter().chain(&overlay.traps).map(|area| area.top);
    let feet = surfaces.chain([level.start().position().1]).map(|top| map.length(top));
    let trails = overlay.trails.as_ref().and_then(|trails| trails.top(map));
    let centres = route.top().into_iter().chain(trails);
    let heads = feet.map(|row| row - body).chain(centres.map(|row| row - body / 2));
    -heads.fold(0, i32::min).div_euclid(map.side) * map.side
}

fn draw_rulers(canvas: &mut Canvas, View { window, side, .. }: View, (left, top): Pixel) {
    let is_numbered = |index: &i32| index % RULER_STEP == 0;
    for column in window.x / side..window.right() / side {
        let x = left + column * side - window.x + side / 2;
        if is_numbered(&column) {
            let at = (x, top - LINE_HEIGHT - 1);
            canvas.text(&column.to_string(), at, Align::Centre, palette::DUSK_LIGHT);
        }
        canvas.fill(Rect::new(x, top - 3, 1, 2), palette::DUSK_LIGHT);
    }
    for row in 0..window.bottom() / side {
        let y = top + row * side - window.y + side / 2;
        if is_numbered(&row) {
            canvas.text(&row.to_string(), (left - 5, y - 5), Align::Right, palette::DUSK_LIGHT);
        }
        canvas.fill(Rect::new(left - 3, y, 2, 1), palette::DUSK_LIGHT);
    }
}

pub(crate) fn strip(
    level: &Level,
    cache: &RenderCache,
    overlay: &Overlay,
    route: &RouteDrawing,
    view: View,
) -> Canvas {
    let mut canvas = Canvas::new(view.window.width, view.window.height, palette::INK);
    with_still(level, cache, view, |renderer| {
        renderer.draw(&mut canvas);
        renderer.draw_unnamed(&mut canvas);
        overlay.draw_surfaces(&mut canvas, view);
        route.draw(&mut canvas, view);
        renderer.draw_player(&mut canvas);
    });
    overlay.trails.iter().for_each(|trails| trails.draw(&mut canvas, level.blueprint(), view));
    route.draw_deaths(&mut canvas, view);
    overlay.draw_labels(&mut canvas, level.blueprint(), view);
    canvas
}

/// The whole level, with a long one wrapped into strips. `None` if that would take more than 40
/// million pixels.
pub fn picture(level: &Level, overlay: &Overlay) -> Option<Canvas> {
    page(level, overlay, None)
}

/// The same [`picture`] of a bare level, under a heatmap.
pub fn heatmap(entry: &PlatformEntry, heat: &Heat) -> Option<Canvas> {
    let overlay = Overlay {
        scenery: entry.game.settings.theme,
        art: entry.art.as_ref(),
        ..Overlay::default()
    };
    let page = page(&entry.level, &overlay, Some(heat))?;
    Some(heat.keyed(&page, (page.bounds().width / 450).clamp(1, 4)))
}

fn page(level: &Level, overlay: &Overlay, heat: Option<&Heat>) -> Option<Canvas> {
    let blueprint = level.blueprint();
    let (whole, cache) = (overlay.map(blueprint), overlay.cache());
    let (map, side) = (whole.window, whole.side);
    let route = RouteDrawing::trace(level, overlay, whole);
    let sky = sky_height(level, overlay, &route);
    let strip_width = strip_columns(blueprint.columns as i32, blueprint.rows as i32) * side;
    let windows: Vec<_> = (0..map.width)
        .step_by(strip_width as usize)
        .map(|x| Rect::new(x, -sky, strip_width.min(map.width - x), sky + map.height))
        .collect();

    let gutter = text_width(&blueprint.rows.to_string()) + 5;
    let text_room = (gutter + strip_width).max(NARROWEST);
    let heading = heading(overlay, text_room);
    let footer = Footer::new(blueprint, overlay, &route, text_room);
    let strips_top = MARGIN + heading.as_ref().map_or(0, |heading| heading.bounds().height);
    let pitch = RULER_HEIGHT + sky + map.height + 4;
    let width = text_room + 2 * MARGIN;
    let height =
        i64::from(strips_top + footer.height + MARGIN) + windows.len() as i64 * i64::from(pitch);
    if i64::from(width) * height > MAX_PIXELS {
        return None;
    }

    let height = height as i32;
    let mut page = Canvas::new(width, height, palette::INK);
    heading.iter().for_each(|heading| page.paste(heading, (MARGIN, MARGIN)));
    let left = (width + gutter - strip_width) / 2;
    let strips = (0..).map(|index| strips_top + index * pitch + RULER_HEIGHT).zip(&windows);
    for (top, &window) in strips.clone() {
        page.fill(Rect { x: left, y: top, ..window }.inset(-1, -1), palette::DUSK);
        let mut strip = strip(level, &cache, overlay, &route, whole.of(window));
        if let Some(heat) = heat {
            // A page is shown smaller the wider it is.
            let (origin, zoom) = ((-window.x, -window.y), if width > 700 { 2 } else { 1 });
            heat.draw(&mut strip, origin, side);
            heat.draw_labels(&mut strip, origin, side, zoom);
        }
        page.paste(&strip, (left, top));
        draw_rulers(&mut page, whole.of(window), (left, top));
    }
    footer.draw(&mut page, (MARGIN, height - MARGIN - footer.height));
    let zoom = (2_000 / width).min(2_600 / height).min(4);
    if zoom > 1 {
        page = page.enlarged(zoom);
        for (top, &window) in strips {
            with_still(level, &cache, whole.of(window), |renderer| {
                let backdrop =
                    |canvas: &mut Canvas| renderer.draw_backdrop(canvas, &renderer.daylight());
                renderer.refine(&mut page, (left * zoom, top * zoom), zoom, backdrop);
            });
        }
    }
    Some(page)
}
