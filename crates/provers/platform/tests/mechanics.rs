//! Each listed piece and move: its rule in play, and a verdict on either side of the line.

#[expect(dead_code, reason = "other tests use the rest")]
mod support;

use levelproof_platform::Verdict::{Beatable, Unbeatable};
use levelproof_platform::*;
use support::pieces::{furnished, legend, with_move};
use support::{Map, limits};

const JUMPER: Movement = Movement::JUMPER;
const NO_JUMP: Movement = Movement { jump_speed: 0, ..JUMPER };
const TILE: i32 = 36 * PIXEL;

/// `rows` has `|` between them, and short ones are filled out with air.
fn drawn(rows: &str, movement: Movement, entries: &[&str]) -> Blueprint {
    let width = rows.split('|').map(str::len).max().unwrap();
    let map: Map = rows.split('|').map(|row| format!("{row:.<width$}").chars().collect()).collect();
    furnished(&map, movement, &legend(entries, movement))
}

fn level(rows: &str, movement: Movement, entries: &[&str]) -> Level {
    Level::new(drawn(rows, movement, entries)).unwrap()
}

#[track_caller]
fn assert_is(verdict: Verdict, level: &Level) -> Proof {
    let proof = solve(level, &limits());
    assert_eq!(proof.verdict(), verdict, "{proof:?}");
    proof
}

#[track_caller]
fn assert_blames(level: &Level, column: usize, words: &str) {
    let Proof::Unbeatable(obstacle) = assert_is(Unbeatable, level) else { unreachable!() };
    assert!(obstacle.why.contains(words) && obstacle.at.column == column, "{obstacle:?}");
}

fn needed(level: &Level) -> Vec<&'static str> {
    assert_is(Beatable, level);
    let all = Mechanic::all().into_iter().filter(|&it| needs(level, it, &limits()).unwrap());
    all.map(Mechanic::name).collect()
}

/// The state after each tick.
fn played(level: &Level, inputs: &str) -> Vec<State> {
    let mut states = Vec::new();
    Run::new(level).play(&inputs.parse().unwrap(), |run, _| states.push(*run.state()));
    states
}

fn traps(level: &Level) -> Vec<Option<&'static str>> {
    let (proof, mut whys) = (assert_is(Beatable, level), Vec::new());
    let reach = reach(level, &limits()).unwrap();
    soft_locks(level, Some(&reach), proof.solution().unwrap(), &limits(), |trap| {
        whys.push(trap.why)
    })
    .unwrap();
    whys
}

/// A cliff some tiles high, with something on the ground before it.
fn cliff(height: usize, before: &str) -> String {
    format!(
        ".|..............X.|{}.@{before:.<10}####|################",
        "............####|".repeat(height - 1)
    )
}

#[test]
fn a_spring_may_throw_harder_while_jump_is_held() {
    let spring = level(&cliff(9, ".......Z"), JUMPER, &["Z spring speed=700 held_speed=950"]);
    assert_is(Beatable, &spring);
    let highest = |inputs| played(&spring, inputs).iter().map(|it| it.position().1).min().unwrap();
    let rise = |inputs| (spring.start().position().1 - highest(inputs)) / PIXEL;
    // The jump is over before the spring is reached, and the button stays down.
    let (held, plain) = (rise("J*60 RJ*76 J*60"), rise("R*76 -*60"));
    // The two speeds rise 402 and 217 pixels, from the last tick in the spring's 36.
    assert!((422..=438).contains(&held), "{held}");
    assert!((241..=253).contains(&plain), "{plain}");
}

