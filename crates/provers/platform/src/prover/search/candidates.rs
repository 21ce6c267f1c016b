//! Which maneuvers to try from a place, from the plainest to the oddest.

use super::ground::{can_climb, can_walk};
use super::holds::{holds, useful_presses};
use super::maneuver::{
    AirJumps, Dashes, Flight, Maneuver, Round, Steering, THROUGHOUT, phase_step, rise_time, stride,
};
use crate::{Buttons, Level, Movement, State};

pub(super) fn maneuvers(
    level: &Level,
    state: &State,
    round: Round,
    is_timed_here: bool,
    list: &mut Vec<Maneuver>,
) {
    let movement = level.movement(state);
    if level.has_extras() {
        if round == Round::Ticks {
            // Jump may be held for the rest of a rise, as well as pressed.
            let mut presses = useful_presses(level, state);
            let may_cut = state.mode.can_cut
                || level.blueprint.controller.is_some() && state.held.has(Buttons::JUMP);
            presses.extend((may_cut && !presses.contains(&Buttons::JUMP)).then_some(Buttons::JUMP));
            let inputs = presses
                .into_iter()
                .flat_map(|press| [-1, 0, 1].map(|it| Buttons::toward(it) | press));
            return list.extend(inputs.map(Maneuver::Tick));
        }
        holds(level, state, round, list);
        if !state.has_footing() {
            return;
        }
    }
    match round {
        Round::Ticks => return list.extend(inputs(level, state).map(Maneuver::Tick)),
        Round::RandomFlights(nth) => {
            return list.extend(random_flights(movement, state, nth).map(Maneuver::Fly));
        }
        Round::Obvious => {
            let can_fill = state.mode.is_lit
                && movement
                    .charge
                    .is_some_and(|charge| charge.fill > 0 && state.charge < charge.full);
            list.extend(can_fill.then_some(Maneuver::Recharge));
            list.extend(is_timed_here.then_some(Maneuver::Wait(phase_step(movement))));
            // A player who has just spawned is still to land.
            list.extend((!state.has_footing()).then(|| Maneuver::Fly(Flight::toward(0, 0))));
            list.extend((state.velocity_x != 0).then_some(Maneuver::Brake));
            climbs(level, state, list);
        }
        Round::Jumps => list.push(Maneuver::Fly(Flight::toward(0, THROUGHOUT))),
        Round::Styles => {}
        Round::Dashes => {
            let straight_up = air_jumps(movement, Flight::toward(0, THROUGHOUT)).take(1);
            list.extend(straight_up.map(Maneuver::Fly));
        }
    }
    for direction in [1, -1] {
        let is_at_end = !can_walk(level, state, direction);
        let (jump, drop) = (Flight::toward(direction, THROUGHOUT), Flight::toward(direction, 0));
        let late = Flight { run_up: movement.coyote_ticks, ..jump };
        let launches = [Some(jump), is_at_end.then_some(late), is_at_end.then_some(drop)]
            .into_iter()
            .flatten();
        if round == Round::Dashes {
            let flights = launches.clone().flat_map(|launch| air_jumps(movement, launch));
            list.extend(flights.map(Maneuver::Fly));
        }
        let is_slow = (0..movement.run_speed).contains(&(state.velocity_x * i32::from(direction)));
        if round == Round::Obvious && is_at_end && is_slow && movement.acceleration.is_some() {
            list.push(Maneuver::RunUp(direction));
        }
        match round {
            Round::Obvious if is_at_end => list.extend(launches.map(Maneuver::Fly)),
            Round::Obvious => list.push(Maneuver::Walk { direction, ticks: stride(movement) }),
            Round::Jumps if !is_at_end => list.push(Maneuver::Fly(jump)),
            Round::Styles => {
                list.extend(launches.flat_map(|launch| styles(movement, launch)).map(Maneuver::Fly))
            }
            Round::Dashes if movement.dash.is_some() => {
                let along_ground = (is_timed_here && !is_at_end).then_some(drop);
                list.extend(
                    launches
                        .chain(along_ground)
                        .flat_map(|launch| dashes(movement, state, launch))
                        .map(Maneuver::Fly),
                );
            }
            _ => {}
        }
    }
}

