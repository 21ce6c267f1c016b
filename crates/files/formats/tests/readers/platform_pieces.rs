//! The tables of platform levels.

use crate::support::*;
use levelproof_platform::{Cell, PIXEL, PlatformKind, Pulse, Watcher};

const TILE: i32 = 36 * PIXEL;

#[test]
fn terrain_tables_add_to_the_map() {
    let plan = blueprint(EVERY_TABLE, EVERY_MARK);
    assert_eq!(plan.walls[1..], [tiles(8.5, -1, 0.25, 2)]);
    let lights: Vec<_> = plan.lights.iter().map(|one| (one.name.as_deref(), one.pulse)).collect();
    let pulse = |period, on, offset| Some(Pulse { period, on, offset });
    assert_eq!(
        lights,
        [(None, None), (Some("lamp"), pulse(120, 30, 15)), (None, pulse(60, 30, 0))]
    );
    assert_eq!((plan.relays[0].area, &plan.relays[0].lights[..]), (tiles(1, 2, 1, 1), &[1][..]));
    let kinds: Vec<_> = plan.platforms[2..].iter().map(|platform| platform.kind).collect();
    let moving = PlatformKind::Moving { travel: (2 * TILE, -TILE / 2), period: 180 };
    assert_eq!(kinds, [PlatformKind::OneWay, PlatformKind::Light, PlatformKind::Beam(1), moving]);
}

#[test]
fn cipher_tables_are_read_in_capitals() {
    let plan = blueprint(EVERY_TABLE, EVERY_MARK);
    let clues = plan.clues.iter();
    let clues: Vec<_> =
        clues.map(|one| (&*one.glyph, one.letter, one.is_dormant_watcher)).collect();
    assert_eq!(clues, [("disc", 'S', false), ("cup", 'U', true)]);
    let terminal = &plan.terminals[0];
    assert_eq!((terminal.area, terminal.word()), (tiles(7, 2, 1, 1), "SUN".into()));
    assert_eq!(
        (&terminal.guesses[..], terminal.hint.as_ref().map(|hint| hint.get("es"))),
        (&['N'][..], Some("A star"))
    );
    let eye = tiles(3, 0, 1, 1).centre();
    assert_eq!(
        plan.watchers,
        [Watcher { eye, sweep: [10, -80], cone: 20, range: 9 * TILE / 2, period: 180 }]
    );
}

#[test]
fn watchers_that_share_a_large_box_are_one_great_watcher() {
    let map = "......\n......\n......\n@....X\n######";
    let tables =
        |area: &str| format!("watchers = [{{ area = {area} }}, {{ area = {area}, cone = 9 }}]");
    let plan = blueprint(&tables("[1, 0, 3, 2]"), map);
    assert_eq!(plan.notes.great_watchers, [tiles(1, 0, 3, 2)]);
    let eyes: Vec<_> = plan.watchers.iter().map(|watcher| watcher.eye).collect();
    assert_eq!(eyes, [tiles(1, 0, 3, 2).centre(); 2]);
    assert_platform_refused(&tables("[1, 0, 3, 1]"), map, "already in this place");
}

#[test]
fn notes_are_kept() {
    let plan = blueprint(EVERY_TABLE, EVERY_MARK);
    assert_eq!((plan.landmarks[0].area, &*plan.landmarks[0].name), (tiles(0, 0, 1, 3), "mast"));
    let notes = plan.notes;
    let rooms: Vec<_> = notes.rooms.iter().map(|room| (&*room.name, room.is_required)).collect();
    assert_eq!(rooms, [("1A", true), ("1B", false)]);
    assert_eq!(notes.prompts[0].text.get("es"), "Run");
    assert_eq!(["es", "fr"].map(|code| notes.prompts[1].text.get(code)), ["Salta", "Jump"]);
    assert_eq!((notes.route.unwrap().0.len(), notes.threat_budget), (3, Some(1)));
    assert_eq!(
        (notes.bays, notes.refuges),
        (vec![Cell { column: 4, row: 1 }], vec![Cell::default()])
    );
}

#[test]
fn tables_configure_marks_or_take_the_rest_from_the_left_or_add_pieces() {
    let keys = "watchers = [{ cone = 1 }, { at = [1, 1], cone = 2 }, { at = [0, 0], cone = 3 }, { cone = 4 }]";
    let watchers = blueprint(keys, "...W.W|.WW...|@....X").watchers;
    let found: Vec<_> = watchers.iter().map(|one| (one.eye.0 / TILE, one.cone)).collect();
    assert_eq!(found, [(2, 1), (1, 2), (0, 3), (3, 4), (5, 30)]);
    let eye = tiles(5, 0, 1, 1).centre();
    assert_eq!(
        watchers[4],
        Watcher { eye, sweep: [-45, 45], cone: 30, range: 8 * TILE, period: 144 }
    );
}

#[test]
fn a_mark_with_no_table_shows_the_lines_to_add() {
    let lines = "add the lines `[[clues]]`, `at = [1, 0]`, `glyph = \"disc\"`, `letter = \"S\"`";
    assert_platform_refused(
        "",
        "@CX",
        &format!("a.toml:3:2: this clue has no [[clues]] table; {lines}"),
    );
    assert_platform_refused(
        "",
        "@TX",
        "`word = \"SUN\"`, `glyphs = [\"disc\", \"cup\", \"needle\"]`",
    );
}

