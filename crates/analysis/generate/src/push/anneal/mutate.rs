//! The small random changes that a search tries.

use super::params::AttemptParams;
use crate::Rng;
use crate::push::board::{BARE, Board, WALL, layer};
use levelproof_push::{Goal, Thing};

/// How many changes are picked, at most, in looking for one that has a place on the board.
const MAX_TRIES: usize = 20;

/// A board that differs in one or two places. It may well be broken.
pub(super) fn mutated(board: &Board, params: &AttemptParams, goal: Goal, rng: &mut Rng) -> Board {
    let mut mutator = Mutator { board: board.clone(), params, goal, rng };
    for _ in 0..1 + usize::from(mutator.rng.chance(1, 3)) {
        (0..MAX_TRIES).find_map(|_| mutator.mutate());
    }
    mutator.board
}

struct Mutator<'a> {
    board: Board,
    params: &'a AttemptParams,
    goal: Goal,
    rng: &'a mut Rng,
}

impl Mutator<'_> {
    /// Makes one random change. `None` if the one that it picked has no place on this board.
    fn mutate(&mut self) -> Option<()> {
        // Out of 20: dig 3, fill 3, move 7, add 4, remove 1 and swap 2.
        match self.rng.below(20) {
            0..3 => self.dig(),
            3..6 => self.fill(),
            6..13 => self.move_thing(),
            13..17 => self.add(),
            17 => self.remove(),
            _ => self.swap(),
        }
    }

    fn pick_from<T: Copy>(&mut self, items: Vec<T>) -> Option<T> {
        items.get(self.rng.below(items.len())).copied()
    }

    fn pick_cell(&mut self, suits: impl Fn(&Board, usize) -> bool) -> Option<usize> {
        self.pick_from(self.board.inside().filter(|&cell| suits(&self.board, cell)).collect())
    }

    /// A cell with room for a thing. Only a crate and a target share one.
    fn place_for(&mut self, thing: Thing, near: Option<usize>) -> Option<usize> {
        self.pick_cell(|board, cell| {
            let is_free = match (thing, board.squares[cell]) {
                (Thing::Crate, [Thing::Target, Thing::Floor]) => true,
                (Thing::Target, [Thing::Floor, Thing::Crate]) => true,
                (Thing::Npc, WALL) => board.open_neighbours(cell) > 0,
                (_, square) => square == BARE,
            };
            is_free && near.is_none_or(|near| board.around(near).contains(&cell))
        })
    }

    fn dig(&mut self) -> Option<()> {
        let cell = self.pick_cell(|board, cell| {
            board.squares[cell] == WALL && board.open_neighbours(cell) > 0
        })?;
        self.board.squares[cell] = BARE;
        Some(())
    }

    fn fill(&mut self) -> Option<()> {
        let cell = self.pick_cell(|board, cell| board.squares[cell] == BARE)?;
        self.board.squares[cell] = WALL;
        Some(())
    }

    fn move_thing(&mut self) -> Option<()> {
        let (from, thing) = self.pick_from(self.board.things().collect())?;
        let near = self.rng.chance(1, 2).then_some(from);
        let to = self.place_for(thing, near)?;
        self.board.squares[from][layer(thing)] = Thing::Floor;
        if thing == Thing::Npc {
            self.board.squares[from] = *self.rng.pick(&[WALL, BARE]);
            self.board.squares[to] = BARE;
        }
        self.board.put(to, thing);
        Some(())
    }

    /// Picks a thing that the attempt allows. `None` if the board has its fill of that.
    fn pick_allowed(&mut self) -> Option<Thing> {
        let (thing, most) = self.pick_from(self.params.allowed.clone())?;
        let is_trap = thing == Thing::TrapDown;
        let ups = self.board.find(Thing::TrapUp).filter(|_| is_trap);
        let is_left = self.board.find(thing).chain(ups).count() < most;
        is_left.then_some(if is_trap && self.rng.chance(1, 2) { Thing::TrapUp } else { thing })
    }

    fn add(&mut self) -> Option<()> {
        let thing = self.pick_allowed()?;
        let cell = self.place_for(thing, None)?;
        let partner = match thing {
            Thing::Key => Some(Thing::Lock),
            Thing::Crate if self.goal == Goal::Targets => Some(Thing::Target),
            _ => None,
        };
        if let Some(partner) = partner {
            let other = self.pick_cell(|board, other| {
                let suits =
                    if partner == Thing::Lock { !board.is_in_open_block(other) } else { true };
                board.squares[other] == BARE && suits && (other != cell || partner != Thing::Lock)
            })?;
            self.board.put(other, partner);
        }
        self.board.put(cell, thing);
        Some(())
    }

    fn pick_piece(&mut self) -> Option<(usize, Thing)> {
        let is_piece =
            |(_, it): &(usize, Thing)| !matches!(it, Thing::Start | Thing::Npc | Thing::Target);
        self.pick_from(self.board.things().filter(is_piece).collect())
    }

    fn remove(&mut self) -> Option<()> {
        let (cell, thing) = self.pick_piece()?;
        if let Some(target) = self.pick_from(self.board.find(Thing::Target).collect()) {
            self.board.remove(target, Thing::Target);
        }
        self.board.remove(cell, thing);
        if self.board.squares[cell] == BARE && self.rng.chance(1, 2) {
            self.board.squares[cell] = WALL;
        }
        Some(())
    }

    /// Puts a piece of another kind in a piece's place.
    fn swap(&mut self) -> Option<()> {
        let (cell, old) = self.pick_piece()?;
        let new = self.pick_allowed().filter(|&new| new != old && new != Thing::Key)?;
        self.board.remove(cell, old);
        self.board.put(cell, new);
        Some(())
    }
}
