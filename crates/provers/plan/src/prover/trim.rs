//! A search fetches every key that it can. This drops the detours that a route can do without.

use crate::{Move, Paths, Plan, Route, State};
use levelproof_proof::Limits;

/// A part of a route that changes more than the room.
#[derive(Clone, Copy)]
enum Waypoint {
    Visit(usize),
    Cross { from: usize, next: Move },
    Leave,
}

/// Trimming takes time in proportion to the square of the number of waypoints.
const MAX_WAYPOINTS: usize = 120;

/// A route with fewer waypoints that still `serves`. It ends at an exit, or else with the same
/// move.
pub(super) fn trim(
    plan: &Plan,
    route: Route,
    limits: &Limits,
    mut serves: impl FnMut(&Route) -> bool,
) -> Route {
    let mut waypoints = waypoints(plan, &route);
    if waypoints.len() > MAX_WAYPOINTS {
        return route;
    }
    let mut attempt =
        |waypoints: &[Waypoint]| route_through(plan, waypoints, route.end()).filter(&mut serves);
    let mut best = attempt(&waypoints);
    for index in (0..waypoints.len().saturating_sub(1)).rev().take_while(|_| !limits.is_over()) {
        let waypoint = waypoints.remove(index);
        match attempt(&waypoints) {
            Some(shorter) => best = Some(shorter),
            None => waypoints.insert(index, waypoint),
        }
    }
    best.unwrap_or(route)
}

fn gives_something(plan: &Plan, room: usize) -> bool {
    !plan.rooms[room].keys.is_empty() || plan.rooms[room].has_fast_travel
}

fn waypoints(plan: &Plan, route: &Route) -> Vec<Waypoint> {
    let (mut state, mut waypoints) = (plan.begin(), Vec::new());
    for (index, next) in route.exact_moves().into_iter().enumerate() {
        let (from, to, is_last) = (state.room, next.room(), index + 1 == route.moves().len());
        let spends = matches!(next, Move::Unlock { by, .. } if plan.spends(&state, by));
        if spends || is_last && !plan.is_exit(to) {
            waypoints.push(Waypoint::Cross { from, next });
        } else if gives_something(plan, to) && !state.visited[to] {
            waypoints.push(Waypoint::Visit(to));
        }
        waypoints.extend(plan.is_exit(to).then_some(Waypoint::Leave));
        _ = plan.step(&mut state, next);
    }
    waypoints
}

/// A route through some waypoints by the quickest ways. It sets off no event in passing, and unless
/// it ends at an exit it takes nothing that `end` had not.
fn route_through(plan: &Plan, waypoints: &[Waypoint], end: &State) -> Option<Route> {
    let (mut state, mut moves) = (plan.begin(), Vec::new());
    let points: Vec<_> = (0..plan.rooms.len()).filter(|&room| plan.is_travel_point(room)).collect();
    let is_event = plan.which_keys_close();
    let is_allowed =
        |room: usize| plan.is_exit(end.room) || end.visited[room] || !gives_something(plan, room);
    for &waypoint in waypoints {
        if matches!(waypoint, Waypoint::Visit(room) if state.visited[room]) {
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
            let entry_cost =
                |to: usize| if now.visited[to] { 0.01 } else { plan.rooms[to].entry_cost() };
            rooms
                .filter(move |&to| !has_event && is_allowed(to))
                .map(move |to| (to, entry_cost(to)))
        };
        let paths = Paths::new(plan.rooms.len(), [now.room], onward);
        let (goal, last) = match waypoint {
            Waypoint::Visit(room) => (room, None),
            Waypoint::Cross { from, next } => (from, Some(next)),
            Waypoint::Leave => (paths.nearest(&plan.exits)?, None),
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
