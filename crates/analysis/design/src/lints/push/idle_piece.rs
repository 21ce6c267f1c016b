use crate::counted;
use crate::kinds::push::Lint;
use crate::lints::rule::rule;
use levelproof_push::{Goal, Stop, Thing, find_idle};

rule! {
    /// Removing a crate, enemy, lock, key, trap or spikes changes nothing.
    ///
    /// Without the piece, the shortest solution is just as long, and just as many solutions have
    /// that length. Each piece is tried alone, so two that back each other up are both reported.
    /// The rule skips a level that cannot be won, and skips crates when the goal is to put them on
    /// targets.
    ///
    /// **Why.** An idle piece is clutter, or an obstacle that players can walk round.
    ///
    /// **Fix.** Remove it and check again, or move it into the way. If your game uses decoys, set
    /// the rule to `info` or `off` under `[lints]`.
    ///
    /// **Example.** The spikes `^` are behind the player:
    ///
    /// ```toml
    /// game = "aventura"
    /// map = "^@.e.N"
    /// ```
    ///
    /// Move them into the way:
    ///
    /// ```diff
    /// -map = "^@.e.N"
    /// +map = ".@^e.N"
    /// ```
    "idle-piece", Warning, push: run
}

const PIECES: [Thing; 7] = [
    Thing::Crate,
    Thing::Enemy,
    Thing::Lock,
    Thing::Key,
    Thing::Spikes,
    Thing::TrapDown,
    Thing::TrapUp,
];

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let level = lint.level;
    let kinds = PIECES
        .into_iter()
        .filter(|&thing| thing != Thing::Crate || level.rules().goal != Goal::Targets);
    let pieces: Vec<_> = level
        .positions()
        .flat_map(|at| {
            kinds.clone().filter(move |&thing| level.holds(at, thing)).map(move |thing| (at, thing))
        })
        .collect();
    if pieces.is_empty() {
        return Ok(());
    }
    let Some(shortest) =
        lint.shortest_win()?.map(|solution| solution.moves()).filter(|&moves| moves > 0)
    else {
        return Ok(());
    };
    let limits = lint.limits;
    find_idle(level, shortest, &pieces, &limits, |at, thing| {
        let noun = match thing {
            Thing::Spikes => "cell of spikes",
            Thing::TrapDown | Thing::TrapUp => "trap",
            _ => thing.name(),
        };
        let moves = counted(shortest, "move");
        let message = format!(
            "this {noun} is idle: without it the shortest solutions are as many and as long, at {moves}"
        );
        lint.report(at, message, "remove it, or move it into the way");
    })
}
