use crate::lint::rule;
use crate::plan_check::Lint;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// A plan has a checkpoint in a room whose intensity is over the guide's `safe_intensity`.
    ///
    /// **Why.** A player who returns to a checkpoint needs a moment before the next threat.
    ///
    /// **Fix.** Move it to a quiet room beside this one.
    "unsafe-checkpoint", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (mut has_checked, safe) = (false, lint.guide.safe_intensity);
    for (index, room) in lint.plan.rooms.iter().enumerate() {
        let Some(intensity) = room.intensity.filter(|_| room.has_checkpoint) else { continue };
        has_checked = true;
        if intensity > safe {
            let name = &room.name;
            let message = format!(
                "the checkpoint in `{name}` is at intensity {intensity}; up to {safe} is safe"
            );
            lint.report(Part::Room(index), message, "move it to a quiet room");
        }
    }
    if has_checked {
        lint.tally("Checkpoints in danger");
    }
    Ok(())
}
