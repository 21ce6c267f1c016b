//! Platform maps and settings.

use crate::support::*;
use levelproof_formats::{Reader, Severity, Target};
use levelproof_platform::{Cell, Charge, Dash, Movement, PIXEL, PlatformKind};

#[test]
fn runs_of_marks_become_boxes() {
    let plan = blueprint("", "==.++.oo.X|##.S ....X|##@^^....X|##########");
    assert_eq!((plan.columns, plan.rows, plan.start), (10, 4, Cell { column: 2, row: 2 }));
    assert_eq!(plan.walls, [tiles(0, 1, 2, 2), tiles(0, 3, 10, 1)]);
    assert_eq!(plan.spikes, [tiles(3, 2.5, 2, 0.5)]);
    assert_eq!(plan.exits, [tiles(9, 0, 1, 3)]);
    assert_eq!(plan.pickups, [tiles(6, 0, 1, 1), tiles(7, 0, 1, 1)]);
    let platforms: Vec<_> = plan.platforms.iter().map(|one| (one.area, one.kind)).collect();
    assert_eq!(
        platforms,
        [(tiles(0, 0, 2, 1), PlatformKind::OneWay), (tiles(3, 0, 2, 1), PlatformKind::Light)]
    );
}

#[test]
fn light_falls_through_things_until_wall_or_shadow() {
    let legend = "[legend]\nd = ['pickup', 'shadow']\nl = ['pickup', 'light']";
    let plan = blueprint(legend, "L.L.L.L.l..|o.#...d.o..|+.o.o.o....|^........@X");
    let lights: Vec<_> = plan.lights.iter().map(|light| light.area).collect();
    let heights = [(0, 4), (2, 1), (4, 1), (6, 1), (8, 2)];
    assert_eq!(lights, heights.map(|(column, height)| tiles(column, 0, 1, height)));
}

#[test]
fn the_start_is_the_mark_or_else_the_key_or_else_the_leftmost_checkpoint() {
    let start = |keys, map| blueprint(keys, map).start;
    assert_eq!(start("start = [1, 0]", "..P.|P.@X"), Cell { column: 2, row: 1 });
    assert_eq!(start("start = [1, 0]", "..P.|P..X"), Cell { column: 1, row: 0 });
    let plan = blueprint("", "..P.|P..X");
    assert_eq!((plan.start, plan.checkpoints.len()), (Cell { column: 0, row: 1 }, 2));
}

#[test]
fn a_goal_replaces_the_marked_exits() {
    assert_eq!(blueprint("goal = 'exit'", "@X.|...").exits, [tiles(1, 0, 1, 1)]);
    assert_eq!(blueprint("goal = [0, 1]", "@X.|...").exits, [tiles(0, 1, 1, 1)]);
    let [edge] = blueprint("goal = 'Right_Edge'", "@X.|...").exits[..] else { panic!() };
    assert_eq!(
        [edge.left, edge.top, edge.right, edge.bottom],
        [72, -5_000, 108, 72].map(|n| n * PIXEL)
    );
}

#[test]
fn movement_is_rounded_to_the_nearest_unit() {
    let keys = "watcher_warning = 0.5\n[movement]\ncollider = [12, 28.5]\nrun_speed = 200.01\n\
                gravity = 2000.6\njump_speed = 500\nmax_fall_speed = 700\ncoyote_time = 0.08\n\
                jump_buffer = 0\ndash_speed = 800\ndash_time = 0.2\ndash_cost = 12.5\n\
                [charge]\nfull = 50\nfill = 20.4\ndrain = 0";
    let wanted = Movement {
        width: 43_200,
        height: 102_600,
        run_speed: 12_001,
        jump_speed: 30_000,
        gravity: 2_001,
        fall_speed: 42_000,
        coyote_ticks: 5,
        buffer_ticks: 1,
        dash: Some(Dash { speed: 48_000, ticks: 12, cost: 750 }),
        charge: Some(Charge { full: 3_000, fill: 20, drain: 0 }),
        warning_ticks: 30,
        ..Movement::JUMPER
    };
    assert_eq!(blueprint(keys, "@X").movement, wanted);
}

