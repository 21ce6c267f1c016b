//! A search fetches every key that it can. This drops the errands that a route can do without.

use crate::{Move, Paths, Plan, Route, State};
use levelproof_proof::Limits;

/// A part of a route that changes more than the room.
#[derive(Clone, Copy)]
enum Errand {
    Visit(usize),
    Cross { from: usize, next: Move },
    Leave,
}

/// Trimming takes time in proportion to the square of their number.
const MAX_ERRANDS: usize = 120;

/// A route with fewer errands that still `serves`. It ends at an exit, or else with the same move.
pub(super) fn trim(
    plan: &Plan,
    route: Route,
    limits: &Limits,
    mut serves: impl FnMut(&Route) -> bool,
) -> Route {
    let mut errands = errands(plan, &route);
    if errands.len() > MAX_ERRANDS {
        return route;
    }
    let mut attempt = |errands: &[Errand]| tour(plan, errands, route.end()).filter(&mut serves);
    let mut best = attempt(&errands);
    for index in (0..errands.len().saturating_sub(1)).rev().take_while(|_| !limits.is_over()) {
        let errand = errands.remove(index);
        match attempt(&errands) {
            Some(shorter) => best = Some(shorter),
            None => errands.insert(index, errand),
        }
    }
    best.unwrap_or(route)
}

fn gives_something(plan: &Plan, room: usize) -> bool {
    !plan.rooms[room].keys.is_empty() || plan.rooms[room].has_fast_travel
}

fn errands(plan: &Plan, route: &Route) -> Vec<Errand> {
    let (mut state, mut errands) = (plan.begin(), Vec::new());
    for (index, next) in route.exact_moves().into_iter().enumerate() {
        let (from, to, is_last) = (state.room, next.room(), index + 1 == route.moves().len());
        let spends = matches!(next, Move::Unlock { by, .. } if plan.spends(&state, by));
        if spends || is_last && !plan.is_exit(to) {
            errands.push(Errand::Cross { from, next });
        } else if gives_something(plan, to) && !state.visited[to] {
            errands.push(Errand::Visit(to));
        }
        errands.extend(plan.is_exit(to).then_some(Errand::Leave));
        _ = plan.step(&mut state, next);
    }
    errands
}

/// Runs errands by the quickest ways. It sets off no event in passing, and short of an exit it takes
/// nothing that `end` had not.
fn tour(plan: &Plan, errands: &[Errand], end: &State) -> Option<Route> {
    let (mut state, mut moves) = (plan.begin(), Vec::new());
    let points: Vec<_> = (0..plan.rooms.len()).filter(|&room| plan.is_travel_point(room)).collect();
    let is_event = plan.which_keys_close();
    let is_allowed =
        |room: usize| plan.is_exit(end.room) || end.visited[room] || !gives_something(plan, room);
    for &errand in errands {
        if matches!(errand, Errand::Visit(room) if state.visited[room]) {
            continue;
        }
        let now = &state.clone();
        let walks = |room: usize| {
            let ways = plan.ways(room).iter();
            ways.filter(|way| plan.is_passable_for_free(now, way.link)).map(|way| way.to)
        };
        let onward = |room: usize| {
            let points = if plan.is_travel_point(room) { &points[..] } else { &[] };
            let rooms = walks(room).chain(points.iter().copied().filter(|&to| now.visited[to]));
            let has_event = plan.rooms[room].keys.iter().any(|&it| is_event[it] && !now.found[it]);
            // A room that has been played is quick to cross again.
            let toll = |to: usize| if now.visited[to] { 0.01 } else { plan.rooms[to].toll() };
            rooms.filter(move |&to| !has_event && is_allowed(to)).map(move |to| (to, toll(to)))
        };
        let paths = Paths::new(plan.rooms.len(), [now.room], onward);
        let (goal, last) = match errand {
            Errand::Visit(room) => (room, None),
            Errand::Cross { from, next } => (from, Some(next)),
            Errand::Leave => (paths.nearest(&plan.exits)?, None),
        };
        let rooms = paths.to(goal)?;
        let step = |pair: &[usize]| {
            let is_walk = walks(pair[0]).any(|to| to == pair[1]);
            if is_walk { Move::Walk(pair[1]) } else { Move::Travel(pair[1]) }
        };
        for next in rooms.windows(2).map(step).chain(last) {
            plan.step(&mut state, next).ok()?;
            moves.push(next);
        }
    }
    Some(plan.replay(&moves).0)
}
