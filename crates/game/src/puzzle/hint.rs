//! Hints from the solver, worked out while play goes on.

use crate::task::Task;
use levelproof_push::{Direction, Limits, Play, Solution, find_win};
use std::task::Poll;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Hint {
    Go(Direction),
    /// The fewest undos after which the level can be won.
    Undo(usize),
    /// With fewer undos than this it cannot, and time ran out before more was known.
    UndoAtLeast(usize),
    /// The level cannot be won even from its start.
    Hopeless,
    Unknown,
}

impl Hint {
    /// What is left of it after one undo, so that the player need not keep count.
    pub(super) fn after_undo(self) -> Option<Self> {
        match self {
            Self::Undo(count @ 2..) => Some(Self::Undo(count - 1)),
            Self::UndoAtLeast(count @ 2..) => Some(Self::UndoAtLeast(count - 1)),
            _ => None,
        }
    }
}

/// Positions on the way to a win, each with its next input.
type Route = Vec<(Play, Direction)>;

#[derive(Default)]
pub(super) struct Adviser {
    /// Kept so that a player who follows hints is led along one solution, and at once.
    route: Route,
    /// There is at most one search at a time, however often a hint is asked for.
    search: Option<(Play, Task<(Hint, Route)>)>,
}

impl Adviser {
    /// The hint for the last of an attempt's positions, or `None` while it is being worked out.
    pub(super) fn ask(&mut self, now: &Play, attempt: impl FnOnce() -> Vec<Play>) -> Option<Hint> {
        if let Some((_, input)) = self.route.iter().find(|(play, _)| play == now) {
            return Some(Hint::Go(*input));
        }
        if let Some((asked_at, task)) = &mut self.search {
            let is_current = asked_at == now;
            // Tries that hold up the page are not spent on a position that the player has left.
            let answer = match task.poll(is_current) {
                Poll::Pending if is_current || task.is_running() => return None,
                Poll::Pending => None,
                Poll::Ready(answer) => answer,
            };
            let (hint, route) = answer.unwrap_or((Hint::Unknown, Route::new()));
            (self.search, self.route) = (None, route);
            if is_current {
                return Some(hint);
            }
        }
        let attempt = attempt();
        let task = Task::start(move |effort| advise(&attempt, &effort.limits));
        self.search = Some((now.clone(), task));
        None
    }
}

fn advise(attempt: &[Play], limits: &Limits) -> (Hint, Route) {
    let last = attempt.len() - 1;
    let win_after = |undos: usize| {
        let play = &attempt[last - undos];
        find_win(&play.remainder(), limits)
            .map(|win| win.map(|solution| route(play.clone(), &solution)))
    };
    match win_after(0) {
        Ok(Some(route)) => {
            return (route.first().map_or(Hint::Unknown, |(_, input)| Hint::Go(*input)), route);
        }
        Err(_) => return (Hint::Unknown, Route::new()),
        Ok(None) => {}
    }

    // Every position before one that can be won can be won too, so halving finds the last of them.
    let (mut too_few, mut enough, mut found) = (0, attempt.len(), Route::new());
    while too_few + 1 < enough {
        let undos = too_few.midpoint(enough);
        match win_after(undos) {
            Ok(Some(route)) => (enough, found) = (undos, route),
            Ok(None) => too_few = undos,
            Err(_) => return (Hint::UndoAtLeast(too_few + 1), found),
        }
    }
    (if enough > last { Hint::Hopeless } else { Hint::Undo(enough) }, found)
}

fn route(mut play: Play, solution: &Solution) -> Route {
    let advance = |input| {
        let before = play.clone();
        play.step(input);
        (before, input)
    };
    solution.inputs().map(advance).collect()
}
