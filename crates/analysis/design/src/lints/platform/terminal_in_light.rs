use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::Stop;

rule! {
    /// A terminal is in light.
    ///
    /// **Why.** A terminal should be a rest. In light, the player is exposed on the way in, and
    /// again the moment that they close it.
    ///
    /// **Fix.** Move the terminal into shadow.
    ///
    /// **Example.** The light `L` falls on the terminal `T`:
    ///
    /// ```toml
    /// game = "sunlight"
    /// terminals = [{ word = "A", glyphs = ["cup"], guesses = ["A"] }]
    /// map = '''
    /// ...LLL....
    /// .@.LTL...X
    /// ##########
    /// '''
    /// ```
    ///
    /// Move it past the light:
    ///
    /// ```diff
    /// -.@.LTL...X
    /// +.@.LLL.T.X
    /// ```
    "terminal-in-light", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let blueprint = lint.blueprint;
    for terminal in blueprint
        .terminals
        .iter()
        .filter(|terminal| blueprint.lights.iter().any(|light| light.area.overlaps(terminal.area)))
    {
        lint.report_area(terminal.area, "this terminal is in light".into(), "move it into shadow");
    }
    Ok(())
}
