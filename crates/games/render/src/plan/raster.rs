//! Shapes to pixels, with smooth edges.

use super::colors::PAPER;
use super::shape::{Drawing, Point, Shape};
use crate::canvas::blend;
use crate::{Align, Canvas, Colour, LINE_HEIGHT, Rect, text_width};

/// A drawing of up to so many pixels is drawn at twice its size, and one over the second not at
/// all.
const MAX_DOUBLED: f32 = 6e6;
const MAX_PIXELS: f32 = 1e8;

pub(super) fn canvas(drawing: &Drawing) -> Option<Canvas> {
    let (width, height) = drawing.size;
    let scale = if width * height <= MAX_DOUBLED { 2.0 } else { 1.0 };
    let size = [width, height].map(|side| (side * scale) as i32);
    let canvas = (width * height <= MAX_PIXELS).then(|| Canvas::new(size[0], size[1], PAPER))?;
    let mut brush = Brush { canvas, scale };
    drawing.shapes.iter().for_each(|shape| brush.draw(shape));
    Some(brush.canvas)
}

struct Brush {
    canvas: Canvas,
    scale: f32,
}

impl Brush {
    fn draw(&mut self, shape: &Shape) {
        match *shape {
            Shape::Plate { centre, size, radius, colour } => {
                // The signed distance to a rounded box is that to its sharp core, less the radius.
                let core = (size.0 / 2.0 - radius, size.1 / 2.0 - radius);
                let corners =
                    [-1.0, 1.0].map(|side| (centre.0 + side * core.0, centre.1 + side * core.1));
                self.fill(&corners, radius, colour, |(x, y)| {
                    let (across, down) =
                        ((x - centre.0).abs() - core.0, (y - centre.1).abs() - core.1);
                    length((across.max(0.0), down.max(0.0))) + across.max(down).min(0.0) - radius
                });
            }
            Shape::Line { ref points, width, colour } => {
                points
                    .windows(2)
                    .for_each(|pair| self.stroke(pair[0], pair[1], width / 2.0, colour));
            }
            Shape::Triangle { corners, colour } => {
                let side = |from: usize, (x, y): Point| {
                    let (a, b) = (corners[from], corners[(from + 1) % 3]);
                    ((b.0 - a.0) * (y - a.1) - (b.1 - a.1) * (x - a.0))
                        / length((b.0 - a.0, b.1 - a.1))
                };
                let outward = -side(0, corners[2]).signum();
                let distance =
                    |at| (0..3).map(|from| outward * side(from, at)).fold(f32::MIN, f32::max);
                self.fill(&corners, 0.0, colour, distance);
            }
            Shape::Text { ref text, at, zoom, colour } => {
                let mut small = Canvas::new(text_width(text), LINE_HEIGHT, [0; 4]);
                small.text(text, (0, 0), Align::Left, colour);
                let top = at.1 - (LINE_HEIGHT * zoom) as f32 / 2.0;
                let corner =
                    ((at.0 * self.scale).round() as i32, (top * self.scale).round() as i32);
                self.canvas.paste(&small.enlarged(zoom * self.scale as i32), corner);
            }
            Shape::Tip { .. } => {}
        }
    }

    fn stroke(&mut self, from: Point, to: Point, radius: f32, colour: Colour) {
        // A long slanting line is drawn in pieces, since most of the box around it is empty.
        const PIECE: f32 = 12.0;
        let pieces = (length((to.0 - from.0, to.1 - from.1)) / PIECE).ceil().max(1.0);
        let step = ((to.0 - from.0) / pieces, (to.1 - from.1) / pieces);
        let square = (step.0 * step.0 + step.1 * step.1).max(1e-6);
        for piece in 0..pieces as i32 {
            let start = (from.0 + step.0 * piece as f32, from.1 + step.1 * piece as f32);
            self.fill(&[start, (start.0 + step.0, start.1 + step.1)], radius, colour, |at| {
                let (x, y) = (at.0 - start.0, at.1 - start.1);
                let along = ((x * step.0 + y * step.1) / square).clamp(0.0, 1.0);
                length((x - along * step.0, y - along * step.1)) - radius
            });
        }
    }

    /// Paints where `distance` is below 0, which is within `reach` of the box around `points`.
    fn fill(
        &mut self,
        points: &[Point],
        reach: f32,
        colour: Colour,
        distance: impl Fn(Point) -> f32,
    ) {
        let (scale, bounds) = (self.scale, self.canvas.bounds());
        let pixels = points.iter().map(|&(x, y)| ((x * scale) as i32, (y * scale) as i32));
        let margin = -((reach * scale) as i32) - 2;
        let area = Rect::around(pixels).inset(margin, margin).within(bounds);
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                let outside = distance(((x as f32 + 0.5) / scale, (y as f32 + 0.5) / scale));
                let alpha = ((0.5 - outside * scale).clamp(0.0, 1.0) * 255.0) as u8;
                let pixel = &mut self.canvas.pixels[(y * bounds.width + x) as usize];
                blend(pixel, [colour[0], colour[1], colour[2], alpha]);
            }
        }
    }
}

fn length((x, y): Point) -> f32 {
    (x * x + y * y).sqrt()
}
