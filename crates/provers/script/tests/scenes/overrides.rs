//! The values that a scene, its resources and its project give a script.

use crate::game::*;
use levelproof_platform::Buttons;
use levelproof_script::scene::Variant::{self, *};
use levelproof_script::{Base, Header, header, loaded_paths};

#[test]
fn a_scene_overrides_a_script_and_the_game_file_overrides_the_scene() {
    let game = || {
        let head = "enum Gait { WALK, RUN }|@export var gait: Gait|@export var pace := 1.0|@export var is_on = false\
                    |@export var push = Vector2.ZERO|var early = pace|@onready var late = pace * 2";
        let values = [
            ("gait", Int(1)),
            ("pace", Int(3)),
            ("is_on", Bool(true)),
            ("push", Vector(20.0, 0.0)),
        ];
        Game::showing(
            head,
            "pass",
            "early + late + (push.x if is_on and gait == Gait.RUN else 0.0)",
        )
        .set("Player", &values)
    };
    assert_eq!(game().steps("-"), [27.0]);
    assert_eq!(
        game().with(|it| _ = it.options.values.insert("pace".into(), 5.0)).steps("-"),
        [35.0]
    );
    let settings = game().compiled().settings;
    assert_eq!(settings.iter().find(|it| it.name == "pace").map(|it| it.value), Some(3.0));
}

#[test]
fn setters_and_getters_run_as_in_each_godot() {
    let inline =
        "var twice = 0.0|@export var pace = 1.0:|>set(value):|>>pace = value|>>twice = 2 * value";
    let named = "var twice = 0.0|@export var pace = 1.0:|>set = keep|func keep(value):|>pace = value|>twice = 2 * value";
    let old = "var twice = 0.0|export var pace = 1.0 setget keep|func keep(value):|>pace = value|>twice = 2 * value";
    for (head, version, lines, steps) in [
        (inline, 4, "pass", [8.0, 8.0]),
        (inline, 4, "pace += 1", [10.0, 12.0]),
        (named, 4, "pace += 1", [10.0, 12.0]),
        (old, 3, "pace += 1", [8.0, 8.0]),
        (old, 3, "self.pace += 1", [10.0, 12.0]),
        ("@export var pace = 1.0|var twice:|>get:|>>return 2 * pace", 4, "pace += 1", [10.0, 12.0]),
    ] {
        let game = Game::showing(head, lines, "twice").set("Player", &[("pace", Float(4.0))]);
        assert_eq!(game.with(|it| it.project.version = version).steps("-*2"), steps, "{head}");
    }
}

#[test]
fn a_resource_has_its_own_values_and_its_scripts_defaults() {
    let game = |head| {
        let mut game = Game::showing(head, "pass", "tuning.pace + tuning.extra()");
        let text = "class_name Tuning|extends Resource|@export var pace = 1.0|@export var bonus = 10|func extra():|>return bonus";
        let saved = resource("Resource", Some(game.file("tuning", text)), &[("pace", Float(2.0))]);
        game.loaded.push(("res://quick.tres", saved.clone()));
        (game, saved)
    };
    let (exported, saved) = game("@export var tuning: Tuning");
    assert_eq!(exported.set("Player", &[("tuning", saved)]).steps("-"), [12.0]);
    assert_eq!(game("var tuning = Tuning.new()").0.steps("-"), [11.0]);
    let loaded = || game("const tuning = preload('res://quick.tres')").0;
    assert_eq!(loaded().steps("-"), [12.0]);
    assert_eq!(
        loaded().with(|it| _ = it.options.values.insert("tuning.pace".into(), 5.0)).steps("-"),
        [15.0]
    );
    assert_eq!(game("@export var tuning: Tuning").0.doubts(), "player.gd:4");
}

#[test]
fn the_project_gives_its_gravity_and_its_settings() {
    let sum = "get_gravity().y + ProjectSettings.get_setting('physics/2d/default_gravity') + ProjectSettings.get('game/pace')";
    let settings =
        properties(&[("physics/2d/default_gravity", Int(10)), ("game/pace", Float(0.5))]);
    assert_eq!(
        Game::showing("", "pass", sum).with(|it| it.project.settings = settings).steps("-"),
        [20.5]
    );
}

#[test]
fn the_bodys_own_settings_are_used_or_doubted() {
    let game = |name, value| Game::running("", "pass").set("Player", &[(name, value)]);
    assert_eq!(game("safe_margin", Float(0.1)).doubts(), "");
    for (name, value) in
        [("up_direction", Vector(0.0, 1.0)), ("motion_mode", Int(1)), ("safe_margin", Float(2.0))]
    {
        assert_eq!(game(name, value).doubts(), "player.gd:5", "{name}");
    }
    let steep = game("floor_max_angle", Float(1.2)).compiled();
    assert_eq!((steep.doubts.len(), steep.doubts_on_slopes.len()), (0, 1));
    let [usual, snapping] =
        [1.0, 8.0].map(|it| game("floor_snap_length", Float(it)).compiled().program);
    assert_ne!(usual.instructions, snapping.instructions);
    assert_ne!(usual.identity, snapping.identity);
}

