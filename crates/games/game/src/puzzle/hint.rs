//! Hints from the solver, worked out while play goes on.

use crate::pack::Board;
use crate::task::{Request, Task, Tasks};
use levelproof_playtest::History;
use levelproof_push::{Direction, Limits, Play, Proof, Solution, Solver, Verdict};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

/// The first win found in a large level wanders, and this is enough to take most of that out.
const SHORTENING_TIME: Duration = Duration::from_millis(250);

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
    /// The win that the last hint was taken from, from the level's start.
    known: String,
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
        let position = |undos: usize| attempt[attempt.len() - 1 - undos].remainder();
        let mut win: Option<(usize, Proof)> = None;
        while answer.lost < enough {
            let undos = if answer.lost == 0 { 0 } else { answer.lost.midpoint(enough) };
            let level = position(undos);
            let way_back = self.way_back(attempt.len() - 1 - undos);
            let proof = Solver::new(&level).knowing(&way_back).decide(limits);
            match proof.verdict(level.budget()) {
                Verdict::Beatable => {
                    enough = undos;
                    win = Some((undos, proof));
                }
                Verdict::Unbeatable => answer.lost = undos + 1,
                Verdict::Unknown => break,
            }
        }
        answer.win = win.and_then(|(undos, mut proof)| {
            if proof.shortest().is_none() {
                let inputs: Vec<_> =
                    proof.solution().into_iter().flat_map(Solution::inputs).collect();
                let limits = limits.at_most(SHORTENING_TIME);
                proof = Solver::new(&position(undos)).knowing(&inputs).refine(&limits, |_| {});
            }
            Some(Win { undos, inputs: proof.solution()?.spelling().to_owned() })
        });
        Some(answer)
    }

    /// From the position after this many inputs: back to where the attempt left the known win, and on
    /// along that. It wins if the player has only walked since, so a stray step needs no new plan.
    fn way_back(&self, played: usize) -> Vec<Direction> {
        let attempt: Vec<_> = Direction::spelled(&self.inputs).take(played).collect();
        let known = || Direction::spelled(&self.known);
        let shared = attempt.iter().zip(known()).take_while(|(one, other)| *one == other).count();
        let back = attempt[shared..].iter().rev().map(|input| input.opposite());
        back.chain(known().skip(shared)).collect()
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
    /// The inputs that lead to the route from the level's start, and then its own.
    known: String,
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
            let (inputs, known) = (history.spelling(), self.known.clone());
            let request = HintRequest { board: Board::of(now.level()), inputs, known };
            tasks.start(&Request::Hint(request))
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
