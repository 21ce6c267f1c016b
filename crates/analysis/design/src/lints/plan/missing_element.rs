use super::words::listed;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// No room has one of the `elements` that the plan's genre expects.
    ///
    /// A room's `type`, `elements`, `mechanics` and `points_of_interest` all count, and so do
    /// `cover`, `fast_travel` and `optional`. The rule skips a plan whose rooms list no elements,
    /// mechanics or points of interest.
    ///
    /// **Why.** Players of a genre look for these, so leaving one out should be a choice.
    ///
    /// **Fix.** Add it to a room's `elements`, or write your own list under `[guide]`.
    ///
    /// **Example.** A puzzle game expects an `aha` and something `optional`:
    ///
    /// ```toml
    /// game = "plan"
    /// genre = "puzzle"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Hall", elements = ["aha"] },
    ///     { name = "Attic", reward = "star" },
    ///     { name = "Gate" },
    /// ]
    /// links = [{ from = "Hall", to = ["Attic", "Gate"] }]
    /// ```
    ///
    /// Mark the side room:
    ///
    /// ```diff
    /// -    { name = "Attic", reward = "star" },
    /// +    { name = "Attic", reward = "star", optional = true },
    /// ```
    "missing-element", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (rooms, expected) = (&lint.plan.rooms, &lint.guide.elements);
    let mut lists = rooms.iter().flat_map(|room| [&room.elements, &room.mechanics, &room.points]);
    if expected.is_empty() || lists.all(Vec::is_empty) {
        return Ok(());
    }
    let missing: Vec<_> =
        expected.iter().filter(|thing| !rooms.iter().any(|room| room.has(thing))).collect();
    let target = format!("{}: {}", expected.len(), expected.join(", "));
    lint.figure(
        "Elements of the genre",
        expected.len() - missing.len(),
        target,
        missing.is_empty(),
    );
    if !missing.is_empty() {
        let message = format!("the plan lacks {}, which its genre usually has", listed(missing));
        lint.report(Part::Room(lint.plan.start), message, "add what suits to a room's `elements`");
    }
    Ok(())
}
