//! A push level drawn from its cells alone, so that it need not be finished.

use crate::art::{CELL, HERO, NPCS, PIECES};
use crate::board_art::{Moment, Token};
use crate::stage::SHADOW;
use crate::terrain::Terrain;
use crate::{Canvas, Rect, palette};
use levelproof_formats::Theme;
use levelproof_formats::art::Subject;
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

/// What play changes, from the ground up.
const TOKENS: [(Thing, Subject); 6] = [
    (Thing::TrapDown, Subject::LoweredTrap),
    (Thing::TrapUp, Subject::RaisedTrap),
    (Thing::Key, Subject::Key),
    (Thing::Lock, Subject::Lock),
    (Thing::Crate, Subject::Crate),
    (Thing::Enemy, Subject::Enemy),
];

/// The same cells, for a level that has art of its own.
pub(crate) fn moment<'a>(
    cells: &[Vec<Vec<Thing>>],
    terrain: &'a Terrain,
    theme: Theme,
) -> Moment<'a> {
    let holding = |thing: Thing| {
        let all =
            (0..).zip(cells).flat_map(|(y, row)| (0..).zip(row).map(move |(x, it)| ((x, y), it)));
        all.filter(move |(_, things)| things.contains(&thing)).map(|(cell, _)| cell)
    };
    let tokens =
        |(thing, subject)| holding(thing).map(move |cell| Token { subject, cell, lag: (0, 0) });
    Moment {
        terrain,
        theme,
        tokens: TOKENS.into_iter().flat_map(tokens).collect(),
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
