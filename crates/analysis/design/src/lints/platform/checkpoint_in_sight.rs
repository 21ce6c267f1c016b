use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::Stop;

rule! {
    /// A Watcher's sweep passes over a checkpoint.
    ///
    /// **Why.** Even in shadow, a player who respawns under the cone believes that they are in
    /// danger, and their first step into light may be fatal.
    ///
    /// **Fix.** Move the checkpoint, put a wall in the way, or narrow the sweep.
    ///
    /// **Example.** The Watcher `W` sweeps as far as the checkpoint `P`:
    ///
    /// ```toml
    /// game = "sunlight"
    /// watchers = [{ sweep = [-45, 45] }]
    /// map = '''
    /// .......W.......
    /// ......LLL......
    /// ......LLL......
    /// .@....LLL.P.#.X
    /// ###############
    /// '''
    /// ```
    ///
    /// Narrow the sweep:
    ///
    /// ```diff
    /// -watchers = [{ sweep = [-45, 45] }]
    /// +watchers = [{ sweep = [-20, 20] }]
    /// ```
    "checkpoint-in-sight", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let level = lint.level;
    for (index, &cell) in lint.blueprint.checkpoints.iter().enumerate() {
        let spawned = level.body(&level.respawn(&level.start(), Some(index))).centre();
        if let Some(watcher) =
            (0..lint.blueprint.watchers.len()).find(|&watcher| level.ever_sees(watcher, spawned))
        {
            let message = format!("{} sweeps over this checkpoint", lint.watcher_name(watcher));
            lint.report(
                cell,
                message,
                "move the checkpoint, block the sightline, or narrow the sweep",
            );
        }
    }
    Ok(())
}
