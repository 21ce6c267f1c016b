use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::{Stop, Trap, dashes_among_pieces, soft_locks, soft_locks_without_reach};

rule! {
    /// The player can get somewhere from which they can neither finish nor die.
    ///
    /// The place is reached with real inputs, and the rest is proved from that very state. Finding
    /// none does not prove that there is none. It covers a way back that has crumbled, a lift that
    /// has left and a room entered without its ability. A wasted key counts even if the player can
    /// die, since a death does not give it back.
    ///
    /// In a plan it is a key spent on the wrong lock, a one-way link taken too early, or an event that closes
    /// a link which is still needed. There, finding none is a proof, unless the rule is reported as skipped.
    ///
    /// **Why.** The player's only way out is to quit.
    ///
    /// **Fix.** Add a way out, close the way in, or let the player die there. In a plan, add a
    /// copy of the key, a way back, or a way that stays open.
    "soft-lock", Error, platform: run, plan: crate::lints::plan::stranding::run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let solution = lint.solution()?.filter(|_| lint.can_prove_impossible());
    let Some(solution) = solution else { return Ok(()) };
    let (level, reach, limits) = (lint.level, lint.reach(), lint.limits);
    let way_out = if lint.features().has_spikes {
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
        Ok(reach) => soft_locks(level, reach, solution, &limits, report),
        Err(Stop::Time | Stop::Memory)
            if level.blueprint().controller.is_some() || dashes_among_pieces(level) =>
        {
            soft_locks_without_reach(level, solution, &limits, report)
        }
        Err(stop) => Err(stop),
    }
}
