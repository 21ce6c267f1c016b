//! How a scene's shapes move by themselves. The scenes are built here node by node.

use Variant::{Bool, Float, Int, Vector};
use levelproof_script::scene::*;
use std::sync::Arc;

fn properties(pairs: &[(&str, Variant)]) -> Properties {
    pairs.iter().map(|(name, value)| ((*name).into(), value.clone())).collect()
}

fn resource(class: &str, properties: Properties) -> Variant {
    Variant::Resource(Arc::new(Resource { class: class.into(), properties, script: None }))
}

fn dictionary(pairs: &[(&str, Variant)]) -> Variant {
    Variant::Dictionary(Arc::new(properties(pairs)))
}

fn text(text: &str) -> Variant {
    Variant::Text(text.into())
}

fn numbers(all: &[f64]) -> Variant {
    Variant::Numbers(all.into())
}

type Track = Vec<(&'static str, Variant)>;

fn track_with(path: &str, keys: &[(f64, Variant)], more: &[(&str, Variant)]) -> Track {
    let times = numbers(&Vec::from_iter(keys.iter().map(|key| key.0)));
    let values = Variant::Array(keys.iter().map(|key| key.1.clone()).collect());
    let keys = dictionary(&[&[("times", times), ("values", values)], more].concat());
    vec![("type", text("value")), ("path", text(path)), ("keys", keys)]
}

fn track(path: &str, keys: &[(f64, Variant)]) -> Track {
    track_with(path, keys, &[])
}

fn with(mut track: Track, field: &'static str, value: Variant) -> Track {
    track.push((field, value));
    track
}

fn animation(length: f64, loop_mode: i64, tracks: &[Track]) -> Variant {
    let mut all = properties(&[("length", Float(length)), ("loop_mode", Int(loop_mode))]);
    for (index, track) in tracks.iter().enumerate() {
        all.extend(
            track.iter().map(|(field, it)| (format!("tracks/{index}/{field}").into(), it.clone())),
        );
    }
    resource("Animation", all)
}

/// From 100 to 160 pixels across in a second.
fn slide() -> Track {
    track(".:position", &[(0.0, Vector(100.0, 50.0)), (1.0, Vector(160.0, 50.0))])
}

/// A level with a `Lift` at (100, 50), which has a `Shape` of 40 by 10 pixels.
struct Level {
    scene: Scene,
    version: u32,
}

impl Level {
    fn new(class: &str) -> Self {
        Self::under(&[], class)
    }

    /// The lift is under a line of other nodes, each with a name and a class.
    fn under(outer: &[(&str, &str)], class: &str) -> Self {
        let root =
            SceneNode { name: "Level".into(), class: "Node2D".into(), ..SceneNode::default() };
        let mut level =
            Self { scene: Scene { nodes: vec![root], connections: Vec::new() }, version: 4 };
        let parent = outer.iter().fold("Level", |parent, (name, class)| {
            level.add(parent, name, class, &[]);
            name
        });
        let size = resource("RectangleShape2D", properties(&[("size", Vector(40.0, 10.0))]));
        level.add(parent, "Lift", class, &[("position", Vector(100.0, 50.0))]);
        level.add("Lift", "Shape", "CollisionShape2D", &[("shape", size)]);
        level
    }

    fn index(&self, name: &str) -> usize {
        self.scene.nodes.iter().position(|node| *node.name == *name).unwrap()
    }

    fn add(
        &mut self,
        parent: &str,
        name: &str,
        class: &str,
        pairs: &[(&str, Variant)],
    ) -> &mut Self {
        let (parent, index) = (self.index(parent), self.scene.nodes.len());
        self.scene.nodes[parent].children.push(index);
        self.scene.nodes.push(SceneNode {
            name: name.into(),
            class: class.into(),
            parent: Some(parent),
            owner: Some(0),
            properties: properties(pairs),
            ..SceneNode::default()
        });
        self
    }

    fn set(&mut self, node: &str, property: &str, value: Variant) -> &mut Self {
        let index = self.index(node);
        self.scene.nodes[index].properties.insert(property.into(), value);
        self
    }

    fn script(&mut self, node: &str, lines: &str) -> &mut Self {
        let (index, text) = (self.index(node), lines.replace('|', "\n").replace('>', "\t") + "\n");
        self.scene.nodes[index].script = Some(Arc::new(Script { text, ..Script::default() }));
        self
    }

    /// Adds a `Player` that begins with the animation `go`, if it has one.
    fn animate(&mut self, parent: &str, animations: &[(&str, Variant)]) -> &mut Self {
        let library =
            resource("AnimationLibrary", properties(&[("_data", dictionary(animations))]));
        let pairs = [("libraries", dictionary(&[("", library)])), ("autoplay", text("go"))];
        self.add(parent, "Player", "AnimationPlayer", &pairs)
    }

    /// Gives `Path` a curve of straight lines.
    fn curve(&mut self, corners: &[(f64, f64)]) -> &mut Self {
        let points = Vec::from_iter(corners.iter().flat_map(|&(x, y)| [0.0, 0.0, 0.0, 0.0, x, y]));
        let data = dictionary(&[("points", numbers(&points))]);
        self.set("Path", "curve", resource("Curve2D", properties(&[("_data", data)])))
    }

    fn motions(&self) -> Motions<'_> {
        Motions::new(&self.scene, &Project { version: self.version, ..Project::default() }, 60)
    }

    fn motion(&self) -> Motion {
        self.motions().of(self.index("Shape"))
    }

    /// The ticks of its track, whether it loops, and its offsets at some ticks.
    #[track_caller]
    fn places(&self, ticks: &[usize]) -> String {
        let Motion::Track { offsets, loops } = self.motion() else { panic!("{:?}", self.motion()) };
        let tenths = |value: f64| (value * 10.0).round() / 10.0 + 0.0;
        let places =
            ticks.iter().map(|&it| format!(" {},{}", tenths(offsets[it].0), tenths(offsets[it].1)));
        format!(
            "{} {}:{}",
            offsets.len(),
            if loops { "loop" } else { "once" },
            String::from_iter(places)
        )
    }

    /// The node that is blamed, why, and the reach in whole pixels.
    #[track_caller]
    fn doubt(&self) -> (String, Option<[i32; 4]>) {
        let Motion::Unknown { why, node, reach } = self.motion() else {
            panic!("{:?}", self.motion())
        };
        (
            format!("{}: {why}", self.scene.nodes[node].name),
            reach.map(|all| all.map(|it| it.round() as i32)),
        )
    }
}

