//! Solves a level of which everything is known, by searches and bounds in turn, the cheapest first.

use super::bound::{BoundQuery, Tier};
use super::search::best_first::Search;
use super::search::{Effort, RandomSearch, Tactics};
use super::{bound, obstacle, sealed};
use crate::{Goal, Inputs, Level, Proof, Query, Reach, Run, Unsettled};
use levelproof_proof::{Limits, Stop};
use std::ops::ControlFlow;

/// One search or bound that `solve` may run.
#[derive(Clone, Copy)]
enum Attempt {
    Search(Effort),
    /// With this much patience.
    Explore(u64),
    Bound(Tier),
}

/// The attempts that suit a level, the cheapest first.
///
/// The loosest bound costs less than a plain search. The tighter ones cost more
/// than most plain searches that succeed, but far less than one that fails among timed pieces.
fn attempts(level: &Level) -> Vec<Attempt> {
    let (exact, loose): (Vec<_>, Vec<_>) =
        Tier::all(level).into_iter().partition(|it| it.is_slow());
    let mut attempts: Vec<_> = loose.into_iter().map(Attempt::Bound).collect();
    attempts.insert(0, Attempt::Search(Effort::Glance));
    attempts
        .insert(1 + Tactics::of(level).bounds_before_brief_search, Attempt::Search(Effort::Brief));
    let mut last_resorts = Tier::last_resorts(level).into_iter();
    // With listed pieces or moves, a plain search has far more to try than the next bounds do.
    attempts.extend(
        last_resorts.by_ref().take(2 * usize::from(level.has_extras())).map(Attempt::Bound),
    );
    attempts.push(Attempt::Search(Effort::Plain));
    attempts.extend(exact.into_iter().map(Attempt::Bound));
    attempts.push(Attempt::Search(Effort::Inventive));
    attempts.extend(last_resorts.map(Attempt::Bound));
    attempts.push(Attempt::Search(Effort::Thorough));
    // Maneuvers are made for the built-in movement, and random play suits any. It takes far longer
    // to give up than a quick bound does to finish, so each turn of it follows one.
    if level.blueprint.controller.is_some() {
        let after = |attempts: &[Attempt], is_it: &dyn Fn(&Attempt) -> bool| {
            attempts.iter().position(is_it).map_or(0, |at| at + 1)
        };
        for (tier, patience) in Tier::all(level).into_iter().zip([1_000, 8_000]) {
            let at = after(&attempts, &|it| matches!(it, Attempt::Bound(own) if *own == tier));
            attempts.insert(at, Attempt::Explore(patience));
        }
        let at = after(&attempts, &|it| matches!(it, Attempt::Search(Effort::Inventive)));
        attempts.insert(at, Attempt::Explore(40_000));
    }
    // With a rounded collider even the loosest bound costs more than the first searches.
    if level.rounded.is_some() {
        let is_quick =
            |it: &Attempt| matches!(it, Attempt::Search(Effort::Glance) | Attempt::Explore(1_000));
        attempts.sort_by_key(|attempt| !is_quick(attempt));
    }
    attempts
}

/// Solves a level of which everything is known.
pub(super) fn solve_known(level: &Level, limits: &Limits) -> Proof {
    if let Some(obstacle) = sealed::sealed_exit(level) {
        return Proof::Unbeatable(obstacle);
    }
    let mut search = Search::new(level, Query::to(Goal::Exit));
    let mut random_search = None;
    let mut run = |attempt: Attempt, share: &Limits| match attempt {
        Attempt::Search(effort) => search
            .run(effort, share)
            .and_then(|found| found.map(|inputs| replayed(level, inputs)).transpose()),
        Attempt::Explore(patience) => random_search
            .get_or_insert_with(|| RandomSearch::new(level, Query::to(Goal::Exit)))
            .run(patience, share)
            .map(|found| found.map(|inputs| straightened(inputs, level, &mut search, limits)))
            .and_then(|found| found.map(|inputs| replayed(level, inputs)).transpose()),
        Attempt::Bound(tier) => {
            bound::explore(level, tier, &BoundQuery::win_from(level.start()), share)
                .and_then(|reach| refuted(level, tier, &reach, &search, limits))
        }
    };
    let mut attempts = attempts(level);
    if Tactics::of(level).has_first_round {
        match first_round(&attempts, limits, &mut run) {
            ControlFlow::Break(proof) => return proof,
            ControlFlow::Continue(unfinished) => attempts = unfinished,
        }
    }
    let mut unfinished = Stop::Undecided;
    for attempt in attempts {
        // No attempt but the last may use up the time of those after it.
        let is_last = matches!(attempt, Attempt::Search(Effort::Thorough));
        match run(attempt, &if is_last { *limits } else { limits.share(2) }) {
            Ok(Some(proof)) => return proof,
            Ok(None) => {}
            Err(stop) => unfinished = stop,
        }
        if matches!(unfinished, Stop::Replay | Stop::OutsideBound) {
            break;
        }
    }
    Proof::Unknown(Unsettled::new(unfinished, level.cell_of(&search.furthest())))
}

