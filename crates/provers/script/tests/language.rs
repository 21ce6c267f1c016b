//! What scripts mean, seen by playing them.

mod support;

use levelproof_platform::*;
use levelproof_script::{BUILT_IN, Options, compile};
use support::{path, script, tiles};

fn hall(texts: &[&str], options: &Options, change: impl FnOnce(&mut Blueprint)) -> Level {
    support::hall(compile(texts, options).unwrap(), change)
}

/// The value of an expression on each tick, for which the player is moved that many pixels.
fn values(head: &str, lines: &str, expression: &str, inputs: &str) -> Vec<f64> {
    let text = script(head, &format!("{lines}|move_x({expression})"));
    support::steps(&hall(&[&text], &Options::default(), |_| {}), inputs)
}

fn doubts(head: &str, lines: &str) -> Vec<usize> {
    let text = script(head, &format!("{lines}|move_and_slide()"));
    compile(&[&text], &Options::default()).unwrap().doubts.iter().map(|it| it.line).collect()
}

#[test]
fn arithmetic_is_godots_whether_or_not_it_is_known_beforehand() {
    for (expression, value) in [
        ("7 / 2 + one", 4.0),
        ("7 / (one + one)", 3.0),
        ("-7 / (one + one)", -3.0),
        ("7.0 / (one + one)", 3.5),
        ("-7 % (one + 2)", -1.0),
        ("(one + one) ** 3", 8.0),
        ("pow(one + 2, 2) + pow(4, 0.5 * one)", 11.0),
        ("1_0 + 0x10 + 0b11 + 1e1 * one", 39.0),
        ("move_toward(one, 10, 2.5) + move_toward(one, 0, 5)", 3.5),
        ("lerp(10.0, 20.0, one / 4.0)", 12.5),
        ("remap(one, 0, 4, 10, 30)", 15.0),
        ("clampf(one * 9, 2, 5) + mini(one, 0) + max(one, 2, 3)", 8.0),
        ("sign(-3 * one) + abs(-2 * one) + floor(-0.5 * one) + ceil(0.5 * one)", 1.0),
        ("int(2.9 * one) + roundi(2.5 * one) + float(one > 0)", 6.0),
        ("sqrt(16 * one) + fmod(7.5, 2 * one)", 5.5),
        ("Vector2(3 * one, 4).length()", 5.0),
        ("(Vector2(3 * one, 4).normalized() * 10).x", 6.0),
        ("(Vector2.ZERO * one).normalized().x", 0.0),
        ("Vector2.ZERO.move_toward(Vector2(6, 8) * one, 5).y", 4.0),
        ("(Vector2.RIGHT * one - Vector2.LEFT).dot(Vector2(2, 9))", 4.0),
        ("2 if one == 1 and not one > 1 else 3", 2.0),
        ("2 if one in [0, 2] or Vector2(one, 0) != Vector2.RIGHT else 3", 3.0),
        ("2 if is_zero_approx(one - 1.000001) else 3", 2.0),
        ("delta * 120 * one + get_gravity().y / 490", 4.0),
    ] {
        for one in ["1", "int(Input.is_action_pressed('up'))"] {
            let lines = format!("var one: int = {one}");
            assert_eq!(values("", &lines, expression, "UJ"), [value], "{expression} with {one}");
        }
    }
}

#[test]
fn helpers_return_early_and_change_members() {
    let head = "var calls := 0|func step(size, scale = 2):|>calls += 1|>if calls > size:|>>return -1\
                |>size *= scale|>return size + calls";
    assert_eq!(values(head, "pass", "step(2)", "-*4"), [5.0, 6.0, -1.0, -1.0]);
}

#[test]
fn a_value_is_taken_when_it_is_read() {
    let head = "var pair := Vector2(1, 2)|var count := 1.0|func bump():|>count += 10|>return 0";
    let lines = "var old = count + bump()|pair = Vector2(pair.y, pair.x)";
    assert_eq!(values(head, lines, "old + pair.x", "-*2"), [3.0, 12.0]);
}