#[test]
fn positions_are_the_scenes_and_going_back_to_the_start_is_a_death() {
    // The player starts with their middle at 1,608.
    assert_eq!(
        Game::showing("", "pass", "position.x + global_position.x - 600").steps("-"),
        [16.0]
    );
    for death in [
        "position = home",
        "global_position = $'../Spawn'.global_position",
        "get_tree().call_deferred('reload_current_scene')",
        "perish()",
        "fell.emit()",
    ] {
        let head = "signal fell|var home: Vector2|func _ready():|>home = position|func perish():|>$Shape.disabled = true\
                    |>set_physics_process(false)|>await $Sprite.animation_finished|>get_tree().reload_current_scene()";
        let game = Game::showing(head, &format!("if position.x > 9:|>{death}"), "1")
            .node("Spawn", "Marker2D", &[])
            .node("Player/Shape", "CollisionShape2D", &[])
            .script(".", "func again():|>get_tree().reload_current_scene()")
            .connect("Player", "fell", ".", "again");
        assert_eq!(game.steps("-*4"), [1.0, 1.0, -2.0, 1.0], "{death}");
    }
}

#[test]
fn a_facing_is_kept_in_the_sprite_that_the_scene_has() {
    let lines = "if Input.is_action_pressed('right'):|>look.flip_h = false";
    let game =
        Game::showing("@onready var look = %Look", lines, "(-1 if $Pivot/Look.flip_h else 1)")
            .node("Player/Pivot", "Node2D", &[])
            .node(
                "Player/Pivot/Look",
                "Sprite2D",
                &[("flip_h", Bool(true)), ("unique_name_in_owner", Bool(true))],
            );
    assert_eq!(game.steps("- R -"), [-1.0, 1.0, 1.0]);
}

fn keys(codes: &[i64]) -> Variant {
    let events = codes
        .iter()
        .map(|&code| resource("InputEventKey", None, &[("physical_keycode", Int(code))]));
    dictionary(&[("events", Array(events.collect()))])
}

#[test]
fn an_action_is_known_by_its_name_or_by_its_keys() {
    let game = |action: &str| {
        let head = "@export var suffix = ''|@export var seat = 1|const LEAP = &'jump'";
        let bindings = [
            ("input/west", keys(&[65, 4_194_319])),
            ("input/hop", keys(&[87, 32])),
            ("input/fire", keys(&[88])),
        ];
        Game::running(head, &format!("if Input.is_action_pressed({action}):|>velocity.y = -9"))
            .set("Player", &[("suffix", text("_p2"))])
            .autoload("Keys", "var names = {}|func find(seat, action):|>return names[seat][action]")
            .with(|it| it.project.settings = properties(&bindings))
    };
    for (action, name, button) in [
        ("LEAP + suffix", "jump_p2", Buttons::JUMP),
        ("'p%d_down' % seat", "p1_down", Buttons::DOWN),
        ("'player_' + str(seat) + '_jump'", "player_1_jump", Buttons::JUMP),
        ("Keys.find(seat, 'jump')", "jump", Buttons::JUMP),
        ("'west'", "west", Buttons::LEFT),
        ("'hop'", "hop", Buttons::JUMP),
        ("'sprint'", "sprint", Buttons::DASH),
        ("'debug_jump'", "debug_jump", Buttons::NONE),
    ] {
        let compiled = game(action).compiled();
        assert_eq!((compiled.doubts, compiled.actions[name]), (vec![], Some(button)), "{action}");
    }
    assert_eq!(game("'fire'").doubts(), "player.gd:5");
}

#[test]
fn a_scripts_header_and_loads_are_read_without_parsing_it() {
    let named =
        |extends, name: &str| Header { extends: Some(extends), class_name: Some(name.into()) };
    let text = "@tool\n# extends Nothing\nclass_name Hero extends Actor\nfunc (\nclass Inner extends Node:";
    assert_eq!(header(text), named(Base::Class("Actor".into()), "Hero"));
    assert_eq!(
        header("extends \"../a.gd\"\nclass_name B, \"b.png\""),
        named(Base::Path("../a.gd".into()), "B")
    );
    let text = "var a = preload('a.tres') # load('no')\nvar b = load(\"b.gd\")\nvar c = load('c' + a)\nvar d = load('a.tres')";
    assert_eq!(loaded_paths(text), ["a.tres", "b.gd"]);
}
