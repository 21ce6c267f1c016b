//! What a level's own scripts do to it.

use crate::support::*;
use levelproof_platform::Verdict;

const VARIABLES: &str = "extends Node2D\n@onready var shape: CollisionShape2D = $Shape\n@onready var sprite = $Sprite\n";

fn with_script(class: &str, function: &str, body: &str) -> (Project, String) {
    let project = Project::new();
    project.write("thing.gd", &format!("{VARIABLES}func {function}(other):\n\t{body}\n"));
    project.write("bullet.tscn", &thing(&[], "Area2D", "circle", ""));
    project.write("dust.tscn", &scene(&[], "[node name=\"Dust\" type=\"Sprite2D\"]"));
    let sprite = "\n[node name=\"Sprite\" type=\"Sprite2D\" parent=\".\"]\n";
    project.write(
        "thing.tscn",
        &(thing(&["thing.gd"], class, "box", "script = ExtResource(\"thing.gd\")") + sprite),
    );
    (project, level(&["thing.tscn"], &instance("A", "thing.tscn", (100, -200), "")))
}

fn doubts(class: &str, function: &str, body: &str, legend: &str) -> Vec<String> {
    let (project, text) = with_script(class, function, body);
    project.doubts(&project.game("", legend).read(&text))
}

#[test]
fn ground_that_a_script_changes_is_a_doubt_at_that_line() {
    let moves = "script: thing.gd:5: this moves `scene:thing.tscn`";
    let reshapes = "script: thing.gd:5: this changes the shape of `scene:thing.tscn`";
    let switches = "unmodelled: thing.gd:5: this switches on or off `scene:thing.tscn`";
    for (body, doubt) in [
        ("position.x += 1", moves),
        ("if other: self.global_position = other", moves),
        ("rotate(0.1)", moves),
        ("create_tween().tween_property(self, \"position:y\", other, other)", moves),
        ("$Shape.scale.x = 2", moves),
        ("shape.shape.size = Vector2(1, 1)", reshapes),
        ("get_node(\"Shape\").shape.set_size(other)", reshapes),
        ("shape.set_deferred(\"disabled\", true)", switches),
        ("set_collision_layer_value(1, false)", switches),
        ("queue_free()", "unmodelled: thing.gd:5: this removes `scene:thing.tscn`"),
    ] {
        assert_eq!(doubts("StaticBody2D", "_process", body, ""), [doubt], "{body}");
        assert_eq!(
            doubts("StaticBody2D", "_process", body, "'scene:thing' = 'wall'"),
            Vec::<String>::new(),
            "{body}"
        );
    }
}

#[test]
fn a_line_that_only_reads_or_changes_looks_is_no_doubt() {
    for body in [
        "sprite.position.y = sin(other)",
        "$Sprite.scale = other",
        "var position = other.position.distance_to(position)",
        "if position.x == 3 or position.y <= 2: print(position) # position = 4",
        "add_child(preload(\"res://dust.tscn\").instantiate())",
        "position.x += 1 # levelproof: ignore",
    ] {
        assert_eq!(doubts("StaticBody2D", "_process", body, ""), Vec::<String>::new(), "{body}");
    }
}

#[test]
fn a_script_that_adds_to_the_level_leaves_no_verdict_until_it_is_passed_over() {
    for (body, what) in [
        ("add_child(preload(\"res://bullet.tscn\").instantiate())", "adds a scene to the level"),
        ("add_child(other.instantiate())", "adds a scene to the level"),
        ("add_child(StaticBody2D.new())", "adds a body or a shape to the level"),
        ("other.set_cell(Vector2i(1, 1), 0)", "changes the level's tiles"),
    ] {
        let (project, text) = with_script("StaticBody2D", "_ready", body);
        let entry = project.read(&text);
        assert_eq!(
            (project.doubts(&entry), verdict(&entry)),
            (vec![format!("script: thing.gd:5: this {what}")], Verdict::Unknown)
        );
        for (item, count) in
            [("thing.gd", 0), ("res://thing.gd:_ready", 0), ("thing.gd:_process", 1)]
        {
            let entry = project.game(&format!("ignore_scripts = ['{item}']"), "").read(&text);
            assert_eq!(project.doubts(&entry).len(), count, "{item}");
        }
        assert_eq!(
            project.doubts(&project.game("", "'scene:thing' = 'ignore'").read(&text)),
            Vec::<String>::new()
        );
    }
    let (project, text) = with_script("StaticBody2D", "_ready", "pass");
    assert_eq!(
        project.game("ignore_scripts = ['thinng.gd']", "").refusal(&text),
        "levelproof.toml:2:19: the project has no script `thinng.gd`; did you mean `thing.gd`?"
    );
}

