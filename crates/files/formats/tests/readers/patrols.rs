//! Pieces that go back and forth with no path drawn for them.

use crate::drawn::*;
use crate::support::assert_platform_refused;
use levelproof_platform::{Blueprint, PIXEL};

/// The corners that each piece's top left goes through, in pixels.
fn paths(plan: &Blueprint) -> Vec<Vec<(i32, i32)>> {
    let in_pixels = |(x, y): (i32, i32)| (x / PIXEL, y / PIXEL);
    plan.pieces.iter().map(|piece| piece.path().into_iter().map(in_pixels).collect()).collect()
}

#[test]
fn a_piece_patrols_the_longer_side_of_its_rectangle() {
    let map = tmx(&objects(
        "<object type='Saw' x='2' y='10' width='20' height='2'/>\
         <object type='Saw' x='30' y='5' width='2' height='20'/>",
    ));
    let with = |keys| {
        let legend = "'class:Saw' = { thing = 'enemy', patrol = 'rectangle', box = [0, 0, 6, 4]";
        paths(&plan(&format!("{legend}{keys} }}"), &[("a.tmx", &map)]))
    };
    assert_eq!(with(""), [[(2, 9), (16, 9)], [(28, 5), (28, 21)]]);
    assert_eq!(with(", heading = 'left'"), [[(16, 9), (2, 9)], [(28, 21), (28, 5)]]);
}

#[test]
fn a_piece_patrols_its_floor_from_an_edge_to_a_wall() {
    let map = tmx(&objects(
        "<object type='Wall' x='5' y='20' width='10' height='10'/>\
         <object type='Ledge' x='15' y='20' width='20' height='2'/>\
         <object type='Wall' x='30' y='17' width='2' height='3'/>\
         <object type='Wall' x='22' y='10' width='2' height='6'/>\
         <object type='Rat' x='10' y='8' width='4' height='4'/>\
         <object type='Rat' x='35' y='8' width='4' height='4'/>",
    ));
    let with = |keys| {
        let ground = "'class:Wall' = 'wall'\n'class:Ledge' = 'one-way'";
        let legend =
            format!("{ground}\n'class:Rat' = {{ thing = 'enemy', patrol = 'floor'{keys} }}");
        plan(&legend, &[("a.tmx", &map)])
    };
    assert_eq!(paths(&with("")), [[(10, 16), (26, 16), (5, 16), (10, 16)]]);
    assert_eq!(paths(&with(", heading = 'left'")), [[(10, 16), (5, 16), (26, 16), (10, 16)]]);
    // The other has no floor.
    assert_eq!(boxes(&with("").unmodelled[0].areas), [[35, 8, 4, 4]]);
}

#[test]
fn each_copy_of_a_tile_patrols_its_own_floor() {
    let rats = "<layer name='Rats' width='4' height='3'>\
                <data encoding='csv'>0,0,0,0,2,0,0,2,0,0,0,0</data></layer>";
    let map = tmx(&format!("{}{rats}", floor("Ground", "1,1,0,1")));
    let legend = "'layer:Ground' = 'wall'\n'layer:Rats' = { thing = 'enemy', patrol = 'floor' }";
    let wanted = [vec![(0, 10), (10, 10), (0, 10)], vec![(30, 10)]];
    assert_eq!(paths(&plan(legend, &[("a.tmx", &map)])), wanted);
}

#[test]
fn a_piece_that_is_drawn_near_its_line_may_snap_to_it() {
    let map = tmx(&objects(
        "<object name='rail' x='5' y='10'><polyline points='0,0 20,0'/></object>\
         <object type='Lift' x='24' y='12' width='6' height='2'>\
         <properties><property name='path' value='rail'/></properties></object>",
    ));
    let with = |snap| {
        let legend =
            format!("'name:rail' = 'ignore'\n'class:Lift' = {{ thing = 'moving', snap = {snap} }}");
        paths(&plan(&legend, &[("a.tmx", &map)]))
    };
    assert_eq!(with(false), [[(24, 12), (4, 12)]]);
    assert_eq!(with(true), [[(2, 9), (22, 9)]]);
}

#[test]
fn a_bad_patrol_is_refused() {
    for (table, wanted) in [
        ("{ thing = 'enemy', patrol = 'floor' }", "`patrol` is for an editor's map"),
        ("{ thing = 'enemy', patrol = 'rectangle' }", "needs a size of its own; add `box = "),
        ("{ thing = 'enemy', patrol = 'flor' }", "`flor`"),
        ("{ thing = 'enemy', patrol = 'floor', by = [1, 0] }", "both `patrol` and `by`"),
        ("{ thing = 'enemy', heading = 'left' }", "`heading` needs a `patrol`"),
        ("{ thing = 'spikes', patrol = 'floor' }", "`spikes` takes no `patrol`"),
    ] {
        assert_platform_refused(&format!("legend.v = {table}"), "@vX|###", wanted);
    }
}
