//! Which mechanics a platform level cannot be won without.

use levelproof_platform::{Inputs, Level, Limits, Mechanic, Stop, needs_given};

/// The answers so far.
pub(crate) struct Needs<'a> {
    level: &'a Level,
    wins: Vec<Inputs>,
    answers: Vec<(Mechanic, Result<bool, Stop>)>,
}

impl<'a> Needs<'a> {
    /// Of a level with no known win, nothing is asked.
    pub(crate) fn new(level: &'a Level, wins: Vec<Inputs>) -> Self {
        let asked = Mechanic::all().into_iter().filter(|_| !wins.is_empty());
        let answers = asked.map(|mechanic| (mechanic, Err(Stop::Time))).collect();
        Self { level, wins, answers }
    }

    /// Gives each open question one of so many `shares` of the time that is then left.
    pub(crate) fn settle(&mut self, limits: &Limits, shares: u32) {
        let wins: Vec<_> = self.wins.iter().collect();
        for (mechanic, answer) in self.answers.iter_mut().filter(|(_, answer)| answer.is_err()) {
            *answer = needs_given(self.level, *mechanic, &wins, &limits.share(shares));
        }
    }

    /// Why a question is still open, if one is.
    pub(crate) fn stop(&self) -> Option<Stop> {
        self.answers.iter().find_map(|(_, answer)| answer.err())
    }

    pub(crate) fn proved(&self) -> Vec<Mechanic> {
        let needed = self.answers.iter().filter(|(_, answer)| *answer == Ok(true));
        needed.map(|(mechanic, _)| *mechanic).collect()
    }
}
