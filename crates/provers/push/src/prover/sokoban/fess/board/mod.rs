//! What never changes in a level, as bitboards of `N` words.

pub(crate) mod bitboard;
pub(crate) mod grid;
pub(crate) mod matching;
pub(crate) mod mover;
pub(crate) mod obstacles;

use crate::prover::motion::Motion;
use crate::prover::square::{
    ALL_SIDES, DOWN, LEFT, RIGHT, SIDES, Side, Sides, Square, UP, each_side, opposite,
};
use crate::{Level, Thing};
use bitboard::Bitboard;
use grid::Grid;
use matching::Matching;
use mover::{Move, Mover};

pub(crate) struct Board<const N: usize> {
    pub(crate) grid: Grid,
    pub(crate) floor: Bitboard<N>,
    pub(crate) player: Square,
    /// There are more targets than crates, so that some stay empty.
    pub(crate) has_spare_targets: bool,
    /// A target for each crate. Of spare targets, those nearest to the crates are chosen.
    filled_targets: Bitboard<N>,
    /// Every side of every square, for a [`Mover`] that may go anywhere.
    pub(crate) anywhere: Vec<Sides>,
    goals: [Goals<N>; 2],
}

/// Where the crates must end, for a search of one [`Motion`].
pub(crate) struct Goals<const N: usize> {
    pub(crate) squares: Bitboard<N>,
    /// For each square, the player's sides from which a lone crate there can get to a goal.
    pub(crate) live_sides: Vec<Sides>,
    /// For each side of the player, the squares from which a crate moves to one that is live.
    pub(crate) can_move: [Bitboard<N>; 4],
    /// For each square, the fewest pushes or pulls to a goal.
    pub(crate) distances: Vec<u16>,
    /// For each square, the goals that a lone crate there can get to.
    pub(crate) reachable: Vec<Bitboard<N>>,
}

/// The crates, and where the player can walk among them.
#[derive(Clone, Copy)]
pub(crate) struct Position<const N: usize> {
    pub(crate) crates: Bitboard<N>,
    pub(crate) reach: Bitboard<N>,
}

impl<const N: usize> Board<N> {
    /// `None` if the crates could not each have a target even were none in another's way.
    pub(crate) fn new(level: &Level, grid: Grid) -> Option<Self> {
        let holding = |thing| -> Bitboard<N> {
            let floor = grid.floor.iter();
            let cells = floor.filter(|&&(cell, _)| level.holds(level.position(cell), thing));
            cells.map(|&(_, square)| square).collect()
        };
        let (crates, targets) = (holding(Thing::Crate), holding(Thing::Target));
        let astray = level.find(Thing::Crate).filter(|&at| !level.holds(at, Thing::Target));
        if astray.count() > (crates - targets).len() {
            return None;
        }
        let anywhere = vec![ALL_SIDES; grid.len];
        let mut mover = Mover::new(&grid);
        let goals = [(Motion::Push, targets), (Motion::Pull, crates)]
            .map(|(motion, squares)| Goals::new(&grid, &mut mover, &anywhere, motion, squares));

        let [push, pull] = &goals;
        let nearest_first = pull.nearest_first(targets);
        let sources = |&target: &Square| {
            crates.iter().filter(|&square| push.reachable[square].has(target)).collect()
        };
        let mut matching = Matching::new(grid.len);
        if !matching.solve(nearest_first.iter().map(sources), crates).is_empty() {
            return None;
        }
        let filled = (0..).zip(nearest_first).filter(|&(slot, _)| matching.is_filled(slot));
        Some(Self {
            filled_targets: filled.map(|(_, target)| target).collect(),
            floor: grid.floor.iter().map(|&(_, square)| square).collect(),
            player: holding(Thing::Start).first()?,
            has_spare_targets: targets.len() > crates.len(),
            grid,
            anywhere,
            goals,
        })
    }

    pub(crate) fn goals(&self, motion: Motion) -> &Goals<N> {
        &self.goals[motion as usize]
    }

    pub(crate) fn start(&self) -> Position<N> {
        self.position(self.goals(Motion::Pull).squares, self.player)
    }

    /// Where a search begins. The player could end a solution in any region.
    pub(crate) fn roots(&self, motion: Motion) -> Vec<Position<N>> {
        match motion {
            Motion::Push => vec![self.start()],
            Motion::Pull => {
                let regions = self.regions(self.floor - self.filled_targets);
                regions.map(|reach| Position { crates: self.filled_targets, reach }).collect()
            }
        }
    }

    /// Where the crates are when a search begins.
    pub(crate) fn origins(&self, motion: Motion) -> Bitboard<N> {
        match motion {
            Motion::Push => self.goals(Motion::Pull).squares,
            Motion::Pull => self.filled_targets,
        }
    }

    /// The goals that every solution fills.
    pub(crate) fn must_fill(&self, motion: Motion) -> Bitboard<N> {
        if self.has_spare_targets { Bitboard::NONE } else { self.goals(motion).squares }
    }

