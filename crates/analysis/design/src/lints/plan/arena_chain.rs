use super::bare_arena::FIGHTS;
use super::words::passage;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// The route goes straight from one fight into another.
    ///
    /// The rule applies in genres that set `arenas`, such as `shooter`.
    ///
    /// **Why.** A corridor between arenas lets the player reload, look round and fall back.
    ///
    /// **Fix.** Put a quiet room between them.
    ///
    /// **Example.** The boss comes straight after a fight:
    ///
    /// ```toml
    /// game = "plan"
    /// genre = "shooter"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Yard", type = "combat" },
    ///     { name = "Stairs", type = "combat" },
    ///     { name = "Roof", type = "boss" },
    ///     { name = "Gate" },
    /// ]
    /// links = [
    ///     { from = "Yard", to = "Stairs" },
    ///     { from = "Roof", to = ["Stairs", "Gate"] },
    /// ]
    /// ```
    ///
    /// Make the stairs a pause:
    ///
    /// ```diff
    /// -    { name = "Stairs", type = "combat" },
    /// +    { name = "Stairs", type = "corridor" },
    /// ```
    "arena-chain", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let plan = lint.plan;
    if !lint.guide.arenas || !lint.route().any(|(_, room)| room.is(FIGHTS)) {
        return Ok(());
    }
    for pair in
        lint.visits.windows(2).filter(|pair| pair.iter().all(|&room| plan.rooms[room].is(FIGHTS)))
    {
        let message = format!("one fight follows another {}", passage(plan, pair[0], pair[1]));
        lint.report(Part::Room(pair[1]), message, "put a corridor before this room");
    }
    lint.tally("Fights with no pause before them");
    Ok(())
}
