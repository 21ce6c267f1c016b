//! Holds the prover against real play on seeded random levels.
//!
//! `LEVELPROOF_ROUNDS` multiplies the number of levels, for a longer run than the usual.

#[expect(dead_code, reason = "other tests use the rest")]
mod support;

use fastrand::Rng;
use levelproof_platform::*;
use support::outlines::{add_outlines, add_timetables};
use support::pieces::{Legend, furnished, scatter, with_random_move};
use support::scripts::{random_script, with_script};
use support::{Map, across_the_line, drawn, limits, random_map};

/// In each family that has a reference, the least share of its searches that must finish.
const PERCENT_CONFIRMED: usize = 75;

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..usual * std::env::var("LEVELPROOF_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

/// Memory, unlike time, stops a search at the same point on every machine.
fn proof(level: &Level) -> Proof {
    // More does not help with momentum, whose states are too many to exhaust.
    let Movement { acceleration, braking, air_acceleration, air_braking, .. } =
        level.blueprint().movement;
    let has_momentum = acceleration.or(braking).or(air_acceleration).or(air_braking).is_some();
    // Levels with pieces are tiny, and a bound that counts every phase is slow to fill more.
    let bytes = match level.blueprint().pieces.is_empty() && level.blueprint().controller.is_none()
    {
        false => 4 << 20,
        true if has_momentum => 24 << 20,
        true => 96 << 20,
    };
    solve(level, &limits().with_memory(bytes))
}

/// A map, and how it is played.
#[derive(Clone)]
struct Case {
    map: Map,
    movement: Movement,
    /// How far the start and the checkpoints are from their cells.
    shift: Point,
    legend: Legend,
    /// It takes the place of the movement.
    script: Option<String>,
    /// The seed of its outlines and timetables, if it has any.
    outlines: Option<u64>,
    /// Whether those repeat. If they do not, neither does the clock, and no plain search ends.
    loops: bool,
}

impl Case {
    fn new(map: Map, movement: Movement) -> Self {
        Self {
            map,
            movement,
            shift: (0, 0),
            legend: Legend::new(),
            script: None,
            outlines: None,
            loops: true,
        }
    }

    fn level(&self) -> Option<Level> {
        let mut plan = furnished(&self.map, self.movement, &self.legend);
        if let Some(script) = &self.script {
            plan = with_script(plan, script, &[]);
        }
        if let Some(seed) = self.outlines {
            add_outlines(&mut plan, &mut Rng::with_seed(seed));
            add_timetables(&mut plan, self.loops, &mut Rng::with_seed(seed));
        }
        plan.start_shift = self.shift;
        plan.checkpoint_shifts = vec![self.shift; plan.checkpoints.len()];
        Level::new(plan).ok()
    }

    /// Itself, and the two on either side of the line if it can be led there.
    fn with_neighbours(self, random: &mut Rng) -> Vec<Self> {
        let with_map = |map: &Map| Self { map: map.clone(), ..self.clone() };
        let may_win = |map: &Map| Some(reach(&with_map(map).level()?, &limits()).unwrap().may_win);
        let neighbours = across_the_line(random, self.map.clone(), may_win);
        [&self.map].into_iter().chain(neighbours.iter().flatten()).map(with_map).collect()
    }
}

impl std::fmt::Display for Case {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        writeln!(out, "{:?}, shifted by {:?}", self.movement, self.shift)?;
        writeln!(out, "outlines: {:?}", self.outlines)?;
        for (mark, kind, values) in &self.legend {
            writeln!(out, "{mark}: {} {values:?}", kind.name)?;
        }
        out.write_str(self.script.as_deref().unwrap_or_default())?;
        out.write_str(&drawn(&self.map))
    }
}

/// The plain search that a family's `unbeatable` verdicts are held against.
#[derive(Clone, Copy)]
struct Reference {
    presses_early: bool,
    most_states: usize,
}

#[derive(Debug, Default)]
struct Tally {
    beatable: usize,
    unbeatable: usize,
    unknown: usize,
    /// The unbeatable levels that the reference searched to the end. The others are no evidence.
    confirmed: usize,
}