#[test]
fn a_fault_is_refused_on_its_line() {
    // What to replace, with what, and the cause.
    for (good, bad, cause) in [
        ("light = 'lamp'", "light = 'lmap'", "unknown light `lmap`; did you mean `lamp`?"),
        ("['lamp']", "['sun']", "unknown light `sun`; use one of `lamp`"),
        ("['lamp']", "[]", "at least one light"),
        ("at = [6, 0], pulse", "at = [6, 0], name = 'lamp', pulse", "two lights are named `lamp`"),
        ("'1B'", "'1A'", "two rooms are named `1A`"),
        ("on = 0.5", "on = 2", "shorter than `period`"),
        ("period = 2,", "period = nan,", "`period` must be from 0.03 to 60 seconds"),
        ("'beam'", "'baem'", "did you mean `beam`?"),
        ("'beam'", "'one-way'", "`light` is for a beam platform"),
        (", light = 'lamp'", "", "a beam platform needs `light`"),
        ("0.5], period = 3", "0.5]", "a moving platform needs `to` and `period`"),
        ("[7, 0.5]", "[700, 0.5]", "1,200 pixels a second"),
        ("[8.5, -1, 0.25, 2]", "[8.5, -1, 0.25]", "[column, row, width, height]"),
        ("[8.5, -1, 0.25, 2]", "[8.5, -1, 0, 2]", "`width` must be above 0"),
        ("[8.5, -1, 0.25, 2]", "[8.5, -1, 1, -2]", "`height` must be from 0"),
        ("[8.5, -1, 0.25, 2]", "[1e20, 0, 1, 1]", "`column` must be from"),
        ("[8.5, -1, 0.25, 2]", "[10, 0, 1, 1]", "outside the map; columns run from 0 to 9"),
        ("[8.5, -1, 0.25, 2]", "[0, 2, 1, 1]", "does not fit at the start"),
        ("area = [8.5, -1, 0.25, 2]", "", "does not say where it is"),
        ("area = [8.5", "at = [1, 1], area = [8.5", "both `at` and `area`"),
        ("cone = 20", "cone = 200", "`cone` must be from 1 to 180 degrees"),
        (
            "cone = 20",
            "cone = 20, at = [3, 3]",
            "in a wall, where it can see nothing (column 3, row 3)",
        ),
        ("cone = 20", "glyph = 'cup'", "add `dormant = true`"),
        ("[10, -80]", "[10, inf]", "`sweep` must be from -360 to 360"),
        ("range = 4.5", "rnage = 4.5", "did you mean `range`?"),
        ("dormant = true", "dormant = true, cone = 9", "takes no `sweep`"),
        (", letter = 'U'", "", "needs `glyph` and `letter`"),
        ("letter = 's' }", "letter = 's' }, { glyph = 'a', letter = 'a' }", "no clue left"),
        (
            "'s' }",
            "'s', at = [4, 2] }, { glyph = 'a', letter = 'a', at = [4, 2] }",
            "already in this place",
        ),
        ("letter = 's'", "letter = 'so'", "`so` is not one letter"),
        ("glyph = 'disc'", "glyph = 'ring'", "`ring` is `S` here, and `O` elsewhere"),
        ("'sun'", "'son'", "`cup` is `O` here, and `U` elsewhere"),
        ("'needle'", "'disc'", "`disc` is `N` here, and `S` elsewhere"),
        ("'sun'", "'suns'", "a glyph for each letter: 4, and not 3"),
        ("'sun'", "'s n'", "with no spaces"),
        ("['n']", "['x']", "the guess `X` is not in `SUN`"),
        ("-> X", "-> Q", "`Q` in the route means nothing"),
        ("[[4, 1]]", "[[4, 4]]", "`bays` is outside the map"),
        ("[[0, 0]]", "[0, 0]", "expected a list"),
    ] {
        let (before, _) = EVERY_TABLE.split_once(good).expect(good);
        let line = 8 + before.matches('\n').count();
        let keys = EVERY_TABLE.replacen(good, bad, 1);
        assert_platform_refused(&keys, EVERY_MARK, cause);
        assert_platform_refused(&keys, EVERY_MARK, &format!("a.toml:{line}:"));
    }
}

#[test]
fn a_level_and_its_rooms_have_target_times() {
    let keys = "minutes = [2, 3.5]\nrooms = [{ name = 'A', at = [0, 0], minutes = 1 }]";
    let notes = blueprint(keys, "@X\n##").notes;
    let times = [notes.time, notes.rooms[0].time].map(|time| time.map(|it| (it.least, it.most)));
    assert_eq!(times, [Some((120, 210)), Some((45, 75))]);
    for wrong in ["0", "-1", "nan", "'2'", "[3, 2]", "[1]", "[1, 2, 3]", "601"] {
        assert_platform_refused(&format!("minutes = {wrong}"), "@X\n##", "or [least, most]");
    }
}
