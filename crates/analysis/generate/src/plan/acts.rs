//! Which rooms a plan has, and in what order they are met.

use super::draft::RoomKind::{self, *};
use super::request::{Flow, Genre, MIN_ROOMS, PlanRequest};
use crate::Rng;

/// The usual mix of a roguelike's rooms, in percent.
const MIX: [(RoomKind, usize); 5] =
    [(Combat, 60), (Treasure, 15), (Challenge, 10), (Shop, 10), (Boss, 5)];
/// A dungeon gains a mini-boss for each this many rooms.
const ROOMS_PER_ACT: usize = 18;
const MAX_ALTERNATIVES: usize = 4;

/// The rooms from one quiet place up to a boss.
pub(super) struct Act {
    /// The rooms of one step are alternatives. The first step and the last have one room each.
    pub(super) steps: Vec<Vec<RoomKind>>,
    /// The rooms that hang off the steps.
    pub(super) dead_ends: Vec<RoomKind>,
}

/// All the rooms but the exit.
pub(super) fn acts(request: &PlanRequest, rng: &mut Rng) -> Vec<Act> {
    match request.genre {
        Genre::Roguelike => floors(request, rng),
        Genre::Rpg => dungeon(request, rng),
    }
}

/// Of an act's rooms, how many are to be further alternatives, and how many dead ends.
fn extras(flow: Flow, rooms: usize, rng: &mut Rng) -> (usize, usize) {
    let [alternatives, dead_ends] = match flow {
        Flow::Linear => [0..=0, 14..=22],
        Flow::Branching => [20..=28, 14..=22],
        Flow::Hub => [5..=15, 10..=20],
        Flow::Open => [38..=48, 8..=14],
    };
    (rooms * rng.between(alternatives) / 100, rooms * rng.between(dead_ends) / 100)
}

/// The part of a total that falls to one of several that share it evenly.
fn share(total: usize, index: usize, among: usize) -> usize {
    (total + index) / among
}

/// How many rooms each of some steps has, with so many more than one between them.
fn widths(steps: usize, alternatives: usize, rng: &mut Rng) -> Vec<usize> {
    let mut widths = vec![1; steps];
    for _ in 0..alternatives {
        let narrow: Vec<_> = (0..steps).filter(|&step| widths[step] < MAX_ALTERNATIVES).collect();
        // The narrower of two spreads the forks out.
        let step = if narrow.is_empty() {
            rng.below(steps)
        } else {
            std::cmp::min_by_key(*rng.pick(&narrow), *rng.pick(&narrow), |&step| widths[step])
        };
        widths[step] += 1;
    }
    widths
}

/// How many of `total` rooms are of each kind in [`MIX`]. Each kind gets one, and each further room
/// goes to the kind that is furthest below its share.
fn mix(total: usize) -> [usize; 5] {
    let mut counts = [1; 5];
    for _ in MIX.len()..total {
        let surplus = |&kind: &usize| (100 * counts[kind]) as i64 - (MIX[kind].1 * total) as i64;
        counts[(0..MIX.len()).min_by_key(surplus).unwrap_or(0)] += 1;
    }
    counts
}

/// A roguelike's acts: a floor for each boss, with the other rooms dealt evenly among them.
fn floors(request: &PlanRequest, rng: &mut Rng) -> Vec<Act> {
    // The entrance and the exit are no part of the mix.
    let [others @ .., bosses] = mix(request.rooms - 2);
    let mut bags = vec![Vec::new(); bosses];
    let dealt =
        MIX.iter().zip(others).flat_map(|(&(kind, _), count)| std::iter::repeat_n(kind, count));
    (0..bosses).cycle().zip(dealt).for_each(|(floor, kind)| bags[floor].push(kind));

    let floor = |(index, mut bag): (usize, Vec<RoomKind>)| {
        let (alternatives, dead_ends) = extras(request.flow, bag.len() + 2, rng);
        rng.shuffle(&mut bag);
        let mut take = |kinds: &[RoomKind]| {
            bag.iter().position(|kind| kinds.contains(kind)).map(|found| bag.remove(found))
        };
        let opening = if index == 0 { Some(Entrance) } else { take(&[Shop]) };
        let first = take(&[Combat]);
        let wanted = [&[Treasure, Challenge][..], &[Treasure], &[Treasure, Challenge, Shop]];
        let dead_ends: Vec<_> =
            wanted.into_iter().cycle().take(dead_ends).filter_map(take).collect();
        let widths = widths(bag.len() + 1 - alternatives, alternatives, rng);
        let mut rest = first.into_iter().chain(bag);
        let body = widths.into_iter().map(|width| rest.by_ref().take(width).collect());
        let steps = [vec![opening.unwrap_or(Shop)]].into_iter().chain(body).chain([vec![Boss]]);
        Act { steps: steps.collect(), dead_ends }
    };
    bags.into_iter().enumerate().map(floor).collect()
}

/// An RPG's acts, each of which follows the usual sequence of a dungeon.
fn dungeon(request: &PlanRequest, rng: &mut Rng) -> Vec<Act> {
    let count = (request.rooms / ROOMS_PER_ACT).max(2);
    // Each act after the first two has five rooms of the sequence over again.
    let spare = request.rooms - MIN_ROOMS - 5 * (count - 2);
    let act = |index: usize| {
        let is_last = index + 1 == count;
        let mut body = if is_last { vec![Combat, Puzzle] } else { vec![Combat, Puzzle, Combat] };
        let mut spare = share(spare, count - 1 - index, count);
        let (alternatives, dead_ends) = extras(request.flow, spare + 5, rng);
        let mut spend = |wanted: usize| {
            let spent = wanted.min(spare);
            spare -= spent;
            spent
        };
        // With no room to rest in, the room before the boss is the quiet one.
        let rests = spend(usize::from(!is_last && request.flow != Flow::Open));
        let (alternatives, dead_ends) = (spend(alternatives), spend(dead_ends));
        let rests = rests + spend(1 - rests);
        for _ in 0..spare {
            let kind = *rng.pick(&[Combat, Combat, Combat, Puzzle, Passage, Passage]);
            body.insert(rng.below(body.len()), kind);
        }
        let quiet = if rests > 0 { Some(Rest) } else { body.pop() };
        let widths = widths(body.len(), alternatives, rng);
        let body = body.into_iter().zip(widths).map(|(kind, width)| vec![kind; width]);
        let opening = if index == 0 { Entrance } else { Treasure };
        let closing = quiet.into_iter().chain([if is_last { Boss } else { MiniBoss }]);
        let steps = [vec![opening]].into_iter().chain(body).chain(closing.map(|kind| vec![kind]));
        let dead_end = |number| {
            if number == 0 { Puzzle } else { *rng.pick(&[Treasure, Treasure, Secret, Shop]) }
        };
        Act { steps: steps.collect(), dead_ends: (0..dead_ends).map(dead_end).collect() }
    };
    (0..count).map(act).collect()
}
