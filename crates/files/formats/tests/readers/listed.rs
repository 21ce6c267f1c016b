//! The listed pieces and moves, in text maps.

use crate::support::*;
use levelproof_formats::{Look, Reader};
use levelproof_platform::{Area, Blueprint, Kind, Moves, PIXEL, Piece, Unit, UnknownKind, Value};
use std::path::Path;

/// It has one `Z`, on line 4 in column 3.
const MAP: &str = ".....|@.Z.X|#####";

fn named(plan: &Blueprint) -> Vec<(&str, Area)> {
    plan.pieces.iter().map(|piece| (piece.kind.name, piece.area)).collect()
}

fn move_named(name: &str) -> &'static Kind {
    Moves::KINDS.iter().find(|kind| kind.name == name).unwrap()
}

#[test]
fn every_key_of_every_piece_takes_its_own_example() {
    for (kind, key) in Piece::KINDS.iter().flat_map(|it| it.keys.iter().map(move |key| (it, key))) {
        let companions: &[_] = match key.name {
            _ if key.unit.is_way() => &[],
            _ if key.unit == Unit::Degrees => &["radius"],
            "on" | "off" => &["by", "on", "off"],
            _ => &["by"],
        };
        let keys = kind
            .keys
            .iter()
            .filter(|other| *other == key || other.is_required || companions.contains(&other.name));
        let keys: Vec<_> = keys.map(|key| format!("{} = {}", key.name, key.example)).collect();
        let legend = format!(
            "legend.Z = {{ thing = '{}', {} }}\nlegend.a = {{ thing = 'portal', name = 'attic' }}",
            kind.name,
            keys.join(", ")
        );
        let plan = blueprint(&legend, ".......|@.Z.X.a|#######");
        assert_eq!(named(&plan)[0], (kind.name, tiles(2, 1, 1, 1)));
        assert!(plan.pieces[0].values.get(key.name).is_some(), "{legend}");
    }
}

#[test]
fn keys_are_measured_by_the_level_and_not_by_the_file_that_has_the_legend() {
    let game = "game = 'jumper'\n[legend]\n\
        Z = { thing = 'enemy', by = [2, -0.5], speed = 120, phase = 0.5 }\n\
        a = { thing = 'ability', gives = { air_jumps = 2, drop_through = true } }\n\
        k = { thing = 'key', name = ' Red' }";
    let level = "game = 'g.toml'\ntile = 50\nmap = '''\n@Zak.X\n######'''\n\
        [movement]\ntick_rate = 120\nrun_speed = 100";
    let entry = platform_among(&[("a.toml", level), ("g.toml", game)]).unwrap();
    let plan = entry.level.blueprint();
    let [enemy, ability, key] = &plan.pieces[..] else { panic!("{:?}", plan.pieces) };
    assert_eq!(enemy.values.get("by"), Some(&Value::Offset((100 * PIXEL, -25 * PIXEL))));
    assert_eq!((enemy.values.speed("speed"), enemy.values.ticks("phase")), (Some(PIXEL), Some(60)));
    assert_eq!(key.values.name("name"), "red");
    let Some(Value::Gift(gift)) = ability.values.get("gives") else { panic!("{ability:?}") };
    assert_eq!(gift.before, plan.movement);
    assert_eq!((gift.after.air_jumps, gift.after.run_speed), (2, plan.movement.run_speed));
    assert!(gift.after.moves.get(move_named("drop_through")).is_some());
}

#[test]
fn alike_cells_join_if_their_kind_does() {
    let legend = "[legend]\nw = 'water'\nv = 'water'\nc = 'crumble'\n\
        m = { thing = 'moving', by = [1, 0] }\n\
        D = { thing = 'door', name = 'a' }\nE = { thing = 'door', name = 'b' }";
    let plan = blueprint(legend, "..wv.mm.DE...|@.ww.mm.DEccX|#############");
    let wanted = [
        ("water", tiles(2, 0, 2, 2)),
        ("moving", tiles(5, 0, 2, 1)),
        ("moving", tiles(5, 1, 2, 1)),
        ("door", tiles(8, 0, 1, 2)),
        ("door", tiles(9, 0, 1, 2)),
        ("crumble", tiles(10, 1, 1, 1)),
        ("crumble", tiles(11, 1, 1, 1)),
    ];
    assert_eq!(named(&plan), wanted);
}

