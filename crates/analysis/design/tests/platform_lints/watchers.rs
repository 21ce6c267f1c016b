//! What Watchers can see.

use crate::support::*;
use levelproof_platform::{Death, Outcome};

/// A Watcher over a light, in columns 6 to 8.
const SHAFT: &str = ".{7}W|.{6}LLL|.{6}LLL|.@....LLL.P...X|#{15}";

#[test]
fn checkpoint_in_sight() {
    let sweep = |end| check(&format!("watchers = [{{ sweep = [-{end}, {end}] }}]"), SHAFT);
    sweep(45).trips("checkpoint-in-sight", [10, 3], "column 7, row 0");
    sweep(20).passes("checkpoint-in-sight");
    check("walls = [{ area = [9, 2, 1, 2] }]", SHAFT).passes("checkpoint-in-sight");
}

#[test]
fn more_watchers_than_the_threat_budget() {
    let map = "....W.{14}W|...LLL.{12}LLL|.@.LLL.{12}LLL..X|#{24}";
    check("threat_budget = 1", map).trips("threat-budget", [19, 0], "number 2");
    check("threat_budget = 2", map).passes("threat-budget");
    let dormant = "watchers = [{ dormant = true, glyph = 'a', letter = 'A' }]";
    check(&format!("threat_budget = 1\n{dormant}"), map).passes("threat-budget");
}

#[test]
fn two_sightlines_at_once() {
    let map = "....W...W|.|.|.@....L....X|#{12}";
    let pair = |sweep| {
        let watcher = format!("{{ sweep = {sweep}, cone = 20 }}");
        check(&format!("watchers = [{{ sweep = [-40, 40], cone = 20 }}, {watcher}]"), map)
    };
    pair("[40, -40]").trips("threat-budget", [6, 2], "both see a lit player");
    // Both sweeps pass over the light, half a period apart.
    pair("[-40, 40]").passes("threat-budget");
}

#[test]
fn a_watcher_that_sweeps_no_light_is_harmless() {
    let aimed = |sweep| {
        check(&format!("watchers = [{{ sweep = {sweep} }}]"), ".{7}W|.|.|.@.{5}L...X|#{12}")
    };
    aimed("[60, 90]").trips("harmless-watcher", [7, 0], "passes over no light");
    aimed("[0, 90]").passes("harmless-watcher");
}

#[test]
fn a_watcher_whose_light_is_out_of_reach_is_harmless() {
    let (short, map) = ("watchers = [{ range = 2 }]", "....W|....L|.|.|.|.|.|.@.....X|#{8}");
    check(short, map).trips("harmless-watcher", [4, 0], "never be lit within its range");
    check(short, &map.replace("|.|.|.|", "|")).passes("harmless-watcher");
}

const STARE: &str = "watchers = [{ sweep = [-10, 10], cone = 60 }]";

#[track_caller]
fn assert_waiting_kills(checked: &Checked, at: [usize; 2], words: &str) {
    let replay = checked.replay(checked.trips("watcher-at-entrance", at, words), "");
    let [.., (before, _), (_, outcome)] = replay.ticks[..] else { panic!("too few ticks") };
    assert_eq!((outcome, replay.deaths), (Outcome::Died(Death::Watcher(0)), 1));
    assert_eq!(checked.level().cell_of(&before).column, at[0]);
}

#[test]
fn watcher_at_the_start() {
    assert_waiting_kills(&check(STARE, ".W|.L|.@...X|#{6}"), [1, 2], "the start");
    check(STARE, ".W|.|.@...X|#{6}").passes("watcher-at-entrance");
}

#[test]
fn watcher_at_the_entrance_of_a_room() {
    let room = |left| {
        let room = format!("rooms = [{{ name = 'Hall', area = [{left}, 0, 5, 4] }}]");
        check(&format!("watchers = [{{ sweep = [-45, 45], cone = 40 }}]\n{room}"), SHAFT)
    };
    assert_waiting_kills(&room(7), [6, 3], "room Hall");
    room(4).passes("watcher-at-entrance");
}
