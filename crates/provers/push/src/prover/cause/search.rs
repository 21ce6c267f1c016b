//! Searches all play of a few crates, with the others taken away.

use super::floor::Floor;
use super::freeze::frozen;
use super::single_crate::{SingleCrate, live_sides};
use super::work::{OutOfWork, WorkLimit};
use crate::prover::collections::queue::BucketQueue;
use crate::prover::collections::store::Store;
use crate::prover::motion::Motion;
use crate::prover::square::{SIDES, Side, Sides, Square};
use crate::walk::UNREACHED;

/// What becomes of a crate that could be taken to a goal while no other moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FreeCrates {
    /// It is taken away. That only helps the player, and it spares following a crate all over the
    /// floor, so that dozens can be searched. But it misses crates that get in each other's way
    /// later.
    Vanish,
    /// Nothing, so the search is exact.
    Stay,
}

/// How a search of some crates ended.
pub(super) enum Outcome {
    /// There is no win, even with only these of the crates.
    Lost(Vec<Square>),
    Won,
    /// The work ran out. These of the crates were still in question.
    Open(Vec<Square>),
}

pub(super) struct Search<'a> {
    floor: &'a Floor,
    pub(super) motion: Motion,
    pub(super) live: Vec<Sides>,
    /// For each square, the fewest steps to a goal.
    steps: Vec<u32>,
    single_crate: SingleCrate<'a>,
    /// The walls, and the crates of the position being looked at.
    is_blocked: Vec<bool>,
    /// The squares of `is_blocked`, and those of `region`.
    is_flooded: Vec<bool>,
    /// Where the player can walk.
    region: Vec<Square>,
}

/// How the search from one position ended.
enum Ending {
    Lost,
    Won,
    /// Some crates vanished, and the others are back where they were.
    Fewer(Vec<Square>),
}

impl<'a> Search<'a> {
    pub(super) fn new(floor: &'a Floor, motion: Motion) -> Self {
        let live = live_sides(floor, motion);
        Self {
            floor,
            motion,
            steps: steps_to_goal(floor, motion, &live),
            live,
            single_crate: SingleCrate::new(floor),
            is_blocked: floor.blocked_by(&[]),
            is_flooded: floor.blocked_by(&[]),
            region: Vec::new(),
        }
    }

    /// Those of these crates that never move in a win.
    pub(super) fn frozen(&mut self, crates: &[Square]) -> Vec<Square> {
        self.place_crates(crates);
        frozen(self.floor, self.motion, &self.live, crates, &mut self.is_blocked)
    }

    pub(super) fn is_goal(&self, square: Square) -> bool {
        self.steps[square] == 0
    }

    /// Whether one of these crates is frozen off the goals.
    pub(super) fn is_frozen_off_target(&mut self, crates: &[Square]) -> bool {
        self.frozen(crates).iter().any(|&square| !self.is_goal(square))
    }

    /// Searches all play of `crates`, which are some of the motion's origins, in rising order.
    pub(super) fn run(
        &mut self,
        crates: &[Square],
        free: FreeCrates,
        work_limit: &mut WorkLimit,
    ) -> Outcome {
        let mut is_needed = self.floor.membership(&[]);
        for player in self.starts(crates) {
            let mut left = crates.to_vec();
            loop {
                match self.run_from(&left, player, free, work_limit) {
                    Ok(Ending::Fewer(fewer)) => left = fewer,
                    Ok(Ending::Lost) => break,
                    Ok(Ending::Won) => return Outcome::Won,
                    Err(OutOfWork) => return Outcome::Open(left),
                }
            }
            left.iter().for_each(|&square| is_needed[square] = true);
        }
        Outcome::Lost(crates.iter().copied().filter(|&square| is_needed[square]).collect())
    }

    /// A square of each region in which the player can begin. A win can end anywhere but on a
    /// target.
    fn starts(&self, crates: &[Square]) -> Vec<Square> {
        if self.motion == Motion::Push {
            return vec![self.floor.player];
        }
        let is_target = self.floor.membership(&self.floor.targets);
        let mut is_flooded = self.floor.blocked_by(crates);
        let mut starts = Vec::new();
        for square in 0..self.floor.len() {
            if !is_flooded[square] && !is_target[square] {
                self.floor.flood(square, &mut is_flooded, &mut Vec::new());
                starts.push(square);
            }
        }
        starts
    }

