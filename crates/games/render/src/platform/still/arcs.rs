//! A chart of a movement's jumps, on the grid of its tiles.

use crate::colour::with_alpha;
use crate::graphics::shapes::{around, line};
use crate::platform::sprites::{ICE, MINT, ROSE};
use crate::{Align, Canvas, Colour, LINE_HEIGHT, Rect, palette};
use levelproof_platform::{JumpArc, Movement, PIXEL, Point};

const WIDEST: i32 = 480;
const TALLEST: i32 = 240;
const MARGIN: i32 = 12;
/// Room for the numbers at the left.
const GUTTER: i32 = 22;
/// The fewest pixels between numbered lines.
const MIN_PITCH: f64 = 22.0;
const COLOURS: [Colour; 5] = [ICE, palette::GOLD, ROSE, MINT, palette::MIST];
/// Each arc also has a mark of its own, so that none is told by colour alone.
const MARKS: [&[(i32, i32)]; 5] = [
    &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)],
    &[(0, -1), (-1, 0), (0, 0), (1, 0), (0, 1)],
    &[(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    &[(0, -1), (-1, 0), (1, 0), (0, 1)],
    &[(0, -1), (0, 0), (0, 1)],
];

fn mark(canvas: &mut Canvas, index: usize, (x, y): (i32, i32)) {
    canvas.fill(around((x, y), 1), palette::NIGHT);
    for (across, down) in MARKS[index % MARKS.len()] {
        canvas.dot((x + across, y + down), COLOURS[index % COLOURS.len()]);
    }
}

/// The path of the feet in each jump, with a mark for every few ticks. `notes` go in the key, one
/// for each arc.
pub fn arc_chart(arcs: &[JumpArc], notes: &[String], movement: &Movement, tile: i32) -> Canvas {
    let feet = || arcs.iter().flat_map(|arc| &arc.feet);
    let tiles = |length: Option<i32>| length.unwrap_or(0) / tile + 1;
    let columns = tiles(feet().map(|at| at.0).max());
    let rows = tiles(feet().map(|at| -at.1).max().max(Some(movement.height)));
    let left_columns = tiles(Some(movement.width - 1));
    let pitch = (f64::from(WIDEST) / f64::from(columns + left_columns))
        .min(f64::from(TALLEST) / f64::from(rows));
    let scaled = |length: i32| (f64::from(length) / f64::from(tile) * pitch).round() as i32;
    let lines = |count: i32| (f64::from(count) * pitch).round() as i32;
    let top = MARGIN + LINE_HEIGHT + 8;
    let plot = Rect::new(MARGIN + GUTTER, top, lines(columns + left_columns), lines(rows));
    let origin = (plot.x + lines(left_columns), plot.bottom());
    let pixel = |(x, y): Point| (origin.0 + scaled(x), origin.1 + scaled(y));
    let key_top = plot.bottom() + LINE_HEIGHT + 14;
    let height = key_top + arcs.len() as i32 * LINE_HEIGHT + MARGIN;
    let mut canvas = Canvas::new(WIDEST + GUTTER + 2 * MARGIN, height, palette::INK);

    canvas.fill(plot, palette::NIGHT);
    let stride = (MIN_PITCH / pitch).ceil() as usize;
    for column in (0..=columns).step_by(stride) {
        let x = origin.0 + lines(column);
        canvas.fill(Rect { x, width: 1, ..plot }, palette::DUSK);
        canvas.text(&column.to_string(), (x, plot.bottom() + 5), Align::Centre, palette::MIST);
    }
    for row in (0..=rows).step_by(stride) {
        let y = origin.1 - lines(row);
        canvas.fill(Rect { y, height: 1, ..plot }, palette::DUSK);
        canvas.text(&row.to_string(), (plot.x - 5, y - 6), Align::Right, palette::MIST);
    }
    canvas.fill(Rect { y: plot.bottom(), height: 3, ..plot }, palette::DUSK_LIGHT);
    let (width, tall) = (scaled(movement.width).max(1), scaled(movement.height).max(1));
    let body = Rect::new(origin.0 - width, origin.1 - tall, width, tall);
    canvas.fill(body, with_alpha(palette::CREAM, 40));
    canvas.dashed_box(body, palette::CREAM);

    let longest = arcs.iter().map(|arc| arc.feet.len()).max().unwrap_or(0);
    let beat = longest.div_ceil(24).max(1);
    for (index, arc) in arcs.iter().enumerate() {
        let path = arc.feet.windows(2).flat_map(|pair| line(pixel(pair[0]), pixel(pair[1])));
        path.for_each(|at| canvas.dot(at, COLOURS[index % COLOURS.len()]));
    }
    for (index, (arc, note)) in arcs.iter().zip(notes).enumerate() {
        arc.feet.iter().step_by(beat).for_each(|&at| mark(&mut canvas, index, pixel(at)));
        let (y, colour) = (key_top + index as i32 * LINE_HEIGHT, COLOURS[index % COLOURS.len()]);
        canvas.fill(Rect::new(plot.x, y + 6, 17, 1), colour);
        mark(&mut canvas, index, (plot.x + 8, y + 6));
        canvas.text(arc.name, (plot.x + 24, y), Align::Left, colour);
        canvas.text(note, (plot.x + 84, y), Align::Left, palette::CREAM);
    }
    let size = f64::from(tile) / f64::from(PIXEL);
    let heading =
        format!("The front foot in each jump, in tiles of {size} px. Ticks between marks: {beat}");
    canvas.text(&heading, (plot.x, MARGIN), Align::Left, palette::CREAM);
    canvas.enlarged(2)
}
