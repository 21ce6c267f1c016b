//! Capsules and circles, and gaps that a body only just fits.

#[expect(dead_code, reason = "other tests use the rest")]
mod support;

use levelproof_platform::*;
use support::pieces::{furnished, legend};
use support::scripts::with_script;
use support::{Map, limits};

const SCRIPT: &str = "var velocity := Vector2.ZERO
func _physics_process(delta):
\tvelocity.x = Input.get_axis('left', 'right') * RUN
\tvelocity.y += 900 * delta
\tif is_on_floor() and Input.is_action_just_pressed('jump'):
\t\tvelocity.y = -300
";
const GODOT3: &str = "velocity = move_and_slide(velocity, Vector2.UP)";
const GODOT4: &str = "move_and_slide()";

/// Sizes are in pixels, on tiles of 36.
#[derive(Clone, Copy)]
struct Body {
    width: i32,
    height: i32,
    radius: i32,
    run_speed: i32,
    slide: &'static str,
}

const CAPSULE: Body = Body { width: 20, height: 30, radius: 10, run_speed: 180, slide: GODOT4 };
const BOX: Body = Body { radius: 0, ..CAPSULE };

impl Body {
    /// `|` ends a row of the map.
    fn blueprint(self, map: &str, pieces: &[&str]) -> Blueprint {
        let map: Map = map.split('|').map(|row| row.chars().collect()).collect();
        let movement =
            Movement { width: self.width * PIXEL, height: self.height * PIXEL, ..Movement::JUMPER };
        let script = format!("const RUN = {}\n{SCRIPT}\t{}\n", self.run_speed, self.slide);
        let mut blueprint =
            with_script(furnished(&map, movement, &legend(pieces, movement)), &script, &[]);
        blueprint.corner_radius = self.radius * PIXEL;
        blueprint
    }

    fn verdict(self, map: &str) -> Verdict {
        verdict(self.blueprint(map, &[]))
    }
}

fn verdict(blueprint: Blueprint) -> Verdict {
    solve(&Level::new(blueprint).unwrap(), &limits().with_memory(16 << 20)).verdict()
}

/// Where the middle of the feet ends up, in pixels, from a start that is given in the same way.
fn played(mut blueprint: Blueprint, (x, y): Point, inputs: &str) -> (f64, f64) {
    let usual = blueprint.spawn_body(None);
    blueprint.start_shift = (x * PIXEL - usual.centre().0, y * PIXEL - usual.bottom);
    let level = Level::new(blueprint).unwrap();
    let mut run = Run::new(&level);
    run.play(&inputs.parse().unwrap(), |_, _| {});
    assert_eq!(run.deaths(), 0);
    let body = level.body(run.state());
    let pixels = |units: i32| f64::from(units) / f64::from(PIXEL);
    (pixels(body.centre().0), pixels(body.bottom))
}

#[track_caller]
fn assert_near(found: (f64, f64), wanted: (f64, f64), within: f64) {
    let error = (found.0 - wanted.0).abs().max((found.1 - wanted.1).abs());
    assert!(error <= within, "{found:?} is not {wanted:?}");
}

/// Its corner is at 108, 108.
const LEDGE: &str = ".......X|........|@.......|###.....|........|........|........|########";

#[test]
fn a_capsule_goes_over_a_corner_as_it_does_in_godot_3() {
    let capsule = Body { slide: GODOT3, run_speed: 60, ..CAPSULE };
    // These were recorded in Godot 3.2.3.
    for (from, inputs, wanted) in [
        ((104, 40), "-*40", (104.0, 108.0)),
        ((112, 40), "-*30", (113.43, 109.52)),
        ((116, 40), "-*40", (118.48, 203.03)),
        ((90, 108), "R*40", (130.29, 155.64)),
    ] {
        assert_near(played(capsule.blueprint(LEDGE, &[]), from, inputs), wanted, 1.5);
    }
}

#[test]
fn a_capsule_sinks_over_an_edge_and_slides_off_where_its_box_would_stand() {
    let dropped = |body: Body, x| played(body.blueprint(LEDGE, &[]), (x, 100), "-*90");
    // Six pixels out, its centre is eight above the corner.
    assert_near(dropped(CAPSULE, 114), (114.0, 110.0), 0.2);
    assert_eq!(dropped(CAPSULE, 116).1, 252.0);
    assert_eq!(dropped(BOX, 116), (116.0, 108.0));
}

#[test]
fn a_capsule_rests_lower_on_a_slope_than_its_box() {
    let height = |body: Body| played(body.blueprint("...X|@...|./##|####", &[]), (54, 60), "-*60");
    assert_near(height(BOX), (54.0, 80.0), 0.1);
    assert_near(height(CAPSULE), (54.0, 100.0 - 200_f64.sqrt()), 0.2);
}

#[test]
fn a_capsule_sinks_over_the_end_of_a_moving_platform_too() {
    let map = ".......X|........|@.......|MMM.....|........|........|........|########";
    let dropped =
        |x| played(CAPSULE.blueprint(map, &["M moving by=[0.001,0] period=60"]), (x, 100), "-*90");
    assert_near(dropped(114), (114.0, 110.0), 0.2);
    assert_eq!(dropped(116).1, 252.0);
}

