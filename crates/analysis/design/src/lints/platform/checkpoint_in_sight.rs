use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::Stop;

rule! {
    /// A Watcher's sweep passes over a checkpoint.
    ///
    /// **Why.** Even in shadow, a player who respawns under a cone believes that they are in
    /// danger, and the first step into light may be fatal.
    ///
    /// **Fix.** Move the checkpoint, put a wall in the way, or narrow the sweep.
    "checkpoint-in-sight", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let level = lint.level;
    for (index, &cell) in lint.plan.checkpoints.iter().enumerate() {
        let spawned = level.body(&level.respawn(&level.start(), Some(index))).centre();
        if let Some(watcher) =
            (0..lint.plan.watchers.len()).find(|&watcher| level.ever_sees(watcher, spawned))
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
