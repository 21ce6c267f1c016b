//! Close-ups of one cell.

mod support;

use levelproof_platform::{Cell, Level};
use levelproof_render::Canvas;
use levelproof_render::platform::{Overlay, close_ups};
use support::{hall, light, tiles};

const RING: [u8; 4] = [0xff, 0x2b, 0x6d, 255];
const PHONE_WIDTH: i32 = 360;

fn pixels(canvas: &Canvas) -> impl Iterator<Item = (i32, i32)> + use<> {
    let bounds = canvas.bounds();
    (0..bounds.height).flat_map(move |y| (0..bounds.width).map(move |x| (x, y)))
}

#[test]
fn the_ring_goes_round_the_cell_wherever_that_is() {
    for (columns, rows, column, row) in
        [(90, 30, 45, 12), (90, 30, 0, 0), (90, 30, 89, 5), (6, 5, 3, 1)]
    {
        let (plain, mut lit) = (hall(columns, rows), hall(columns, rows));
        lit.lights.push(light(tiles(column, row, 1, 1)));
        let cells = [Cell { column: column as usize, row: row as usize }];
        let [plain, lit] = [plain, lit].map(|plan| {
            close_ups(&Level::new(plan).unwrap(), &Overlay::default(), &cells).remove(0)
        });
        assert!(plain.bounds().width <= PHONE_WIDTH);

        let changed: Vec<_> =
            pixels(&lit).filter(|&(x, y)| lit.pixel(x, y) != plain.pixel(x, y)).collect();
        let (sum_x, sum_y) = changed.iter().fold((0, 0), |sum, at| (sum.0 + at.0, sum.1 + at.1));
        let middle = (sum_x / changed.len() as i32, sum_y / changed.len() as i32);
        let ring = pixels(&lit).filter(|&(x, y)| lit.pixel(x, y) == RING);
        let radii: Vec<_> =
            ring.map(|(x, y)| ((x - middle.0).pow(2) + (y - middle.1).pow(2)).isqrt()).collect();
        assert!(
            radii.len() > 60 && radii.iter().all(|radius| (11..=21).contains(radius)),
            "{radii:?}"
        );
    }
}
