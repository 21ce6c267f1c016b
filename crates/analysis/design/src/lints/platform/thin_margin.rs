use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::{Proof, Stop};

rule! {
    /// The verdict changes for a character who is a little weaker or stronger.
    ///
    /// It runs only under `check --margin PERCENT`, which scales run speed, acceleration, the heights
    /// of jumps, the distance of a dash and climb speed together, also where an ability gives them.
    /// Springs, belts and moves such as `wall_jump` stay as they are.
    ///
    /// **Why.** No model matches another engine exactly, so such a verdict may not be true of your game.
    ///
    /// **Fix.** Ease the place that is named until the weaker character can pass it, or try it in
    /// your own engine.
    "thin-margin", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let Some(margin) = lint.margin else { return Ok(()) };
    for (proof, how) in [(&margin.weaker, "weaker"), (&margin.stronger, "stronger")] {
        let who = format!("a character {}% {how}", margin.percent);
        match (lint.proof, proof) {
            (Proof::Beatable(_), Proof::Unbeatable(obstacle)) => {
                let message = format!("{who} cannot win: {}", obstacle.why);
                lint.report(obstacle.at, message, "make this easier, or try it in your own engine");
            }
            (Proof::Unbeatable(obstacle), Proof::Beatable(_)) => {
                let message = format!("{who} can win, so this may be possible in your own engine");
                lint.report(
                    obstacle.at,
                    message,
                    "check the `[movement]` values against your game",
                );
            }
            _ => {}
        }
    }
    Ok(())
}
