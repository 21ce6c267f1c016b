//! PNG and GIF files.

use crate::{Canvas, Rect};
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
        let mut patch = Canvas::new(area.width, area.height, [0; 4]);
        for (x, y) in changed {
            patch.pixels[((y - area.y) * area.width + x - area.x) as usize] = canvas.pixel(x, y);
        }

        // The colours are chosen before enlarging, which is much the quicker.
        let small = gif::Frame::from_rgba_speed(
            area.width as u16,
            area.height as u16,
            patch.pixels.as_flattened_mut(),
            10,
        );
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
            buffer: rows.flatten().flat_map(|&index| std::iter::repeat_n(index, zoom)).collect(),
            ..small.clone()
        };
        self.shown = canvas;
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(io::Error::other)?.flush()
    }
}
