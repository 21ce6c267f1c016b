//! Places from which a level cannot be finished.
//!
//! The bound only suggests them. Each is then reached with real inputs, and bounded again from the
//! very state that those lead to.

use crate::geometry::{Region, Span};
use crate::prover::bound::{BoundQuery, refute};
use crate::prover::is_joined;
use crate::prover::search::Effort;
use crate::prover::search::best_first::Search;
use crate::terrain::Footing;
use crate::{
    Area, Buttons, Cell, Goal, Input, Inputs, Level, Outcome, Query, Reach, Run, State, find_inputs,
};
use levelproof_proof::{Limits, Stop};

/// Somewhere that the player can get to, and is proved unable to win from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trap {
    /// Where it is.
    pub at: Cell,
    /// From the start to there.
    pub inputs: Inputs,
    /// All the ground that the player is then left with, as flat boxes.
    pub ground: Vec<Area>,
    /// What has gone wrong, if it is not only where the player is.
    pub why: Option<&'static str>,
}

pub(super) fn arrive(
    level: &Level,
    goal: Goal,
    limits: &Limits,
) -> Result<Option<(Inputs, State)>, Stop> {
    Ok(find_inputs(level, Query::to(goal), limits)?.map(|inputs| played(level, inputs)))
}

pub(super) fn played(level: &Level, inputs: Inputs) -> (Inputs, State) {
    let mut run = Run::new(level);
    run.play(&inputs, |_, _| {});
    (inputs, *run.state())
}

/// The bound from a state, if it is not `is_free`, which any with a win in it must be.
pub(super) fn confinement(
    level: &Level,
    from: State,
    is_free: &dyn Fn(&Reach) -> bool,
    limits: &Limits,
) -> Result<Option<Reach>, Stop> {
    // A real win is found far sooner than a bound on boxes gets to the exit.
    if level.has_extras() {
        let query = Query { from: Some(from), ..Query::to(Goal::Exit) };
        if Search::new(level, query).run(Effort::Glance, limits)?.is_some() {
            return Ok(None);
        }
    }
    refute(level, &BoundQuery { is_enough: is_free, ..BoundQuery::win_from(from) }, limits)
}

/// In sixtieths of a second: longer than any timer runs, or any piece takes to stop.
const LONGEST_WAIT: u32 = 11 * 60 * 60;

/// The same run, after standing still until every timer has run out and all that stops has stopped.
fn waited(level: &Level, mut inputs: Inputs, mut state: State) -> Option<(Inputs, State)> {
    level.hints.has_transient_state.then_some(())?;
    let tracks = level.surfaces.iter().filter_map(|surface| surface.track.as_ref());
    let end = tracks.filter(|track| track.period().is_none()).map(|track| track.duration()).max();
    for _ in 0..level.blueprint.movement.ticks(LONGEST_WAIT) {
        if state.transient.timers().is_empty() && end.is_none_or(|end| state.clock > end) {
            return Some((inputs, state));
        }
        let before = state;
        let outcome = level.step(&mut state, Buttons::NONE);
        if outcome != Outcome::Alive || level.is_in_doubt(&before, &state, outcome) {
            break;
        }
        inputs.push(Input::Hold(Buttons::NONE, 1));
    }
    None
}

/// What a trapped player has lost or lacks that could be to blame.
fn lack(level: &Level, state: &State) -> Option<&'static str> {
    let lacks_gift = level.hints.gains.iter().any(|gain| gain.gifts & !state.mode.gifts != 0);
    let has_lost = state.transient.count() > 0;
    (has_lost.then_some("blocks that they passed have gone"))
        .or(lacks_gift.then_some("they have come here without an ability"))
}

/// Whether random play from a state wins, dies, or comes to a platform that `leads_out`.
fn wanders_out(level: &Level, from: State, leads_out: &[bool]) -> bool {
    const TRIES: u64 = 24;
    const HOLDS: usize = 24;
    (0..TRIES).any(|seed| {
        let (mut random, mut state) = (fastrand::Rng::with_seed(seed), from);
        // Each try keeps mostly to one side, since aimless play goes nowhere.
        let way = if seed % 2 == 0 { 1 } else { -1 };
        (0..HOLDS).any(|_| {
            let toward = Buttons::toward(if random.u8(..4) == 0 { -way } else { way });
            let held = toward | Buttons::JUMP.when(!state.held.has(Buttons::JUMP));
            (0..random.u32(1..=level.blueprint.movement.ticks(30))).any(|_| {
                level.step(&mut state, held) != Outcome::Alive
                    || level.platform_under(&state).is_some_and(|it| leads_out[it])
            })
        })
    })
}

