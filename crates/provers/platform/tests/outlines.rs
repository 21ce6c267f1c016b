//! Things that are touched by their true shapes, and pieces that keep to a timetable.

#[expect(dead_code, reason = "no map is random here")]
mod support;

use levelproof_platform::*;
use support::scripts::with_script;
use support::{blueprint, limits};

const TILE: i32 = 36 * PIXEL;
const BODY: Movement = Movement { width: 20 * PIXEL, height: 30 * PIXEL, ..Movement::JUMPER };

/// `rows` has `|` between them.
fn plan(rows: &str) -> Blueprint {
    blueprint(&rows.split('|').map(|row| row.chars().collect()).collect(), BODY)
}

fn pixels([left, top, right, bottom]: [i32; 4]) -> Area {
    Area { left: left * PIXEL, top: top * PIXEL, right: right * PIXEL, bottom: bottom * PIXEL }
}

fn rectangle(edges: [i32; 4]) -> Convex {
    Convex::of_area(pixels(edges))
}

fn circle(x: i32, y: i32, radius: i32) -> Convex {
    Convex { corners: vec![(x * PIXEL, y * PIXEL)], radius: radius * PIXEL }
}

fn collider() -> Convex {
    rectangle([-10, -15, 10, 15])
}

/// Gives the box to place a thing by.
fn outlined(plan: &mut Blueprint, shape: Convex, sensor: Convex) -> Area {
    let area = shape.bounds();
    plan.outlines.push(Outline { area, shapes: vec![shape], sensors: vec![sensor] });
    area
}

/// The verdict, the provisional one, and the kind of each doubt.
fn answer(plan: Blueprint) -> String {
    let proof = solve(&Level::new(plan).unwrap(), &limits());
    let provisional = proof.provisional().map(|proof| format!(" ({})", proof.verdict().name()));
    let doubts = proof.doubts().iter().map(|it| format!(", {}", it.unknown.kind.name()));
    [proof.verdict().name().to_owned()].into_iter().chain(provisional).chain(doubts).collect()
}

/// The floor is at 72 pixels, and the roof leaves 6 above the player's head.
const TUNNEL: &str = "##########|@........X|##########";

fn tunnel_with(shape: Convex, sensor: Convex) -> Blueprint {
    let mut plan = plan(TUNNEL);
    let area = outlined(&mut plan, shape, sensor);
    plan.spikes.push(area);
    plan
}

#[test]
fn a_hazard_meets_the_sensor_and_not_the_collider() {
    let hanging = || circle(180, 36, 10);
    assert_eq!(answer(tunnel_with(hanging(), collider())), "unbeatable");
    assert_eq!(answer(tunnel_with(hanging(), circle(0, 0, 11))), "beatable");
    assert_eq!(answer(tunnel_with(hanging(), circle(0, 0, 12))), "unbeatable");

    let corners = [(170, 84), (190, 84), (180, 74)].map(|(x, y)| (x * PIXEL, y * PIXEL));
    let sunk = Convex { corners: corners.into(), radius: 0 };
    assert_eq!(answer(tunnel_with(sunk.clone(), collider())), "beatable");
    assert_eq!(answer(tunnel_with(sunk, rectangle([-10, 0, 10, 24]))), "unbeatable");
}

#[test]
fn a_box_that_meets_the_colliders_box_plays_as_one_with_no_outline() {
    let plain = plan("..........|..........|@...^^...X|##########");
    let mut twin = plain.clone();
    for &area in plain.spikes.iter().chain(&plain.exits) {
        outlined(&mut twin, Convex::of_area(area), collider());
    }
    let [plain, twin] = [plain, twin].map(|plan| Level::new(plan).unwrap());
    assert_ne!(plain.fingerprint(), twin.fingerprint());
    let mut deaths = 0;
    for run_up in 1..60 {
        let inputs: Inputs = format!("R*{run_up} RJ*30 R*90").parse().unwrap();
        let [one, other] = [&plain, &twin].map(|level| {
            let mut run = Run::new(level);
            run.play(&inputs, |_, _| {});
            (run.hash(), run.deaths())
        });
        assert_eq!(one, other);
        deaths += one.1.min(1);
    }
    assert!((1..59).contains(&deaths), "{deaths}");
}

