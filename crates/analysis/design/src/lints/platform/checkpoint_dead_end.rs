use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::{Stop, Trap, dead_ends, has_slow_bounds};

rule! {
    /// The player can take a checkpoint from which the level cannot be won.
    ///
    /// Real inputs reach the checkpoint, and it is then proved that no play from its respawn wins.
    ///
    /// **Why.** Every later death returns to the same place, so the run is ruined.
    ///
    /// **Fix.** Remove the checkpoint, or give it a way onward.
    ///
    /// **Example.** The checkpoint `P` is in a pit that only the spikes get the player out of:
    ///
    /// ```toml
    /// game = "jumper"
    /// map = '''
    /// .@......X
    /// ###...###
    /// ###...###
    /// ###...###
    /// ###P.^###
    /// #########
    /// '''
    /// ```
    ///
    /// Remove it:
    ///
    /// ```diff
    /// -###P.^###
    /// +###..^###
    /// ```
    "checkpoint-dead-end", Error, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let solution = lint.solution()?.filter(|_| !lint.blueprint.checkpoints.is_empty());
    let Some(solution) = solution.filter(|_| lint.can_prove_impossible()) else { return Ok(()) };
    let (level, reach, limits) = (lint.level, lint.reach(), lint.limits);
    let report = |trap: Trap| {
        lint.report_trap(
            trap,
            "a player who respawns at this checkpoint can never finish",
            "remove it, or give it a way onward",
        );
    };
    match reach {
        Ok(reach) => dead_ends(level, Some(reach), solution, &limits, report),
        Err(Stop::Time | Stop::Memory) if has_slow_bounds(level) => {
            dead_ends(level, None, solution, &limits, report)
        }
        Err(stop) => Err(stop),
    }
}
