//! Scripts that feel for walls at points, and wins that only random play finds.

use crate::support::platform_among;
use levelproof_platform::{Buttons, Level, Limits, Outcome, Verdict, solve};
use std::time::Duration;

fn level(script: &str, map: &str) -> Level {
    let map = map.replace('|', "\n");
    let text = format!(
        "game = 'jumper'\ntile = 16\ncontroller = 'p.gd'\nmap = '''\n{map}\n'''\n\
         [movement]\ncollider = [10, 16]"
    );
    platform_among(&[("a.toml", &text), ("p.gd", script)]).unwrap().level
}

#[test]
fn a_point_is_in_a_wall_from_its_left_and_top_edges_up_to_the_others() {
    // The player's middle is at 24, 24, and the wall is the 16 pixels from 48, 0.
    let is_wall_at = |offset: &str| {
        let script = format!(
            "func _physics_process(delta):\n\
             \tvelocity.y += 600 * delta\n\
             \tmove_and_slide()\n\
             \tif Input.is_action_pressed('down') and is_wall_at(Vector2({offset})):\n\
             \t\tget_tree().reload_current_scene()\n"
        );
        let level = level(&script, "...#..|.@...X|######");
        matches!(level.step(&mut level.start(), Buttons::DOWN), Outcome::Died(_))
    };
    for inside in ["24, -24", "39.99, -8.01", "0, 8"] {
        assert!(is_wall_at(inside), "{inside}");
    }
    for outside in ["23.99, -16", "40, -16", "30, -8", "30, -24.01", "0, 7.99", "-30, 0"] {
        assert!(!is_wall_at(outside), "{outside}");
    }
}

const JETPACK: &str = "
func _physics_process(delta):
	var thrust = -1100 if Input.is_action_pressed('jump') else 0
	velocity.y += (thrust + 500) * delta
	velocity.x += Input.get_axis('left', 'right') * 300 * delta
	move_and_slide()
";

#[test]
fn a_way_of_moving_that_no_maneuver_knows_is_played_to_a_win() {
    let map = [
        "^^^^^^^^^^^^^^^^^^^^^^^^^",
        "^.....^.....^.....^.....^",
        "^.....^.....^.....^.....^",
        "^..^..^..^..^..^..^..^..^",
        "^..^..^..^..^..^..^..^..^",
        "^..^..^..^..^..^..^..^..^",
        "^..^.....^.....^.....^..^",
        "^@.^.....^.....^.....^.X^",
        "###^^^^^^^^^^^^^^^^^^^###",
    ];
    let proof = solve(&level(JETPACK, &map.join("|")), &Limits::new(Duration::from_secs(30)));
    assert_eq!(proof.verdict(), Verdict::Beatable, "{proof:?}");
}