#[test]
fn a_name_in_the_legend_does_not_say_where_a_script_moves_a_hazard() {
    let moved = |legend| doubts("Area2D", "_process", "position.x += 1", legend);
    assert_eq!(
        moved("'scene:thing' = 'spikes'"),
        ["script: thing.gd:5: this moves `scene:thing.tscn`"]
    );
    assert_eq!(moved("'scene:thing' = { thing = 'enemy', by = [1, 0] }"), Vec::<String>::new());
    assert_eq!(
        doubts("Area2D", "_on_body_entered", "position.x += 1", "'scene:thing' = 'spikes'"),
        Vec::<String>::new()
    );
}

#[test]
fn a_pickup_that_moves_is_a_doubt_only_if_it_must_be_collected() {
    let (project, text) = with_script("Area2D", "_process", "position.y += 1");
    let count = |goal: &str| {
        project.doubts(&project.game(goal, "'scene:thing' = 'pickup'").read(&text)).len()
    };
    assert_eq!((count(""), count("goal = 'collect-then-exit'")), (0, 1));
}

#[test]
fn a_body_that_physics_moves_is_no_wall() {
    let project = Project::new();
    let read = |more| {
        project.read(&level(&[], &shaped("Crate", "RigidBody2D", ".", (100, -40), "box", more)))
    };
    assert_eq!(
        project.doubts(&read("")),
        ["unnamed: `name:Crate` is a body that physics moves, and is not in the legend"]
    );
    assert_eq!((other_walls(&read("")).len(), other_walls(&read("freeze = true")).len()), (0, 1));
}

#[test]
fn a_body_that_one_of_its_states_moves_is_no_wall() {
    let project = Project::new();
    project
        .write("state.gd", "extends Node\nvar actor\nfunc update():\n\tactor.move_and_slide()\n");
    let state =
        "\n[node name=\"Walk\" type=\"Node\" parent=\".\"]\nscript = ExtResource(\"state.gd\")\n";
    project.write("walker.tscn", &(thing(&["state.gd"], "CharacterBody2D", "box", "") + state));
    let entry =
        project.read(&level(&["walker.tscn"], &instance("A", "walker.tscn", (100, -8), "")));
    assert_eq!(
        (other_walls(&entry), project.doubts(&entry)),
        (vec![], vec!["script: state.gd:4: this moves `scene:walker.tscn`".into()])
    );
}

#[test]
fn a_levels_script_is_followed_through_children_and_groups() {
    let project = Project::new();
    let wall = shaped("Gate", "StaticBody2D", "Gates", (100, -40), "box", "")
        .replace("\"StaticBody2D\"", "\"StaticBody2D\" groups=[\"shut\"]");
    let nodes =
        "[node name=\"Gates\" type=\"Node2D\" parent=\".\"]\nscript = ExtResource(\"gates.gd\")\n\n\
                 [node name=\"Map\" type=\"TileMapLayer\" parent=\".\"]\n\n"
            .to_owned() + &wall;
    let removes = "unmodelled: gates.gd:2: this removes `name:Gate`";
    for (body, doubts) in [
        ("for gate in get_children(): gate.queue_free()", vec![removes]),
        (
            "for gate: Node in get_tree().get_nodes_in_group(\"shut\"): gate.queue_free()",
            vec![removes],
        ),
        ("get_tree().call_group(\"shut\", \"queue_free\")", vec![removes]),
        ("$\"../Map\".clear()", vec!["script: gates.gd:2: this changes the level's tiles"]),
        (
            "ProjectSettings.set_setting(\"physics/2d/default_gravity\", 1)",
            vec!["script: gates.gd:2: this changes the project's physics"],
        ),
        ("scores.clear()", vec![]),
    ] {
        project.write("gates.gd", &format!("func open():\n\t{body}\n"));
        assert_eq!(project.doubts(&project.read(&level(&["gates.gd"], &nodes))), doubts, "{body}");
    }
}
