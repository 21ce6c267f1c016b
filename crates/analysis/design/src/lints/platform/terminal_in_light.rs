use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::Stop;

rule! {
    /// A terminal is in light.
    ///
    /// **Why.** A terminal is a rest. In light, a player is exposed on the way in and again the
    /// moment that they close it.
    ///
    /// **Fix.** Move the terminal into shadow.
    "terminal-in-light", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let plan = lint.plan;
    for terminal in plan
        .terminals
        .iter()
        .filter(|terminal| plan.lights.iter().any(|light| light.area.overlaps(terminal.area)))
    {
        lint.report_area(terminal.area, "this terminal is in light".into(), "move it into shadow");
    }
    Ok(())
}
