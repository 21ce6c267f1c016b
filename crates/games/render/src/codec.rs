//! PNG and GIF files.

use crate::{Canvas, Rect};
use std::collections::HashMap;
use std::io::{self, Write};

const LONGEST_SIDE: u32 = 4_096;

/// Reads a PNG of any colour type, up to 4,096 pixels a side.
pub fn decode_png(bytes: &[u8]) -> io::Result<Canvas> {
    let mut decoder = png::Decoder::new(io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    if width.max(height) > LONGEST_SIDE {
        return Err(io::Error::other(format!(
            "it is {width}×{height} pixels, and the limit is {LONGEST_SIDE} a side"
        )));
    }
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let channels = reader.next_frame(&mut samples)?.color_type.samples();
    let mut canvas = Canvas::new(width as i32, height as i32, [0; 4]);
    for (pixel, samples) in canvas.pixels.iter_mut().zip(samples.chunks_exact(channels)) {
        *pixel = match *samples {
            [red, green, blue, alpha] => [red, green, blue, alpha],
            [red, green, blue] => [red, green, blue, 255],
            [grey, alpha] => [grey, grey, grey, alpha],
            _ => [samples[0], samples[0], samples[0], 255],
        };
    }
    Ok(canvas)
}

/// Writes a canvas as a PNG.
pub fn encode_png(canvas: &Canvas, out: impl Write) -> io::Result<()> {
    let size = canvas.bounds();
    let mut encoder = png::Encoder::new(out, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.rgba())?;
    Ok(writer.finish()?)
}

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
        let size = canvas.bounds();
        let points = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
        let changed: Vec<_> =
            points.filter(|&(x, y)| canvas.pixel(x, y) != self.shown.pixel(x, y)).collect();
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
