//! `init` in a project: which controller it picks, and the numbers that it finds.

use crate::editors::PLAIN;
use crate::support::Project;

/// The game file for a map two folders down in a project, without its comments' padding.
#[track_caller]
fn game_file(files: &[(&str, &str)]) -> String {
    let project = Project::with(&[]);
    for (name, text) in files.iter().chain(&[("assets/maps/a.tmx", PLAIN)]) {
        std::fs::create_dir_all(project.path(name).parent().unwrap()).unwrap();
        project.save(name, text);
    }
    assert_eq!(project.run(&["init", "assets/maps"]).code, 0);
    let replayed = project.run(&["replay", "assets/maps/a.tmx", "--inputs", "R*9"]);
    assert_eq!(replayed.code, 1, "{}", replayed.errors);
    let text = std::fs::read_to_string(project.path("assets/maps/levelproof.toml")).unwrap();
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n").collect()
}

/// `expected` is every line that is a guess from the project.
#[track_caller]
fn assert_guesses(files: &[(&str, &str)], expected: &[&str]) {
    let text = game_file(files).replace("# A guess from", "<");
    assert_eq!(text.lines().filter(|line| line.contains(" < ")).collect::<Vec<_>>(), expected);
    assert!(text.contains("guessed = [\"movement\""));
}

#[test]
fn phaser_adds_the_bodys_gravity_to_the_worlds() {
    let player = "export class Runner {
        constructor() { this.body.setSize(10, 14); this.setGravityY(200).setDragX(900); }
        update() {
            // this.setMaxVelocity(1, 1);
            this.setMaxVelocity(TOP, 500);
            if (keys.left.isDown) this.setAccelerationX(-600);
            if (hurt) this.setVelocityY(-90);\n\n\n
            if (keys.space.isDown) this.setVelocityY(-330);
        } }";
    assert_guesses(
        &[
            ("package.json", r#"{"dependencies": {"phaser": "3"}}"#),
            (
                "src/config.ts",
                "const TOP: number = 160;\nexport default { arcade: {\n gravity: {\n x: 0,\n y: 700 } } }",
            ),
            ("src/things/runner.ts", player),
            ("src/things/bat.ts", "this.setVelocityX(40); this.setVelocityY(-50); // jump"),
            ("node_modules/kit/player.js", "if (jump.isDown) this.setVelocityY(-200)"),
        ],
        &[
            "controller = \"phaser\" < package.json",
            "collider = [10, 14] < src/things/runner.ts:2",
            "run_speed = 160 < src/config.ts:1",
            "gravity = 900 < src/things/runner.ts:2 and src/config.ts:5",
            "jump_speed = 330 < src/things/runner.ts:11",
            "acceleration = 600 < src/things/runner.ts:6",
            "braking = 900 < src/things/runner.ts:2",
            "max_fall_speed = 500 < src/things/runner.ts:5",
        ],
    );
}

#[test]
fn numbers_for_a_frame_are_converted_at_the_games_own_rate() {
    let player = "class Player:\n def update(self):\n  self.vel_y += GRAVITY\n  if keys[K_SPACE]:\n   self.vel_y = -9\n  self.vel_x = 4 * direction\n  self.jumping = True";
    assert_guesses(
        &[
            ("code/main.py", "import sys, pygame\nclock.tick(FPS)"),
            ("code/settings.py", "FPS = 30\nGRAVITY = 0.75\nENEMY_SPEED = 2"),
            ("code/player.py", player),
        ],
        &[
            "controller = \"pygame\" < code/main.py",
            "run_speed = 120 < code/player.py:6, where it is 4 a frame",
            "gravity = 675 < code/settings.py:2, where it is 0.75 a frame",
            "jump_speed = 270 < code/player.py:5, where it is 9 a frame",
            "tick_rate = 30 < code/settings.py:1",
        ],
    );
    assert_guesses(
        &[
            ("index.html", "<script src='lib/melonjs.js'></script>"),
            (
                "js/player.js",
                "this.body.setMaxVelocity(2, 12);\nthis.body.setFriction(0.25, 0);\nthis.jumps = 1;",
            ),
        ],
        &[
            "controller = \"melon\" < index.html",
            "run_speed = 120 < js/player.js:1, where it is 2 a frame",
            "gravity = 3528 < the engine's default, where it is 0.98 a frame",
            "jump_speed = 720 < js/player.js:1, where it is 12 a frame",
            "braking = 900 < js/player.js:2, where it is 0.25 a frame",
            "max_fall_speed = 720 < js/player.js:1, where it is 12 a frame",
        ],
    );
}

