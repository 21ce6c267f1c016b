//! PNG files in full colour.

use crate::Canvas;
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