#[test]
fn an_exit_is_reached_by_a_sensor_that_is_small_or_far_from_the_collider() {
    let with_exit = |shape, sensor| {
        let mut plan = plan("##########|@......#..|##########");
        plan.exits = vec![outlined(&mut plan, shape, sensor)];
        plan
    };
    // The wall stops the collider's middle at 242 pixels.
    assert_eq!(answer(with_exit(circle(300, 57, 5), circle(50, 0, 4))), "beatable");
    assert_eq!(answer(with_exit(circle(300, 57, 5), circle(49, 0, 4))), "unbeatable");
    assert_eq!(answer(with_exit(circle(200, 50, 2), circle(0, 0, 2))), "beatable");
    assert_eq!(answer(with_exit(circle(200, 46, 2), circle(0, 0, 2))), "unbeatable");
}

#[test]
fn a_pickup_is_collected_only_by_its_outline() {
    let collects = |sensor| {
        let mut plan = plan(TUNNEL);
        plan.pickups = vec![outlined(&mut plan, circle(180, 36, 10), sensor)];
        let level = Level::new(plan).unwrap();
        let mut run = Run::new(&level);
        run.play(&"R*200".parse().unwrap(), |_, _| {});
        run.collected()[0]
    };
    assert!(collects(circle(0, 0, 12)));
    assert!(!collects(circle(0, 0, 11)));
}

#[test]
fn a_small_sensor_that_could_skip_a_hazard_is_a_doubt() {
    let wire = || Convex { corners: vec![(180 * PIXEL, 0), (181 * PIXEL, 99 * PIXEL)], radius: 1 };
    assert_eq!(answer(tunnel_with(wire(), collider())), "unbeatable");
    let speck = Convex { corners: vec![(0, 0)], radius: PIXEL / 4 };
    assert_eq!(answer(tunnel_with(wire(), speck)), "unknown (beatable), thin-hazard");
}

#[test]
fn what_is_not_known_is_met_by_a_sensor_too() {
    let with_sensor = |sensor| {
        let mut plan = plan(TUNNEL);
        let exit = Convex::of_area(plan.exits[0]);
        outlined(&mut plan, exit, sensor);
        let unknown = Unknown::new(UnknownKind::UnnamedTiles, "it", "fix");
        plan.unmodelled.push(Unmodelled { unknown, areas: vec![pixels([100, 10, 200, 30])] });
        plan
    };
    assert_eq!(answer(with_sensor(collider())), "beatable");
    assert_eq!(answer(with_sensor(circle(0, -20, 10))), "unknown (beatable), unnamed");
}

#[test]
fn only_hazards_may_share_a_box_between_different_outlines() {
    let mut plan = tunnel_with(circle(180, 36, 10), circle(0, 0, 11));
    outlined(&mut plan, circle(180, 36, 10), circle(0, 0, 12));
    assert_eq!(answer(plan.clone()), "unbeatable");
    plan.pickups.push(plan.spikes[0]);
    assert!(Level::new(plan).unwrap_err().cause.contains("different outlines"));
}

#[test]
fn outlines_past_the_limits_are_refused() {
    let cause = |shape, sensor| {
        let mut plan = plan(TUNNEL);
        plan.outlines.push(Outline {
            area: plan.exits[0],
            shapes: vec![shape],
            sensors: vec![sensor],
        });
        Level::new(plan).unwrap_err().cause
    };
    let of = |corners, radius| Convex { corners, radius };
    for bad in [
        of(vec![], 1),
        of(vec![(0, 0)], -1),
        of(vec![(0, 0)], i32::MAX),
        of(vec![(i32::MIN, 0)], 0),
    ] {
        assert!(cause(bad.clone(), collider()).starts_with("a shape has"));
        assert!(cause(collider(), bad).starts_with("each of the player's shapes"));
    }
    let many = of(vec![(0, 0); 1_500], 1);
    assert!(cause(many.clone(), many).contains("2250000 pairs"));
}

