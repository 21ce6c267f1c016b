use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::Stop;

rule! {
    /// No inputs touch a pickup.
    ///
    /// This is proved, by the same bound that proves a level unbeatable.
    ///
    /// **Why.** Players who collect everything will try for it until they give up on the game.
    ///
    /// **Fix.** Move it, or add a way to it.
    "unreachable-pickup", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    for (index, &pickup) in lint.plan.pickups.iter().enumerate() {
        if !lint.reach()?.pickups[index] {
            lint.report_area(
                pickup,
                "no inputs reach this pickup".into(),
                "move it, or add a platform",
            );
        }
    }
    Ok(())
}
