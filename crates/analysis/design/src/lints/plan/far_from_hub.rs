use super::words::minutes;
use crate::lint::rule;
use crate::plan_check::Lint;
use levelproof_formats::Part;
use levelproof_plan::Paths;
use levelproof_plan::Stop;

rule! {
    /// A room of a plan is a long walk from any `hub` or fast travel point, or a hub leads to few places.
    ///
    /// It applies in genres with `travel_minutes`, such as `rpg`. A hub should have `hub_links`
    /// neighbours, or fast travel.
    ///
    /// **Why.** Long walks back over finished ground are dead time.
    ///
    /// **Fix.** Add `fast_travel = true` to a room out there, or a short cut home.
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
