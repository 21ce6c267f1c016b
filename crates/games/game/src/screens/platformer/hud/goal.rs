//! What the player is told of pickups and secret rooms. `render` draws the count that a goal needs.

use crate::phrases::Phrase;
use crate::screens::platformer::attempt::Attempt;
use crate::ui::Context;

/// The pickups that have not been taken.
pub(crate) fn remaining(attempt: &Attempt) -> usize {
    attempt.playthrough.run.collected().iter().filter(|&&is_taken| !is_taken).count()
}

/// How many sparks have been taken. In a game with no charge, pickups are not called that.
pub(crate) fn pickups(attempt: &Attempt, context: &Context) -> Option<(Phrase, String)> {
    let all = attempt.playthrough.run.collected().len();
    let taken = all - remaining(attempt);
    (all > 0).then(|| match attempt.level_ref.campaign.features.charge {
        true => (Phrase::SPARKS, context.say_with(Phrase::SOME_OF, &[&taken, &all])),
        false => (Phrase::COLLECTED, format!("{taken}/{all}")),
    })
}

/// How many secret rooms have been found, if there are any.
pub(crate) fn secrets(attempt: &Attempt, context: &Context) -> Option<(Phrase, String)> {
    let (found, all) =
        (attempt.playthrough.found_secrets().len(), attempt.playthrough.secret_count());
    (all > 0).then(|| (Phrase::SECRETS, context.say_with(Phrase::SOME_OF, &[&found, &all])))
}

/// One of those counts with its name, or nothing.
pub(crate) fn tally(count: Option<(Phrase, String)>, context: &Context) -> String {
    count.map(|(name, count)| format!("{} {count}", context.say(name))).unwrap_or_default()
}

/// What is still to be done, or nothing if it is only to reach an exit.
pub(crate) fn goal(attempt: &Attempt, context: &Context) -> String {
    let blueprint = attempt.level().blueprint();
    let all = blueprint.pickups.len();
    match (blueprint.wins_by_collecting, all) {
        _ if !blueprint.needs_pickups() || all == 0 => String::new(),
        (true, 1) => context.say(Phrase::COLLECT_ONE).to_owned(),
        (true, _) => context.say_with(Phrase::COLLECT_ALL, &[&all]),
        (false, _) if remaining(attempt) == 0 => context.say(Phrase::EXIT_OPEN).to_owned(),
        (false, 1) => context.say(Phrase::COLLECT_ONE_THEN_EXIT).to_owned(),
        (false, _) => context.say_with(Phrase::COLLECT_ALL_THEN_EXIT, &[&all]),
    }
}
