//! `Timer` nodes, and waits for `create_timer`.

use crate::game::*;
use levelproof_script::scene::Variant::*;

const ON_JUMP: &str = "if Input.is_action_just_pressed('jump'):";

/// One of two and a half ticks.
fn with_timer(game: Game, is_one_shot: bool) -> Game {
    game.node(
        "Player/Timer",
        "Timer",
        &[("wait_time", Float(2.5 / 60.0)), ("one_shot", Bool(is_one_shot))],
    )
}

#[test]
fn a_timer_runs_from_the_tick_that_starts_it() {
    for (head, timer) in [
        ("", "$Timer"),
        ("@onready var timer: Timer = get_node('Timer')", "timer"),
        (
            "var timer|func _ready():|>timer = Timer.new()|>timer.one_shot = true|>timer.set_wait_time(2.5 / 60)|>add_child(timer)",
            "timer",
        ),
    ] {
        let lines = format!(
            "{ON_JUMP}|>{timer}.start()|if Input.is_action_pressed('down'):|>{timer}.stop()"
        );
        let game = |shown: String| with_timer(Game::showing(head, &lines, &shown), true);
        assert_eq!(
            game(format!("{timer}.time_left * 60")).steps("- J -*3"),
            [0.0, 2.5, 1.5, 0.5, 0.0],
            "{head}"
        );
        assert_eq!(
            game(format!("int({timer}.is_stopped())")).steps("- J - V -"),
            [1.0, 0.0, 0.0, 1.0, 1.0]
        );
    }
}

#[test]
fn a_timeout_calls_what_it_is_connected_to() {
    let head = "var count = 0.0|func more():|>count += 1";
    let game = |ready: &str, is_one_shot| {
        let head = format!("{head}|func _ready():|>{ready}");
        with_timer(Game::showing(&head, "pass", "count"), is_one_shot)
            .set("Player/Timer", &[("autostart", Bool(true)), ("wait_time", Float(2.4 / 60.0))])
    };
    let saved = game("pass", true).connect("Player/Timer", "timeout", "Player", "more");
    assert_eq!(saved.steps("-*7"), [0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0]);
    for ready in [
        "$Timer.timeout.connect(more)",
        "$Timer.connect('timeout', self, 'more')",
        "$Timer.timeout.connect(func(): count += 1)",
    ] {
        assert_eq!(game(ready, false).steps("-*8")[2..], [0.0, 1.0, 1.0, 2.0, 2.0, 2.0], "{ready}");
    }
    let restarted = game("$Timer.timeout.connect(more)|>$Timer.start(0.5 / 60)", true);
    assert_eq!(restarted.steps("-*3"), [0.0, 1.0, 1.0]);
}

#[test]
fn a_timer_that_the_movement_does_not_depend_on_is_not_kept() {
    let game = Game::running(
        "",
        &format!("{ON_JUMP}|>$Timer.start()|$Sprite.visible = $Timer.is_stopped()"),
    );
    assert_eq!(with_timer(game, false).compiled().program.members, []);
}

#[test]
fn each_wait_for_a_new_timer_ends_by_itself() {
    for wait in [
        "await get_tree().create_timer(SHORT).timeout",
        "yield(get_tree().create_timer(SHORT), 'timeout')",
    ] {
        let head = format!(
            "const SHORT = 2.5 / 60|var count = 0.0|func later(step):|>{wait}|>count += step|>{wait}|>count += 10"
        );
        let game = Game::showing(&head, &format!("{ON_JUMP}|>later(1)"), "count");
        assert_eq!(
            game.steps("J - J -*6"),
            [0.0, 0.0, 0.0, 1.0, 1.0, 2.0, 12.0, 12.0, 22.0],
            "{wait}"
        );
    }
    let long = "var count = 0.0|func later():|>await get_tree().create_timer(99.5 / 60).timeout|>count = 1";
    let steps = Game::showing(long, &format!("{ON_JUMP}|>later()"), "count").steps("J -*101");
    assert_eq!(steps[99..], [0.0, 1.0, 1.0]);
}

#[test]
fn any_other_wait_is_a_doubt_if_the_movement_depends_on_it() {
    for (wait, doubts) in [
        ("await $Sprite.animation_finished|>velocity.y = 0", "player.gd:3"),
        ("await get_tree().create_timer(randf()).timeout|>velocity.y = 0", "player.gd:3"),
        ("await get_tree().create_timer(60).timeout|>velocity.y = 0", "player.gd:3"),
        ("await $Sprite.animation_finished|>$Sprite.play('idle')", ""),
    ] {
        let game = Game::running(&format!("func later():|>{wait}"), &format!("{ON_JUMP}|>later()"));
        assert_eq!(game.doubts(), doubts, "{wait}");
    }
}

#[test]
fn a_levels_timer_is_a_doubt_only_if_it_runs_without_a_touch() {
    let game = |starts| {
        Game::running("", "pass")
            .node("Pit", "Area2D", &[])
            .node("Clock", "Timer", &[("autostart", Bool(starts))])
            .script(
                ".",
                "func fell(body):|>$Clock.start()|func again():|>get_tree().reload_current_scene()",
            )
            .connect("Pit", "body_entered", ".", "fell")
            .connect("Clock", "timeout", ".", "again")
    };
    assert_eq!(game(false).doubts(), "");
    assert_eq!(game(true).doubts(), "level.gd:4");
}
