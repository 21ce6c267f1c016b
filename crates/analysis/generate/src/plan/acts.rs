//! Which rooms a plan has, and in what order they are met.

use super::draft::Kind::{self, *};
use super::wish::{Flow, Genre, MIN_ROOMS, Wish};
use crate::Rng;

/// The guide's shares, in percent.
const MIX: [(Kind, usize); 5] =
    [(Combat, 60), (Treasure, 15), (Challenge, 10), (Shop, 10), (Boss, 5)];
/// A dungeon gains a mini-boss for each this many rooms.
const ROOMS_AN_ACT: usize = 18;
const WIDEST_STEP: usize = 4;

/// The rooms from one quiet place up to a boss.
pub(super) struct Act {
    /// The rooms of one step are alternatives. The first step and the last have one room each.
    pub(super) steps: Vec<Vec<Kind>>,
    /// Dead ends.
    pub(super) sides: Vec<Kind>,
}

/// All the rooms but the exit.
pub(super) fn acts(wish: &Wish, rng: &mut Rng) -> Vec<Act> {
    match wish.genre {
        Genre::Roguelike => floors(wish, rng),
        Genre::Rpg => dungeon(wish, rng),
    }
}

/// Of an act's rooms, how many are to be further alternatives, and how many dead ends.
fn extras(flow: Flow, rooms: usize, rng: &mut Rng) -> (usize, usize) {
    let [twins, sides] = match flow {
        Flow::Linear => [0..=0, 14..=22],
        Flow::Branching => [20..=28, 14..=22],
        Flow::Hub => [5..=15, 10..=20],
        Flow::Open => [38..=48, 8..=14],
    };
    (rooms * rng.between(twins) / 100, rooms * rng.between(sides) / 100)
}

/// The part of a total that falls to one of several that share it evenly.
fn share(total: usize, index: usize, among: usize) -> usize {
    (total + index) / among
}

/// How many rooms each of some steps has, with so many more than one between them.
fn widths(steps: usize, twins: usize, rng: &mut Rng) -> Vec<usize> {
    let mut widths = vec![1; steps];
    for _ in 0..twins {
        let narrow: Vec<_> = (0..steps).filter(|&step| widths[step] < WIDEST_STEP).collect();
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

/// The counts nearest to the guide's mix, with at least one of each.
fn mix(total: usize) -> [usize; 5] {
    let mut counts = [1; 5];
    for _ in MIX.len()..total {
        let surplus = |&kind: &usize| (100 * counts[kind]) as i64 - (MIX[kind].1 * total) as i64;
        counts[(0..MIX.len()).min_by_key(surplus).unwrap_or(0)] += 1;
    }
    counts
}

fn floors(wish: &Wish, rng: &mut Rng) -> Vec<Act> {
    let counts = mix(wish.rooms - 2);
    let mut bags = vec![Vec::new(); counts[4]];
    let dealt = (0..4).flat_map(|kind| std::iter::repeat_n(MIX[kind].0, counts[kind]));
    (0..counts[4]).cycle().zip(dealt).for_each(|(floor, kind)| bags[floor].push(kind));

    let floor = |(index, mut bag): (usize, Vec<Kind>)| {
        let (twins, sides) = extras(wish.flow, bag.len() + 2, rng);
        rng.shuffle(&mut bag);
        let mut take = |kinds: &[Kind]| {
            bag.iter().position(|kind| kinds.contains(kind)).map(|found| bag.remove(found))
        };
        let opening = if index == 0 { Some(Entrance) } else { take(&[Shop]) };
        let first = take(&[Combat]);
        let wanted = [&[Treasure, Challenge][..], &[Treasure], &[Treasure, Challenge, Shop]];
        let sides: Vec<_> = wanted.into_iter().cycle().take(sides).filter_map(take).collect();
        let widths = widths(bag.len() + 1 - twins, twins, rng);
        let mut rest = first.into_iter().chain(bag);
        let body = widths.into_iter().map(|width| rest.by_ref().take(width).collect());
        let steps = [vec![opening.unwrap_or(Shop)]].into_iter().chain(body).chain([vec![Boss]]);
        Act { steps: steps.collect(), sides }
    };
    bags.into_iter().enumerate().map(floor).collect()
}

fn dungeon(wish: &Wish, rng: &mut Rng) -> Vec<Act> {
    let count = (wish.rooms / ROOMS_AN_ACT).max(2);
    // Each act after the first two has five rooms of the sequence over again.
    let spare = wish.rooms - MIN_ROOMS - 5 * (count - 2);
    let act = |index: usize| {
        let is_last = index + 1 == count;
        let mut body = if is_last { vec![Combat, Puzzle] } else { vec![Combat, Puzzle, Combat] };
        let mut spare = share(spare, count - 1 - index, count);
        let (twins, sides) = extras(wish.flow, spare + 5, rng);
        let mut spend = |wanted: usize| {
            let spent = wanted.min(spare);
            spare -= spent;
            spent
        };
        // With no room to rest in, the room before the boss is the quiet one.
        let rests = spend(usize::from(!is_last && wish.flow != Flow::Open));
        let (twins, sides) = (spend(twins), spend(sides));
        let rests = rests + spend(1 - rests);
        for _ in 0..spare {
            let kind = *rng.pick(&[Combat, Combat, Combat, Puzzle, Passage, Passage]);
            body.insert(rng.below(body.len()), kind);
        }
        let quiet = if rests > 0 { Some(Rest) } else { body.pop() };
        let widths = widths(body.len(), twins, rng);
        let body = body.into_iter().zip(widths).map(|(kind, width)| vec![kind; width]);
        let opening = if index == 0 { Entrance } else { Treasure };
        let closing = quiet.into_iter().chain([if is_last { Boss } else { MiniBoss }]);
        let steps = [vec![opening]].into_iter().chain(body).chain(closing.map(|kind| vec![kind]));
        let side = |number| {
            if number == 0 { Puzzle } else { *rng.pick(&[Treasure, Treasure, Secret, Shop]) }
        };
        Act { steps: steps.collect(), sides: (0..sides).map(side).collect() }
    };
    (0..count).map(act).collect()
}
