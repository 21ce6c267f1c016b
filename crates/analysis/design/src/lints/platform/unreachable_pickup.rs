use crate::counted;
use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::{Objective, Stop, Verdict, group_by_cause};

rule! {
    /// A pickup cannot be reached.
    ///
    /// The finding is a proof. Pickups share a finding if they lie together, or if one new way in
    /// would lead to them all. The rule skips a level that is unbeatable.
    ///
    /// **Why.** Players who collect everything will try for it until they give up on the game.
    ///
    /// **Fix.** Move it, or add a way to it.
    ///
    /// **Example.** The pickup `o` is higher than a jump:
    ///
    /// ```toml
    /// game = "jumper"
    /// map = '''
    /// ...o.....
    /// .........
    /// .........
    /// .........
    /// .@.....^X
    /// #########
    /// '''
    /// ```
    ///
    /// Add a step under it:
    ///
    /// ```diff
    /// -.@.....^X
    /// +.@.#...^X
    /// ```
    "unreachable-pickup", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    if lint.blueprint.pickups.is_empty()
        || lint.proof.verdict() == Verdict::Unbeatable
        || !lint.can_prove_impossible()
    {
        return Ok(());
    }
    let is_touched = &lint.reach()?.pickups;
    let missed: Vec<_> =
        (0..is_touched.len()).filter(|&index| !is_touched[index]).map(Objective::Pickup).collect();
    for group in group_by_cause(lint.level, &missed, &lint.limits) {
        let (message, fix) = match group.len() as u64 - 1 {
            0 => ("no inputs reach this pickup".into(), "move it, or add a platform"),
            others => (
                format!(
                    "no inputs reach this pickup, or {} in the same part of the level",
                    counted(others, "other")
                ),
                "move them, or add a way there",
            ),
        };
        lint.report(lint.level.cell_at(group[0].area(lint.level).centre()), message, fix);
    }
    Ok(())
}
