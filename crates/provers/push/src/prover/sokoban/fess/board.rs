//! What never changes in a level, as bitboards.

use super::features::{Features, MAX_COUNT};
use super::grid::{ALL_SIDES, Grid, Side, Sides, each_side, opposite};
use super::matching::Matching;
use super::mover::{Mover, Stand, Way};
use super::obstacles::Obstacles;
use super::squares::{Square, Squares};
use crate::{Level, Thing};

pub(super) struct Board<const N: usize> {
    pub(super) grid: Grid,
    pub(super) floor: Squares<N>,
    pub(super) player: Square,
    /// There are more targets than crates, so that some stay empty.
    pub(super) has_spare_targets: bool,
    /// One for each crate. Of spare targets, those nearest to the crates are chosen.
    filled_targets: Squares<N>,
    /// Every side of every square, for a [`Mover`] that may go anywhere.
    pub(super) anywhere: Vec<Sides>,
    goals: [Goals<N>; 2],
}

/// Where the crates must end, for a search that runs one [`Way`].
pub(super) struct Goals<const N: usize> {
    pub(super) squares: Squares<N>,
    /// For each square, the player's sides from which a lone crate there can get to a goal.
    pub(super) live_sides: Vec<Sides>,
    /// For each side of the player, the squares from which a crate moves to one that is live.
    pub(super) can_move: [Squares<N>; 4],
    /// For each square, the fewest pushes or pulls to a goal.
    pub(super) distances: Vec<u16>,
    /// For each square, the goals that a lone crate there can get to.
    pub(super) reachable: Vec<Squares<N>>,
}

/// The crates, and where the player can walk among them.
#[derive(Clone, Copy)]
pub(super) struct Position<const N: usize> {
    pub(super) crates: Squares<N>,
    pub(super) reach: Squares<N>,
}

/// A macro move: one crate goes any distance, and the player ends on this side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Move {
    pub(super) from: u16,
    pub(super) to: u16,
    pub(super) side: u8,
}

impl Move {
    pub(super) fn new(from: Square, to: &Stand) -> Self {
        Self { from: from as u16, to: to.square, side: to.side }
    }

    pub(super) fn from(self) -> Square {
        self.from.into()
    }

    pub(super) fn to(self) -> Square {
        self.to.into()
    }

    pub(super) fn side(self) -> Side {
        self.side.into()
    }
}

