use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::{Stop, dead_end};

rule! {
    /// A player can take a checkpoint from which the level cannot be won.
    ///
    /// The checkpoint is reached with real inputs, and it is then proved that no play from its
    /// respawn wins.
    ///
    /// **Why.** Every death afterward returns to the same place, so the run is ruined.
    ///
    /// **Fix.** Remove the checkpoint, or give it a way onward.
    "checkpoint-dead-end", Error, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    if lint.solution()?.is_none() {
        return Ok(());
    }
    for index in 0..lint.plan.checkpoints.len() {
        if lint.reach()?.checkpoints[index]
            && let Some(trap) = dead_end(lint.level, index, &lint.limits)?
        {
            lint.report_trap(
                trap,
                "a player who respawns at this checkpoint can never finish",
                "remove it, or give it a way onward",
            );
        }
    }
    Ok(())
}
