//! The assist that shows a route: the prover's own, from where the player stands.
//!
//! The player runs on while it is searched for. If they are off it when it arrives, a second and
//! much shorter search joins them to it, since another whole one would arrive as late.

use crate::search::{RouteAnswer, RouteRequest, SearchRequest, Task, Tasks};
use levelproof_platform::{Inputs, Level, Run, State};
use levelproof_recording::{Playthrough, Replay};
use std::ops::Range;
use std::rc::Rc;
use std::task::Poll;

/// The ticks of route that are shown, and within which the player is looked for.
const AHEAD: usize = 200;
const BEHIND: usize = 60;

#[derive(Clone, Copy, Default, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a guide has only one")]
pub(crate) enum GuideStatus {
    #[default]
    Unasked,
    Searching,
    Found,
    /// None was found from a state.
    Lost(State),
}

/// A search for a route that has yet to be answered.
struct PendingSearch {
    task: Task<RouteAnswer>,
    from: State,
    /// The point of the route that it may lead back to.
    join: Option<usize>,
    /// Where the player has been since it began.
    trail: Vec<State>,
}

/// Keeps a route ahead of the player, and searches again when they leave it.
#[derive(Default)]
pub(crate) struct RouteGuide {
    pub(crate) status: GuideStatus,
    search: Option<PendingSearch>,
    /// It stays in view while the next is searched for.
    route: Vec<State>,
    /// The point of the route that the player has come to.
    reached: usize,
    /// Whether the route was made of two, and so has never been played from end to end.
    is_joined: bool,
    /// Whether the player has yet to be on the route since it arrived.
    is_late: bool,
    last_position: (i32, i32),
}

/// Whether `player` has read, thrown, solved and collected all that `other` has.
fn has_done_as_much(level: &Level, player: &State, other: &State) -> bool {
    let blueprint = level.blueprint();
    let covers = |count: usize, has: fn(&Level, &State, usize) -> bool| {
        (0..count).all(|index| has(level, player, index) || !has(level, other, index))
    };
    covers(blueprint.clues.len(), Level::has_read)
        && covers(blueprint.relays.len(), Level::has_thrown)
        && covers(blueprint.terminals.len(), Level::has_solved)
        && (!(blueprint.wins_by_collecting || blueprint.exit_needs_pickups)
            || covers(blueprint.pickups.len(), Level::has_collected))
}

fn distance(first: &State, second: &State) -> i32 {
    let ((x, y), (other_x, other_y)) = (first.position(), second.position());
    (x - other_x).abs().max((y - other_y).abs())
}

/// How far from a route the player is still on it.
fn leeway(level: &Level) -> i32 {
    level.blueprint().tile * 3 / 2
}

impl RouteGuide {
    pub(crate) fn ahead(&self) -> &[State] {
        &self.route[self.reached..self.route.len().min(self.reached + AHEAD)]
    }

    /// Drops the route, and ends any search.
    pub(crate) fn forget(&mut self) {
        *self = Self::default();
    }

    /// Keeps up with the player, and looks for a new route once they have left the old one.
    /// `replay` is all that has been played of the level.
    pub(crate) fn follow(&mut self, playthrough: &Playthrough, replay: &Replay, tasks: &Rc<Tasks>) {
        let (level, state) = (&**playthrough.run.level(), *playthrough.run.state());
        let is_still =
            std::mem::replace(&mut self.last_position, state.position()) == state.position();
        if let Some(mut search) = self.search.take() {
            search.trail.push(state);
            match search.task.poll() {
                Poll::Pending => self.search = Some(search),
                Poll::Ready(answer) => self.adopt(level, &search, answer),
            }
        }
        let is_on_route = self.advance(level, &state).is_some_and(|apart| apart <= leeway(level));
        self.is_late &= !is_on_route;
        let is_settled = match self.status {
            // A player who stands still gives a whole search the time to catch up.
            GuideStatus::Found => is_on_route && !(self.is_joined && is_still),
            GuideStatus::Lost(from) => {
                distance(&from, &state) <= leeway(level) && has_done_as_much(level, &from, &state)
            }
            GuideStatus::Searching => true,
            GuideStatus::Unasked => false,
        };
        if !is_settled && state.is_grounded() && !playthrough.run.is_won() {
            let join = self.nearest(level, &state, State::is_grounded).filter(|_| self.is_late);
            let request = RouteRequest {
                blueprint: playthrough.level.blueprint().clone(),
                replay: replay.to_string(),
                join: join.map(|index| level.body(&self.route[index])),
            };
            let task = tasks.start(&SearchRequest::Route(Box::new(request)));
            self.search = Some(PendingSearch { task, from: state, join, trail: Vec::new() });
            self.status = GuideStatus::Searching;
        }
    }

    /// Makes a route of an answer, and goes along it as far as the player has meanwhile.
    fn adopt(&mut self, level: &Level, search: &PendingSearch, answer: Option<RouteAnswer>) {
        let old = std::mem::take(&mut self.route);
        self.reached = 0;
        let found = answer.and_then(|it| Some((it.inputs.parse::<Inputs>().ok()?, it.wins)));
        let Some((inputs, wins)) = found else {
            self.status = GuideStatus::Lost(search.from);
            return;
        };
        self.route.push(search.from);
        Run::resumed(level, search.from).play(&inputs, |run, _| self.route.push(*run.state()));
        if let Some(join) = search.join.filter(|_| !wins) {
            self.route.extend(&old[join..]);
        }
        self.status = GuideStatus::Found;
        self.is_joined = !wins;
        self.is_late = true;
        for state in &search.trail {
            self.advance(level, state);
        }
    }

    /// The points among which the player is looked for.
    fn near(&self) -> Range<usize> {
        self.reached.saturating_sub(BEHIND)..self.route.len().min(self.reached + AHEAD)
    }

    /// The nearest point that suits, short of any clue that was missed.
    fn nearest(&self, level: &Level, state: &State, suits: fn(&State) -> bool) -> Option<usize> {
        self.near()
            .take_while(|&index| has_done_as_much(level, state, &self.route[index]))
            .filter(|&index| suits(&self.route[index]))
            .min_by_key(|&index| (distance(&self.route[index], state), std::cmp::Reverse(index)))
    }

    /// Moves to the nearest point, and gives how far off that is.
    fn advance(&mut self, level: &Level, state: &State) -> Option<i32> {
        self.reached = self.nearest(level, state, |_| true)?;
        Some(distance(&self.route[self.reached], state))
    }
}