impl<const N: usize> Board<N> {
    /// `None` if the crates could not each have a target even were none in another's way.
    pub(super) fn new(level: &Level, grid: Grid) -> Option<Self> {
        let holding = |thing| -> Squares<N> {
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
        let goals = [(Way::Push, targets), (Way::Pull, crates)]
            .map(|(way, squares)| Goals::new(&grid, &mut mover, &anywhere, way, squares));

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

    pub(super) fn goals(&self, way: Way) -> &Goals<N> {
        &self.goals[way as usize]
    }

    pub(super) fn start(&self) -> Position<N> {
        self.position(self.goals(Way::Pull).squares, self.player)
    }

    /// Where a search begins. The player could end a solution in any region.
    pub(super) fn roots(&self, way: Way) -> Vec<Position<N>> {
        match way {
            Way::Push => vec![self.start()],
            Way::Pull => {
                let regions = self.regions(self.floor - self.filled_targets);
                regions.map(|reach| Position { crates: self.filled_targets, reach }).collect()
            }
        }
    }

    /// Where the crates are when a search begins.
    pub(super) fn origins(&self, way: Way) -> Squares<N> {
        match way {
            Way::Push => self.goals(Way::Pull).squares,
            Way::Pull => self.filled_targets,
        }
    }

    /// The goals that every solution fills.
    pub(super) fn must_fill(&self, way: Way) -> Squares<N> {
        if self.has_spare_targets { Squares::NONE } else { self.goals(way).squares }
    }

    /// The regions and closed loops that these crates make. `obstacles` must be loaded with them.
    ///
    /// As a graph in the plane the free floor has `squares - steps + faces = regions`, by Euler's
    /// formula. Its inner faces are the free blocks of 2×2, and one round each group of obstacles
    /// but that of the outer wall.
    pub(super) fn connectivity(&self, crates: &Squares<N>, obstacles: &Obstacles) -> Features {
        let free = self.floor - *crates;
        let (across, down) = (free & self.having(&free, 2), free & self.having(&free, 3));
        let faces = (across & self.having(&across, 3)).len() + obstacles.count_groups() - 1;
        Features {
            regions: (free.len() + faces - across.len() - down.len()).min(MAX_COUNT) as u8,
            closed_loops: obstacles.count_closed_loops().min(MAX_COUNT) as u8,
            ..Features::default()
        }
    }

    pub(super) fn position(&self, crates: Squares<N>, player: Square) -> Position<N> {
        Position { crates, reach: self.flood(self.floor - crates, player) }
    }

    /// Where the player stands after a move.
    pub(super) fn player_after(&self, shift: Move) -> Square {
        self.grid.next(shift.to(), shift.side())
    }

    pub(super) fn after(&self, crates: Squares<N>, shift: Move) -> Position<N> {
        self.position(crates.without(shift.from()).with(shift.to()), self.player_after(shift))
    }

    pub(super) fn is_solved(&self, way: Way, position: &Position<N>) -> bool {
        position.crates.is_within(&self.goals(way).squares)
            && (way == Way::Push || position.reach.has(self.player))
    }

    pub(super) fn flood(&self, open: Squares<N>, from: Square) -> Squares<N> {
        open.flood(Squares::one(from), self.grid.stride)
    }

    /// The connected parts of a set of squares.
    pub(super) fn regions(&self, mut open: Squares<N>) -> impl Iterator<Item = Squares<N>> {
        std::iter::from_fn(move || {
            let region = self.flood(open, open.first()?);
            open -= region;
            Some(region)
        })
    }

    /// The squares that have one of these on a given side.
    #[inline(always)]
    pub(super) fn having(&self, squares: &Squares<N>, side: Side) -> Squares<N> {
        squares.shifted(-self.grid.offset(side))
    }

    /// The same for each side.
    #[inline(always)]
    pub(super) fn having_each(&self, squares: &Squares<N>) -> [Squares<N>; 4] {
        [
            self.having(squares, 0),
            self.having(squares, 1),
            self.having(squares, 2),
            self.having(squares, 3),
        ]
    }

    /// Those of `crates` that can be moved one square and stay live, if the player can be anywhere
    /// in `stands` and `open` is free.
    #[inline]
    pub(super) fn movable(
        &self,
        way: Way,
        crates: Squares<N>,
        stands: &Squares<N>,
        open: &Squares<N>,
    ) -> Squares<N> {
        let can_move = &self.goals(way).can_move;
        let (has_stand, is_open) = (self.having_each(stands), self.having_each(open));
        let mut movable = Squares::NONE;
        for side in 0..4 {
            let has_room = match way {
                Way::Push => is_open[opposite(side)],
                Way::Pull => self.having(&is_open[side], side),
            };
            movable |= can_move[side] & has_stand[side] & has_room;
        }
        crates & movable
    }

    /// These squares and the floor beside them.
    #[inline]
    pub(super) fn grown(&self, squares: &Squares<N>) -> Squares<N> {
        let [left, up, right, down] = self.having_each(squares);
        *squares | ((left | up | right | down) & self.floor)
    }

    /// The sides of a square that are in a set.
    pub(super) fn sides_in(&self, squares: &Squares<N>, square: Square) -> Sides {
        (0..4).map(|side| u8::from(squares.has(self.grid.next(square, side))) << side).sum()
    }
}

impl<const N: usize> Goals<N> {
    fn new(
        grid: &Grid,
        mover: &mut Mover,
        anywhere: &[Sides],
        way: Way,
        squares: Squares<N>,
    ) -> Self {
        let mut goals = Self {
            squares,
            live_sides: vec![0; anywhere.len()],
            can_move: [Squares::NONE; 4],
            distances: vec![u16::MAX; anywhere.len()],
            reachable: vec![Squares::NONE; anywhere.len()],
        };
        for goal in squares.iter() {
            for stand in mover.spread(way.reversed(), [(goal, ALL_SIDES)], anywhere) {
                goals.reachable[stand.square()].insert(goal);
            }
        }
        let origins = squares.iter().map(|square| (square, ALL_SIDES));
        for stand in mover.spread(way.reversed(), origins, anywhere) {
            let square = stand.square();
            goals.live_sides[square] |= stand.sides;
            goals.distances[square] = goals.distances[square].min(stand.distance);
            for side in each_side(stand.sides) {
                let came_from =
                    grid.next(square, if way == Way::Push { side } else { opposite(side) });
                if came_from < grid.len {
                    goals.can_move[side].insert(came_from);
                }
            }
        }
        goals
    }

    /// Some squares, by their distances from the goals.
    pub(super) fn nearest_first(&self, squares: Squares<N>) -> Vec<Square> {
        // Each sort by a key of its own would add kilobytes to the web player.
        let len = self.distances.len();
        let key = |square: Square| usize::from(self.distances[square]) * len + square;
        let mut keys: Vec<usize> = squares.iter().map(key).collect();
        keys.sort_unstable();
        keys.into_iter().map(|key| key % len).collect()
    }
}
