use crate::kinds::campaign::{Lint, Unmeasured};
use crate::lints::rule::rule;

rule! {
    /// Five levels in a row are equally hard, and bring in nothing new.
    ///
    /// Their difficulties, estimated from 0 to 10, are all within half a point, and none after the
    /// first has a new mechanic. The plateau is reported once, at its fifth level. The rule runs
    /// only on a whole campaign.
    ///
    /// **Why.** A player who is neither stretched nor shown anything new gets bored.
    ///
    /// **Fix.** Cut the weakest of them, make one harder or easier, or bring in a mechanic.
    ///
    /// **Example.** The same push, five times.
    ///
    /// `campaign.toml`:
    ///
    /// ```toml
    /// levels = [
    ///     { file = "push.toml" }, { file = "push.toml" },
    ///     { file = "push.toml" }, { file = "push.toml" },
    ///     { file = "push.toml" },
    /// ]
    /// ```
    ///
    /// `push.toml`:
    ///
    /// ```toml
    /// game = "sokoban"
    /// map = "@$.o"
    /// ```
    ///
    /// Cut one:
    ///
    /// ```diff
    /// -    { file = "push.toml" },
    ///  ]
    /// ```
    "difficulty-plateau", Info, campaign: run
}

/// This many alike levels in a row are a plateau.
const PLATEAU_LEVELS: usize = 5;
/// Levels are alike if their difficulties are all within this of each other.
const BAND: f64 = 0.5;

fn run(lint: &mut Lint) -> Result<(), Unmeasured> {
    let (mut least, mut most) = (lint.score, lint.score);
    let mut length = 1;
    let mut later = lint.point;
    for point in lint.earlier.curve.iter().rev().take(PLATEAU_LEVELS) {
        if !later.introduces.is_empty() {
            break;
        }
        let score = point.difficulty.ok_or(Unmeasured)?.value;
        if point.is_puzzle != later.is_puzzle || most.max(score) - least.min(score) > BAND {
            break;
        }
        least = least.min(score);
        most = most.max(score);
        length += 1;
        later = point;
    }
    if length == PLATEAU_LEVELS {
        let message = format!(
            "this is the fifth level in a row with a difficulty from {least:.1} to {most:.1} and nothing new"
        );
        lint.report(lint.study.record.start, message, "cut one, vary one, or bring in a mechanic");
    }
    Ok(())
}
