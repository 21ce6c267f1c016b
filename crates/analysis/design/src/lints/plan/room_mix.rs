use super::EPSILON;
use super::words::percent;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// A type of room is much commoner or rarer than in the plan's genre.
    ///
    /// The genre's `room_mix` gives each type's share, and `roguelike` has one. Only rooms of those
    /// types are counted. A type that is absent is always reported.
    ///
    /// **Why.** Rewards and shops lose their worth when they are common, and fights wear thin
    /// without them.
    ///
    /// **Fix.** Change some rooms' `type`, or write your own mix under `[guide]`.
    ///
    /// **Example.** Half the rooms should be treasure, and none is:
    ///
    /// ```toml
    /// game = "plan"
    /// guide.room_mix = { combat = 0.5, treasure = 0.5 }
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Hall", type = "combat" },
    ///     { name = "Vault", type = "combat" },
    ///     { name = "Gate" },
    /// ]
    /// links = [{ from = "Vault", to = ["Hall", "Gate"] }]
    /// ```
    ///
    /// Change one:
    ///
    /// ```diff
    /// -    { name = "Vault", type = "combat" },
    /// +    { name = "Vault", type = "treasure" },
    /// ```
    "room-mix", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (plan, guide) = (lint.plan, lint.guide);
    let count = |kind: &str| plan.rooms.iter().filter(|room| room.is(&[kind])).count();
    let total: usize = guide.room_mix.keys().map(|kind| count(kind)).sum();
    for (kind, &target) in guide.room_mix.iter().filter(|_| total > 0) {
        let share = count(kind) as f64 / total as f64;
        let is_absent = share == 0.0 && target > 0.0;
        let is_met = !is_absent && (share - target).abs() <= guide.room_mix_tolerance + EPSILON;
        let (value, usual) = (percent(share), percent(target));
        let range = format!("{usual} ± {}", percent(guide.room_mix_tolerance));
        lint.figure(format!("Rooms of type `{kind}`"), &value, range, is_met);
        if !is_met {
            let room = plan.rooms.iter().position(|room| room.is(&[kind])).unwrap_or(plan.start);
            let message = format!("{value} of the rooms are `{kind}`, and {usual} is usual");
            let fix = if share > target { "give some another type" } else { "add more of them" };
            lint.report(Part::Room(room), message, fix);
        }
    }
    Ok(())
}
