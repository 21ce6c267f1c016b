use super::{Lint, Unmeasured};
use crate::lint::rule;

rule! {
    /// Five levels in a row are within half a point of difficulty, and bring in no new mechanic.
    ///
    /// The first of them may. A plateau is reported once, at its fifth level. Difficulty is an
    /// estimate, from 0 to 10. It runs only on a whole campaign.
    ///
    /// **Why.** A player who is neither stretched nor shown anything new gets bored.
    ///
    /// **Fix.** Cut the weakest of them, make one harder or easier, or bring in a mechanic.
    "difficulty-plateau", Info, campaign: run
}

const LONGEST: usize = 5;
const BAND: f64 = 0.5;

fn run(lint: &mut Lint) -> Result<(), Unmeasured> {
    let (mut least, mut most, mut length, mut later) = (lint.score, lint.score, 1, lint.rung);
    for rung in lint.earlier.curve.iter().rev().take(LONGEST) {
        if !later.introduces.is_empty() {
            break;
        }
        let score = rung.difficulty.ok_or(Unmeasured)?.value;
        if rung.is_puzzle != later.is_puzzle || most.max(score) - least.min(score) > BAND {
            break;
        }
        (least, most, length, later) = (least.min(score), most.max(score), length + 1, rung);
    }
    if length == LONGEST {
        let message = format!(
            "this is the fifth level in a row with a difficulty from {least:.1} to {most:.1} and nothing new"
        );
        lint.report(lint.study.record.start, message, "cut one, vary one, or bring in a mechanic");
    }
    Ok(())
}
