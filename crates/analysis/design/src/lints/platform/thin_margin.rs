use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::{Proof, Stop};

rule! {
    /// The verdict changes for a slightly weaker or stronger character.
    ///
    /// The rule runs only under `check --margin PERCENT`. That scales run speed, acceleration, jump
    /// heights, dash distance and climb speed together, including those that an ability gives.
    /// Springs, belts and moves such as `wall_jump` stay as they are.
    ///
    /// **Why.** No simulation matches another engine exactly, so a verdict this close may not be
    /// true of your game.
    ///
    /// **Fix.** Ease the place that is named until the weaker character can pass it, or try it in
    /// your own engine.
    ///
    /// **Example.** A character who is 10% weaker cannot clear this gap:
    ///
    /// ```toml
    /// game = "jumper"
    /// map = '''
    /// ...........X
    /// .@........##
    /// #####.....##
    /// '''
    /// ```
    ///
    /// ```sh
    /// levelproof check level.toml --margin 10
    /// ```
    ///
    /// Narrow it:
    ///
    /// ```diff
    /// -#####.....##
    /// +#######...##
    /// ```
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