#[test]
fn a_spring_may_throw_only_who_falls_or_lands() {
    let is_thrown = |map, when: &str, inputs| {
        let level = level(map, JUMPER, &[&format!("Z spring speed=900 when={when}")]);
        played(&level, inputs).iter().any(|state| state.velocity_y() < -14 * PIXEL)
    };
    let beside = ".|.|.|.|.@.Z......X|###########";
    for (when, by_walking, by_dipping_in, by_landing) in [
        ("touched", true, true, true),
        ("falling", false, true, true),
        ("landed", false, false, true),
    ] {
        assert_eq!(is_thrown(beside, when, "R*40"), by_walking, "{when}");
        // This hop is lower than its top.
        assert_eq!(is_thrown(beside, when, "R*18 J*1 -*40"), by_dipping_in, "{when}");
        assert_eq!(is_thrown(beside, when, "-*2 RJ*20 J*40"), by_landing, "{when}");
    }
}

#[test]
fn a_spring_lifts_by_its_speed_whatever_is_held() {
    let spring = |height| level(&cliff(height, ".......Z"), JUMPER, &["Z spring speed=700"]);
    assert_eq!(needed(&spring(5)), ["spring"]);
    assert_is(Unbeatable, &spring(9));
    let ground = spring(9).start().position().1;
    let highest = played(&spring(9), "R*76 -*60").iter().map(|it| it.position().1).min().unwrap();
    // It goes on throwing until the feet have left its cell.
    assert!((240..260).contains(&((ground - highest) / PIXEL)), "{}", (ground - highest) / PIXEL);
}

#[test]
fn a_hill_is_walked_over_at_the_run_speed_without_leaving_the_ground() {
    let hill = level(".|.|....../##%|...../####%|.@../######%.X.|###############", NO_JUMP, &[]);
    assert_eq!(needed(&hill), ["slope"]);
    let states = played(&hill, "R*110");
    assert!(states.iter().all(State::is_grounded));
    assert_eq!(
        states[109].position(),
        (hill.start().position().0 + 110 * JUMPER.run_speed, 5 * TILE)
    );
    assert_eq!(states.iter().map(|it| it.position().1).min(), Some(2 * TILE));
    let ramp = |gap: usize| {
        let air = ".".repeat(gap);
        level(
            &format!(".|.......{air}..X.|...../#{air}####|.@../##{air}####|#######{air}####"),
            JUMPER,
            &[],
        )
    };
    assert_is(Beatable, &ramp(5));
    assert_is(Unbeatable, &ramp(7));
}

#[test]
fn a_slope_over_sixty_degrees_cannot_be_climbed() {
    let slope = |width: i32| {
        let mut blueprint = drawn(&cliff(6, "/"), JUMPER, &[]);
        blueprint.pieces[0].area =
            Area { left: (12 - width) * TILE, top: 2 * TILE, right: 12 * TILE, bottom: 8 * TILE };
        Level::new(blueprint).unwrap()
    };
    assert_is(Beatable, &slope(4));
    assert_is(Unbeatable, &slope(3));
}

#[test]
fn a_slanted_line_stops_the_player_from_both_sides_unless_it_is_one_way() {
    let roof = |solid: &str| {
        let mut blueprint =
            drawn(".|..X|.|.|..@.r|######", JUMPER, &[&format!("r slope-up solid={solid}")]);
        blueprint.pieces[0].area =
            Area { left: 0, top: 3 * TILE, right: 6 * TILE, bottom: 3 * TILE + TILE / 2 };
        Level::new(blueprint).unwrap()
    };
    assert_is(Beatable, &roof("one-way"));
    assert_is(Unbeatable, &roof("line"));
    assert_is(Unbeatable, &roof("above"));
}

#[test]
fn doors_open_to_keys_of_their_name() {
    let entries =
        ["k key name=red", "b key name=blue", "D door name=red", "S door name=red spends"];
    let hall = |row: &str| {
        let above = row.replace(['k', 'b', '@', 'X'], ".");
        level(&format!("#############|{above}|{row}|#############"), JUMPER, &entries)
    };
    assert_eq!(needed(&hall(".k..@...D.DX.")), ["key"]);
    assert_blames(&hall(".@......D.k.X"), 8, "comes before any key");
    assert_blames(&hall(".@.b....D...X"), 8, "`red`, has no key or switch anywhere");
    assert_blames(&hall(".@.k.S...S.X."), 9, "no key left");
    assert_is(Beatable, &hall(".@.k.S.k.S.X."));
    assert_eq!(
        traps(&hall(".S.k.@...S.X.")),
        [Some("they have spent a key here that they need elsewhere")]
    );
    assert_eq!(traps(&hall(".S.k.@.k.S.X.")), []);
}

