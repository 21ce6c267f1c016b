//! Each piece, against ticks and values that are worked out from the rules.
//!
//! The player spawns with the left edge at 44 and the feet at 180, and runs 11/3 pixels a tick.

use levelproof_platform::{
    Area, Blueprint, Buttons, Cell, Clue, Death, Input, Inputs, Landmark, Level, Light, Movement,
    Outcome, PIXEL, Platform, PlatformKind, Pulse, Relay, Run, Terminal, Watcher,
};

const FULL: i32 = 100 * 60;
/// How far the player falls in a first tick: 1,100 px/s² over 1/60 s, twice.
const FIRST_FALL: i32 = 1_100;

fn pixels(left: i32, top: i32, right: i32, bottom: i32) -> Area {
    Area { left: left * PIXEL, top: top * PIXEL, right: right * PIXEL, bottom: bottom * PIXEL }
}

fn start_cell() -> Area {
    pixels(36, 144, 72, 180)
}

/// 30×6 tiles with nothing to stand on, and the exit at the far end.
fn void() -> Blueprint {
    let mut plan = Blueprint::new(30, 6, Movement::SUNLIGHT);
    plan.start = Cell { column: 1, row: 4 };
    plan.exits.push(pixels(1_044, 144, 1_080, 180));
    plan
}

fn hall() -> Blueprint {
    let mut plan = void();
    plan.walls.push(pixels(0, 180, 1_080, 216));
    plan
}

fn changed(mut plan: Blueprint, change: impl FnOnce(&mut Blueprint)) -> Level {
    change(&mut plan);
    Level::new(plan).unwrap()
}

fn daylight() -> Light {
    Light { area: pixels(0, 0, 1_080, 216), name: None, pulse: None }
}

fn pulsing(period: u32, on: u32, offset: u32) -> Light {
    Light { pulse: Some(Pulse { period, on, offset }), ..daylight() }
}

/// 143 pixels straight above the centre of the player at the start, looking down.
fn overhead() -> Watcher {
    Watcher {
        eye: (54 * PIXEL, 18 * PIXEL),
        sweep: [0, 0],
        cone: 180,
        range: 400 * PIXEL,
        period: 2,
    }
}

fn watched(watcher: Watcher) -> Blueprint {
    let mut plan = hall();
    plan.lights.push(daylight());
    plan.watchers.push(watcher);
    plan
}

fn clue(is_dormant_watcher: bool) -> Clue {
    Clue { area: start_cell(), glyph: "disc".into(), letter: 'S', is_dormant_watcher }
}

fn terminal(area: Area) -> Terminal {
    let glyphs = [("disc", 'S'), ("cup", 'U'), ("needle", 'N')];
    let glyphs = glyphs.map(|(glyph, letter)| (glyph.to_owned(), letter)).into();
    Terminal { area, glyphs, guesses: vec!['U', 'N'], hint: None }
}

fn underfoot(kind: PlatformKind) -> Platform {
    Platform { area: pixels(0, 180, 144, 216), kind }
}

/// Goes a pixel a tick for 60 ticks, and comes back.
fn mover(across: i32, down: i32) -> Platform {
    let travel = (across * 60 * PIXEL, down * 60 * PIXEL);
    underfoot(PlatformKind::Moving { travel, period: 120 })
}

fn played<'a>(level: &'a Level, inputs: &str) -> Run<&'a Level> {
    let mut run = Run::new(level);
    run.play(&inputs.parse().unwrap(), |_, _| {});
    run
}

fn position(level: &Level, inputs: &str) -> (i32, i32) {
    played(level, inputs).state().position()
}

fn at(x: i32, y: i32) -> (i32, i32) {
    (x * PIXEL, y * PIXEL)
}

/// The ticks, from 1, at whose end something holds.
fn ticks_when(level: &Level, inputs: &str, holds: impl Fn(&Run<&Level>) -> bool) -> Vec<u32> {
    let mut ticks = Vec::new();
    Run::new(level).play(&inputs.parse().unwrap(), |run, _| {
        ticks.extend(holds(run).then_some(run.ticks()));
    });
    ticks
}

