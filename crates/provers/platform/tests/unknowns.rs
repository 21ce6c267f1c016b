//! A verdict holds whatever the things that are not known turn out to be.

#[expect(dead_code, reason = "no map is changed tile by tile here")]
mod support;

use fastrand::Rng;
use levelproof_platform::*;
use support::{blueprint, drawn, limits, random_map};

const TILE: i32 = 36 * PIXEL;
const JUMPER: Movement = Movement::JUMPER;
const CHASM: &str = "................|................|@..............X|##............##";
const TUNNEL: &str = "##########|##########|##########|..........|@........X|##########";

/// `rows` has `|` between them.
fn plan(movement: Movement, rows: &str) -> Blueprint {
    blueprint(&rows.split('|').map(|row| row.chars().collect()).collect(), movement)
}

fn thing(kind: UnknownKind, name: &str, cells: &[[usize; 2]]) -> Unmodelled {
    let area = |&[column, row]: &[usize; 2]| Area::of_cell(Cell { column, row }, TILE);
    Unmodelled { unknown: Unknown::new(kind, name, "fix"), areas: cells.iter().map(area).collect() }
}

fn with(mut plan: Blueprint, things: impl IntoIterator<Item = Unmodelled>) -> Level {
    plan.unmodelled.extend(things);
    Level::new(plan).unwrap()
}

/// The verdict, the provisional one, and each doubt with its place.
fn answer(level: &Level) -> String {
    let proof = solve(level, &limits());
    let provisional = proof.provisional().map(|proof| format!(" ({})", proof.verdict().name()));
    let doubts =
        proof.doubts().iter().map(|it| format!(", {} {},{}", it.unknown.what, it.column, it.row));
    [proof.verdict().name().to_owned()].into_iter().chain(provisional).chain(doubts).collect()
}

fn answer_with(rows: &str, kind: UnknownKind, cells: &[[usize; 2]]) -> String {
    answer(&with(plan(JUMPER, rows), [thing(kind, "it", cells)]))
}

#[test]
fn a_win_keeps_clear_of_what_is_not_known() {
    let open = plan(JUMPER, "..........|..........|..........|@........X|##########");
    let level = with(open, [thing(UnknownKind::UnnamedObjects, "it", &[[4, 3]])]);
    let (proof, area) = (solve(&level, &limits()), level.blueprint().unmodelled[0].areas[0]);
    let mut run = Run::new(&level);
    run.play(proof.solution().unwrap(), |run, _| assert!(!level.body(run.state()).overlaps(area)));
    assert!(run.is_won());
    assert_eq!(answer_with(TUNNEL, UnknownKind::Shape, &[[4, 4]]), "unknown (beatable), it 4,4");
}

#[test]
fn only_what_cannot_be_got_round_is_named_and_at_the_place_that_decides() {
    let rows =
        "##############|..........####|..........####|..............|@............X|##############";
    let things = [
        thing(UnknownKind::Shape, "slope", &[[3, 4]]),
        thing(UnknownKind::Piece, "door", &[[6, 4], [11, 3], [11, 4]]),
    ];
    assert_eq!(answer(&with(plan(JUMPER, rows), things)), "unknown (beatable), door 11,4");
}

#[test]
fn what_lies_in_the_floor_could_still_kill() {
    let floor: Vec<_> = (0..10).map(|column| [column, 5]).collect();
    assert_eq!(
        answer_with(TUNNEL, UnknownKind::UnnamedTiles, &floor),
        "unknown (beatable), it 0,5"
    );
    assert_eq!(answer_with(TUNNEL, UnknownKind::UnnamedTiles, &[[4, 0], [5, 1]]), "beatable");
}

#[test]
fn an_enemy_is_in_the_way_all_along_its_floor_and_nowhere_else() {
    let rows = "..........|...###....|..........|..........|..........|@........X|##########";
    assert_eq!(answer_with(rows, UnknownKind::Enemy, &[[5, 5]]), "unknown (beatable), it 5,5");
    assert_eq!(answer_with(rows, UnknownKind::Enemy, &[[4, 0]]), "beatable");
}

