//! A designer's own movement, against values that are worked out from the rules.
//!
//! Tiles are 36 pixels. The player is 20×38, runs 13,200 units a tick and climbs 9,000.

#[expect(dead_code, reason = "nothing here is random")]
mod support;

use levelproof_platform::*;
use support::{blueprint, limits};

const TILE: i32 = 36 * PIXEL;
const RUN: i32 = 13_200;
const JUMPER: Movement = Movement::JUMPER;
const HEAVY: Movement = Movement { acceleration: Some(1_200), braking: Some(2_200), ..JUMPER };
const DOUBLE: Movement = Movement { air_jumps: 1, ..JUMPER };

/// `rows` has `|` between them.
fn plan(movement: Movement, rows: &str) -> Blueprint {
    blueprint(&rows.split('|').map(|row| row.chars().collect()).collect(), movement)
}

fn level(movement: Movement, rows: &str) -> Level {
    Level::new(plan(movement, rows)).unwrap()
}

fn hall(movement: Movement) -> Level {
    level(movement, "....................X|@....................|#####################")
}

fn gap(movement: Movement, runway: usize, tiles: usize) -> Level {
    let (above, ground) = (".".repeat(runway + tiles), "#".repeat(runway));
    level(movement, &format!("@{above}X|{ground}{}##", ".".repeat(tiles)))
}

/// The state at the start, and after each tick.
fn states(level: &Level, inputs: &str) -> Vec<State> {
    let mut states = vec![level.start()];
    Run::new(level).play(&inputs.parse().unwrap(), |run, _| states.push(*run.state()));
    states
}

fn after(level: &Level, inputs: &str) -> State {
    states(level, inputs).pop().unwrap()
}

/// How far each of the last ticks moved the player to the right.
fn last_steps<const COUNT: usize>(level: &Level, inputs: &str) -> [i32; COUNT] {
    let states = states(level, inputs);
    let steps: Vec<_> =
        states.windows(2).map(|pair| pair[1].position().0 - pair[0].position().0).collect();
    *steps.last_chunk().unwrap()
}

fn rise(level: &Level, inputs: &str) -> i32 {
    let highest = states(level, inputs).iter().map(|state| state.position().1).min().unwrap();
    level.start().position().1 - highest
}

fn verdict(level: &Level) -> Verdict {
    solve(level, &limits().with_memory(32 << 20)).verdict()
}

#[test]
fn speed_is_gathered_and_lost_at_its_rates() {
    let hall = hall(HEAVY);
    assert_eq!(last_steps(&hall, "- R*3"), [1_200, 2_400, 3_600]);
    assert_eq!(last_steps(&hall, "- R*12"), [12_000, RUN, RUN]);
    assert_eq!(last_steps(&hall, "- R*4 -*4"), [2_600, 400, 0, 0]);
    assert_eq!(last_steps(&hall, "- R*4 L*4"), [2_600, 400, 0, -1_200]);
    assert_eq!(last_steps(&hall, "- L*30 R*2"), [1_200, 2_400], "a wall takes all speed");
}

#[test]
fn the_air_has_its_own_rates() {
    let air = Movement { air_acceleration: Some(100), air_braking: Some(0), ..HEAVY };
    assert_eq!(last_steps(&hall(air), "- RJ*3 J*2"), [1_200, 1_300, 1_400, 1_400, 1_400]);
    assert_eq!(last_steps(&hall(HEAVY), "- RJ*2 J*2"), [1_200, 2_400, 200, 0]);
}

#[test]
fn a_dash_ends_at_the_run_speed() {
    let dasher = Movement { dash: Movement::SUNLIGHT.dash, ..HEAVY };
    assert_eq!(last_steps(&hall(dasher), "- D -*9"), [36_000, RUN - 2_200]);
}

#[test]
fn the_cut_and_the_fall_are_as_set() {
    let cut = |jump_cut| rise(&hall(Movement { jump_cut, ..JUMPER }), "- J -*60");
    assert_eq!((cut(0), cut(Movement::UNCUT)), (25_800 - 1_100, JUMPER.jump_height()));
    let hall = hall(Movement { fall_gravity: Some(3_000), ..JUMPER });
    let speeds = ["- J*23", "- J*24", "- J*25"].map(|inputs| after(&hall, inputs).velocity_y());
    assert_eq!(speeds, [-500, 600, 3_600]);
}