fn deaths(level: &Level, inputs: &str) -> Vec<(u32, Death)> {
    let mut deaths = Vec::new();
    Run::new(level).play(&inputs.parse().unwrap(), |run, outcome| {
        if let Outcome::Died(death) = outcome {
            deaths.push((run.ticks(), death));
        }
    });
    deaths
}

#[test]
fn a_watcher_kills_on_the_21st_tick() {
    let level = changed(watched(overhead()), |_| {});
    assert_eq!(played(&level, "-*20").state().warning(0), 20);
    assert_eq!(deaths(&level, "-*50"), [(21, Death::Watcher(0)), (42, Death::Watcher(0))]);
}

#[test]
fn shadow_on_the_last_tick_saves() {
    // After 21 ticks the left edge is at 44 + 77.
    for (edge, wanted) in [(121 * PIXEL, 0), (121 * PIXEL + 1, 1)] {
        let level = changed(watched(overhead()), |plan| plan.lights[0].area.right = edge);
        let run = played(&level, "R*21");
        assert_eq!((run.deaths(), run.state().warning(0)), (wanted, 0));
    }
}

#[test]
fn a_warning_starts_again_after_shadow() {
    let level = changed(watched(overhead()), |plan| plan.lights[0] = pulsing(21, 20, 0));
    assert_eq!(deaths(&level, "-*500"), []);
}

#[test]
fn a_cone_sweeps_at_an_even_rate_there_and_back() {
    // At 2° a tick from -90°, it is within 11° of straight down on ticks 40 to 50.
    let watcher = Watcher { sweep: [-90, 90], cone: 22, period: 180, ..overhead() };
    let level = changed(watched(watcher), |_| {});
    let seen = ticks_when(&level, "-*180", |run| run.state().warning(0) > 0);
    assert_eq!(seen, Vec::from_iter((40..=50).chain(130..=140)));

    // At 1° a tick it is within 10.5° on ticks 80 to 100, and the clock restarts at each death.
    let level = changed(watched(Watcher { cone: 21, period: 360, ..watcher }), |_| {});
    assert_eq!(deaths(&level, "-*250"), [(100, Death::Watcher(0)), (200, Death::Watcher(0))]);
}

#[test]
fn a_watcher_sees_the_centre_of_the_player_up_to_its_range() {
    for (range, wanted) in [(143 * PIXEL, 1), (143 * PIXEL - 1, 0)] {
        let level = changed(watched(Watcher { range, ..overhead() }), |_| {});
        assert_eq!(played(&level, "-*21").deaths(), wanted);
    }
}

#[test]
fn walls_block_sight_and_platforms_do_not() {
    let area = pixels(53, 60, 55, 62);
    let walled = changed(watched(overhead()), |plan| plan.walls.push(area));
    assert_eq!(played(&walled, "-*100").deaths(), 0);
    let platform = Platform { area, kind: PlatformKind::OneWay };
    let open = changed(watched(overhead()), |plan| plan.platforms.push(platform));
    assert_eq!(played(&open, "-*21").deaths(), 1);
}

#[test]
fn a_clue_is_read_only_while_lit() {
    let level = changed(hall(), |plan| {
        plan.clues.push(clue(false));
        plan.lights.push(pulsing(20, 10, 10));
    });
    let read = ticks_when(&level, "U*30", |run| level.has_read(run.state(), 0));
    assert_eq!(read, Vec::from_iter(10..=30));
}

#[test]
fn a_dormant_watcher_needs_use_and_no_light() {
    let dark = changed(hall(), |plan| plan.clues.push(clue(true)));
    assert!(dark.has_read(played(&dark, "U").state(), 0));
    assert!(!dark.has_read(played(&dark, "R*8 U").state(), 0));
    let lit = changed(dark.blueprint().clone(), |plan| plan.lights.push(daylight()));
    let run = played(&lit, "-*100");
    assert!(!lit.has_read(run.state(), 0) && run.deaths() == 0);
}

