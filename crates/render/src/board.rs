//! A push level drawn from its cells alone, so that it need not be finished.

use crate::art::{CELL, HERO, NPCS, PIECES};
use crate::stage::SHADOW;
use crate::terrain::Terrain;
use crate::{Canvas, Rect, palette};
use levelproof_formats::Theme;
use levelproof_push::Thing;

/// From the ground up: each thing's column and row in `pieces.png`.
const SPRITES: [(Thing, (i32, i32)); 8] = [
    (Thing::Spikes, (0, 4)),
    (Thing::TrapDown, (1, 4)),
    (Thing::TrapUp, (3, 4)),
    (Thing::Target, (2, 0)),
    (Thing::Key, (0, 3)),
    (Thing::Lock, (3, 0)),
    (Thing::Crate, (0, 0)),
    (Thing::Enemy, (0, 1)),
];

/// `window` is in pixels from the map's corner.
pub(crate) fn draw(
    cells: &[Vec<Vec<Thing>>],
    terrain: &Terrain,
    theme: Theme,
    window: Rect,
) -> Canvas {
    let mut canvas = Canvas::new(window.width, window.height, palette::INK);
    for row in window.y.div_euclid(CELL)..=window.bottom() / CELL {
        for column in window.x.div_euclid(CELL)..=window.right() / CELL {
            let at = (column * CELL - window.x, row * CELL - window.y);
            terrain.draw_cell(&mut canvas, (column, row), at);
            let Some(things) = cells.get(row as usize).and_then(|row| row.get(column as usize))
            else {
                continue;
            };
            let holds = |thing| things.contains(&thing);
            for (thing, (across, down)) in SPRITES.into_iter().filter(|sprite| holds(sprite.0)) {
                let is_home = thing == Thing::Crate && holds(Thing::Target);
                canvas.sprite(&PIECES, (across + i32::from(is_home), down), at);
            }
            let figures = [(Thing::Npc, &NPCS, theme as i32), (Thing::Start, &HERO, 0)];
            for (_, sheet, row) in figures.into_iter().filter(|figure| holds(figure.0)) {
                canvas.sprite(&PIECES, SHADOW, at);
                canvas.sprite(sheet, (0, row), at);
            }
        }
    }
    canvas
}
