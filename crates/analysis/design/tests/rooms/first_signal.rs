use crate::support::*;
use crate::{lessons, race};
use std::sync::LazyLock;

static STAGE: LazyLock<Milestone> = LazyLock::new(|| Milestone::load("signal/1-first-signal.toml"));

#[test]
fn in_1a_a_safe_walk_to_the_shaft_reverses_the_meter() {
    lessons::waking(&STAGE);
}

#[test]
fn the_gaps_of_1b_are_two_four_and_six_tiles_and_the_only_ones() {
    let widths = |room| lessons::gaps(&STAGE, STAGE.room(room)).into_iter().map(|gap| gap.0);
    assert_eq!(widths("1B").collect::<Vec<_>>(), [2, 4, 6]);
    assert_eq!(widths("1A").chain(widths("1C")).count(), 0);
}

#[test]
fn in_1b_the_dark_gap_needs_the_dash_and_a_checkpoint_follows_its_light_platform() {
    let landing = lessons::dash_gap(&STAGE, STAGE.room("1B"));
    let walked = play(&STAGE.level, STAGE.standing(landing), &"R*45".parse().unwrap()).unwrap();
    assert!(walked.checkpoint().is_some() && !walked.is_lit());
}

#[test]
fn no_clue_of_1c_can_be_missed() {
    lessons::cipher(&STAGE, "SUN", &["solar_disc", "open_cup", "north_needle"]);
    lessons::clues_cannot_be_missed(&STAGE);
}

#[test]
fn sun_stays_solved_after_a_death() {
    lessons::cipher_survives_death(&STAGE);
}

#[test]
fn it_is_fair() {
    lessons::is_fair(&STAGE, 0);
}

#[test]
fn the_fastest_route_takes_30_seconds() {
    assert!(race::fastest_seconds(&STAGE) >= 30.0);
}
