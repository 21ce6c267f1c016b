//! Holds the prover against real play on seeded random levels.
//!
//! `LEVELPROOF_ROUNDS` multiplies the number of levels, for a longer run than the usual.

mod support;

use fastrand::Rng;
use levelproof_platform::*;
use std::collections::BTreeMap;
use support::{Map, across_the_line, blueprint, drawn, level, limits, random_map};

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..usual * std::env::var("LEVELPROOF_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

/// Memory, unlike time, stops a search at the same point on every machine.
fn proof(level: &Level) -> Proof {
    // More does not help with momentum, whose states are too many to exhaust.
    let Movement { acceleration, braking, air_acceleration, air_braking, .. } =
        level.blueprint().movement;
    let has_momentum = acceleration.or(braking).or(air_acceleration).or(air_braking).is_some();
    solve(level, &limits().with_memory(if has_momentum { 24 << 20 } else { 96 << 20 }))
}

#[derive(Default)]
struct Tally(BTreeMap<&'static str, usize>);

impl Tally {
    /// A win is always replayed, so only `unbeatable` can be wrong: the plain search must not win.
    fn judge(&mut self, map: &Map, movement: Movement, presses_early: bool, most_states: usize) {
        let Some(level) = level(map, movement) else { return };
        let verdict = proof(&level).verdict();
        *self.0.entry(verdict.name()).or_default() += 1;
        if verdict == Verdict::Unknown {
            println!("unknown: {movement:?}\n{}", drawn(map));
        }
        if verdict == Verdict::Unbeatable {
            let wins = plain_search(&level, presses_early, most_states, |_, _| {});
            assert_ne!(wins, Some(true), "{movement:?}\n{}", drawn(map));
            *self
                .0
                .entry(if wins.is_some() { "(exhausted)" } else { "(cut short)" })
                .or_default() += 1;
        }
    }

    /// Judges a random map, and the two on either side of the line if it can be led there.
    fn judge_near(
        &mut self,
        random: &mut Rng,
        map: Map,
        movement: Movement,
        presses_early: bool,
        most_states: usize,
    ) {
        self.judge(&map, movement, presses_early, most_states);
        let may_win = |map: &Map| Some(reach(&level(map, movement)?, &limits()).unwrap().may_win);
        for map in across_the_line(random, map, may_win).iter().flatten() {
            self.judge(map, movement, presses_early, most_states);
        }
    }

    fn counts(&self) -> [usize; 3] {
        ["beatable", "unbeatable", "unknown"].map(|name| self.0.get(name).copied().unwrap_or(0))
    }
}

/// Movement so quick that every input on every tick can be tried.
fn brisk(random: &mut Rng) -> Movement {
    let gravity = random.i32(12_000..30_000);
    Movement {
        width: random.i32(10..=36) * PIXEL,
        height: random.i32(12..=50) * PIXEL,
        run_speed: random.i32(8..20) * PIXEL + random.i32(..PIXEL).rem_euclid(3) * 601,
        jump_speed: gravity * random.i32(4..8) + random.i32(0..2_000),
        gravity,
        fall_speed: random.i32(20..45) * PIXEL,
        coyote_ticks: random.u8(..3),
        buffer_ticks: random.u8(2..4),
        ..Movement::JUMPER
    }
}

fn with_odd_jumps(random: &mut Rng, movement: Movement) -> Movement {
    Movement {
        tick_rate: random.choice([30, 50, 60, 75]).unwrap(),
        fall_gravity: random.bool().then(|| movement.gravity * random.i32(6..25) / 10),
        jump_cut: random.choice([0, 300, 500, 850, Movement::UNCUT]).unwrap(),
        ..movement
    }
}

/// Rates that are whole parts of the run speed keep the plain search's states few.
fn with_momentum(random: &mut Rng, movement: Movement) -> Movement {
    let part = movement.run_speed / random.i32(2..7);
    let mut rate = |least| (random.u8(..4) > 0).then(|| part * random.i32(least..3));
    let (acceleration, braking) = (rate(1), rate(0));
    let (air_acceleration, air_braking) = (rate(0), rate(0));
    let run_speed = movement.run_speed / part * part;
    Movement { run_speed, acceleration, braking, air_acceleration, air_braking, ..movement }
}

fn with_air_jumps(random: &mut Rng, movement: Movement) -> Movement {
    Movement {
        jump_speed: movement.jump_speed * 3 / 4,
        air_jumps: random.u8(1..3),
        air_jump_speed: random.bool().then(|| movement.jump_speed * random.i32(1..10) / 10),
        ..movement
    }
}

fn with_ladders(random: &mut Rng, mut map: Map) -> Map {
    for _ in 0..random.usize(1..4) {
        let (column, top) = (random.usize(1..map[0].len() - 1), random.usize(..map.len()));
        map.iter_mut().skip(top).take(random.usize(1..5)).for_each(|row| row[column] = 'H');
    }
    map
}

/// Brisk movements, each changed in some way along with its map.
fn varied_levels(count: u64, vary: impl Fn(&mut Rng, Map, Movement) -> (Map, Movement)) -> Tally {
    let mut tally = Tally::default();
    for mut random in seeds(count).map(Rng::with_seed) {
        let (map, movement) = (random_map(&mut random, 12, 7, true), brisk(&mut random));
        let movement = with_odd_jumps(&mut random, movement);
        let (map, movement) = vary(&mut random, map, movement);
        tally.judge_near(&mut random, map, movement, true, 30_000);
    }
    tally
}

fn momentum_levels() -> Tally {
    varied_levels(60, |random, map, movement| (map, with_momentum(random, movement)))
}

fn air_jump_levels() -> Tally {
    varied_levels(60, |random, map, movement| (map, with_air_jumps(random, movement)))
}

fn ladder_levels() -> Tally {
    varied_levels(60, |random, map, movement| {
        let climb_speed = random.i32(5 * PIXEL..20 * PIXEL);
        (with_ladders(random, map), Movement { climb_speed, ..movement })
    })
}

fn jumper_levels() -> Tally {
    let mut tally = Tally::default();
    for mut random in seeds(50).map(Rng::with_seed) {
        let map = random_map(&mut random, 12, 6, false);
        tally.judge_near(&mut random, map, Movement::JUMPER, false, 1_000_000);
    }
    tally
}

fn sunlight_levels() -> Tally {
    let mut tally = Tally::default();
    for mut random in seeds(150).map(Rng::with_seed) {
        let map = random_map(&mut random, 16, 7, true);
        tally.judge_near(&mut random, map, Movement::SUNLIGHT, false, 50_000);
    }
    tally
}

fn other_movements() -> Tally {
    let mut tally = Tally::default();
    for mut random in seeds(400).map(Rng::with_seed) {
        let (map, movement) = (random_map(&mut random, 12, 7, true), brisk(&mut random));
        tally.judge_near(&mut random, map, movement, true, 2_000_000);
    }
    tally
}

#[test]
fn verdicts_are_never_wrong_and_under_one_in_a_hundred_is_unknown() {
    let families = [jumper_levels as fn() -> Tally, sunlight_levels, other_movements];
    let tallies = families.map(std::thread::spawn).map(|family| family.join().unwrap());
    let (mut levels, mut unknowns) = (0, 0);
    for (name, tally) in ["jumper", "sunlight", "other movements"].into_iter().zip(tallies) {
        println!("{name}: {:?}", tally.0);
        let [beatable, unbeatable, unknown] = tally.counts();
        let all = beatable + unbeatable + unknown;
        assert!(beatable.min(unbeatable) * 5 > all, "{name} levels are too one-sided to show much");
        // Jumps at the very limit of four dashes make `sunlight` the hardest, at a little over 1%.
        assert!(unknown * 50 < all, "{name}: {unknown} of {all} unknown");
        (levels, unknowns) = (levels + all, unknowns + unknown);
    }
    assert!(unknowns * 100 < levels, "{unknowns} of {levels} unknown");
}

#[test]
fn verdicts_are_never_wrong_with_momentum_air_jumps_or_ladders() {
    let families = [momentum_levels as fn() -> Tally, air_jump_levels, ladder_levels];
    let tallies = families.map(std::thread::spawn).map(|family| family.join().unwrap());
    for (name, tally) in ["momentum", "air jumps", "ladders"].into_iter().zip(tallies) {
        println!("{name}: {:?}", tally.0);
        let [beatable, unbeatable, unknown] = tally.counts();
        let all = beatable + unbeatable + unknown;
        assert!(beatable.min(unbeatable) * 5 > all, "{name} levels are too one-sided to show much");
        assert!(unknown * 10 < all, "{name}: {unknown} of {all} unknown");
    }
}

/// A level with any of the pieces, some off the grid, and charge so scarce that it matters.
fn busy_level(random: &mut Rng) -> Option<Level> {
    let mut movement = if random.u8(..8) > 0 { brisk(random) } else { Movement::JUMPER };
    for change in [with_odd_jumps, with_momentum, with_air_jumps] {
        movement = if random.u8(..3) == 0 { change(random, movement) } else { movement };
    }
    movement.climb_speed = random.i32(PIXEL..40 * PIXEL);
    let full = random.i32(200..3_000);
    movement.charge = (random.u8(..5) > 0).then(|| Charge {
        full,
        fill: random.i32(0..90),
        drain: random.i32(0..40),
    });
    let dash = Dash {
        speed: movement.run_speed * random.i32(10..35) / 10,
        ticks: random.u8(1..10),
        cost: random.i32(0..full),
    };
    movement.dash = random.bool().then_some(dash);
    let mut plan = blueprint(&random_map(random, 20, 7, true), movement);
    let tile = plan.tile;
    let mut boxes = random.fork();
    let mut somewhere = || {
        let (left, top) = (boxes.i32(0..19 * 4) * tile / 4, boxes.i32(2 * 4..7 * 4) * tile / 4);
        Area {
            left,
            top,
            right: left + boxes.i32(tile / 8..3 * tile),
            bottom: top + boxes.i32(tile / 8..tile),
        }
    };
    let pulse =
        Some(Pulse { period: random.u32(20..90), on: random.u32(1..20), offset: random.u32(..50) });
    let lamp = plan.lights.len();
    plan.lights.extend([pulse, None].map(|pulse| Light {
        area: somewhere().grown(tile, tile),
        name: None,
        pulse,
    }));
    plan.relays.push(Relay { area: somewhere().grown(0, tile), lights: vec![lamp + 1] });
    for _ in 0..random.u8(..5) {
        let moving = PlatformKind::Moving {
            travel: (random.i32(-3 * tile..3 * tile), random.i32(-2..=2) * tile),
            period: random.u32(20..120),
        };
        let kind = random
            .choice([
                moving,
                PlatformKind::Light,
                PlatformKind::Beam(lamp),
                PlatformKind::Beam(lamp + 1),
            ])
            .unwrap();
        plan.platforms.push(Platform { area: somewhere(), kind });
    }
    plan.walls.extend(random.bool().then(&mut somewhere));
    for _ in 0..random.u8(..5).saturating_sub(1) {
        plan.ladders.push(somewhere().grown(0, random.i32(0..2) * tile));
    }
    plan.watchers.extend(random.bool().then(|| Watcher {
        eye: somewhere().centre(),
        sweep: [-60, 60],
        cone: 70,
        range: 4 * tile,
        period: 200,
    }));
    if random.bool() {
        plan.clues.push(Clue {
            area: somewhere().grown(tile, tile),
            glyph: "ring".into(),
            letter: 'O',
            is_dormant_watcher: random.bool(),
        });
        plan.terminals.push(Terminal {
            area: somewhere().grown(tile, tile),
            glyphs: vec![("ring".into(), 'O')],
            guesses: vec![],
            hint: None,
        });
    }
    // Specks everywhere show where in the air the bound goes.
    let speck = |_| {
        Area { left: 0, top: 0, right: 1, bottom: 1 }
            .shifted((random.i32(0..20 * tile), random.i32(-2 * tile..7 * tile)))
    };
    plan.pickups = (0..150).map(speck).collect();
    Level::new(plan).ok()
}

#[test]
fn the_bound_contains_all_real_play() {
    let (mut landings, mut climbs, mut wins) = (0, 0, 0);
    for seed in seeds(500) {
        let mut random = Rng::with_seed(seed);
        let Some(level) = busy_level(&mut random) else { continue };
        // The last resort is slow, and slowest with weak gravity or a weak drain.
        let Movement { gravity, charge, .. } = level.blueprint().movement;
        let is_quick =
            gravity > Movement::JUMPER.gravity && charge.is_some_and(|charge| charge.drain >= 16);
        let bounds = every_reach(&level, is_quick, &limits()).unwrap();
        let grounds: Vec<_> = bounds.iter().map(|bound| bound.ground(&level)).collect();
        let all_allow = |allows: &dyn Fn(&Reach) -> bool| bounds.iter().all(allows);
        let mut check = |state: &State, outcome| {
            assert!(
                outcome != Outcome::Won || all_allow(&|bound| bound.may_win),
                "seed {seed}: a win"
            );
            assert!(
                !matches!(outcome, Outcome::Died(_)) || all_allow(&|bound| bound.may_die),
                "seed {seed}: {outcome:?}"
            );
            assert!(
                state.checkpoint().is_none_or(|index| all_allow(&|bound| bound.checkpoints[index])),
                "seed {seed}: {state:?}"
            );
            wins += u32::from(outcome == Outcome::Won);
            let feet = (level.body(state).centre().0, state.position().1);
            let rides = level.blueprint().platforms.iter().any(|platform| {
                platform.sweep() != platform.area && platform.area_at(state.clock()).top == feet.1
            });
            if state.is_grounded() && !rides {
                landings += 1;
                assert!(
                    grounds
                        .iter()
                        .all(|ground| ground.iter().any(|surface| surface.contains(feet))),
                    "seed {seed}: {state:?}"
                );
            }
        };
        plain_search(&level, true, 5_000, &mut check);

        // Random play, mostly to the right, goes much further than a search of that size.
        for _ in 0..20 {
            let mut run = Run::new(&level);
            for _ in 0..60 {
                let way = random.choice(["R", "R", "R", "L", "-"]).unwrap();
                let extras: String =
                    ["J", "J", "D", "U", "V"].into_iter().filter(|_| random.u8(..3) == 0).collect();
                let inputs = format!("{way}{extras}*{}", random.u32(1..25)).parse().unwrap();
                run.play(&inputs, |run, outcome| {
                    climbs += u32::from(run.state().is_climbing());
                    check(run.state(), outcome)
                });
                if !level.blueprint().clues.is_empty() && level.has_read(run.state(), 0) {
                    run.submit("o");
                }
            }
            let missed = (0..run.collected().len())
                .find(|&speck| run.collected()[speck] && !all_allow(&|bound| bound.pickups[speck]));
            assert_eq!(missed, None, "seed {seed}: a speck was touched outside the bound");
        }
    }
    assert!(
        landings > 1_000_000 && climbs > 10_000 && wins > 100,
        "{landings} landings, {climbs} ticks of climbing and {wins} wins show too little"
    );
}
