//! The `soft-lock` rule, for platform levels.

use crate::kinds::platform::Lint;
use levelproof_platform::{Stop, Trap, has_slow_bounds, soft_locks};

pub(crate) fn run(lint: &mut Lint) -> Result<(), Stop> {
    let solution = lint.solution()?.filter(|_| lint.can_prove_impossible());
    let Some(solution) = solution else { return Ok(()) };
    let (level, reach, limits) = (lint.level, lint.reach(), lint.limits);
    let way_out = if lint.features.has_spikes {
        "add a way out, or spikes or an open pit"
    } else {
        "add a way out, or close the way in"
    };
    let report = |trap: Trap| {
        let (message, fix) = match trap.why {
            None => ("a player who gets here can neither finish nor die".to_owned(), way_out),
            Some(why) => (
                format!("a player who gets here can no longer finish: {why}"),
                "add a way out, or let the player get back what they need",
            ),
        };
        lint.report_trap(trap, &message, fix);
    };
    match reach {
        Ok(reach) => soft_locks(level, Some(reach), solution, &limits, report),
        Err(Stop::Time | Stop::Memory)
            if level.blueprint().controller.is_some() || has_slow_bounds(level) =>
        {
            soft_locks(level, None, solution, &limits, report)
        }
        Err(stop) => Err(stop),
    }
}
