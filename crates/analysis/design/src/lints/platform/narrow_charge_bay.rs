use super::span::narrow_span;
use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::Stop;

rule! {
    /// A charge bay is under three tiles wide.
    ///
    /// A charge bay is a cell that the level lists in `bays`. Its light is measured along its row,
    /// up to shadow or a wall on each side.
    ///
    /// **Why.** A player who crosses a narrow light gains too little charge to notice, and may not
    /// learn that light refills it.
    ///
    /// **Fix.** Widen the light, or take the cell out of `bays`.
    ///
    /// **Example.** The bay has two tiles of light:
    ///
    /// ```toml
    /// game = "sunlight"
    /// bays = [[4, 1]]
    /// map = '''
    /// ...........
    /// .@..LL..^.X
    /// ###########
    /// '''
    /// ```
    ///
    /// Make it three:
    ///
    /// ```diff
    /// -.@..LL..^.X
    /// +.@..LLL.^.X
    /// ```
    "narrow-charge-bay", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    for &cell in &lint.blueprint.notes.bays {
        if let Some(width) = narrow_span(lint.blueprint, cell, true) {
            let message =
                format!("this charge bay has {} of light, and needs 3", lint.in_tiles(width));
            lint.report(cell, message, "widen the light");
        }
    }
    Ok(())
}