#[test]
fn a_designers_own_movement_is_read() {
    let keys = "[movement]\nacceleration = 600\nbraking = 1000\nair_acceleration = 200\n\
                fall_gravity = 1500\njump_cut = 1\nair_jumps = 2\nair_jump_speed = 300\n\
                climb_speed = 200\nair_dashes = 2";
    let wanted = Movement {
        acceleration: Some(600),
        braking: Some(1_000),
        air_acceleration: Some(200),
        fall_gravity: Some(1_500),
        jump_cut: Movement::UNCUT,
        air_jumps: 2,
        air_jump_speed: Some(18_000),
        climb_speed: 12_000,
        air_dashes: Some(2),
        ..Movement::SUNLIGHT
    };
    assert_eq!(blueprint(keys, "@X").movement, wanted);
}

#[test]
fn a_jump_rises_as_high_and_as_long_as_it_is_written() {
    for rate in [30, 50, 60, 120] {
        for pull in ["jump_time = 0.4", "gravity = 900"] {
            let keys = format!("[movement]\ntick_rate = {rate}\njump_height = 72\n{pull}");
            let arcs = levelproof_platform::arcs(blueprint(&keys, "@X").movement).unwrap();
            let (ticks, &(_, y)) = (0_i32..).zip(&arcs[0].feet).min_by_key(|(_, at)| at.1).unwrap();
            assert!((72 * PIXEL..72 * PIXEL + PIXEL / 50).contains(&-y), "{keys}: {y}");
            assert_eq!(ticks, rate * 4 / 10, "{keys}");
        }
    }
}

#[test]
fn every_time_follows_the_tick_rate() {
    let keys = "lights = [{ at = [1, 0], pulse = { period = 2, on = 0.5 } }]\n\
                platforms = [{ at = [1, 0], to = [2, 0], period = 60 }]\nmovement.tick_rate = 120";
    let plan = blueprint(keys, "@.WX");
    let (movement, pulse) = (plan.movement, plan.lights[0].pulse.unwrap());
    assert_eq!((pulse.period, pulse.on, plan.watchers[0].period), (240, 60, 288));
    assert_eq!((movement.run_speed, movement.gravity), (220 * PIXEL / 120, 275));
    assert_eq!((movement.coyote_ticks, movement.warning_ticks), (12, 42));
    assert_eq!(movement.dash, Some(Dash { speed: 600 * PIXEL / 120, ticks: 18, cost: 1_500 }));
    assert_eq!(movement.charge.unwrap().drain, 4);
}

#[test]
fn ladders_and_the_goal_of_collecting_are_read() {
    let plan = blueprint("goal = 'collect-all'", ".Ho|@HX");
    assert_eq!((plan.ladders.len(), plan.ladders[0].bottom), (1, 72 * PIXEL));
    assert!(plan.wins_by_collecting && plan.exits.is_empty());
    let hoard = format!("@{}", "o".repeat(257));
    assert_platform_refused("goal = 'collect-all'", &hoard, "257 pickups that must all be");
}

#[test]
fn dash_and_charge_are_switched_off_and_on() {
    let movement = |game, keys| {
        let text = platform_file(keys, "@X").replace("sunlight", game);
        platform_among(&[("a.toml", &text)]).unwrap().level.blueprint().movement
    };
    assert_eq!(movement("sunlight", ""), Movement::SUNLIGHT);
    assert_eq!(movement("Jumper", ""), Movement::JUMPER);
    assert_eq!(movement("sunlight", "charge = false\nmovement.dash = false"), Movement::JUMPER);
    assert_eq!(movement("jumper", "charge = true\nmovement.dash = true"), Movement::SUNLIGHT);
    assert_eq!(movement("jumper", "charge.fill = 35\nmovement.dash_cost = 25"), Movement::SUNLIGHT);
}

