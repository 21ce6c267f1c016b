//! GIF animations.

use crate::geometry::pixels;
use crate::{Canvas, Rect};
use std::collections::HashMap;
use std::io::{self, Write};

/// A frame of an area that is clear but for some pixels of a canvas.
fn patch(canvas: &Canvas, pixels: &[(i32, i32)], area: Rect) -> gif::Frame<'static> {
    let (width, height) = (area.width as u16, area.height as u16);
    let place = |x: i32, y: i32| ((y - area.y) * area.width + x - area.x) as usize;
    let mut indices = vec![0; usize::from(width) * usize::from(height)];
    let (mut palette, mut known) = (vec![0; 3], HashMap::new());
    for &(x, y) in pixels {
        let colour = canvas.pixel(x, y);
        let index = *known.entry(u32::from_le_bytes(colour)).or_insert_with(|| {
            palette.extend(&colour[..3]);
            palette.len() / 3 - 1
        });
        let Ok(index) = u8::try_from(index) else {
            let mut colours = vec![[0; 4]; indices.len()];
            pixels.iter().for_each(|&(x, y)| colours[place(x, y)] = canvas.pixel(x, y));
            return gif::Frame::from_rgba_speed(width, height, colours.as_flattened_mut(), 10);
        };
        indices[place(x, y)] = index;
    }
    gif::Frame::from_palette_pixels(width, height, indices, palette, Some(0))
}

/// Writes a looping GIF, storing only what each frame changes.
pub(crate) struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    shown: Canvas,
    zoom: i32,
}

impl<W: Write> GifWriter<W> {
    pub(crate) fn new(out: W, size: Rect, zoom: i32) -> io::Result<Self> {
        let (width, height) = ((size.width * zoom) as u16, (size.height * zoom) as u16);
        let mut encoder = gif::Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, shown: Canvas::new(size.width, size.height, [0; 4]), zoom })
    }

    pub(crate) fn add(&mut self, canvas: Canvas, milliseconds: u64) -> io::Result<()> {
        debug_assert_eq!(canvas.bounds(), self.shown.bounds(), "a GIF's frames are of one size");
        let changed: Vec<_> = pixels(canvas.bounds())
            .filter(|&(x, y)| canvas.pixel(x, y) != self.shown.pixel(x, y))
            .collect();
        let area = Rect::around(changed.iter().copied());
        // The colours are chosen before enlarging, which is much the quicker.
        let small = patch(&canvas, &changed, area);
        let zoom = self.zoom as usize;
        let rows =
            small.buffer.chunks(area.width as usize).flat_map(|row| std::iter::repeat_n(row, zoom));
        let zoomed = |length: i32| (length * self.zoom) as u16;
        let frame = gif::Frame {
            delay: (milliseconds / 10) as u16,
            dispose: gif::DisposalMethod::Keep,
            left: zoomed(area.x),
            top: zoomed(area.y),
            width: zoomed(area.width),
            height: zoomed(area.height),
            buffer: match zoom {
                1 => small.buffer.clone(),
                _ => rows.flatten().flat_map(|&index| std::iter::repeat_n(index, zoom)).collect(),
            },
            ..small.clone()
        };
        self.shown = canvas;
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(io::Error::other)?.flush()
    }
}
