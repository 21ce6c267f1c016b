use super::{plan, platform};
use crate::lints::rule::rule;

rule! {
    /// The player can get stuck, unable either to finish or to die.
    ///
    /// In a platform level, real inputs reach the place, and it is then proved that there is no way
    /// out. The cause may be a pit, a way back that has crumbled, a lift that has left, or a room
    /// entered without its ability. A wasted key counts even if the player can die, since a death
    /// does not give it back. The search can miss a soft lock, so a platform level with no finding
    /// may still have one.
    ///
    /// In a plan, the cause is a key spent on the wrong lock, a one-way link taken too early, or an
    /// event that closes a link which is still needed. A plan with no finding is proved to have no
    /// soft lock, unless the rule is listed as skipped.
    ///
    /// **Why.** The player's only way out is to quit.
    ///
    /// **Fix.** Add a way out, close the way in, or let the player die there. In a plan, add a copy
    /// of the key, a way back, or a way that stays open.
    ///
    /// **Example.** The pit is too deep to jump out of:
    ///
    /// ```toml
    /// game = "jumper"
    /// map = '''
    /// .@.....X
    /// ###..###
    /// ###..###
    /// ###..###
    /// ###..###
    /// ########
    /// '''
    /// ```
    ///
    /// Open its bottom, so that a fall kills:
    ///
    /// ```diff
    /// -########
    /// +###..###
    /// ```
    "soft-lock", Error, platform: platform::soft_lock::run, plan: plan::soft_lock::run
}
