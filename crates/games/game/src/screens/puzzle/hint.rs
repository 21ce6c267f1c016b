//! Hints from the solver, worked out while play goes on.

use crate::pack::Board;
use crate::search::{HintAnswer, HintRequest, SearchRequest, Task, Tasks};
use levelproof_push::{Direction, Play};
use levelproof_recording::History;
use std::rc::Rc;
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

    /// The undos that it calls for.
    pub(super) fn undos(self) -> Option<usize> {
        match self {
            Self::Undo(count) | Self::UndoAtLeast(count) => Some(count),
            Self::Go(_) | Self::Hopeless | Self::Unknown => None,
        }
    }
}

/// Positions on the way to a win, each with its next input.
type Route = Vec<(Play, Direction)>;

impl HintAnswer {
    fn hint(&self, positions: usize) -> Hint {
        match (self.lost, &self.win) {
            (0, win) => win
                .as_ref()
                .and_then(|win| Direction::spelled(&win.inputs).next())
                .map_or(Hint::Unknown, Hint::Go),
            (lost, Some(win)) if win.undos == lost => Hint::Undo(lost),
            (lost, _) if lost == positions => Hint::Hopeless,
            (lost, _) => Hint::UndoAtLeast(lost),
        }
    }

    fn route(&self, attempt: &[Play]) -> Option<Route> {
        let win = self.win.as_ref()?;
        let mut play = attempt.iter().nth_back(win.undos)?.clone();
        let advance = |input| {
            let before = play.clone();
            play.step(input);
            (before, input)
        };
        Some(Direction::spelled(&win.inputs).map(advance).collect())
    }
}

/// Gives hints: at once along a known solution, and otherwise after a search.
#[derive(Default)]
pub(super) struct HintFinder {
    /// Kept so that a player who follows hints is led along one solution, and at once.
    route: Route,
    /// The inputs that lead to the route from the level's start, and then its own.
    known: String,
    /// For the present position. There is one, however often a hint is asked for.
    search: Option<Task<HintAnswer>>,
}

impl HintFinder {
    /// The hint for the present position, or `None` while it is being worked out.
    pub(super) fn ask(&mut self, history: &History, tasks: &Rc<Tasks>) -> Option<Hint> {
        let now = history.play();
        if let Some((_, input)) = self.route.iter().find(|(play, _)| play == now) {
            return Some(Hint::Go(*input));
        }
        let search = self.search.get_or_insert_with(|| {
            let (inputs, known) = (history.spelling(), self.known.clone());
            let request = HintRequest { board: Board::of(now.level()), inputs, known };
            tasks.start(&SearchRequest::Hint(request))
        });
        let Poll::Ready(answer) = search.poll() else { return None };
        let (answer, attempt) = (answer.unwrap_or_default(), history.positions());
        self.search = None;
        // A search that finds nothing leaves the last route, which an undo may lead back to.
        if let Some((route, win)) = answer.route(&attempt).zip(answer.win.as_ref()) {
            let played = attempt.len() - 1 - win.undos;
            self.route = route;
            self.known =
                history.spelling().chars().take(played).chain(win.inputs.chars()).collect();
        }
        Some(answer.hint(attempt.len()))
    }

    /// The player has left the position that was asked about.
    pub(super) fn stop(&mut self) {
        self.search = None;
    }
}