impl Tally {
    /// Judges random cases, and their neighbours.
    fn of(
        name: &str,
        count: u64,
        reference: Option<Reference>,
        draw: impl Fn(&mut Rng) -> Case,
    ) -> Self {
        let mut tally = Self::default();
        for mut random in seeds(count).map(Rng::with_seed) {
            for case in draw(&mut random).with_neighbours(&mut random) {
                tally.judge(&case, reference);
            }
        }
        println!("{name}: {tally:?}");
        let fewer = tally.beatable.min(tally.unbeatable);
        assert!(fewer * 5 > tally.all(), "{name}: too one-sided to show much");
        if reference.is_some() {
            let is_enough = tally.confirmed * 100 >= tally.unbeatable * PERCENT_CONFIRMED;
            assert!(is_enough, "{name}: too many reference searches were cut short");
        }
        tally
    }

    /// A win is always replayed, so only `unbeatable` can be wrong: the plain search must not win.
    fn judge(&mut self, case: &Case, reference: Option<Reference>) {
        let Some(level) = case.level() else { return };
        match proof(&level.provisional()) {
            Proof::Beatable(_) => self.beatable += 1,
            Proof::Unknown(Unsettled { stop, .. }) => {
                assert!(!matches!(stop, Stop::Replay | Stop::OutsideBound), "{stop}: {case}");
                println!("unknown: {case}");
                self.unknown += 1;
            }
            Proof::Unbeatable(_) => {
                self.unbeatable += 1;
                let Some(Reference { presses_early, most_states }) = reference else { return };
                let wins = exhaustive_search(&level, presses_early, most_states, |_, _| {});
                assert_ne!(wins, Some(true), "{case}");
                self.confirmed += usize::from(wins == Some(false));
            }
        }
    }

    fn all(&self) -> usize {
        self.beatable + self.unbeatable + self.unknown
    }

