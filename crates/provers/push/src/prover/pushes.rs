//! Which of the pushes that the player can make now lose the level.

use super::queue::BucketQueue;
use super::store::Store;
use super::{Limits, Verdict, cause, find_win};
use crate::state::State;
use crate::{Cell, Deed, Direction, Level, Piece, Play};
use levelproof_proof::Meter;
use std::collections::BTreeMap;

/// A push that the player can walk to and make, with nothing else pushed or unlocked on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Push {
    /// Where the crate or enemy stands before it.
    pub at: Cell,
    /// The way that it is pushed.
    pub direction: Direction,
    /// Whether the level can be won after it, within the budget. It is `Unbeatable` only if that is
    /// proved for every walk to the push.
    pub verdict: Verdict,
}

/// Judges each push that can be made from a level's start, in reading order. For a later position, give
/// it [`Play::remainder`].
///
/// `known` are inputs that may win, which saves searching. `progress` is told all the pushes whenever
/// more is known of them, first after the tests that take no time.
pub fn judge_pushes(
    level: &Level,
    known: &[Direction],
    limits: &Limits,
    mut progress: impl FnMut(&[Push]),
) -> Vec<Push> {
    let mut judge = Judge::new(level, limits);
    judge.learn_from(known);
    judge.run(&mut progress);
    judge.pushes
}

/// A test of each push that is still open.
struct Round {
    test: Test,
    /// A push gets an equal share of the time that is left, divided by this.
    divisor: u32,
}

type Test = fn(&Level, &Limits) -> Verdict;

/// Short turns come first, so that one hard push does not keep the answers to the easy ones waiting.
const ROUNDS: [Round; 4] = [
    Round { test: by_search, divisor: 16 },
    Round { test: by_cause, divisor: 2 },
    Round { test: by_search, divisor: 4 },
    Round { test: by_search, divisor: 1 },
];

fn at_a_glance(level: &Level, limits: &Limits) -> Verdict {
    if level.is_won(&level.start) {
        Verdict::Beatable
    } else if level.budget() == Some(0) || cause::is_plainly_lost(level, limits) {
        Verdict::Unbeatable
    } else {
        Verdict::Unknown
    }
}

fn by_cause(level: &Level, limits: &Limits) -> Verdict {
    if cause::is_lost(level, limits) { Verdict::Unbeatable } else { Verdict::Unknown }
}

fn by_search(level: &Level, limits: &Limits) -> Verdict {
    match find_win(level, limits) {
        Ok(Some(_)) => Verdict::Beatable,
        Ok(None) => Verdict::Unbeatable,
        Err(_) => Verdict::Unknown,
    }
}

struct Judge<'a> {
    level: &'a Level,
    limits: Limits,
    pushes: Vec<Push>,
    /// For each push, the positions that it can lead to and that are not yet known to be lost.
    sequels: Vec<Vec<Sequel>>,
    /// Whether every walk was followed.
    is_complete: bool,
    is_winnable: bool,
}

/// A position, and the moves spent on the way to it.
struct Sequel {
    state: State,
    spent: u32,
}

impl<'a> Judge<'a> {
    fn new(level: &'a Level, limits: &Limits) -> Self {
        let mut found = BTreeMap::new();
        let is_complete = walk(level, limits, &mut found);
        let push = |&(cell, direction): &(usize, usize)| Push {
            at: level.position(cell),
            direction: Direction::ALL[direction],
            verdict: Verdict::Unknown,
        };
        let pushes = found.keys().map(push).collect();
        let sequels = found.into_values().collect();
        Self { level, limits: *limits, pushes, sequels, is_complete, is_winnable: false }
    }

    fn run(&mut self, progress: &mut dyn FnMut(&[Push])) {
        let limits = self.limits;
        for index in self.open() {
            self.test(index, at_a_glance, &limits);
        }
        progress(&self.pushes);

        // An answer for the position itself settles many pushes at once.
        if !self.is_winnable && !self.open().is_empty() {
            match find_win(self.level, &limits.share(3)) {
                Ok(Some(win)) => self.learn_from(&win.inputs().collect::<Vec<_>>()),
                Ok(None) => return self.lose_all(progress),
                Err(_) => {}
            }
            progress(&self.pushes);
        }

        for round in ROUNDS {
            self.round(round, progress);
        }
    }