fn lift(length: f64, loop_mode: i64, tracks: &[Track]) -> Level {
    let mut level = Level::new("AnimatableBody2D");
    level.animate("Lift", &[("go", animation(length, loop_mode, tracks))]);
    level
}

#[test]
fn an_animation_goes_once_or_round_or_there_and_back() {
    let ticks = [0, 30, 60, 90];
    assert_eq!(lift(2.0, 0, &[slide()]).places(&ticks), "121 once: 0,0 30,0 60,0 60,0");
    assert_eq!(lift(2.0, 1, &[slide()]).places(&ticks), "120 loop: 0,0 30,0 60,0 30,0");
    assert_eq!(lift(1.0, 2, &[slide()]).places(&ticks), "120 loop: 0,0 30,0 60,0 30,0");
    let unwrapped = with(slide(), "loop_wrap", Bool(false));
    assert_eq!(lift(2.0, 1, &[unwrapped]).places(&ticks), "120 loop: 0,0 30,0 60,0 60,0");
    // A round is 171 3/7 ticks, so seven of them are whole.
    let slowed = lift(2.0, 1, &[slide()]).set("Player", "speed_scale", Float(0.7)).places(&[60]);
    assert_eq!(slowed, "1200 loop: 42,0");
}

#[test]
fn keys_are_eased_and_interpolated() {
    let keys = [(0.0, Float(50.0)), (1.0, Float(130.0))];
    let eased = |curve| {
        let track = track_with(".:position:y", &keys, &[("transitions", numbers(&[curve, 1.0]))]);
        lift(1.0, 0, &[track]).places(&[15, 45])
    };
    assert_eq!(
        [2.0, 0.5, -2.0, 0.0].map(eased),
        ["0,5 0,45", "0,35 0,75", "0,10 0,70", "0,0 0,0"].map(|it| format!("61 once: {it}"))
    );
    // With two keys in a loop, a Catmull-Rom spline is 3t² - 2t³.
    let cubic = with(track(".:position:y", &keys), "interp", Int(2));
    assert_eq!(lift(2.0, 1, &[cubic]).places(&[15, 75]), "120 loop: 0,12.5 0,67.5");
    let third = 1.0 / 3.0;
    let points = numbers(&[50.0, 0.0, 0.0, third, 0.0, 130.0, -third, 0.0, 0.0, 0.0]);
    let bezier =
        with(track_with(".:position:y", &keys, &[("points", points)]), "type", text("bezier"));
    assert_eq!(lift(1.0, 0, &[bezier]).places(&[15]), "61 once: 0,12.5");
}

