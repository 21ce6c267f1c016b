//! Wins with room to spare, held against every single slip, each played from start to end.

#[expect(dead_code, reason = "other tests use the rest")]
mod support;

use fastrand::Rng;
use levelproof_platform::{
    Area, Blueprint, Buttons, Cell, Input, Inputs, Level, Limits, Movement, PIXEL, Piece, Proof,
    Run, Unknown, UnknownKind, Unmodelled, Verdict, solve, solve_with_room, with_room_to_spare,
};
use std::time::Duration;
use support::pieces::{furnished, scatter};
use support::{Map, blueprint, limits, random_map};

const SLIPPERY: Movement =
    Movement { acceleration: Some(900), braking: Some(1_200), ..Movement::JUMPER };

fn map(rows: &[&str]) -> Map {
    rows.iter().map(|row| row.chars().collect()).collect()
}

fn played<'a>(level: &'a Level, inputs: &Inputs) -> Run<&'a Level> {
    let mut run = Run::new(level);
    run.play(inputs, |_, _| {});
    run
}

/// The search's own win, and the one with room to spare.
fn wins(level: &Level) -> Option<[Inputs; 2]> {
    let found = solve(level, &Limits::new(Duration::from_secs(1))).solution()?.clone();
    let roomy = roomy(level, &found, &limits());
    Some([found, roomy])
}

fn roomy(level: &Level, win: &Inputs, limits: &Limits) -> Inputs {
    let proof = with_room_to_spare(level, Proof::Beatable(win.clone()), limits);
    let roomy = proof.solution().expect("the verdict stays").clone();
    assert!(played(level, &roomy).is_won(), "{roomy}");
    roomy
}

/// The inputs with one change of buttons a tick early or late, alone or with all that follows.
fn mistimed(inputs: &Inputs) -> Vec<Inputs> {
    let all: Vec<_> =
        [Input::Hold(Buttons::NONE, 0)].into_iter().chain(inputs.iter().cloned()).collect();
    let lengthened = |changes: &[(usize, i32)]| {
        let mut all = all.clone();
        for &(index, by) in changes {
            let Input::Hold(_, ticks) = &mut all[index] else { return None };
            *ticks = ticks.checked_add_signed(by)?;
        }
        let mut inputs = Inputs::default();
        all.into_iter().for_each(|input| inputs.push(input));
        Some(inputs)
    };
    let changes = (0..all.len() - 1).flat_map(|index| [(index, 1), (index, -1)]);
    let both =
        |(index, by)| [lengthened(&[(index, by)]), lengthened(&[(index, by), (index + 1, -by)])];
    changes.flat_map(both).flatten().collect()
}

/// The level with the start a pixel to either side, hazards a pixel larger, or exits a pixel smaller.
fn misplaced(level: &Level) -> Vec<Level> {
    let changes: [fn(&mut Blueprint); 4] = [
        |it| it.start_shift.0 += PIXEL,
        |it| it.start_shift.0 -= PIXEL,
        |it| it.spikes.iter_mut().for_each(|area| *area = area.grown(PIXEL, PIXEL)),
        |it| it.exits.iter_mut().for_each(|area| *area = area.grown(-PIXEL, -PIXEL)),
    ];
    let changed = |change: &fn(&mut Blueprint)| {
        let mut blueprint = level.blueprint().clone();
        change(&mut blueprint);
        Level::new(blueprint).ok()
    };
    changes.iter().filter_map(changed).collect()
}

/// Whether the inputs survive every slip of a pixel, and every slip of a tick.
fn has_room(level: &Level, inputs: &Inputs) -> [bool; 2] {
    [
        misplaced(level).iter().all(|level| played(level, inputs).is_won()),
        mistimed(inputs).iter().all(|inputs| played(level, inputs).is_won()),
    ]
}

