//! The sky and the distance.

use crate::colour::with_alpha;
use crate::platform::draw::renderer::{Daylight, Renderer};
use crate::platform::sprites::{SHADE, backdrop};
use crate::{Canvas, Rect, palette};
use levelproof_formats::Scenery;

/// The sky's cell of the sheet, which is below the two rows of the colour key.
const CELL: Rect = Rect::new(0, 2, 432, 252);
const MIDDLE_ROW: i32 = 2;
const SUN_ROW: i32 = 4;
/// How a layer of the backdrop lags behind the view.
#[derive(Clone, Copy)]
struct Parallax {
    /// How many pixels the view moves for each that the layer does.
    slowness: i32,
    /// The most pixels of art that it sinks as the view climbs. The sky has 72 to spare.
    max_sink: i32,
}

/// From the sky to the nearest layer.
const LAYERS: [Parallax; 4] = [
    Parallax { slowness: 40, max_sink: 24 },
    Parallax { slowness: 10, max_sink: 40 },
    Parallax { slowness: 5, max_sink: 56 },
    Parallax { slowness: 3, max_sink: 72 },
];

/// How far a layer has scrolled, and the row of its bottom edge.
type Shift = (i32, i32);

/// Where a theme's sun is, and how large.
#[derive(Clone, Copy)]
pub(crate) struct Sun {
    /// The row of its centre, in its cell.
    row: i32,
    pub(crate) radius: i32,
    /// How far across the view it stands.
    eighths: i32,
}

/// It also stands in for the sun of a theme that has none, in an eclipse.
const VAST_SUN: Sun = Sun { row: 138, radius: 60, eighths: 4 };

impl Sun {
    /// The sun of a theme in which it is low enough to be seen.
    pub(crate) fn of(scenery: Scenery) -> Option<Self> {
        let sun = |row, radius| Some(Self { row, radius, eighths: 5 });
        match scenery {
            Scenery::Station | Scenery::Hall | Scenery::Summit | Scenery::Dunes => None,
            Scenery::Canyon => sun(156, 46),
            Scenery::Cistern => sun(166, 36),
            Scenery::Foundry => sun(168, 40),
            Scenery::Observatory => sun(180, 34),
            Scenery::Eclipse => Some(VAST_SUN),
        }
    }
}

fn cell(row: i32) -> Rect {
    Rect { y: CELL.y + row * CELL.height, ..CELL }
}

impl Renderer<'_> {
    pub(crate) fn draw_backdrop(&self, canvas: &mut Canvas, daylight: &Daylight) {
        let (zoom, window) = (self.view.zoom, self.view.window);
        let tallest_climb = (self.floor() + window.y - window.height).max(1);
        let climb = (self.floor() - window.height).clamp(0, tallest_climb);
        let shifts = LAYERS.map(|Parallax { slowness, max_sink }| {
            let sunk = (climb / slowness).min(climb * max_sink * zoom / tallest_climb);
            (window.x.div_euclid(slowness), window.height + sunk)
        });
        let draw = |canvas: &mut Canvas, daylight: &Daylight, is_eclipsed: bool| {
            let sun = Sun::of(self.cache.scenery);
            let across = window.width * sun.unwrap_or(VAST_SUN).eighths / 8 / zoom * zoom;
            self.draw_sky(canvas, daylight, shifts[0], across);
            if is_eclipsed {
                let sun = sun.unwrap_or(VAST_SUN);
                let centre = (across, shifts[0].1 + (sun.row - CELL.height) * zoom);
                self.draw_eclipse_sky(canvas, sun, centre);
            }
            for (row, &shift) in (1..).zip(&shifts[1..]) {
                // The middle distance has tall things that would stand in front of an eclipse.
                if !(is_eclipsed && row == MIDDLE_ROW) {
                    self.draw_layer(canvas, daylight, row, shift);
                }
            }
        };
        // An eclipse shows through light and shadow alike.
        let everywhere = || Daylight { lit: Vec::new(), shadow: vec![self.view.bounds()] };
        match self.eclipse_onset() {
            0.0 => draw(canvas, daylight, false),
            1.0 => draw(canvas, &everywhere(), true),
            onset => {
                let mut eclipsed = canvas.clone();
                draw(canvas, daylight, false);
                draw(&mut eclipsed, &everywhere(), true);
                canvas.dissolve(&eclipsed, onset);
            }
        }
    }

    /// The sky and the farthest layer, fixed to the map.
    pub(crate) fn draw_fixed_backdrop(&self, canvas: &mut Canvas, daylight: &Daylight) {
        let (left, width) = (self.view.window.x, self.view.tiles(self.blueprint().columns));
        self.draw_sky(canvas, daylight, (left, self.floor()), width / 2 - left);
        self.draw_layer(canvas, daylight, 1, (left, self.floor()));
    }

    /// Whether the theme is one of the evening's.
    pub(crate) fn has_low_sun(&self) -> bool {
        Sun::of(self.cache.scenery).is_some()
    }

    /// With any sun centred on a column of the canvas. There is only one, however wide that is.
    fn draw_sky(&self, canvas: &mut Canvas, daylight: &Daylight, shift: Shift, sun_column: i32) {
        if let Some(painter) = self.painter() {
            canvas.fill(canvas.bounds(), palette::INK);
            canvas.fill(canvas.bounds(), painter.background);
            if painter.art.background.is_none() && !self.blueprint().lights.is_empty() {
                daylight
                    .shadow
                    .iter()
                    .for_each(|&area| canvas.blend_rect(area, with_alpha(SHADE, 150)));
            }
            return;
        }
        self.draw_layer(canvas, daylight, 0, shift);
        let zoom = self.view.zoom;
        let corner = (sun_column - CELL.width / 2 * zoom, shift.1 - CELL.height * zoom);
        for (sheet, area) in self.sheets(daylight) {
            // A picture of a whole level may be taller than the sky.
            let above = Rect { height: corner.1, ..self.view.bounds() };
            canvas.blend_rect(area.within(above), sheet.pixel(0, CELL.y));
            if self.has_low_sun() {
                canvas.blit_zoomed(sheet, cell(SUN_ROW), corner, zoom, area);
            }
        }
    }

    fn draw_layer(&self, canvas: &mut Canvas, daylight: &Daylight, row: i32, shift: Shift) {
        let (zoom, (scrolled, bottom)) = (self.view.zoom, shift);
        let (width, top) = (CELL.width * zoom, bottom - CELL.height * zoom);
        for (sheet, area) in self.sheets(daylight).filter(|_| self.painter().is_none()) {
            for x in (-scrolled.rem_euclid(width)..area.right()).step_by(width as usize) {
                canvas.blit_zoomed(sheet, cell(row), (x, top), zoom, area);
            }
        }
    }

    /// Each part of the canvas, with the sheet that shows in it.
    fn sheets(&self, daylight: &Daylight) -> impl Iterator<Item = (&'static Canvas, Rect)> {
        let both = backdrop(self.cache.scenery).into_iter().zip([&daylight.shadow, &daylight.lit]);
        both.flat_map(|(sheet, areas)| areas.iter().map(move |&area| (sheet, area)))
    }
}
