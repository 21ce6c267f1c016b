//! The sky and the distance.

use super::light::Daylight;
use super::scene::Scene;
use super::sheets::{SHADE, backdrop, faded};
use crate::{Canvas, Rect, palette};

const CELL: Rect = Rect::new(0, 0, 432, 252);
/// From the sky to the nearest layer: how many pixels the view moves for each that the layer does,
/// and the most pixels of art that it sinks as the view climbs. The sky has 72 to spare.
const LAYERS: [(i32, i32); 4] = [(40, 24), (10, 40), (5, 56), (3, 72)];

impl Scene<'_> {
    pub(super) fn draw_backdrop(&self, canvas: &mut Canvas, daylight: &Daylight) {
        let (zoom, window) = (self.view.zoom, self.view.window);
        let tallest_climb = (self.floor() + window.y - window.height).max(1);
        let climb = (self.floor() - window.height).clamp(0, tallest_climb);
        let shifts = LAYERS.map(|(slowness, most)| {
            let sunk = (climb / slowness).min(climb * most * zoom / tallest_climb);
            (window.x.div_euclid(slowness), window.height + sunk)
        });
        self.draw_layers(canvas, daylight, &shifts);
    }

    /// The sky and the farthest layer, fixed to the map.
    pub(super) fn draw_fixed_backdrop(&self, canvas: &mut Canvas, daylight: &Daylight) {
        self.draw_layers(canvas, daylight, &[(self.view.window.x, self.floor()); 2]);
    }

    /// Each layer has how far it has scrolled, and the row of its bottom edge.
    fn draw_layers(&self, canvas: &mut Canvas, daylight: &Daylight, shifts: &[(i32, i32)]) {
        let (sheet, zoom) = (backdrop(self.set.scenery), self.view.zoom);
        let (width, height) = (CELL.width * zoom, CELL.height * zoom);
        if let Some(painter) = self.painter() {
            canvas.fill(canvas.bounds(), palette::INK);
            canvas.fill(canvas.bounds(), painter.background);
            if painter.art.background.is_none() && !self.plan().lights.is_empty() {
                daylight.shadow.iter().for_each(|&area| canvas.wash(area, faded(SHADE, 150)));
            }
            return;
        }
        for (row, (scrolled, bottom)) in (0..).zip(shifts) {
            let (left, top) = (-scrolled.rem_euclid(width), bottom - height);
            for (column, areas) in (0..).zip([&daylight.shadow, &daylight.lit]) {
                let cell = Rect { x: column * CELL.width, y: row * CELL.height, ..CELL };
                for &area in areas {
                    if row == 0 {
                        // A picture of a whole level may be taller than the sky.
                        let above = Rect { height: top, ..self.view.bounds() };
                        canvas.wash(area.within(above), sheet.pixel(cell.x, 0));
                    }
                    for x in (left..area.right()).step_by(width as usize) {
                        canvas.lay(sheet, cell, (x, top), zoom, area);
                    }
                }
            }
        }
    }
}
