use super::span::narrow_span;
use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::Stop;

rule! {
    /// A refuge is under three tiles wide.
    ///
    /// A refuge is a cell that the level lists in `refuges`. Its shadow is measured along its row,
    /// up to light or a wall on each side.
    ///
    /// **Why.** A running player needs room to stop wholly in shadow, since any overlap with light
    /// counts as being lit.
    ///
    /// **Fix.** Widen the shadow, or take the cell out of `refuges`.
    ///
    /// **Example.** There are two tiles of shadow between the lights:
    ///
    /// ```toml
    /// game = "sunlight"
    /// refuges = [[4, 1]]
    /// map = '''
    /// .............
    /// .@LL..LLL.^.X
    /// #############
    /// '''
    /// ```
    ///
    /// Make it three:
    ///
    /// ```diff
    /// -.@LL..LLL.^.X
    /// +.@LL...LL.^.X
    /// ```
    "narrow-refuge", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    for &cell in &lint.blueprint.notes.refuges {
        if let Some(width) = narrow_span(lint.blueprint, cell, false) {
            let message =
                format!("this refuge has {} of shadow, and needs 3", lint.in_tiles(width));
            lint.report(cell, message, "widen the shadow");
        }
    }
    Ok(())
}