#[test]
fn light_falls_through_a_piece_unless_it_looks_solid() {
    let plan = blueprint("[legend]\nk = 'key'\nc = 'crumble'", "..L.L.|@.k.cX|######");
    let lights: Vec<_> = plan.lights.iter().map(|light| light.area).collect();
    assert_eq!(lights, [tiles(2, 0, 1, 2), tiles(4, 0, 1, 1)]);
}

#[test]
fn what_moves_and_has_no_way_to_go_is_a_doubt() {
    for (thing, kind) in [("enemy", UnknownKind::Enemy), ("moving", UnknownKind::Piece)] {
        let plan = blueprint(&format!("legend.Z = {{ thing = '{thing}', speed = 50 }}"), MAP);
        let [doubt] = &plan.unmodelled[..] else { panic!("{:?}", plan.unmodelled) };
        assert_eq!((doubt.unknown.kind, &doubt.areas[..]), (kind, &[tiles(2, 1, 1, 1)][..]));
        assert!(doubt.unknown.fix.contains("by = [3, 0]") && plan.pieces.is_empty());
    }
}

#[test]
fn a_bad_key_of_a_piece_is_refused_at_its_place() {
    for (entry, wanted) in [
        ("'spring'", "7:12: `spring` needs `speed`; write `{ thing = \"spring\", speed = 700 }`"),
        ("{ thing = 'spring', sped = 7 }", "7:32: unknown key `sped`; did you mean `speed`?"),
        ("{ thing = 'key', delay = 7 }", "7:29: `key` takes no `delay`; remove it: it is for"),
        ("{ thing = 'spring', speed = -7 }", "7:40: `speed` of `spring` must be 1 to 6,000"),
        ("{ thing = 'spring', speed = nan }", "7:40: `speed` of `spring` must be"),
        ("{ thing = 'spring', speed = 'a' }", "7:40: `speed` of `spring` must be"),
        ("{ thing = 'enemy', by = [1] }", "7:36: `by` of `enemy` must be [across, down]"),
        ("{ thing = 'enemy', by = [1e9, 0] }", "7:36: `by` of `enemy` must be"),
        ("{ thing = 'enemy', path = [] }", "7:38: `path` of `enemy` must be a list of 1 to 256"),
        ("{ thing = 'door', spends = 1 }", "7:39: `spends` of `door` must be true or false"),
        ("{ thing = 'slope-up', solid = 'lime' }", "did you mean `line`?"),
        ("{ thing = 'ability', gives = { air_jump = 1 } }", "7:41: in `gives`: unknown key"),
        ("{ thing = 'ability', gives = { air_jumps = 99 } }", "7:41: in `gives`: `air_jumps` must"),
        ("{ thing = 'ability', gives = { tick_rate = 30 } }", "cannot change `collider` or"),
        ("{ thing = 'ability', gives = { wall_jump = true } }", "a wall jump needs its numbers"),
        ("{ thing = 'portal', to = 'Moon' }", "4:3: this portal leads to `moon`, and no other"),
        ("{ thing = 'moving', by = [1, 0], path = [[1, 1]] }", "4:3: this has both `by` and"),
    ] {
        assert_platform_refused(&format!("legend.Z = {entry}"), MAP, wanted);
    }
    let unused = "legend.Y = { thing = 'crumble', delay = 999 }";
    assert_platform_refused(unused, ".|@X|##", "7:41: `delay` of `crumble` must be 0 to 120");
}

