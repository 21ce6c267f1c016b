//! The assist that shows a route: the prover's own, from where the player stands.

use levelproof_platform::{Errand, Goal, Level, Limits, Run, State, find_inputs};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(4);
const MEMORY: usize = 256 << 20;
/// The ticks of route that are shown, and within which the player is looked for.
const AHEAD: usize = 200;
const BEHIND: usize = 60;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Status {
    #[default]
    Unasked,
    Searching,
    Found,
    /// None was found from a state.
    Lost(State),
}

#[derive(Default)]
pub(super) struct Guide {
    pub(super) status: Status,
    search: Option<(State, Receiver<Option<Vec<State>>>)>,
    route: Vec<State>,
    /// The point of the route that the player has come to.
    reached: usize,
}

fn search(level: &Level, from: State) -> Option<Vec<State>> {
    let limits = Limits::new(PATIENCE).with_memory(MEMORY);
    let inputs = [true, false].into_iter().find_map(|is_gentle| {
        let mut errand = Errand::to(Goal::Exit);
        (errand.from, errand.is_gentle) = (Some(from), is_gentle);
        find_inputs(level, errand, &if is_gentle { limits.share(2) } else { limits }).ok()?
    })?;
    let mut route = vec![from];
    Run::resumed(level, from).play(&inputs, |run, _| route.push(*run.state()));
    Some(route)
}

/// Whether `player` has read, thrown, solved and collected all that `other` has.
fn has_done_as_much(level: &Level, player: &State, other: &State) -> bool {
    let plan = level.blueprint();
    let covers = |count: usize, has: fn(&Level, &State, usize) -> bool| {
        (0..count).all(|index| has(level, player, index) || !has(level, other, index))
    };
    covers(plan.clues.len(), Level::has_read)
        && covers(plan.relays.len(), Level::has_thrown)
        && covers(plan.terminals.len(), Level::has_solved)
        && (!plan.wins_by_collecting || covers(plan.pickups.len(), Level::has_collected))
}

fn distance(first: &State, second: &State) -> i32 {
    let ((x, y), (other_x, other_y)) = (first.position(), second.position());
    (x - other_x).abs().max((y - other_y).abs())
}

impl Guide {
    pub(super) fn ahead(&self) -> &[State] {
        &self.route[self.reached..self.route.len().min(self.reached + AHEAD)]
    }

    /// Drops the route. A search that is under way is still waited for, so that only one ever runs.
    pub(super) fn forget(&mut self) {
        *self = Self { search: self.search.take(), ..Self::default() };
    }

    /// Keeps up with the player, and looks for a new route once they have left the old one.
    pub(super) fn follow(&mut self, run: &Run<Arc<Level>>) {
        let (level, state) = (run.level(), *run.state());
        if let Some((from, answer)) = &self.search {
            match answer.try_recv() {
                Err(TryRecvError::Empty) => return,
                _ if self.status == Status::Unasked => self.search = None,
                Ok(Some(route)) => *self = Self { status: Status::Found, route, ..Self::default() },
                _ => *self = Self { status: Status::Lost(*from), ..Self::default() },
            }
        }
        let leeway = level.blueprint().tile * 3 / 2;
        let is_settled = match self.status {
            Status::Found => self.advance(level, &state).is_some_and(|apart| apart <= leeway),
            Status::Lost(from) => {
                distance(&from, &state) <= leeway && has_done_as_much(level, &from, &state)
            }
            Status::Unasked | Status::Searching => false,
        };
        if !is_settled && state.is_grounded() && !run.is_won() {
            let (level, (reply, answer)) = (Arc::clone(level), mpsc::channel());
            // A thread that cannot start drops `reply`, which reads as no route.
            let _ = std::thread::Builder::new().spawn(move || reply.send(search(&level, state)));
            let search = Some((state, answer));
            *self = Self { status: Status::Searching, search, ..Self::default() };
        }
    }

    /// Moves to the nearest point, short of any clue that was missed, and gives how far off that is.
    fn advance(&mut self, level: &Level, state: &State) -> Option<i32> {
        let near = self.reached.saturating_sub(BEHIND)..self.route.len().min(self.reached + AHEAD);
        let open = near.take_while(|&index| has_done_as_much(level, state, &self.route[index]));
        let (apart, index) = open
            .map(|index| (distance(&self.route[index], state), std::cmp::Reverse(index)))
            .min()?;
        self.reached = index.0;
        Some(apart)
    }
}
