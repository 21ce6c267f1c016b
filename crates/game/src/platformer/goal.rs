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
        (true, 1) => context.say(Phrase::COLLECT_ONE).to_owned(),
        (true, _) => context.fill(Phrase::COLLECT_ALL, &[&all]),
        (false, _) if remaining(attempt) == 0 => context.say(Phrase::EXIT_OPEN).to_owned(),
        (false, 1) => context.say(Phrase::COLLECT_ONE_THEN_EXIT).to_owned(),
        (false, _) => context.fill(Phrase::COLLECT_ALL_THEN_EXIT, &[&all]),
    }
}