fn climbs(level: &Level, state: &State, list: &mut Vec<Maneuver>) {
    if !level.is_at_ladder(state, true) {
        return;
    }
    for way in [Buttons::UP, Buttons::DOWN] {
        if !can_climb(level, state, way) {
            list.extend([1, -1].map(|side| Maneuver::Climb { way, side }));
            continue;
        }
        list.push(Maneuver::Climb { way, side: 0 });
        let walls = &level.terrain.band(state.y).walls;
        let sides = [1, -1].into_iter().filter(|&side| walls.has(state.x + i32::from(side)));
        list.extend(
            sides
                .filter(|_| state.mode.is_climbing)
                .map(|side| Maneuver::ClimbIntoOpening { way, side }),
        );
    }
}

/// The highest comes first.
fn air_jumps(movement: &Movement, launch: Flight) -> impl Iterator<Item = Flight> + use<> {
    let (most, rise) = (movement.air_jumps, rise_time(movement));
    let after = move |falls| Flight { air_jumps: AirJumps { delay: falls, count: most }, ..launch };
    let timings = [0, rise / 2, rise, rise + rise / 4].map(after);
    let steers = [(rise, THROUGHOUT), (0, rise), (0, 2 * rise)]
        .map(|(from, until)| Flight { steer: Steering { from, until }, ..after(0) });
    // Out from under a ledge, and back onto it.
    let turns = [rise / 2, rise].map(|turn| Flight {
        steer: Steering { from: 0, until: turn },
        turns_back: true,
        ..after(0)
    });
    let count = u8::from(movement.dash.is_some());
    let dashing = [2, 6]
        .map(|dashes| Flight { dashes: Dashes { from: 0, count: dashes * count }, ..after(rise) });
    let fewer = (1..most)
        .map(move |fewer| Flight { air_jumps: AirJumps { delay: 0, count: fewer }, ..launch });
    let all = timings.into_iter().chain(steers).chain(turns).chain(fewer);
    all.chain(dashing.into_iter().filter(move |_| count > 0)).filter(move |_| most > 0)
}

fn styles(movement: &Movement, launch: Flight) -> impl Iterator<Item = Flight> {
    let rise = rise_time(movement);
    let stops = [1, rise / 2, rise, rise + rise / 2]
        .map(|stop| Flight { steer: Steering { from: 0, until: stop }, ..launch });
    let turns = [rise / 4, rise / 2].map(|turn| Flight {
        steer: Steering { from: 0, until: turn },
        turns_back: true,
        ..launch
    });
    let hops = [1, rise / 4, rise / 2].map(|hold| Flight { hold, ..launch });
    let waits = [(rise / 2, THROUGHOUT), (rise / 2, rise + rise / 4)]
        .map(|(from, until)| Flight { steer: Steering { from, until }, ..launch });
    stops
        .into_iter()
        .chain(turns)
        .chain(hops.into_iter().chain(waits).filter(move |_| launch.hold > 0))
}

fn dashes(
    movement: &Movement,
    state: &State,
    launch: Flight,
) -> impl Iterator<Item = Flight> + use<> {
    const MAX_DASHES: i32 = 6;
    let affordable = state
        .charge
        .checked_div(movement.dash_cost())
        .map_or(MAX_DASHES, |count| count + i32::from(state.mode.is_lit))
        .min(MAX_DASHES) as u8;
    let chains =
        (1..=affordable).map(move |count| Flight { dashes: Dashes { from: 0, count }, ..launch });
    let rise = rise_time(movement);
    let late = (1..=affordable.min(2))
        .map(move |count| Flight { dashes: Dashes { from: rise / 2 + 2, count }, ..launch });
    // The longest jumps dash on the last of the ground, and slow down to fill up in any light.
    let all_out = [(false, 4), (false, 15), (true, 0), (true, 4), (true, 15)]
        .into_iter()
        .filter(move |_| launch.run_up > 0 && affordable > 1);
    let all_out = all_out.map(move |(dashes_early, dash_reserve)| Flight {
        dashes: Dashes { from: 0, count: MAX_DASHES as u8 },
        dashes_early,
        dash_reserve,
        ..launch
    });
    chains.chain(late).chain(all_out)
}