#[test]
fn a_level_builds_on_its_game_file() {
    let game = "game = 'jumper'\ntile = 16\ngoal = 'right-edge'\nthreat_budget = 2\ncodex.cup = 'u'\n\
                [movement]\ncollider = [12, 14]\ngravity = 900\n[lints]\ntrivial = 'off'";
    let level =
        "game = 'g.toml'\ntitle = 'A'\nmap = '@..'\ncodex.disc = 'S'\nmovement.gravity = 800";
    let entry = platform_among(&[("a.toml", level), ("g.toml", game)]).unwrap();
    let plan = entry.level.blueprint();
    assert_eq!((plan.tile, plan.movement.width, plan.movement.gravity), (57_600, 43_200, 800));
    assert_eq!(plan.codex, [("cup".into(), 'U'), ("disc".into(), 'S')]);
    assert_eq!((plan.notes.threat_budget, entry.game.name), (Some(2), "jumper"));
    assert_eq!(entry.game.severities["trivial"], Severity::Off);
    assert_eq!((entry.file(), entry.title.as_ref().unwrap().english()), ("a.toml", "A"));
    let place = entry.place(Cell { column: 2, row: 0 }).unwrap();
    assert_eq!((place.line, place.column), (3, 10));
    assert_eq!(entry.place(Cell { column: 3, row: 0 }), None);
}

#[test]
fn a_game_file_is_blamed_for_its_own_faults() {
    for (keys, wanted) in [
        ("[movement]\nrun_speed = 700", "g.toml:2:1: this movement cannot be simulated: a dash"),
        ("[[walls]]\nat = [0, 0]", "g.toml:2:3: `walls` belongs in a level"),
    ] {
        let game = format!("game = 'sunlight'\n{keys}");
        let files = [("a.toml", "game = 'g.toml'\nmap = '@X'"), ("g.toml", &game)];
        let message = platform_among(&files).unwrap_err().to_string();
        assert!(message.starts_with(wanted), "{message}");
    }
}

#[test]
fn a_given_game_reads_text_grids_and_no_push_formats() {
    let files = Memory(&[("a.txt", b"....\r\n@..X\r\n####\r\n"), ("a.xsb", YARD.as_bytes())]);
    let reader = Reader::new(&files, &RULES).with_game("jumper").unwrap();
    let read = |name| reader.read(&Target::new(name, None));
    assert_eq!(only_platform(read("a.txt")).unwrap().level.blueprint().rows, 3);
    assert_refused(push_levels(read("a.xsb")), "`jumper` is a platform game");
}

#[test]
fn a_campaign_holds_both_kinds() {
    let campaign = b"[[levels]]\nfile = 'a.toml'\n[[levels]]\nfile = 'b.toml'\nnote = 'Run'";
    let hall = platform_file("title = 'Hall'", "@X");
    let files =
        [("c.toml", &campaign[..]), ("a.toml", CELLAR.as_bytes()), ("b.toml", hall.as_bytes())];
    let picked = Reader::new(&Memory(&files), &RULES).read(&Target::new("c.toml", Some("hall")));
    let entry = only_platform(picked).unwrap();
    assert_eq!((entry.source.as_str(), entry.chapter.note.unwrap().english()), ("c.toml#2", "Run"));
}

#[test]
fn a_map_may_be_long_up_to_a_limit() {
    let sky = format!("{}|", ".".repeat(2_000)).repeat(12);
    let plan = blueprint("", &format!("{sky}@X|{}", "#".repeat(2_000)));
    assert_eq!((plan.columns, plan.rows, plan.walls.len()), (2_000, 14, 1));
    assert_platform_refused("", &format!("@X{}", ".".repeat(5_554)), "too large: 5556×1");
    assert_platform_refused("tile = 2", &format!("@X{}", "|.".repeat(100_000)), "too large");
}

