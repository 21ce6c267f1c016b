use super::words::{minutes, passage};
use crate::counted;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use crate::measure::study::Basis;
use levelproof_formats::Part;
use levelproof_plan::{Paths, Stop};

rule! {
    /// One way between two rooms is over three times as long as another.
    ///
    /// Each way that leaves the direct route and joins it again is compared with the part that it
    /// replaces. Both include the room where they meet. Lengths are in minutes if every room gives
    /// them, and otherwise in rooms. A way with a lock, a `closed_by`, a secret or an `optional`
    /// room is not compared. `parallel_ratio` under `[guide]` sets the limit.
    ///
    /// **Why.** Players take two ways that look alike for equals, and whoever picks the long one
    /// feels lost.
    ///
    /// **Fix.** Even them out, lock the short one, or mark a room of the long one `optional`.
    ///
    /// **Example.** The maze takes five times as long as the bridge:
    ///
    /// ```toml
    /// game = "plan"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Hall", minutes = 1 },
    ///     { name = "Bridge", minutes = 2 },
    ///     { name = "Maze", minutes = 10 },
    ///     { name = "Gate" },
    /// ]
    /// links = [
    ///     { from = "Hall", to = ["Bridge", "Maze"] },
    ///     { from = "Gate", to = ["Bridge", "Maze"] },
    /// ]
    /// ```
    ///
    /// Shorten it:
    ///
    /// ```diff
    /// -    { name = "Maze", minutes = 10 },
    /// +    { name = "Maze", minutes = 4 },
    /// ```
    "unequal-paths", Warning, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let plan = lint.plan;
    let Some(spine) = plan.spine() else { return Ok(()) };
    let rooms = plan.rooms.len();
    let is_timed = (0..rooms).all(|room| plan.is_exit(room) || plan.rooms[room].minutes.is_some());
    let length = |room: usize| if is_timed { plan.rooms[room].minutes.unwrap_or(0.0) } else { 1.0 };
    let spelled = |length| if is_timed { minutes(length) } else { counted(length as u64, "room") };
    let plain_ways = |room| {
        let is_aside =
            |room: usize| plan.rooms[room].is_optional || plan.rooms[room].is(&["secret"]);
        let unlocked = plan.ways(room).iter().filter(|way| plan.links[way.link].is_free());
        unlocked.map(|way| way.to).filter(move |&to| !is_aside(to))
    };
    let mut is_on_spine = vec![false; rooms];
    spine.iter().for_each(|&room| is_on_spine[room] = true);

    let mut has_compared = false;
    for (index, &fork) in spine.iter().enumerate() {
        for branch in plain_ways(fork).filter(|&room| !is_on_spine[room]) {
            lint.check_deadline()?;
            let paths = Paths::new(rooms, [branch], |room| {
                let onward = (!is_on_spine[room]).then(|| plain_ways(room));
                onward.into_iter().flatten().map(|to| (to, length(to)))
            });
            let unlocked = spine[index..]
                .windows(2)
                .take_while(|pair| plain_ways(pair[0]).any(|to| to == pair[1]));
            let meetings = unlocked.scan(0.0, |short, pair| {
                *short += length(pair[1]);
                Some(paths.cost(pair[1]).map(|rest| (pair[1], *short, length(branch) + rest)))
            });
            // A branch is fair if it is so wherever it does best to join.
            let fairest = meetings.flatten().min_by(|a, b| (a.2 / a.1).total_cmp(&(b.2 / b.1)));
            let Some((meeting, short, long)) = fairest.filter(|it| it.1 > 0.0) else { continue };
            has_compared = true;
            if long > lint.guide.parallel_ratio * short {
                let (way, name) = (passage(plan, fork, meeting), &plan.rooms[branch].name);
                let (long, short) = (spelled(long), spelled(short));
                let message =
                    format!("the way {way} by `{name}` takes {long}, and the direct one {short}");
                lint.report(
                    Part::Room(branch),
                    message,
                    "even them out, or mark this room `optional`",
                );
            }
        }
    }
    if has_compared {
        lint.tally("Parallel ways of very unequal length").basis = Basis::Measured;
    }
    Ok(())
}