#[test]
fn an_air_jump_works_once_between_footings() {
    let (hall, single) = (hall(DOUBLE), JUMPER.jump_height());
    let twice = rise(&hall, "- J*23 - J*23");
    assert!((twice - 2 * single).abs() < TILE / 32, "{twice}");
    assert_eq!(rise(&hall, "- J*23 - J*23 - J*23"), twice);
    assert_eq!(rise(&hall, "- J*5 - J*5 -*90 J*23 - J*23"), twice);
}

const TOWER: &str = "...X|.H##|.H##|.H##|@H##|####";

#[test]
fn a_climber_hangs_climbs_and_stands_on_top() {
    let tower = level(JUMPER, TOWER);
    let hanging = after(&tower, "R*8 U*10 -*100");
    assert!(hanging.is_climbing() && !hanging.is_grounded());
    assert_eq!(hanging.position().1, 5 * TILE - 90_000);

    let on_top = after(&tower, "R*8 U*100 -*5");
    assert!(on_top.is_grounded() && !on_top.is_climbing());
    assert_eq!(on_top.position().1, TILE);
    assert_eq!(after(&tower, "R*8 U*100 V*2").position().1, TILE + 18_000);

    let at_foot = after(&tower, "R*8 U*100 V*100");
    assert!(at_foot.is_grounded() && !at_foot.is_climbing());
    assert_eq!(at_foot.position().1, 5 * TILE);
}

#[test]
fn a_climber_steps_off_and_jumps_off() {
    let tower = level(JUMPER, TOWER);
    assert!(after(&tower, "R*8 U*30 L*2").is_climbing());
    assert_eq!(after(&tower, "R*8 U*30 L*9 -*60").position().1, 5 * TILE);
    assert_eq!(after(&tower, "R*8 U*10 UJ*2").velocity_y(), -25_800 + 2_200);
    assert!(after(&tower, "R*8 U*10 J*2 UJ").is_climbing(), "a new press catches it again");
}

#[test]
fn a_ladder_leads_through_platforms_but_not_past_its_foot() {
    let mut plan = plan(JUMPER, ".@..|.H..|.H..|.H..|.=.X");
    let area = Area::of_cell(Cell { column: 1, row: 2 }, TILE);
    plan.platforms.push(Platform { area, kind: PlatformKind::OneWay });
    let end = after(&Level::new(plan).unwrap(), "- V*100");
    assert_eq!((end.position().1, end.is_grounded()), (4 * TILE, true));
}

#[test]
fn ladders_and_air_jumps_are_found_and_proved_needed() {
    let (tower, wall) = (level(JUMPER, TOWER), level(DOUBLE, &TOWER.replace('H', ".")));
    for (level, mechanic) in [(&tower, Mechanic::Ladder), (&wall, Mechanic::AirJump)] {
        assert_eq!(verdict(level), Verdict::Beatable);
        assert_eq!(needs(level, mechanic, &limits()), Ok(true));
    }
    assert_eq!(needs(&tower, Mechanic::Jump, &limits()), Ok(false));
    assert_eq!(verdict(&level(DOUBLE, "..X|..#|..#|..#|..#|@.#|###")), Verdict::Unbeatable);
    assert_eq!(verdict(&level(JUMPER, "..X|..#|..#|..#|.H#|@H#|###")), Verdict::Unbeatable);
    assert_eq!(
        [9, 11].map(|tiles| verdict(&gap(DOUBLE, 2, tiles))),
        [Verdict::Beatable, Verdict::Unbeatable]
    );
}

#[test]
fn a_gap_can_need_a_run_up() {
    let slow = Movement { acceleration: Some(100), air_acceleration: Some(20), ..JUMPER };
    assert_eq!(verdict(&gap(slow, 8, 5)), Verdict::Beatable);
    assert_eq!(verdict(&gap(slow, 2, 5)), Verdict::Unbeatable);
    assert_eq!(verdict(&level(slow, ".......@......X|########.....##")), Verdict::Beatable);
}

