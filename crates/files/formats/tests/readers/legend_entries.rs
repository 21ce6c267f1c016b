//! Ranges in a legend's selectors, and entries that are tables.

use crate::drawn::*;
use crate::support::{assert_platform_refused, assert_refused, blueprint, only_platform, read};

const TILES: &str = "<tileset firstgid='11' name='Sharp-Set' tilewidth='10' tileheight='10'/>";

fn four_tiles(row: &str) -> String {
    tmx(&format!("{TILES}{}", floor("Ground", row)))
}

#[test]
fn a_range_holds_both_its_ends() {
    for range in ["tile:12-13", "TILE: 12 - 13", "tile:sharp-set=1-2"] {
        let plan = plan(&format!("'{range}' = 'wall'"), &[("a.tmx", &four_tiles("11,12,13,14"))]);
        assert_eq!(boxes(&plan.walls), [[10, 20, 20, 10]], "{range}");
    }
    let values = ldtk_layer("Solid", "IntGrid", r#""intGridCsv": [0,0,0,0,0,0,0,0,1,2,3,4]"#);
    let project = ldtk(&ldtk_level("A", (0, 0), &values));
    let plan = plan("'value:Solid=2-3' = 'wall'", &[("a.ldtk", &project)]);
    assert_eq!(boxes(&plan.walls), [[10, 20, 20, 10]]);
}

#[test]
fn of_a_range_and_a_tile_the_later_decides() {
    let map = four_tiles("11,12,13,14");
    let plan = plan("'tile:11-14' = 'wall'\n'tile:12' = 'ignore'", &[("a.tmx", &map)]);
    assert_eq!(boxes(&plan.walls), [[0, 20, 10, 10], [20, 20, 20, 10]]);

    let game = format!("{GAME}'tile:12' = 'ignore'\n'tile:11-14' = 'wall'\n'tile:20-30' = 'wall'");
    let entry = only_platform(read_with(&game, &[("a.tmx", &map)])).unwrap();
    let causes: Vec<_> =
        entry.warnings.unused_legend.iter().map(|warning| &warning.cause).collect();
    assert!(causes[0].contains("`tile:12` has no effect: `tile:11-14` decides"), "{causes:?}");
    assert!(causes[1].contains("`tile:20-30` matches nothing"), "{causes:?}");
}

#[test]
fn a_bad_range_is_refused() {
    for (selector, wanted) in [
        ("tile:14-11", "7:1: the range in `tile:14-11` runs backwards"),
        ("tile:11-", "is not a tile or a range"),
        ("tile:11..14", "is not a tile or a range"),
        ("tile:Set=1,2", "is not a tile or a range"),
    ] {
        assert_fault(&format!("{GAME}'{selector}' = 'wall'"), &[("a.tmx", &tmx(""))], wanted);
    }
}

#[test]
fn a_box_flips_with_its_tile() {
    let flipped = [11, 11 | 1 << 31, 11 | 1 << 30, 11 | 1 << 29].map(|gid: u32| gid.to_string());
    let legend = "'tile:11' = { thing = 'spikes', box = [1, 6, 3, 4] }";
    let plan = plan(legend, &[("a.tmx", &four_tiles(&flipped.join(",")))]);
    let wanted = [[1, 26, 3, 4], [16, 26, 3, 4], [21, 20, 3, 4], [36, 21, 4, 3]];
    assert_eq!(boxes(&plan.spikes), wanted);
}

#[test]
fn a_box_is_measured_from_an_objects_top_left() {
    let things = objects(
        "<object type='Saw' x='10' y='10' width='8' height='8'/>\
         <object type='Saw' gid='11' x='20' y='30' width='10' height='10'/>\
         <object type='Saw' x='40' y='10' width='8' height='8' rotation='90'/>\
         <object type='Bat' x='15' y='5'><point/></object>",
    );
    let legend = "'class:Saw' = { thing = 'spikes', box = [1, 2, 3, 4] }\n\
                  'class:Bat' = { thing = 'enemy', box = [-2, -2, 4, 4] }";
    let plan = plan(legend, &[("a.tmx", &tmx(&format!("{TILES}{things}")))]);
    assert_eq!(boxes(&plan.spikes), [[11, 12, 3, 4], [21, 22, 3, 4], [34, 11, 4, 3]]);
    assert_eq!(boxes(&plan.unmodelled[0].areas), [[13, 3, 4, 4]]);
}

#[test]
fn a_box_is_for_the_hazard_alone() {
    let legend = "'tile:11' = { thing = ['wall', 'spikes'], box = [2, -3, 6, 3] }";
    let plan = plan(legend, &[("a.tmx", &four_tiles("0,11,0,0"))]);
    assert_eq!(boxes(&plan.walls), [[10, 20, 10, 10]]);
    assert_eq!(boxes(&plan.spikes), [[12, 17, 6, 3]]);
}

#[test]
fn a_mark_takes_a_box() {
    let legend =
        "[legend]\nv = { thing = 'spikes', box = [0, 0, 36, 9] }\n'%' = { thing = 'wall' }";
    let plan = blueprint(legend, "..vv.|@..^X|##%##");
    assert_eq!(boxes(&plan.spikes), [[72, 0, 72, 9], [108, 54, 36, 18]]);
    assert_eq!(boxes(&plan.walls), [[0, 72, 180, 36]]);
}

#[test]
fn ground_and_markers_take_a_box() {
    let things = objects(
        "<object type='Hero' x='10' y='2' width='20' height='4'/>\
         <object type='Flag' x='30' y='10'><point/></object>",
    );
    let legend = "'tile:11' = { thing = 'wall', box = [0, 5, 10, 5] }\n\
                  'tile:12' = { thing = 'one-way', box = [5, 0, 5, 2] }\n\
                  'class:Hero' = { thing = 'start', box = [14, 8, 4, 4] }\n\
                  'class:Flag' = { thing = 'exit', box = [-1, -6, 2, 6] }";
    let map = tmx(&format!("{TILES}{}{things}", floor("Ground", "11,11,12,0")));
    let plan =
        plan_with(&format!("{}{legend}", GAME.replace("right-edge", "exit")), &[("a.tmx", &map)]);
    assert_eq!(boxes(&plan.walls), [[0, 25, 20, 5]]);
    assert_eq!(boxes([&plan.platforms[0].area]), [[25, 20, 5, 2]]);
    assert_eq!(boxes([&plan.spawn_body(None)]), [[24, 10, 4, 4]]);
    assert_eq!(boxes(&plan.exits), [[29, 4, 2, 6]]);

    let legend = "[legend]\n_ = { thing = 'wall', box = [0, 18, 36, 18] }\n\
                  o = { thing = 'pickup', inset = [8, 8, 8, 8] }";
    let plan = blueprint(legend, "....|@o.X|#__#");
    assert_eq!(boxes(&plan.walls), [[0, 72, 36, 36], [36, 90, 72, 18], [108, 72, 36, 36]]);
    assert_eq!(boxes(&plan.pickups), [[44, 44, 20, 20]]);
}

#[test]
fn a_box_is_for_a_piece_before_the_ground() {
    let legend = "'tile:11' = { thing = ['wall', 'spring'], speed = 9, box = [0, -2, 10, 2] }";
    let plan = plan(legend, &[("a.tmx", &four_tiles("0,11,0,0"))]);
    assert_eq!(boxes(&plan.walls), [[10, 20, 10, 10]]);
    assert_eq!(boxes([&plan.pieces[0].area]), [[10, 18, 10, 2]]);
}

#[test]
fn an_inset_follows_each_objects_size_and_turn() {
    let things = objects(
        "<object type='Lava' x='0' y='20' width='12' height='8'/>\
         <object type='Lava' x='40' y='5' width='20' height='9' rotation='90'/>\
         <object type='Lava' x='15' y='5' width='9' height='9'><ellipse/></object>",
    );
    let legend = "'class:Lava' = { thing = 'spikes', inset = [1, 3, 2, -1] }";
    let plan = plan(legend, &[("a.tmx", &tmx(&things))]);
    assert_eq!(boxes(&plan.spikes), [[1, 23, 9, 6], [30, 6, 7, 17]]);
    assert_eq!(boxes(&plan.unmodelled[0].areas), [[16, 8, 6, 7]]);
}

#[test]
fn joined_selectors_must_all_match_and_beat_any_one() {
    let map = tmx(&format!(
        "{TILES}{}{}",
        floor("Nuts &amp; Bolts", "11,12,13,0"),
        floor("Ground", "0,0,0,12")
    ));
    let legend = "'LAYER:nuts & bolts&tile:12-13' = 'one-way'\n\
                  'tile:13 & layer:Nuts & Bolts & tile:11-13' = 'ladder'\n\
                  'tile:11 & layer:Ground' = 'spikes'\n\
                  'tile:11-14' = 'wall'";
    let entry = only_platform(read_with(&format!("{GAME}{legend}"), &[("a.tmx", &map)])).unwrap();
    let plan = entry.level.blueprint();
    assert_eq!(boxes(&plan.walls), [[0, 20, 10, 10], [30, 20, 10, 10]]);
    assert_eq!(boxes(plan.platforms.iter().map(|it| &it.area)), [[10, 20, 10, 10]]);
    assert_eq!(boxes(&plan.ladders), [[20, 20, 10, 10]]);
    let [unused] = &entry.warnings.unused_legend[..] else {
        panic!("{:?}", entry.warnings.unused_legend)
    };
    assert!(unused.cause.contains("`tile:11 & layer:Ground` matches nothing"), "{unused}");

    for (selector, wanted) in [
        ("layer:A & tile:3-1", "the range in `tile:3-1` runs backwards"),
        ("layer:A & type:B", "unknown selector `type:B`"),
        ("& class:B", "a legend's mark is one character"),
    ] {
        assert_fault(&format!("{GAME}'{selector}' = 'wall'"), &[("a.tmx", &tmx(""))], wanted);
    }
}

#[test]
fn a_bad_table_is_refused() {
    for (table, wanted) in [
        ("{ box = [0, 0, 1, 1] }", "missing key `thing`"),
        ("{ thing = 'spike' }", "unknown thing `spike`; did you mean `spikes`?"),
        ("{ thing = 'spikes', bx = [] }", "unknown key `bx`"),
        ("{ thing = 'light', box = [0, 0, 1, 1] }", "`light` takes no `box`; remove it"),
        ("{ thing = 'spring', speed = '=power' }", "a text map's mark has none"),
        ("{ thing = 'start', box = [0, 0, 1, 1] }", "in a text map, `start` takes no `box`"),
        ("{ thing = 'wall', inset = [0, 0, 1] }", "expected 4 numbers: [left, top, right, bottom]"),
        ("{ thing = 'wall', inset = [0, nan, 1, 1] }", "an inset must be from -4096"),
        ("{ thing = 'wall', inset = [0, 0, 1, 1], box = [0, 0, 1, 1] }", "both `box` and `inset`"),
        ("{ thing = 'spikes', box = [0, 0, 1] }", "expected 4 numbers"),
        ("{ thing = 'spikes', box = [0, 0, 0, 1] }", ":38: a box's width must be from 0.1"),
        ("{ thing = 'spikes', box = [nan, 0, 1, 1] }", "a box's left must be from -4096"),
    ] {
        assert_platform_refused(&format!("[legend]\nv = {table}"), "@vX|###", wanted);
    }
    let push = "game = 'aventura'\nmap = '@N'\nlegend.v = { thing = 'spikes', box = [0, 0, 1, 1] }";
    assert_refused(read("a.toml", push), "nothing in this kind of game has one");
}
