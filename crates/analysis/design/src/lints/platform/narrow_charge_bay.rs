use super::span::narrow_span;
use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::Stop;

rule! {
    /// A declared charge bay is under three tiles wide.
    ///
    /// The light is measured along the row of each cell in `bays`, as far as a wall or its own
    /// edge.
    ///
    /// **Why.** A player who crosses a narrow light gains too little to notice, and may not learn
    /// that it refills.
    ///
    /// **Fix.** Widen the light, or take the cell out of `bays`.
    "narrow-charge-bay", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    for &cell in &lint.plan.notes.bays {
        if let Some(width) = narrow_span(lint.plan, cell, true) {
            let message =
                format!("this charge bay has {} of light, and needs 3", lint.in_tiles(width));
            lint.report(cell, message, "widen the light");
        }
    }
    Ok(())
}
