//! What autoloads, levels, pieces and the player's own children do to the player.

use crate::game::*;
use levelproof_script::scene::Variant::{self, *};

const PLAYER: &str =
    "class_name Hero|var pace = 1.0|var is_dead = false|func bounce():|>velocity.y = -300";
const MOVES: &str = "if is_dead:|>return|velocity.x *= pace";

#[test]
fn autoloads_and_classes_give_their_constants_variables_and_functions() {
    let sum = "Rules.BASE + Rules.pace + Rules.twice(Rules.Tier.HIGH) + Sums.half(Sums.TEN) + get_node('/root/Rules').pace";
    let game = Game::showing("", "pass", sum)
        .autoload("Rules", "enum Tier { LOW, HIGH }|const BASE = 20|var pace = 0|func _ready():|>pace = 3|func twice(n):|>return 2 * n")
        .with(|it| _ = it.file("sums", "class_name Sums|const TEN = 10.0|static func half(n):|>return n / 2"));
    assert_eq!(game.steps("-"), [33.0]);
}

#[test]
fn an_autoloads_variable_that_another_scene_changes_is_in_doubt() {
    let game = |lines, own: &str| {
        Game::running("", lines)
            .autoload(
                "Save",
                &format!("var has_boots = false|var lives = 3|var can_move = false|{own}"),
            )
            .with(|it| {
                _ = it.file(
                    "shop",
                    "func buy():|>Save.lives += 1|>Save.can_move = true|>Save.has_boots = true",
                )
            })
    };
    let boots = "if Save.has_boots:|>velocity.y = -9";
    assert_eq!(game(boots, "").doubts(), "shop.gd:4");
    assert_eq!(game(boots, "func unlock():|>has_boots = true").doubts(), "save.gd:5");
    assert_eq!(
        game(boots, "")
            .with(|it| _ = it.options.values.insert("Save.has_boots".into(), 1.0))
            .doubts(),
        ""
    );
    assert_eq!(game(boots, "").script(".", "func _ready():|>Save.has_boots = true").doubts(), "");
    for name in ["boss_dead", "level2_complete", "level"] {
        let game = Game::running("", &format!("velocity.y = Save.{name}")).autoload(
            "Save",
            &format!("var {name} = {}|func gain():|>{name} += 1", u8::from(name == "level")),
        );
        assert_eq!(game.doubts(), "save.gd:3", "{name}");
    }
    assert_eq!(game("if Save.lives <= 0:|>return", "").doubts(), "");
    assert_eq!(game("if not Save.can_move:|>return", "").doubts(), "shop.gd:3");
}

#[test]
fn what_a_level_does_as_it_begins_is_followed() {
    let head = "var pull = 1.0|var pace = 1.0|func _ready():|>World.changed.connect(func(size): pull = size)";
    let level = "@export var size = 2.0|func _ready():|>$Player.pace = 30|>await get_tree().process_frame\
                 |>World.changed.emit(size)|>World.lives = 3|>$Player.global_position = $Door.global_position";
    let game = || {
        Game::showing(head, "if World.lives <= 0:|>return", "pull + pace")
            .autoload("World", "signal changed(size)|var lives = 0")
            .node("Door", "Marker2D", &[("position", Vector(30.0, 40.0))])
            .script(".", level)
            .set(".", &[("size", Float(4.0))])
    };
    assert_eq!(game().steps("-"), [34.0]);
    let placement = game().compiled().placement.unwrap();
    assert_eq!((placement.middle, placement.doubt.line), ((1_030.0, 40.0), 7));
}

#[test]
fn what_another_script_does_to_the_player_is_a_doubt_at_its_line() {
    for (text, line) in [
        ("func _process(delta):|>$Player.velocity.x += 5", 2),
        ("func _process(delta):|>$Player.bounce()", 2),
        ("func _physics_process(delta):|>$Player.position.x += 1", 2),
        ("func _process(delta):|>for it in get_children():|>>it.pace = 2", 3),
        ("var hero: Hero|func _process(delta):|>hero.translate(Vector2.UP)", 3),
        ("func _process(delta):|>get_tree().call_group('all', 'bounce')", 2),
        (
            "func _input(event):|>if event.is_action_pressed('fly'):|>>get_node('Player').set('pace', 2)",
            3,
        ),
        (
            "func _ready():|>await get_tree().create_timer(3).timeout|>$Player.set_physics_process(false)",
            3,
        ),
        ("func _ready():|>$Player.pace = randf()", 2),
        ("func _ready():|>$Player.position = Vector2(5, 5)", 2),
        ("func _ready():|>create_tween().tween_property($Player, 'pace', 2, 1)", 2),
        ("func _process(delta):|>rotation += delta", 2),
        ("func _process(delta):|>$Player/Shape.disabled = true", 2),
        ("func _ready():|>Engine.time_scale = 2", 2),
        ("func _ready(:|>$Player.bounce()", 1),
    ] {
        let game = || {
            Game::running(PLAYER, MOVES)
                .node("Player/Shape", "CollisionShape2D", &[])
                .script(".", text)
        };
        assert_eq!(game().doubts(), format!("level.gd:{line}"), "{text}");
        assert_eq!(
            game().with(|it| it.ignored.push(("res://level.gd".into(), None))).doubts(),
            "",
            "{text}"
        );
    }
}

