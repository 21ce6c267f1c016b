//! Which of the pushes that the player can make now lose the level.

use crate::prover::cause;
use crate::prover::collections::queue::BucketQueue;
use crate::prover::collections::store::Store;
use crate::prover::solver::find_win;
use crate::state::{State, StateRepr};
use crate::{ActionKind, Cell, Direction, Level, Limits, Piece, Play, Verdict};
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

/// Judges each push that can be made from a level's start, in reading order. For a later position,
/// give it [`Play::remainder`].
///
/// `known` are inputs that may win, which saves searching. `progress` is told all the pushes
/// whenever more is known of them, first after the tests that take no time.
pub fn judge_pushes(
    level: &Level,
    known: &[Direction],
    limits: &Limits,
    mut progress: impl FnMut(&[Push]),
) -> Vec<Push> {
    let mut classifier = Classifier::new(level, limits);
    classifier.learn_from(known);
    classifier.run(&mut progress);
    classifier.pushes
}

/// A test of each push that is still undecided.
struct Round {
    test: Test,
    /// A push gets an equal share of the time that is left, divided by this.
    divisor: u32,
}

type Test = fn(&Level, &Limits) -> Verdict;

/// Short turns come first, so that one hard push does not keep the answers to the easy ones
/// waiting.
const ROUNDS: [Round; 4] = [
    Round { test: by_search, divisor: 16 },
    Round { test: by_cause, divisor: 2 },
    Round { test: by_search, divisor: 4 },
    Round { test: by_search, divisor: 1 },
];

fn without_search(level: &Level, limits: &Limits) -> Verdict {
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

/// Sorts the pushes into those that keep a win and those that lose.
struct Classifier<'a> {
    level: &'a Level,
    limits: Limits,
    pushes: Vec<Push>,
    /// For each push, the positions that it can lead to and that are not yet known to be lost.
    successors: Vec<Vec<Successor>>,
    /// Whether every walk was followed.
    is_complete: bool,
    is_winnable: bool,
}

/// A position, and the moves spent on the way to it.
struct Successor {
    state: State,
    spent: u32,
}

impl<'a> Classifier<'a> {
    fn new(level: &'a Level, limits: &Limits) -> Self {
        let mut found = BTreeMap::new();
        let is_complete = find_pushes(level, limits, &mut found);
        let push = |&(cell, direction): &(usize, usize)| Push {
            at: level.position(cell),
            direction: Direction::ALL[direction],
            verdict: Verdict::Unknown,
        };
        let pushes = found.keys().map(push).collect();
        let successors = found.into_values().collect();
        Self { level, limits: *limits, pushes, successors, is_complete, is_winnable: false }
    }

    fn run(&mut self, progress: &mut dyn FnMut(&[Push])) {
        let limits = self.limits;
        for index in self.undecided() {
            self.test(index, without_search, &limits);
        }
        progress(&self.pushes);

        // An answer for the position itself settles many pushes at once.
        if !self.is_winnable && !self.undecided().is_empty() {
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
        let undecided = self.undecided();
        for (done, &index) in undecided.iter().enumerate() {
            let share = self.limits.share(divisor * (undecided.len() - done) as u32);
            if self.pushes[index].verdict == Verdict::Unknown {
                self.test(index, test, &share);
                if self.pushes[index].verdict != Verdict::Unknown {
                    progress(&self.pushes);
                }
            }
        }
    }

    /// The indices of the pushes that have no verdict yet.
    fn undecided(&self) -> Vec<usize> {
        let all = 0..self.pushes.len();
        all.filter(|&index| self.pushes[index].verdict == Verdict::Unknown).collect()
    }

    fn test(&mut self, index: usize, test: Test, limits: &Limits) {
        let mut is_won = false;
        self.successors[index].retain(|successor| {
            if is_won || limits.is_over() {
                return true;
            }
            let left = self.level.budget().map(|budget| budget.saturating_sub(successor.spent));
            let mut after = self.level.clone().with_budget(left);
            after.start = successor.state.clone();
            let verdict = test(&after, limits);
            is_won = verdict == Verdict::Beatable;
            verdict != Verdict::Unbeatable
        });
        if is_won {
            self.pushes[index].verdict = Verdict::Beatable;
            self.note_win();
        } else if self.successors[index].is_empty() && self.is_complete {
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
            let kind = play.step(input).map(|action| action.kind);
            if matches!(kind, Some(ActionKind::Push(_) | ActionKind::Destroy | ActionKind::Unlock))
            {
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

    /// Records that the position can be won. With no budget and only crates about, so can any
    /// position from which pushes lead back to it.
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

/// Follows every walk, the cheapest first, and adds to `found` what each push leads to, by the cell
/// pushed and the direction. Says whether it finished.
///
/// Two walks to one push can differ in the key, in the phase of the traps, and in the enemies that
/// traps have destroyed.
fn find_pushes(
    level: &Level,
    limits: &Limits,
    found: &mut BTreeMap<(usize, usize), Vec<Successor>>,
) -> bool {
    let mut meter = Meter::new(limits);
    let mut least_spent = Store::new();
    let mut queue = BucketQueue::new();
    queue.push(0, least_spent.entry(level.start.words(), 0).0);
    let mut state = level.start.clone();
    let mut successor_bytes = 0;
    while let Some((spent, id)) = queue.pop() {
        state.load(least_spent.key(id));
        let is_over = level.is_won(&state) || level.budget().is_some_and(|budget| spent >= budget);
        if is_over || spent > *least_spent.value(id) {
            continue;
        }
        if meter.spend(state.words().len(), || least_spent.bytes() + successor_bytes).is_err() {
            return false;
        }
        for direction in Direction::ALL {
            let mut next = state.clone();
            let Some(action) = level.step(&mut next, direction) else { continue };
            let spent = spent + action.cost();
            match action.kind {
                ActionKind::Push(_) | ActionKind::Destroy => {
                    let push = (level.next(state.player(), direction), direction as usize);
                    successor_bytes += size_of::<Successor>() + size_of_val(next.words());
                    found.entry(push).or_default().push(Successor { state: next, spent });
                }
                ActionKind::Walk | ActionKind::Bump(_) => {
                    let (id, least) = least_spent.entry(next.words(), u32::MAX);
                    if spent < *least {
                        *least = spent;
                        queue.push(spent, id);
                    }
                }
                ActionKind::Unlock => {}
            }
        }
    }
    true
}
