use super::{plan, platform, push};
use crate::lints::rule::rule;

rule! {
    /// No inputs win the level, within its budget if it has one.
    ///
    /// The finding is a proof: the search left out only what cannot win. The level fails the check
    /// even with this rule turned off. Where it can, the finding names the cause, such as a jammed
    /// crate, a gap that is too wide, or a key behind its own lock.
    ///
    /// **Why.** A player cannot tell an impossible level from a hard one, and will keep trying.
    ///
    /// **Fix.** If the budget is too small, the finding gives the least one that wins. Otherwise
    /// open a way to the cell that it points at. If you know a solution, run it with `replay` to
    /// see where it fails.
    ///
    /// **Example.** The crate `$` can never leave its corner to reach the target `o`:
    ///
    /// ```toml
    /// game = "sokoban"
    /// map = '''
    /// ######
    /// #$@.o#
    /// ######
    /// '''
    /// ```
    ///
    /// Let the player get behind it:
    ///
    /// ```diff
    /// -#$@.o#
    /// +#@$.o#
    /// ```
    "unbeatable", Error,
    push: push::unbeatable::run,
    platform: platform::unbeatable::run,
    plan: plan::unbeatable::run
}
