use super::exposure::exposed_points;
use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::Stop;

rule! {
    /// A hostile Watcher can never kill.
    ///
    /// Either its sweep passes over no lit place, or it is proved that the player can never be lit
    /// within its range. Places are tried an eighth of a tile apart, and along the edges of each
    /// light.
    ///
    /// **Why.** Either it is aimed wrongly, or it teaches players that Watchers can be ignored.
    ///
    /// **Fix.** Aim it at a light that the player crosses, or make it dormant.
    ///
    /// **Example.** The Watcher `W` looks sideways, away from the light below it:
    ///
    /// ```toml
    /// game = "sunlight"
    /// watchers = [{ sweep = [60, 90] }]
    /// map = '''
    /// ......W......
    /// .............
    /// .............
    /// .@....L...#.X
    /// #############
    /// '''
    /// ```
    ///
    /// Sweep it across the light:
    ///
    /// ```diff
    /// -watchers = [{ sweep = [60, 90] }]
    /// +watchers = [{ sweep = [0, 90] }]
    /// ```
    "harmless-watcher", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    for (index, watcher) in lint.blueprint.watchers.iter().enumerate() {
        lint.check_deadline()?;
        let why = if exposed_points(lint.level, index, lint.blueprint.tile / 8).next().is_none() {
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
