use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::{Goal, Outcome, Query, Run, Stop, find_inputs, needs_death};

rule! {
    /// Only a respawn gets the player through.
    ///
    /// A death refills charge, puts back what has crumbled, and keeps clues, relays and keys, so a
    /// level can be beatable only by dying. The finding says whether that is proved, or only that
    /// no other way was found.
    ///
    /// **Why.** Players take a death as their own mistake, and will keep looking for the way that
    /// is not there.
    ///
    /// **Fix.** Add a way onward or back before the place where the solution dies. In a game with
    /// charge, a light may be enough.
    "needs-death", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (level, Some(solution)) = (lint.level, lint.solution()?) else { return Ok(()) };
    let (mut last, mut death) = (level.start(), None);
    Run::new(level).play(solution, |run, outcome| {
        death = death.or(matches!(outcome, Outcome::Died(_)).then_some(last));
        last = *run.state();
    });
    let Some(death) = death else { return Ok(()) };
    let mut deathless = Query::to(Goal::Exit);
    deathless.may_die = false;
    let message = if needs_death(level, &lint.limits)? {
        "the level cannot be won without dying; this solution dies here"
    } else if find_inputs(level, deathless, &lint.limits)?.is_none() {
        "the only solution found dies here; one with no death was neither found nor ruled out"
    } else {
        return Ok(());
    };
    let fix = if level.movement(&death).charge.is_some() {
        "add a light or a way onward, so that nobody has to die"
    } else {
        "add a way onward or back, so that nobody has to die"
    };
    lint.report(level.cell_of(&death), message.into(), fix).inputs = Some(solution.to_string());
    Ok(())
}
