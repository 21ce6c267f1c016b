use super::words::listed;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// The route skips one of the genre's `puzzle_stages`.
    ///
    /// In `puzzle` the stages are `introduce`, `apply`, `combine`, `master` and `twist`, and each
    /// room may give its `stage`. Going back to an earlier stage is fine, as for a new mechanic.
    /// The rule also reports the last stages if no room gets to them.
    ///
    /// **Why.** Each puzzle leans on what the one before it taught.
    ///
    /// **Fix.** Add a room for the missing stage, or reorder the rooms.
    ///
    /// **Example.** The twist comes before the idea has been applied:
    ///
    /// ```toml
    /// game = "plan"
    /// guide.puzzle_stages = ["introduce", "apply", "twist"]
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Hall", stage = "introduce" },
    ///     { name = "Lab" },
    ///     { name = "Gate", stage = "twist" },
    /// ]
    /// links = [{ from = "Lab", to = ["Hall", "Gate"] }]
    /// ```
    ///
    /// Apply it in between:
    ///
    /// ```diff
    /// -    { name = "Lab" },
    /// +    { name = "Lab", stage = "apply" },
    /// ```
    "skipped-stage", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let stages = &lint.guide.puzzle_stages;
    let rank = |room: &levelproof_plan::Room| {
        stages.iter().position(|stage| Some(stage) == room.stage.as_ref())
    };
    let (mut reached, mut last) = (0, None);
    for (index, room) in lint.route() {
        let Some(rank) = rank(room) else { continue };
        if rank > reached {
            let (name, skipped) = (&room.name, listed(&stages[reached..rank]));
            let message =
                format!("`{name}` is at the `{}` stage, with no {skipped} before it", stages[rank]);
            lint.report(Part::Room(index), message, "add a room for each stage before this one");
        }
        (reached, last) = (reached.max(rank + 1), Some(index));
    }
    let Some(last) = last else { return Ok(()) };
    let anywhere = lint.plan.rooms.iter().filter_map(rank).max().map_or(0, |rank| rank + 1);
    if anywhere < stages.len() {
        let message = format!("no room goes on to {}", listed(&stages[anywhere..]));
        lint.report(Part::Room(last), message, "add one after this, perhaps as `optional`");
    }
    lint.tally("Gaps in the puzzle stages");
    Ok(())
}
