use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use crate::measure::route::{Route, is_watched};
use levelproof_platform::{Area, Level, PlatformKind, Sign, Stop, find_bypass};

rule! {
    /// The route strays from the level's `route`, or skips a required room.
    ///
    /// The level's `route` strip lists what the player should meet, in order. Other things may come
    /// between its steps. A room is reported only with inputs that win without touching it.
    ///
    /// **Why.** The level does not play as it was planned: a lesson comes late, or never.
    ///
    /// **Fix.** Change the level or its `route`. For a room, close the way round it, or set
    /// `required = false`.
    ///
    /// **Example.** The strip puts a checkpoint `P` after the light, and the map has none:
    ///
    /// ```toml
    /// game = "sunlight"
    /// route = "L -> P -> X"
    /// map = '''
    /// ............
    /// .@.LLL...^.X
    /// ############
    /// '''
    /// ```
    ///
    /// Add it:
    ///
    /// ```diff
    /// -.@.LLL...^.X
    /// +.@.LLL.P.^.X
    /// ```
    "route-mismatch", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (level, notes) = (lint.level, &lint.blueprint.notes);
    if notes.route.is_none() && notes.rooms.is_empty() {
        return Ok(());
    }
    let Some(route) = lint.route()? else { return Ok(()) };
    let mut from = 0;
    for (number, step) in (1..).zip(notes.route.iter().flat_map(|strip| &strip.0)) {
        let met = |group: &Vec<Sign>| {
            (from..route.states.len())
                .find(|&tick| group.iter().all(|&sign| shows(level, route, tick, sign)))
        };
        let Some(ticks) = step.groups.iter().map(met).collect::<Option<Vec<_>>>() else {
            let message = format!(
                "step {number} of the route strip, `{}`, is not met from here on",
                step.text
            );
            lint.report(
                level.cell_of(&route.states[from]),
                message,
                "change the level or its `route`",
            )
            .inputs = Some(route.inputs.to_string());
            break;
        };
        from = ticks.into_iter().max().unwrap_or(from);
    }

    for room in notes
        .rooms
        .iter()
        .filter(|room| room.is_required && !room.area.overlaps(level.body(&level.start())))
    {
        if let Some(inputs) = find_bypass(level, room.area, &lint.limits)? {
            let message = format!("the level can be won without entering room {}", room.name);
            lint.report_area(
                room.area,
                message,
                "close the way round it, or set `required = false`",
            )
            .inputs = Some(inputs.to_string());
        }
    }
    Ok(())
}

/// Whether the route meets a sign on a tick.
fn shows(level: &Level, route: &Route, tick: usize, sign: Sign) -> bool {
    let (blueprint, state) = (level.blueprint(), &route.states[tick]);
    let body = level.body(state);
    match sign {
        Sign::Shadow => !state.is_lit(),
        Sign::Light => state.is_lit(),
        Sign::Checkpoint => {
            tick == 0
                || blueprint
                    .checkpoints
                    .iter()
                    .any(|&cell| Area::of_cell(cell, blueprint.tile).overlaps(body))
        }
        Sign::LightPlatform => {
            let mut platforms =
                blueprint.platforms.iter().filter(|platform| platform.kind != PlatformKind::OneWay);
            let contacts = &route.events.contacts;
            let later = &contacts[contacts.partition_point(|contact| contact.tick < tick)..];
            let mut touched = later.iter().take_while(|contact| contact.tick == tick);
            state.is_grounded()
                && (platforms
                    .any(|platform| platform.area_at(state.clock()).overlaps(body.shifted((0, 1))))
                    || touched.any(|contact| blueprint.pieces[contact.piece].path().len() > 1))
        }
        Sign::Watcher => is_watched(level, state),
        Sign::Clue => blueprint.clues.iter().any(|clue| clue.area.overlaps(body)),
        Sign::Terminal => blueprint.terminals.iter().any(|terminal| terminal.area.overlaps(body)),
        Sign::Exit => tick + 1 == route.states.len(),
    }
}