/// There and back, by a step on each of some ticks.
fn shuttle(step: Point, ticks: i32) -> Timetable {
    let steps = (0..ticks).chain((1..=ticks).rev());
    Timetable { offsets: steps.map(|it| (it * step.0, it * step.1)).collect(), loops: true }
}

#[test]
fn an_enemy_takes_its_outline_along() {
    let with_sensor = |sensor| {
        let mut plan = plan(TUNNEL);
        let area = outlined(&mut plan, circle(120, 36, 10), sensor);
        let enemy = Piece::enemy_on(shuttle((PIXEL, 0), 60), area, Values::default(), 60);
        plan.pieces.push(enemy.unwrap());
        let level = Level::new(plan).unwrap();
        let mut run = Run::new(&level);
        let mut place = None;
        run.play(&"R*200".parse().unwrap(), |run, _| {
            place = Some(level.body(run.state()).centre().0 / PIXEL)
                .filter(|_| run.deaths() == 0)
                .or(place);
        });
        (run.is_won(), place.unwrap())
    };
    assert!(with_sensor(circle(0, 0, 11)).0);
    let (is_won, place) = with_sensor(circle(0, 0, 12));
    assert!(!is_won && place > 135, "{place}");
}

#[test]
fn a_round_enemy_is_stomped_on_its_shoulder_and_kills_from_the_side() {
    let outcome = |x: i32, inputs: &str| {
        let mut plan = plan("@........X|..........|..........|..........|##########");
        let area = outlined(&mut plan, circle(x, 124, 20), circle(0, 5, 10));
        let stomp = Values::default().with("stomp", Value::Speed(6 * PIXEL));
        plan.pieces.push(Piece::enemy_on(shuttle((0, 0), 1), area, stomp, 60).unwrap());
        let level = Level::new(plan).unwrap();
        let (mut run, mut has_bounced) = (Run::new(&level), false);
        run.play(&inputs.parse().unwrap(), |run, _| has_bounced |= run.state().velocity_y() < 0);
        (has_bounced, run.deaths())
    };
    assert_eq!(outcome(43, "-*60"), (true, 0));
    assert_eq!(outcome(49, "-*60"), (false, 0));
    assert_eq!(outcome(100, "-*60 R*25"), (false, 1));
}

/// Floors at 72 and 324 pixels, and a platform that rises from 40 above the lower one to the upper.
fn shaft(platform: [i32; 4], is_solid: bool) -> Blueprint {
    let mut plan = plan("....|...X|...#|...#|...#|...#|...#|...#|@..#|####");
    let area = pixels(platform);
    let lift = Piece::platform_on(shuttle((0, -2 * PIXEL), 100), area, OnLeave::AddVelocity, 60);
    plan.pieces.push(lift.unwrap());
    let unknown = Unknown::new(UnknownKind::SolidPlatform, "it", "fix");
    plan.unmodelled.extend(is_solid.then_some(Unmodelled { unknown, areas: vec![area] }));
    plan
}

#[test]
fn a_win_meets_only_the_top_of_a_solid_platform() {
    let (narrow, whole_width) = ([60, 284, 108, 290], [0, 284, 108, 290]);
    assert_eq!(answer(shaft(whole_width, false)), "beatable");
    assert_eq!(answer(shaft(whole_width, true)), "unknown (beatable), solid-platform");

    let level = Level::new(shaft(narrow, true)).unwrap();
    let mut run = Run::new(&level);
    run.play(solve(&level, &limits()).solution().unwrap(), |run, _| {
        assert!(!level.look(0, run.state()).area.overlaps(level.body(run.state())));
    });
}

#[test]
fn nothing_is_proved_impossible_where_a_solid_platform_could_be_met() {
    let walled_off = |platform| {
        let mut plan = shaft(platform, true);
        plan.exits = vec![pixels([120, 200, 130, 210])];
        answer(plan)
    };
    assert_eq!(walled_off([60, 284, 108, 290]), "unknown (unbeatable), solid-platform");
    assert_eq!(walled_off([60, 20, 108, 26]), "unbeatable");
}