#[test]
fn a_timed_switch_must_be_near_enough() {
    let hall = |switch| {
        let map = "################|............D|.s.@........D.X|################";
        level(map, JUMPER, &[switch, "D door name=a"])
    };
    assert_eq!(needed(&hall("s switch name=a")), ["switch"]);
    assert_is(Beatable, &hall("s switch name=a seconds=2"));
    assert_blames(&hall("s switch name=a seconds=1.2"), 12, "while a switch holds it open");
}

#[test]
fn a_block_crumbles_after_its_delay_and_may_come_back() {
    let perch = |entry| level(".@....X|#c#####|.|#######", JUMPER, &[entry]);
    let (gone, back) = (perch("c crumble delay=0.5"), perch("c crumble delay=0.5 back=1"));
    let states = played(&gone, "-*200");
    assert_eq!(states.iter().position(|it| !it.is_grounded()), Some(30));
    assert!(gone.look(0, &states[199]).is_used);
    let states = played(&back, "-*200");
    assert_eq!(
        [29, 30, 89, 90].map(|tick| back.look(0, &states[tick]).is_used),
        [false, true, true, false]
    );
    let bridge = ".|.@..............X.|###cccccccccccc###";
    assert_eq!(needed(&level(bridge, JUMPER, &["c crumble delay=0.4"])), ["crumble"]);
}

#[test]
fn a_way_back_that_has_crumbled_is_a_soft_lock() {
    let cellar = |entry| {
        level(
            ".|.@.........X|#####..#####|#####..#####|#####.c#####|#####..#####|#####..#####|############",
            JUMPER,
            &[entry],
        )
    };
    assert!(!traps(&cellar("c crumble delay=0.3")).is_empty());
}

#[test]
fn a_conveyor_carries_and_can_outrun_the_player() {
    let belt = |entry| level(".|.@..........X.|###<<<<<<<<###", NO_JUMP, &[entry]);
    assert_is(Beatable, &belt("< conveyor speed=-100"));
    assert_blames(&belt("< conveyor speed=-300"), 7, "conveyor");
    let states = played(&belt("< conveyor speed=60"), "R*30 -*60");
    assert_eq!(states[89].position().0 - states[29].position().0, 60 * PIXEL);
}

#[test]
fn a_platform_follows_its_path_and_one_that_goes_once_leaves() {
    let ferry =
        |entry| level(".|.|...............X|..............##|.|.|.|.@|###mm", JUMPER, &[entry]);
    assert_eq!(needed(&ferry("m moving path=[8,0],[8,-5] speed=120")), ["moving-platform"]);
    assert_is(Unbeatable, &ferry("m moving by=[8,0] speed=120"));
    let lift = level(
        ".|.......X|......##|......##|......##|......##|.@....##|####mm##|########",
        JUMPER,
        &["m moving by=[0,-5] period=4 once"],
    );
    assert!(matches!(traps(&lift)[..], [Some(why)] if why.contains("waited")));
    let late = ferry("m moving by=[8,0] period=4 phase=1");
    assert_eq!(late.look(0, &late.start()).area.left, 7 * TILE);
}

#[test]
fn an_enemy_is_jumped_or_stomped_and_may_bar_a_corridor() {
    let gap = |entry| level(".|.@............X.|###....e....####", JUMPER, &[entry]);
    assert_eq!(needed(&gap("e enemy by=[0,0] stomp=430")), ["jump", "stomp"]);
    assert_is(Unbeatable, &gap("e enemy by=[0,0]"));
    let patrol = ["e enemy by=[4,0] speed=120"];
    assert_eq!(needed(&level(".|.|.|.@..e.......X.|##############", JUMPER, &patrol)), ["jump"]);
    let corridor = "##############|.|.@..e.......X.|##############";
    assert_blames(&level(corridor, JUMPER, &patrol), 4, "no way past this enemy");
}

