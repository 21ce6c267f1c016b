//! Which parts of a run are drawn as its route.

#[expect(dead_code, reason = "no level here has a light")]
mod support;

use levelproof_platform::*;
use levelproof_render::platform::{RouteLine, route_lines};
use support::{TILE, hall, tiles};

const THERE_AND_BACK: &str = "R*60 RJ*40 R*60 L*130 -*5";

fn field() -> Blueprint {
    let mut plan = hall(60, 10);
    plan.movement = Movement::JUMPER;
    plan
}

fn lines(plan: Blueprint, inputs: &str, labelled: &[Point]) -> Vec<RouteLine> {
    route_lines(&Level::new(plan).unwrap(), &inputs.parse().unwrap(), labelled)
}

/// The collider's centre at the start and after each tick.
fn centres(plan: Blueprint, inputs: &str) -> Vec<Point> {
    let level = Level::new(plan).unwrap();
    let mut centres = vec![level.body(&level.start()).centre()];
    let inputs = inputs.parse().unwrap();
    Run::new(&level).play(&inputs, |run, _| centres.push(level.body(run.state()).centre()));
    centres
}

fn farthest(lines: &[RouteLine]) -> i32 {
    lines.iter().flat_map(|line| &line.waypoints).map(|it| it.centre.0).max().unwrap()
}

#[test]
fn a_run_with_no_loop_is_drawn_tick_for_tick() {
    let inputs = "-*20 R*30 RJ*40 -*30 R*10 RJ*5 R*60";
    let [line] = &lines(field(), inputs, &[])[..] else { panic!() };
    let drawn: Vec<_> = line.waypoints.iter().map(|it| it.centre).collect();
    assert_eq!(drawn, centres(field(), inputs));
}

#[test]
fn a_loop_that_gains_nothing_is_left_out_and_the_ends_stay() {
    let (drawn, played) = (lines(field(), THERE_AND_BACK, &[]), centres(field(), THERE_AND_BACK));
    let ([line], end) = (&drawn[..], *played.last().unwrap()) else { panic!() };
    assert!(played.iter().any(|centre| centre.0 > end.0 + 5 * TILE));
    assert!(farthest(&drawn) <= end.0 + TILE);
    let ends = [line.waypoints.first(), line.waypoints.last()].map(|it| it.unwrap().centre);
    assert_eq!(ends, [played[0], end]);
}

#[test]
fn a_loop_stays_if_it_fetches_what_the_goal_needs_or_has_a_label() {
    let played = centres(field(), THERE_AND_BACK);
    let turn = played.iter().copied().max().unwrap();
    let with_pickup = |is_needed| {
        let mut plan = field();
        plan.pickups.push(tiles(turn.0 / TILE, 7, 1, 1));
        plan.exit_needs_pickups = is_needed;
        plan
    };
    assert!(farthest(&lines(with_pickup(true), THERE_AND_BACK, &[])) > turn.0 - 2 * TILE);
    assert!(farthest(&lines(with_pickup(false), THERE_AND_BACK, &[])) < turn.0 - 4 * TILE);
    assert_eq!(farthest(&lines(field(), THERE_AND_BACK, &[(turn.0, 8 * TILE)])), turn.0);
}

#[test]
fn the_way_to_a_death_stays() {
    let mut plan = field();
    plan.spikes.push(tiles(6, 7, 1, 1));
    let drawn = lines(plan, "R*100", &[]);
    assert!(farthest(&drawn[..1]) > 5 * TILE && drawn[1].follows_death);
}