#[test]
fn a_platform_gives_its_velocity_to_a_rider_who_slides_off_it() {
    const SCRIPT: &str = "extends CharacterBody2D
func _physics_process(delta):
\tvelocity.x = Input.get_axis('left', 'right') * 120
\tvelocity.y += 900 * delta
\tif is_on_floor() and Input.is_action_just_pressed('jump'):
\t\tvelocity.y = -300
\tmove_and_slide()
";
    let speed_after_jump = |down: i32, on_leave| {
        let mut plan = with_script(plan("...X|@...|....|....|....|...."), SCRIPT, &[]);
        let area = Area { left: 0, top: 2 * TILE, right: TILE, bottom: 3 * TILE };
        let platform = Piece::platform_on(shuttle((0, down * PIXEL), 40), area, on_leave, 60);
        plan.pieces.push(platform.unwrap());
        let level = Level::new(plan).unwrap();
        let mut run = Run::new(&level);
        run.play(&"-*25 J*1".parse().unwrap(), |_, _| {});
        run.state().velocity_y() * 60 / PIXEL
    };
    let all = [OnLeave::AddVelocity, OnLeave::AddUpwardVelocity, OnLeave::DoNothing];
    assert_eq!(all.map(|it| speed_after_jump(-1, it)), [-360, -360, -300]);
    assert_eq!(all.map(|it| speed_after_jump(1, it)), [-240, -300, -300]);
}

#[test]
fn a_timetable_is_checked_and_is_in_the_fingerprint() {
    let area = pixels([60, 284, 108, 290]);
    let platform = |timetable| Piece::platform_on(timetable, area, OnLeave::DoNothing, 60);
    assert_eq!(
        platform(Timetable { offsets: Vec::new(), loops: true }),
        Err(TimetableError::Duration)
    );
    assert_eq!(platform(shuttle((21 * PIXEL, 0), 3)), Err(TimetableError::TooFast));
    assert!(platform(Timetable { offsets: vec![(i32::MAX, 0)], loops: false }).is_err());

    let fingerprint = |timetable| {
        let mut plan = plan(TUNNEL);
        plan.pieces.push(platform(timetable).unwrap());
        Level::new(plan).unwrap().fingerprint()
    };
    let long = shuttle((PIXEL, 0), 2 * MAX_PATH_POINTS as i32);
    assert_ne!(fingerprint(long.clone()), fingerprint(shuttle((PIXEL, 0), 9)));
    assert_ne!(fingerprint(long.clone()), fingerprint(Timetable { loops: false, ..long }));
}

#[test]
fn a_ray_meets_a_moving_platform_where_that_is() {
    use controller::{Action, Instruction, Ray};
    // The player hovers, and goes up a pixel on each tick on which the ray meets something.
    const SCRIPT: &str = "extends CharacterBody2D
func _physics_process(delta):
\tvelocity.y = -60 if test_move(transform, Vector2(0, 1)) else 0
\tmove_and_slide()
";
    let options = levelproof_script::Options::default();
    let mut program = levelproof_script::compile(&[SCRIPT], &options).unwrap().program;
    program.rays.push(Ray { from: (0, 0), to: (0, 100 * PIXEL) });
    for instruction in &mut program.instructions {
        if let Instruction::Act(action @ Action::ProbeY(_)) = instruction {
            *action = Action::Cast(0);
        }
    }
    let mut plan = plan("...X|@...|....|....");
    let (controller, movement) = Controller::new(program, BODY).unwrap();
    (plan.controller, plan.movement) = (Some(controller), movement);
    // It passes under the player's middle, at 18 pixels, from tick 22 to tick 31.
    let (timetable, area) = (shuttle((-PIXEL, 0), 60), pixels([40, 100, 50, 110]));
    plan.pieces.push(Piece::platform_on(timetable, area, OnLeave::DoNothing, 60).unwrap());
    let level = Level::new(plan).unwrap();
    let feet_after = |ticks: u32| {
        let mut run = Run::new(&level);
        run.play(&format!("-*{ticks}").parse().unwrap(), |_, _| {});
        run.state().position().1 / PIXEL
    };
    assert_eq!([21, 22, 31, 60].map(feet_after), [72, 71, 62, 62]);
    let mut random = fastrand::Rng::with_seed(0);
    assert!(check_closure(&level, level.start(), true, 60, 60_000, &mut random).unwrap() > 0);
}