#[test]
fn a_relay_needs_use_and_lights_the_player_from_the_next_tick() {
    let level = changed(hall(), |plan| {
        plan.lights.push(daylight());
        plan.relays.push(Relay { area: start_cell(), lights: vec![0] });
    });
    assert_eq!(ticks_when(&level, "-*5 U - U -", |run| run.state().is_lit()), [7, 8, 9]);
}

#[test]
fn a_terminal_takes_its_word_in_any_case_from_a_player_who_touches_it() {
    let level = changed(hall(), |plan| plan.terminals.push(terminal(start_cell())));
    let mut run = played(&level, "-*3");
    let before = run.hash();
    assert!(!run.submit("SON") && !run.submit(""));
    assert_eq!(run.hash(), before);
    assert!(run.submit(" sUn ") && level.has_solved(run.state(), 0));
    assert_eq!((run.ticks(), run.state().charge()), (3, FULL - 3 * 8));
    // The left edge passes 72 on the 8th tick.
    assert!(played(&level, "R*7").submit("SUN") && !played(&level, "R*8").submit("SUN"));
}

#[test]
fn the_exit_is_shut_until_every_terminal_is_solved() {
    // The right edge passes 1,044 on tick 268: 64 + 268 × 11/3 is 1,046.7.
    assert_eq!(played(&changed(hall(), |_| {}), "R*300").ticks(), 268);
    let level = changed(hall(), |plan| {
        plan.terminals = vec![terminal(start_cell()), terminal(plan.exits[0])];
    });
    assert!(!played(&level, "!SUN R*300").is_won() && !played(&level, "R*300 !SUN R").is_won());
    let run = played(&level, "!SUN R*300 !SUN R*10");
    assert_eq!((run.is_won(), run.ticks()), (true, 301));
}

#[test]
fn deeds_survive_death_and_the_clock_restarts() {
    let level = changed(hall(), |plan| {
        plan.clues.push(clue(true));
        plan.terminals.push(terminal(start_cell()));
        plan.lights.push(Light { area: pixels(500, 0, 600, 180), ..pulsing(60, 30, 0) });
        plan.relays.push(Relay { area: start_cell(), lights: vec![0] });
    });
    // 100 charge at 8 a second lasts 750 ticks.
    assert_eq!(deaths(&level, "-*760"), [(750, Death::Drained)]);
    let run = played(&level, "!SUN U -*752");
    let state = run.state();
    assert_eq!((run.deaths(), state.clock(), state.charge()), (1, 3, FULL - 3 * 8));
    assert!(level.has_read(state, 0) && level.has_solved(state, 0) && level.is_on(0, state));
}

#[test]
fn a_light_pulses_by_the_clock() {
    let level = changed(hall(), |plan| plan.lights.push(pulsing(5, 2, 1)));
    assert_eq!(ticks_when(&level, "-*11", |run| run.state().is_lit()), [4, 5, 9, 10]);
}

#[test]
fn overlapping_lights_fill_once() {
    let level =
        changed(hall(), |plan| plan.lights = vec![daylight(), daylight(), pulsing(60, 30, 0)]);
    assert_eq!(played(&level, "D -*9").state().charge(), FULL - 25 * 60 + 10 * 35);
    assert_eq!(played(&level, "D -*50").state().charge(), FULL);
}

#[test]
fn a_beam_platform_holds_while_its_light_is_on() {
    let level = changed(void(), |plan| {
        plan.lights.push(Light { area: pixels(500, 0, 600, 180), ..pulsing(60, 30, 0) });
        plan.platforms.push(underfoot(PlatformKind::Beam(0)));
    });
    assert_eq!(position(&level, "-*29").1, 180 * PIXEL);
    assert_eq!(position(&level, "-*30").1, 180 * PIXEL + FIRST_FALL);
}