/// Whether open space leads from the start, or from the far end of a portal, to a state's place.
fn is_open_to_start(level: &Level, state: &State) -> bool {
    let heights = Span { low: i32::MIN, high: i32::MAX };
    let everywhere = Region { span: Span { low: 0, high: level.rightmost }, heights };
    let arrivals = level.hints.teleports.iter().map(|teleport| teleport.arrival);
    let starts: Vec<_> = arrivals.chain([level.start().position()]).map(Region::point).collect();
    is_joined(level, [Region::point(state.position())], &starts, everywhere)
}

/// Calls `report` for each place that is found from which the player can neither win nor die. Finding
/// none does not prove that there is none.
///
/// `route` wins the level, and `reach` is the level's own. If that takes too long to find, give `None`.
/// Any ledge that is not walled off could then be a trap, and most are soon cleared by play.
pub fn soft_locks(
    level: &Level,
    reach: Option<&Reach>,
    route: &Inputs,
    limits: &Limits,
    mut report: impl FnMut(Trap),
) -> Result<(), Stop> {
    // With nothing to learn or throw, whoever gets back to the route can finish. With pickups to
    // collect, that is known only of the route before the first.
    let mut leads_out = vec![false; level.platform_count()];
    let hints = &level.hints;
    let is_simple = level.blueprint.terminals.is_empty()
        && level.blueprint.relays.is_empty()
        && hints.gains.is_empty()
        && !hints.has_transient_state;
    if is_simple {
        Run::new(level).play(route, |run, _| {
            let platform = level.platform_under(run.state());
            if let Some(platform) = platform.filter(|_| run.state().pickups.count() == 0) {
                leads_out[platform] = true;
            }
        });
    }
    let mut is_reported = vec![false; level.ledges.len()];
    for (index, ledge) in level.ledges.iter().enumerate() {
        let Some(span) = reach
            .map_or(Some(ledge.span), |reach| reach.ledges[index])
            .filter(|_| ledge.is_walkable && !leads_out[ledge.platform] && !is_reported[index])
        else {
            continue;
        };
        let is_free = |reach: &Reach| {
            let mut stood_on =
                reach.ledges.iter().zip(&level.ledges).filter(|(span, _)| span.is_some());
            reach.may_win || reach.may_die || stood_on.any(|(_, ledge)| leads_out[ledge.platform])
        };
        let confine = |from| confinement(level, from, &is_free, limits);
        let x = span.low.midpoint(span.high);
        let mut standing = State { x, y: ledge.y, ..level.start() };
        standing.mode.footing = Footing::Ground;
        standing.mode.coyote = level.blueprint.movement.coyote_ticks;
        if hints.has_transient_state {
            // At the worst, all that can go has gone.
            standing.transient.flags.fill(u64::MAX);
            standing.clock =
                u32::from(level.is_timed) * level.blueprint.movement.ticks(LONGEST_WAIT);
        }
        if reach.is_none() && limits.is_over() {
            return Err(Stop::Time);
        }
        let is_cleared = reach.is_none() && wanders_out(level, standing, &leads_out);
        if reach.is_none() && !is_cleared && !is_open_to_start(level, &standing) {
            continue;
        }
        if is_cleared || confine(standing)?.is_none() {
            // Bounds on boxes are slow, and any that comes here would only go on as this one did.
            leads_out[ledge.platform] =
                level.has_extras() || is_simple && level.blueprint.needs_pickups();
            continue;
        }
        let above = level.surface(span, ledge.y - 1);
        let Some((inputs, state)) = arrive(level, Goal::Stand(above), limits)? else { continue };
        let mut trapped = confine(state)?.map(|confined| (inputs.clone(), confined, None));
        if trapped.is_none()
            && let Some((inputs, later)) = waited(level, inputs, state)
        {
            let why = "by the time that they have waited here, the way on or back has gone";
            trapped = confine(later)?.map(|confined| (inputs, confined, Some(why)));
        }
        if let Some((inputs, confined, why)) = trapped {
            is_reported
                .iter_mut()
                .zip(&confined.ledges)
                .for_each(|(is_reported, span)| *is_reported |= span.is_some());
            let why = why.or_else(|| lack(level, &state));
            report(Trap { at: level.cell_of(&state), inputs, ground: confined.ground(level), why });
        }
    }
    // What has been spent stays spent through a death, so being able to die is no way out.
    for index in 0..hints.costs.len() {
        let Some((inputs, state)) = arrive(level, Goal::Spend(index), limits)? else { continue };
        if confinement(level, state, &|reach| reach.may_win, limits)?.is_some() {
            let why = Some("they have spent a key here that they need elsewhere");
            report(Trap { at: level.cell_of(&state), inputs, ground: Vec::new(), why });
        }
    }
    Ok(())
}