#[test]
fn a_capsule_touches_hazards_with_its_own_shape() {
    let is_killed = |body: Body| {
        let mut blueprint = body.blueprint("...X|@...|####", &[]);
        let Area { right, bottom, .. } = blueprint.spawn_body(None);
        let speck = Area { left: right - 2 * PIXEL, top: bottom - 2 * PIXEL, right, bottom };
        blueprint.spikes.push(speck);
        let level = Level::new(blueprint).unwrap();
        level.step(&mut level.start(), Buttons::NONE) != Outcome::Alive
    };
    assert!(is_killed(BOX) && !is_killed(CAPSULE));
}

#[test]
fn a_circle_slips_between_corners_that_stop_its_box() {
    // The two corners are 18 pixels apart each way, and so 25 on the slant.
    let with_opening = |body: Body| {
        let mut blueprint = body.blueprint("@.....|##....|......|......|X.....|######", &[]);
        let (left, bottom) = (90 * PIXEL, 18 * PIXEL);
        blueprint.walls.push(Area { left, top: -400 * PIXEL, right: 216 * PIXEL, bottom });
        verdict(blueprint)
    };
    for slide in [GODOT3, GODOT4] {
        let circle = Body { width: 22, height: 22, radius: 11, run_speed: 180, slide };
        assert_eq!(with_opening(circle), Verdict::Beatable);
        assert_eq!(with_opening(Body { radius: 0, ..circle }), Verdict::Unbeatable);
    }
}

#[test]
fn a_capsule_is_proved_not_to_clear_a_wide_gap_or_a_high_wall() {
    for slide in [GODOT3, GODOT4] {
        let capsule = Body { slide, ..CAPSULE };
        for (near, far) in [
            ("........|@......X|###...##", "..........|@........X|###.....##"),
            (".....|....X|@..##|#####", "....X|...##|@..##|#####"),
            (
                "........|.......X|@./#..##|####..##",
                "...........|..........X|@./#.....##|####.....##",
            ),
        ] {
            assert_eq!(capsule.verdict(near), Verdict::Beatable, "{near}");
            assert_eq!(capsule.verdict(far), Verdict::Unbeatable, "{far}");
        }
    }
}

#[test]
fn a_win_with_room_to_spare_keeps_a_capsule_off_corners() {
    let level = Level::new(CAPSULE.blueprint("........|.......X|@..##.##|#####.##", &[])).unwrap();
    let proof = solve_with_room(&level, &limits());
    Run::new(&level).play(proof.solution().unwrap(), |run, _| {
        let core = level.body(run.state()).grown(-3 * PIXEL, -PIXEL);
        assert!(!level.blueprint().walls.iter().any(|wall| wall.overlaps(core)), "{core:?}");
    });
}

#[test]
fn a_gap_that_fits_exactly_is_shut_by_the_safe_margin() {
    const HOLE: &str = "@..#|##.#|X..#|####";
    const TUNNEL: &str = "..#.|..#.|..#.|@..X|####";
    let square = Body { width: 36, height: 36, ..BOX };
    for map in [HOLE, TUNNEL] {
        for slide in [GODOT3, GODOT4] {
            assert_eq!(Body { slide, ..square }.verdict(map), Verdict::Unbeatable, "{map}");
            let smaller = Body { slide, width: 35, height: 35, ..square };
            assert_eq!(smaller.verdict(map), Verdict::Beatable, "{map}");
        }
        let marginless =
            Body { slide: "move_and_slide()\nfunc _ready():\n\tsafe_margin = 0.0", ..square };
        assert_eq!(marginless.verdict(map), Verdict::Beatable, "{map}");
    }
}

#[test]
fn a_radius_must_fit_the_collider_and_its_controller() {
    let refusal = |body: Body| Level::new(body.blueprint(LEDGE, &[])).unwrap_err().cause;
    for radius in [-1, 11] {
        assert!(refusal(Body { radius, ..CAPSULE }).contains("half of its shorter side"));
    }
    let slide = "move_and_separate(velocity * delta)";
    assert!(refusal(Body { slide, ..CAPSULE }).contains("calls `move_and_slide`"));
}

#[test]
fn the_corner_of_a_platform_does_not_push_a_capsule_into_a_wall() {
    let capsule = Body { width: 10, height: 14, radius: 5, run_speed: 20, slide: GODOT3 };
    let (wall, floor) = (72 * PIXEL, 144 * PIXEL);
    for (gap, quarters) in (6..10).flat_map(|gap| (80..180).map(move |quarters| (gap, quarters))) {
        let mut blueprint = capsule.blueprint("..#.X|..#..|..#..|.@#..|#####", &[]);
        let top = floor - quarters * PIXEL / 4;
        let area = Area { left: 0, top, right: wall - gap * PIXEL, bottom: top + 4 * PIXEL };
        blueprint.platforms.push(Platform { area, kind: PlatformKind::OneWay });
        let level = Level::new(blueprint).unwrap();
        Run::new(&level).play(&"R*60 RJ*40".parse().unwrap(), |run, _| {
            assert!(level.body(run.state()).right <= wall, "{gap} px, {quarters} quarters up");
        });
    }
}
