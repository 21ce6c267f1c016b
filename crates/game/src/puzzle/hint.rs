//! Hints from the solver, worked out while play goes on.

use crate::pack::Board;
use crate::task::{Request, Task, Tasks};
use levelproof_playtest::History;
use levelproof_push::{Direction, Limits, Play, find_win};
use serde::{Deserialize, Serialize};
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

/// Asks for the last position of an attempt from which the level can be won.
#[derive(Serialize, Deserialize)]
pub(crate) struct HintRequest {
    board: Board,
    inputs: String,
}

/// What a search for a hint has settled.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct HintAnswer {
    /// How many of the attempt's last positions are proved lost.
    lost: usize,
    /// From the latest position that is known to have one.
    win: Option<Win>,
}

#[derive(Serialize, Deserialize)]
struct Win {
    undos: usize,
    inputs: String,
}

impl HintRequest {
    pub(crate) fn search(&self, limits: &Limits) -> Option<HintAnswer> {
        let mut history = History::new(Play::new(self.board.level().ok()?));
        Direction::spelled(&self.inputs).for_each(|input| _ = history.step(input));
        let attempt = history.positions();

        // Every position before one that can be won can be won too, so halving finds the last of
        // them. The present one is the likeliest, and is tried first.
        let mut answer = HintAnswer::default();
        let mut enough = attempt.len();
        while answer.lost < enough {
            let undos = if answer.lost == 0 { 0 } else { answer.lost.midpoint(enough) };
            match find_win(&attempt[attempt.len() - 1 - undos].remainder(), limits) {
                Ok(Some(solution)) => {
                    enough = undos;
                    answer.win = Some(Win { undos, inputs: solution.spelling().to_owned() });
                }
                Ok(None) => answer.lost = undos + 1,
                Err(_) => break,
            }
        }
        Some(answer)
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

#[derive(Default)]
pub(super) struct Adviser {
    /// Kept so that a player who follows hints is led along one solution, and at once.
    route: Route,
    /// For the present position. There is one, however often a hint is asked for.
    search: Option<Task<HintAnswer>>,
}

impl Adviser {
    /// The hint for the present position, or `None` while it is being worked out.
    pub(super) fn ask(&mut self, history: &History, tasks: &Rc<Tasks>) -> Option<Hint> {
        let now = history.play();
        if let Some((_, input)) = self.route.iter().find(|(play, _)| play == now) {
            return Some(Hint::Go(*input));
        }
        let search = self.search.get_or_insert_with(|| {
            let request = HintRequest { board: Board::of(now.level()), inputs: history.spelling() };
            tasks.start(&Request::Hint(request))
        });
        let Poll::Ready(answer) = search.poll() else { return None };
        let (answer, attempt) = (answer.unwrap_or_default(), history.positions());
        self.search = None;
        self.route = answer.route(&attempt).unwrap_or_default();
        Some(answer.hint(attempt.len()))
    }

    /// The player has left the position that was asked about.
    pub(super) fn stop(&mut self) {
        self.search = None;
    }
}
