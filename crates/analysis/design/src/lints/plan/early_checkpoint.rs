use super::words::minutes;
use crate::lint::rule;
use crate::plan_check::Lint;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// A checkpoint on a plan's route follows the one before it with no progress between.
    ///
    /// Progress is a key, a room of high intensity, a new biome, or the least time that the genre puts
    /// between checkpoints, which is otherwise one minute.
    ///
    /// **Why.** A checkpoint tells players that they have achieved something.
    ///
    /// **Fix.** Remove one of the two, or move it past the next challenge.
    "early-checkpoint", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    if !lint.has_checkpoints() || lint.minutes().is_none() {
        return Ok(());
    }
    let least = lint.guide.checkpoint_minutes.map_or(1.0, |span| span.least);
    let (mut last, mut time, mut has_progressed) = (None::<&levelproof_plan::Room>, 0.0, false);
    for (index, room) in lint.route() {
        if room.has_checkpoint {
            let is_idle = !has_progressed && time < least - 1e-6;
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
            (last, time, has_progressed) = (Some(room), 0.0, false);
        }
        time += room.minutes.unwrap_or(0.0);
        has_progressed |=
            !room.keys.is_empty() || room.intensity >= Some(lint.guide.high_intensity);
    }
    lint.tally("Checkpoints after no progress");
    Ok(())
}
