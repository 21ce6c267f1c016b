//! The brushes of a puzzle.

use crate::level_editor::brushes::{Brush, Paint, thing};
use levelproof_formats::{Look, Theme};
use levelproof_push::Thing;
use levelproof_render::{Canvas, Rect, Viewport};

pub static BRUSHES: [Brush; 12] = [
    thing("Wall", "wall", "", "Blocks everything."),
    thing("Floor", "floor", "", "Empties a cell."),
    thing("Start", "start", "", "Where the player begins. A level has one."),
    thing("NPC", "npc", "", "Standing next to one wins, unless the goal is targets."),
    thing("Crate", "crate", "", "Can be pushed."),
    thing("Enemy", "enemy", "", "Can be pushed, and goes when it has nowhere to go."),
    thing("Spikes", "spikes", "", "Cost an extra move."),
    thing("Trap, down", "trap-down", "", "Spikes that toggle with every action, and begin down."),
    thing("Trap, up", "trap-up", "", "Spikes that toggle with every action, and begin up."),
    thing("Key", "key", "", "Opens every lock."),
    thing("Lock", "lock", "", "Blocks until the player brings a key."),
    thing("Target", "target", "", "Where a crate belongs, if the goal is targets."),
];

/// A brush's thing as the game draws it, in the middle of an empty board.
pub fn icon(brush: &Brush, theme: Theme) -> Canvas {
    let things = Thing::ALL.into_iter().filter(|it| Paint::Thing(it.name()) == brush.paint);
    let mut cells = vec![vec![Vec::new(); 3]; 3];
    cells[1][1] = things.collect();
    Viewport::new(Look::Push { cells, theme }).draw(Rect::new(15, 15, 18, 18))
}