#[test]
fn a_light_platform_holds_one_tick_longer_than_the_light() {
    let level = changed(void(), |plan| {
        plan.lights.push(pulsing(60, 30, 0));
        plan.platforms.push(underfoot(PlatformKind::Light));
    });
    assert_eq!(position(&level, "-*30").1, 180 * PIXEL);
    assert_eq!(position(&level, "-*31").1, 180 * PIXEL + FIRST_FALL);
}

#[test]
fn a_one_way_platform_stops_only_feet_that_were_above_it() {
    // A full jump rises 80.5 pixels.
    for (top, feet) in [(100, 100), (99, 180)] {
        let platform = Platform { area: pixels(0, top, 144, 120), kind: PlatformKind::OneWay };
        let level = changed(hall(), |plan| plan.platforms.push(platform));
        assert_eq!(position(&level, "- J*60 V*30"), at(44, feet));
    }
}

#[test]
fn a_moving_platform_carries_from_the_tick_after_landing() {
    let level = changed(void(), |plan| plan.platforms.push(mover(1, 0)));
    assert_eq!(position(&level, "-*60"), at(44 + 59, 180));
    assert_eq!(position(&level, "-*120"), at(44 - 1, 180));
    assert_eq!(position(&level, "- R*3"), at(44 + 3 + 11, 180));
    // The tick of the jump is the last on which the player is carried.
    assert_eq!(position(&level, "- J*10").0, 45 * PIXEL);
}

#[test]
fn a_moving_platform_never_carries_into_a_wall() {
    let level = changed(void(), |plan| {
        plan.platforms.push(mover(1, 0));
        plan.walls.push(pixels(84, 100, 120, 170));
    });
    assert_eq!(position(&level, "-*60"), at(64, 180));
    assert_eq!(position(&level, "-*120"), at(4, 180));
}

#[test]
fn a_rider_stays_grounded_going_up_and_down() {
    let level = changed(void(), |plan| plan.platforms.push(mover(0, -1)));
    assert_eq!(position(&level, "-*60"), at(44, 120));
    assert_eq!(position(&level, "-*100"), at(44, 160));
    assert_eq!(ticks_when(&level, "-*240", |run| !run.state().is_grounded()), []);
}

#[test]
fn a_rising_platform_leaves_its_rider_at_a_ceiling() {
    let level = changed(void(), |plan| {
        plan.platforms.push(mover(0, -1));
        plan.walls.push(pixels(0, 100, 144, 112));
    });
    assert_eq!(position(&level, "-*30").1, (112 + 38) * PIXEL);
    assert_eq!(position(&level, "-*31").1, (112 + 38) * PIXEL + FIRST_FALL);
}

#[test]
fn spikes_kill_on_overlap_and_the_last_checkpoint_is_used() {
    let level = changed(hall(), |plan| {
        plan.checkpoints.push(Cell { column: 3, row: 4 });
        plan.spikes.push(pixels(174, 162, 210, 180));
    });
    // The right edge only touches 108 on tick 12, and 174 on tick 30.
    assert_eq!(ticks_when(&level, "R*13", |run| run.state().checkpoint().is_some()), [13]);
    assert_eq!(deaths(&level, "R*31"), [(31, Death::Spikes)]);
    assert_eq!(position(&level, "R*31"), at(116, 180));
}

#[test]
fn a_pit_kills_once_the_player_is_wholly_below_the_map() {
    // That is a fall of 36 + 38 pixels. 21 ticks fall 70.6, and 22 fall 77.3.
    assert_eq!(deaths(&changed(void(), |_| {}), "-*22"), [(22, Death::Pit)]);
}

#[test]
fn death_comes_before_winning() {
    let level = changed(hall(), |plan| plan.spikes = plan.exits.clone());
    let run = played(&level, "R*268");
    assert_eq!((run.is_won(), run.deaths()), (false, 1));
}