#[test]
fn what_other_scripts_do_to_other_things_is_no_doubt() {
    let level = "@onready var player = $Player|func _ready():|>player.get_node('Camera').limit_left = 0\
                 |>for child in get_children():|>>child.show()|func _process(delta):|>$Cloud.position = player.position\
                 |>player.modulate.a = 0.5|>var shot = preload('shot.tscn').instantiate()|>shot.velocity = Vector2.UP\
                 |>if Input.is_action_just_pressed('again'):|>>get_tree().reload_current_scene()\
                 |func unused():|>player.bounce()";
    let game = Game::running(PLAYER, &format!("{MOVES}|$Camera.shake(velocity)|$Voice.set_pitch(2)"))
        .node("Player/Camera", "Camera2D", &[])
        .node("Player/Voice", "AudioStreamPlayer", &[])
        .node("Cloud", "Sprite2D", &[])
        .script("Player/Camera", "var size = 0|func shake(by):|>size = by.length()|func _process(delta):|>offset = Noise.at(size)")
        .script(".", level);
    assert_eq!(game.doubts(), "");
}

#[test]
fn the_legend_answers_for_a_touch_unless_that_changes_the_rules() {
    for (touch, doubts) in [
        ("body.bounce()", ""),
        ("body.is_dead = true|>body.position.y -= 9", ""),
        ("body.pace = 0|>get_tree().reload_current_scene()", ""),
        ("body.pace = 2", "pad.gd:2"),
    ] {
        let game = Game::running(PLAYER, MOVES)
            .node("Pad", "Area2D", &[])
            .script("Pad", &format!("func touched(body):|>{touch}"))
            .connect("Pad", "body_entered", "Pad", "touched");
        assert_eq!(game.with(|it| it.pieces.push("Pad")).doubts(), doubts, "{touch}");
    }
    let refill = |touch: &str| {
        let lines =
            "if can_leap and Input.is_action_pressed('jump'):|>can_leap = false|>velocity.y = -300";
        Game::running(
            &format!("var can_leap = true|func touched(area):|>can_leap = true|>{touch}"),
            lines,
        )
        .node("Player/Feet", "Area2D", &[])
        .connect("Player/Feet", "area_entered", "Player", "touched")
    };
    assert_eq!(refill("velocity.y = -100").doubts(), "");
    assert_eq!(refill("pass").doubts(), "player.gd:3");
    let fan = || {
        Game::running(PLAYER, MOVES)
            .node("Fan", "Area2D", &[])
            .script("Fan", "func _process(delta):|>$'../Player'.bounce()")
    };
    assert_eq!(fan().with(|it| it.pieces.push("Fan")).doubts(), "");
    assert_eq!(fan().doubts(), "fan.gd:2");
    assert_eq!(
        fan().with(|it| it.ignored.push(("res://fan.gd".into(), Some("_process".into())))).doubts(),
        ""
    );
}

#[test]
fn a_levels_kill_plane_is_played() {
    let game = Game::showing("", "pass", "1").script(
        ".",
        "func _process(delta):|>if $Player.position.x > 10:|>>get_tree().reload_current_scene()",
    );
    assert_eq!(game.steps("-*4"), [1.0, 1.0, -2.0, 1.0]);
}

#[test]
fn a_players_components_are_played_and_a_machine_of_nodes_is_a_doubt() {
    let game = Game::showing("@export var legs: Node", "legs.drive(self)", "velocity.x")
        .node("Player/Legs", "Node", &[("pace", Float(2.0))])
        .script("Player/Legs", "@export var pace = 1.0|var gone = 0.0|func _process(delta):|>gone += pace|func drive(body):|>body.velocity.x = gone")
        .set("Player", &[("legs", text("Legs"))]);
    assert_eq!(game.steps("-*3"), [0.0, 2.0, 4.0]);

    let machine = "@onready var state = $Idle|func _physics_process(delta):|>state.update()|func go(name):|>state = get_node(name)";
    let game = Game::running("", "pass")
        .node("Player/Machine", "Node", &[])
        .node("Player/Machine/Idle", "Node", &[])
        .node("Player/Machine/Leap", "Node", &[])
        .script("Player/Machine", machine)
        .script(
            "Player/Machine/Idle",
            "func update():|>if Input.is_action_pressed('jump'):|>>get_parent().go('Leap')",
        )
        .script("Player/Machine/Leap", "func update():|>owner.velocity.y = -300");
    assert_eq!(game.doubts(), "leap.gd:2");
}

