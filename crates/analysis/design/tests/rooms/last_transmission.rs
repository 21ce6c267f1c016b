use crate::support::*;
use crate::{lessons, race};
use levelproof_platform::*;
use std::sync::LazyLock;

static STAGE: LazyLock<Milestone> =
    LazyLock::new(|| Milestone::load("signal/3-last-transmission.toml"));

#[test]
fn the_ascent_of_3a_alternates_light_and_three_tile_pockets_on_two_tile_ledges() {
    let (level, mut state) = (&STAGE.level, STAGE.standing(STAGE.plan().start));
    for is_lit in [true, false] {
        let foot = play(level, state, &held(Buttons::RIGHT, 60)).unwrap();
        state = play(level, foot, &"RJ*36".parse().unwrap()).unwrap();
        assert_eq!((foot.position().1 - state.position().1, state.is_lit()), (2 * TILE, is_lit));
    }
    let room = STAGE.room("3A");
    let climb = STAGE.states.iter().take_while(|state| room.overlaps(level.body(state)));
    let mut footings: Vec<_> = climb.filter(|state| state.is_grounded()).collect();
    footings.dedup_by_key(|state| state.is_lit());
    assert!(footings.len() >= 12);
    assert!(footings[0].position().1 - footings.last().unwrap().position().1 >= 20 * TILE);
}

#[test]
fn the_overlapping_lights_of_3a_charge_once() {
    let gains = [1, 2].map(|lights| {
        let is_there = |state: &State| {
            let cell = STAGE.level.cell_of(state);
            state.is_grounded() && STAGE.lights_on(cell) == lights
        };
        let cell = STAGE.level.cell_of(&STAGE.states[STAGE.first_tick(is_there)]);
        assert!(STAGE.room("3A").overlaps(area(cell)));
        let mut state = STAGE.standing(cell);
        STAGE.level.step(&mut state, Buttons::DASH);
        // The dash has only begun, so the player is still under the same lights.
        let before = state.charge();
        STAGE.level.step(&mut state, Buttons::NONE);
        assert_eq!(STAGE.lights_on(STAGE.level.cell_of(&state)), lights);
        state.charge() - before
    });
    assert_eq!(gains, [35 * CHARGE_UNIT / 60; 2]);
}

#[test]
fn the_lane_of_3a_can_be_waited_for_or_dashed() {
    let watcher = STAGE.watcher_in(STAGE.room("3A"));
    let under = STAGE.ground_under(STAGE.eye(watcher)).unwrap();
    let lane = STAGE.stretch(under);
    assert!(STAGE.is_lit(under) && lane.len() == 6);
    let pocket = Cell { column: lane.start - 1, ..under };
    assert_eq!(STAGE.stretch(pocket).len(), 3);

    let from = STAGE.standing(pocket);
    STAGE.assert_takes_timing(watcher, from, Cell { column: lane.end + 1, ..under });
    let safe = |inputs: &str| window(&STAGE.survivals(watcher, from, &inputs.parse().unwrap()));
    let (running, dashing) = (safe("R*75"), safe("R*20 RD R*42"));
    assert!(dashing >= running + KIND, "{running} ticks at a run, {dashing} with a dash");

    let landing = STAGE.standing(Cell { column: lane.end, ..under });
    let walked = play(&STAGE.level, landing, &held(Buttons::RIGHT, 40)).unwrap();
    assert!(walked.checkpoint().is_some() && !walked.is_lit());
}

/// The Watcher of 3B, and the three platforms that rise toward it.
fn chamber() -> (usize, [Area; 3]) {
    let watcher = STAGE.watcher_in(STAGE.room("3B"));
    let reach = STAGE.plan().watchers[watcher].reach().common(STAGE.room("3B"));
    let mut platforms = STAGE.light_platforms();
    platforms.retain(|platform| platform.overlaps(reach));
    (watcher, platforms.try_into().unwrap())
}

/// The last cell of a platform, close behind the pillar at its end.
fn pause_on(platform: Area) -> Cell {
    STAGE.level.cell_at((platform.right - 1, platform.top - 1))
}

#[test]
fn the_platforms_of_3b_are_a_needed_diagonal_in_one_light() {
    let (_, platforms @ [low, middle, high]) = chamber();
    assert_eq!(middle, low.shifted((6 * TILE, -2 * TILE)));
    assert_eq!(high, middle.shifted((6 * TILE, -2 * TILE)));
    let above = Cell { row: STAGE.on(high).row, ..STAGE.on(low) };
    assert!(STAGE.is_lit(above) && STAGE.stretch(above).contains(&pause_on(high).column));
    let without = STAGE.altered(|plan| {
        plan.platforms.retain(|platform| !platforms.contains(&platform.area));
    });
    assert!(!reach(&without, &unlimited()).unwrap().may_win);
}

