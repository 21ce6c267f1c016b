//! Checkpoints from which a level cannot be finished.

use super::traps::{arrive, confinement, played};
use crate::prover::bound::{BoundQuery, refute};
use crate::prover::search::Effort;
use crate::prover::search::best_first::Search;
use crate::{Goal, Inputs, Level, Query, Reach, Run, State, Trap};
use levelproof_proof::{Limits, Stop};

/// Calls `report` for each checkpoint that a player can take, and then not win after respawning there.
///
/// `route` wins the level, and `reach` is the level's own. If that takes too long to find, give `None`.
/// The checkpoints are then reached by play, and it stops, undecided, at one that it finds no way to.
pub fn dead_ends(
    level: &Level,
    reach: Option<&Reach>,
    route: &Inputs,
    limits: &Limits,
    mut report: impl FnMut(Trap),
) -> Result<(), Stop> {
    let mut report = |checkpoint: usize, inputs, confined: Reach| {
        let at = level.blueprint.checkpoints[checkpoint];
        report(Trap { at, inputs, ground: confined.ground(level), why: None });
    };
    match reach {
        Some(reach) => clear_by_bounds(level, reach, route, limits, &mut report),
        None => clear_by_play(level, route, limits, &mut report),
    }
}

/// Is told of a dead end: the checkpoint, the inputs that take it, and the bound from its respawn.
type Report<'a> = &'a mut dyn FnMut(usize, Inputs, Reach);

/// Bounds the level from each checkpoint in reach, and looks for a way only to those that fail.
fn clear_by_bounds(
    level: &Level,
    reach: &Reach,
    route: &Inputs,
    limits: &Limits,
    report: Report,
) -> Result<(), Stop> {
    let count = level.blueprint.checkpoints.len();
    let mut last_held = vec![0; count];
    Run::new(level).play(route, |run, _| {
        run.state().checkpoint().into_iter().for_each(|index| last_held[index] = run.ticks())
    });
    // Going backward, each bound need only get as far as a checkpoint that is already cleared.
    let mut order: Vec<_> = (0..count).filter(|&index| reach.checkpoints[index]).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(last_held[index]));
    let mut is_cleared = vec![false; count];
    for checkpoint in order {
        let leads_on = |reach: &Reach| {
            reach.may_win
                || reach.checkpoints.iter().zip(&is_cleared).any(|(one, other)| one & other)
        };
        let confine = |state: &State| {
            confinement(level, level.respawn(state, Some(checkpoint)), &leads_on, limits)
        };
        if confine(&level.start())?.is_none() {
            is_cleared[checkpoint] = true;
        } else if let Some((inputs, state)) = arrive(level, Goal::Checkpoint(checkpoint), limits)?
            && let Some(confined) = confine(&state)?
        {
            report(checkpoint, inputs, confined);
        }
    }
    Ok(())
}

/// The tick on which a route, with a footing, comes nearest to a checkpoint.
fn nearest_tick(level: &Level, route: &Inputs, checkpoint: usize) -> u32 {
    let (x, y) = level.blueprint.checkpoint_area(checkpoint).centre();
    let mut nearest = (u64::MAX, 0);
    Run::new(level).play(route, |run, _| {
        if run.state().has_footing() && !run.is_won() {
            let body = level.body(run.state()).centre();
            let distance = u64::from(body.0.abs_diff(x)) + u64::from(body.1.abs_diff(y));
            nearest = nearest.min((distance, run.ticks()));
        }
    });
    nearest.1
}

/// Plays to each checkpoint and on from it, and bounds the level only where that fails.
fn clear_by_play(
    level: &Level,
    route: &Inputs,
    limits: &Limits,
    report: Report,
) -> Result<(), Stop> {
    let mut first_held = vec![None; level.blueprint.checkpoints.len()];
    Run::new(level).play(route, |run, _| {
        if let Some(index) = run.state().checkpoint() {
            first_held[index].get_or_insert(run.ticks());
        }
    });
    let search = |from: State, goal, effort| -> Result<Option<(Inputs, State)>, Stop> {
        let query = Query { from: Some(from), ..Query::to(goal) };
        Ok(Search::new(level, query).run(effort, limits)?.map(|inputs| {
            let mut run = Run::resumed(level, from);
            run.play(&inputs, |_, _| {});
            (inputs, *run.state())
        }))
    };
    let mut order: Vec<_> = (0..first_held.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(first_held[index]));
    // Going backward, it is enough to get to the last one cleared, with all that it was cleared with.
    let mut cleared: Option<(usize, State)> = None;
    for checkpoint in order {
        let on_route = first_held[checkpoint].map(|ticks| played(level, route.first(ticks)));
        // A player who makes straight for it may have less in hand than the route has.
        let direct = match &on_route {
            Some((_, state)) if state.flags == 0 && state.mode.gifts == 0 => None,
            _ => search(level.start(), Goal::Checkpoint(checkpoint), Effort::Brief)?,
        };
        let (inputs, state) = match direct.or(on_route) {
            Some(arrival) => arrival,
            // One that the route passes by may lie behind locks, which the route has opened.
            None => {
                let (mut inputs, near) =
                    played(level, route.first(nearest_tick(level, route, checkpoint)));
                let rest = search(near, Goal::Checkpoint(checkpoint), Effort::Brief)?;
                let (rest, state) = rest.ok_or(Stop::Undecided)?;
                rest.iter().for_each(|input| inputs.push(input.clone()));
                (inputs, state)
            }
        };
        let from = level.respawn(&state, Some(checkpoint));
        let leads_on = match cleared {
            Some((next, wanted)) => search(from, Goal::Checkpoint(next), Effort::Glance)?
                .is_some_and(|(_, there)| {
                    there.flags & wanted.flags == wanted.flags
                        && there.mode.gifts & wanted.mode.gifts == wanted.mode.gifts
                }),
            None => false,
        };
        if !leads_on
            && search(from, Goal::Exit, Effort::Brief)?.is_none()
            && let Some(confined) = refute(level, &BoundQuery::win_from(from), limits)?
        {
            report(checkpoint, inputs, confined);
        } else {
            cleared = Some((checkpoint, from));
        }
    }
    Ok(())
}
