//! A picture as it is about to be drawn: sized, turned, tinted and cut.

use super::raster::mix;
use super::sheets::faded;
use super::view::Pixel;
use crate::{Align, Canvas, Colour, LINE_HEIGHT, Rect, text_width};

#[derive(Clone, Copy)]
pub(super) struct Stamp<'a> {
    sheet: &'a Canvas,
    part: Rect,
    size: (i32, i32),
    is_flipped: bool,
    tint: Colour,
    opacity: u8,
    clip: Option<Rect>,
}

impl<'a> Stamp<'a> {
    pub(super) fn new(sheet: &'a Canvas, part: Rect, zoom: i32) -> Self {
        let size = (part.width * zoom, part.height * zoom);
        Self { sheet, part, size, is_flipped: false, tint: [0; 4], opacity: 255, clip: None }
    }

    pub(super) fn sized(self, width: i32, height: i32) -> Self {
        Self { size: (width, height), ..self }
    }

    pub(super) fn flipped(self, is_flipped: bool) -> Self {
        Self { is_flipped, ..self }
    }

    /// Moved towards a colour by that colour's alpha.
    pub(super) fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    pub(super) fn faded(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }

    pub(super) fn clipped(self, clip: Rect) -> Self {
        Self { clip: Some(clip), ..self }
    }

    /// Where it is when its bottom edge is centred on a pixel.
    pub(super) fn standing(self, (x, y): Pixel) -> Rect {
        Rect::new(x - self.size.0 / 2, y - self.size.1, self.size.0, self.size.1)
    }

    pub(super) fn stand(self, canvas: &mut Canvas, foot: Pixel) {
        let Rect { x, y, .. } = self.standing(foot);
        self.draw(canvas, (x, y));
    }

    pub(super) fn centre(self, canvas: &mut Canvas, (x, y): Pixel) {
        self.draw(canvas, (x - self.size.0 / 2, y - self.size.1 / 2));
    }

    /// Each of its pixels that shows, as a block measured from its top left corner.
    pub(super) fn blocks(self) -> impl Iterator<Item = (Rect, Colour)> {
        let Self { part, size: (width, height), .. } = self;
        super::view::pixels(Rect { x: 0, y: 0, ..part }).filter_map(move |(column, row)| {
            let across = if self.is_flipped { part.width - 1 - column } else { column };
            let colour = self.sheet.pixel(part.x + across, part.y + row);
            (colour[3] > 0).then(|| {
                let (x, y) = (column * width / part.width, row * height / part.height);
                let right = (column + 1) * width / part.width;
                let bottom = (row + 1) * height / part.height;
                let alpha = u16::from(colour[3]) * u16::from(self.opacity) / 255;
                let colour = faded(mix(colour, self.tint, self.tint[3]), alpha as u8);
                (Rect::new(x, y, right - x, bottom - y), colour)
            })
        })
    }

    pub(super) fn draw(self, canvas: &mut Canvas, (x, y): Pixel) {
        let whole = Rect::new(x, y, self.size.0, self.size.1).within(canvas.bounds());
        let clip = self.clip.map_or(whole, |clip| clip.within(whole));
        if clip.width > 0 && clip.height > 0 {
            for (block, colour) in self.blocks() {
                canvas.wash(Rect { x: x + block.x, y: y + block.y, ..block }.within(clip), colour);
            }
        }
    }

    /// Covers an area with copies, starting from its top left corner.
    pub(super) fn repeat(self, canvas: &mut Canvas, area: Rect) {
        let (shown, (width, height)) = (area.within(canvas.bounds()), self.size);
        let left = shown.x - (shown.x - area.x) % width;
        let top = shown.y - (shown.y - area.y) % height;
        for y in (top..shown.bottom()).step_by(height as usize) {
            for x in (left..shown.right()).step_by(width as usize) {
                self.clipped(shown).draw(canvas, (x, y));
            }
        }
    }
}

impl Canvas {
    /// Writes in pixels of art, with the top of the line centred on a pixel.
    pub(super) fn inscribe(&mut self, text: &str, (x, y): Pixel, zoom: i32, colour: Colour) {
        let mut line = Self::new(text_width(text), LINE_HEIGHT, [0; 4]);
        line.text(text, (0, 0), Align::Left, faded(colour, 255));
        let left = x - (line.bounds().width + 1) / 2 * zoom;
        Stamp::new(&line, line.bounds(), zoom).faded(colour[3]).draw(self, (left, y));
    }
}
