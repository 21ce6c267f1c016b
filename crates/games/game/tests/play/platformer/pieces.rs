//! What the player hears and is told of pieces and moves.

use crate::player::Player;
use levelproof_game::{Cue, Input};

/// A hall with `a` three tiles from the start, `b` further on, and `c` in the floor.
fn hall(legend: &str) -> Player {
    let mut map = "
.............#....
.............#....
.............#....
........b....#....
.@..a...b....#..X.
####cc############
##################
"
    .to_owned();
    for (letter, otherwise) in [('a', "."), ('b', "."), ('c', "#")] {
        if !legend.contains(&format!("legend.{letter}")) {
            map = map.replace(letter, otherwise);
        }
    }
    Player::in_level(&format!("game = 'jumper'\nmap = '''{map}'''\n{legend}"))
}

/// All but the sounds of the feet, with repeats left out.
fn heard(player: &mut Player) -> Vec<Cue> {
    let mut cues = player.shell.take_cues();
    cues.retain(|cue| ![Cue::Footfall, Cue::Land].contains(cue));
    cues.dedup();
    cues
}

#[test]
fn each_piece_and_move_is_heard() {
    use Cue::*;
    let locked = "legend.a = 'key'\nlegend.b = 'door'";
    let timed = "legend.a = { thing = 'switch', seconds = 1 }\nlegend.b = 'door'";
    let portals =
        "legend.a = { thing = 'portal', to = 'z' }\nlegend.c = { thing = 'portal', name = 'z' }";
    let beetle = "legend.a = { thing = 'enemy', by = [0, 0], stomp = 430 }";
    let aimed = "movement.aimed_dash = true\nmovement.dash = true";
    let cases: [(&str, &str, &[Cue]); 13] = [
        ("legend.a = { thing = 'spring', speed = 600 }", "R*30 -*20", &[Spring]),
        (locked, "R*90", &[Key, DoorOpen]),
        (timed, "R*45 -*70", &[Switch, DoorOpen, Countdown, DoorShut]),
        ("legend.c = { thing = 'crumble', back = 1 }", "R*90 -*60", &[Crack, Collapse, PlatformOn]),
        ("legend.c = { thing = 'conveyor', speed = 30 }", "R*30 -*40", &[Rattle]),
        (
            "legend.c = { thing = 'moving', by = [0, -2], speed = 2 }",
            "-*2 RJ*34 -*80",
            &[Jump, Rattle],
        ),
        ("legend.a = 'water'", "R*30", &[Splash]),
        ("legend.a = { thing = 'ability', gives = { air_jumps = 1 } }", "R*30", &[Ability]),
        (portals, "R*25", &[Portal]),
        (beetle, "-*2 RJ*30 -*20", &[Jump, Stomp]),
        (beetle, "R*25", &[Bitten, Respawn]),
        ("movement.wall_jump = { slide = 60 }", "R*120 RJ*50 R*1 RJ*5", &[Jump, Scrape, WallJump]),
        (aimed, "-*2 UD*1 -*12", &[Dash]),
    ];
    for (legend, inputs, cues) in cases {
        let mut player = hall(legend);
        player.run(inputs);
        assert_eq!(heard(&mut player), cues, "{legend}");
    }
}

#[test]
fn an_ability_brings_its_prompt_and_its_touch_control() {
    let mut player = hall("legend.a = { thing = 'ability', gives = { dash = true } }");
    player.run("R*30");
    assert_eq!(player.words(2), "[X] Dash");
    player.keys(&["Escape"]);
    player.expect("pause", "X dash");
    player.keys(&["Escape"]);
    player.input(Input::Touch(1, Some((512, 324))));
    player.tick();
    assert_eq!(player.saved_replay(), "R*30 D*1");
}

#[test]
fn fingers_can_drop_through_and_aim() {
    let aimed = "movement.aimed_dash = true\nmovement.dash = true";
    for (movement, at, buttons) in
        [("movement.drop_through = true", (512, 240), "V*1"), (aimed, (150, 222), "RU*1")]
    {
        let mut player = hall(movement);
        player.input(Input::Touch(1, Some(at)));
        player.tick();
        assert_eq!(player.saved_replay(), buttons);
        player.look(&format!("platformer-touch-{}", at.0));
    }
}

#[test]
fn a_portal_that_must_be_used_says_so_and_takes_up() {
    let mut player = hall(
        "legend.a = { thing = 'portal', to = 'z', use = true }\nlegend.c = { thing = 'portal', name = 'z' }",
    );
    player.run("R*23");
    player.expect("level", "[Up] Go through");
    assert_eq!(heard(&mut player), []);
    player.run("U*1");
    assert_eq!(heard(&mut player), [Cue::Portal]);
}

#[test]
fn an_exit_that_waits_for_pickups_says_how_many_and_is_heard_to_open() {
    let map = "map = '''\n........\n.@.X..o.\n########\n'''";
    let mut player =
        Player::in_level(&format!("game = 'jumper'\ngoal = 'collect-then-exit'\n{map}"));
    player.run("R*20");
    player.expect("level", "still to find: 1");
    player.run("R*30");
    assert_eq!(heard(&mut player), [Cue::Shutters, Cue::Pickup]);
}
