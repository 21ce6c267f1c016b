use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::{Stop, Unmodelled};
use std::collections::BTreeMap;

rule! {
    /// The map or the movement has something that levelproof does not simulate.
    ///
    /// Slopes, polygons and rotated solids could be solid anywhere in their box, so a win counts
    /// only if it keeps clear of them, and nothing is proved impossible if the player might touch
    /// one. Enemies and the like are left out, and the verdict takes no account of them. With wall
    /// jumps, nothing is proved impossible. Things of one kind share a finding.
    ///
    /// **Why.** A verdict is about the level as it was simulated, and you should know where that
    /// differs from your game.
    ///
    /// **Fix.** Use the legend to read it as something that is modelled, or check that part by
    /// playing it in your own game.
    "unsupported", Warning, platform: run
}

/// The most places of one kind that are listed after the first.
const MOST_LISTED: usize = 5;

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (level, plan) = (lint.level, lint.plan);
    if plan.movement.wall_jump {
        let message = "wall jumps are not modelled, so nothing can be proved impossible";
        lint.report(
            plan.start,
            message.into(),
            "remove `wall_jump` to check the level without them",
        );
    }
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for Unmodelled { area, what, is_ground } in &plan.unmodelled {
        kinds.entry((!is_ground, what)).or_default().push(level.cell_at(area.centre()));
    }
    for ((is_ignored, what), cells) in kinds {
        let others = &cells[1..];
        let listed =
            others.iter().take(MOST_LISTED).map(|at| format!("[{}, {}]", at.column, at.row));
        let listed = listed.collect::<Vec<_>>().join(", ");
        let places = match others.len() {
            0 => String::new(),
            1..=MOST_LISTED => format!(", here or at {listed}"),
            count => format!(", here or in {count} other places, such as {listed}"),
        };
        let (effect, fix) = if is_ignored {
            ("the verdict takes no account of it", "check this part by playing your own game")
        } else {
            (
                "a verdict that could depend on it is unknown",
                "if the way leads over it, build that part from upright boxes",
            )
        };
        lint.report(cells[0], format!("{what} is not modelled{places}: {effect}"), fix);
    }
    Ok(())
}
