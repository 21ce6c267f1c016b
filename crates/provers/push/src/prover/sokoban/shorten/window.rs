//! A stretch of a solution as a small puzzle of its own, so that the work on it does not grow with
//! the level. Its crates are those that the stretch moves, and the others count as walls.

use super::playback::Playback;
use crate::prover::motion::Motion;
use crate::state::CellIndex;
use crate::{Direction, Thing};

/// A cell of a window.
pub(super) type LocalSquare = u16;
/// The square that stands for all that are not floor.
pub(super) const WALL: LocalSquare = 0;
/// The distance to a square that cannot be reached.
pub(super) const FAR: u16 = u16::MAX;

const MAX_SHIFTS: usize = 1_024;
const MAX_CRATES: usize = 48;
/// The most squares that the player or a crate is ever on.
const MAX_SQUARES_USED: usize = 400;
/// The floor nearest to those is added, up to this many squares.
const MAX_SQUARES_ADDED: usize = 400;

/// Where the solution stands before one of its shifts, or at the window's end.
#[derive(Clone, Copy)]
pub(super) struct Anchor {
    pub(super) steps: usize,
    pub(super) player: LocalSquare,
}

pub(super) struct Window {
    pub(super) motion: Motion,
    pub(super) steps: Vec<Direction>,
    pub(super) neighbours: Vec<[LocalSquare; 4]>,
    pub(super) player: LocalSquare,
    pub(super) crates: Vec<LocalSquare>,
    pub(super) anchors: Vec<Anchor>,
    /// For each 64 anchors and each square, a bit for each anchor that has no crate there.
    pub(super) vacancies: Vec<Vec<u64>>,
    /// Where crates may end. If the window ends in the win, that is any target.
    pub(super) is_goal: Vec<bool>,
    /// Whether the window ends in the win, after which it does not matter where the player is.
    pub(super) is_last: bool,
    /// The shifts from each square to the nearest goal, were there no other crates.
    pub(super) to_goal: Vec<u16>,
}

/// Numbers a level's cells in the order in which they are met.
struct Numbering {
    cells: Vec<CellIndex>,
    of_cell: Vec<LocalSquare>,
}

impl Numbering {
    fn add(&mut self, cell: CellIndex) -> LocalSquare {
        if self.of_cell[cell] == WALL {
            self.of_cell[cell] = self.cells.len() as LocalSquare;
            self.cells.push(cell);
        }
        self.of_cell[cell]
    }
}

impl Window {
    /// Plays on until the window is `quarters` fourths as large as a window may be. A solution that
    /// fits in one window is never cut.
    pub(super) fn take(playback: &mut Playback, quarters: usize) -> Self {
        if quarters < 4 {
            let mut trial = playback.clone();
            let whole = Self::take(&mut trial, 4);
            if trial.rest().is_empty() {
                *playback = trial;
                return whole;
            }
        }
        let level = playback.level;
        let mut squares =
            Numbering { cells: vec![level.outside()], of_cell: vec![WALL; level.tiles.len()] };
        let player = squares.add(playback.player);
        let (mut steps, mut anchors, mut shifts) = (Vec::new(), Vec::new(), Vec::new());
        // Where the window's crates begin, and where they are now.
        let (mut crates, mut moved): (Vec<LocalSquare>, Vec<LocalSquare>) = Default::default();
        loop {
            let anchor = Anchor { steps: steps.len(), player: squares.add(playback.player) };
            let has_room = shifts.len() + 1 < MAX_SHIFTS * quarters / 4
                && crates.len() < MAX_CRATES * quarters / 4
                && squares.cells.len() < MAX_SQUARES_USED * quarters / 4;
            let Some((step, shift)) = has_room.then(|| playback.step()).flatten() else {
                anchors.push(anchor);
                break;
            };
            steps.push(step);
            if let Some(shift) = shift {
                let (from, to) = (squares.add(shift.from), squares.add(shift.to));
                match moved.iter_mut().find(|square| **square == from) {
                    Some(square) => *square = to,
                    None => {
                        crates.push(from);
                        moved.push(to);
                    }
                }
                anchors.push(anchor);
                shifts.push([from, to]);
            }
        }

        let neighbours = add_floor(&mut squares, playback);
        let is_last = playback.ends_in_win && playback.rest().is_empty();
        let is_spare = |&cell: &CellIndex| is_last && level.tiles[cell].has(Thing::Target);
        let mut is_goal: Vec<_> = squares.cells.iter().map(is_spare).collect();
        moved.iter().for_each(|&square| is_goal[usize::from(square)] = true);
        let mut window = Self {
            motion: playback.motion,
            steps,
            vacancies: vacancies(neighbours.len(), &crates, &shifts),
            neighbours,
            player,
            crates,
            anchors,
            is_goal,
            is_last,
            to_goal: Vec::new(),
        };
        window.to_goal = window.shifts_to_goal();
        window
    }

