use crate::support::*;

fn assert_cellars(text: &str, names: &[&str]) {
    let levels = read("tiles.h", text);
    assert_eq!(titles(&levels), names);
    for map in drawn(&levels) {
        let rows: Vec<_> = map.lines().collect();
        assert_eq!(rows[1..3], ["#@ $  ##########", "#  e N##########"]);
        assert_eq!(rows.len(), 12);
    }
}

#[test]
fn every_way_to_declare_an_array_is_read() {
    let tiles = cellar_tiles().join(",");
    for declaration in [
        "u16 cellar[768] = {TILES};",
        "static const unsigned short cellar[] =\n{\nTILES,\n};",
        "u16 cellar[32 * 24] __attribute__((aligned(4))) = {TILES};",
        "u16 cellar[768] {TILES};",
        "std::array<u16, 768> cellar = {{TILES}};",
        "#pragma once\nchar quote = '\"'; char *text = \"\\\"{\";\nu16 cellar[] = {/* 1, */ TILES // 2,\n};",
        "/* u16 old[] = {TILES}; */ u16 cellar[] = {TILES};",
    ] {
        assert_cellars(&declaration.replace("TILES", &tiles), &["cellar"]);
    }
}

#[test]
fn numbers_are_read_as_c_reads_them() {
    let spellings: [fn(u32) -> String; 3] =
        [|tile| format!("{tile:#06X}"), |tile| format!("0{tile:o}"), |tile| format!("{tile}u")];
    for spell in spellings {
        let tiles: Vec<_> =
            cellar_tiles().iter().map(|tile| spell(tile.parse().unwrap())).collect();
        assert_cellars(&format!("int a[] = {{{}}};", tiles.join(", ")), &["a"]);
    }
}

#[test]
fn arrays_of_rows_and_of_levels_are_read() {
    let rows: Vec<_> =
        cellar_tiles().chunks(32).map(|row| format!("{{{}}}", row.join(","))).collect();
    let level = format!("{{{}}}", rows.join(",\n"));
    let text = format!("int one[24][32] = {level};\nint all[2][24][32] = {{{level}, {level}}};");
    assert_cellars(&text, &["one", "all[0]", "all[1]"]);
}

#[test]
fn art_is_passed_over() {
    let art = format!("int small[] = {{0, 38}}; int title[] = {{{}}};", "46,".repeat(768));
    assert_cellars(&format!("{art} int a[] = {{{}}};", cellar_tiles().join(",")), &["a"]);
    assert_refused(read("a.h", art), "`title` lacks a start or an npc");
}

#[test]
fn a_damaged_level_is_refused_and_keeps_its_number() {
    let good = cellar_tiles().join(",");
    for (bad, cause) in [
        (good.replacen("46,", "", 1), "`a` has 767 numbers"),
        (good.replacen("46,", "46 ", 1), "`a` has 767 numbers"),
        (good.replacen("46,", "46,46,", 1), "`a` has 769 numbers"),
        (good.replacen("46,", "WALL(1, 2) | 4,", 1), "`WALL(1, 2) | 4` is not a tile number"),
    ] {
        let text = format!("int a[768] = {{{bad}}};\nint b[768] = {{{good}}};");
        assert_refused(pick("a.h", &text, "1"), cause);
        assert_eq!(only(pick("a.h", &text, "b")).source, "a.h#2");
    }
}
