use super::{Lint, Unmeasured};
use crate::lint::rule;

rule! {
    /// A level of a campaign is over 3 points harder than every level of its kind before it.
    ///
    /// Difficulty is an estimate, from 0 to 10. Push and platform levels are rated by different
    /// models, so neither is compared with the other. It runs only on a whole campaign.
    ///
    /// **Why.** Nothing has prepared the player for it, and this is where they give up.
    ///
    /// **Fix.** Put a level between the two, move this one later, or ease it. `report` shows which
    /// type of difficulty is high.
    "difficulty-spike", Warning, campaign: run
}

/// An even climb over the whole scale in five levels stays under this.
const STEEPEST: f64 = 3.0;

fn run(lint: &mut Lint) -> Result<(), Unmeasured> {
    let alike =
        (1..).zip(&lint.earlier.curve).filter(|(_, it)| it.is_puzzle == lint.rung.is_puzzle);
    let scores = alike.filter_map(|(number, rung)| Some((number, rung.difficulty?.value)));
    let Some((number, hardest)) = scores.max_by(|one, other| one.1.total_cmp(&other.1)) else {
        return lint.require_all();
    };
    if lint.score - hardest > STEEPEST {
        lint.require_all()?;
        let message = format!(
            "difficulty leaps to {:.1}, and the hardest level before it, number {number}, is {hardest:.1}",
            lint.score
        );
        lint.report(lint.study.record.start, message, "put a level between them, or ease this one");
    }
    Ok(())
}
