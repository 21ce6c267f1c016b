use crate::counted;
use crate::kinds::{platform, push};
use crate::lints::rule::rule;
use levelproof_platform::{Buttons, win_by_holding};
use levelproof_push::{Goal, Stop, straight_walk};

rule! {
    /// Walking straight to the goal wins.
    ///
    /// In a push level, that is the shortest walk that goes round every piece and touches none. It
    /// does not count if it costs more than the budget. In a platform level, it is holding left,
    /// right or nothing from start to finish.
    ///
    /// **Why.** The player wins without making a choice. In a map from an editor, it often means
    /// that the wrong thing was taken for the start or the exit.
    ///
    /// **Fix.** Put something in the way of the inputs in the finding, or lower the budget.
    ///
    /// **Example.** Holding right reaches the exit `X`:
    ///
    /// ```toml
    /// game = "jumper"
    /// map = '''
    /// ........
    /// ........
    /// .@.....X
    /// ########
    /// '''
    /// ```
    ///
    /// Ask for a jump:
    ///
    /// ```diff
    /// -.@.....X
    /// +.@..#..X
    /// ```
    "trivial", Warning, push: run_push, platform: run_platform
}

fn run_platform(lint: &mut platform::Lint) -> Result<(), Stop> {
    if lint.solution()?.is_none() {
        return Ok(());
    }
    let Some((buttons, inputs)) = win_by_holding(lint.level) else { return Ok(()) };
    let message = match buttons {
        Buttons::RIGHT => "holding right wins, with no other button",
        Buttons::LEFT => "holding left wins, with no other button",
        _ => "the level is won with no button pressed",
    };
    let fix = "put an obstacle in the way, or see that the start and exit are the real ones";
    lint.report(lint.blueprint.start, message.into(), fix).inputs = Some(inputs.to_string());
    Ok(())
}

fn run_push(lint: &mut push::Lint) -> Result<(), Stop> {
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
        lint.report(start, message, "put a piece in the way").inputs =
            Some(walk.spelling().to_owned());
    }
    Ok(())
}
