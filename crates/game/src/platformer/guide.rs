//! The assist that shows a route: the prover's own, from where the player stands.

use crate::task::{Effort, Task};
use levelproof_platform::{Goal, Level, Query, Run, State, find_inputs};
use std::sync::Arc;
use std::task::Poll;

/// After this many ticks on one spot, the player would not feel a pause.
const REST: u32 = 20;
/// The ticks of route that are shown, and within which the player is looked for.
const AHEAD: usize = 200;
const BEHIND: usize = 60;

#[derive(Clone, Copy, Default, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a guide has only one")]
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
    search: Option<(State, Task<Option<Vec<State>>>)>,
    route: Vec<State>,
    /// The point of the route that the player has come to.
    reached: usize,
    /// Where the player was last seen during a search, and for how many ticks.
    rest: ((i32, i32), u32),
}

fn search(level: &Level, from: State, effort: &Effort) -> Option<Vec<State>> {
    // The route is for the game on the screen, in which what is not known is not there.
    let level = &level.provisional();
    let inputs = [true, false].into_iter().find_map(|is_gentle| {
        let mut query = Query::to(Goal::Exit);
        (query.from, query.is_gentle) = (Some(from), is_gentle);
        // Only the last try saves time for a route that is hard to follow.
        let shares = if is_gentle && effort.is_last { 2 } else { 1 };
        find_inputs(level, query, &effort.limits.share(shares)).ok()?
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
        let leeway = level.blueprint().tile * 3 / 2;
        if let Some((from, task)) = &mut self.search {
            let has_stayed = self.rest.0 == state.position();
            self.rest = (state.position(), if has_stayed { self.rest.1 + 1 } else { 0 });
            let is_resting = self.rest.1 >= REST;
            let is_stale =
                self.status == Status::Unasked || is_resting && distance(from, &state) > leeway;
            match task.poll(is_resting && !is_stale) {
                Poll::Pending if !is_stale || task.is_running() => return,
                Poll::Pending => *self = Self::default(),
                _ if self.status == Status::Unasked => self.search = None,
                Poll::Ready(Some(Some(route))) => {
                    *self = Self { status: Status::Found, route, ..Self::default() }
                }
                _ => *self = Self { status: Status::Lost(*from), ..Self::default() },
            }
        }
        let is_settled = match self.status {
            Status::Found => self.advance(level, &state).is_some_and(|apart| apart <= leeway),
            Status::Lost(from) => {
                distance(&from, &state) <= leeway && has_done_as_much(level, &from, &state)
            }
            Status::Unasked | Status::Searching => false,
        };
        if !is_settled && state.is_grounded() && !run.is_won() {
            let level = Arc::clone(level);
            let search = Some((state, Task::start(move |effort| search(&level, state, effort))));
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