    #[track_caller]
    fn assert_unknown_is_under_one_in(&self, share: usize) {
        assert!(self.unknown * share < self.all(), "{self:?}");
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

/// Sunlight's dash and charge, at the pace of a brisk movement.
fn with_sunlight(random: &mut Rng, movement: Movement) -> Movement {
    let full = random.i32(20..60);
    let speed = movement.run_speed * random.i32(2..4);
    Movement {
        dash: Some(Dash { speed, ticks: random.u8(1..4), cost: full / random.i32(2..5) }),
        charge: Some(Charge { full, fill: random.i32(2..8), drain: random.i32(1..3) }),
        ..movement
    }
}

/// A brisk movement with odd jumps, on a map with this many columns.
fn brisk_case(random: &mut Rng, columns: usize) -> Case {
    let (map, movement) = (random_map(random, columns, 7, true), brisk(random));
    Case::new(map, with_odd_jumps(random, movement))
}

fn every_press(most_states: usize) -> Option<Reference> {
    Some(Reference { presses_early: true, most_states })
}

fn timely_presses(most_states: usize) -> Option<Reference> {
    Some(Reference { presses_early: false, most_states })
}

#[test]
fn verdicts_are_never_wrong_and_under_one_in_a_hundred_is_unknown() {
    let jumper = Tally::of("jumper", 50, timely_presses(2_000_000), |random| {
        Case::new(random_map(random, 10, 6, false), Movement::JUMPER)
    });
    // No plain search finishes on these. It does on the two families of the next test.
    let sunlight = Tally::of("sunlight", 150, None, |random| {
        Case::new(random_map(random, 16, 7, true), Movement::SUNLIGHT)
    });
    let others = Tally::of("other movements", 400, every_press(2_000_000), |random| {
        Case::new(random_map(random, 12, 7, true), brisk(random))
    });
    let tallies = [jumper, sunlight, others];
    // Jumps at the very limit of four dashes make `sunlight` the hardest, at a little over 1%.
    tallies.iter().for_each(|tally| tally.assert_unknown_is_under_one_in(50));
    let levels: usize = tallies.iter().map(Tally::all).sum();
    let unknowns: usize = tallies.iter().map(|tally| tally.unknown).sum();
    assert!(unknowns * 100 < levels, "{unknowns} of {levels} unknown");
}

/// A small room with a roof, in which sunlight's own numbers leave few enough states.
fn small_room(random: &mut Rng) -> Map {
    let mut map = vec![vec!['.'; 4]; 6];
    map[0].fill('#');
    map[5].fill('#');
    for row in &mut map[1..5] {
        for cell in &mut row[1..3] {
            *cell = random.choice(['#', '#', '#', '^', '.', '.', 'L', '+']).unwrap();
        }
    }
    map[4][0] = '@';
    map[random.usize(1..5)][3] = 'X';
    map
}

#[test]
fn verdicts_are_never_wrong_with_a_dash_and_charge() {
    let small = Tally::of("small sunlight", 12, timely_presses(1_500_000), |random| {
        Case::new(small_room(random), Movement::SUNLIGHT)
    });
    small.assert_unknown_is_under_one_in(10);
    let quick = Tally::of("brisk sunlight", 40, timely_presses(300_000), |random| {
        let case = brisk_case(random, 14);
        Case { movement: with_sunlight(random, case.movement), ..case }
    });
    quick.assert_unknown_is_under_one_in(10);
}

#[test]
fn verdicts_are_never_wrong_with_momentum() {
    let tally = Tally::of("momentum", 60, timely_presses(200_000), |random| {
        let case = brisk_case(random, 12);
        Case { movement: with_momentum(random, case.movement), ..case }
    });
    tally.assert_unknown_is_under_one_in(10);
}

#[test]
fn verdicts_are_never_wrong_with_air_jumps() {
    let tally = Tally::of("air jumps", 60, timely_presses(200_000), |random| {
        let case = brisk_case(random, 12);
        Case { movement: with_air_jumps(random, case.movement), ..case }
    });
    tally.assert_unknown_is_under_one_in(10);
}

#[test]
fn verdicts_are_never_wrong_with_ladders() {
    let tally = Tally::of("ladders", 60, timely_presses(1_000_000), |random| {
        let case = brisk_case(random, 10);
        let climb_speed = random.i32(5 * PIXEL..20 * PIXEL);
        Case::new(with_ladders(random, case.map), Movement { climb_speed, ..case.movement })
    });
    tally.assert_unknown_is_under_one_in(10);
}

/// Anywhere in the next two columns, and on the ground or up to three tiles above it.
fn any_shift(random: &mut Rng) -> Point {
    let tile = 36 * PIXEL;
    (random.i32(0..2 * tile), if random.bool() { 0 } else { -random.i32(0..3 * tile) })
}

#[test]
fn verdicts_are_never_wrong_from_a_spawn_at_any_pixel() {
    let tally = Tally::of("spawns off the grid", 120, every_press(500_000), |random| Case {
        shift: any_shift(random),
        ..brisk_case(random, 12)
    });
    tally.assert_unknown_is_under_one_in(50);
}

/// A slope or a wall can be left at any height, so only a tiny map has few enough states.
fn small_case(random: &mut Rng) -> Case {
    let (map, movement) = (random_map(random, 7, 6, false), brisk(random));
    let run_speed = movement.run_speed / (2 * PIXEL) * 2 * PIXEL;
    // Heights that are whole multiples of one number often coincide.
    let gravity = movement.gravity / PIXEL * PIXEL;
    let [jump_speed, fall_speed] =
        [movement.jump_speed, movement.fall_speed].map(|it| it / gravity * gravity);
    let jump_cut = random.choice([0, Movement::UNCUT]).unwrap();
    Case::new(map, Movement { run_speed, gravity, jump_speed, fall_speed, jump_cut, ..movement })
}

/// A straight track with one short period, since the plain search has a state for each phase.
fn on_a_short_beat(values: Values, random: &mut Rng) -> Values {
    let (across, down) = random.choice([(1, 0), (-1, 0), (2, 0), (0, -1), (0, -2)]).unwrap();
    let by = Value::Offset((across * 36 * PIXEL, down * 36 * PIXEL));
    values
        .without("speed")
        .without("path")
        .without("once")
        .with("by", by)
        .with("period", Value::Ticks(12))
}

/// One of the ways of moving that only a legend can give.
fn with_odd_motion(kind: &Kind, values: Values, random: &mut Rng) -> Values {
    let mut angle = || Unit::Degrees.number(f64::from(random.i32(-4..=4) * 90), 60).unwrap();
    let (start, arc) = (angle(), angle());
    match random.u8(..if kind.key("on").is_some() { 4 } else { 3 }) {
        0 => {
            let circle = values.without("by").without("path");
            circle.with("radius", Value::Length(18 * PIXEL)).with("angle", start).with("arc", arc)
        }
        1 => values.with("ease", Value::Name("sine".into())),
        2 => values.without("once").with("pause", Value::Ticks(2)),
        _ => values.with("on", Value::Ticks(8)).with("off", Value::Ticks(4)),
    }
}

#[test]
fn verdicts_are_never_wrong_with_circles_easing_pauses_and_timed_traps() {
    for kind in Piece::KINDS.iter().filter(|kind| kind.key("path").is_some()) {
        Tally::of(kind.name, 20, timely_presses(300_000), |random| {
            let mut case = small_case(random);
            case.legend = scatter(&mut case.map, case.movement, &[kind], random);
            for (.., values) in &mut case.legend {
                *values = with_odd_motion(kind, on_a_short_beat(values.clone(), random), random);
            }
            case
        })
        .assert_unknown_is_under_one_in(10);
    }
}

/// The families of this and the next test come from the lists, so a new piece or move joins them.
#[test]
fn verdicts_are_never_wrong_with_each_piece() {
    for kind in Piece::KINDS {
        Tally::of(kind.name, 20, timely_presses(300_000), |random| {
            let mut case = small_case(random);
            // Some pieces are nothing without another, such as a key.
            let companions = Piece::KINDS.iter().filter(|other| other.key("name").is_some());
            let companions =
                companions.filter(|_| kind.key("name").is_some() && kind.key("to").is_none());
            let kinds: Vec<_> =
                companions.filter(|other| other.key("to").is_none()).chain([kind]).collect();
            case.legend =
                scatter(&mut case.map, case.movement, &kinds[..kinds.len().min(3)], random);
            for (_, kind, values) in &mut case.legend {
                if kind.key("path").is_some() {
                    *values = on_a_short_beat(values.clone(), random);
                }
            }
            case
        })
        .assert_unknown_is_under_one_in(10);
    }
}

fn outlined_tally(names: &[&str]) -> Tally {
    Tally::of(&format!("outlines {names:?}"), 30, timely_presses(300_000), |random| {
        let mut case = small_case(random);
        let kinds: Vec<_> = names.iter().filter_map(|name| Piece::kind_named(name)).collect();
        case.legend = scatter(&mut case.map, case.movement, &kinds, random);
        Case { outlines: Some(random.u64(..)), ..case }
    })
}

#[test]
fn verdicts_are_never_wrong_with_outlines_and_timetables() {
    for names in [&[][..], &["moving", "spring"]] {
        outlined_tally(names).assert_unknown_is_under_one_in(10);
    }
}

#[test]
fn verdicts_are_never_wrong_with_outlined_enemies() {
    // The tally checks each verdict as it counts it.
    outlined_tally(&["enemy"]);
}

#[test]
#[ignore = "a known miss: 8 of 74 are unknown"]
fn verdicts_are_seldom_unknown_with_outlined_enemies() {
    outlined_tally(&["enemy"]).assert_unknown_is_under_one_in(10);
}

#[test]
fn verdicts_are_never_wrong_with_each_move() {
    for kind in Moves::KINDS {
        Tally::of(kind.name, 20, timely_presses(300_000), |random| {
            let mut case = small_case(random);
            if kind.name.contains("dash") {
                // With no end of diagonal dashes, a player could get to any position at all.
                let dash = Some(Dash { speed: 2 * case.movement.run_speed, ticks: 2, cost: 2 });
                let charge = Some(Charge { full: 3, fill: 0, drain: 0 });
                case.movement = Movement { dash, charge, ..case.movement };
            }
            Case { movement: with_random_move(case.movement, kind, random), ..case }
        })
        .assert_unknown_is_under_one_in(10);
    }
}

#[test]
fn verdicts_are_never_wrong_with_random_scripts() {
    let tally = Tally::of("scripts", 100, timely_presses(300_000), |random| {
        let case = small_case(random);
        Case { script: Some(random_script(random, case.movement, true)), ..case }
    });
    tally.assert_unknown_is_under_one_in(10);
}

/// A level with any of the pieces, some off the grid, and charge so scarce that it matters.
/// With `has_extras` it has some listed pieces and moves too.
fn busy_level(random: &mut Rng, has_extras: bool) -> Option<Level> {
    let mut movement =
        if random.u8(..8) > 0 || has_extras { brisk(random) } else { Movement::JUMPER };
    // Every rule multiplies the boxes of the others, so a level with listed ones has fewer of the rest.
    let rarity = if has_extras { 3 } else { 1 };
    for change in [with_odd_jumps, with_momentum, with_air_jumps] {
        movement = if random.u8(..3 * rarity) == 0 { change(random, movement) } else { movement };
    }
    movement.climb_speed = random.i32(PIXEL..40 * PIXEL);
    let full = random.i32(200..3_000);
    movement.charge = (1..5).contains(&random.u8(..5 * rarity)).then(|| Charge {
        full,
        fill: random.i32(0..90),
        drain: random.i32(0..40),
    });
    let dash = Dash {
        speed: movement.run_speed * random.i32(10..35) / 10,
        ticks: random.u8(1..10 / rarity),
        cost: random.i32(0..full),
    };
    movement.dash = random.bool().then_some(dash);
    let columns = if has_extras { 12 } else { 20 };
    let (mut map, mut legend) = (random_map(random, columns as usize, 7, true), Legend::new());
    if has_extras {
        for kind in Moves::KINDS {
            movement = if random.u8(..5) == 0 {
                with_random_move(movement, kind, random)
            } else {
                movement
            };
        }
        movement.air_dashes = (random.u8(..4) > 0).then(|| random.u8(..2));
        let kinds: Vec<_> = Piece::KINDS.iter().filter(|_| random.u8(..6) == 0).collect();
        legend = scatter(&mut map, movement, &kinds, random);
        let mut aside = random.clone();
        for (_, kind, values) in legend.iter_mut().filter(|it| it.1.key("path").is_some()) {
            if aside.bool() {
                *values = with_odd_motion(kind, values.clone(), &mut aside);
            }
        }
    }
    let mut plan = furnished(&map, movement, &legend);
    plan.exit_needs_pickups = has_extras && random.u8(..8) == 0;
    for piece in &mut plan.pieces {
        if random.u8(..4) > 0 {
            continue;
        }
        // Off the grid, and so at any angle.
        piece.area.right += random.i32(-30 * PIXEL..90 * PIXEL);
        piece.area.top -= random.i32(-30 * PIXEL..40 * PIXEL);
    }
    let tile = plan.tile;
    let mut boxes = random.fork();
    let mut somewhere = || {
        let (left, top) =
            (boxes.i32(0..(columns - 1) * 4) * tile / 4, boxes.i32(2 * 4..7 * 4) * tile / 4);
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
    for _ in 0..random.u8(..5) / rarity {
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
    for _ in 0..random.u8(..5).saturating_sub(rarity) {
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
            .shifted((random.i32(0..columns * tile), random.i32(-2 * tile..7 * tile)))
    };
    // Each is a height at which boxes are cut, so the bound on boxes gets fewer.
    plan.pickups = (0..if has_extras { 6 } else { 150 }).map(speck).collect();
    let on_grid = Level::new(plan.clone()).ok();
    plan.start_shift = any_shift(random);
    plan.checkpoint_shifts = plan.checkpoints.iter().map(|_| any_shift(random)).collect();
    Level::new(plan).ok().filter(|_| random.bool()).or(on_grid)
}

/// The last resort is slow, and slowest with weak gravity or a weak drain.
fn suits_last_resort(level: &Level) -> bool {
    let Movement { gravity, charge, .. } = level.blueprint().movement;
    gravity > Movement::JUMPER.gravity && charge.is_some_and(|charge| charge.drain >= 16)
}

/// Some buttons, mostly to the right, held for a while.
fn random_hold(random: &mut Rng) -> Inputs {
    let way = random.choice(["R", "R", "R", "L", "-"]).unwrap();
    let extras: String =
        ["J", "J", "D", "U", "V"].into_iter().filter(|_| random.u8(..3) == 0).collect();
    format!("{way}{extras}*{}", random.u32(1..25)).parse().unwrap()
}

/// A busy level whose moves a random script has taken the place of.
fn scripted_level(random: &mut Rng) -> Option<(Level, String)> {
    let blueprint = busy_level(random, true)?.blueprint().clone();
    let is_tame = random.u8(..4) == 0;
    let script = random_script(random, blueprint.movement, is_tame);
    Some((Level::new(with_script(blueprint, &script, &[])).ok()?, script))
}

/// The same with a capsule, a circle or a box with rounded corners, if the script slides.
fn rounded_level(random: &mut Rng) -> Option<(Level, String)> {
    let (level, script) = scripted_level(random)?;
    let mut blueprint = level.blueprint().clone();
    let most = blueprint.movement.width.min(blueprint.movement.height) / 2;
    blueprint.corner_radius = if random.u8(..4) > 0 { most } else { random.i32(1..=most) };
    if random.u8(..4) == 0 {
        blueprint.change_movement(|it| (it.width, it.height) = (2 * most, 2 * most));
    }
    Some((Level::new(blueprint).ok()?, script))
}

#[test]
fn no_tick_of_a_random_script_leaves_the_bound() {
    assert_scripts_are_closed(150, scripted_level);
}

#[test]
fn no_tick_of_a_rounded_collider_leaves_the_bound() {
    assert_scripts_are_closed(150, rounded_level);
}

fn assert_scripts_are_closed(count: u64, draw: fn(&mut Rng) -> Option<(Level, String)>) {
    let mut tried = 0;
    for seed in seeds(count) {
        let mut random = Rng::with_seed(seed);
        let Some((level, script)) = draw(&mut random) else { continue };
        let mut run = Run::new(&level);
        for _ in 0..random.u8(1..12) {
            run.play(&random_hold(&mut random), |_, _| {});
        }
        for from in [level.start(), *run.state()] {
            tried += check_closure(&level, from, seed % 5 == 0, 30, 30_000, &mut random)
                .unwrap_or_else(|escape| panic!("seed {seed}: {escape}\n{script}"));
        }
    }
    assert!(tried > 10_000, "{tried} states show too little");
}

#[test]
fn no_tick_leaves_the_bound_with_outlines_and_timetables() {
    let mut tried = 0;
    for seed in seeds(120) {
        let mut random = Rng::with_seed(seed);
        let mut case =
            Case { outlines: Some(seed), loops: seed % 5 > 0, ..small_case(&mut random) };
        let others = Piece::KINDS.iter().filter(|_| random.u8(..10) == 0);
        let kinds = Vec::from_iter(
            Piece::kind_named(["enemy", "moving"][seed as usize % 2]).into_iter().chain(others),
        );
        case.legend = scatter(&mut case.map, case.movement, &kinds, &mut random);
        case.script = random.bool().then(|| random_script(&mut random, case.movement, true));
        let Some(level) = case.level() else { continue };
        tried += check_closure(&level, level.start(), seed % 3 == 0, 60, 60_000, &mut random)
            .unwrap_or_else(|escape| panic!("seed {seed}: {escape}\n{case}"));
    }
    assert!(tried > 10_000, "{tried} states show too little");
}

fn assert_closed(count: u64, has_extras: bool) {
    const SAMPLES: usize = 60;
    let (mut tried, mut drawn) = (0, std::collections::BTreeSet::new());
    // A count of runs, unlike time, stops a bound at the same point on every machine.
    let most_runs = if has_extras { 60_000 } else { 10_000 };
    for seed in seeds(count) {
        let mut random = Rng::with_seed(seed);
        let Some(level) = busy_level(&mut random, has_extras) else { continue };
        // `soft-lock` and `checkpoint-dead-end` rest on bounds that begin in the middle of a level.
        let mut run = Run::new(&level);
        for _ in 0..random.u8(1..12) {
            run.play(&random_hold(&mut random), |_, _| {});
        }
        let before = tried;
        for (from, is_start) in [(level.start(), true), (*run.state(), false)] {
            let with_last_resorts =
                if has_extras { seed % 3 == 0 } else { is_start && suits_last_resort(&level) };
            tried +=
                check_closure(&level, from, with_last_resorts, SAMPLES, most_runs, &mut random)
                    .unwrap_or_else(|escape| {
                        let Blueprint { movement, pieces, .. } = level.blueprint();
                        panic!("seed {seed}: {escape}\n{movement:?}\n{pieces:?}")
                    });
        }
        if tried > before {
            let Blueprint { movement, pieces, .. } = level.blueprint();
            let moves = Moves::KINDS.iter().filter(|kind| movement.moves.get(kind).is_some());
            drawn.extend(moves.chain(pieces.iter().map(|piece| piece.kind)).map(|kind| kind.name));
        }
    }
    println!("{tried} states were tried");
    assert!(tried > 100 * count as usize, "{tried} states show too little");
    let kinds = Piece::KINDS.len() + Moves::KINDS.len();
    assert_eq!(drawn.len(), kinds * usize::from(has_extras), "only {drawn:?} were drawn");
}

#[test]
fn no_tick_leaves_the_bound() {
    assert_closed(300, false);
}

#[test]
fn no_tick_leaves_the_bound_with_any_piece_or_move() {
    assert_closed(100, true);
}

#[test]
fn the_bound_contains_all_real_play() {
    let (mut landings, mut climbs, mut wins) = (0, 0, 0);
    for seed in seeds(500) {
        let mut random = Rng::with_seed(seed);
        let Some(level) = busy_level(&mut random, false) else { continue };
        let bounds = every_reach(&level, suits_last_resort(&level), &limits()).unwrap();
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
        exhaustive_search(&level, true, 5_000, &mut check);

        // Random play, mostly to the right, goes much further than a search of that size.
        for _ in 0..20 {
            let mut run = Run::new(&level);
            for _ in 0..60 {
                run.play(&random_hold(&mut random), |run, outcome| {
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
