//! A push level drawn from its cells alone, so that it need not be finished.

use super::board_art::{BoardPiece, BoardSnapshot};
use super::sprites;
use super::terrain::Terrain;
use crate::sheets::{CELL, HERO, NPCS, PIECES};
use crate::{Canvas, Rect, palette};
use levelproof_formats::Theme;
use levelproof_formats::art::PlayElement;
use levelproof_push::Thing;

/// From the ground up: each thing's column and row in `pieces.png`.
const SPRITES: [(Thing, (i32, i32)); 8] = [
    (Thing::Spikes, sprites::SPIKES),
    (Thing::TrapDown, sprites::LOWERED_TRAP),
    (Thing::TrapUp, sprites::RAISED_TRAP),
    (Thing::Target, sprites::TARGET),
    (Thing::Key, sprites::KEY),
    (Thing::Lock, sprites::LOCK),
    (Thing::Crate, sprites::CRATE),
    (Thing::Enemy, sprites::ENEMY),
];

/// What play changes, from the ground up.
const CHANGING_THINGS: [(Thing, PlayElement); 6] = [
    (Thing::TrapDown, PlayElement::LoweredTrap),
    (Thing::TrapUp, PlayElement::RaisedTrap),
    (Thing::Key, PlayElement::Key),
    (Thing::Lock, PlayElement::Lock),
    (Thing::Crate, PlayElement::Crate),
    (Thing::Enemy, PlayElement::Enemy),
];

/// The same cells, for a level that has art of its own.
pub(crate) fn snapshot<'a>(
    cells: &[Vec<Vec<Thing>>],
    terrain: &'a Terrain,
    theme: Theme,
) -> BoardSnapshot<'a> {
    let holding = |thing: Thing| {
        let all =
            (0..).zip(cells).flat_map(|(y, row)| (0..).zip(row).map(move |(x, it)| ((x, y), it)));
        all.filter(move |(_, things)| things.contains(&thing)).map(|(cell, _)| cell)
    };
    let pieces = |(thing, subject)| {
        holding(thing).map(move |cell| BoardPiece { subject, cell, lag: (0, 0) })
    };
    BoardSnapshot {
        terrain,
        theme,
        pieces: CHANGING_THINGS.into_iter().flat_map(pieces).collect(),
        player: holding(Thing::Start).next().map(|(x, y)| (x * CELL, y * CELL)),
        faces_left: false,
        milliseconds: None,
    }
}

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
            for (thing, sprite) in SPRITES.into_iter().filter(|sprite| holds(sprite.0)) {
                let is_home = thing == Thing::Crate && holds(Thing::Target);
                canvas.sprite(&PIECES, if is_home { sprites::CRATE_ON_TARGET } else { sprite }, at);
            }
            let figures = [(Thing::Npc, &NPCS, theme as i32), (Thing::Start, &HERO, 0)];
            for (_, sheet, row) in figures.into_iter().filter(|figure| holds(figure.0)) {
                canvas.sprite(&PIECES, sprites::SHADOW, at);
                canvas.sprite(sheet, (0, row), at);
            }
        }
    }
    canvas
}