#[test]
fn water_is_swum_up() {
    let shaft = ".|..........X.|.......wwww##|.......wwww##|.......wwww##|.......wwww##|.@.....wwww##|#############";
    assert_eq!(needed(&level(shaft, JUMPER, &["w water"])), ["jump", "water"]);
    let states =
        played(&level("..@|..w|..w|..w|..w|X.w|###", JUMPER, &["w water fall_speed=60"]), "-*100");
    assert_eq!(states[99].position().1 - states[39].position().1, 60 * PIXEL);
}

#[test]
fn an_ability_must_be_fetched_before_it_is_needed() {
    let entries = ["a ability gives"];
    assert_eq!(needed(&level(&cliff(4, "..a"), JUMPER, &entries)), ["jump", "air-jump", "ability"]);
    assert_is(Unbeatable, &level(&cliff(4, "").replace(".X", "aX"), JUMPER, &entries));
    let pit = level(
        ".|a..@........X|#####...#####|#####...#####|#####...#####|#####...#####|#############",
        JUMPER,
        &entries,
    );
    assert_eq!(traps(&pit), [Some("they have come here without an ability")]);
}

#[test]
fn a_portal_leads_past_a_wall_and_back() {
    let map = "#############|......#|.@..a.#.b..X.|#############";
    let both = level(map, JUMPER, &["a portal name=near to=far", "b portal name=far to=near"]);
    assert_eq!(needed(&both), ["portal"]);
    let column = |inputs| both.cell_of(played(&both, inputs).last().unwrap()).column;
    assert_eq!([column("R*25 -*60"), column("R*40 L*15")], [8, 4]);
    let door = level(map, JUMPER, &["a portal to=far use", "b portal name=far"]);
    assert!(assert_is(Beatable, &door).solution().unwrap().to_string().contains('U'));
    let error =
        Level::new(drawn(map, JUMPER, &["a portal to=attic", "b portal name=far"])).unwrap_err();
    assert!(
        error.cause.contains("`attic`") && error.at == Some(Cell { column: 4, row: 2 }),
        "{error}"
    );
}

#[test]
fn wall_jumps_climb_a_shaft_and_not_always_one_wall() {
    let shaft = format!(
        ".|..........X.|{}........####|.@......####|############",
        "#####...####|".repeat(7)
    );
    let climber = with_move(JUMPER, "wall_jump speed=430 push=220 lock=0.2");
    assert!(needed(&level(&shaft, climber, &[])).contains(&"wall-jump"));
    assert_is(Beatable, &level(&cliff(7, ""), climber, &[]));
    assert_is(
        Unbeatable,
        &level(&cliff(7, ""), with_move(JUMPER, "wall_jump speed=430 push=220 lock=0.6"), &[]),
    );
    let slider =
        level(&format!("@#X|{}##", ".#|".repeat(8)), with_move(JUMPER, "wall_jump slide=60"), &[]);
    let states = played(&slider, "R*80");
    assert_eq!(states[79].position().1 - states[19].position().1, 60 * PIXEL);
}

#[test]
fn air_dashes_are_counted_and_can_be_aimed() {
    let dasher =
        |count| Movement { dash: Movement::SUNLIGHT.dash, air_dashes: Some(count), ..JUMPER };
    let gap = ".|.@................X.|####............####";
    assert_is(Unbeatable, &level(gap, dasher(1), &[]));
    assert_is(Beatable, &level(gap, dasher(5), &[]));
    let aimer = with_move(dasher(1), "aimed_dash");
    assert_eq!(needed(&level(&cliff(4, ""), aimer, &[])), ["jump", "dash", "aimed-dash"]);
    assert_is(Unbeatable, &level(&cliff(5, ""), aimer, &[]));
}