#[test]
fn an_enemys_floor_goes_on_over_solid_pieces() {
    let mut bridged = plan(JUMPER, "..........|....@..X..|##.#######");
    let (kind, area) =
        (Piece::kind_named("crumble").unwrap(), Area::of_cell(Cell { column: 2, row: 2 }, TILE));
    let enemy = || [thing(UnknownKind::Enemy, "it", &[[0, 1]])];
    assert_eq!(answer(&with(bridged.clone(), enemy())), "beatable");
    bridged.pieces.push(Piece { kind, area, values: Values::default() });
    assert_eq!(answer(&with(bridged, enemy())), "unknown (beatable), it 0,1");
}

#[test]
fn nothing_is_proved_impossible_past_what_the_player_could_touch() {
    let tiles = UnknownKind::UnnamedTiles;
    assert_eq!(answer_with(CHASM, tiles, &[[5, 3]]), "unknown (unbeatable), it 5,3");
    assert_eq!(answer_with(CHASM, tiles, &[[13, 0]]), "unbeatable");
    // Without its slope a level is not the designer's, even provisionally.
    assert_eq!(answer_with(CHASM, UnknownKind::Shape, &[[5, 3]]), "unknown, it 5,3");
    let doubted = with(plan(JUMPER, CHASM), [thing(tiles, "it", &[[5, 3]])]);
    assert!(reach(&doubted, &limits()).unwrap().may_win);

    let ditch = || plan(JUMPER, ".......|.......|@.....X|##...##");
    assert_eq!(needs(&with(ditch(), []), Mechanic::Jump, &limits()), Ok(true));
    for kind in [tiles, UnknownKind::OtherMove, UnknownKind::Guess] {
        let level = with(ditch(), [thing(kind, "it", &[[2, 3]])]);
        assert_eq!(needs(&level, Mechanic::Jump, &limits()), Ok(false), "{kind:?}");
    }
}

#[test]
fn an_object_in_the_air_could_be_a_lift_unless_it_is_walled_in() {
    let objects = UnknownKind::UnnamedObjects;
    assert_eq!(answer_with(CHASM, objects, &[[13, 3]]), "unknown (unbeatable), it 13,3");
    assert_eq!(answer_with(CHASM, objects, &[[14, 2]]), "unbeatable");
    let vault =
        "...........#####|...........#...#|...........#...#|@..........#..X#|################";
    assert_eq!(answer_with(vault, objects, &[[13, 1]]), "unbeatable");
}

#[test]
fn another_move_spoils_no_win_and_a_guess_spoils_every_verdict() {
    assert_eq!(answer_with(TUNNEL, UnknownKind::OtherMove, &[]), "beatable");
    assert!(
        answer_with(CHASM, UnknownKind::OtherMove, &[]).starts_with("unknown (unbeatable), it")
    );
    assert_eq!(answer_with(TUNNEL, UnknownKind::Guess, &[]), "unknown (beatable), it 0,4");
    assert!(answer_with(CHASM, UnknownKind::Guess, &[]).starts_with("unknown (unbeatable), it"));
}

#[test]
fn what_is_unnamed_could_be_one_more_pickup() {
    let mut plan = plan(JUMPER, TUNNEL);
    (plan.wins_by_collecting, plan.pickups) = (true, std::mem::take(&mut plan.exits));
    let level = with(plan, [thing(UnknownKind::UnnamedObjects, "it", &[[4, 0]])]);
    assert_eq!(answer(&level), "unknown (beatable), it 4,0");
}

/// One tick of its fall is 100 pixels, and it is 1 high.
const DOT: Movement = Movement { height: PIXEL, gravity: 100_000, fall_speed: 360_000, ..JUMPER };
const SHAFT: &str = "@..|...|...|...|...|XXX|###";

fn line(left: i32, right: i32) -> Area {
    Area { left, top: 3 * TILE, right, bottom: 3 * TILE + PIXEL }
}

#[test]
fn a_fall_too_fast_to_overlap_something_unknown_still_meets_it() {
    let unknown = Unknown::new(UnknownKind::Shape, "it", "fix");
    let level = with(plan(DOT, SHAFT), [Unmodelled { unknown, areas: vec![line(0, 3 * TILE)] }]);
    assert_eq!(solve(&level, &limits()).verdict(), Verdict::Unknown);
}

