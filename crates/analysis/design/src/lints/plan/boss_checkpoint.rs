use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// A boss on the route lacks a checkpoint just before or just after it.
    ///
    /// The rule looks at `boss` and `mini-boss` rooms, in genres that set `checkpoint_at_bosses`,
    /// such as `rpg`. The start and an exit count as checkpoints.
    ///
    /// **Why.** Nobody wants to walk to a boss again, or to lose a win over one.
    ///
    /// **Fix.** Put a checkpoint in the rooms on both sides.
    ///
    /// **Example.** A death on the stairs would undo the fight:
    ///
    /// ```toml
    /// game = "plan"
    /// guide.checkpoint_at_bosses = true
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Hall" },
    ///     { name = "Lair", type = "boss" },
    ///     { name = "Stairs" },
    ///     { name = "Gate" },
    /// ]
    /// links = [
    ///     { from = "Hall", to = "Lair" },
    ///     { from = "Stairs", to = ["Lair", "Gate"] },
    /// ]
    /// ```
    ///
    /// Add one after the boss:
    ///
    /// ```diff
    /// -    { name = "Stairs" },
    /// +    { name = "Stairs", checkpoint = true },
    /// ```
    "boss-checkpoint", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let plan = lint.plan;
    let Some(route) = lint.proof.route().filter(|_| lint.guide.checkpoint_at_bosses) else {
        return Ok(());
    };
    let rooms: Vec<_> = route.rooms().collect();
    let saves =
        |room: usize| plan.rooms[room].has_checkpoint || room == plan.start || plan.is_exit(room);
    let bosses: Vec<_> = lint.route().filter(|(_, room)| room.is(&["boss", "mini-boss"])).collect();
    for &(boss, room) in &bosses {
        let step = rooms.iter().position(|&other| other == boss).unwrap_or(0);
        let sides = [("before", rooms[..step].last()), ("after", rooms.get(step + 1))];
        for (side, &beside) in sides.into_iter().filter_map(|(side, room)| Some((side, room?))) {
            if !saves(beside) {
                let message = format!("there is no checkpoint just {side} `{}`", room.name);
                let beside = &plan.rooms[beside];
                // One in a tense room would trip `unsafe-checkpoint`.
                let fix = if beside.intensity > Some(lint.guide.safe_intensity) {
                    format!("put a quiet room with one between it and `{}`", beside.name)
                } else {
                    format!("add one to `{}`", beside.name)
                };
                lint.report(Part::Room(boss), message, fix);
            }
        }
    }
    if !bosses.is_empty() {
        lint.tally("Checkpoints missing beside bosses");
    }
    Ok(())
}
