//! A search fetches every key that it can. This drops the errands that a route can do without.

use crate::{Move, Paths, Plan, Route, State};
use levelproof_proof::Limits;

/// A part of a route that changes more than the room.
#[derive(Clone, Copy)]
enum Errand {
    Visit(usize),
    Cross { from: usize, to: usize },
    Leave,
}

/// Trimming takes time in proportion to the square of their number.
const MOST_ERRANDS: usize = 120;

/// A route with fewer errands that still `serves`. It ends at an exit, or else with the same move.
pub(super) fn trim(
    plan: &Plan,
    route: Route,
    limits: &Limits,
    mut serves: impl FnMut(&Route) -> bool,
) -> Route {
    let mut errands = errands(plan, &route);
    if errands.len() > MOST_ERRANDS {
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

fn spends(plan: &Plan, state: &State, link: usize) -> bool {
    !state.open[link] && plan.links[link].lock.iter().any(|&key| plan.keys[key].is_spent)
}

fn errands(plan: &Plan, route: &Route) -> Vec<Errand> {
    let (mut state, mut errands) = (plan.begin(), Vec::new());
    for (index, (&next, link)) in route.moves().iter().zip(route.links()).enumerate() {
        let (from, to, is_last) = (state.room, next.room(), index + 1 == route.moves().len());
        if link.is_some_and(|link| spends(plan, &state, link)) || is_last && !plan.is_exit(to) {
            errands.push(Errand::Cross { from, to });
        } else if gives_something(plan, to) && !state.visited[to] {
            errands.push(Errand::Visit(to));
        }
        errands.extend(plan.is_exit(to).then_some(Errand::Leave));
        _ = plan.step(&mut state, next);
    }
    errands
}

/// Runs errands by the quickest ways. Short of an exit, it takes nothing that `end` had not.
fn tour(plan: &Plan, errands: &[Errand], end: &State) -> Option<Route> {
    let (mut state, mut moves) = (plan.begin(), Vec::new());
    let points: Vec<_> = (0..plan.rooms.len()).filter(|&room| plan.is_travel_point(room)).collect();
    let is_allowed =
        |room: usize| plan.is_exit(end.room) || end.visited[room] || !gives_something(plan, room);
    for &errand in errands {
        let now = &state.clone();
        let walks = |room: usize| {
            let is_free = |link| plan.lacking(now, link).is_none() && !spends(plan, now, link);
            plan.ways(room).iter().filter(move |way| is_free(way.link)).map(|way| way.to)
        };
        let onward = |room: usize| {
            let points = if plan.is_travel_point(room) { &points[..] } else { &[] };
            let rooms = walks(room).chain(points.iter().copied().filter(|&to| now.visited[to]));
            // A room that has been played is quick to cross again.
            let toll = |to: usize| if now.visited[to] { 0.01 } else { plan.rooms[to].toll() };
            rooms.filter(|&to| is_allowed(to)).map(move |to| (to, toll(to)))
        };
        let paths = Paths::new(plan.rooms.len(), [now.room], onward);
        let (goal, last) = match errand {
            Errand::Visit(room) if now.visited[room] => continue,
            Errand::Visit(room) => (room, None),
            Errand::Cross { from, to } => (from, Some(Move::Walk(to))),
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
