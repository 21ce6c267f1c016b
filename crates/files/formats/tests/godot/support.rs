//! A small project on disk, and its levels' boxes in the scene's own pixels.

use levelproof_formats::{Disk, Files, Loaded, PlatformEntry, Problem, Reader, Target};
use levelproof_platform::{Area, Limits, PIXEL, Verdict, solve};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const PLAYER_SCRIPT: &str = "extends CharacterBody2D

@export var speed = 120.0
@export var jump_speed = 300.0

func _physics_process(delta):
	velocity.y += 980 * delta
	if Input.is_action_just_pressed(\"jump\") and is_on_floor():
		velocity.y = -jump_speed
	velocity.x = Input.get_axis(\"left\", \"right\") * speed
	move_and_slide()
";

const PLAYER_SCRIPT_3: &str = "extends KinematicBody2D

var velocity = Vector2()

func _physics_process(delta):
	velocity.y += 980 * delta
	if Input.is_action_just_pressed(\"jump\") and is_on_floor():
		velocity.y = -300
	velocity.x = (Input.get_action_strength(\"right\") - Input.get_action_strength(\"left\")) * 120
	velocity = move_and_slide(velocity, Vector2.UP)
";

/// The resources that every scene of [`scene`] can use, by ids that are their names.
const SHAPES: &str = r#"
[sub_resource type="RectangleShape2D" id="box"]
size = Vector2(16, 16)

[sub_resource type="RectangleShape2D" id="floor"]
size = Vector2(320, 16)

[sub_resource type="RectangleShape2D" id="usual"]

[sub_resource type="CircleShape2D" id="circle"]
radius = 4.0

[sub_resource type="CapsuleShape2D" id="capsule"]
radius = 5.0
height = 24.0

[sub_resource type="WorldBoundaryShape2D" id="plane"]
"#;

/// A scene of Godot 4. `files` are those that it uses, each by an id that is its path.
pub fn scene(files: &[&str], nodes: &str) -> String {
    let used = files
        .iter()
        .map(|it| format!("[ext_resource type=\"Resource\" path=\"res://{it}\" id=\"{it}\"]\n"));
    format!("[gd_scene format=3]\n\n{}{SHAPES}\n{nodes}\n", used.collect::<String>())
}

/// A body or an area under `parent`, with one shape. `more` are its other properties.
pub fn shaped(
    name: &str,
    class: &str,
    parent: &str,
    at: (i32, i32),
    shape: &str,
    more: &str,
) -> String {
    let path = if parent == "." { name.to_owned() } else { format!("{parent}/{name}") };
    format!(
        "[node name=\"{name}\" type=\"{class}\" parent=\"{parent}\"]\nposition = Vector2{at:?}\n{more}\n\n\
         [node name=\"Shape\" type=\"CollisionShape2D\" parent=\"{path}\"]\nshape = SubResource(\"{shape}\")\n\n"
    )
}

/// A scene whose root is a body or an area with one shape.
pub fn thing(files: &[&str], class: &str, shape: &str, more: &str) -> String {
    let shape = format!(
        "[node name=\"Shape\" type=\"CollisionShape2D\" parent=\".\"]\nshape = SubResource(\"{shape}\")"
    );
    scene(files, &format!("[node name=\"Thing\" type=\"{class}\"]\n{more}\n\n{shape}"))
}

pub fn instance(name: &str, file: &str, at: (i32, i32), more: &str) -> String {
    format!(
        "[node name=\"{name}\" parent=\".\" instance=ExtResource(\"{file}\")]\nposition = Vector2{at:?}\n{more}\n\n"
    )
}

/// A floor from 0 to 320 whose top is at 0, the player at its left and an exit at its right, and then `more`.
pub fn level(files: &[&str], more: &str) -> String {
    let nodes = [
        "[node name=\"Level\" type=\"Node2D\"]\n\n".to_owned(),
        shaped("Floor", "StaticBody2D", ".", (160, 8), "floor", ""),
        shaped("Exit", "Area2D", ".", (300, -8), "box", ""),
        instance("Player", "player.tscn", (20, -8), ""),
    ];
    scene(&[&["player.tscn"], files].concat(), &(nodes.concat() + more))
}

pub const FLOOR: [f64; 4] = [0.0, 0.0, 320.0, 16.0];

pub struct Project(tempfile::TempDir);

impl Project {
    /// It has a player, and a game file in which `Exit` is the exit.
    pub fn new() -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        project.write(
            "project.godot",
            "; A comment\nconfig_version=5\n\n[application]\n\nconfig/name=\"Test\"\n",
        );
        project.write("player.gd", PLAYER_SCRIPT);
        project.write(
            "player.tscn",
            &thing(&["player.gd"], "CharacterBody2D", "box", "script = ExtResource(\"player.gd\")"),
        );
        project.game("", "");
        project
    }

    pub fn of_godot_3() -> Self {
        let project = Self::new();
        project.write("project.godot", "config_version=4\n").write("player.gd", PLAYER_SCRIPT_3).write(
            "player.tscn",
            "[gd_scene load_steps=3 format=2]\n\n[ext_resource path=\"res://player.gd\" type=\"Script\" id=1]\n\n\
             [sub_resource type=\"CapsuleShape2D\" id=1]\nradius = 4.0\nheight = 8.0\n\n\
             [node name=\"Player\" type=\"KinematicBody2D\"]\nscript = ExtResource( 1 )\n\n\
             [node name=\"Shape\" type=\"CollisionShape2D\" parent=\".\"]\nshape = SubResource( 1 )\n",
        );
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
        self
    }

    /// `keys` go above the legend, and `entries` in it and after it.
    pub fn game(&self, keys: &str, entries: &str) -> &Self {
        self.write(
            "levelproof.toml",
            &format!("game = 'jumper'\n{keys}\n[legend]\n'name:Exit' = 'exit'\n{entries}"),
        )
    }

    /// All that `check` would find in the folder.
    pub fn read_all(&self, files: &dyn Files) -> Vec<Result<PlatformEntry, String>> {
        let reader = Reader::new(files, &["blind-jump", "off-grid"]);
        let targets = Target::expand(self.0.path().as_os_str());
        let levels = targets.into_iter().flat_map(|target| reader.read(&target.unwrap()).levels);
        levels.map(|level| self.platform(level)).collect()
    }

    pub fn try_read(&self, name: &str) -> Result<PlatformEntry, String> {
        let mut levels = Reader::new(&Disk, &["blind-jump", "off-grid"])
            .read(&Target::new(self.path(name), None))
            .levels;
        assert_eq!(levels.len(), 1);
        self.platform(levels.remove(0))
    }

    /// Saves a scene as `level.tscn`, and reads it.
    #[track_caller]
    pub fn read(&self, text: &str) -> PlatformEntry {
        self.write("level.tscn", text).try_read("level.tscn").unwrap()
    }

    #[track_caller]
    pub fn refusal(&self, text: &str) -> String {
        self.write("level.tscn", text).try_read("level.tscn").map(|_| ()).unwrap_err()
    }

    /// Each doubt that a level could have, but for those that every level has.
    pub fn doubts(&self, entry: &PlatformEntry) -> Vec<String> {
        let all = entry.level.blueprint().unmodelled.iter().map(|it| &it.unknown);
        let all = all.filter(|it| !matches!(it.kind.name(), "sky" | "death"));
        all.map(|it| self.shortened(&format!("{}: {}", it.kind.name(), it.what))).collect()
    }

    pub fn shortened(&self, text: &str) -> String {
        text.replace(&self.path("").display().to_string(), "").replace('\\', "/")
    }

    fn platform(&self, level: Result<Loaded, Problem>) -> Result<PlatformEntry, String> {
        match level.map_err(|problem| self.shortened(&problem.to_string()))? {
            Loaded::Platform(entry) => Ok(*entry),
            other => panic!("{} is no platform level", other.source()),
        }
    }
}

pub fn name_of(entry: &PlatformEntry) -> String {
    Path::new(entry.file()).file_name().unwrap().to_string_lossy().into_owned()
}

/// Left, top, right and bottom, from left to right. The unit that tells two outlines apart is rounded away.
pub fn boxes(entry: &PlatformEntry, areas: impl IntoIterator<Item = Area>) -> Vec<[f64; 4]> {
    let pixels = |units: i32| (f64::from(units) / f64::from(PIXEL) * 64.0).round() / 64.0;
    let (x, y) = entry.corner;
    let placed = |it: Area| {
        [pixels(it.left) + x, pixels(it.top) + y, pixels(it.right) + x, pixels(it.bottom) + y]
    };
    let mut all: Vec<_> = areas.into_iter().map(placed).collect();
    all.sort_by(|one, other| one.partial_cmp(other).unwrap());
    all
}

pub fn walls(entry: &PlatformEntry) -> Vec<[f64; 4]> {
    boxes(entry, entry.level.blueprint().walls.clone())
}

/// All but [`FLOOR`].
pub fn other_walls(entry: &PlatformEntry) -> Vec<[f64; 4]> {
    walls(entry).into_iter().filter(|&wall| wall != FLOOR).collect()
}

pub fn one_ways(entry: &PlatformEntry) -> Vec<[f64; 4]> {
    boxes(entry, entry.level.blueprint().platforms.iter().map(|it| it.area))
}

pub fn spikes(entry: &PlatformEntry) -> Vec<[f64; 4]> {
    boxes(entry, entry.level.blueprint().spikes.clone())
}

pub fn start(entry: &PlatformEntry) -> [f64; 4] {
    boxes(entry, [entry.level.blueprint().spawn_body(None)])[0]
}

/// Each listed piece's kind and box.
pub fn pieces(entry: &PlatformEntry) -> Vec<(&'static str, [f64; 4])> {
    entry
        .level
        .blueprint()
        .pieces
        .iter()
        .map(|it| (it.kind.name, boxes(entry, [it.area])[0]))
        .collect()
}

pub fn verdict(entry: &PlatformEntry) -> Verdict {
    solve(&entry.level, &Limits::new(Duration::from_secs(60))).verdict()
}
