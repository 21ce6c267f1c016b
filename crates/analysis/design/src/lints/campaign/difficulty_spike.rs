use crate::kinds::campaign::{Lint, Unmeasured};
use crate::lints::rule::rule;

rule! {
    /// A level is over 3 points harder than every level before it.
    ///
    /// Difficulty is an estimate, from 0 to 10. Push and platform levels are rated by different
    /// models, so a level is compared only with those of its own kind. The rule runs only on a
    /// whole campaign.
    ///
    /// **Why.** Nothing has prepared the player for it, and this is where they give up.
    ///
    /// **Fix.** Put a level between the two, move this one later, or ease it. `report` shows which
    /// type of difficulty is high.
    ///
    /// **Example.** One hop is followed by three long jumps over pits.
    ///
    /// `campaign.toml`:
    ///
    /// ```toml
    /// levels = [{ file = "hop.toml" }, { file = "pits.toml" }]
    /// ```
    ///
    /// `hop.toml`:
    ///
    /// ```toml
    /// game = "jumper"
    /// map = '''
    /// ........
    /// ........
    /// .@..#..X
    /// ########
    /// '''
    /// ```
    ///
    /// `pits.toml`:
    ///
    /// ```toml
    /// game = "jumper"
    /// map = '''
    /// .@.......................X
    /// ####.....###.....###.....#
    /// '''
    /// ```
    ///
    /// Begin with one small pit:
    ///
    /// ```diff
    /// -####.....###.....###.....#
    /// +####..####################
    /// ```
    "difficulty-spike", Warning, campaign: run
}

/// An even climb over the whole scale in five levels stays under this.
const STEEPEST: f64 = 3.0;

fn run(lint: &mut Lint) -> Result<(), Unmeasured> {
    let alike =
        (1..).zip(&lint.earlier.curve).filter(|(_, it)| it.is_puzzle == lint.point.is_puzzle);
    let scores = alike.filter_map(|(number, point)| Some((number, point.difficulty?.value)));
    let Some((number, hardest)) = scores.max_by(|one, other| one.1.total_cmp(&other.1)) else {
        return lint.require_all_measured();
    };
    if lint.score - hardest > STEEPEST {
        lint.require_all_measured()?;
        let message = format!(
            "difficulty leaps to {:.1}, and the hardest level before it, number {number}, is {hardest:.1}",
            lint.score
        );
        lint.report(lint.study.record.start, message, "put a level between them, or ease this one");
    }
    Ok(())
}
