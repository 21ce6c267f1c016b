use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// A checkpoint is in a tense room.
    ///
    /// The room's `intensity` is over 3. `safe_intensity` under `[guide]` sets the limit.
    ///
    /// **Why.** A player who returns to a checkpoint needs a moment before the next threat.
    ///
    /// **Fix.** Move it to a quiet room beside this one.
    ///
    /// **Example.** The player would respawn in the middle of a fight:
    ///
    /// ```toml
    /// game = "plan"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Hall", intensity = 1 },
    ///     { name = "Arena", intensity = 8, checkpoint = true },
    ///     { name = "Gate" },
    /// ]
    /// links = [{ from = "Arena", to = ["Hall", "Gate"] }]
    /// ```
    ///
    /// Move it to the room before:
    ///
    /// ```diff
    /// -    { name = "Hall", intensity = 1 },
    /// -    { name = "Arena", intensity = 8, checkpoint = true },
    /// +    { name = "Hall", intensity = 1, checkpoint = true },
    /// +    { name = "Arena", intensity = 8 },
    /// ```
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