#[test]
fn godots_version_and_settings_are_read() {
    let four = "const SPEED = 130.0\nconst JUMP_VELOCITY = -300.0\nfunc _physics_process(delta):\n\tvelocity += get_gravity() * delta\n\tif Input.is_action_just_pressed(\"jump\"):\n\t\tvelocity.y = JUMP_VELOCITY\n\tvelocity.x = direction * SPEED";
    assert_guesses(
        &[
            ("project.godot", "config_version=5\n[physics]\n2d/default_gravity=1200.0"),
            ("actors/knight.gd", four),
        ],
        &[
            "controller = \"godot4\" < project.godot",
            "run_speed = 130 < actors/knight.gd:1",
            "gravity = 1200 < project.godot:3",
            "jump_speed = 300 < actors/knight.gd:2",
        ],
    );
    let three = "export var gravity = 20\nexport var jump_force = 350\nvar coyote_time := 0.1\nfunc _physics_process(_d):\n\tmotion.y += gravity";
    assert_guesses(
        &[("project.godot", "config_version=4"), ("Player.gd", three)],
        &[
            "controller = \"godot3\" < project.godot",
            "gravity = 1200 < Player.gd:1, where it is 20 a frame",
            "jump_speed = 350 < Player.gd:2",
            "coyote_time = 0.1 < Player.gd:3",
        ],
    );
}

#[test]
fn love_and_flixel_are_known_by_their_files() {
    let lua = "--[[ gravity = 5\n]]\nlocal unit = 16\nlocal gravity = 60 * unit\nfunction step(dt)\n vy = math.min(vy + gravity * dt, 400)\n if love.keyboard.isDown('space') then vy = -310 end\nend";
    assert_guesses(
        &[("conf.lua", "function love.conf(t) end"), ("hero.lua", lua)],
        &[
            "controller = \"bump\" < conf.lua",
            "gravity = 960 < hero.lua:4",
            "jump_speed = 310 < hero.lua:7",
            "max_fall_speed = 400 < hero.lua:6",
        ],
    );
    let haxe = "maxVelocity.set(90, 260);\nacceleration.y = 620;\ndrag.x = 640;\nif (FlxG.keys.justPressed.SPACE) velocity.y = -250;";
    assert_guesses(
        &[("Project.xml", "<haxelib name=\"flixel\" />"), ("source/Player.hx", haxe)],
        &[
            "controller = \"flixel\" < Project.xml",
            "run_speed = 90 < source/Player.hx:1",
            "gravity = 620 < source/Player.hx:2",
            "jump_speed = 250 < source/Player.hx:4",
            "braking = 640 < source/Player.hx:3",
            "max_fall_speed = 260 < source/Player.hx:1",
        ],
    );
}

#[test]
fn a_number_that_no_player_could_have_is_left_out() {
    let wild = "local gravity, x = 1e300\nrun_speed = 99999\njump_speed = 0\nmax_fall = loop\nloop = loop * 2";
    assert_guesses(
        &[("main.lua", "love.run()"), ("player.lua", wild)],
        &["controller = \"bump\" < main.lua"],
    );
}

#[test]
fn with_no_evidence_the_built_in_movement_is_kept() {
    let bare = game_file(&[]);
    assert!(!bare.contains("controller"));
    let others: [&[_]; 4] = [
        &[("package.json", r#"{"description": "phaser", "dependencies": {"excalibur": "1"}}"#)],
        &[("tools/pack.py", "import pygame"), ("index.html", "<p>Better than Phaser</p>")],
        &[("project.godot", "config_version=5"), ("assets/.git/HEAD", "")],
        &[("main.lua", "print('another engine')")],
    ];
    others.into_iter().for_each(|files| assert_eq!(game_file(files), bare));
}
