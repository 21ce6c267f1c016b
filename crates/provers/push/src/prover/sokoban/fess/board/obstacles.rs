//! Where one more crate would cut the floor in two, answered without a flood fill.
//!
//! The player cannot pass between walls or crates that touch, even at a corner. So a new crate
//! parts two of its sides exactly when it closes a ring of obstacles between them, which is when
//! two of the obstacles around it already belong to one group. Groups are few and cheap to find.

use super::grid::Grid;
use crate::prover::square::{ALL_SIDES, Sides, Square};
use std::sync::LazyLock;

/// A block of walls, or a crate. Walls come first.
type Id = u16;
const FREE: Id = Id::MAX;

/// What a crate on some square does to the floor around it.
#[derive(Clone, Copy)]
pub(crate) struct Cut {
    /// For each free side, the sides that the player can still walk to from it.
    pub(crate) joined: [Sides; 4],
    /// How many more regions of floor there are.
    pub(crate) regions: u8,
    /// How many ways round a block of walls it closes.
    pub(crate) loops: u8,
}

/// The eight squares around one, clockwise from the left, as runs of obstacles and gaps.
#[derive(Clone, Copy, Default)]
struct Ring {
    free_sides: Sides,
    runs: u8,
    /// The place in the ring at which each run begins.
    starts: [u8; 4],
    /// The sides in the gap that follows each run.
    gaps: [Sides; 4],
}

/// Every ring, indexed by a bit for each place that holds an obstacle.
static RINGS: LazyLock<[Ring; 256]> =
    LazyLock::new(|| std::array::from_fn(|bits| Ring::new(bits as u8)));

impl Ring {
    fn new(bits: u8) -> Self {
        const CORNERS: u8 = 0b1010_1010;
        // Obstacles on two neighbouring sides touch across the corner between them.
        let solid = bits | (bits.rotate_left(1) & bits.rotate_right(1) & CORNERS);
        let is_solid = |place: usize| (solid >> (place % 8)) & 1 != 0;
        let side_at = |place: usize| if place.is_multiple_of(2) { 1 << (place % 8 / 2) } else { 0 };
        let free_sides = (0..8).filter(|&place| !is_solid(place)).map(side_at).sum();
        let mut ring = Self { free_sides, ..Self::default() };
        for start in (0..8).filter(|&place| is_solid(place) && !is_solid(place + 7)) {
            let gap = (start..).skip_while(|&place| is_solid(place));
            let run = usize::from(ring.runs);
            ring.starts[run] = start as u8;
            ring.gaps[run] = gap.take_while(|&place| !is_solid(place)).map(side_at).sum();
            ring.runs += 1;
        }
        ring
    }
}

/// The walls and some crates, in groups that touch.
pub(crate) struct Obstacles {
    rings: &'static [Ring; 256],
    /// From a square to each place in its ring.
    offsets: [isize; 8],
    /// For each square, the obstacle on it, or `FREE`.
    ids: Vec<Id>,
    /// For each square, an index into `rings`.
    around: Vec<u8>,
    /// The number of blocks of walls.
    walls: Id,
    crates: Vec<Square>,
    /// Each pair of obstacles that touch, with the earlier first.
    contacts: Vec<[Id; 2]>,
    /// For each id, the least in its group.
    groups: Vec<Id>,
    /// The crate that `groups` leaves out.
    left_out: Id,
}

impl Obstacles {
    pub(crate) fn new(grid: &Grid) -> Self {
        let stride = grid.stride as isize;
        let offsets = [-1, -stride - 1, -stride, 1 - stride, 1, stride + 1, stride, stride - 1];
        const UNNUMBERED: Id = FREE - 1;
        let mut ids = vec![UNNUMBERED; grid.len + 2 * grid.stride + 2];
        grid.floor.iter().for_each(|&(_, square)| ids[square] = FREE);
        let mut walls = 0;
        for first in 0..ids.len() {
            if ids[first] != UNNUMBERED {
                continue;
            }
            let mut waiting = vec![first];
            while let Some(square) = waiting.pop() {
                if ids.get(square) == Some(&UNNUMBERED) {
                    ids[square] = walls;
                    waiting.extend(offsets.map(|offset| square.wrapping_add_signed(offset)));
                }
            }
            walls += 1;
        }
        let ring_of = |square: Square| {
            let is_wall = |offset| ids.get(square.wrapping_add_signed(offset)) != Some(&FREE);
            (0..8).map(|place| u8::from(is_wall(offsets[place])) << place).sum()
        };
        Self {
            rings: &RINGS,
            offsets,
            around: (0..ids.len()).map(ring_of).collect(),
            ids,
            walls,
            crates: Vec::new(),
            contacts: Vec::new(),
            groups: (0..walls).collect(),
            left_out: FREE,
        }
    }