#[test]
fn godot_3_has_its_own_names() {
    let mut level = Level { version: 3, ..Level::new("KinematicBody2D") };
    let Variant::Resource(plain) = animation(2.0, 0, &[slide()]) else { unreachable!() };
    let mut looped = plain.properties.clone();
    looped.insert("loop".into(), Bool(true));
    let pairs = [
        ("anims/up", resource("Animation", looped)),
        ("autoplay", text("up")),
        ("playback_speed", Float(2.0)),
        ("root_node", text("../Lift")),
    ];
    assert_eq!(
        level.add("Level", "Player", "AnimationPlayer", &pairs).places(&[15]),
        "60 loop: 30,0"
    );
}

#[test]
fn offsets_are_in_the_levels_pixels_and_from_where_the_scene_has_the_shape() {
    let mut level = Level::under(&[("Room", "Node2D")], "Area2D");
    level.animate("Lift", &[("go", animation(1.0, 0, &[slide()]))]);
    level.set("Room", "scale", Vector(2.0, 2.0)).set("Lift", "position", Vector(100.0, 40.0));
    assert_eq!(level.places(&[0, 60]), "61 once: 0,20 120,20");
}

#[test]
fn looks_and_animations_that_nothing_plays_are_still() {
    let mut level = Level::new("Area2D");
    let bob = track("Sprite:position", &[(0.0, Vector(0.0, 0.0)), (0.5, Vector(0.0, 4.0))]);
    let looks =
        [bob, track(".:modulate", &[(0.0, Int(1))]), track(".:monitoring", &[(0.0, Bool(true))])];
    level.add("Lift", "Sprite", "Sprite2D", &[]);
    level.animate(
        "Lift",
        &[("go", animation(1.0, 1, &looks)), ("RESET", animation(1.0, 0, &[slide()]))],
    );
    assert_eq!(level.motion(), Motion::Still);
}

#[test]
fn what_turns_or_switches_is_unknown_with_its_reach() {
    let turn = || track(".:rotation", &[(0.0, Float(0.0)), (1.0, Float(std::f64::consts::TAU))]);
    let why = "Player: is turned or resized as it moves".to_owned();
    assert_eq!(lift(1.0, 1, &[turn()]).doubt(), (why, Some([-1, -16, 1, 16])));
    let blink = track("Shape:disabled", &[(0.0, Bool(false)), (0.5, Bool(true))]);
    let why = "Player: has its `disabled` animated".to_owned();
    assert_eq!(lift(2.0, 1, &[slide(), blink]).doubt(), (why, Some([0, 0, 60, 0])));
    let call = with(
        track(".", &[(0.5, dictionary(&[("method", text("queue_free"))]))]),
        "type",
        text("method"),
    );
    assert_eq!(lift(1.0, 1, &[call]).doubt().0, "Player: has `queue_free` called by an animation");

    let mut saw = Level::new("Area2D");
    saw.set("Shape", "shape", resource("CircleShape2D", Properties::new())).set(
        "Shape",
        "position",
        Vector(30.0, 0.0),
    );
    assert_eq!(
        saw.animate("Lift", &[("go", animation(1.0, 1, &[turn()]))]).places(&[15, 30]),
        "60 loop: -30,30 -60,0"
    );
}

#[test]
fn a_body_that_would_not_carry_its_rider_is_unknown() {
    let go = [("go", animation(2.0, 1, &[slide()]))];
    assert!(
        Level::new("StaticBody2D")
            .animate("Lift", &go)
            .doubt()
            .0
            .contains("`StaticBody2D` no velocity")
    );
    let mut level = Level::under(&[("Room", "Node2D")], "AnimatableBody2D");
    assert!(level.animate("Room", &go).doubt().0.contains("`sync_to_physics`"));
    assert_eq!(level.set("Lift", "sync_to_physics", Bool(false)).places(&[60]), "120 loop: 160,50");
}

