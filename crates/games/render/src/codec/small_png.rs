//! PNG files of 256 colours, for pages that carry their pictures with them.

use crate::{Canvas, Colour};
use std::collections::HashMap;
use std::io::{self, Write};

fn distance(one: Colour, other: Colour) -> u8 {
    (0..3).map(|channel| one[channel].abs_diff(other[channel])).fold(0, u8::max)
}

/// Chooses the commonest colours, so that no colour is far from them all.
///
/// A quantiser such as `color_quant` makes the mean error least, and so may drop a rare colour,
/// which here may be a finding's pin. This bounds the greatest error instead: it finds the least
/// tolerance at which a greedy choice needs no more than 256.
fn palette(colours: &[Colour]) -> Vec<Colour> {
    let within = |tolerance: u8| {
        let mut chosen = Vec::new();
        for &colour in colours {
            if chosen.iter().all(|&other| distance(colour, other) > tolerance) {
                (chosen.len() < 256).then(|| chosen.push(colour))?;
            }
        }
        Some(chosen)
    };
    (0..=u8::MAX).find_map(within).unwrap_or_default()
}

/// Writes an opaque canvas at about half the size of [`encode_png`](crate::encode_png)'s file, by
/// merging colours that are nearly the same.
pub fn encode_small_png(canvas: &Canvas, out: impl Write) -> io::Result<()> {
    let runs = || canvas.pixels.chunk_by(|one, other| one == other);
    let mut counts = HashMap::<Colour, usize>::new();
    runs().for_each(|run| *counts.entry(run[0]).or_default() += run.len());
    let mut colours: Vec<_> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
    let palette = palette(&colours);
    let nearest = |colour: Colour| {
        let index = (0..palette.len()).min_by_key(|&index| distance(colour, palette[index]));
        (colour, index.unwrap_or(0) as u8)
    };
    let index_of: HashMap<_, _> = colours.into_iter().map(nearest).collect();
    let indices: Vec<_> =
        runs().flat_map(|run| std::iter::repeat_n(index_of[&run[0]], run.len())).collect();

    let size = canvas.bounds();
    let mut encoder = png::Encoder::new(out, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder
        .set_palette(palette.iter().flat_map(|colour| &colour[..3]).copied().collect::<Vec<u8>>());
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&indices)?;
    Ok(writer.finish()?)
}