    /// Replaces the crates.
    pub(crate) fn load(&mut self, crates: impl Iterator<Item = Square>) {
        while let Some(square) = self.crates.pop() {
            self.set(square, FREE);
        }
        self.contacts.clear();
        crates.for_each(|square| self.add(square));
        self.regroup(FREE);
    }

    fn add(&mut self, square: Square) {
        let id = self.walls + self.crates.len() as Id;
        let mut touching = self.around[square];
        let mut last = FREE;
        while touching != 0 {
            let other = self.id_at(square, touching.trailing_zeros() as u8);
            touching &= touching - 1;
            if other != last {
                self.contacts.push([other, id]);
            }
            last = other;
        }
        self.set(square, id);
        self.crates.push(square);
    }

    /// Takes a crate off the board until [`Self::put_back`].
    pub(crate) fn lift(&mut self, square: Square) -> Id {
        let id = self.ids[square];
        debug_assert!((self.walls..FREE).contains(&id), "only a crate can be lifted");
        self.set(square, FREE);
        // A crate with one run of obstacles around it holds no group together.
        let left_out = if self.ring(square).runs > 1 { id } else { FREE };
        if left_out != self.left_out {
            self.regroup(left_out);
        }
        id
    }

    pub(crate) fn put_back(&mut self, square: Square, id: Id) {
        self.set(square, id);
    }

    /// Changes a free square to a crate, or a crate to a free square.
    fn set(&mut self, square: Square, id: Id) {
        self.ids[square] = id;
        for (place, offset) in self.offsets.into_iter().enumerate() {
            // A neighbour sees this square at the opposite place in its own ring.
            self.around[square.wrapping_add_signed(offset)] ^= 1 << (place ^ 4);
        }
    }

    /// Finds the groups by union–find over the contacts, without one crate.
    fn regroup(&mut self, left_out: Id) {
        let groups = &mut self.groups;
        groups.clear();
        groups.extend(0..self.walls + self.crates.len() as Id);
        // A crate's contacts with those before it are listed together, so its group is at hand.
        let (mut newest, mut group) = (FREE, FREE);
        for &[earlier, id] in &self.contacts {
            if earlier == left_out || id == left_out {
                continue;
            }
            if id != newest {
                (newest, group) = (id, id);
            }
            let mut other = groups[usize::from(earlier)];
            while groups[usize::from(other)] != other {
                other = groups[usize::from(other)];
            }
            groups[usize::from(group.max(other))] = group.min(other);
            group = group.min(other);
        }
        // Each points to a lesser one, which by then points to the least.
        for id in 0..groups.len() {
            groups[id] = groups[usize::from(groups[id])];
        }
        self.left_out = left_out;
    }

    /// How many groups there are, just after a [`Self::load`].
    pub(crate) fn count_groups(&self) -> usize {
        (0..).zip(&self.groups).filter(|&(id, &group)| id == group).count()
    }

    /// How many ways round blocks of walls the crates close, just after a [`Self::load`].
    pub(crate) fn count_closed_loops(&self) -> usize {
        (0..self.walls).filter(|&id| self.groups[usize::from(id)] != id).count()
    }

    #[inline]
    fn ring(&self, square: Square) -> &Ring {
        &self.rings[usize::from(self.around[square])]
    }

    #[inline]
    fn id_at(&self, square: Square, place: u8) -> Id {
        self.ids[square.wrapping_add_signed(self.offsets[usize::from(place % 8)])]
    }

    #[inline]
    pub(crate) fn free_sides(&self, square: Square) -> Sides {
        self.ring(square).free_sides
    }

    /// What a crate would do on a free square that has a free side.
    #[inline]
    pub(crate) fn cut(&self, square: Square) -> Cut {
        let ring = self.ring(square);
        let mut cut = Cut { joined: [ring.free_sides; 4], regions: 0, loops: 0 };
        if ring.runs < 2 {
            return cut;
        }
        let mut groups = [FREE; 4];
        let mut wall_groups = 0_u8;
        for run in 0..usize::from(ring.runs) {
            let group = self.groups[usize::from(self.id_at(square, ring.starts[run]))];
            groups[run] = group;
            let Some(earlier) = groups[..run].iter().rposition(|&other| other == group) else {
                wall_groups += u8::from(group < self.walls);
                continue;
            };
            let enclosed: Sides = ring.gaps[earlier..run].iter().sum();
            for (side, joined) in cut.joined.iter_mut().enumerate() {
                *joined &=
                    if (enclosed >> side) & 1 != 0 { enclosed } else { ALL_SIDES ^ enclosed };
            }
            cut.regions += 1;
        }
        cut.loops = wall_groups.saturating_sub(1);
        cut
    }
}
