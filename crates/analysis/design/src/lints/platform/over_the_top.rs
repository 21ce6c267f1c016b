use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::{Stop, UnknownKind, over_the_top};

rule! {
    /// The only win found passes above the map, over a wall.
    ///
    /// The sky above a map is open, so a wall that reaches the top row can be jumped like any
    /// other. A hazard or an unknown thing counts as a wall. The finding says whether it is proved
    /// that there is no other way.
    ///
    /// **Why.** The wall was probably meant to close the way, and the way that you meant is broken.
    /// Players will not look for one that leaves the screen.
    ///
    /// **Fix.** Open the way that you meant. If your game has a ceiling, set `sky = "wall"`. If the
    /// climb is meant, add rows above the wall.
    ///
    /// **Example.** The wall is as high as the map:
    ///
    /// ```toml
    /// game = "jumper"
    /// map = '''
    /// .....#...
    /// .@..##..X
    /// #########
    /// '''
    /// ```
    ///
    /// Add room above it:
    ///
    /// ```diff
    /// +.........
    /// +.........
    ///  .....#...
    /// ```
    "over-the-top", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    // A doubt about the sky is this very question, so it is no reason to stay silent.
    let doubts = lint.proof.doubts();
    let is_only_sky = doubts.iter().all(|doubt| doubt.unknown.kind == UnknownKind::Sky);
    let win = match lint.proof.simulated_win().filter(|_| is_only_sky) {
        None => lint.solution()?,
        win => win,
    };
    let Some(win) = win else { return Ok(()) };
    let Some(crossing) = over_the_top(lint.level, win, &lint.limits)? else { return Ok(()) };
    let message = if crossing.is_needed {
        "the level can only be won by passing above the map, over this wall"
    } else {
        "the only win that was found passes above the map, over this wall"
    };
    let fix = "open the way that you meant, or add rows above the wall if the climb is meant";
    lint.report(crossing.at, message.into(), fix).inputs = Some(win.to_string());
    Ok(())
}