#[test]
fn a_bad_map_is_refused_at_its_place() {
    for (keys, map, wanted) in [
        ("goal = 'collect-all'", "@.X", "the map has no pickup to collect"),
        ("", "@.$.X", "a.toml:3:3: unknown mark `$`"),
        ("", "@.x", "did you mean `X`, which is `exit`?"),
        ("", "@.@.X", "a.toml:3:3: the map has more than one start"),
        ("", "..X", "no start; mark a cell with `@`"),
        ("", "@..", "no exit; mark a cell with `X`"),
        ("", "..#.|@.PX", "a.toml:4:3: the player, who is 20×38 pixels, does not fit"),
        ("", &format!("@X{}", "W".repeat(17)), "17 hostile Watchers"),
        ("legend.e = ['wall', 'exit']", "@e", "a.toml:3:2: one cell cannot hold both"),
        ("legend.e = ['light', 'shadow']", "@eX", "both `shadow` and `light`"),
        ("start = [2, 0]", ".X", "a.toml:5:9: `start` is outside the map"),
    ] {
        assert_platform_refused(keys, map, wanted);
    }
}

#[test]
fn a_bad_setting_is_refused_at_its_place() {
    for (keys, wanted) in [
        ("budget = 3", "a.toml:5:1: `budget` is a key of push games"),
        ("[push]", "`push` is a key of push games"),
        ("goal = 'npc'", "a.toml:5:8: `npc` is a goal of push games"),
        ("goal = 'rihgt-edge'", "did you mean `right-edge`?"),
        ("goal = [0, 1]", "a.toml:5:8: `goal` is outside the map"),
        ("goal = 3", "or [column, row]"),
        ("start = [0.5, 0]", "a.toml:5:10: expected a column or row"),
        ("start = [0, 0, 0]", "a.toml:5:9: expected 2 numbers"),
        ("tile = 0", "a.toml:5:8: `tile` must be from 2 to 1024 pixels"),
        ("tile = '16'", "expected a number"),
        ("charge = 3", "or a [charge] table"),
        ("charge.drian = 3", "did you mean `drain`?"),
        ("movement.gravty = 3", "did you mean `gravity`?"),
        ("movement.collider = [1]", "[width, height]"),
        ("movement.gravity = 1", "a jump rises for at most 3 seconds"),
        ("movement = { dash = false, dash_time = 1 }", "no effect with `dash = false`"),
        ("movement.tick_rate = 59.94", "`tick_rate` must be a whole number from 20 to 240"),
        ("movement.air_jumps = 9", "`air_jumps` must be a whole number from 0 to 8"),
        ("movement.air_jump_speed = 300", "add `air_jumps = 1`"),
        ("movement.jump_time = 0.4", "`jump_time` needs `jump_height`"),
        ("movement = { jump_height = 64, jump_speed = 300 }", "both set the jump"),
        ("movement = { jump_height = 64, jump_time = 1, gravity = 9 }", "both set the gravity"),
        ("movement.jump_height = 9000", "a jump rises for at most 3 seconds"),
        ("movement.acceleration = 2", "reaches the run speed within 10 seconds"),
        ("movement = { tick_rate = 240, dash_time = 2 }", "from 0.01 to 1.06 seconds"),
        ("legend.e = 'oneway'", "did you mean `one-way`?"),
        ("legend.e = 'crate'", "unknown thing `crate`"),
    ] {
        assert_platform_refused(keys, "@X", wanted);
    }
    for key in ["tile = 16", "[movement]", "[[watchers]]"] {
        assert_refused(read("a.toml", format!("{CELLAR}{key}")), "is a key of platform games");
    }
}

#[test]
fn no_setting_takes_a_wild_number() {
    let movement = "run_speed gravity jump_speed max_fall_speed coyote_time jump_buffer dash_speed dash_time dash_cost \
                    acceleration braking air_acceleration air_braking fall_gravity jump_height jump_cut climb_speed";
    let tables =
        [("", "tile watcher_warning"), ("[charge]", "full fill drain"), ("[movement]", movement)];
    for (table, keys) in tables {
        for key in keys.split(' ') {
            for value in ["nan", "inf", "-inf", "-1", "1e30", "9223372036854775807"] {
                let wanted = format!("a.toml:6:{}: `{key}` must be from", key.len() + 4);
                assert_platform_refused(&format!("{table}\n{key} = {value}"), "@X", &wanted);
            }
        }
    }
}
