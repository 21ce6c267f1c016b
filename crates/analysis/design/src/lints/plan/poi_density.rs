use super::words::rounded;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::{Paths, Stop};

rule! {
    /// Points of interest are not spread as is usual in the plan's genre.
    ///
    /// Rooms on the route are `near`, rooms one link from it are `middle`, and the rest are `far`.
    /// `poi_density` under `[guide]` gives the mean number of points in a room for each. The
    /// farthest rooms should also have a kind of point that no nearer room has.
    ///
    /// **Why.** Plenty by the road draws players in, empty land gives scale, and a find repays the
    /// journey.
    ///
    /// **Fix.** Add, move or remove `points_of_interest`.
    ///
    /// **Example.** An open world has 1.5 or more in each room of its route:
    ///
    /// ```toml
    /// game = "plan"
    /// genre = "open-world"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Road", points_of_interest = ["camp"] },
    ///     { name = "Gate", points_of_interest = ["landmark"] },
    /// ]
    /// links = [{ from = "Road", to = "Gate" }]
    /// ```
    ///
    /// Add some:
    ///
    /// ```diff
    /// -    { name = "Road", points_of_interest = ["camp"] },
    /// +    { name = "Road", points_of_interest = ["camp", "event"] },
    /// ```
    "poi-density", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (plan, neighbours) = (lint.plan, lint.plan.neighbours());
    let has_points = plan.rooms.iter().any(|room| !room.points.is_empty());
    let Some(density) = lint.guide.poi_density.filter(|_| has_points) else { return Ok(()) };
    let onward = |room: usize| neighbours[room].iter().map(|&next| (next, 1.0));
    let paths = Paths::new(plan.rooms.len(), lint.visits.iter().copied(), onward);
    let depths: Vec<_> =
        (0..plan.rooms.len()).filter_map(|room| Some((room, paths.cost(room)? as usize))).collect();
    let points = |room: usize| &plan.rooms[room].points;

    let bands = [
        ("on the route", density.near),
        ("beside the route", density.middle),
        ("in the wilds", density.far),
    ];
    for (band, (place, span)) in bands.into_iter().enumerate() {
        let mut rooms: Vec<_> =
            depths.iter().filter(|it| it.1.min(2) == band).map(|it| it.0).collect();
        rooms.sort_by_key(|&room| points(room).len());
        let (Some(&barest), Some(&richest)) = (rooms.first(), rooms.last()) else { continue };
        let mean =
            rooms.iter().map(|&room| points(room).len()).sum::<usize>() as f64 / rooms.len() as f64;
        lint.figure(
            format!("Points of interest to a room {place}"),
            rounded(mean),
            span,
            span.contains(mean),
        );
        if !span.contains(mean) {
            let message = format!(
                "rooms {place} average {} points of interest; {span} is usual",
                rounded(mean)
            );
            let (room, fix) = if mean < span.least {
                (barest, "add some, here first")
            } else {
                (richest, "move some toward the route")
            };
            lint.report(Part::Room(room), message, fix);
        }
    }

    let Some(&(corner, deepest)) = depths.iter().max_by_key(|it| it.1).filter(|it| it.1 > 1) else {
        return Ok(());
    };
    let kinds = |is_far: bool| {
        let rooms = depths.iter().filter(|it| (it.1 == deepest) == is_far);
        rooms.flat_map(|it| points(it.0)).collect::<std::collections::BTreeSet<_>>()
    };
    let finds = kinds(true).difference(&kinds(false)).count();
    lint.figure("Kinds of point found only farthest out", finds, "1 or more", finds > 0);
    if finds == 0 {
        let message = format!(
            "the farthest rooms, such as `{}`, have nothing of their own",
            plan.rooms[corner].name
        );
        lint.report(
            Part::Room(corner),
            message,
            "give one a point of interest that no nearer room has",
        );
    }
    Ok(())
}