/// Of 100 random levels, those whose win survives every slip of a pixel, and of a tick. Some levels
/// have no such win.
fn counts_with_room(name: &str, blueprint: impl Fn(&mut Rng) -> Blueprint) -> [usize; 2] {
    let mut counts = [[0; 2]; 2];
    let levels = (0..).filter_map(|seed| Level::new(blueprint(&mut Rng::with_seed(seed))).ok());
    for (wins, level) in levels.filter_map(|level| Some((wins(&level)?, level))).take(100) {
        for (count, win) in counts.iter_mut().zip(&wins) {
            let room = has_room(&level, win);
            (0..2).for_each(|kind| count[kind] += usize::from(room[kind]));
        }
    }
    println!("{name}: {:?} as found, and {:?} with room to spare", counts[0], counts[1]);
    counts[1]
}

#[test]
fn most_random_levels_get_a_win_that_survives_every_slip() {
    for (name, movement) in [("jumper", Movement::JUMPER), ("slippery", SLIPPERY)] {
        let [pixel, tick] =
            counts_with_room(name, |random| blueprint(&random_map(random, 24, 9, false), movement));
        assert!(pixel >= 95 && tick >= 80, "{name}: {pixel} and {tick}");
    }
}

#[test]
fn so_do_levels_with_pieces() {
    let [pixel, tick] = counts_with_room("pieces", |random| {
        let mut map = random_map(random, 16, 8, false);
        let kinds = [(); 2].map(|()| random.choice(Piece::KINDS).unwrap());
        let legend = scatter(&mut map, Movement::JUMPER, &kinds, random);
        furnished(&map, Movement::JUMPER, &legend)
    });
    assert!(pixel >= 95 && tick >= 80, "{pixel} wins survive a pixel's slip, and {tick} a tick's");
}

fn gap() -> Blueprint {
    let rows = ["............", "............", "............", "@..........X", "###.....####"];
    blueprint(&map(&rows), Movement::JUMPER)
}

#[test]
fn a_jump_on_the_last_tick_is_moved_into_its_window_and_alike_each_time() {
    let level = Level::new(gap()).unwrap();
    let leap = |run: u32| format!("R*{run} RJ*24 R*90").parse::<Inputs>().unwrap();
    let latest = (1..60).map(leap).rfind(|it| played(&level, it).is_won()).unwrap();
    let latest = latest.first(played(&level, &latest).ticks());
    assert_eq!(has_room(&level, &latest), [false; 2]);
    let repaired = roomy(&level, &latest, &limits());
    assert_eq!(has_room(&level, &repaired), [true; 2], "{repaired}");
    assert_eq!(roomy(&level, &latest, &limits()), repaired);
    assert_eq!(roomy(&level, &latest, &Limits::new(Duration::ZERO)), latest);
}

#[test]
fn a_needless_death_is_left_out() {
    let level = Level::new(gap()).unwrap();
    let win = solve(&level, &limits()).solution().unwrap().clone();
    let after_a_fall = |ticks| format!("R*40 -*{ticks} {win}").parse::<Inputs>().unwrap();
    let dying = (1..90).map(after_a_fall).find(|it| played(&level, it).is_won()).unwrap();
    assert_eq!(played(&level, &dying).deaths(), 1);
    assert_eq!(played(&level, &roomy(&level, &dying, &limits())).deaths(), 0);
}

#[test]
fn a_verdict_and_its_doubts_stay() {
    let sky = |row| Area::of_cell(Cell { column: 5, row }, gap().tile);
    let cases = [
        (UnknownKind::Guess, vec![], Verdict::Unknown),
        (UnknownKind::UnnamedTiles, (0..5).map(sky).collect(), Verdict::Unknown),
        (UnknownKind::UnnamedTiles, vec![sky(4)], Verdict::Beatable),
    ];
    for (kind, areas, verdict) in cases {
        let mut blueprint = gap();
        blueprint.unmodelled.push(Unmodelled { unknown: Unknown::new(kind, "", ""), areas });
        let level = Level::new(blueprint).unwrap();
        let (before, after) = (solve(&level, &limits()), solve_with_room(&level, &limits()));
        assert_eq!((after.verdict(), after.doubts()), (verdict, before.doubts()));
        let win = after.simulated_win().unwrap();
        if kind == UnknownKind::UnnamedTiles && verdict == Verdict::Unknown {
            assert_eq!(before, after, "doubts are told of the win that met them");
        } else {
            assert_eq!(has_room(&level, win), [true; 2], "{win}");
        }
    }
}
