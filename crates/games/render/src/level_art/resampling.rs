//! A sprite's image at the size and angle at which it is drawn.

use crate::{Canvas, Colour, Rect};
use levelproof_formats::art::{Image, Sprite};

/// The most samples of the image along each side of a pixel.
const MAX_SAMPLES: f32 = 8.0;

pub(super) struct Resampler<'a> {
    image: &'a Image,
    /// The shares of the image at the top left corner, and what a pixel to the right and a pixel
    /// down add to those.
    corner: [f32; 2],
    steps: [[f32; 2]; 2],
}

impl<'a> Resampler<'a> {
    /// The box around the sprite is stretched to `size`.
    pub(super) fn new(
        sprite: &Sprite,
        image: &'a Image,
        size: (i32, i32),
        is_mirrored: bool,
    ) -> Self {
        let bounds = sprite.bounds([0.0; 2]);
        let (left, right) =
            if is_mirrored { (bounds.right, bounds.left) } else { (bounds.left, bounds.right) };
        let corner = sprite.shares_at([left, bounds.top]);
        let step = |to: [f32; 2], pixels: i32| {
            [0, 1].map(|axis| (sprite.shares_at(to)[axis] - corner[axis]) / pixels as f32)
        };
        let steps = [step([right, bounds.top], size.0), step([left, bounds.bottom], size.1)];
        Self { image, corner, steps }
    }

    /// Art that is enlarged keeps its hard edges, and art that is shrunk is averaged.
    fn samples(&self, axis: usize) -> u32 {
        let ((width, height), [across, down]) = (self.image.size(), self.steps[axis]);
        let covered = (across * width as f32).hypot(down * height as f32);
        (covered - 0.01).ceil().clamp(1.0, MAX_SAMPLES) as u32
    }

    fn sample(&self, x: f32, y: f32) -> Colour {
        let [across, down] = self.steps;
        self.image.sample([0, 1].map(|axis| self.corner[axis] + x * across[axis] + y * down[axis]))
    }

    /// Colours are weighed by their alpha, so that a clear pixel darkens no edge.
    fn mean(&self, x: f32, y: f32, (columns, rows): (u32, u32)) -> Colour {
        let mut sums = [0_u32; 4];
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)))
        {
            let within = |index: u32, count: u32| (index as f32 + 0.5) / count as f32;
            let [red, green, blue, alpha] =
                self.sample(x + within(column, columns), y + within(row, rows)).map(u32::from);
            for (sum, channel) in sums.iter_mut().zip([red, green, blue, 1]) {
                *sum += channel * alpha;
            }
        }
        let mut mean = sums.map(|sum| (sum / sums[3].max(1)) as u8);
        mean[3] = (sums[3] / (columns * rows)) as u8;
        mean
    }

    /// Some of its pixels.
    pub(super) fn part(&self, part: Rect) -> Canvas {
        let mut canvas = Canvas::new(part.width, part.height, [0; 4]);
        let samples = (self.samples(0), self.samples(1));
        for (y, row) in (part.y..).zip(canvas.pixels.chunks_mut(part.width as usize)) {
            for (x, pixel) in (part.x..).zip(row) {
                *pixel = match samples {
                    (1, 1) => self.sample(x as f32 + 0.5, y as f32 + 0.5),
                    _ => self.mean(x as f32, y as f32, samples),
                };
            }
        }
        canvas
    }
}
