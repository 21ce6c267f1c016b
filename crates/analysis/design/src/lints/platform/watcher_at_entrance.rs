use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::{Buttons, Death, Input, Inputs, Outcome, Stop};

rule! {
    /// A Watcher kills a player who waits at the start or a room's entrance.
    ///
    /// The entrance is where the route first stands in the room. The player waits there for two
    /// whole sweeps. A player who is carried away meanwhile, as by `auto_run` or a conveyor, does
    /// not count.
    ///
    /// **Why.** Players should see the cone and its warning from a safe place before they have to
    /// act.
    ///
    /// **Fix.** Put the entrance in shadow, or out of the sweep.
    ///
    /// **Example.** The player starts in light, under the Watcher `W`:
    ///
    /// ```toml
    /// game = "sunlight"
    /// watchers = [{ sweep = [-10, 10], cone = 60 }]
    /// map = '''
    /// ....W.....
    /// ....L.....
    /// ....@..#.X
    /// ##########
    /// '''
    /// ```
    ///
    /// Start in the shadow beside it:
    ///
    /// ```diff
    /// -....@..#.X
    /// +.@..L..#.X
    /// ```
    "watcher-at-entrance", Warning, platform: run
}

/// In tiles to either side: enough to slide to a stop in.
const WAITING_ROOM: i32 = 2;

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let level = lint.level;
    let Some(longest) = lint.blueprint.watchers.iter().map(|watcher| watcher.period).max() else {
        return Ok(());
    };
    let mut entrances = vec![("the start".to_owned(), level.start(), Inputs::default())];
    let route = lint.route();
    if let Ok(Some(route)) = route {
        for room in lint
            .blueprint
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
        let place = level.body(&entered).grown(
            WAITING_ROOM * lint.blueprint.tile,
            lint.blueprint.rows as i32 * lint.blueprint.tile,
        );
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
    if lint.blueprint.notes.rooms.is_empty() { Ok(()) } else { route.map(drop) }
}
