//! Each assist works alone, and changes nothing else.

use super::HALL;
use crate::player::Player;
use levelproof_game::{Cue, PadButton};
use levelproof_recording::{Playthrough, Replay};
use std::sync::Arc;
use std::time::Duration;

/// A Watcher that stares at the only light.
const WATCHED: &str = "game = 'sunlight'
map = '''
....LWL.......
....LLL.......
....LLL.......
.@..LLL.....X.
##############
'''
watchers = [{ sweep = [0, 0], cone = 60 }]
";

fn dies_of(player: &mut Player, inputs: &str) -> Option<Cue> {
    player.run(inputs);
    player.shell.take_cues().into_iter().find(|cue| [Cue::Drained, Cue::Struck].contains(cue))
}

#[test]
fn no_drain_and_harmless_watchers_each_spare_one_death() {
    let (drained, struck) = (Some(Cue::Drained), Some(Cue::Struck));
    for (assist, deaths) in [
        (None, [drained, struck]),
        (Some("No drain in shadow"), [None, struck]),
        (Some("Harmless Watchers"), [drained, None]),
    ] {
        let mut player = Player::in_level(WATCHED);
        assist.iter().for_each(|assist| player.flip_assist(assist));
        let suffered = ["-*760", "R*40 -*60"].map(|inputs| dies_of(&mut player, inputs));
        assert_eq!(suffered, deaths, "{assist:?}");
    }
}

/// A hall in shadow, but for a shaft at the left.
const DARK: &str =
    "game = 'sunlight'\nmap = '''\nL.....#.\nL.....#.\nL.....#.\nL...@.#X\n########'''";

#[test]
fn with_no_drain_the_dash_that_takes_the_last_charge_does_not_kill() {
    for cost in [25, 50, 100] {
        let mut player = Player::in_level(&format!("movement.dash_cost = {cost}\n{DARK}"));
        player.flip_assist("No drain in shadow");
        player.run(&"RD*1 -*12 ".repeat(100 / cost + 1));
        let mut cues = player.shell.take_cues();
        cues.retain(|cue| [Cue::Dash, Cue::DashDenied, Cue::Drained].contains(cue));
        assert_eq!(cues, [vec![Cue::Dash; 100 / cost], vec![Cue::DashDenied]].concat());
    }
}

#[test]
fn a_stored_tape_in_which_that_dash_killed_replays_as_it_was_played() {
    let level = Arc::new(super::level_of(DARK));
    let deaths = |assists: &str| {
        let replay =
            Replay::read(&format!("@assists={assists} {}", "RD*1 -*12 ".repeat(4))).unwrap();
        Playthrough::after(&level, &replay).run.deaths()
    };
    assert_eq!([deaths("no-drain"), deaths("no-drain+reserve")], [1, 0]);
}

#[test]
fn half_speed_plays_half_the_ticks_of_the_same_game() {
    let mut player = Player::in_level(HALL);
    player.keys(&["Escape"]);
    player.click("Assists");
    player.keys(&["Left"; 5]);
    assert_eq!(player.button("Game speed").detail, "50%");
    player.look("platformer-assists");
    player.keys(&["Escape", "Escape"]);
    player.wait(1_000);
    assert_eq!(player.saved_replay(), "@assists=slow -*30");
    player.win_hall(0);
    player.expect("win", "Time: 0:04.80 assisted");
}

#[test]
fn any_run_with_no_assist_beats_any_with_one() {
    let mut player = Player::in_level(HALL);
    player.flip_assist("No drain in shadow");
    player.win_hall(0);
    player.click("Again");
    player.flip_assist("No drain in shadow");
    player.win_hall(60);
    assert_eq!(player.shell.view().words[1..4], ["New best!", "Time: 0:05.30", "Best: 0:05.30"]);
}

#[test]
fn stray_presses_of_the_routes_key_cost_nothing() {
    let mut player = Player::in_level(HALL);
    player.keys(&["H"]);
    player.run("-*6");
    player.keys(&["H"]);
    player.expect("level", "Press [H] again for the route. The run will count as assisted.");
    player.look("platformer-route-offer");
    player.run("-*250");
    assert_eq!(player.words(3), "");
    player.pad(&[PadButton::LeftShoulder]);
    player.expect("level", "Press [LB] again");
    player.win_hall(0);
    assert!(!player.shell.view().words.concat().contains("assisted"));
}

#[test]
fn an_assisted_run_says_so_until_it_is_restarted() {
    let mut player = Player::in_level(HALL);
    player.run("R*10");
    assert_eq!(player.words(7), "");
    player.keys(&["H"]);
    player.run("-*30");
    player.keys(&["H"]);
    player.run("-*1");
    player.keys(&["H"]);
    player.run("-*1");
    assert_eq!(player.words(7), "Assisted");
    player.look("platformer-assisted");
    player.shell.save();

    let mut player = player.back_in_level();
    player.flip_assist("Timer");
    assert_eq!(player.words(7), "Assisted");
    player.keys(&["Escape"]);
    assert_eq!(player.button("Assists").detail, "used");
    player.click("Restart level");
    assert_eq!(player.words(7), "");
}

/// Plays on the spot until the search is over, and gives what is said of it.
fn await_route(player: &mut Player) -> String {
    player.run("-*2");
    while player.words(3) == "Finding a way…" {
        std::thread::sleep(Duration::from_millis(20));
        player.tick();
    }
    player.words(3)
}

#[test]
fn the_route_is_drawn_from_where_the_player_stands() {
    let gap = "game = 'jumper'\nmap = '''\n...........\n...........\n...........\n.@.......X.\n####..#####'''";
    let mut player = Player::in_level(gap);
    player.keys(&["Escape"]);
    player.click("Settings");
    player.click("Reduced motion");
    player.keys(&["Escape", "Escape", "H"]);
    player.run("-*30");
    player.keys(&["H"]);
    assert_eq!(await_route(&mut player), "");
    player.glance("platformer-route");
    let [shown, _] = player.shell.draw();
    player.keys(&["H"]);
    assert_ne!(player.shell.draw()[0], shown);
}

#[test]
fn the_route_says_when_none_is_found() {
    let walled = "game = 'jumper'\nmap = '''\n..#..\n..#..\n..#..\n@.#.X\n#####'''";
    let mut player = Player::in_level(walled);
    player.flip_assist("Show the route");
    assert_eq!(await_route(&mut player), "No way was found from here.");
}
