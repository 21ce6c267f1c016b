//! What the player is told of a goal that takes every pickup. `render` draws the count.

use super::attempt::Attempt;
use crate::phrases::Phrase;
use crate::shell::Context;

/// The pickups that have not been taken.
pub(super) fn remaining(attempt: &Attempt) -> usize {
    attempt.course.run.collected().iter().filter(|&&is_taken| !is_taken).count()
}

/// What is still to be done, or nothing if it is only to reach an exit.
pub(super) fn goal(attempt: &Attempt, context: &Context) -> String {
    let plan = attempt.level().blueprint();
    let all = plan.pickups.len();
    match (plan.wins_by_collecting, all) {
        _ if !plan.needs_pickups() || all == 0 => String::new(),
        (true, 1) => context.say(Phrase::CollectOne).to_owned(),
        (true, _) => context.fill(Phrase::CollectAll, &[&all]),
        (false, _) if remaining(attempt) == 0 => context.say(Phrase::ExitOpen).to_owned(),
        (false, 1) => context.say(Phrase::CollectOneThenExit).to_owned(),
        (false, _) => context.fill(Phrase::CollectAllThenExit, &[&all]),
    }
}
