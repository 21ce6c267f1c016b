//! The picture that everything is drawn on.

use crate::{Colour, Rect};
use levelproof_formats::art::Image;

/// A picture, and something to draw on. Drawing past its edges is cut off.
#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    width: i32,
    height: i32,
    pub(crate) pixels: Vec<Colour>,
}

impl std::fmt::Debug for Canvas {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Canvas({}×{})", self.width, self.height)
    }
}

impl From<&Image> for Canvas {
    fn from(image: &Image) -> Self {
        let (width, height) = image.size();
        Self { width: width as i32, height: height as i32, pixels: image.pixels().to_vec() }
    }
}

/// Lays one colour over another, by the upper one's alpha.
#[inline]
pub(crate) fn blend(under: &mut Colour, over: Colour) {
    match over[3] {
        0 => {}
        255 => *under = over,
        alpha => {
            let mix = |under: u8, over: u8| {
                (u32::from(under) * u32::from(255 - alpha) + u32::from(over) * u32::from(alpha))
                    / 255
            };
            // Over a canvas that is partly clear, this leaves alpha premultiplied.
            let over = [over[0], over[1], over[2], 255];
            (0..4).for_each(|channel| under[channel] = mix(under[channel], over[channel]) as u8);
        }
    }
}

impl Canvas {
    /// A canvas of one colour.
    pub fn new(width: i32, height: i32, colour: Colour) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        Self { width, height, pixels: vec![colour; width as usize * height as usize] }
    }

    /// Its whole area.
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// Its pixels in reading order, four bytes each.
    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// One pixel, which must be inside.
    pub fn pixel(&self, x: i32, y: i32) -> Colour {
        self.pixels[(y * self.width + x) as usize]
    }

    /// The indices in `pixels` of a row of an area, counting from the area's top.
    pub(crate) fn row(&self, area: Rect, y: i32) -> std::ops::Range<usize> {
        let start = ((area.y + y) * self.width + area.x) as usize;
        start..start + area.width as usize
    }

    /// Lays a colour over an area.
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let area = area.within(self.bounds());
        for y in 0..area.height * area.width.signum() {
            let row = self.row(area, y);
            self.pixels[row].iter_mut().for_each(|pixel| blend(pixel, colour));
        }
    }

    /// Lays a whole picture over this one.
    pub fn paste(&mut self, picture: &Self, at: (i32, i32)) {
        self.blit(picture, picture.bounds(), at);
    }

    /// Lays over this one a part of a picture that was drawn on a clear canvas, and so has its
    /// alpha premultiplied.
    pub fn overlay(&mut self, picture: &Self, part: Rect, at: (i32, i32)) {
        self.blit_as(picture, part, at, |colour @ [red, green, blue, alpha]| {
            let straight = |part: u8| (u32::from(part) * 255 / u32::from(alpha)).min(255) as u8;
            match alpha {
                0 | 255 => colour,
                _ => [straight(red), straight(green), straight(blue), alpha],
            }
        });
    }

    /// Lays a part of a sheet over this canvas.
    pub(crate) fn blit(&mut self, sheet: &Self, part: Rect, at: (i32, i32)) {
        self.blit_as(sheet, part, at, |colour| colour);
    }

    /// Lays a part of a sheet over this canvas, with each colour changed on the way.
    pub(crate) fn blit_as(
        &mut self,
        sheet: &Self,
        part: Rect,
        (x, y): (i32, i32),
        recolour: impl Fn(Colour) -> Colour,
    ) {
        let part = part.within(sheet.bounds());
        let to = Rect { x, y, ..part }.within(self.bounds());
        let from = Rect { x: part.x + to.x - x, y: part.y + to.y - y, ..to };
        for y in 0..to.height * to.width.signum() {
            let row = self.row(to, y);
            let pairs = self.pixels[row].iter_mut().zip(&sheet.pixels[sheet.row(from, y)]);
            pairs.for_each(|(under, &over)| blend(under, recolour(over)));
        }
    }

    /// A copy of another size, made of the nearest pixels.
    #[must_use]
    pub fn resized(&self, width: i32, height: i32) -> Self {
        let mut resized = Self::new(width, height, [0; 4]);
        let (width, height) = (resized.width as usize, resized.height as usize);
        let columns: Vec<_> = (0..width).map(|x| x * self.width as usize / width).collect();
        for (y, row) in resized.pixels.chunks_mut(width).enumerate() {
            let source =
                &self.pixels[self.row(self.bounds(), (y * self.height as usize / height) as i32)];
            row.iter_mut().zip(&columns).for_each(|(pixel, &x)| *pixel = source[x]);
        }
        resized
    }

    /// A copy in which each pixel is a square of `factor`.
    #[must_use]
    pub fn enlarged(&self, factor: i32) -> Self {
        self.resized(self.width * factor, self.height * factor)
    }
}
