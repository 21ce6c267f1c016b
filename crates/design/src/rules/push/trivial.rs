use crate::counted;
use crate::lint::rule;
use crate::push_check::Lint;
use levelproof_push::{Goal, Stop, straight_walk};

rule! {
    /// Walking straight to the goal wins.
    ///
    /// Straight means by the fewest steps around the pieces, touching none. A level in which that walk
    /// costs more than the budget is not trivial.
    ///
    /// **Why.** The player wins without making a choice, and never meets the puzzle.
    ///
    /// **Fix.** Put a piece in the way of the walk in the finding, or lower the budget.
    "trivial", Warning, push: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    lint.certainty?;
    let Some(walk) = straight_walk(lint.level) else { return Ok(()) };
    let start = lint.level.start();
    if walk.moves() == 0 {
        let fix = match lint.level.rules().goal {
            Goal::Npc => "move the start away from the npc",
            Goal::Targets => "put a crate off its target",
        };
        lint.report(start, "the level is won before the first move".into(), fix);
    } else {
        let message = format!(
            "walking straight to the goal wins in {}, touching nothing",
            counted(walk.moves(), "move")
        );
        lint.report(start, message, "put a crate, enemy or lock in the way").inputs =
            Some(walk.spelling().to_owned());
    }
    Ok(())
}