#[test]
fn a_script_may_play_an_animation_at_the_start_or_later() {
    let with_script = |lines: &str| {
        let mut level = Level::new("AnimatableBody2D");
        level.animate("Lift", &[("up", animation(2.0, 1, &[slide()]))]).set("Lift", "pace", Int(2));
        level.script("Lift", &format!("@export var pace := 1.0|@export var waits = false|@onready var anim = $Player|{lines}"));
        level
    };
    let at_start = "func _ready():|>if not waits:|>>anim.play('up')|>>anim.speed_scale = pace";
    assert_eq!(with_script(at_start).places(&[15]), "60 loop: 30,0");
    assert_eq!(with_script(at_start).set("Lift", "waits", Bool(true)).motion(), Motion::Still);
    assert_eq!(
        with_script("func hit():|>if not waits:|>>return|>anim.play('up')").motion(),
        Motion::Still
    );
    assert_eq!(
        with_script("func hit():|>$Sound.play()|>anim.play('other')").motion(),
        Motion::Still
    );

    let later =
        "Player: is moved by an animation, `up`, that a script may start or stop".to_owned();
    for lines in [
        "func hit():|>anim.play('up')",
        "func hit(it):|>it.play('up')",
        "func hit(name):|>get_node('Player').play(name)",
        "func _ready():|>await get_tree().create_timer(1).timeout|>anim.play('up')",
        "func _ready():|>if randf() < 0.5:|>>anim.play('up')",
        "func _ready():|>anim.play('up')|>anim.seek(randf())",
        "func _ready():|>anim.play('up')|func hit():|>anim.speed_scale = 3",
        "func hit():|>if waits:|>>anim.play('up')|func arm():|>waits = true",
    ] {
        assert_eq!(with_script(lines).doubt(), (later.clone(), Some([0, 0, 60, 0])), "{lines}");
    }
    let tree = with_script("")
        .add("Lift", "Tree", "AnimationTree", &[("anim_player", text("../Player"))])
        .doubt();
    assert!(tree.0.contains("an AnimationTree may start"));
}

#[test]
fn what_a_coin_plays_when_it_is_taken_is_passed_over_until_then() {
    let mut coin = Level::new("Area2D");
    let taken = animation(1.0, 0, &[slide(), track(".:monitoring", &[(0.0, Bool(false))])]);
    coin.animate("Lift", &[("taken", taken)])
        .script("Lift", "func _on_body_entered(_body):|>$Player.play('taken')");
    assert!(matches!(coin.motion(), Motion::Unknown { .. }));
    assert_eq!(coin.motions().until_touched(coin.index("Shape")), Motion::Still);
    coin.script("Level", "func later():|>$Lift/Player.play('taken')");
    assert!(matches!(coin.motions().until_touched(coin.index("Shape")), Motion::Unknown { .. }));
}

/// The lift is placed from a follower of a curve of 120 pixels, which begins where it is.
fn on_path() -> Level {
    let mut level = Level::under(&[("Path", "Path2D")], "AnimatableBody2D");
    level.curve(&[(100.0, 50.0), (160.0, 50.0), (160.0, 110.0)]);
    level.add("Path", "Follow", "PathFollow2D", &[("rotates", Bool(false))]);
    level.add("Follow", "Remote", "RemoteTransform2D", &[("remote_path", text("../../Lift"))]);
    level
}

#[test]
fn a_follower_places_a_body_through_a_remote_transform() {
    assert_eq!(on_path().motion(), Motion::Still);
    assert_eq!(on_path().set("Follow", "progress", Float(70.0)).places(&[0]), "1 loop: 60,10");

    let mut level = on_path();
    let along = track("Follow:progress_ratio", &[(0.0, Float(0.0)), (1.0, Float(1.0))]);
    level.animate("Path", &[("go", animation(1.0, 2, &[along]))]);
    assert_eq!(level.places(&[15, 45, 60, 105]), "120 loop: 30,0 60,30 60,60 30,0");
    assert!(level.set("Follow", "rotates", Bool(true)).doubt().0.contains("turned"));
    assert_eq!(
        level.set("Remote", "update_rotation", Bool(false)).places(&[45]),
        "120 loop: 60,30"
    );

    let rival = on_path().animate("Lift", &[("go", animation(2.0, 1, &[slide()]))]).doubt();
    assert_eq!(rival.0, "Player: is moved by two things at once");

    level.add("Lift", "Back", "RemoteTransform2D", &[("remote_path", text("../../Follow"))]);
    assert!(level.doubt().0.contains("place each other"));
}

