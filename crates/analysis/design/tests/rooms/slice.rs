use crate::corridor::Corridor;
use crate::lessons;
use crate::support::*;
use levelproof_platform::Buttons;
use std::sync::LazyLock;

static STAGE: LazyLock<Milestone> = LazyLock::new(|| Milestone::load("slice/slice.toml"));

#[test]
fn the_route_goes_through_five_rooms_in_order_past_one_checkpoint() {
    let rooms = &STAGE.plan().notes.rooms;
    let centres = STAGE.states.iter().map(|state| STAGE.level.body(state).centre());
    let room_at = |centre| rooms.iter().position(|room| room.area.contains(centre));
    let mut visited: Vec<_> = centres.filter_map(room_at).collect();
    visited.dedup();
    assert_eq!(visited, [0, 1, 2, 3, 4]);
    assert_eq!(STAGE.plan().checkpoints.len(), 1);
    assert_eq!(STAGE.states.last().unwrap().checkpoint(), Some(0));
}

#[test]
fn room_1_teaches_charge() {
    lessons::waking(&STAGE);
}

#[test]
fn room_2_needs_the_dash_and_lands_on_a_light_platform() {
    lessons::dash_gap(&STAGE, STAGE.room("2"));
}

#[test]
fn room_3_is_the_first_sweep() {
    let corridor = Corridor::find(&STAGE, STAGE.room("3"), Buttons::LEFT);
    corridor.entrance_is_safe();
    corridor.both_halves_take_timing();
    corridor.alcove_hides();
}

#[test]
fn room_4_is_a_bridge_under_the_same_watcher() {
    lessons::bridge(&STAGE, STAGE.watcher_in(STAGE.room("3")));
}

#[test]
fn room_5_spells_sun_beside_the_transmitter() {
    lessons::cipher(&STAGE, "SUN", &["solar_disc", "open_cup", "north_needle"]);
    lessons::clues_cannot_be_missed(&STAGE);
    lessons::finale(&STAGE);
}

#[test]
fn it_is_fair() {
    lessons::is_fair(&STAGE, 1);
}
