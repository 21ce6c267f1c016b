use super::bare_arena::FIGHTS;
use super::words::passage;
use crate::lint::rule;
use crate::plan_check::Lint;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// A plan's route goes straight from one fight into another.
    ///
    /// It applies in genres with `arenas`, such as `shooter`.
    ///
    /// **Why.** A corridor between arenas lets the player reload, look round and fall back.
    ///
    /// **Fix.** Put a quiet room between them.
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
