use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use crate::measure::route::{Route, is_watched};
use levelproof_platform::{Goal, Level, Query, State, Stop, find_inputs};

rule! {
    /// After a death, it takes over 5 seconds to get back to the danger.
    ///
    /// A danger is a jump on the route that is fatal to miss, an enemy that the route passes, or a
    /// stretch where a Watcher can see the player lit. The time is that of the quickest way found
    /// from the respawn, for a player who has all that a death leaves them. Each checkpoint is
    /// reported once.
    ///
    /// **Why.** A long walk back makes each failure cost more than it teaches.
    ///
    /// **Fix.** Shorten the way back. If the game has checkpoints, add one on safe ground before
    /// the danger.
    ///
    /// **Example.** The pit is a long run from the start:
    ///
    /// ```toml
    /// game = "jumper"
    /// map = '''
    /// .@............................................X
    /// #########################################...###
    /// '''
    /// ```
    ///
    /// Add a checkpoint `P`:
    ///
    /// ```diff
    /// -.@............................................X
    /// +.@..................................P.........X
    /// ```
    "long-retry", Warning, platform: run
}

const LONGEST_SECONDS: u32 = 5;

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (level, Some(route)) = (lint.level, lint.route()?) else { return Ok(()) };
    let (mut reported, longest) = (Vec::new(), LONGEST_SECONDS * lint.blueprint.movement.tick_rate);
    for (tick, what) in encounters(level, route) {
        let before = route.states[tick];
        let since = route.states[..=tick]
            .iter()
            .rev()
            .take_while(|state| state.checkpoint() == before.checkpoint())
            .count();
        if since as u32 <= longest || reported.contains(&before.checkpoint()) {
            continue;
        }
        let mut query = Query::to(Goal::Stand(level.body(&before)));
        query.from = Some(level.respawn(&before, before.checkpoint()));
        query.may_die = false;
        query.hurries = true;
        let ticks = match find_inputs(level, query, &lint.limits)? {
            Some(inputs) => inputs.ticks().min(since as u32),
            // The route may have gone out of its way for a key, which a retry need not.
            None if !lint.blueprint.pieces.is_empty() => continue,
            None => since as u32,
        };
        if ticks > longest {
            reported.push(before.checkpoint());
            let spawn =
                if before.checkpoint().is_some() { "the last checkpoint" } else { "the start" };
            let message = format!(
                "after failing {what}, it takes {:.1} s to get back from {spawn}",
                lint.blueprint.movement.seconds(ticks)
            );
            let fix = if !lint.features.has_checkpoints || lint.is_on_trap(&before) {
                "shorten the way back to here, or make a miss cost less"
            } else if !lint.features.has_shadow {
                "add a checkpoint on safe ground, within 5 s before here"
            } else {
                "add a checkpoint on safe ground in shadow, within 5 s before here"
            };
            lint.report(level.cell_of(&before), message, fix).inputs =
                Some(route.inputs.first(tick as u32).to_string());
        }
    }
    Ok(())
}

/// The last tick with a footing before each encounter, in order.
fn encounters(level: &Level, route: &Route) -> Vec<(usize, &'static str)> {
    let is_exposed = |state: &State| state.is_lit() && is_watched(level, state);
    let exposed: Vec<_> = route.states.iter().map(is_exposed).collect();
    let sweeps = (1..exposed.len()).filter(|&tick| exposed[tick] && !exposed[tick - 1]);
    let sweeps = sweeps.filter_map(|tick| {
        Some((route.states[..tick].iter().rposition(State::has_footing)?, "at this Watcher"))
    });
    let jumps = route
        .jumps
        .iter()
        .filter(|jump| jump.is_deadly)
        .map(|jump| (jump.tick as usize, "this jump"));
    let met = &route.events.encounters;
    let arrivals = met.chunk_by(|one, next| next.tick <= one.tick + 1).map(|run| run[0].tick);
    let enemies = arrivals.filter_map(|tick| {
        Some((route.states[..tick].iter().rposition(State::has_footing)?, "at this enemy"))
    });
    let mut all: Vec<_> = sweeps.chain(jumps).chain(enemies).collect();
    all.sort_unstable();
    all
}