#[test]
fn no_win_passes_through_a_hazard_between_two_ticks() {
    let shaft = |hazard| {
        let mut plan = plan(Movement { gravity: 10_000, ..DOT }, SHAFT);
        plan.spikes.push(hazard);
        Level::new(plan).unwrap()
    };
    let closed = solve(&shaft(line(0, 3 * TILE)), &limits());
    assert_eq!(closed.provisional().unwrap().verdict(), Verdict::Beatable);
    let [doubt] = closed.doubts() else { panic!("{closed:?}") };
    assert_eq!(doubt.unknown.kind, UnknownKind::ThinHazard);
    assert!((2..=3).contains(&doubt.row));

    let level = shaft(line(0, TILE / 2));
    let mut was_above = true;
    Run::new(&level).play(solve(&level, &limits()).solution().unwrap(), |run, _| {
        let (x, y) = run.state().position();
        assert!(!(was_above && y > 3 * TILE && x < TILE / 2), "it fell through the hazard");
        was_above = y <= 3 * TILE;
    });
}

#[test]
fn a_second_dash_in_one_flight_is_in_doubt_until_they_are_counted() {
    let dasher = Movement { dash: Movement::SUNLIGHT.dash, ..JUMPER };
    let free = || [thing(UnknownKind::FreeDashes, "it", &[])];
    let (wide, narrow) =
        ("...............|@.............X|##...........##", ".........|@.......X|##.....##");
    let chasm = |air_dashes| plan(Movement { air_dashes, ..dasher }, wide);
    assert!(answer(&with(chasm(None), free())).starts_with("unknown (beatable), it"));
    assert_eq!(answer(&with(plan(dasher, narrow), free())), "beatable");
    assert_eq!(answer(&with(chasm(Some(4)), [])), "beatable");

    // Dash is pressed three times in the air, and each adds 57 pixels if it is allowed.
    let distance = |air_dashes| {
        let level = with(chasm(air_dashes), []);
        let mut run = Run::new(&level);
        run.play(&"-*2 RJ*2 RJD*9 RJ RJD*9 RJ RJD*9".parse().unwrap(), |_, _| {});
        run.state().position().0 / PIXEL
    };
    let none = distance(Some(0));
    assert_eq!([Some(1), Some(2), None].map(|most| distance(most) - none), [57, 114, 171]);
}

#[test]
fn an_unknown_with_no_doubt_says_how_far_the_search_got() {
    let level = with(plan(JUMPER, CHASM), []);
    let proof = solve(&level, &Limits::new(std::time::Duration::ZERO));
    let reason = proof.reason().unwrap();
    assert!(reason.starts_with("time ran out, and the search got as far as column "), "{reason}");
}

/// Each thing is given every meaning that a legend could give it, and the verdict must stand.
#[test]
fn a_verdict_holds_whatever_an_unnamed_tile_turns_out_to_be() {
    let meanings: [fn(&mut Blueprint, Area); 6] = [
        |plan, area| plan.walls.push(area),
        |plan, area| plan.walls.push(Area { top: area.centre().1, ..area }),
        // As spikes do that are buried in a wall.
        |plan, area| plan.spikes.push(area.grown(1, 1)),
        |plan, area| plan.platforms.push(Platform { area, kind: PlatformKind::OneWay }),
        |plan, area| plan.ladders.push(area),
        |plan, area| plan.exits.push(area),
    ];
    let mut counts = [0; 3];
    for seed in 0..200 {
        let mut random = Rng::with_seed(seed);
        let map = random_map(&mut random, 14, 7, false);
        let (plan, cell) = (blueprint(&map, JUMPER), [random.usize(2..14), random.usize(..7)]);
        let unnamed = thing(UnknownKind::UnnamedTiles, "it", &[cell]);
        let area = unnamed.areas[0];
        if Level::new(plan.clone()).is_err() {
            continue;
        }
        let proof = solve(&with(plan.clone(), [unnamed]), &limits());
        counts[proof.verdict() as usize] += 1;
        for give_meaning in meanings {
            let mut real = plan.clone();
            give_meaning(&mut real, area);
            let Ok(real) = Level::new(real) else { continue };
            let holds = match &proof {
                Proof::Beatable(inputs) => {
                    let mut run = Run::new(&real);
                    run.play(inputs, |_, _| {});
                    run.is_won()
                }
                Proof::Unbeatable(_) => solve(&real, &limits()).solution().is_none(),
                Proof::Unknown(_) => true,
            };
            assert!(holds, "seed {seed}, {cell:?}:\n{}", drawn(&map));
        }
    }
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}
