//! What a new player is told, and when.

use super::{HALL, SOLVED};
use crate::player::Player;
use levelproof_game::{Cue, Input, PadButton};

const KEYS: &str = "[Left/Right] move   [Space] jump   [X] dash   [Up] use";

fn in_first_signal() -> Player {
    let mut player = Player::wide();
    player.click("The Long Signal");
    player.click("New game");
    player.keys(&["Escape"]);
    player
}

#[test]
fn nothing_drains_while_the_opening_note_is_read_and_the_first_move_counts() {
    let mut player = in_first_signal();
    player.keys(&["Space"]);
    player.wait(20_000);
    player.expect("level", "Light fills you.");
    player.look("platformer-opening-note");
    assert_eq!((player.shell.run().unwrap().steps, player.words(6).as_str()), (0, KEYS));
    player.keys(&["Right"]);
    player.tick();
    assert_eq!(player.saved_replay(), "R*1");
    assert!(!player.shell.view().words.concat().contains("Light fills you."));
}

#[test]
fn the_keys_that_are_named_are_the_players_own() {
    let mut player = in_first_signal();
    player.pad(&[PadButton::Start, PadButton::Start]);
    assert_eq!(player.words(6), "[Stick] move   [A] jump   [X] dash   [Y] use");
    player.input(Input::Touch(1, None));
    assert_eq!(player.words(6), "[< >] move   [Jump]   [Dash]   [Use]");
    player.wait(500);
    player.look("platformer-opening-touch");
    player.tap((320, 100));
    assert!(!player.is_invited());

    let mut player = Player::wide();
    player.write("settings.toml", "format = 1\n[keys]\njump = ['K', 'J']");
    player.write("level.toml", HALL);
    player = player.back_in_level();
    assert_eq!(player.words(6), KEYS.replace("Space", "K"));
    player.look("platformer-no-note");
}

#[test]
fn a_player_who_stands_until_the_charge_is_gone_is_told_the_keys_until_they_run() {
    let mut player = in_first_signal();
    player.run("-*749");
    assert_eq!([player.words(3), player.words(6)], ["", ""]);
    player.run("-*2");
    assert!(player.shell.take_cues().contains(&Cue::Drained), "the drain begins at once");
    player.look("platformer-idle-death");
    player.run("-*400 J*1");
    assert_eq!(player.words(6), KEYS);
    player.run("R*1");
    assert_eq!([player.words(3), player.words(6)], ["[Left/Right] Move", ""]);
}

/// Each remark of a run, in order.
fn remarks(player: &mut Player, inputs: &levelproof_platform::Inputs) -> Vec<String> {
    let mut said = Vec::new();
    player.perform(inputs, |player| {
        said.extend((player.screen() == "level").then(|| player.words(2)))
    });
    said.dedup();
    said
}

#[test]
fn each_campaign_teaches_the_dash_the_jump_its_platforms_and_sparks() {
    let (light, beam) = ("solid only while you are lit", "solid only while its light is on");
    for (title, targets, platforms) in [
        ("The Long Signal", &["signal#1"][..], light),
        ("One Clear Note", &["slice#1"], light),
        ("The Five Words", &["solar#1", "solar#2"], beam),
    ] {
        let (mut player, mut said) = (Player::wide(), Vec::new());
        player.click(title);
        player.click("New game");
        for target in targets {
            while player.screen() != "level" {
                player.keys(&["Enter"]);
            }
            let solved = SOLVED.iter().find(|solved| solved.target == *target).unwrap();
            said.extend(remarks(&mut player, &solved.inputs));
            player.await_win();
        }
        for lesson in ["A dash costs 25%", "Hold [Space] to jump higher", platforms, "sparks are"] {
            assert!(said.iter().any(|remark| remark.contains(lesson)), "{lesson}: {said:?}");
        }
    }
}

#[test]
fn a_player_who_has_won_is_taught_only_after_a_mistake() {
    let mut player = Player::in_level(HALL);
    player.win_hall(0);
    player.click("Again");
    let mut said = |inputs: &str| remarks(&mut player, &inputs.parse().unwrap()).concat();
    assert_eq!(said("J*1 -*240 LD*1 -*9 LD*1 -*9"), "");
    assert_eq!(said("LD*1"), "A dash costs 25% of your charge.");
}
