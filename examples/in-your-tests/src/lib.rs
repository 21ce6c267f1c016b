//! A small game with rules of its own, which knows nothing of levelproof.

use std::collections::HashSet;

type Cell = (i32, i32);

/// Whether the moves, spelled `l u r d`, leave a crate on every target of a Sokoban board.
pub fn wins(board: &str, moves: &str) -> bool {
    let (walls, targets) = (cells(board, "#"), cells(board, ".*+"));
    let mut crates = cells(board, "$*");
    let Some(mut player) = cells(board, "@+").into_iter().next() else { return false };
    for letter in moves.to_lowercase().chars() {
        let beyond = |(x, y): Cell| match letter {
            'l' => (x - 1, y),
            'r' => (x + 1, y),
            'u' => (x, y - 1),
            _ => (x, y + 1),
        };
        let (next, behind) = (beyond(player), beyond(beyond(player)));
        if !walls.contains(&behind) && !crates.contains(&behind) && crates.remove(&next) {
            crates.insert(behind);
        }
        if !walls.contains(&next) && !crates.contains(&next) {
            player = next;
        }
    }
    crates == targets
}

fn cells(board: &str, marks: &str) -> HashSet<Cell> {
    let rows = (0..).zip(board.lines());
    let all = rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| ((x, y), mark)));
    all.filter(|&(_, mark)| marks.contains(mark)).map(|(cell, _)| cell).collect()
}
