//! Where an unbeatable level is said to stop the player, and why.

use crate::support::*;

const CIPHER: &str =
    "clues = [{ glyph = 'a', letter = 'A' }]\nterminals = [{ word = 'A', glyphs = ['a'] }]";

#[test]
fn too_far() {
    let map = ".|.@.{10}X|####.{6}###";
    check(NO_DASH, map).trips("unbeatable", [4, 1], "too far, 6 tiles away");
    check("", map).passes("unbeatable");
}

#[test]
fn too_high() {
    let map = ".|.{7}X|.{5}###|.{5}###|.@...###|#{8}";
    check("", map).trips("unbeatable", [4, 4], "too high, 3 tiles up");
    check("", &map.replace(".@...", ".@..#")).passes("unbeatable");
}

#[test]
fn out_of_charge() {
    check("", ".|.@.{86}X|#{89}").trips("unbeatable", [77, 1], "out of charge");
    check("", ".|.@.{40}LLL.{43}X|#{89}").passes("unbeatable");
}

#[test]
fn too_narrow() {
    let map = "#{9}|....#|....#|.@......X|#{9}";
    check("", map).trips("unbeatable", [3, 3], "no opening");
    check("", &map.replace("#|.@", "|.@")).passes("unbeatable");
}

#[test]
fn a_clue_out_of_reach() {
    let map = "...L|...C|.|.|.|.@...T.X|#{8}";
    check(CIPHER, map).trips("unbeatable", [2, 5], "the clue for A is out of reach");
    check(CIPHER, &map.replacen("|.|", "|", 1)).passes("unbeatable");
}

#[test]
fn a_clue_in_the_dark() {
    check(CIPHER, ".|.@.C.T.X|#{8}").trips("unbeatable", [3, 1], "never in light");
    check(CIPHER, "...L|.@.C.T.X|#{8}").passes("unbeatable");
}
