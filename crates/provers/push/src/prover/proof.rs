use super::{Stop, Verdict};
use crate::{Direction, Level, Play};

/// Inputs that won when replayed in the simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    spelling: String,
    moves: u32,
}

impl Solution {
    /// The only way to make a solution: every input must act, and the last must win.
    pub(crate) fn replayed(level: &Level, inputs: &[Direction]) -> Option<Self> {
        let mut play = Play::new(level.clone().with_budget(None));
        let mut solution = Self { spelling: String::with_capacity(inputs.len()), moves: 0 };
        for &input in inputs {
            // The last action needs only one move left, whatever it costs.
            solution.moves = play.moves() + 1;
            solution.spelling.push(play.step(input)?.letter());
        }
        play.is_won().then_some(solution)
    }

    /// The inputs as `l u r d`, in capitals where they hit something.
    pub fn spelling(&self) -> &str {
        &self.spelling
    }

    /// The inputs.
    pub fn inputs(&self) -> impl Iterator<Item = Direction> + '_ {
        Direction::spelled(&self.spelling)
    }

    /// The least budget with which these inputs win.
    pub fn moves(&self) -> u32 {
        self.moves
    }
}

/// What a search established about the least budget that wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// No solution needs a smaller budget than this one.
    Shortest(Solution),
    /// No budget wins.
    Impossible,
    /// The search stopped early.
    Partial {
        /// Why it stopped.
        stop: Stop,
        /// No smaller budget wins.
        at_least: u32,
        /// The best solution that it had found.
        best: Option<Solution>,
    },
}

impl Proof {
    pub(super) fn from_shortest(level: &Level, inputs: &[Direction]) -> Self {
        match Solution::replayed(level, inputs) {
            Some(solution) => Self::Shortest(solution),
            None => Self::Partial { stop: Stop::Replay, at_least: 0, best: None },
        }
    }

    /// The same proof, with these inputs as its solution if they win and the search was cut short
    /// before it found as good a one.
    #[must_use]
    pub fn or_known(mut self, level: &Level, inputs: &[Direction]) -> Self {
        if let Self::Partial { best, .. } = &mut self {
            let all = Solution::replayed(level, inputs).into_iter().chain(best.take());
            *best = all.min_by_key(Solution::moves);
        }
        self
    }

    /// The verdict for a budget, or for unlimited moves.
    pub fn verdict(&self, budget: Option<u32>) -> Verdict {
        let exceeds = |moves| budget.is_some_and(|budget| moves > budget);
        match self {
            _ if self.solution().is_some_and(|solution| !exceeds(solution.moves)) => {
                Verdict::Beatable
            }
            Self::Partial { at_least, .. } if !exceeds(*at_least) => Verdict::Unknown,
            _ => Verdict::Unbeatable,
        }
    }

    /// The best solution found. It may need more than the level's budget.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Shortest(solution) => Some(solution),
            Self::Impossible => None,
            Self::Partial { best, .. } => best.as_ref(),
        }
    }

    /// The least budget that wins, if that was proved.
    pub fn shortest(&self) -> Option<u32> {
        match self {
            Self::Shortest(solution) => Some(solution.moves),
            _ => None,
        }
    }
}