#[test]
fn a_script_that_adds_to_a_followers_progress_is_followed() {
    let with_script = |lines: &str| {
        let mut level = on_path();
        level.script("Follow", &format!("@export var speed = 30|{lines}")).set(
            "Follow",
            "speed",
            Int(60),
        );
        level
    };
    for lines in [
        "func _process(delta):|>progress += speed * delta",
        "func _physics_process(_delta):|>progress += 1",
        "func _process(dt):|>set_progress(get_progress() + dt * speed)",
        "func _process(delta):|>progress_ratio += delta / 2",
    ] {
        let level = with_script(lines);
        assert_eq!(level.places(&[30, 90]), "120 loop: 30,0 60,30", "{lines}");
        assert!(level.motions().follows_script(level.index("Follow")));
    }
    for lines in [
        "func _process(_delta):|>progress += 1",
        "func _process(delta):|>progress += speed * delta|func hurry():|>speed = 90",
        "func _process(delta):|>if progress < 50:|>>progress += speed * delta",
        "func _process(delta):|>progress += progress * delta",
        "func _process(delta):|>progress += speed * delta|func halt():|>set_process(false)",
    ] {
        let level = with_script(lines);
        assert_eq!(
            level.doubt(),
            ("Follow: is moved by a script in a way that is not followed".into(), None),
            "{lines}"
        );
        assert!(!level.motions().follows_script(level.index("Follow")));
    }
    let switched_off = "func _ready():|>set_process(false)|func _process(_delta):|>progress += 1";
    assert_eq!(with_script(switched_off).motion(), Motion::Still);
}

#[test]
fn a_tween_that_is_made_at_the_start_is_followed() {
    let with_tween = |lines: &str| {
        let mut level = Level::new("AnimatableBody2D");
        let head = "@export var way = Vector2(0, -80)|@onready var home = position|var tween|func _ready():|>start(1.0)";
        level.script(
            "Lift",
            &format!(
                "{head}|func start(time):|>tween = get_tree().create_tween().set_loops()|>{lines}"
            ),
        );
        level
    };
    let (up, down) = (
        "tween.tween_property(self, 'position', home + way, time)",
        "tween.tween_property(self, 'position:y', home.y, time)",
    );
    let level =
        with_tween(&format!("{up}.set_trans(Tween.TRANS_QUAD)|>tween.tween_interval(0.5)|>{down}"));
    // Its `x` is set on the way up alone, and never changes.
    assert_eq!(level.places(&[15, 75, 120]), "150 loop: 0,-10 0,-80 0,-40");
    assert!(level.motions().follows_script(level.index("Lift")));
    for lines in [
        up.to_owned(),
        format!("{up}.set_trans(Tween.TRANS_BOUNCE)|>{down}"),
        format!("{up}|>{down}|func hit():|>tween.kill()"),
        format!("{up}|>{down}|func hit():|>start(2)"),
    ] {
        let level = with_tween(&lines);
        assert!(!matches!(level.motion(), Motion::Track { .. }), "{lines}");
        assert!(!level.motions().follows_script(level.index("Lift")), "{lines}");
    }
}

#[test]
fn numbers_that_make_no_sense_give_no_track() {
    for bad in [f64::NAN, f64::INFINITY, 1e300] {
        let keys = track(".:position:x", &[(0.0, Float(100.0)), (1.0, Float(bad * bad))]);
        assert!(matches!(lift(1.0, 1, &[keys]).motion(), Motion::Unknown { reach: None, .. }));
        assert!(matches!(lift(bad.max(1e9), 1, &[slide()]).motion(), Motion::Unknown { .. }));
        let mut level = lift(2.0, 1, &[slide()]);
        assert!(matches!(
            level.set("Player", "speed_scale", Float(bad)).motion(),
            Motion::Unknown { .. }
        ));
    }
}
