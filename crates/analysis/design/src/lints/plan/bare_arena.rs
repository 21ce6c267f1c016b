use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// A `combat`, `mini-boss` or `boss` room has no cover.
    ///
    /// The rule applies in genres that set `arenas`, such as `shooter`. It skips a plan in which no
    /// room says whether it has `cover`.
    ///
    /// **Why.** With nothing to hide behind, a fight offers no choice of where to stand.
    ///
    /// **Fix.** Give the room cover, and say `cover = true`.
    ///
    /// **Example.** The yard is open ground:
    ///
    /// ```toml
    /// game = "plan"
    /// genre = "shooter"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Yard", type = "combat", cover = false },
    ///     { name = "Gate" },
    /// ]
    /// links = [{ from = "Yard", to = "Gate" }]
    /// ```
    ///
    /// Give it cover:
    ///
    /// ```diff
    /// -    { name = "Yard", type = "combat", cover = false },
    /// +    { name = "Yard", type = "combat", cover = true },
    /// ```
    "bare-arena", Info, plan: run
}

pub(super) const FIGHTS: &[&str] = &["combat", "mini-boss", "boss"];

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let rooms = &lint.plan.rooms;
    let is_declared = rooms.iter().any(|room| room.cover.is_some() || room.has("cover"));
    if !lint.guide.arenas || !is_declared || !rooms.iter().any(|room| room.is(FIGHTS)) {
        return Ok(());
    }
    for (index, room) in
        rooms.iter().enumerate().filter(|(_, room)| room.is(FIGHTS) && !room.has("cover"))
    {
        lint.report(
            Part::Room(index),
            format!("the fight in `{}` has no cover", room.name),
            "add some",
        );
    }
    lint.tally("Fights with no cover");
    Ok(())
}
