//! Finds the win that asks least of a player, which is the route that rules and figures judge.

use super::events::RouteEvents;
use levelproof_platform::{
    Inputs, Jump, Level, Run, State, cautious_route, forgiving_route, jumps, win_by_holding,
};
use levelproof_proof::{Limits, Stop};

/// The most forgiving win, played out.
pub(crate) struct Route {
    pub(crate) inputs: Inputs,
    /// The player at the start, and after each tick.
    pub(crate) states: Vec<State>,
    pub(crate) jumps: Vec<Jump>,
    pub(crate) events: RouteEvents,
}

impl Route {
    /// A route whose jump windows can be compared with those of another version of the level. It is
    /// the `known` one if that still wins, unless a search finds one with wider windows.
    pub(crate) fn find_steady(
        level: &Level,
        solution: &Inputs,
        known: Option<&Inputs>,
        limits: &Limits,
    ) -> Result<Self, Stop> {
        let known =
            known.filter(|it| level.is_surely_won_by(it) && win_by_holding(level).is_none());
        let first = match known {
            Some(known) => Self::play(level, known.clone(), limits)?,
            None => Self::find(level, solution, limits)?,
        };
        if first.shortfalls(level).is_empty() {
            return Ok(first);
        }
        let cautious = cautious_route(level, &limits.share(2)).ok().flatten();
        let cautious = cautious
            .and_then(|it| Self::play(level, level.without_needless_hops(it, limits), limits).ok());
        Ok(cautious.filter(|it| it.shortfalls(level) < first.shortfalls(level)).unwrap_or(first))
    }

    /// By how many ticks each window that is not ample falls short, the worst first.
    fn shortfalls(&self, level: &Level) -> Vec<u32> {
        let ample = level.blueprint().movement.ticks(Jump::AMPLE);
        let windows = self.jumps.iter().filter_map(|jump| jump.window);
        let mut all: Vec<_> = windows.filter(|&it| it < ample).map(|it| ample - it).collect();
        all.sort_unstable_by(|one, other| other.cmp(one));
        all
    }

    /// The most forgiving win that a search finds, or else the `solution`.
    pub(crate) fn find(level: &Level, solution: &Inputs, limits: &Limits) -> Result<Self, Stop> {
        let inputs = forgiving_route(level, limits)?.unwrap_or_else(|| solution.clone());
        let inputs = level.without_needless_hops(inputs, limits);
        let route = Self::play(level, inputs, limits)?;
        // The search may jump where it need not, and then the jump's window would say nothing.
        let has_timing = route.jumps.iter().any(|jump| jump.window.is_some());
        match has_timing.then(|| win_by_holding(level)).flatten() {
            Some((_, inputs)) => Self::play(level, inputs, limits),
            None => Ok(route),
        }
    }

    fn play(level: &Level, inputs: Inputs, limits: &Limits) -> Result<Self, Stop> {
        let (mut run, mut states) = (Run::new(level), vec![level.start()]);
        run.play(&inputs, |run, _| states.push(*run.state()));
        if !run.is_won() {
            return Err(Stop::Replay);
        }
        let (events, mut jumps) = (RouteEvents::of(level, &states), jumps(level, &inputs, limits));
        jumps.iter_mut().for_each(|jump| events.launches.correct(level, &states, jump));
        Ok(Self { inputs, states, jumps, events })
    }
}
