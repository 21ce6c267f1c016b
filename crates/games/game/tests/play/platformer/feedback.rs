//! What the player is told and hears.

use super::HALL;
use crate::player::Player;
use levelproof_game::{Ambience, Cue};

#[test]
fn prompts_wait_for_the_first_move_and_end_with_their_box() {
    let mut player = Player::in_level(HALL);
    player.run("-*120");
    assert_eq!(player.words(3), "");
    player.run("R*1");
    assert_eq!(player.words(3), "[Left/Right] Run, [Space] Jump");
    player.run("R*40");
    assert_eq!(player.words(3), "");
}

#[test]
fn each_event_is_heard_once_and_in_order() {
    use Cue::*;
    let mut player = Player::in_level(HALL);
    player.run("-*5 J*50 D*1 -*9 D*1 -*9 D*1 -*9 R*110");
    let mut cues = player.shell.take_cues();
    assert!(cues.contains(&Footfall));
    cues.retain(|cue| ![Footfall, LowCharge].contains(cue));
    assert_eq!(cues, [Jump, Land, Dash, Dash, EnterLight, ClueRead, Dash, LeaveLight, Checkpoint]);
}

#[test]
fn a_dash_that_cannot_be_paid_for_says_so() {
    let mut player = Player::in_level(HALL);
    player.run(&"LD*1 -*9 ".repeat(4));
    let mut cues = player.shell.take_cues();
    cues.retain(|cue| [Cue::Dash, Cue::DashDenied].contains(cue));
    assert_eq!(cues, [Cue::Dash, Cue::Dash, Cue::Dash, Cue::DashDenied]);
}

#[test]
fn an_eclipse_is_heard_to_begin_and_to_be_total() {
    let mut player =
        Player::in_level(&format!("{HALL}landmarks = [{{ name = 'moon', area = [24, 0, 3, 3] }}]"));
    player.run("R*128 !SO -*215");
    let cues = player.shell.take_cues();
    assert_eq!(
        cues[cues.iter().position(|&cue| cue == Cue::Mirrors).unwrap()..].last(),
        Some(&Cue::Toll)
    );
}

#[test]
fn the_win_screen_leaves_the_player_in_sight_at_either_end() {
    for (row, inputs, is_at_left) in
        [("X..@..............", "L*40", false), ("..............@..X", "R*40", true)]
    {
        let map = format!("{0}\n{row}\n{1}", ".".repeat(18), "#".repeat(18));
        let mut player = Player::in_level(&format!("game = 'jumper'\nmap = '''\n{map}'''"));
        player.run(inputs);
        player.await_win();
        assert_eq!(player.button("Again").area.x < 100, is_at_left);
    }
}

#[test]
fn the_ambience_follows_the_light_and_stops_in_menus() {
    let mut player = Player::in_level(HALL);
    assert_eq!(player.shell.ambience(), Some(Ambience::Shadow));
    player.run("R*60");
    assert_eq!(player.shell.ambience(), Some(Ambience::Light));
    player.keys(&["Escape"]);
    assert_eq!(player.shell.ambience(), None);
}

#[test]
fn both_deaths_are_over_within_a_second_and_a_pit_is_the_quicker() {
    let [pit, drained] = [("R*1", Cue::Fell), ("-*1", Cue::Drained)].map(|(inputs, death)| {
        let mut player = Player::in_level(HALL);
        while !player.shell.take_cues().contains(&death) {
            player.run(inputs);
        }
        let died = player.now;
        player.wait(150);
        player.glance(&format!("platformer-death-{death:?}"));
        player.tick();
        assert!(player.shell.take_cues().contains(&Cue::Respawn));
        player.now - died
    });
    assert!(pit < drained && drained < 1_000, "{pit} and {drained} ms");
}

#[test]
fn a_death_is_shown_for_as_long_at_any_tick_rate() {
    let lengths = [20, 60, 240].map(|rate| {
        let mut player = Player::in_level(&format!("movement.tick_rate = {rate}\n{HALL}"));
        [Cue::Drained, Cue::Respawn].map(|cue| {
            while !player.shell.take_cues().contains(&cue) {
                player.wait(10);
            }
            player.now
        })
    });
    let lengths = lengths.map(|[died, back]| back - died);
    assert!(lengths.iter().all(|length| (750..=850).contains(length)), "{lengths:?}");
}

#[test]
fn the_codex_fills_as_clues_are_read() {
    let mut player = Player::in_level(HALL);
    player.keys(&["Tab"]);
    player.expect("codex", "No glyphs yet");
    player.keys(&["Tab"]);
    player.run("R*60");
    player.expect("level", "means S");
    player.look("platformer-clue");
    player.keys(&["C"]);
    player.expect("codex", "solar_disc=S");
    player.look("platformer-codex");
}

#[test]
fn it_can_be_played_in_spanish() {
    let mut player = Player::wide();
    player.click("Español");
    player.write("level.toml", HALL);
    player.open("level.toml");
    player.run("R*128 U*1");
    player.expect("terminal", "Así.");
    player.look("platformer-es-terminal");
    player.keys(&["Escape", "Escape"]);
    player.look("platformer-es-pause");
    player.click("Ayudas");
    player.look("platformer-es-assists");
}
