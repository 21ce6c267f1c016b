use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::{Goal, Outcome, Query, Run, Stop, find_inputs, needs_death};

rule! {
    /// The level can be won only by dying on the way.
    ///
    /// A death refills charge and puts back what has crumbled, while the player keeps their clues,
    /// relays and keys. So a respawn can be the only way on. The finding says whether that is
    /// proved, or only that no other way was found.
    ///
    /// **Why.** Players take a death as their own mistake, and keep looking for a way that is not
    /// there.
    ///
    /// **Fix.** Add a way onward or back, before the place where the solution dies. In a game with
    /// charge, a light may be enough.
    ///
    /// **Example.** From the key `k`, the only way back to the door `D` is to die on the spikes:
    ///
    /// ```toml
    /// game = "jumper"
    /// sky = "wall"
    /// legend = { k = "key", D = "door" }
    /// map = '''
    /// .D......
    /// XD.@....
    /// #####...
    /// #####...
    /// #####...
    /// #####k.^
    /// ########
    /// '''
    /// ```
    ///
    /// Add a ladder:
    ///
    /// ```diff
    /// -#####...
    /// -#####...
    /// -#####...
    /// +#####H..
    /// +#####H..
    /// +#####H..
    /// ```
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
