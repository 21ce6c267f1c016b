use crate::corridor::Corridor;
use crate::lessons;
use crate::race;
use crate::support::*;
use levelproof_platform::*;
use std::sync::LazyLock;

static STAGE: LazyLock<Milestone> = LazyLock::new(|| Milestone::load("signal/2-watcher-hall.toml"));

fn corridor() -> Corridor<'static> {
    Corridor::find(&STAGE, STAGE.room("2A"), Buttons::RIGHT)
}

#[test]
fn the_first_sweep_warns_at_the_entrance_but_cannot_kill() {
    corridor().entrance_is_safe();
}

#[test]
fn in_2a_both_halves_take_timing_and_the_alcove_is_the_place_to_wait() {
    corridor().both_halves_take_timing();
    corridor().alcove_hides();
}

#[test]
fn in_2a_reaching_the_alcove_during_a_warning_cancels_it() {
    assert!(corridor().runs_to_alcove().iter().any(|run| run.is_ok_and(|warning| warning >= 10)));
}

#[test]
fn shadow_on_the_last_warning_tick_saves_the_player_and_a_tick_later_does_not() {
    let watcher = STAGE.watcher_in(STAGE.room("2A"));
    let caught = corridor().caught(STAGE.plan().movement.warning_ticks - 1);
    let step_back = |inputs: &str| play(&STAGE.level, caught, &inputs.parse().unwrap());
    assert_eq!(step_back("L -*200").map(|state| state.warning(watcher)), Ok(0));
    assert_eq!(step_back("- L"), Err(Death::Watcher(watcher)));
}

#[test]
fn the_sweeps_of_2a_and_2c_go_left_to_right_and_back_in_2_4_and_3_seconds() {
    for (room, period) in [("2A", 144), ("2C", 180)] {
        let watcher = STAGE.plan().watchers[STAGE.watcher_in(STAGE.room(room))];
        let back = (1..).find(|&clock| watcher.degrees_at(clock) == watcher.degrees_at(0));
        assert_eq!(back, Some(period));
        assert!(watcher.degrees_at(0) < 0.0 && watcher.degrees_at(period / 2) > 0.0);
    }
}

#[test]
fn in_2b_the_watcher_covers_the_platforms_and_not_the_bay() {
    let (room, level) = (STAGE.room("2B"), &STAGE.level);
    let watcher = STAGE.watcher_in(room);
    lessons::bridge(&STAGE, watcher);
    let is_inside = |state: &State| room.contains(level.body(state).centre());
    let in_bay = STAGE.states[STAGE.first_tick(|state| is_inside(state) && state.is_lit())];
    let respawned = level.respawn(&in_bay, in_bay.checkpoint());
    assert!(level.body(&respawned).grown(4 * TILE, 0).overlaps(level.body(&in_bay)));
}

#[test]
fn the_clues_of_2c_stand_in_two_exposures_on_either_side_of_a_refuge() {
    let watcher = STAGE.watcher_in(STAGE.room("2C"));
    let refuge = STAGE.ground_under(STAGE.eye(watcher)).unwrap();
    let waiting = STAGE.standing(refuge);
    assert_eq!(STAGE.wait(waiting, 360).err(), None);
    for side in [STAGE.stretch(refuge).start - 1, STAGE.stretch(refuge).end] {
        let light = STAGE.stretch(Cell { column: side, ..refuge });
        let cells = STAGE.plan().clues.iter().map(|clue| STAGE.level.cell_at(clue.area.centre()));
        let clues: Vec<_> = cells.filter(|cell| light.contains(&cell.column)).collect();
        assert_eq!(clues.len(), 2);
        for clue in clues {
            assert_eq!(STAGE.wait(STAGE.standing(clue), 360), Err(Death::Watcher(watcher)));
            // Across the light, outward from the shadow in the middle.
            let mut ends = [light.start - 1, light.end];
            ends.rotate_left((side < refuge.column).into());
            let [from, to] =
                ends.map(|column| STAGE.ground_under(Cell { column, row: clue.row - 1 }).unwrap());
            STAGE.assert_takes_timing(watcher, STAGE.standing(from), to);
        }
    }
}

#[test]
fn the_clues_of_2c_lie_on_a_loop_round_the_watcher() {
    let watcher = STAGE.watcher_in(STAGE.room("2C"));
    let (eye, clues) = (STAGE.plan().watchers[watcher].eye, &STAGE.plan().clues);
    let middle = Area { left: eye.0 - TILE, right: eye.0 + TILE, top: eye.1, bottom: eye.1 + TILE };
    let calm = STAGE.altered(|plan| plan.watchers.clear());
    for (clue, next) in clues.iter().zip(clues.iter().cycle().skip(1)) {
        let from = STAGE.standing(STAGE.level.cell_at(clue.area.centre()));
        let leg = way(&calm, from, Goal::Stand(next.area), Some(middle)).unwrap();
        assert!(leg.ticks() < 3 * TICKS_PER_SECOND, "{} to {}", clue.glyph, next.glyph);
    }
}

#[test]
fn echo_stays_solved_after_a_death() {
    lessons::cipher(&STAGE, "ECHO", &["split_ring", "relay_fork", "low_horizon", "glass_lens"]);
    lessons::cipher_survives_death(&STAGE);
}

#[test]
fn it_is_fair_with_never_two_sightlines_at_once() {
    lessons::is_fair(&STAGE, 3);
}

#[test]
fn the_fastest_route_takes_45_seconds() {
    assert!(race::fastest_seconds(&STAGE) >= 45.0);
}
