//! The length of a puzzle's solution, and how many it has.

use super::{Change, Effect, Kind, Pair};
use levelproof_design::counted;

pub(super) fn changes(Pair { before, after, .. }: Pair) -> Option<Change> {
    // A plan's route is not its shortest.
    let (old, new) = before.moves.zip(after.moves).filter(|_| after.game != "plan")?;
    let moves = counted(new, "move");
    let shortcut = |effect, message| {
        let fork = before
            .sketch
            .as_ref()
            .zip(after.sketch.as_ref())
            .and_then(|(old, new)| new.fork_from(old));
        let inputs = after.win().map(str::to_owned);
        Change {
            inputs,
            slack: new.saturating_mul(100) / old.max(1),
            ..Change::new(Kind::Shortcut, effect, message).at(fork)
        }
    };
    let neutral = |message| Change::new(Kind::Length, Effect::Neutral, message);
    if before.provisional.is_some() || after.provisional.is_some() {
        let message = format!("provisionally, it can now be won in {moves}, where it took {old}");
        return (new < old).then(|| shortcut(Effect::Warning, message));
    }
    match (before.shortest, before.at_least, after.shortest) {
        (Some(least), ..) if new < least => Some(shortcut(
            Effect::Worse,
            format!("it can now be won in {moves}, where it took {least}"),
        )),
        (None, Some(least), _) if new < least => Some(shortcut(
            Effect::Worse,
            format!("it can now be won in {moves}, where it took at least {least}"),
        )),
        (.., Some(least)) if least > old => {
            Some(neutral(format!("it now takes {moves}, where it took {old}")))
        }
        _ => {
            let (old, new) =
                before.solutions.zip(after.solutions).filter(|(old, new)| old != new)?;
            Some(neutral(format!("it now has {}, where it had {old}", counted(new, "solution"))))
        }
    }
}
