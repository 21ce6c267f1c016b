//! Counted keys, `any_of`, `closed_by`, and links side by side.

use crate::support::{plan, read, review, trips};
use levelproof_plan::Verdict::{self, Beatable, Unbeatable};

const SPENT: &str = "keys = [{ name = 's', spent = true }, { name = 't', spent = true }]";

/// The verdict, and the moves of each trap. `s` and `t` are spent, and other keys are kept.
fn outcome(rooms: &str, links: &str) -> (Verdict, Vec<String>) {
    let review = review(&plan(SPENT, rooms, links));
    (review.proof.verdict(), review.findings.into_iter().filter_map(|it| it.inputs).collect())
}

#[track_caller]
fn assert_outcome(rooms: &str, links: &str, verdict: Verdict, traps: &[&str]) {
    let traps = traps.iter().map(|&moves| moves.to_owned()).collect();
    assert_eq!(outcome(rooms, links), (verdict, traps));
}

#[test]
fn a_lock_counts_the_copies_of_a_kept_key_and_leaves_them() {
    let links = "yard-shed; yard-gate lock=['k','k']; gate-tower lock=['k','k','k']";
    assert_outcome("yard keys='k'; shed keys='k'; gate; tower", links, Unbeatable, &[]);
    assert_outcome("yard keys='k'; shed keys='k'; gate keys='k'; tower", links, Beatable, &[]);
}

#[test]
fn any_one_whole_set_opens_a_link() {
    let links = "a-b any_of=[['bomb'],['boots','rope']]";
    for (keys, verdict) in
        [("'bomb'", Beatable), ("['rope','boots']", Beatable), ("'boots'", Unbeatable)]
    {
        assert_outcome(&format!("a keys={keys}; b"), links, verdict, &[]);
    }
}

#[test]
fn a_lock_is_needed_besides_a_set_and_only_spent_keys_are_paid_to_both() {
    assert_outcome("a keys='x'; b", "a-b lock='k', any_of=['x','y']", Unbeatable, &[]);
    assert_outcome("a keys='k'; b", "a-b lock='k', any_of=['k','y']", Beatable, &[]);
    assert_outcome("a keys='s'; b", "a-b lock='s', any_of=['s','y']", Unbeatable, &[]);
    assert_outcome("a keys=['s','s']; b", "a-b lock='s', any_of=['s','y']", Beatable, &[]);
}

#[test]
fn the_player_chooses_which_set_to_spend() {
    let (rooms, links) = ("a keys=['s','t']; b; c", "a-b any_of=['s','t']; b-c lock='s'");
    assert_outcome(rooms, links, Beatable, &["a > b"]);
    let text = plan(SPENT, rooms, links);
    let route = review(&text).proof.route().unwrap().spelling(&read(&text).unwrap().level);
    assert_eq!(route, "a > b (with t) > c");
}

#[test]
fn a_link_that_a_kept_key_has_opened_takes_no_spent_one() {
    let links = "a-b any_of=['s','k']; b-c lock='s'";
    assert_outcome("a keys='k'; b keys='s'; c", links, Beatable, &[]);
    assert_outcome("a keys=['k','s']; b; c", links, Beatable, &["a > b (with s)"]);
}

#[test]
fn a_key_can_be_wasted_on_a_lock_beside_a_free_link() {
    let text = plan(SPENT, "a keys='s'; b; c", "a-b; a-b lock='s'; b-c lock='s'");
    let mend = ["keys='s'", "keys=['s','s']"];
    let finding = trips("soft-lock", &text, "spends `s` on the lock from `a` to `b`", mend);
    assert_eq!(finding.inputs.unwrap(), "a > b (with s)");
    assert!(finding.fix.contains("a free link runs beside it"));
    let route = review(&text).proof.route().unwrap().spelling(&read(&text).unwrap().level);
    assert_eq!(route, "a > b > c");
}

#[test]
fn an_event_closes_a_link_from_the_moment_that_it_is_found() {
    let links = "a-b; b-c closed_by='e'; c-d";
    assert_outcome("a keys='e'; b; c; d", links, Unbeatable, &[]);
    assert_outcome("a; b keys='e'; c; d", links, Unbeatable, &[]);
    assert_outcome("a; b; c keys='e'; d", links, Beatable, &[]);
    assert_outcome("a; b keys='e'; c", "a-b closed_by='e'; a-c", Beatable, &["a > b"]);
    assert_outcome("a; b keys='f'; c", "a-b; a-c closed_by=['e','f']", Beatable, &["a > b"]);
}

#[test]
fn a_link_stays_closed_when_its_key_is_spent_and_closes_though_it_was_opened() {
    assert_outcome("a keys='s'; b; c", "a-b lock='s'; b-c closed_by='s'", Unbeatable, &[]);
    let links = "a-b lock='k', closed_by='e'; a-c lock='e'";
    assert_outcome("a keys='k'; b keys='e'; c", links, Unbeatable, &[]);
}

#[test]
fn an_event_that_comes_too_early_is_a_trap_at_the_link_that_it_closes() {
    let text = plan(
        SPENT,
        "hall keys='s'; pool keys='s'; sluice keys='flood'; boss",
        "hall-pool closed_by='flood'; hall-sluice lock='s'; sluice-boss lock='s'",
    );
    let expected = "finds `flood` in `sluice` without `s` can no longer finish, because it closes \
                    the link from `hall` to `pool`";
    let finding = trips("soft-lock", &text, expected, ["closed_by='flood'", ""]);
    assert_eq!((finding.inputs.unwrap().as_str(), finding.at.row), ("hall > sluice", 0));
}

#[test]
fn a_player_who_holds_a_copy_is_not_said_to_be_without_the_key() {
    for key in ["s", "k"] {
        let rooms = format!("a keys='{key}'; b keys='{key}'; c; d");
        let text = plan(SPENT, &rooms, &format!("a-b; a>c; c-d lock=['{key}','{key}']"));
        let expected = format!("from `a` to `c` with too few of `{key}` can no longer finish");
        trips("soft-lock", &text, &expected, [&format!("['{key}',"), "["]);
    }
}

#[test]
fn a_trap_counts_the_copies_that_were_spent() {
    let text = plan(SPENT, "a keys=['s','s','t']; b; c", "a-b lock=['s','s','t']; a-c lock='t'");
    let expected = "spends 2 copies of `s` and `t` on the lock from `a` to `b`";
    trips("soft-lock", &text, expected, ["keys=['s',", "keys=['t','s',"]);
}

#[test]
fn keys_that_are_missing_or_too_scarce_are_found_in_any_part_of_a_link() {
    let text = |link| plan("", "a keys='flood'; b; c", &format!("a-c; a-b {link}"));
    let expected = "no room holds `flod`, which closes the link";
    let finding = trips("missing-key", &text("closed_by='flod'"), expected, ["flod", "flood"]);
    assert!(finding.fix.ends_with("did you mean `flood`?"));
    trips("missing-key", &text("any_of=['flood','x']"), "no room holds `x`", ["'x'", "'flood'"]);
    let expected = "takes 2 copies of `flood`, and the rooms hold only 1";
    trips("missing-key", &text("lock=['flood','flood']"), expected, ["'flood',", ""]);
}