#[test]
fn a_move_is_turned_on_by_a_flag_a_table_or_its_only_number() {
    let with = |keys: &str| blueprint(&format!("[movement]\n{keys}"), ".|@X|##");
    let corner = |keys| with(keys).movement.moves.get(move_named("corner_forgiveness"));
    let width = |keys| corner(keys).and_then(|values| values.length("width"));
    assert_eq!(width("corner_forgiveness = true"), Some(4 * PIXEL));
    assert_eq!(width("corner_forgiveness = 6"), Some(6 * PIXEL));
    assert_eq!(width("corner_forgiveness = { width = 1.5 }"), Some(3 * PIXEL / 2));
    assert_eq!(width("corner_forgiveness = false"), None);

    let unknown = with("wall_jump = true");
    assert_eq!(unknown.movement.moves, Moves::NONE);
    assert_eq!(unknown.unmodelled[0].unknown.kind, UnknownKind::OtherMove);
}

#[test]
fn a_level_changes_only_the_keys_of_a_move_that_it_names() {
    let game = "game = 'jumper'\n[movement]\nauto_run = true\nwall_jump = { push = 120, lock = 1 }";
    let level = "game = 'g.toml'\nmap = '''\n.\n@X\n##'''\n[movement]\ntick_rate = 120\n\
                 jump_speed = 240\nauto_run = false\nwall_jump.lock = 0.5";
    let entry = platform_among(&[("a.toml", level), ("g.toml", game)]).unwrap();
    let moves = entry.level.blueprint().movement.moves;
    let jump = moves.get(move_named("wall_jump")).unwrap();
    assert_eq!((jump.speed("speed"), jump.speed("push")), (Some(2 * PIXEL), Some(PIXEL)));
    assert_eq!((jump.ticks("lock"), moves.get(move_named("auto_run"))), (Some(60), None));
}

#[test]
fn a_bad_move_is_refused_at_its_place() {
    for (line, wanted) in [
        ("auto_ran = true", "8:1: unknown key `auto_ran`; did you mean `auto_run`?"),
        ("auto_run = 1", "8:12: `auto_run` is true or false"),
        ("auto_run = 'yes'", "8:12: invalid type"),
        ("wall_jump = 400", "8:13: `wall_jump` has several keys; write it like"),
        ("wall_jump = { posh = 1 }", "8:15: `wall_jump` takes no `posh`; did you mean `push`?"),
        ("wall_jump = { speed = 0 }", "8:23: `speed` of `wall_jump` must be 1 to 6,000"),
        ("ledge_forgiveness = 65", "8:21: `height` of `ledge_forgiveness` must be 0 to 64"),
    ] {
        assert_platform_refused(&format!("[movement]\n{line}"), ".|@X|##", wanted);
    }
}

#[test]
fn collect_then_exit_takes_both() {
    let goal = "goal = 'collect-then-exit'";
    let plan = blueprint(goal, ".|@oX|###");
    assert!(plan.exit_needs_pickups && !plan.wins_by_collecting && plan.exits.len() == 1);
    assert_platform_refused(goal, ".|@.X|###", "no pickup");
    assert_platform_refused(goal, ".|@o.|###", "no exit");
}

#[test]
fn a_sketch_keeps_the_pieces_that_it_can() {
    let legend = "[legend]\np = { thing = 'portal', to = 'b' }\nZ = 'spring'\nk = 'key'";
    let text = platform_file(legend, ".....|@pZk.|#####");
    let files = Memory(&[("a.toml", text.as_bytes())]);
    let sketch = Reader::new(&files, &RULES).sketch(Path::new("a.toml")).unwrap();
    let Look::Platform { level, has_start: true, .. } = sketch.look else { panic!("{sketch:?}") };
    let wanted = [("portal", tiles(1, 1, 1, 1)), ("key", tiles(3, 1, 1, 1))];
    assert_eq!(named(level.blueprint()), wanted);
}
