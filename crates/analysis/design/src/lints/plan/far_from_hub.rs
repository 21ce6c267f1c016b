use super::words::minutes;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::{Paths, Stop};

rule! {
    /// A room is a long walk from any hub, or a hub leads to few places.
    ///
    /// The rule applies in genres that set `travel_minutes`, such as `rpg`. That is the longest
    /// walk to a `hub` or a room with fast travel. A hub should link to 3 rooms, or have fast
    /// travel itself. `hub_links` under `[guide]` sets that number.
    ///
    /// **Why.** A long walk back over finished ground is dead time.
    ///
    /// **Fix.** Add `fast_travel = true` to a distant room, or add a short cut home.
    ///
    /// **Example.** The moor is 20 minutes from fast travel, and 15 is the limit:
    ///
    /// ```toml
    /// game = "plan"
    /// genre = "open-world"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Town", minutes = 5, fast_travel = true },
    ///     { name = "Moor", minutes = 20 },
    ///     { name = "Gate" },
    /// ]
    /// links = [{ from = "Moor", to = ["Town", "Gate"] }]
    /// ```
    ///
    /// Add fast travel there:
    ///
    /// ```diff
    /// -    { name = "Moor", minutes = 20 },
    /// +    { name = "Moor", minutes = 20, fast_travel = true },
    /// ```
    "far-from-hub", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (plan, rooms) = (lint.plan, 0..lint.plan.rooms.len());
    let Some(most) = lint.guide.travel_minutes else { return Ok(()) };
    for (index, (room, neighbours)) in plan.rooms.iter().zip(plan.neighbours()).enumerate() {
        if room.is(&["hub"]) {
            let (count, least) = (neighbours.len(), lint.guide.hub_links as usize);
            let is_met = count >= least || room.has_fast_travel;
            let target = format!("{least} or more, or fast travel");
            lint.figure(format!("Links from the hub `{}`", room.name), count, target, is_met);
            if !is_met {
                let message = format!(
                    "the hub `{}` links to {count} of the {least} places that make one",
                    room.name
                );
                lint.report(Part::Room(index), message, "link it to more, or give it fast travel");
            }
        }
    }

    if !rooms.clone().all(|room| plan.is_exit(room) || plan.rooms[room].minutes.is_some()) {
        return Ok(());
    }
    let mut sources = vec![Vec::new(); rooms.len()];
    for from in rooms.clone() {
        let time = plan.rooms[from].minutes.unwrap_or(0.0);
        plan.ways(from).iter().for_each(|way| sources[way.to].push((from, time)));
    }
    let homes = rooms
        .clone()
        .filter(|&room| plan.rooms[room].has("hub") || plan.rooms[room].has_fast_travel);
    let paths = Paths::new(rooms.len(), homes, |room| sources[room].iter().copied());
    let walks = rooms.filter_map(|room| Some((room, paths.cost(room)?)));
    let Some((room, longest)) = walks.max_by(|one, other| one.1.total_cmp(&other.1)) else {
        return Ok(());
    };
    let target = format!("up to {}", minutes(most));
    lint.figure("Longest walk to a hub or fast travel", minutes(longest), &target, longest <= most);
    if longest > most {
        let (name, time) = (&plan.rooms[room].name, minutes(longest));
        let message = format!("`{name}` is {time} from a hub or fast travel; {target} is usual");
        lint.report(Part::Room(room), message, "add `fast_travel = true` near it, or a short cut");
    }
    Ok(())
}