    pub(super) fn next(&self, square: LocalSquare, direction: Direction) -> LocalSquare {
        self.neighbours[usize::from(square)][direction as usize]
    }

    /// Where the player is before and after moving the crate on `from` in a direction.
    pub(super) fn player_around(
        &self,
        from: LocalSquare,
        direction: Direction,
    ) -> (LocalSquare, LocalSquare) {
        let to = self.next(from, direction);
        match self.motion {
            Motion::Push => (self.next(from, direction.opposite()), from),
            Motion::Pull => (to, self.next(to, direction)),
        }
    }

    fn shifts_to_goal(&self) -> Vec<u16> {
        let mut shifts: Vec<_> = self.is_goal.iter().map(|&it| if it { 0 } else { FAR }).collect();
        let all = 0..shifts.len() as LocalSquare;
        let mut queue: Vec<_> = all.filter(|&square| self.is_goal[usize::from(square)]).collect();
        let mut head = 0;
        while let Some(&to) = queue.get(head) {
            head += 1;
            for direction in Direction::ALL {
                let from = self.next(to, direction.opposite());
                let (before, after) = self.player_around(from, direction);
                if before != WALL && after != WALL && shifts[usize::from(from)] == FAR {
                    shifts[usize::from(from)] = shifts[usize::from(to)] + 1;
                    queue.push(from);
                }
            }
        }
        shifts
    }
}

/// Adds the nearest floor, and gives each square's neighbours. A crate that is not yet on one of
/// the squares stays where it is for the whole window.
fn add_floor(squares: &mut Numbering, playback: &Playback) -> Vec<[LocalSquare; 4]> {
    let level = playback.level;
    let most = squares.cells.len() + MAX_SQUARES_ADDED;
    let mut neighbours = vec![[WALL; 4]];
    while let Some(&cell) = squares.cells.get(neighbours.len()) {
        neighbours.push(Direction::ALL.map(|direction| {
            let next = level.next(cell, direction);
            let is_free = !level.tiles[next].is_solid() && !playback.has_crate[next];
            if is_free && squares.cells.len() < most {
                squares.add(next);
            }
            squares.of_cell[next]
        }));
    }
    neighbours
}

/// The table for [`Window::vacancies`]. Each shift flips its two squares for every later anchor.
fn vacancies(squares: usize, crates: &[LocalSquare], shifts: &[[LocalSquare; 2]]) -> Vec<Vec<u64>> {
    let mut now = vec![u64::MAX; squares];
    crates.iter().for_each(|&square| now[usize::from(square)] = 0);
    let mut words = vec![now.clone()];
    for (nth, shift) in shifts.iter().enumerate() {
        let anchor = nth + 1;
        if anchor % 64 == 0 {
            words.push(now.clone());
        }
        for square in shift.map(usize::from) {
            now[square] = !now[square];
            words[anchor / 64][square] ^= u64::MAX << (anchor % 64);
        }
    }
    words
}