#[test]
fn pickups_and_landmarks_change_nothing() {
    let level = changed(hall(), |plan| {
        plan.pickups = vec![pixels(108, 144, 144, 180), pixels(108, 0, 144, 36)];
        plan.landmarks.push(Landmark { area: pixels(72, 0, 108, 180), name: "mast".into() });
    });
    assert_eq!(played(&level, "R*12").collected(), [false, false]);
    assert_eq!(played(&level, "R*40").collected(), [true, false]);
    assert_eq!(played(&level, "R*40").hash(), played(&changed(hall(), |_| {}), "R*40").hash());
}

#[test]
fn inputs_are_spelled_as_they_are_read() {
    let inputs: Inputs = "r*30, R*3\njr*12 -*0 - !sun vudjrl*2".parse().unwrap();
    assert_eq!(inputs.to_string(), "R*33 RJ*12 -*1 !sun LRJDUV*2");
    assert_eq!(inputs.to_string().parse(), Ok(inputs.clone()));
    assert_eq!(inputs.iter().nth(1), Some(&Input::Hold(Buttons::RIGHT | Buttons::JUMP, 12)));
    assert_eq!((inputs.ticks(), inputs.first(34).to_string().as_str()), (48, "R*33 RJ*1"));
    for (text, offset) in [("R RX*2", 3), ("R*", 1), ("R*-1", 1), ("R R*99999999999", 2)] {
        assert_eq!(text.parse::<Inputs>().unwrap_err().offset, offset, "{text}");
    }
}

fn every_piece() -> Level {
    changed(void(), |plan| {
        plan.walls =
            vec![pixels(0, 180, 360, 216), pixels(576, 180, 1_080, 216), pixels(700, 60, 720, 90)];
        plan.lights = vec![
            Light { area: pixels(108, 0, 216, 180), ..daylight() },
            Light { area: pixels(340, 0, 500, 180), ..daylight() },
            Light { area: pixels(600, 0, 860, 180), ..pulsing(100, 70, 5) },
        ];
        let moving = PlatformKind::Moving { travel: at(30, -20), period: 90 };
        plan.platforms = [
            (pixels(216, 120, 288, 130), PlatformKind::OneWay),
            (pixels(360, 180, 432, 216), PlatformKind::Beam(1)),
            (pixels(432, 180, 480, 216), PlatformKind::Light),
            (pixels(470, 185, 570, 216), moving),
        ]
        .map(|(area, kind)| Platform { area, kind })
        .into();
        plan.relays.push(Relay { area: pixels(288, 144, 324, 180), lights: vec![1] });
        plan.clues = vec![clue(true), Clue { area: pixels(144, 144, 180, 180), ..clue(false) }];
        plan.terminals.push(terminal(start_cell()));
        plan.checkpoints.push(Cell { column: 7, row: 4 });
        plan.spikes.push(pixels(864, 162, 1_044, 180));
        plan.pickups.push(pixels(612, 144, 648, 180));
        let sweep = [-50, 50];
        plan.watchers.push(Watcher {
            eye: at(740, 20),
            sweep,
            cone: 50,
            period: 144,
            ..overhead()
        });
    })
}

#[test]
fn a_long_run_through_every_piece_has_a_pinned_hash() {
    let lap = |lap: u32| {
        let (far, wait) = (40 + lap * 7 % 61, lap * 13 % 47);
        format!(" RU*{far} RJ*{} -*{wait} RD R*{} LJ*{}", lap % 25, lap * 5 % 43, lap % 9)
    };
    let inputs = format!("!SUN U{}", (0..200).map(lap).collect::<String>());
    let level = every_piece();
    let causes: Vec<_> = deaths(&level, &inputs).into_iter().map(|(_, cause)| cause).collect();
    for cause in [Death::Pit, Death::Spikes, Death::Watcher(0)] {
        assert!(causes.contains(&cause), "{cause:?}");
    }
    let run = played(&level, &inputs);
    assert!(run.ticks() > 20_000 && run.collected() == [true]);
    assert_eq!(format!("{:016x}", run.hash()), "31309b935555024c");
}
