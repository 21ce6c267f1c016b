//! Where one crate can be taken while nothing else moves.
//!
//! The player can walk from one side of a crate to another exactly when the two steps from its
//! square to those sides lie on a common cycle of the floor, which is to say in one biconnected
//! component. So one depth-first search (Hopcroft and Tarjan's) answers that for every square at
//! once.

use super::floor::Floor;
use crate::prover::motion::Motion;
use crate::prover::square::{ALL_SIDES, SIDES, Side, Sides, Square};

/// What the depth-first search knows of a square.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// When the search came here, from 1. It is 0 where it did not.
    order: u32,
    /// The least `order` that one step from here or from a descendant leads to.
    low: u32,
    /// Names the component of the step from `parent`.
    component: u32,
    parent: u32,
    sides_tried: u8,
}

/// The search for everywhere that one crate can go.
pub(super) struct SingleCrate<'a> {
    floor: &'a Floor,
    visits: Vec<Visit>,
    /// The squares that the player can walk to.
    visited: Vec<Square>,
    /// For each square, the sides on which the player can be with the crate on it.
    pub(super) reached: Vec<Sides>,
    waiting: Vec<(Square, Side)>,
}

impl<'a> SingleCrate<'a> {
    pub(super) fn new(floor: &'a Floor) -> Self {
        Self {
            floor,
            visits: vec![Visit::default(); floor.len() + 1],
            visited: Vec::new(),
            reached: vec![0; floor.len() + 1],
            waiting: Vec::new(),
        }
    }

    /// Finds the biconnected components of the floor around `player`, given what is in the way
    /// besides the crate. Returns the number of squares in that floor.
    pub(super) fn analyse_floor(&mut self, is_blocked: &[bool], player: Square) -> usize {
        let Self { floor, visits, visited, .. } = self;
        visited.drain(..).for_each(|square| visits[square].order = 0);
        visited.push(player);
        visits[player] = Visit { order: 1, low: 1, ..Visit::default() };
        let mut here = player;
        loop {
            let Visit { low, parent, sides_tried, .. } = visits[here];
            if usize::from(sides_tried) < SIDES.end {
                visits[here].sides_tried += 1;
                let next = floor.next(here, sides_tried.into());
                if visits[next].order != 0 {
                    visits[here].low = low.min(visits[next].order);
                } else if !is_blocked[next] {
                    visited.push(next);
                    let order = visited.len() as u32;
                    visits[next] =
                        Visit { order, low: order, parent: here as u32, ..Visit::default() };
                    here = next;
                }
            } else if here == player {
                break;
            } else {
                here = parent as Square;
                visits[here].low = visits[here].low.min(low);
            }
        }
        for &square in &visited[1..] {
            let Visit { order, low, parent, .. } = visits[square];
            let parent = visits[parent as Square];
            visits[square].component = if low < parent.order { parent.component } else { order };
        }
        visited.len()
    }

    fn is_open(&self, square: Square) -> bool {
        self.visits[square].order != 0
    }

    /// The component of the step to a side, which is that of its later end.
    fn component(&self, square: Square, side: Side) -> Option<u32> {
        let (here, next) = (&self.visits[square], &self.visits[self.floor.next(square, side)]);
        let later = if here.order > next.order { here } else { next };
        (here.order != 0 && next.order != 0).then_some(later.component)
    }

    fn sides_in(&self, square: Square, component: Option<u32>) -> Sides {
        let is_in = |&side: &Side| component.is_some() && self.component(square, side) == component;
        SIDES.filter(is_in).fold(0, |sides, side| sides | 1 << side)
    }

    /// The sides of a crate on `square` that the player can walk to from where `analyse_floor`
    /// began.
    pub(super) fn near_sides(&self, square: Square) -> Sides {
        self.sides_in(square, Some(self.visits[square].component))
    }

    /// Forgets where the crate has been.
    pub(super) fn clear(&mut self) {
        self.reached.fill(0);
        self.waiting.clear();
    }

    /// Puts the crate on a square, with the player on any of these sides.
    pub(super) fn place(&mut self, square: Square, sides: Sides) {
        for side in SIDES {
            let is_new = sides & !self.reached[square] & 1 << side != 0;
            if is_new && self.component(square, side).is_some() {
                self.reached[square] |= 1 << side;
                self.waiting.push((square, side));
            }
        }
    }

    /// Moves the crate in every way from where it was placed, until a move ends on a square and
    /// side that `is_wanted` passes. Says whether one did.
    pub(super) fn spread(
        &mut self,
        motion: Motion,
        is_wanted: &dyn Fn(Square, Side) -> bool,
    ) -> bool {
        while let Some((square, side)) = self.waiting.pop() {
            let shift = motion.shift(self.floor, square, side);
            if !self.is_open(shift.entered) {
                continue;
            }
            if is_wanted(shift.to, side) {
                return true;
            }
            if self.reached[shift.to] & 1 << side == 0 {
                self.place(shift.to, self.sides_in(shift.to, self.component(shift.to, side)));
            }
        }
        false
    }

    /// Fills `reached` with all that can follow from the crate on `square`.
    pub(super) fn explore(&mut self, motion: Motion, square: Square, sides: Sides) {
        self.clear();
        self.place(square, sides);
        self.spread(motion, &|_, _| false);
    }
}

/// For each square of an empty floor, the sides from which a crate on it can be taken to a goal.
pub(super) fn live_sides(floor: &Floor, motion: Motion) -> Vec<Sides> {
    let mut single_crate = SingleCrate::new(floor);
    single_crate.analyse_floor(&floor.blocked_by(&[]), floor.player);
    motion.goals(floor).iter().for_each(|&goal| single_crate.place(goal, ALL_SIDES));
    single_crate.spread(motion.reversed(), &|_, _| false);
    single_crate.reached
}