#[test]
fn states_may_be_enums_or_strings() {
    let head = "enum State { IDLE, WIND = 5, GO }|var state := State.IDLE|var mood = 'calm'";
    let lines = "var step = 0.0|match state:|>State.IDLE:|>>state = State.WIND|>State.WIND, 99:\
                 |>>state = State.GO|>>mood = 'wild'|>var other when other > 5:|>>step = other|>_:|>>step = -1\
                 |if mood == 'wild':|>step += 0.5";
    assert_eq!(values(head, lines, "step", "-*3"), [0.0, 0.5, 6.5]);
}

#[test]
fn a_countdown_ends_on_the_tick_that_it_does_in_each_godot() {
    // Six sixtieths leave a little of 0.1 in double precision, and none in single.
    for (head, ticks) in [("extends CharacterBody2D", 7), ("extends KinematicBody2D", 6)] {
        let lines = "var step = 1 if left > 0 else 0|left -= delta";
        let steps = values(&format!("{head}|var left = 0.1"), lines, "step", "-*10");
        assert_eq!(steps.iter().sum::<f64>(), ticks.into(), "{head}");
    }
}

#[test]
fn buttons_are_polled_or_handled_as_events() {
    let polled = "int(Input.is_action_just_pressed('ui_accept')) + 2 * int(Input.is_action_just_released('ui_accept')) \
                  + 10 * Input.get_axis('MoveLeft', 'move_' + 'right')";
    assert_eq!(values("", "pass", polled, "J RJ L LR"), [1.0, 10.0, -8.0, 0.0]);
    let head = "var step = 0.0|func _unhandled_input(event):|>if event.is_action_pressed('jump'):|>>step += 1\
                |>elif event.is_action_released('dash'):|>>step += 10";
    assert_eq!(values(head, "pass", "step", "D J*2 -"), [0.0, 11.0, 11.0, 11.0]);
    assert_eq!(
        values("", "pass", "Input.get_vector('left', 'right', 'up', 'down').x", "R RV"),
        [1.0, 0.71]
    );
}

#[test]
fn a_game_that_jumps_with_up_is_played_with_jump() {
    assert_eq!(values("", "pass", "int(Input.is_action_pressed('ui_up'))", "U J"), [0.0, 1.0]);
}

#[test]
fn ready_and_the_game_file_set_numbers() {
    let head = "const DROP = HALF * 2|const HALF = 1.5|@export var jump_speed = -4|var run_speed = 1|var pull: float\
                |@onready var late = jump_speed * 2|func _ready():|>pull = late + DROP + run_speed + Stats.bonus()";
    let text = script(head, "move_x(pull)");
    let mut options = Options::default();
    options.values.insert("Stats.bonus()".into(), 20.0);
    assert_eq!(path(&hall(&[&text], &options, |_| {}), "-"), [(16.0, 0.0)]);
    // Only an export takes a key of `[movement]`, and it keeps its sign.
    options.movement.extend([("jump_speed".into(), 5.0), ("run_speed".into(), 99.0)]);
    options.values.insert("HALF".into(), 2.0);
    assert_eq!(path(&hall(&[&text], &options, |_| {}), "-"), [(15.0, 0.0)]);
}

#[test]
fn godot_3_runs_each_script_of_a_chain_and_godot_4_needs_super() {
    let run =
        |own: &str, base: &str| path(&hall(&[own, base], &Options::default(), |_| {}), "-")[0].0;
    let base = |class| {
        script(&format!("extends {class}|var step = 1.0|func size():|>return 2"), "move_x(step)")
    };
    let old = script(
        "tool|extends 'a.gd'|export (float) var more = 3 setget set_more|func size():|>return .size() + more",
        "step = size()",
    );
    assert_eq!(run(&old, &base("KinematicBody2D")), 5.0);
    let new =
        script("extends Actor|func size():|>return super.size() + 4", "step = size()|super(delta)");
    assert_eq!(run(&new, &base("CharacterBody2D")), 6.0);
}

