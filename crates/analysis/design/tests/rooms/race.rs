//! Looks for the fastest win as a speedrunner would: dashing, cutting corners and dying if it helps.
//!
//! All runners advance together through real ticks. One goes on only if it is the first to be in its
//! place and motion, or has more charge than those before it. The prover's route says how long
//! the race may take. Nobody who has read a clue goes back a room.

use crate::support::{Milestone, TILE, unlimited};
use levelproof_platform::*;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// The ticks between decisions.
const STRIDE: u32 = 3;
/// Less extra charge than this is not worth arriving later for.
const MARGIN: i32 = 12 * CHARGE_UNIT;
/// How many ticks a runner may be behind the first to reach its tile: enough to refill.
const PATIENCE: u32 = 100;

/// The least time that any of three searches needs to win.
pub fn fastest_seconds(stage: &Milestone) -> f64 {
    let level = &stage.level;
    let mut query = Query::to(Goal::Exit);
    query.hurries = true;
    let hurried = find_inputs(level, query, &unlimited()).unwrap().unwrap().ticks();
    let solved = solve(level, &unlimited()).solution().unwrap().ticks();
    let raced = race(level, hurried.min(solved)).expect("the race beats the prover's routes");
    println!("ticks: solved {solved}, hurried {hurried}, raced {raced}");
    f64::from(raced) / f64::from(TICKS_PER_SECOND)
}

/// Where a runner is, how they move and what they have done, coarsely.
type Place = u64;

/// The ticks of a win that takes fewer than `to_beat`.
fn race(level: &Level, to_beat: u32) -> Option<u32> {
    let (_, earlier_rooms) = level.blueprint().notes.rooms.split_last().unwrap();
    let has_gone_back =
        |state: &State| earlier_rooms.iter().any(|room| room.area.overlaps(level.body(state)));
    let (mut records, mut arrivals) = (FxHashMap::default(), FxHashMap::default());
    let mut runners = vec![(level.start(), Place::MAX)];
    for tick in (0..to_beat - STRIDE).step_by(STRIDE as usize) {
        let mut next = Vec::new();
        for (runner, was) in &runners {
            for wish in wishes(runner) {
                let (state, ticks) = stride(level, *runner, wish);
                if let Some(ticks) = ticks {
                    return Some(tick + ticks);
                }
                let (progress, (x, y)) = (progress(level, &state), state.position());
                let place = place(level, &state, progress);
                // Hanging at the top of a jump and charging both take a while in one place.
                let is_busy =
                    place == *was && (!state.is_grounded() || state.charge() > runner.charge());
                if (is_busy || records.get(&place).is_none_or(|&(bar, _)| state.charge() >= bar))
                    && (progress == 0 || !has_gone_back(&state))
                    && *arrivals.entry((progress, x / TILE, y / TILE)).or_insert(tick) + PATIENCE
                        >= tick
                {
                    next.push((state, place, is_busy));
                }
            }
        }
        next.sort_by_cached_key(|(state, ..)| (Reverse(state.charge()), state.position().1));
        runners.clear();
        for (state, place, is_busy) in next {
            let (bar, latest) = records.entry(place).or_insert((0, tick));
            if state.charge() >= *bar {
                *bar = state.charge() + MARGIN;
            } else if !is_busy || *latest == tick {
                continue;
            }
            *latest = tick;
            runners.push((state, place));
        }
    }
    None
}

fn wishes(state: &State) -> impl Iterator<Item = Buttons> {
    let jumps = [Some(Buttons::NONE), may_rise(state).then_some(Buttons::JUMP)];
    let (left, right) = (Buttons::LEFT, Buttons::RIGHT);
    let moves = [Buttons::NONE, left, right, left | Buttons::DASH, right | Buttons::DASH];
    let count = if state.is_dashing() { 1 } else { moves.len() };
    let with_moves = move |jump| moves.into_iter().take(count).map(move |buttons| buttons | jump);
    jumps.into_iter().flatten().flat_map(with_moves)
}

/// Whether holding jump may do anything: on the way up, on the ground, or in coyote time.
fn may_rise(state: &State) -> bool {
    let movement = Movement::SUNLIGHT;
    state.velocity_y() < movement.gravity * i32::from(movement.coyote_ticks)
}

/// The next state, and if it wins, after how many ticks.
fn stride(level: &Level, mut state: State, wish: Buttons) -> (State, Option<u32>) {
    let plan = level.blueprint();
    for tick in 1..=STRIDE {
        if level.step(&mut state, wish) == Outcome::Won {
            return (state, Some(tick));
        }
        if plan.terminals[0].area.overlaps(level.body(&state))
            && (0..plan.clues.len()).all(|clue| level.has_read(&state, clue))
        {
            let mut run = Run::resumed(level, state);
            run.submit(&plan.terminals[0].word());
            state = *run.state();
        }
    }
    (state, None)
}

/// A bit for each clue read, and one for the exit.
fn progress(level: &Level, state: &State) -> u8 {
    let clues = (0..level.blueprint().clues.len()).map(|clue| level.has_read(state, clue));
    clues.fold(level.is_exit_open(state).into(), |bits, is_read| bits << 1 | u8::from(is_read))
}

/// The same for states that move alike. Near a Watcher the time counts too, so that one can wait.
fn place(level: &Level, state: &State, progress: u8) -> Place {
    let (plan, (x, y)) = (level.blueprint(), state.position());
    let is_near = plan.watchers.iter().any(|watcher| watcher.reach().contains((x, y)));
    let moment = if is_near && state.is_grounded() { state.clock() / 12 } else { 0 };
    let pace = if state.is_dashing() { 2 } else { state.is_grounded().into() };
    let speed = state.velocity_y().div_euclid(plan.movement.gravity * 8);
    let parts = [x / (10 * PIXEL), y / (18 * PIXEL), speed, pace, moment as i32];
    parts.into_iter().fold(progress.into(), |place, part| place << 11 | (part as Place & 0x7FF))
}
