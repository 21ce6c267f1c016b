use crate::kinds::campaign::{Lint, Unmeasured};
use crate::lints::rule::rule;
use crate::measure::study::Milestone;
use levelproof_formats::Severity;

rule! {
    /// A level needs a mechanic under pressure before it has been taught.
    ///
    /// Pressure is a jump that is fatal to miss, a fatal drop, a Watcher's sweep, an enemy, a low
    /// charge, or a budget with under 2 moves to spare. A mechanic is taught once a route has used
    /// it without pressure, earlier in the level or in an earlier level. In a puzzle, a `note` that
    /// names it is enough. If the player has seen it or read of it but never practised it, the
    /// finding is only `info`. The rule runs only on a whole campaign.
    ///
    /// **Why.** A player who fails at the first try cannot tell a wrong idea from a clumsy hand.
    ///
    /// **Fix.** Put an obstacle before it that needs the same mechanic, and costs little to fail.
    ///
    /// **Example.** The game's first jump is over a pit.
    ///
    /// `campaign.toml`:
    ///
    /// ```toml
    /// levels = [{ file = "first.toml" }]
    /// ```
    ///
    /// `first.toml`:
    ///
    /// ```toml
    /// game = "jumper"
    /// map = '''
    /// ................
    /// ................
    /// .@.............X
    /// ##########...###
    /// '''
    /// ```
    ///
    /// Put a harmless step before it:
    ///
    /// ```diff
    /// -.@.............X
    /// +.@.#...........X
    /// ```
    "untaught-mechanic", Warning, campaign: run
}

fn run(lint: &mut Lint) -> Result<(), Unmeasured> {
    for lesson in lint.study.teaching.iter().filter(|lesson| lesson.needed) {
        let Some(test) = &lesson.tested else { continue };
        let earlier = lint.earlier.firsts(lesson.mechanic).copied().unwrap_or_default();
        let precedes =
            |stage: &Option<Milestone>| stage.as_ref().is_some_and(|it| it.step <= test.step);
        let is_told = earlier.told.is_some() || precedes(&lesson.told);
        let is_taught =
            earlier.done.is_some() || precedes(&lesson.done) || is_told && lint.point.is_puzzle;
        if is_taught || earlier.was_demanded {
            continue;
        }
        lint.require_all_measured()?;
        let is_shown = is_told || earlier.shown.is_some();
        let message = format!(
            "`{}` is needed here {}, and has {}",
            lesson.mechanic,
            test.how.unwrap_or_default(),
            if is_shown { "been shown but never practised" } else { "not been taught" }
        );
        let fix = if lint.point.is_puzzle {
            "use it first in a level with moves to spare, or name it in a note"
        } else {
            "have the player use it first where a miss costs little"
        };
        let finding = lint.report(test.at, message, fix);
        if is_shown {
            finding.severity = finding.severity.min(Severity::Info);
        }
    }
    Ok(())
}