/// Random play wanders, and over a long level that makes a win which shows nobody the way. The
/// search's own is taken if it finds a shorter one soon.
fn straightened(win: Inputs, level: &Level, search: &mut Search, limits: &Limits) -> Inputs {
    const LONG_SECONDS: u32 = 20;
    if win.ticks() < LONG_SECONDS * level.blueprint.movement.tick_rate {
        return win;
    }
    let own = search.run(Effort::Plain, &limits.share(4)).ok().flatten();
    own.filter(|own| own.ticks() < win.ticks()).unwrap_or(win)
}

/// Gives each attempt a short turn, and leaves those that need longer. A bound on a script can take
/// minutes where a search takes a moment, and would hold that up for half of any time limit.
fn first_round(
    attempts: &[Attempt],
    limits: &Limits,
    run: &mut impl FnMut(Attempt, &Limits) -> Result<Option<Proof>, Stop>,
) -> ControlFlow<Proof, Vec<Attempt>> {
    const TURNS: u32 = 16;
    let mut left = Vec::new();
    let (mut is_bound_slow, mut is_search_slow) = (false, false);
    for &attempt in attempts {
        let is_bound = matches!(attempt, Attempt::Bound(_));
        // What follows a slow attempt of its own kind is slower still.
        if is_search_slow
            || is_bound && is_bound_slow
            || matches!(attempt, Attempt::Search(Effort::Thorough))
        {
            left.push(attempt);
            continue;
        }
        match run(attempt, &limits.share(TURNS)) {
            Ok(Some(proof)) => return ControlFlow::Break(proof),
            Ok(None) => continue,
            Err(_) if is_bound => is_bound_slow = true,
            Err(_) => is_search_slow = true,
        }
        left.push(attempt);
    }
    ControlFlow::Continue(left)
}

/// The proof that a finished bound gives, if it holds no win. It is first held against the
/// real play of the search.
fn refuted(
    level: &Level,
    tier: Tier,
    reach: &Reach,
    search: &Search,
    limits: &Limits,
) -> Result<Option<Proof>, Stop> {
    if reach.may_win {
        Ok(None)
    } else if search.is_inside(reach) {
        Ok(Some(Proof::Unbeatable(obstacle::find(
            level,
            tier,
            reach,
            level.cell_of(&search.furthest()),
            limits,
        ))))
    } else {
        Err(Stop::OutsideBound)
    }
}

pub(super) fn replayed(level: &Level, inputs: Inputs) -> Result<Proof, Stop> {
    let mut run = Run::new(level);
    run.play(&inputs, |_, _| {});
    if run.is_won() { Ok(Proof::Beatable(inputs)) } else { Err(Stop::Replay) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Area, Blueprint, Cell, Movement, Verdict, reach};
    use std::time::Duration;

    #[test]
    fn a_bound_that_leaves_out_real_play_proves_nothing() {
        let mut blueprint = Blueprint::new(20, 4, Movement::JUMPER);
        let cell = |column, row| Area::of_cell(Cell { column, row }, blueprint.tile);
        blueprint.walls = vec![cell(0, 3), cell(3, 3), cell(19, 3)];
        blueprint.exits = vec![cell(19, 2)];
        blueprint.start = Cell { column: 0, row: 2 };
        let (level, limits) = (Level::new(blueprint).unwrap(), Limits::new(Duration::MAX));
        let mut search = Search::new(&level, Query::to(Goal::Exit));
        assert_eq!(search.run(Effort::Glance, &limits), Ok(None));

        let tier = Tier::all(&level)[0];
        let mut reach = reach(&level, &limits).unwrap();
        let verdict = |reach: &Reach| {
            refuted(&level, tier, reach, &search, &limits).map(|proof| proof.unwrap().verdict())
        };
        assert_eq!(verdict(&reach), Ok(Verdict::Unbeatable));
        assert!(reach.ledges[1].take().is_some());
        assert_eq!(verdict(&reach), Err(Stop::OutsideBound));
    }
}
