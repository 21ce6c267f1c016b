use super::EPSILON;
use super::words::minutes;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::{Room, Stop};

rule! {
    /// A checkpoint on the route follows another with no progress between.
    ///
    /// Progress is a key, a room of high intensity, a new biome, or enough time. Enough is the
    /// least that the genre puts between checkpoints, or else one minute.
    ///
    /// **Why.** A checkpoint tells players that they have achieved something.
    ///
    /// **Fix.** Remove one of the two, or move it past the next challenge.
    ///
    /// **Example.** Two checkpoints are half a minute apart:
    ///
    /// ```toml
    /// game = "plan"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Hall", minutes = 0.5, checkpoint = true },
    ///     { name = "Yard", minutes = 3, checkpoint = true },
    ///     { name = "Gate" },
    /// ]
    /// links = [{ from = "Yard", to = ["Hall", "Gate"] }]
    /// ```
    ///
    /// Remove the second:
    ///
    /// ```diff
    /// -    { name = "Yard", minutes = 3, checkpoint = true },
    /// +    { name = "Yard", minutes = 3 },
    /// ```
    "early-checkpoint", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let has_checkpoints = lint.plan.rooms.iter().any(|room| room.has_checkpoint);
    if !has_checkpoints || lint.minutes().is_none() {
        return Ok(());
    }
    let least = lint.guide.checkpoint_minutes.map_or(1.0, |span| span.least);
    // The last checkpoint, and the minutes and progress since it.
    let mut last: Option<&Room> = None;
    let mut time = 0.0;
    let mut has_progressed = false;
    for (index, room) in lint.route() {
        if room.has_checkpoint {
            let is_idle = !has_progressed && time < least - EPSILON;
            if let Some(last) = last.filter(|last| is_idle && last.biome == room.biome) {
                let (name, time) = (&room.name, minutes(time));
                let message =
                    format!("the checkpoint in `{name}` comes only {time} after `{}`", last.name);
                lint.report(
                    Part::Room(index),
                    message,
                    "remove it, or move it past the next challenge",
                );
            }
            last = Some(room);
            time = 0.0;
            has_progressed = false;
        }
        time += room.minutes.unwrap_or(0.0);
        has_progressed |=
            !room.keys.is_empty() || room.intensity >= Some(lint.guide.high_intensity);
    }
    lint.tally("Checkpoints after no progress");
    Ok(())
}
