use crate::counted;
use crate::kinds::push::Lint;
use crate::lints::rule::rule;
use levelproof_push::{Proof, Stop};

rule! {
    /// The budget has more than 3 moves to spare over the shortest solution.
    ///
    /// **Why.** Spare moves let a player win without finding the level's idea. They can also mean
    /// that the level has a shortcut which you have not seen.
    ///
    /// **Fix.** If the solution in the finding is the one you meant, lower the budget. If not,
    /// block it. `spare_moves` under `[push]` changes the allowance.
    ///
    /// **Example.** Three pushes win, and the budget is 10:
    ///
    /// ```toml
    /// game = "sokoban"
    /// budget = 10
    /// map = "@$..o"
    /// ```
    ///
    /// Lower the budget:
    ///
    /// ```diff
    /// -budget = 10
    /// +budget = 5
    /// ```
    "loose-budget", Warning, push: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    lint.certainty?;
    let Some(budget) = lint.level.budget() else { return Ok(()) };
    let allowed = lint.entry.game.settings.spare_moves;
    let Some(solution) =
        lint.proof.solution().filter(|solution| budget.saturating_sub(solution.moves()) > allowed)
    else {
        return lint.shortest_win().map(drop);
    };
    let moves = solution.moves();
    let which = if matches!(lint.proof, Proof::Shortest(_)) { "the shortest" } else { "one" };
    let message = format!(
        "the budget of {budget} leaves {} spare: {which} solution takes {moves}",
        counted(budget - moves, "move")
    );
    let fix = format!("lower the budget to {} or less, or block this solution", moves + allowed);
    lint.report(lint.level.start(), message, fix).inputs = Some(solution.spelling().to_owned());
    Ok(())
}