#[test]
fn metrics_measure_from_a_full_run_up_at_any_rate() {
    let windows = |movement| -> Vec<_> {
        metrics(movement, TILE).unwrap().gaps.iter().map(|gap| gap.window).collect()
    };
    let usual = windows(JUMPER);
    for (movement, scale) in
        [(Movement { acceleration: Some(50), ..JUMPER }, 1), (JUMPER.at_rate(120), 2)]
    {
        let own = windows(movement);
        assert_eq!(own.len(), usual.len());
        let is_close = |(own, usual): (&u32, &u32)| own.abs_diff(usual * scale) < 2 * scale;
        assert!(own.iter().zip(&usual).all(is_close), "{own:?} against {usual:?}");
    }
}

fn hoard(rows: &str, cells: &[(usize, usize)]) -> Level {
    let mut plan = plan(JUMPER, rows);
    plan.wins_by_collecting = true;
    plan.pickups =
        cells.iter().map(|&(column, row)| Area::of_cell(Cell { column, row }, TILE)).collect();
    Level::new(plan).unwrap()
}

#[test]
fn the_last_pickup_wins_and_death_takes_none_away() {
    let level = hoard("..@X...|.####..", &[(0, 0), (5, 0)]);
    let mut run = Run::new(&level);
    run.play(&"R*70".parse().unwrap(), |_, _| {});
    assert_eq!((run.collected(), run.deaths(), run.is_won()), (&[false, true][..], 1, false));
    run.play(&"L*40".parse().unwrap(), |_, _| {});
    assert!(run.is_won());
}

#[test]
fn collecting_is_solved_in_the_order_that_works() {
    // The nearest lies at the bottom of a pit with no way out.
    let rows = "..........|..@.......|#.########|#.########|#.########|#.########|##########";
    assert_eq!(verdict(&hoard(rows, &[(1, 5), (9, 1), (0, 1)])), Verdict::Beatable);
    let Proof::Unbeatable(obstacle) = solve(&hoard(rows, &[(9, 1), (5, 5)]), &limits()) else {
        panic!("a pickup is walled in")
    };
    assert!(obstacle.why.starts_with("the pickup at column 5, row 5 is out of reach"));

    let cells: Vec<_> = (0..256).map(|index| (index / 2, index % 2 * 2)).collect();
    let (sky, ground) = (".".repeat(128), "#".repeat(128));
    let rows = format!("{sky}|{sky}|{sky}|@{}|{ground}", &sky[1..]);
    assert_eq!(verdict(&hoard(&rows, &cells)), Verdict::Beatable);
}

#[test]
fn a_scaled_character_is_that_much_stronger_and_still_valid() {
    let dash = Movement::SUNLIGHT.dash;
    let own = Movement { air_jumps: 1, air_jump_speed: Some(20_000), dash, ..HEAVY };
    assert_eq!(own.scaled(0), own);
    let weaker = own.scaled(-10);
    assert_eq!((weaker.run_speed, weaker.acceleration), (11_880, Some(1_080)));
    assert_eq!((weaker.climb_speed, weaker.dash.unwrap().speed), (8_100, 32_400));
    assert!((0..30).contains(&(weaker.jump_height() - own.jump_height() * 9 / 10)));
    for percent in [i32::MIN, -100, -99, 900, 100_000, i32::MAX] {
        assert!(Level::new(plan(own.scaled(percent), "@.X")).is_ok(), "{percent}");
    }
}

#[test]
fn arcs_are_the_simulations_own() {
    let own = Movement { air_jumps: 1, dash: Movement::SUNLIGHT.dash, ..HEAVY };
    let shape = |arc: &JumpArc| {
        let &(length, end) = arc.feet.last().unwrap();
        assert_eq!((arc.feet[0], end), ((0, 0), 0));
        (arc.name, length / RUN, -arc.feet.iter().map(|at| at.1).min().unwrap() / PIXEL)
    };
    assert_eq!(
        arcs(own).unwrap().iter().map(shape).collect::<Vec<_>>(),
        [
            ("standing", 41, 80),
            ("running", 46, 80),
            ("shortest", 25, 24),
            ("air-jump", 80, 161),
            ("dash", 61, 80)
        ]
    );
    assert_eq!(arcs(JUMPER).unwrap().len(), 3);
}
