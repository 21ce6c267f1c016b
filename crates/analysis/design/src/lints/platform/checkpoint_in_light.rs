use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::Stop;

rule! {
    /// A checkpoint is in light.
    ///
    /// A light that pulses or waits for a relay counts. A level with neither charge nor a Watcher
    /// is not judged.
    ///
    /// **Why.** A respawn should be calm and the same every time, and light exposes the player to
    /// Watchers.
    ///
    /// **Fix.** Move the checkpoint into shadow.
    "checkpoint-in-light", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    if !lint.features().has_shadow {
        return Ok(());
    }
    for (index, &cell) in lint.plan.checkpoints.iter().enumerate() {
        let spawned = lint.level.body(&lint.level.respawn(&lint.level.start(), Some(index)));
        if lint.plan.lights.iter().any(|light| light.area.overlaps(spawned)) {
            lint.report(
                cell,
                "a player who respawns at this checkpoint is in light".into(),
                "move it into shadow",
            );
        }
    }
    Ok(())
}
