use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::Stop;

rule! {
    /// A checkpoint is in light.
    ///
    /// A light counts even if it pulses or waits for a relay. The rule skips a level that has
    /// neither charge nor a Watcher.
    ///
    /// **Why.** A respawn should be calm and the same every time, and light exposes the player to
    /// Watchers.
    ///
    /// **Fix.** Move the checkpoint into shadow.
    ///
    /// **Example.** The light `L` falls on the checkpoint `P`:
    ///
    /// ```toml
    /// game = "sunlight"
    /// map = '''
    /// ...LLL.....
    /// .@.LPL..#.X
    /// ###########
    /// '''
    /// ```
    ///
    /// Move it past the light:
    ///
    /// ```diff
    /// -.@.LPL..#.X
    /// +.@.LLLP.#.X
    /// ```
    "checkpoint-in-light", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    if !lint.features.has_shadow {
        return Ok(());
    }
    for (index, &cell) in lint.blueprint.checkpoints.iter().enumerate() {
        let spawned = lint.level.body(&lint.level.respawn(&lint.level.start(), Some(index)));
        if lint.blueprint.lights.iter().any(|light| light.area.overlaps(spawned)) {
            lint.report(
                cell,
                "a player who respawns at this checkpoint is in light".into(),
                "move it into shadow",
            );
        }
    }
    Ok(())
}