#[test]
fn a_player_who_heeds_no_button_is_a_doubt() {
    let game = Game::new(
        "var is_awake = false",
        "if is_awake:|>velocity.x = Input.get_axis('left', 'right')|move_and_slide()",
    );
    assert_eq!(game.doubts(), "player.gd:1");
}

fn track(kind: &str, path: &str, key: Variant) -> Variant {
    let keys = dictionary(&[("values", Array([key].into()))]);
    let animation = resource(
        "Animation",
        None,
        &[("tracks/0/type", text(kind)), ("tracks/0/path", text(path)), ("tracks/0/keys", keys)],
    );
    dictionary(&[(
        "",
        resource("AnimationLibrary", None, &[("_data", dictionary(&[("run", animation)]))]),
    )])
}

#[test]
fn an_animation_is_a_doubt_only_if_it_changes_the_movement() {
    for (kind, path, key, played, doubts) in [
        ("value", "Look:frame", Int(2), "run", ""),
        ("value", "Shape:disabled", Bool(false), "run", ""),
        ("value", "Shape:position", Vector(0.0, 4.0), "idle", ""),
        ("value", "Shape:position", Vector(0.0, 4.0), "run", "player.gd:7"),
        ("value", ".:pace", Float(2.0), "run", "player.gd:7"),
        ("method", ".", dictionary(&[("method", text("bounce"))]), "run", "player.gd:5"),
    ] {
        let game = Game::running(PLAYER, &format!("$Moves.play('{played}')|{MOVES}"))
            .node("Player/Look", "Sprite2D", &[])
            .node("Player/Shape", "CollisionShape2D", &[])
            .node("Player/Moves", "AnimationPlayer", &[("libraries", track(kind, path, key))]);
        assert_eq!(game.doubts(), doubts, "{path}");
    }
}

#[test]
fn running_into_a_piece_is_a_touch() {
    for (question, answer, is_piece, doubts) in [
        ("is_in_group('prickly')", "bounce()", true, ""),
        ("has_method('prick')", "bounce()", true, ""),
        ("is_in_group('prickly')", "bounce()", false, "player.gd:10 player.gd:11"),
        ("is_in_group('prickly')", "pace = 2", true, "player.gd:12"),
    ] {
        let lines = format!(
            "{MOVES}|for index in get_slide_collision_count():|>if get_slide_collision(index).get_collider().{question}:|>>{answer}"
        );
        let mut game = Game::running(PLAYER, &lines)
            .node("Burr", "StaticBody2D", &[])
            .script("Burr", "func prick():|>pass");
        game.scene.nodes[2].groups.insert("prickly".into());
        game.pieces.extend(is_piece.then_some("Burr"));
        assert_eq!(game.doubts(), doubts, "{question} {answer}");
    }
}

#[test]
fn scripts_that_go_on_without_end_are_cut_short() {
    for text in [
        "func _ready():|>again(0)|func again(n):|>call_deferred('again', n + 1)",
        "func _process(delta):|>again(0)|func again(n):|>call_deferred('again', n + 1)",
        "signal echo|func _ready():|>echo.connect(func(): echo.emit())|>echo.emit()",
        "func _ready():|>while true:|>>await get_tree().process_frame|>>print(1)",
        "class_name Twig|var left = Twig.new()|var right = Twig.new()",
    ] {
        assert_eq!(Game::running("", "pass").script(".", text).doubts(), "", "{text}");
    }
    let doubling: String =
        (0..40).map(|it| format!("func f{it}():|>f{0}()|>f{0}()|", it + 1)).collect();
    let level = format!("func _process(delta):|>f0()|{doubling}func f40():|>pass");
    assert_eq!(Game::running("", "pass").script(".", &level).doubts(), "level.gd:1");

    let mut game = Game::running("", "pass");
    let point = game.file("point", "@export var next: Node");
    for index in 0..2_000 {
        game = game.node(
            &format!("P{index}"),
            "Node2D",
            &[("next", text(&format!("../P{}", index + 1)))],
        );
        game.scene.nodes[index + 2].script = Some(point.clone());
    }
    assert_eq!(game.doubts(), "");
}

#[test]
fn a_checkpoint_is_not_where_a_first_attempt_begins() {
    let game = |place: &str| {
        let level = format!("func _ready():|>if Save.{place}:|>>$Player.position = Save.{place}");
        Game::running("", "pass")
            .autoload("Save", &format!("var {place}|func keep(at):|>{place} = at"))
            .script(".", &level)
    };
    assert_eq!(game("checkpoint").doubts(), "");
    assert_eq!(game("way_in").doubts(), "level.gd:3");
}
