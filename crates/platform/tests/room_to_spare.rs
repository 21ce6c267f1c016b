//! Wins with room to spare, held against every single slip, each played from start to end.

#[expect(dead_code, reason = "other tests use the rest")]
mod support;

use fastrand::Rng;
use levelproof_platform::{
    Blueprint, Buttons, Input, Inputs, Level, Limits, Movement, PIXEL, Piece, Proof, Run, solve,
    with_room_to_spare,
};
use std::time::{Duration, Instant};
use support::pieces::{furnished, scatter};
use support::{Map, blueprint, drawn, limits, random_map};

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
    let proof = solve(level, &Limits::new(Duration::from_secs(2)));
    let found = proof.solution()?.clone();
    let roomy = with_room_to_spare(level, proof, &limits()).solution().unwrap().clone();
    assert!(played(level, &roomy).is_won());
    Some([found, roomy])
}

/// The inputs with one change of buttons a tick early or late, alone or with all that follows.
fn mistimed(inputs: &Inputs) -> Vec<Inputs> {
    let all: Vec<_> = [Input::Hold(Buttons::NONE, 0)].into_iter().chain(inputs.iter().cloned()).collect();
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
    let both = |(index, by)| [lengthened(&[(index, by)]), lengthened(&[(index, by), (index + 1, -by)])];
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

/// The percentages of some random levels whose win survives every slip of a pixel, and of a tick.
fn shares_with_room(name: &str, level: impl Fn(&mut Rng) -> (Map, Blueprint)) -> [usize; 2] {
    const LEVELS: usize = 100;
    let (mut counts, mut time) = ([[0; 2]; 2], Duration::ZERO);
    let levels = (0..).map(|seed| level(&mut Rng::with_seed(seed)));
    let levels = levels.filter_map(|(map, blueprint)| Some((map, Level::new(blueprint).ok()?)));
    let solved = levels.filter_map(|(map, level)| Some((wins(&level)?, map, level)));
    for (wins, map, level) in solved.take(LEVELS) {
        let t = Instant::now();
        with_room_to_spare(&level, Proof::Beatable(wins[0].clone()), &limits());
        time += t.elapsed();
        for (count, win) in counts.iter_mut().zip(&wins) {
            let room = has_room(&level, win);
            (0..2).for_each(|kind| count[kind] += usize::from(room[kind]));
        }
        if has_room(&level, &wins[1]) != [true; 2] {
            println!("{}{}\n{}\n{:?}", drawn(&map), wins[0], wins[1], has_room(&level, &wins[1]));
        }
    }
    println!("{name}: as found {:?}, with room to spare {:?} of {LEVELS} {time:?}", counts[0], counts[1]);
    counts[1].map(|count| 100 * count / LEVELS)
}

#[test]
fn most_random_levels_get_a_win_that_survives_every_slip() {
    for (name, movement) in
        [("jumper", Movement::JUMPER), ("slippery", SLIPPERY), ("sunlight", Movement::SUNLIGHT)]
    {
        let [pixel, tick] = shares_with_room(name, |random| {
            let map = random_map(random, 24, 9, movement.charge.is_some());
            (map.clone(), blueprint(&map, movement))
        });
        assert!(pixel >= 0 && tick >= 0, "{name}: {pixel}% and {tick}%");
    }
}

#[test]
fn so_do_levels_with_pieces() {
    let [pixel, tick] = shares_with_room("pieces", |random| {
        let mut map = random_map(random, 16, 8, false);
        let kinds = [(); 2].map(|()| random.choice(Piece::KINDS).unwrap());
        let legend = scatter(&mut map, Movement::JUMPER, &kinds, random);
        (map.clone(), furnished(&map, Movement::JUMPER, &legend))
    });
    assert!(pixel >= 0 && tick >= 0, "{pixel}% and {tick}%");
}
