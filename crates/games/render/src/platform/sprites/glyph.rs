//! The signs of the cipher.

use super::sheets::GLYPHS;
use crate::geometry::{Pixel, pixels};
use crate::graphics::noise::hash;
use crate::graphics::shapes::line;
use crate::{Canvas, Colour, Rect};

/// The side of a glyph, in pixels before any zoom.
pub const GLYPH_SIZE: i32 = 13;

/// In the order of the sheet.
const DRAWN: &str = "solar_disc open_cup north_needle split_ring relay_fork low_horizon glass_lens \
    prism eastern_arch double_wave north_star ember cradle spire gate hook crescent ladder knot \
    sprout eye hourglass comb key plume kettle river shell anchor anvil cog bifocal moth comet \
    scales";

/// A stroke through points in the left half of a cell, which is mirrored in the right.
type Stroke = &'static [Pixel];

/// The top, middle and foot of an invented glyph. Each meets the next on the centre line.
const PARTS: [[Stroke; 10]; 3] = [
    [
        &[(6, 0), (6, 4)],
        &[(2, 0), (6, 4)],
        &[(6, 0), (4, 2), (6, 4)],
        &[(2, 0), (6, 0), (6, 4)],
        &[(1, 0), (1, 2), (6, 2), (6, 4)],
        &[(3, 3), (6, 0), (6, 4)],
        &[(6, 0), (2, 0), (6, 4)],
        &[(3, 0), (3, 2), (4, 3), (6, 3), (6, 0), (6, 4)],
        &[(6, 0), (4, 0), (4, 3), (6, 3), (6, 4)],
        &[(0, 2), (2, 0), (4, 2), (6, 2), (6, 4)],
    ],
    [
        &[(6, 4), (6, 8)],
        &[(6, 4), (6, 6), (0, 6), (6, 6), (6, 8)],
        &[(6, 4), (4, 6), (6, 8)],
        &[(6, 4), (3, 4), (1, 6), (3, 8), (6, 8)],
        &[(6, 4), (6, 5), (3, 5), (6, 5), (6, 7), (3, 7), (6, 7), (6, 8)],
        &[(6, 4), (6, 6), (1, 6), (1, 4), (1, 8), (1, 6), (6, 6), (6, 8)],
        &[(6, 4), (3, 4), (3, 8), (6, 8)],
        &[(6, 4), (6, 8), (6, 7), (2, 7), (0, 5)],
        &[(6, 8), (6, 4), (6, 5), (2, 5), (0, 7)],
        &[(6, 4), (2, 8), (6, 8)],
    ],
    [
        &[(6, 8), (6, 12)],
        &[(6, 8), (2, 12)],
        &[(6, 8), (4, 10), (6, 12)],
        &[(6, 8), (6, 12), (1, 12)],
        &[(6, 8), (6, 10), (2, 10), (2, 12)],
        &[(6, 8), (6, 12), (3, 9)],
        &[(6, 8), (2, 12), (6, 12)],
        &[(6, 8), (6, 12), (3, 12), (1, 10)],
        &[(6, 8), (6, 10), (3, 10), (3, 12), (6, 12)],
        &[(6, 8), (6, 10), (4, 10), (2, 12), (0, 10)],
    ],
];

fn invented(name: &str) -> Vec<Pixel> {
    let seed = name.bytes().fold(0, |seed, byte| hash(seed, byte.into()) as i32);
    let strokes = (0..).zip(PARTS).map(|(part, all)| all[hash(seed, part) as usize % all.len()]);
    let half = strokes.flat_map(|stroke| stroke.windows(2)).flat_map(|ends| line(ends[0], ends[1]));
    half.flat_map(|(x, y)| [(x, y), (GLYPH_SIZE - 1 - x, y)]).collect()
}

/// The names of the glyphs that have drawings.
pub fn glyph_names() -> impl Iterator<Item = &'static str> {
    DRAWN.split(' ')
}

/// Draws a glyph. A name that has no drawing gets a symmetrical figure, which is always the same.
pub fn draw_glyph(
    canvas: &mut Canvas,
    name: &str,
    top_left: (i32, i32),
    zoom: i32,
    colour: Colour,
) {
    let cell = pixels(Rect::new(0, 0, GLYPH_SIZE, GLYPH_SIZE));
    let ink: Vec<_> = match glyph_names().position(|drawn| drawn == name) {
        Some(index) => {
            cell.filter(|&(x, y)| GLYPHS.pixel(index as i32 * GLYPH_SIZE + x, y)[3] > 0).collect()
        }
        None => {
            let strokes = invented(name);
            cell.filter(|at| strokes.contains(at)).collect()
        }
    };
    for (x, y) in ink {
        canvas.fill(Rect::new(top_left.0 + x * zoom, top_left.1 + y * zoom, zoom, zoom), colour);
    }
}