fn random_flights(
    movement: &Movement,
    state: &State,
    nth: u8,
) -> impl Iterator<Item = Flight> + use<> {
    const COUNT: usize = 48;
    let seed = ((state.x as u64) << 32)
        ^ state.y as u64
        ^ (u64::from(nth) << 24)
        ^ ((state.velocity_x as u64) << 40);
    let (mut random, movement, rise) =
        (fastrand::Rng::with_seed(seed), *movement, rise_time(movement));
    let draw = move |_| {
        let mut sometimes = |odds: u8, usual: u8, range: std::ops::RangeInclusive<u8>| {
            if random.u8(..odds) == 0 { random.u8(range) } else { usual }
        };
        let hold = sometimes(2, THROUGHOUT, 0..=rise);
        let steer = Steering {
            from: sometimes(3, 0, 0..=rise),
            until: sometimes(2, THROUGHOUT, 1..=2 * rise),
        };
        let dashes = Dashes {
            from: sometimes(2, 0, 0..=2 * rise),
            count: sometimes(1, 0, 0..=5 * u8::from(movement.dash.is_some())),
        };
        let dash_reserve = sometimes(2, 0, 4..=16);
        let air_jumps = match movement.air_jumps {
            0 => AirJumps { delay: 0, count: 0 },
            most => AirJumps {
                delay: sometimes(1, 0, 0..=2 * rise),
                count: sometimes(3, most, 0..=most),
            },
        };
        let run_up = random.u8(..=movement.coyote_ticks.saturating_add(stride(&movement)));
        let dashes_early = dashes.count > 0 && random.bool();
        Flight {
            direction: if random.bool() { 1 } else { -1 },
            run_up,
            hold,
            steer,
            turns_back: random.bool(),
            dashes,
            dashes_early,
            dash_reserve,
            air_jumps,
            catches: 0,
        }
    };
    (0..COUNT).map(draw)
}

/// Every input that can make a difference. A press of jump in the air does only just before a landing.
fn inputs(level: &Level, state: &State) -> impl Iterator<Item = Buttons> + use<> {
    let movement = level.movement(state);
    let may_land = level
        .terrain
        .floors_between(state.y, state.y + movement.apply_gravity(state.velocity_y))
        .next()
        .is_some();
    let can_jump = state.can_jump() || state.mode.air_jumps < movement.air_jumps;
    let is_at_ladder = level.is_at_ladder(state, true);
    let jump_matters =
        state.mode.can_cut || (can_jump || may_land) && !state.held.has(Buttons::JUMP);
    let can_dash =
        movement.dash.is_some() && state.mode.dash == 0 && state.charge >= movement.dash_cost();
    let extras = [
        (Buttons::NONE, true),
        (Buttons::JUMP, jump_matters),
        (Buttons::DASH, can_dash),
        (Buttons::JUMP | Buttons::DASH, jump_matters && can_dash),
        (Buttons::UP, is_at_ladder),
        (Buttons::DOWN, is_at_ladder),
    ];
    let directions = if state.mode.dash > 0 { 0..=0 } else { -1..=1 };
    let allowed = extras.into_iter().filter_map(|(extra, is_allowed)| is_allowed.then_some(extra));
    allowed.flat_map(move |extra| {
        directions.clone().map(move |direction| Buttons::toward(direction) | extra)
    })
}