#[test]
fn down_drops_through_a_platform_and_no_wall() {
    let dropper = with_move(JUMPER, "drop_through");
    assert_eq!(needed(&level(".|.@|=====|.|...X|#####", dropper, &[])), ["drop-through"]);
    assert_is(Unbeatable, &level(".|.@|#####|.|...X|#####", dropper, &[]));
}

#[test]
fn a_runner_turns_only_at_a_wall() {
    let runner = with_move(JUMPER, "auto_run");
    assert_is(Beatable, &level(".|.X...@....|##########", runner, &[]));
    assert_is(Unbeatable, &level(".|.X...@..............|########", runner, &[]));
}

#[test]
fn corners_and_ledges_forgive_a_few_pixels() {
    let apex = |movement| {
        let level =
            level(".|.|..#|.|.|..@..X|######", Movement { jump_speed: 600 * 60, ..movement }, &[]);
        played(&level, "R*7 J*40").iter().map(|it| it.position().1).min().unwrap()
    };
    assert_eq!(apex(JUMPER), 3 * TILE + JUMPER.height);
    assert!(apex(with_move(JUMPER, "corner_forgiveness width=4")) < 2 * TILE);
    let step = |height| level(&cliff(3, ""), with_move(JUMPER, height), &[]);
    assert_eq!(needed(&step("ledge_forgiveness height=30")), ["jump", "ledge-forgiveness"]);
    assert_is(Unbeatable, &step("ledge_forgiveness height=20"));
}

#[test]
fn an_exit_can_wait_for_every_pickup() {
    let hall = |map| {
        let mut blueprint = drawn(map, JUMPER, &[]);
        blueprint.exit_needs_pickups = true;
        Level::new(blueprint)
    };
    let proof = assert_is(Beatable, &hall(".|.@.X....o.|##########").unwrap());
    assert!(proof.solution().unwrap().to_string().contains('L'));
    assert_blames(
        &hall(".......###|.......#.#|.@.X...#o#|##########").unwrap(),
        6,
        "the pickup at column 8",
    );
}

#[test]
fn a_pulse_that_is_too_short_is_proved_to_be() {
    let bridge = |on| {
        let mut blueprint = drawn(".|.@.............X|###...........##", NO_JUMP, &[]);
        let area = Area { left: 3 * TILE, top: 2 * TILE, right: 14 * TILE, bottom: 3 * TILE };
        blueprint.lights.push(Light {
            area,
            name: None,
            pulse: Some(Pulse { period: 180, on, offset: 0 }),
        });
        blueprint.platforms.push(Platform { area, kind: PlatformKind::Beam(0) });
        Level::new(blueprint).unwrap()
    };
    assert_is(Beatable, &bridge(120));
    assert_blames(&bridge(80), 8, "not on for long enough");
}

#[test]
fn clues_on_two_ways_with_no_return_cannot_both_be_read() {
    let map = ".|....@|...###|...###|...###|...###|...###|.|.|.|.|....X|#########";
    let mut blueprint = drawn(map, JUMPER, &[]);
    let cell = |column, row| Area::of_cell(Cell { column, row }, TILE);
    let glyphs = [("ring".to_owned(), 'O'), ("hook".to_owned(), 'N')];
    for (column, (glyph, letter)) in [1, 7].into_iter().zip(glyphs.clone()) {
        blueprint.clues.push(Clue {
            area: cell(column, 6),
            glyph,
            letter,
            is_dormant_watcher: true,
        });
    }
    blueprint.terminals.push(Terminal {
        area: cell(3, 11),
        glyphs: glyphs.into(),
        guesses: Vec::new(),
        hint: None,
    });
    assert_blames(&Level::new(blueprint.clone()).unwrap(), 4, "no one way");
    blueprint.clues[1].area = cell(7, 11);
    assert_is(Beatable, &Level::new(blueprint).unwrap());
}