    fn round(&mut self, Round { test, divisor }: Round, progress: &mut dyn FnMut(&[Push])) {
        let open = self.open();
        for (done, &index) in open.iter().enumerate() {
            let share = self.limits.share(divisor * (open.len() - done) as u32);
            if self.pushes[index].verdict == Verdict::Unknown {
                self.test(index, test, &share);
                if self.pushes[index].verdict != Verdict::Unknown {
                    progress(&self.pushes);
                }
            }
        }
    }

    fn open(&self) -> Vec<usize> {
        let all = 0..self.pushes.len();
        all.filter(|&index| self.pushes[index].verdict == Verdict::Unknown).collect()
    }

    fn test(&mut self, index: usize, test: Test, limits: &Limits) {
        let mut is_won = false;
        self.sequels[index].retain(|sequel| {
            if is_won || limits.is_over() {
                return true;
            }
            let left = self.level.budget().map(|budget| budget.saturating_sub(sequel.spent));
            let mut after = self.level.clone().with_budget(left);
            after.start = sequel.state.clone();
            let verdict = test(&after, limits);
            is_won = verdict == Verdict::Beatable;
            verdict != Verdict::Unbeatable
        });
        if is_won {
            self.pushes[index].verdict = Verdict::Beatable;
            self.note_win();
        } else if self.sequels[index].is_empty() && self.is_complete {
            self.pushes[index].verdict = Verdict::Unbeatable;
        }
    }

    fn lose_all(&mut self, progress: &mut dyn FnMut(&[Push])) {
        self.pushes.iter_mut().for_each(|push| push.verdict = Verdict::Unbeatable);
        progress(&self.pushes);
    }

    /// If these inputs win, their first push does.
    fn learn_from(&mut self, inputs: &[Direction]) {
        let mut play = Play::new(self.level.clone());
        let mut first = None;
        for &input in inputs {
            let faced = self.level.neighbour(play.player(), input);
            let deed = play.step(input).map(|action| action.deed);
            if matches!(deed, Some(Deed::Push(_) | Deed::Destroy | Deed::Unlock)) {
                first = first.or(faced.map(|at| (at, input)));
            }
        }
        if play.is_won() {
            for push in self.pushes.iter_mut().filter(|it| Some((it.at, it.direction)) == first) {
                push.verdict = Verdict::Beatable;
            }
            self.note_win();
        }
    }

    /// The position can be won. With moves to spare and only crates about, so can any that leads back.
    fn note_win(&mut self) {
        let level = self.level;
        let has_only_crates = level.start.pieces().all(|(_, piece)| piece == Piece::Crate);
        let is_news = !std::mem::replace(&mut self.is_winnable, true);
        if is_news && has_only_crates && level.budget().is_none() {
            let undoable = cause::undoable(level, &self.limits);
            for push in
                self.pushes.iter_mut().filter(|it| undoable.contains(&(it.at, it.direction)))
            {
                push.verdict = Verdict::Beatable;
            }
        }
    }
}

/// Follows every walk, the cheapest first, and notes what each push from it leads to, by the cell pushed
/// and the direction. Walks can differ in the key, the traps, and the enemies that traps have destroyed.
/// Says whether it finished.
fn walk(level: &Level, limits: &Limits, found: &mut BTreeMap<(usize, usize), Vec<Sequel>>) -> bool {
    let mut meter = Meter::new(limits);
    let mut least_spent = Store::new();
    let mut queue = BucketQueue::new();
    queue.push(0, least_spent.entry(level.start.words(), 0).0);
    let mut state = level.start.clone();
    let mut sequel_bytes = 0;
    while let Some((spent, id)) = queue.pop() {
        state.load(least_spent.key(id));
        let is_over = level.is_won(&state) || level.budget().is_some_and(|budget| spent >= budget);
        if is_over || spent > *least_spent.value(id) {
            continue;
        }
        if meter.spend(state.words().len(), || least_spent.bytes() + sequel_bytes).is_err() {
            return false;
        }
        for direction in Direction::ALL {
            let mut next = state.clone();
            let Some(action) = level.step(&mut next, direction) else { continue };
            let spent = spent + action.cost();
            match action.deed {
                Deed::Push(_) | Deed::Destroy => {
                    let push = (level.next(state.player(), direction), direction as usize);
                    sequel_bytes += size_of::<Sequel>() + size_of_val(next.words());
                    found.entry(push).or_default().push(Sequel { state: next, spent });
                }
                Deed::Walk | Deed::Bump(_) => {
                    let (id, least) = least_spent.entry(next.words(), u32::MAX);
                    if spent < *least {
                        *least = spent;
                        queue.push(spent, id);
                    }
                }
                Deed::Unlock => {}
            }
        }
    }
    true
}
