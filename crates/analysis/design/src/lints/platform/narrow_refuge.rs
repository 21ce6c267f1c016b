use super::span::narrow_span;
use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::Stop;

rule! {
    /// A declared refuge is under three tiles wide.
    ///
    /// The shadow is measured along the row of each cell in `refuges`, as far as a wall or its own
    /// edge.
    ///
    /// **Why.** A running player needs room to stop wholly in shadow: any overlap with light counts
    /// as lit.
    ///
    /// **Fix.** Widen the shadow, or take the cell out of `refuges`.
    "narrow-refuge", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    for &cell in &lint.plan.notes.refuges {
        if let Some(width) = narrow_span(lint.plan, cell, false) {
            let message =
                format!("this refuge has {} of shadow, and needs 3", lint.in_tiles(width));
            lint.report(cell, message, "widen the shadow");
        }
    }
    Ok(())
}