#[test]
fn a_key_that_is_missing_or_absurd_is_refused_at_its_piece() {
    let refusal = |values| {
        let mut blueprint = drawn(".|.@Z.X|#####", JUMPER, &["Z spring speed=700"]);
        blueprint.pieces[0].values = values;
        let error = Level::new(blueprint).unwrap_err();
        assert_eq!(error.at, Some(Cell { column: 2, row: 1 }));
        error.cause
    };
    assert_eq!(refusal(Values::default()), "`spring` needs `speed`, as in `speed = 700`");
    let backward = Values::default().with("speed", Value::Speed(-5));
    assert_eq!(refusal(backward), "`speed` of `spring` is 1 to 6,000 pixels a second");
}

/// Two thin floors under an open sky, with the exit on the far one.
fn gap(pixels: i32, movement: Movement) -> Level {
    let mut blueprint = drawn(&format!(".|.@|{}", "#".repeat(40)), movement, &[]);
    let (floor, far) =
        (Area { left: 0, right: 40 * TILE, ..blueprint.walls[0] }, 5 * TILE + pixels * PIXEL);
    blueprint.walls = vec![Area { right: 5 * TILE, ..floor }, Area { left: far, ..floor }];
    blueprint.exits = vec![Area { left: far + TILE, top: TILE, bottom: floor.top, ..floor }];
    Level::new(blueprint).unwrap()
}

#[test]
fn a_gap_a_tenth_wider_than_the_widest_is_proved_impossible_under_every_move() {
    let dasher = Movement { dash: Movement::SUNLIGHT.dash, air_dashes: Some(1), ..JUMPER };
    let mut movements = vec![("air jump", Movement { air_jumps: 1, ..JUMPER }), ("dash", dasher)];
    for kind in Moves::KINDS {
        let required = kind.keys.iter().filter(|key| key.is_required);
        let keys: String = required.map(|key| format!(" {}={}", key.name, key.example)).collect();
        let text = format!("{}{keys}", kind.name);
        let own = if kind.name.contains("dash") { dasher } else { JUMPER };
        movements.push((kind.name, with_move(own, &text)));
    }
    for (name, movement) in movements {
        let verdict = |pixels, bytes| solve(&gap(pixels, movement), &limits().with_memory(bytes));
        // A search that is cut short makes the widest seem narrower, and so the test harder.
        let widths: Vec<_> = (100..1_000).step_by(4).collect();
        let crossed = widths.partition_point(|&it| verdict(it, 16 << 20).verdict() == Beatable);
        let widest = widths[crossed - 1];
        let proof = verdict(widest * 11 / 10, 256 << 20);
        assert_eq!(proof.verdict(), Unbeatable, "{name}: {widest} pixels were crossed");
    }
}

#[test]
fn a_block_is_broken_only_by_its_own_blow() {
    let dasher = Movement { dash: Movement::SUNLIGHT.dash, ..JUMPER };
    let corridor =
        |movement, entry| level("########|...B....|.@.B..X.|########", movement, &[entry]);
    assert_is(Beatable, &corridor(JUMPER, "B breakable breaks=touch"));
    assert_is(Beatable, &corridor(dasher, "B breakable breaks=dash"));
    assert_blames(&corridor(JUMPER, "B breakable breaks=dash"), 3, "dashed into");
    assert_blames(&corridor(dasher, "B breakable"), 3, "hit from below");

    let roof = level(".X.|#B#|...|.@.|###", JUMPER, &["B breakable"]);
    let is_broken = |inputs| roof.look(0, played(&roof, inputs).last().unwrap()).is_used;
    assert!(!is_broken("-*40") && is_broken("-*2 J*20"));
    // The blow is stopped by the block, so the head gets no higher than its underside.
    let highest = played(&roof, "-*2 J*20").iter().map(|it| it.position().1).min();
    assert_eq!(highest, Some(2 * TILE + JUMPER.height));
}