    fn run_from(
        &mut self,
        first: &[Square],
        first_player: Square,
        free: FreeCrates,
        work_limit: &mut WorkLimit,
    ) -> Result<Ending, OutOfWork> {
        let is_first = self.floor.membership(first);
        let mut seen = Store::new();
        let mut queue = BucketQueue::new();
        let mut arrivals = vec![(first.to_vec(), first_player)];
        loop {
            for (mut crates, player) in arrivals.drain(..) {
                work_limit.spend(self.floor.len() / 2 + 4 * crates.len())?;
                if self.is_frozen_off_target(&crates) {
                    continue;
                }
                let Some(mut id) = self.visit(&mut seen, &crates, player) else { continue };
                if free == FreeCrates::Vanish && self.take_free(&mut crates, player, work_limit)? {
                    let Some(fewer) = self.visit(&mut seen, &crates, player) else { continue };
                    id = fewer;
                }
                // Pulls must also end where the player can walk to the start.
                if crates.iter().all(|&square| self.is_goal(square))
                    && (self.motion == Motion::Push || self.can_walk_to(self.floor.player))
                {
                    return Ok(Ending::Won);
                }
                let moved = crates.iter().filter(|&&square| !is_first[square]).count();
                if moved == 0 && crates.len() < first.len() && self.can_walk_to(first_player) {
                    return Ok(Ending::Fewer(crates));
                }
                let priority = match free {
                    FreeCrates::Vanish => (crates.len() + moved) as u32,
                    FreeCrates::Stay => crates.iter().map(|&square| self.steps[square]).sum(),
                };
                queue.push(priority, id);
            }
            let Some((_, id)) = queue.pop() else { return Ok(Ending::Lost) };
            let position: Vec<_> = seen.key(id).iter().map(|&word| word as Square).collect();
            self.expand(&position[1..], position[0], &mut arrivals);
        }
    }

    /// Makes a position the current one, and gives its number unless it has been seen before.
    fn visit(&mut self, seen: &mut Store<bool>, crates: &[Square], player: Square) -> Option<u32> {
        self.place_crates(crates);
        self.walk(player);
        let corner = self.region.iter().min();
        let key: Vec<_> = corner.into_iter().chain(crates).map(|&square| square as u32).collect();
        let (id, is_known) = seen.entry(&key, false);
        (!std::mem::replace(is_known, true)).then_some(id)
    }

    /// Adds the crates and the player after each move from a position.
    fn expand(
        &mut self,
        crates: &[Square],
        player: Square,
        after: &mut Vec<(Vec<Square>, Square)>,
    ) {
        self.place_crates(crates);
        self.walk(player);
        for (index, &square) in crates.iter().enumerate() {
            for side in SIDES.filter(|&side| self.can_move(square, side)) {
                let shift = self.motion.shift(self.floor, square, side);
                let mut moved = crates.to_vec();
                moved.remove(index);
                moved.insert(moved.partition_point(|&other| other < shift.to), shift.to);
                after.push((moved, shift.player));
            }
        }
    }

    /// Takes away each free crate of the position being looked at, and says whether there was one.
    fn take_free(
        &mut self,
        crates: &mut Vec<Square>,
        player: Square,
        work_limit: &mut WorkLimit,
    ) -> Result<bool, OutOfWork> {
        let before = crates.len();
        let (mut index, mut kept_in_a_row) = (0, 0);
        while kept_in_a_row < crates.len() {
            index %= crates.len();
            if self.is_free(crates[index], player, work_limit)? {
                self.is_blocked[crates.remove(index)] = false;
                self.walk(player);
                kept_in_a_row = 0;
            } else {
                index += 1;
                kept_in_a_row += 1;
            }
        }
        Ok(crates.len() < before)
    }

    /// Whether a crate can be taken to a goal while no other moves. One that is on a goal already
    /// must be able to move, or it may be what is in the way.
    fn is_free(
        &mut self,
        square: Square,
        player: Square,
        work_limit: &mut WorkLimit,
    ) -> Result<bool, OutOfWork> {
        if !SIDES.into_iter().any(|side| self.can_move(square, side)) {
            return Ok(false);
        }
        self.is_blocked[square] = false;
        let floor_size = self.single_crate.analyse_floor(&self.is_blocked, player);
        self.is_blocked[square] = true;
        work_limit.spend(3 * floor_size)?;
        self.single_crate.clear();
        self.single_crate.place(square, self.single_crate.near_sides(square));
        Ok(self.single_crate.spread(self.motion, &|to, _| self.steps[to] == 0))
    }

    fn can_move(&self, square: Square, side: Side) -> bool {
        let shift = self.motion.shift(self.floor, square, side);
        self.can_walk_to(self.floor.next(square, side))
            && !self.is_blocked[shift.entered]
            && self.live[shift.to] & 1 << side != 0
    }

    fn place_crates(&mut self, crates: &[Square]) {
        self.is_blocked[..self.floor.len()].fill(false);
        crates.iter().for_each(|&square| self.is_blocked[square] = true);
    }

    fn walk(&mut self, player: Square) {
        self.is_flooded.copy_from_slice(&self.is_blocked);
        self.region.clear();
        self.floor.flood(player, &mut self.is_flooded, &mut self.region);
    }

    fn can_walk_to(&self, square: Square) -> bool {
        self.is_flooded[square] && !self.is_blocked[square]
    }
}

/// The steps from each live square to the nearest goal, over live squares. They only order a
/// search.
fn steps_to_goal(floor: &Floor, motion: Motion, live: &[Sides]) -> Vec<u32> {
    let mut steps = vec![UNREACHED; floor.len() + 1];
    let mut found = motion.goals(floor).to_vec();
    found.iter().for_each(|&goal| steps[goal] = 0);
    let mut done = 0;
    while let Some(&square) = found.get(done) {
        done += 1;
        for next in SIDES.map(|side| floor.next(square, side)) {
            if live[next] != 0 && steps[next] == UNREACHED {
                steps[next] = steps[square] + 1;
                found.push(next);
            }
        }
    }
    steps
}
