//! What one attempt works with: a room's size, and which pieces it may have.

use crate::Rng;
use crate::push::board::{BARE, Board, UNREACHED, WALL};
use crate::push::request::Spec;
use levelproof_push::{Goal, Thing};

pub(super) struct AttemptParams {
    /// The size of the room inside the border.
    pub(super) columns: usize,
    pub(super) rows: usize,
    /// How many open cells suit it.
    pub(super) floor: usize,
    /// The things that may be added, and the most of each. `TrapDown` stands for both traps, and
    /// `Key` for a key and its lock.
    pub(super) allowed: Vec<(Thing, usize)>,
}

impl AttemptParams {
    /// Picks the room and the pieces. Later attempts, counted from 0, get more kinds of piece and
    /// more of each.
    pub(super) fn new(spec: &Spec, attempt: usize, rng: &mut Rng) -> Self {
        let moves = spec.request.moves as usize;
        let (floor, allowed) = match spec.goal() {
            Goal::Npc => (9 + moves * 2 / 3, allowed_for_npc(spec, attempt, rng)),
            Goal::Targets => {
                let crates = [5, 13, 50].into_iter().filter(|&least| moves >= least).count() + 1;
                let fewer = usize::from(crates > 2 && spec.aim.is_none() && rng.chance(1, 6));
                // A short puzzle is hard only if it is crowded.
                let more =
                    [300, 450].into_iter().filter(|&it| spec.aims_over(it + 2 * moves as i32));
                let allowed = vec![(Thing::Crate, crates + more.count() - fewer)];
                ((11 + moves / 3).min(20 + moves / 12), allowed)
            }
        };
        let floor = floor.min(40 + moves / 5) + rng.below(4);
        let area = floor * 3 / 2;
        let rows = (area.isqrt() - rng.below(2)).clamp(3, 9);
        let columns = area.div_ceil(rows);
        let Some((width, height)) = spec.request.size else {
            return Self { columns, rows, floor, allowed };
        };

        // A room far larger than its solution would be mostly idle floor, so walls fill the rest.
        let longest = (columns + 4).max(area / (width.min(height) - 2));
        let columns = (width - 2).min(longest);
        let rows = (height - 2).min(longest);
        let area = columns * rows;
        let floor = floor.max((area / 2).min(floor * 3 / 2)).min(area * 9 / 10 + 1);
        Self { columns, rows, floor, allowed }
    }

    /// An empty room whose floor is connected, with a start and a goal.
    pub(super) fn first_board(&self, goal: Goal, rng: &mut Rng) -> Board {
        let mut board = Board::solid(self.columns + 2, self.rows + 2);
        let mut cells: Vec<_> = board.inside().collect();
        cells.iter().for_each(|&cell| board.squares[cell] = BARE);
        rng.shuffle(&mut cells);
        let (start, mut open) = (cells[0], cells.len());
        for &cell in &cells[3..] {
            if open <= self.floor {
                break;
            }
            board.squares[cell] = WALL;
            let reached = board.steps_from(start).iter().filter(|&&it| it != UNREACHED).count();
            if reached == open - 1 {
                open -= 1;
            } else {
                board.squares[cell] = BARE;
            }
        }
        board.put(start, Thing::Start);
        match goal {
            Goal::Npc => board.put(cells[1], Thing::Npc),
            Goal::Targets => {
                board.put(cells[1], Thing::Crate);
                board.put(cells[2], Thing::Target);
            }
        }
        board
    }
}

fn allowed_for_npc(spec: &Spec, attempt: usize, rng: &mut Rng) -> Vec<(Thing, usize)> {
    use Thing::*;
    let moves = spec.request.moves as usize;
    let more = moves / 20 + attempt + 2 * usize::from(spec.aims_over(450));
    let enemies = (2 + more).min(spec.game.settings.max_enemies as usize);
    let mut others = vec![(Enemy, enemies), (Key, 1), (Spikes, 2 + more), (TrapDown, 3 + more)];
    others.retain(|&(thing, most)| most > 0 && spec.marks.has(thing));
    rng.shuffle(&mut others);
    let kinds = [8, 17, 35].into_iter().filter(|&least| moves >= least).count();
    others.truncate(kinds + rng.below(2) + attempt + usize::from(spec.aims_over(450)));
    // Crates make most of the decisions, but a few puzzles do without.
    let has_crates = !others.contains(&(Enemy, enemies)) || attempt > 0 || rng.chance(5, 6);
    // An enemy gives way to a kick, so a short puzzle with nothing else is nearly always a
    // corridor.
    let has_crates = has_crates || moves < 17 && !spec.allows_corridors;
    others.extend(has_crates.then_some((Crate, 4 + more)));
    others
}
