//! A picture as it is about to be drawn: sized, turned, tinted and cut.

use crate::colour::{WHITE, mix, with_alpha};
use crate::geometry::{Pixel, pixels};
use crate::graphics::blend::blend_row;
use crate::{Align, Canvas, Colour, LINE_HEIGHT, Rect, palette, text_width};

/// A part of a sheet, with the size, colours and clip that it is to be drawn with.
#[derive(Clone, Copy)]
pub(crate) struct StyledSprite<'a> {
    sheet: &'a Canvas,
    part: Rect,
    size: (i32, i32),
    /// How many of its rows lie below what it stands on.
    sunk: i32,
    is_flipped: bool,
    dye: Option<Colour>,
    tint: Colour,
    opacity: u8,
    clip: Option<Rect>,
}

impl<'a> StyledSprite<'a> {
    pub(crate) fn new(sheet: &'a Canvas, part: Rect, zoom: i32) -> Self {
        let size = (part.width * zoom, part.height * zoom);
        Self {
            sheet,
            part,
            size,
            sunk: 0,
            is_flipped: false,
            dye: None,
            tint: [0; 4],
            opacity: 255,
            clip: None,
        }
    }

    pub(crate) fn sized(self, width: i32, height: i32) -> Self {
        Self { size: (width, height), ..self }
    }

    pub(crate) fn sunk(self, sunk: i32) -> Self {
        Self { sunk, ..self }
    }

    pub(crate) fn flipped(self, is_flipped: bool) -> Self {
        Self { is_flipped, ..self }
    }

    /// With its three greys turned to shades of a colour.
    pub(crate) fn dyed(self, dye: Colour) -> Self {
        Self { dye: Some(dye), ..self }
    }

    /// Moved towards a colour by that colour's alpha.
    pub(crate) fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    pub(crate) fn with_opacity(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }

    pub(crate) fn clipped(self, clip: Rect) -> Self {
        Self { clip: Some(clip), ..self }
    }

    /// Where it is when its bottom edge is centred on a pixel.
    pub(crate) fn standing(self, (x, y): Pixel) -> Rect {
        Rect::new(x - self.size.0 / 2, y + self.sunk - self.size.1, self.size.0, self.size.1)
    }

    pub(crate) fn stand(self, canvas: &mut Canvas, foot: Pixel) {
        let Rect { x, y, .. } = self.standing(foot);
        self.draw(canvas, (x, y));
    }

    pub(crate) fn centre(self, canvas: &mut Canvas, (x, y): Pixel) {
        self.draw(canvas, (x - self.size.0 / 2, y - self.size.1 / 2));
    }

    /// The column of the sheet that shows so far from its left.
    fn column(&self, across: i32) -> i32 {
        let column = across * self.part.width / self.size.0;
        if self.is_flipped { self.part.right() - 1 - column } else { self.part.x + column }
    }

    fn row(&self, down: i32) -> i32 {
        self.part.y + down * self.part.height / self.size.1
    }

    fn colour(&self, column: i32, row: i32) -> Colour {
        match self.sheet.pixel(column, row) {
            clear @ [.., 0] => clear,
            colour => {
                let colour = match (self.dye, colour) {
                    (Some(dye), [0x40, 0x40, 0x40, _]) => mix(dye, palette::INK, 120),
                    (Some(dye), [0x80, 0x80, 0x80, _]) => dye,
                    (Some(dye), [0xc0, 0xc0, 0xc0, _]) => mix(dye, WHITE, 140),
                    _ => colour,
                };
                let alpha = u16::from(colour[3]) * u16::from(self.opacity) / 255;
                with_alpha(mix(colour, self.tint, self.tint[3]), alpha as u8)
            }
        }
    }

    /// What shows of it, in square blocks that are measured from its top left corner.
    pub(crate) fn blocks(self, side: i32) -> impl Iterator<Item = (Rect, Colour)> {
        let blocks = pixels(Rect::new(0, 0, self.size.0 / side, self.size.1 / side));
        blocks
            .map(move |(x, y)| Rect::new(x * side, y * side, side, side))
            .map(move |block| (block, self.colour(self.column(block.x), self.row(block.y))))
            .filter(|(_, colour)| colour[3] > 0)
    }

    pub(crate) fn draw(self, canvas: &mut Canvas, (x, y): Pixel) {
        let whole = Rect::new(x, y, self.size.0, self.size.1).within(canvas.bounds());
        let clip = self.clip.map_or(whole, |clip| clip.within(whole));
        if clip.is_empty() {
            return;
        }
        let columns: Vec<_> = (clip.x..clip.right()).map(|at| self.column(at - x)).collect();
        let (mut line, mut last) = (Vec::new(), None);
        for at in clip.y..clip.bottom() {
            let row = self.row(at - y);
            if last.replace(row) != Some(row) {
                line.clear();
                for run in columns.chunk_by(|one, other| one == other) {
                    line.extend(std::iter::repeat_n(self.colour(run[0], row), run.len()));
                }
            }
            blend_row(canvas.row_of(clip, at), &line);
        }
    }

    /// Covers an area with copies, starting from its top left corner.
    pub(crate) fn repeat(self, canvas: &mut Canvas, area: Rect) {
        let (shown, (width, height)) = (area.within(canvas.bounds()), self.size);
        let shown = self.clip.map_or(shown, |clip| shown.within(clip));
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
    pub(crate) fn zoomed_text(&mut self, text: &str, (x, y): Pixel, zoom: i32, colour: Colour) {
        let mut line = Self::new(text_width(text), LINE_HEIGHT, [0; 4]);
        line.text(text, (0, 0), Align::Left, with_alpha(colour, 255));
        let left = x - (line.bounds().width + 1) / 2 * zoom;
        StyledSprite::new(&line, line.bounds(), zoom).with_opacity(colour[3]).draw(self, (left, y));
    }
}
