use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::{Room, Stop};

rule! {
    /// A room at a dead end gives the player nothing.
    ///
    /// A `reward`, a key, a point of interest, a checkpoint or fast travel counts as something. So
    /// does a type or element such as `treasure`, `secret` or `collectible`. The rule skips a plan
    /// that has none of those in any room.
    ///
    /// **Why.** A walk for nothing teaches players to stop exploring.
    ///
    /// **Fix.** Put something there, link it onward, or remove it.
    ///
    /// **Example.** The attic is a walk for nothing:
    ///
    /// ```toml
    /// game = "plan"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Hall", checkpoint = true },
    ///     { name = "Attic" },
    ///     { name = "Gate" },
    /// ]
    /// links = [{ from = "Hall", to = ["Attic", "Gate"] }]
    /// ```
    ///
    /// Put something there:
    ///
    /// ```diff
    /// -    { name = "Attic" },
    /// +    { name = "Attic", reward = "map" },
    /// ```
    "empty-room", Warning, plan: run
}

const PRIZES: [&str; 12] = [
    "treasure",
    "reward",
    "secret",
    "collectible",
    "shop",
    "resource",
    "story",
    "lore",
    "quest",
    "objective",
    "rest",
    "hub",
];

fn gives(room: &Room) -> bool {
    let has_list = !room.keys.is_empty() || !room.points.is_empty();
    let has_flag = room.has_reward || room.has_checkpoint || room.has_fast_travel;
    has_list || has_flag || PRIZES.iter().any(|prize| room.has(prize))
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let plan = lint.plan;
    if !plan.rooms.iter().any(gives) {
        return Ok(());
    }
    for (index, (room, neighbours)) in plan.rooms.iter().zip(plan.neighbours()).enumerate() {
        if neighbours.len() == 1 && index != plan.start && !plan.is_exit(index) && !gives(room) {
            let message = format!("`{}` is a dead end with no reward", room.name);
            lint.report(Part::Room(index), message, "give it a `reward`, or link it onward");
        }
    }
    lint.tally("Dead ends with no reward");
    Ok(())
}
