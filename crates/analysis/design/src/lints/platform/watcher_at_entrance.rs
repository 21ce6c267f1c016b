use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::{Buttons, Death, Input, Inputs, Outcome, Stop};

rule! {
    /// A Watcher kills a player who stands still at the start, or where the route enters a room.
    ///
    /// The player waits there for two whole sweeps. One who is taken elsewhere meanwhile, as by
    /// `auto_run` or a conveyor, is not waiting.
    ///
    /// **Why.** The first sweep should show the cone and the warning from a safe place, before it
    /// asks anything of the player.
    ///
    /// **Fix.** Put the entrance in shadow, or out of the sweep.
    "watcher-at-entrance", Warning, platform: run
}

/// In tiles to either side: enough to slide to a stop in.
const WAITING_ROOM: i32 = 2;

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let level = lint.level;
    let Some(longest) = lint.plan.watchers.iter().map(|watcher| watcher.period).max() else {
        return Ok(());
    };
    let mut entrances = vec![("the start".to_owned(), level.start(), Inputs::default())];
    let route = lint.route();
    if let Ok(Some(route)) = route {
        for room in lint
            .plan
            .notes
            .rooms
            .iter()
            .filter(|room| !room.area.overlaps(level.body(&level.start())))
        {
            let entry = route
                .states
                .iter()
                .position(|state| state.is_grounded() && room.area.overlaps(level.body(state)));
            entrances.extend(entry.map(|tick| {
                (
                    format!("the entrance of room {}", room.name),
                    route.states[tick],
                    route.inputs.first(tick as u32),
                )
            }));
        }
    }
    for (name, entered, mut inputs) in entrances {
        let mut state = entered;
        let place = level
            .body(&entered)
            .grown(WAITING_ROOM * lint.plan.tile, lint.plan.rows as i32 * lint.plan.tile);
        let mut outcomes = (1..=2 * longest + u32::from(level.movement(&entered).warning_ticks))
            .map_while(|ticks| {
                let is_there = place.overlaps(level.body(&state));
                is_there.then(|| (ticks, level.step(&mut state, Buttons::NONE)))
            });
        if let Some((ticks, Outcome::Died(Death::Watcher(watcher)))) =
            outcomes.find(|&(_, outcome)| outcome != Outcome::Alive)
        {
            inputs.push(Input::Hold(Buttons::NONE, ticks));
            let message =
                format!("{} kills a player who waits at {name}", lint.watcher_name(watcher));
            lint.report(
                level.cell_of(&entered),
                message,
                "put this place in shadow, or out of the sweep",
            )
            .inputs = Some(inputs.to_string());
        }
    }
    if lint.plan.notes.rooms.is_empty() { Ok(()) } else { route.map(drop) }
}
