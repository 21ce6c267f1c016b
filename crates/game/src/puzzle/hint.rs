//! Hints from the solver, worked out on another thread so that play never waits.

use levelproof_push::{Direction, Limits, Play, Solution, find_win};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

const THINKING_TIME: Duration = Duration::from_secs(4);
const MEMORY: usize = 256 << 20;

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
    search: Option<(Play, Receiver<(Hint, Route)>)>,
}

impl Adviser {
    /// The hint for the last of an attempt's positions, or `None` while it is being worked out.
    pub(super) fn ask(&mut self, now: &Play, attempt: impl FnOnce() -> Vec<Play>) -> Option<Hint> {
        if let Some((_, input)) = self.route.iter().find(|(play, _)| play == now) {
            return Some(Hint::Go(*input));
        }
        if let Some((asked_at, answer)) = &self.search {
            let (hint, route) = match answer.try_recv() {
                Err(TryRecvError::Empty) => return None,
                answer => answer.unwrap_or((Hint::Unknown, Route::new())),
            };
            let is_current = asked_at == now;
            (self.search, self.route) = (None, route);
            if is_current {
                return Some(hint);
            }
        }
        let (sender, answer) = mpsc::channel();
        let attempt = attempt();
        // If no thread can be had, the sender is dropped and the hint is unknown.
        let _ = std::thread::Builder::new().spawn(move || sender.send(advise(&attempt)).ok());
        self.search = Some((now.clone(), answer));
        None
    }
}

fn advise(attempt: &[Play]) -> (Hint, Route) {
    let limits = Limits::new(THINKING_TIME).with_memory(MEMORY);
    let last = attempt.len() - 1;
    let win_after = |undos: usize, limits: &Limits| {
        let play = &attempt[last - undos];
        find_win(&play.remainder(), limits)
            .map(|win| win.map(|solution| route(play.clone(), &solution)))
    };
    match win_after(0, &limits) {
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
        match win_after(undos, &limits) {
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
