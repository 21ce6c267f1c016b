//! One palette for a whole film. With one for each frame, whatever moves leaves a stain.

use crate::{Canvas, Colour};
use color_quant::NeuQuant;

/// A GIF frame holds 256, and fewer pack smaller.
const PALETTE_SIZE: usize = 192;
/// Colours that agree in their top six bits are not told apart.
const BINS: usize = 1 << 18;

fn bin([red, green, blue, _]: Colour) -> usize {
    usize::from(red >> 2) << 12 | usize::from(green >> 2) << 6 | usize::from(blue >> 2)
}

fn middle(bin: usize) -> Colour {
    [(bin >> 12 << 2) as u8 | 2, (bin >> 6 << 2) as u8 | 2, (bin << 2) as u8 | 2, 255]
}

/// How often each colour has been seen.
pub(crate) struct Histogram(Vec<u32>);

impl Histogram {
    pub(crate) fn new() -> Self {
        Self(vec![0; BINS])
    }

    pub(crate) fn count(&mut self, canvas: &Canvas) {
        canvas.pixels.iter().for_each(|&colour| self.0[bin(colour)] += 1);
    }

    pub(crate) fn gif_palette(&self) -> GifPalette {
        // By the root of its count, or the player's colours would be lost among the sky's.
        let votes =
            |(bin, count): (usize, &u32)| std::iter::repeat_n(middle(bin), count.isqrt() as usize);
        let samples: Vec<_> = self.0.iter().enumerate().flat_map(votes).collect();
        let palette = NeuQuant::new(1, PALETTE_SIZE, samples.as_flattened());
        GifPalette { palette, nearest: vec![None; BINS] }
    }
}

/// The colours that a whole GIF is drawn in, as NeuQuant chose them.
pub(crate) struct GifPalette {
    palette: NeuQuant,
    nearest: Vec<Option<Colour>>,
}

impl GifPalette {
    /// Turns each pixel to the nearest colour of the palette.
    pub(crate) fn quantise(&mut self, canvas: &mut Canvas) {
        for pixel in &mut canvas.pixels {
            *pixel = *self.nearest[bin(*pixel)].get_or_insert_with(|| {
                let mut colour = middle(bin(*pixel));
                self.palette.map_pixel(&mut colour);
                [colour[0], colour[1], colour[2], 255]
            });
        }
    }
}