#[test]
fn the_pillars_of_3b_break_the_sightline_at_two_pauses() {
    let (watcher, [low, middle, high]) = chamber();
    let beyond = Cell { row: STAGE.on(high).row - 1, ..beside(pause_on(high), 4) };
    for (platform, next) in [(low, pause_on(middle)), (middle, beyond)] {
        let pause = pause_on(platform);
        let waiting = STAGE.standing(pause);
        assert!(STAGE.wait(waiting, 400).unwrap().is_lit() && !STAGE.is_watched(watcher, pause));
        let pillar = area(beside(pause, 1));
        let bare = STAGE.altered(|plan| plan.walls.retain(|wall| !wall.overlaps(pillar)));
        assert_eq!(play(&bare, waiting, &held(Buttons::NONE, 400)), Err(Death::Watcher(watcher)));
        STAGE.assert_takes_timing(watcher, waiting, next);
    }
}

#[test]
fn a_fall_in_3b_returns_to_the_entrance_alive() {
    let (watcher, [low, _, high]) = chamber();
    let entrance = STAGE.ground_under(beside(STAGE.on(low), -5)).unwrap();
    let below = (low.left / TILE..high.right / TILE).map(|column| (column * TILE, low.bottom));
    for top in below.map(|(x, y)| STAGE.level.cell_at((x, y + 2 * TILE))) {
        let floor = STAGE.ground_under(top).unwrap();
        assert!(!STAGE.is_watched(watcher, floor), "{floor:?}");
        let home = "L*200 LJ*15 L*15 LJ*15 L*15 LJ*15 L*15".parse().unwrap();
        let back = play(&STAGE.level, STAGE.standing(floor), &home).unwrap();
        assert!(STAGE.level.body(&back).left < area(entrance).right, "{floor:?}");
    }
}

#[test]
fn past_3b_are_a_checkpoint_and_reserve_enough_for_the_first_clue() {
    let (level, (_, [.., high])) = (&STAGE.level, chamber());
    let is_past = |state: &State| level.body(state).left > high.right && state.is_grounded();
    let arrived = STAGE.states[STAGE.first_tick(is_past)];
    assert!(!arrived.is_lit() && arrived.charge() > FULL * 9 / 10);
    let walked = play(level, arrived, &held(Buttons::RIGHT, 45)).unwrap();
    assert_ne!(walked.checkpoint(), arrived.checkpoint());
    let first = &STAGE.plan().clues[0];
    let rested = STAGE.wait(arrived, 3 * TICKS_PER_SECOND).unwrap();
    let inputs = STAGE.heedless_way(rested, level.cell_at(first.area.centre()));
    assert!(level.has_read(&play(level, rested, &inputs).unwrap(), 0));
}

#[test]
fn each_branch_of_3c_holds_two_clues_in_one_light_and_returns_to_the_hub() {
    let (level, plan, room) = (&STAGE.level, STAGE.plan(), STAGE.room("3C"));
    let hub = level.cell_at(plan.terminals[0].area.centre());
    assert!(plan.watchers.iter().all(|watcher| !room.contains(watcher.eye)));
    let cell = |clue: usize| level.cell_at(plan.clues[clue].area.centre());
    let (west, east): (Vec<_>, Vec<_>) = (0..4).partition(|&clue| cell(clue).column < hub.column);
    for order in [[&west, &east], [&east, &west]] {
        let mut state = STAGE.standing(hub);
        for (done, branch) in (1..).zip(order) {
            let [near, far] = branch[..] else { panic!("not two clues") };
            let high = Cell { row: cell(near).row.min(cell(far).row), ..cell(near) };
            assert!(STAGE.stretch(high).contains(&cell(far).column));
            for stop in [cell(near), cell(far), hub] {
                state = play(level, state, &STAGE.heedless_way(state, stop)).unwrap();
            }
            assert_eq!((0..4).filter(|&clue| level.has_read(&state, clue)).count(), 2 * done);
            assert!(!state.is_lit() && state.charge() > FULL / 2);
        }
    }
}

#[test]
fn solving_dawn_wins_at_once_beside_the_mirrors() {
    lessons::cipher(&STAGE, "DAWN", &["prism", "eastern_arch", "double_wave", "north_star"]);
    lessons::finale(&STAGE);
    assert_eq!(STAGE.first_tick(|state| STAGE.level.is_exit_open(state)), STAGE.states.len() - 1);
}

#[test]
fn it_is_fair_with_never_two_sightlines_at_once() {
    lessons::is_fair(&STAGE, 2);
}

#[test]
fn the_fastest_route_takes_60_seconds() {
    assert!(race::fastest_seconds(&STAGE) >= 60.0);
}
