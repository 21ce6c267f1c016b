//! Quick ways to cover much of an opaque canvas.

use crate::colour::{mix, with_alpha};
use crate::geometry::Pixel;
use crate::{Canvas, Colour, Rect};

/// Moves each pixel of an opaque row towards the one in `line`, by `share` in 256.
#[inline]
pub(crate) fn mix_row(row: &mut [Colour], line: &[Colour], share: u16) {
    // Bytes, not pixels, because the compiler then does sixteen at a time.
    for (under, &over) in row.as_flattened_mut().iter_mut().zip(line.as_flattened()) {
        *under = ((u16::from(*under) * (256 - share) + u16::from(over) * share) >> 8) as u8;
    }
}

/// Adds light, of which `colour`'s alpha is the strength.
#[inline]
fn brighten(row: &mut [Colour], colour: Colour) {
    let light = mix([0; 4], colour, colour[3]);
    let add = |pixels: &mut [Colour]| {
        let lights = [light; 8];
        let pairs = pixels.as_flattened_mut().iter_mut().zip(lights.as_flattened());
        pairs.for_each(|(under, &light)| *under = under.saturating_add(light));
    };
    let (blocks, rest) = row.as_chunks_mut::<8>();
    blocks.iter_mut().for_each(|block| add(block));
    add(rest);
}

const BLOCK: usize = 16;

/// Written in three plain passes, each of which the compiler does many pixels at a time.
#[inline]
fn blend_block(under: &mut [Colour; BLOCK], over: &[Colour; BLOCK]) {
    let mut shares = [[0; 4]; BLOCK];
    for (share, &over) in shares.iter_mut().zip(over) {
        let alpha = u32::from_le_bytes(over) >> 24;
        *share = (alpha | alpha << 8 | alpha << 16).to_le_bytes();
    }
    let overs = over.as_flattened().iter().zip(shares.as_flattened());
    for (under, (&over, &share)) in under.as_flattened_mut().iter_mut().zip(overs) {
        let share = u16::from(share) + u16::from(share >> 7);
        *under = ((u16::from(*under) * (256 - share) + u16::from(over) * share) >> 8) as u8;
    }
    under
        .iter_mut()
        .for_each(|pixel| *pixel = (u32::from_le_bytes(*pixel) | 255 << 24).to_le_bytes());
}

/// Most blocks of most layers are all clear or all opaque.
pub(crate) fn blend_row(row: &mut [Colour], line: &[Colour]) {
    let ((blocks, rest), (overs, over_rest)) = (row.as_chunks_mut(), line.as_chunks::<BLOCK>());
    for (under, over) in blocks.iter_mut().zip(overs) {
        let words = over.iter().map(|&colour| u32::from_le_bytes(colour));
        let (any, all) = words.fold((0, !0), |(any, all), word| (any | word, all & word));
        match (any >> 24, all >> 24) {
            (0, _) => {}
            (_, 255) => *under = *over,
            _ => blend_block(under, over),
        }
    }
    for (under, &over) in rest.iter_mut().zip(over_rest) {
        *under = mix(with_alpha(*under, 255), over, over[3]);
    }
}

impl Canvas {
    /// A row of an area that is inside the canvas.
    pub(crate) fn row_of(&mut self, area: Rect, y: i32) -> &mut [Colour] {
        let start = (y * self.bounds().width + area.x) as usize;
        &mut self.pixels[start..start + area.width as usize]
    }

    /// Moves every pixel towards that of a canvas of the same size, by a share from 0 to 1.
    pub(crate) fn dissolve(&mut self, other: &Self, share: f32) {
        debug_assert_eq!(self.bounds(), other.bounds(), "only canvases of one size dissolve");
        mix_row(&mut self.pixels, &other.pixels, (share.clamp(0.0, 1.0) * 256.0) as u16);
    }

    /// Lays a colour over an area.
    pub(crate) fn blend_rect(&mut self, area: Rect, colour: Colour) {
        let area = area.within(self.bounds());
        for y in area.y..area.y + area.height * area.width.signum() {
            let (blocks, rest) = self.row_of(area, y).as_chunks_mut::<8>();
            let share = u16::from(colour[3]) + u16::from(colour[3] >> 7);
            blocks
                .iter_mut()
                .for_each(|block| mix_row(block, &[with_alpha(colour, 255); 8], share));
            rest.iter_mut()
                .for_each(|pixel| *pixel = mix(with_alpha(*pixel, 255), colour, colour[3]));
        }
    }

    /// Adds light to an area. Over a dark scene this glows, where a blend would be grey.
    pub(crate) fn add_light(&mut self, area: Rect, colour: Colour) {
        let area = area.within(self.bounds());
        for y in area.y..area.y + area.height * area.width.signum() {
            brighten(self.row_of(area, y), colour);
        }
    }

    /// Lays part of a sheet, enlarged once or twice, over what it covers of `clip`.
    pub(crate) fn blit_zoomed(
        &mut self,
        sheet: &Self,
        part: Rect,
        (x, y): Pixel,
        zoom: i32,
        clip: Rect,
    ) {
        let whole = Rect::new(x, y, part.width * zoom, part.height * zoom);
        let to = whole.within(clip).within(self.bounds());
        if to.is_empty() {
            return;
        }
        let (first, last) = ((to.x - x) / zoom, (to.right() - 1 - x) / zoom);
        let mut doubled = vec![[[0; 4]; 2]; (last - first + 1) as usize];
        for row in (to.y - y) / zoom..=(to.bottom() - 1 - y) / zoom {
            let start = ((part.y + row) * sheet.bounds().width + part.x + first) as usize;
            let mut line = &sheet.pixels[start..start + doubled.len()];
            if line.iter().fold(0, |any, &colour| any | u32::from_le_bytes(colour)) >> 24 == 0 {
                continue;
            }
            if zoom == 2 {
                doubled.iter_mut().zip(line).for_each(|(pair, &colour)| *pair = [colour; 2]);
                line = &doubled.as_flattened()[((to.x - x) % 2) as usize..][..to.width as usize];
            }
            for y in (y + row * zoom).max(to.y)..(y + (row + 1) * zoom).min(to.bottom()) {
                blend_row(self.row_of(to, y), line);
            }
        }
    }
}