    pub(crate) fn position(&self, crates: Bitboard<N>, player: Square) -> Position<N> {
        Position { crates, reach: self.flood(self.floor - crates, player) }
    }

    /// Where the player stands after a move.
    pub(crate) fn player_after(&self, shift: Move) -> Square {
        self.grid.next(shift.to(), shift.side())
    }

    pub(crate) fn after(&self, crates: Bitboard<N>, shift: Move) -> Position<N> {
        self.position(crates.without(shift.from()).with(shift.to()), self.player_after(shift))
    }

    pub(crate) fn is_solved(&self, motion: Motion, position: &Position<N>) -> bool {
        position.crates.is_within(&self.goals(motion).squares)
            && (motion == Motion::Push || position.reach.has(self.player))
    }

    pub(crate) fn flood(&self, open: Bitboard<N>, from: Square) -> Bitboard<N> {
        open.flood(Bitboard::one(from), self.grid.stride)
    }

    /// The connected parts of a set of squares.
    pub(crate) fn regions(&self, mut open: Bitboard<N>) -> impl Iterator<Item = Bitboard<N>> {
        std::iter::from_fn(move || {
            let region = self.flood(open, open.first()?);
            open -= region;
            Some(region)
        })
    }

    /// The squares whose neighbour on a side is one of `squares`.
    #[inline(always)]
    pub(crate) fn with_neighbour_in(&self, squares: &Bitboard<N>, side: Side) -> Bitboard<N> {
        squares.shifted(-self.grid.offset(side))
    }

    /// [`Self::with_neighbour_in`] for each side.
    #[inline(always)]
    pub(crate) fn with_each_neighbour_in(&self, squares: &Bitboard<N>) -> [Bitboard<N>; 4] {
        [
            self.with_neighbour_in(squares, LEFT),
            self.with_neighbour_in(squares, UP),
            self.with_neighbour_in(squares, RIGHT),
            self.with_neighbour_in(squares, DOWN),
        ]
    }

    /// Those of `crates` that can be moved one square and stay live, if the player can be anywhere
    /// in `player_area` and `open` is free.
    #[inline]
    pub(crate) fn movable(
        &self,
        motion: Motion,
        crates: Bitboard<N>,
        player_area: &Bitboard<N>,
        open: &Bitboard<N>,
    ) -> Bitboard<N> {
        let can_move = &self.goals(motion).can_move;
        let (has_player, is_open) =
            (self.with_each_neighbour_in(player_area), self.with_each_neighbour_in(open));
        let mut movable = Bitboard::NONE;
        for side in SIDES {
            let has_room = match motion {
                Motion::Push => is_open[opposite(side)],
                Motion::Pull => self.with_neighbour_in(&is_open[side], side),
            };
            movable |= can_move[side] & has_player[side] & has_room;
        }
        crates & movable
    }

    /// These squares and the floor beside them.
    #[inline]
    pub(crate) fn dilated(&self, squares: &Bitboard<N>) -> Bitboard<N> {
        let [left, up, right, down] = self.with_each_neighbour_in(squares);
        *squares | ((left | up | right | down) & self.floor)
    }

    /// The sides of a square that are in a set.
    pub(crate) fn sides_in(&self, squares: &Bitboard<N>, square: Square) -> Sides {
        SIDES.map(|side| u8::from(squares.has(self.grid.next(square, side))) << side).sum()
    }
}

impl<const N: usize> Goals<N> {
    fn new(
        grid: &Grid,
        mover: &mut Mover,
        anywhere: &[Sides],
        motion: Motion,
        squares: Bitboard<N>,
    ) -> Self {
        let mut goals = Self {
            squares,
            live_sides: vec![0; anywhere.len()],
            can_move: [Bitboard::NONE; 4],
            distances: vec![u16::MAX; anywhere.len()],
            reachable: vec![Bitboard::NONE; anywhere.len()],
        };
        for goal in squares.iter() {
            for state in mover.spread(motion.reversed(), [(goal, ALL_SIDES)], anywhere) {
                goals.reachable[state.square()].insert(goal);
            }
        }
        let origins = squares.iter().map(|square| (square, ALL_SIDES));
        for state in mover.spread(motion.reversed(), origins, anywhere) {
            let square = state.square();
            goals.live_sides[square] |= state.sides;
            goals.distances[square] = goals.distances[square].min(state.distance);
            for side in each_side(state.sides) {
                let came_from =
                    grid.next(square, if motion == Motion::Push { side } else { opposite(side) });
                if came_from < grid.len {
                    goals.can_move[side].insert(came_from);
                }
            }
        }
        goals
    }

    /// Some squares, by their distances from the goals.
    pub(crate) fn nearest_first(&self, squares: Bitboard<N>) -> Vec<Square> {
        // Each sort by a key of its own would add kilobytes to the web player.
        let len = self.distances.len();
        let key = |square: Square| usize::from(self.distances[square]) * len + square;
        let mut keys: Vec<usize> = squares.iter().map(key).collect();
        keys.sort_unstable();
        keys.into_iter().map(|key| key % len).collect()
    }
}
