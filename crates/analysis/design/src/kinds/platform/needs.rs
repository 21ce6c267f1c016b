//! Which mechanics a platform level cannot be won without.

use levelproof_platform::{Inputs, Level, Limits, Mechanic, Stop, needs_given};

/// For each mechanic, whether every win needs it, or why that is not yet known.
pub(crate) struct NeededMechanics<'a> {
    level: &'a Level,
    wins: Vec<Inputs>,
    answers: Vec<(Mechanic, Result<bool, Stop>)>,
}

impl<'a> NeededMechanics<'a> {
    /// Begins with every question open. With no known win, there are no questions.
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

    /// The mechanics that are proved to be needed.
    pub(crate) fn proved(&self) -> Vec<Mechanic> {
        let needed = self.answers.iter().filter(|(_, answer)| *answer == Ok(true));
        needed.map(|(mechanic, _)| *mechanic).collect()
    }
}
