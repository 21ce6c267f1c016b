//! `RayCast2D` nodes. The player is 8 by 16 pixels, with their origin at their feet.

use crate::game::*;
use crate::support::{hall, path, tiles};
use levelproof_platform::*;
use levelproof_script::scene::Variant::*;

/// The player goes a pixel a tick, which `way` gives the sign of, until a ray's answer is `stops_at`.
fn walker(way: i32, stops_at: bool, ray: Pairs) -> Game {
    let lines = format!(
        "if $Ray.is_colliding() != {stops_at}:|>move_x({way} * Input.get_action_strength('jump'))"
    );
    Game::new("", &lines).node("Player/Ray", "RayCast2D", ray)
}

fn walked(game: Game, change: impl FnOnce(&mut Blueprint)) -> f64 {
    path(&hall(game.compiled(), change), "J*100")[99].0
}

#[test]
fn a_ray_meets_walls_floors_slopes_and_one_way_platforms() {
    // The wall is 88 pixels from the player's middle, and a ray along the feet is above the floor.
    let sideways = || walker(-1, true, &[("target_position", Vector(-20.0, 0.0))]);
    assert_eq!(walked(sideways(), |_| {}), -69.0);
    assert_eq!(walked(sideways().set("Player", &[("scale", Vector(2.0, 2.0))]), |_| {}), -49.0);
    let turned =
        [("rotation", Float(std::f64::consts::FRAC_PI_2)), ("position", Vector(0.0, -4.0))];
    assert_eq!(walked(walker(-1, true, &turned), |_| {}), -39.0);

    let downward = || {
        walker(1, false, &[("position", Vector(10.0, -4.0)), ("target_position", Vector(0.0, 6.0))])
    };
    assert_eq!(walked(downward(), |it| it.walls[0] = tiles(0, 39, 103, 40)), 31.0);
    let bridged = walked(downward(), |it| {
        it.walls[0] = tiles(0, 39, 103, 40);
        it.platforms.push(Platform { area: tiles(103, 39, 105, 40), kind: PlatformKind::OneWay });
    });
    assert_eq!(bridged, 63.0);

    let raised =
        walker(1, true, &[("position", Vector(0.0, -7.5)), ("target_position", Vector(20.0, 0.0))]);
    let slope = Piece {
        kind: Piece::kind_named("slope-up").unwrap(),
        area: tiles(103, 38, 104, 39),
        values: Values::default(),
    };
    assert_eq!(walked(raised, |it| it.pieces.push(slope)), 28.0);
}

#[test]
fn a_ray_that_is_off_or_has_another_mask_meets_nothing() {
    let ray = |more| walker(-1, true, &[("target_position", Vector(-20.0, 0.0)), more]);
    assert_eq!(walked(ray(("enabled", Bool(false))), |_| {}), -84.0);
    assert_eq!(walked(ray(("collision_mask", Int(2))), |_| {}), -84.0);
    assert_eq!(
        walked(ray(("visible", Bool(true))).with(|it| it.project.version = 3), |_| {}),
        -84.0
    );
}

#[test]
fn a_ray_answers_for_the_start_of_the_tick_unless_it_is_cast_again() {
    let game = |update| {
        let lines = format!(
            "move_x(-10 * Input.get_action_strength('jump'))|{update}|move_x(int($Ray.is_colliding()))"
        );
        Game::new("", &lines).node(
            "Player/Ray",
            "RayCast2D",
            &[("target_position", Vector(-80.0, 0.0))],
        )
    };
    assert_eq!(game("pass").steps("J -"), [-10.0, 1.0]);
    assert_eq!(game("$Ray.force_raycast_update()").steps("J -"), [-9.0, 1.0]);
}

#[test]
fn any_other_ray_is_a_doubt_if_the_movement_depends_on_it() {
    let game = |lines: &str, ray| {
        Game::running("", &format!("if $Pivot/Ray.is_colliding():|>{lines}"))
            .node("Player/Pivot", "Node2D", &[])
            .node("Player/Pivot/Ray", "RayCast2D", &[("target_position", Vector(9.0, 0.0)), ray])
            .node("Vine", "Area2D", &[])
            .node("Bat", "CharacterBody2D", &[("collision_layer", Int(4))])
    };
    let plain = || ("visible", Bool(true));
    assert_eq!(game("velocity.y = 0", plain()).doubts(), "");
    assert_eq!(game("print(1)", ("collide_with_areas", Bool(true))).doubts(), "");
    assert_eq!(game("print(1)", plain()).compiled().program.rays, []);
    for (lines, ray) in [
        ("velocity.y = 0", ("collide_with_areas", Bool(true))),
        ("velocity.y = 0", ("collision_mask", Int(5))),
        ("velocity.y = 0", ("rotation", Float(0.5))),
        ("velocity.y = 0|$Pivot.scale.x = -1", plain()),
        ("velocity.y = 0|scale.x = -1", plain()),
        ("velocity.y = 0|$Pivot/Ray.target_position.x *= -1", plain()),
    ] {
        assert_eq!(game(lines, ray).doubts(), "player.gd:3", "{lines}");
    }
    let moving = Platform {
        area: tiles(0, 0, 1, 1),
        kind: PlatformKind::Moving { travel: (PIXEL, 0), period: 60 },
    };
    let level = hall(game("velocity.y = 0", plain()).compiled(), |it| it.platforms.push(moving));
    let blueprint = level.blueprint();
    assert_eq!(blueprint.controller.as_ref().unwrap().unseen_by_rays(blueprint), Some("platform"));
}

#[test]
fn a_move_that_needs_a_ray_and_a_timer_is_proved_either_way() {
    let lines = "if $Ray.is_colliding():|>$Timer.start()|velocity.x = 120 * Input.get_axis('left', 'right')|velocity.y += 30\
                 |if is_on_floor() and Input.is_action_just_pressed('jump'):|>velocity.y = -300 if $Timer.is_stopped() else -600|move_and_slide()";
    // Only the high jump reaches the exit, and the ray is too high for anything but the slope.
    for (slope_top, exit_top, verdict) in
        [(35, 32, Verdict::Beatable), (35, 20, Verdict::Unbeatable), (24, 32, Verdict::Unbeatable)]
    {
        let game = Game::new("", lines)
            .node(
                "Player/Ray",
                "RayCast2D",
                &[("position", Vector(0.0, -8.0)), ("target_position", Vector(0.0, -30.0))],
            )
            .node("Player/Timer", "Timer", &[("wait_time", Float(0.4)), ("one_shot", Bool(true))]);
        let level = hall(game.compiled(), |it| {
            it.walls.push(tiles(104, 0, 105, 39));
            it.exits = vec![tiles(99, exit_top, 100, exit_top + 1)];
            let (kind, area) =
                (Piece::kind_named("slope-up").unwrap(), tiles(101, slope_top, 102, slope_top + 1));
            it.pieces.push(Piece { kind, area, values: Values::default() });
        });
        let limits = Limits::new(std::time::Duration::from_secs(100));
        assert_eq!(solve(&level, &limits).verdict(), verdict, "{slope_top} {exit_top}");
    }
}