#[test]
fn godot_3_may_write_var_before_a_parameter() {
    let text = script("func sum(var one, var other = 2):|>return one + other", "move_x(sum(1))");
    assert_eq!(path(&hall(&[&text], &Options::default(), |_| {}), "-")[0].0, 3.0);
}

#[test]
fn a_facing_may_be_kept_in_a_sprite() {
    let lines = "if Input.is_action_pressed('left'):|>sprite.flip_h = true";
    assert_eq!(
        values("@onready var sprite = $Sprite2D", lines, "-1 if $Sprite2D.flip_h else 1", "- L -"),
        [1.0, -1.0, -1.0]
    );
}

#[test]
fn a_pattern_matches_only_its_own_type() {
    let lines =
        "var step = 0.0|match Input.get_axis('left', 'right'):|>1:|>>step = 1|>1.0:|>>step = 2";
    assert_eq!(values("", lines, "step", "R"), [2.0]);
}

#[test]
fn a_spring_sets_the_speed_wherever_a_script_keeps_it() {
    let values = Values::default().with("speed", Value::Speed(4 * PIXEL));
    let spring =
        Piece { kind: Piece::kind_named("spring").unwrap(), area: tiles(100, 38, 101, 39), values };
    for (head, lines, is_heeded) in [
        ("var fall = 0", "fall += 6|move_and_slide(Vector2(0, fall), Vector2.UP)", true),
        ("var fall = 0.0", "fall += 6|move_y(delta * fall)", true),
        ("var fall = 0.0", "fall += 0.1|move_y(fall)", true),
        ("", "velocity.y += 0.1|move_x(velocity.x)|move_y(velocity.y)", true),
        ("var fall = 0.0", "fall += 6|velocity = Vector2(0, fall)|move_and_slide()", false),
    ] {
        let level =
            hall(&[&script(head, lines)], &Options::default(), |it| it.pieces.push(spring.clone()));
        let unheeded = level.blueprint().controller.as_ref().unwrap().unheeded(level.blueprint());
        assert_eq!(unheeded, (!is_heeded).then_some("spring"), "{lines}");
        assert_eq!(path(&level, "-*2")[1].1, if is_heeded { 3.9 } else { 0.0 }, "{lines}");
    }
}

#[test]
fn a_script_hears_of_floors_walls_and_pieces() {
    let lines = "velocity = Vector2(-600 + 600 * get_wall_normal().x, 60)|move_and_slide()\
                 |if is_on_floor() and test_move(transform, Vector2(-3, 0)) and touches('water'):|>move_y(-7)";
    let water = Piece {
        kind: Piece::kind_named("water").unwrap(),
        area: tiles(95, 38, 96, 39),
        values: Values::default(),
    };
    let text = script("", lines);
    let wet = path(&hall(&[&text], &Options::default(), |it| it.pieces.push(water)), "-*10");
    assert_eq!(wet[7..], [(-80.0, 0.0), (-84.0, 7.0), (-84.0, 6.0)]);
    assert_eq!(path(&hall(&[&text], &Options::default(), |_| {}), "-*10")[9], (-84.0, 0.0));
}

#[test]
fn reloading_the_scene_or_going_back_to_the_start_is_a_death() {
    for death in ["get_tree().reload_current_scene()", "position = home"] {
        let text = script(
            "@onready var home = position",
            &format!("move_x(1)|if position.x > 1610:|>{death}"),
        );
        let level = hall(&[&text], &Options::default(), |_| {});
        assert_eq!(
            path(&level, "-*4"),
            [(1.0, 0.0), (2.0, 0.0), (0.0, 0.0), (1.0, 0.0)],
            "{death}"
        );
    }
}

