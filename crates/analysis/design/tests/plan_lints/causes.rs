//! What is said of each cause, and where.

use crate::support::{plan, review};
use levelproof_design::Finding;

fn findings(rule: &str, rooms: &str, links: &str) -> Vec<Finding> {
    let text = plan("keys = [{ name = 's', spent = true }]", rooms, links);
    review(&text).findings.into_iter().filter(|it| it.rule == rule).collect()
}

/// `at` is the number of the link that is blamed.
#[track_caller]
fn assert_cause(rooms: &str, links: &str, at: usize, message: &str, fix: &str) {
    let finding = &findings("unbeatable", rooms, links)[0];
    assert_eq!((finding.message.as_str(), finding.fix.as_str()), (message, fix));
    assert_eq!((finding.at.column, finding.at.row), (1, at));
}

#[test]
fn a_key_behind_its_own_lock() {
    assert_cause(
        "a; b keys=['k','j']; c",
        "a-c lock='j'; a-b lock='k'",
        1,
        "`k` is behind its own lock: the lock from `a` to `b` takes `k`, which is in `b`. That keeps \
         the player from `j`, which the way to `c` takes",
        "move `k` from `b` on line 8 to a room before the lock on line 19",
    );
}

#[test]
fn a_last_copy_behind_its_own_lock() {
    assert_cause(
        "a keys='k'; b keys='k'; c",
        "a-b lock=['k','k']; b-c",
        0,
        "`k` is behind its own lock: the lock from `a` to `b` takes 2 copies of `k`, of which only 1 \
         can be had, and the next is in `b`",
        "move `k` from `b` on line 8 to a room before the lock on line 14",
    );
}

#[test]
fn a_circle_of_keys() {
    assert_cause(
        "a; b keys='j'; c keys='k'; d",
        "a-b lock='k'; a-c lock='j'; b-d",
        0,
        "`k` and `j` form a circle of keys: the lock from `a` to `b` takes `k`, which is in `c`; on \
         the way there the lock from `a` to `c` takes `j`, which is in `b`; and that is behind the \
         first lock",
        "move `k` from `c` on line 11 to a room before the lock on line 17, or break the circle at \
         another key",
    );
}

#[test]
fn too_few_copies() {
    assert_cause(
        "a keys=['k','k']; b",
        "a-b lock=['k','k','k']",
        0,
        "there are too few copies of `k`: the lock from `a` to `b` takes 3 copies of `k`, and the \
         rooms hold only 2",
        "add 1 more before the lock on line 11, or have it take fewer",
    );
}

#[test]
fn no_copy_at_all() {
    assert_cause(
        "a; b",
        "a-b lock=['k','k']",
        0,
        "the lock from `a` to `b` takes 2 copies of `k`, which no room holds",
        "put 2 copies of `k` in a room before the lock on line 11",
    );
}

#[test]
fn too_few_keys_for_the_doors_though_a_last_one_lies_beyond_them() {
    let rooms = "a keys=['s','s']; b; c; d keys='hook'; ledge keys='s'; boss";
    let links = "a-b lock='s'; b-c lock='s'; c-d lock='s'; a-ledge lock='hook'; ledge-boss";
    let fix = "add `s` to a room before the lock on line 33, or move there what lies in `ledge`";
    assert_cause(
        rooms,
        links,
        2,
        "there are too few keys for the doors: the best way to `boss` spends 3 copies of `s` up to the lock \
         from `c` to `d`, and has found only 2 by then",
        fix,
    );
    let others = findings("unreachable-room", rooms, links);
    assert!(others.len() == 2 && others.iter().all(|it| it.fix.ends_with(fix)), "{others:?}");
}

#[test]
fn an_event_that_cannot_be_avoided() {
    assert_cause(
        "a; b keys=['flood','k']; c; d",
        "a-b; a-c closed_by='flood'; c-d lock='k'",
        1,
        "the link from `a` to `c` is closed by an event that cannot be avoided: the way to `d` finds \
         `flood` in `b`, and needs that link afterward",
        "add a way round the link on line 22 that stays open, or move `flood` later",
    );
}

#[test]
fn a_key_that_cannot_be_brought_back() {
    assert_cause(
        "a; b keys='k'; c",
        "a>b; a-c lock='k'",
        0,
        "to reach `c` the player must take the one-way link from `a` to `b` and come back, and \
         cannot come back",
        "add a way back from the link on line 14, or move what lies beyond it",
    );
}

#[test]
fn the_link_that_makes_a_plan_unbeatable_is_not_to_be_marked_as_meant() {
    let finding = &findings("no-way-back", "a; b keys='k'; c", "a>b; a-c lock='k'")[0];
    assert_eq!(finding.fix, "add a way back");
}

#[test]
fn a_room_out_of_reach_in_a_beatable_plan_has_its_cause() {
    for (rooms, links, cause) in [
        ("a; x keys='k'; z", "a-z; a-x lock='k'", "`k` is behind its own lock"),
        ("a; x; z", "a-z; z-x", "`x` lies beyond `z`, where play ends"),
        ("a; x; z", "a-z; x>a", "since the link from `x` to `a` is one-way"),
        ("a; x; z keys='k'", "a-z; a-x lock='k'", "is in `z`, and play ends on entering that room"),
        ("a keys='e'; x; z", "a-z; a-x closed_by='e'", "which the player has from the start"),
        ("a keys='k'; x; z", "a-z; a-x lock='k', closed_by='k'", "closed by that same key"),
    ] {
        let message = &findings("unreachable-room", rooms, links)[0].message;
        assert!(message.starts_with("the player can never enter `x`: "), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}
