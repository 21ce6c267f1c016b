use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// The rooms on the route miss a step of the genre's `dungeon_sequence`.
    ///
    /// The sequence lists types of room, and `rpg` has one of ten steps. Other rooms may come
    /// between the steps. The start counts as `entrance`, and an exit as `exit`.
    ///
    /// **Why.** Fights and puzzles in turn, with a prize halfway, keep a long dungeon from
    /// dragging.
    ///
    /// **Fix.** Add a room of the missing type, or write your own sequence under `[guide]`.
    ///
    /// **Example.** No puzzle follows the fight:
    ///
    /// ```toml
    /// game = "plan"
    /// guide.dungeon_sequence = ["combat", "puzzle"]
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Hall", type = "combat" },
    ///     { name = "Vault", type = "combat" },
    ///     { name = "Gate" },
    /// ]
    /// links = [{ from = "Vault", to = ["Hall", "Gate"] }]
    /// ```
    ///
    /// Make the second room one:
    ///
    /// ```diff
    /// -    { name = "Vault", type = "combat" },
    /// +    { name = "Vault", type = "puzzle" },
    /// ```
    "dungeon-sequence", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let steps = &lint.guide.dungeon_sequence;
    let typed = lint.route().filter_map(|(index, room)| Some((index, room.kind.as_deref()?)));
    let Some(&last) = lint.visits.last().filter(|_| !steps.is_empty() && typed.clone().count() > 0)
    else {
        return Ok(());
    };
    let rooms: Vec<_> =
        [(lint.plan.start, "entrance")].into_iter().chain(typed).chain([(last, "exit")]).collect();

    // This is a longest common subsequence. `most[step][room]` is how many of `steps[step..]` can be
    // matched, in order, by `rooms[room..]`. The walk below follows one best match, and reports each
    // step that it leaves out.
    let mut most = vec![vec![0; rooms.len() + 1]; steps.len() + 1];
    for step in (0..steps.len()).rev() {
        for room in (0..rooms.len()).rev() {
            let taken = if steps[step] == rooms[room].1 { 1 + most[step + 1][room + 1] } else { 0 };
            most[step][room] = taken.max(most[step + 1][room]).max(most[step][room + 1]);
        }
    }
    let mut next = 0;
    for (step, kind) in steps.iter().enumerate() {
        let fits = |&room: &usize| {
            rooms[room].1 == kind && 1 + most[step + 1][room + 1] == most[step][next]
        };
        match (next..rooms.len()).find(fits) {
            Some(room) => next = room + 1,
            None => {
                let before = rooms[next.saturating_sub(1)].0;
                let message = format!(
                    "the usual sequence has a `{kind}` room after `{}`",
                    lint.plan.rooms[before].name
                );
                lint.report(
                    Part::Room(before),
                    message,
                    format!("add one; the sequence is {}", steps.join(", ")),
                );
            }
        }
    }
    lint.figure(
        "Steps of the dungeon sequence",
        most[0][0],
        steps.len(),
        most[0][0] == steps.len(),
    );
    Ok(())
}