#[test]
fn each_built_in_takes_the_numbers_of_the_movement() {
    let mut options = Options::default();
    let numbers = [
        ("run_speed", 120.0),
        ("gravity", 900.0),
        ("jump_speed", 300.0),
        ("air_jumps", 1.0),
        ("drop_through", 1.0),
    ];
    options.movement.extend(numbers.map(|(key, value)| (key.into(), value)));
    for (name, text) in BUILT_IN {
        let platform = Platform { area: tiles(90, 37, 110, 38), kind: PlatformKind::OneWay };
        let level = hall(&[text], &options, |it| it.platforms.push(platform));
        let top = |inputs| path(&level, inputs).iter().fold(0.0, |top, it| it.1.max(top));
        assert!((top("-*2 J*20") - 50.0).abs() <= 3.0, "{name}: {}", top("-*2 J*20"));
        assert!((top("-*2 J*19 - J*20") - 100.0).abs() <= 6.0, "{name}");
        assert_eq!(path(&level, "-*2 R*10")[11].0, 20.0, "{name}");
        let heights = path(&level, "-*2 J*60 V*2 -*40");
        assert_eq!([heights[61].1, heights[103].1].map(f64::round), [32.0, 0.0], "{name}");
        assert_eq!(level.blueprint().movement.air_jumps, 1, "{name}");
    }
}

#[test]
fn lines_that_cannot_affect_movement_are_passed_over() {
    let head = "signal landed|@onready var sprite = $Sprite2D|var fall = 0.0|var sounds = [preload('a.ogg')]\
                |var health = 3:|>set(value):|>>health = value|func _on_hit():|>health -= 1\
                |func die():|>velocity = Vector2.ZERO|>await get_tree().create_timer(1).timeout|>get_tree().reload_current_scene()";
    let lines = "fall = velocity.y * randf()|if Settings.has_shake and fall > 3:|>$Camera2D.shake(fall)|>landed.emit()\
                 |for sound in sounds:|>sound.play()|sprite.scale.x = sign(velocity.x)|modulate.a = 0.5|scale.x = sign(velocity.x)|Game.add_score(1)|$Hitbox/CollisionShape2D.disabled = true|print(self)\
                 |if Input.is_action_just_pressed('shoot'):|>add_child(Bullet.new())|if Engine.is_editor_hint():|>set_physics_process(false)";
    assert_eq!(doubts(head, lines), [0; 0]);
}

