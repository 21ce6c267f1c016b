//! Mechanics and keys that a level has stopped or begun to need.

use super::{Change, Effect, Kind, Pair};

pub(super) fn changes(Pair { before, after, .. }: Pair) -> Vec<Change> {
    let lost = before.needs.iter().filter(|need| !after.needs.contains(need)).map(|need| {
        // That a need is not proved does not show that it can be skipped. Only a win does.
        match after.unstored.bypasses.iter().find(|bypass| &bypass.need == need) {
            Some(bypass) => {
                let message = format!("it can now be won without `{need}`, which it needed");
                Change {
                    inputs: bypass.inputs.clone(),
                    ..Change::new(Kind::Skippable, Effect::Worse, message)
                }
            }
            None => {
                let message = format!(
                    "it is no longer proved to need `{need}`, but no win without that was found"
                );
                Change::new(Kind::Needs, Effect::Neutral, message)
            }
        }
    });
    let was_settled = !before.skipped.iter().any(|what| what == "needs");
    let gained = after.needs.iter().filter(|need| was_settled && !before.needs.contains(need));
    let gained = gained
        .map(|need| Change::new(Kind::Needs, Effect::Neutral, format!("it now needs `{need}`")));
    lost.chain(gained).collect()
}
