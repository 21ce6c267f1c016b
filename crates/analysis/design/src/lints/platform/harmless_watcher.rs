use super::exposure::exposed_points;
use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::Stop;

rule! {
    /// A hostile Watcher can never kill.
    ///
    /// Either the player is proved never to be lit within its range, or its sweep passes over no
    /// lit place, tried an eighth of a tile apart and along the edges of each light.
    ///
    /// **Why.** It teaches players that Watchers can be ignored, or it is aimed wrongly.
    ///
    /// **Fix.** Aim it at a light that the player crosses, or make it dormant.
    "harmless-watcher", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    for (index, watcher) in lint.plan.watchers.iter().enumerate() {
        lint.keep_time()?;
        let why = if exposed_points(lint.level, index, lint.plan.tile / 8).next().is_none() {
            "its sweep passes over no light"
        } else if !lint.reach()?.exposures[index] {
            "the player can never be lit within its range"
        } else {
            continue;
        };
        let fix = "aim it at a light that the player crosses, or make it dormant";
        lint.report(
            lint.level.cell_at(watcher.eye),
            format!("this Watcher can never kill: {why}"),
            fix,
        );
    }
    Ok(())
}