#[test]
fn a_line_that_could_affect_movement_is_named() {
    // The head is line 1, and the body begins on line 3.
    for (head, lines, line) in [
        ("", "velocity.x = Stats.speed", 3),
        ("", "var push = wind()|velocity.x += push", 3),
        ("", "if $Ray.is_colliding():|>velocity.y = 0", 3),
        ("", "if randf() > 0.5:|>return", 3),
        ("", "if Input.is_action_pressed('sprint'):|>velocity.x = 9", 3),
        ("", "Wind.push(self)", 3),
        ("", "if $Dash.try_dash():|>print(1)", 3),
        ("", "var done = call('boost')", 3),
        ("", "$Machine.start_jump()", 3),
        ("", "get_parent().position.y -= 80", 3),
        ("@onready var body = self", "body.velocity.y = -500", 3),
        ("", "velocity.y = Input.get_axis('ui_down', 'up') + int(Input.is_key_pressed(KEY_S))", 3),
        (
            "",
            "if is_on_wall():|>await landed|>velocity.y = 2|if position.y > 999:|>queue_free()",
            5,
        ),
        ("func _on_hit():|>velocity.y = -500|>if Stats.is_dead:|>>queue_free()", "pass", 1),
        ("func _on_spring():|>translate(Vector2(0, -80))", "pass", 1),
        ("func _on_ghost():|>$CollisionShape2D.set_deferred('disabled', true)", "pass", 1),
        (
            "var up = 1|func set_up(value):|>up = value|func _on_power():|>set_up(5)",
            "velocity.y = up",
            4,
        ),
        ("var up = 1|func _on_power():|>up = 5|>if true:|>>var up = 2", "velocity.y = up", 2),
        (
            "var up = 1|func fill():|>up = 5|func _ready():|>$Timer.connect('timeout', self, 'fill')",
            "velocity.y = up|if is_on_wall():|>fill()",
            2,
        ),
        ("", "$Mover.apply(delta)", 3),
        ("", "position.x += 5", 3),
        ("", "scale = Vector2(2, 2)", 3),
        ("", "$CollisionShape2D.disabled = true", 3),
        ("", "set_collision_mask_value(1, false)", 3),
        ("", "Engine.time_scale = 0.5", 3),
        ("", "for index in 3:|>velocity.x += 1", 3),
        ("", "_physics_process(delta)", 3),
        ("", "move_and_collide(velocity)", 3),
        ("", "velocity.x = 1|await landed|velocity.y = 2", 5),
        ("var speed = 1", "speed += 1|velocity.x = speed / 2", 4),
        ("@onready var speed = Stats.speed", "velocity.x = speed", 1),
        ("var speed = Stats.speed", "speed *= 0.5|velocity.x = speed", 1),
        ("var speed: get = fetch", "velocity.x = speed", 1),
        ("func bounce():|>velocity.y = -300", "pass", 1),
        ("var can = true|func _on_timeout():|>can = false", "velocity.x = 1 if can else 0", 2),
        (
            "var can = true|func _ready():|>$Timer.timeout.connect(func(): can = false)",
            "velocity.x = 1 if can else 0",
            3,
        ),
    ] {
        assert_eq!(doubts(head, lines).first(), Some(&line), "{head} {lines}");
    }
}

#[test]
fn a_comment_has_a_line_or_a_function_passed_over() {
    let head = "func bounce(): # levelproof: ignore|>velocity.y = -300";
    let lines =
        "Wind.push(self) # levelproof: ignore|if Cheats.on: # Levelproof: ignore|>position.x += 9";
    assert_eq!(doubts(head, lines), [0; 0]);
}

#[test]
fn a_script_is_known_by_its_words() {
    let fingerprint =
        |text: &str| hall(&[&script("", text)], &Options::default(), |_| {}).fingerprint();
    assert_eq!(fingerprint("move_x(1)"), fingerprint("# Onward.||move_x( 1 )"));
    assert_ne!(fingerprint("move_x(1)"), fingerprint("move_x(2)"));
}

#[test]
fn a_fault_is_named_with_its_line() {
    let doubling: String =
        (0..40).map(|it| format!("func f{it}():|>f{0}()|>f{0}()|", it + 1)).collect();
    let counters: String = (0..13).map(|it| format!("var n{it} = 0.0|")).collect();
    let counting: String = (0..13).map(|it| format!("n{it} += 1|move_x(n{it})|")).collect();
    for (text, line, cause) in [
        (script("", "if true|>pass"), 3, "expected `:`"),
        ("var speed = 1\n".into(), 1, "no `_physics_process`"),
        (script("", "velocity.x = 1"), 1, "never moves"),
        (
            script("", &format!("move_x({}1{})", "(".repeat(5_000), ")".repeat(5_000))),
            3,
            "more than 200",
        ),
        (script("", &format!("move_x({}1)", "-".repeat(5_000))), 3, "more than 200"),
        (script("", &format!("move_x(1{})", "+1".repeat(5_000))), 3, "more than 200"),
        (script(&format!("{doubling}func f40():|>pass"), "f0()"), 1, "too long"),
        (script("", &"move_x(1)|".repeat(1_500)), 1, "too long"),
        (script(&counters, &counting), 1, "13 numbers"),
        ("#".repeat(300_000), 1, "256 KiB"),
    ] {
        let fault = compile(&[&text], &Options::default()).unwrap_err();
        assert!(fault.line == line && fault.cause.contains(cause), "{fault:?}, and not {cause}");
    }
}
