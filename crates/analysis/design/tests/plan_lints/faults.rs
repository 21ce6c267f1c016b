use crate::support::{plan, read, review, trips};
use levelproof_design::check_plan;
use levelproof_design::study::Basis;
use levelproof_plan::{Limits, Stop, Verdict};
use std::time::Duration;

#[test]
fn a_key_behind_its_own_lock_is_unbeatable() {
    let text = plan("", "a; b keys='k'; c", "a-b lock='k'; b-c");
    let finding = trips(
        "unbeatable",
        &text,
        "`k` is behind its own lock",
        ["name = 'a'", "name = 'a'\nkey = 'k'"],
    );
    assert_eq!(finding.place.unwrap().excerpt, "from = 'a'");
    let short = plan("", "a keys=1; b; c", "a-b lock=true, spent=true; b-c lock=true");
    trips("unbeatable", &short, "too few keys for the doors", ["keys=1", "keys=2"]);
    trips("unbeatable", &plan("", "a; b", "b>a"), "no links lead", ["true", "false"]);
}

#[test]
fn a_key_spent_on_the_wrong_lock_strands_the_player() {
    let text = plan("", "a; b keys='k'; c; d", "a-b; a-c lock='k', spent=true; a-d lock='k'");
    let expected = "spends `k` on the lock from `a` to `c`";
    let finding = trips("soft-lock", &text, expected, ["name = 'c'", "name = 'c'\nkey = 'k'"]);
    assert_eq!(finding.inputs.unwrap(), "a > b > a > c");
}

#[test]
fn a_one_way_link_taken_too_early_strands_the_player() {
    let text = plan("", "a; x keys='j'; b keys='k'; c; d", "a-x; a-b; a>c; c-d lock='k'");
    let mend = ["one_way = true", "one_way = true\nlock = 'k'"];
    let finding = trips("soft-lock", &text, "from `a` to `c` without `k`", mend);
    assert_eq!(finding.inputs.unwrap(), "a > c");
}

#[test]
fn fast_travel_is_a_way_back_and_a_route_skips_what_it_does_not_need() {
    let rooms = "a fast_travel=true; x keys='j'; b keys='k', fast_travel=true; c";
    let text = plan("", rooms, "a-x; a>b; a-c lock='k'");
    let (entry, review) = (read(&text).unwrap(), review(&text));
    assert_eq!(review.proof.route().unwrap().spelling(&entry.level), "a > b >> a > c");
    assert_eq!(review.findings, []);
}

#[test]
fn a_search_that_is_cut_short_is_skipped_and_has_no_figure() {
    let rooms: Vec<_> = (0..300).map(|room| format!("r{room}")).collect();
    let links: Vec<_> = rooms.windows(2).map(|pair| pair.join(">")).collect();
    let entry = read(&plan("", &rooms.join(";"), &links.join(";"))).unwrap();
    let review = check_plan(&entry, &Limits::new(Duration::ZERO));
    assert_eq!(review.proof.verdict(), Verdict::Unknown);
    assert!(review.skipped.iter().any(|skip| (skip.what, skip.stop) == ("soft-lock", Stop::Time)));
    assert!(review.figures.iter().all(|figure| figure.basis != Basis::Proved));
}

#[test]
fn missing_key() {
    let text = plan("", "a keys='silver'; b", "a-b lock='sliver'");
    let finding = trips("missing-key", &text, "no room holds `sliver`", ["sliver", "Silver"]);
    assert!(finding.fix.ends_with("did you mean `silver`?"));
}

#[test]
fn unreachable_room() {
    let text = plan("", "a; b; c; d", "a-d; b>a; b-c");
    let finding = trips("unreachable-room", &text, "`b` and `c`", ["true", "false"]);
    assert_eq!(finding.place.unwrap().excerpt, "name = 'b'");
}

#[test]
fn no_way_back() {
    let text = plan("", "a; b; c", "a>b; b>c");
    trips("no-way-back", &text, "from `a` to `b`", ["one_way = true", "no_return = true"]);
    trips("no-way-back", &text, "from `a` to `b`", ["exit", "genre = 'roguelike'\nexit"]);
}

#[test]
fn unequal_paths() {
    let text = plan("", "a minutes=1; b minutes=2; c minutes=7; d", "a-b; a-c; b-d; c-d");
    trips("unequal-paths", &text, "takes 7 minutes, and the direct one 2", ["=7", "=6"]);
    let untimed = plan("", "a; b; c; d; e", "a-e; a-b; b-c; c-d; d-e");
    trips(
        "unequal-paths",
        &untimed,
        "takes 4 rooms",
        ["name = 'c'", "name = 'c'\noptional = true"],
    );
}

#[test]
fn empty_room() {
    let text = plan("", "a checkpoint=true; b type='combat'; c", "a-b; a-c");
    trips("empty-room", &text, "`b` is a dead end", ["combat", "Loot Room"]);
}

#[test]
fn flows_are_named() {
    for (expected, rooms, links) in [
        ("linear", "a; b; x; c; d", "a-b; b-x; b-c; c-d"),
        ("branching", "a; b; c; d; e", "a>b; b>c; b>d; c>e; d>e"),
        (
            "linear",
            "a; b; c; d; e; h; x; y; f; g; i; j; k",
            "a-b; b-c; c-d; d-e; e-h; h-x; h-y; h-f; f-g; g-i; i-j; j-k",
        ),
        ("hub", "h; a; b; c; d", "h-a; h-b; h-c; h-d"),
        ("branching", "h; a; b; c", "h-a; h-b; a-b; h-c"),
        ("hub", "h type='town'; a; b; c", "h-a; h-b; h-c"),
        ("open", "a; b; c; d; e", "a-b; a-c; b-c; b-d; c-d; c-e; d-e"),
    ] {
        assert_eq!(review(&plan("", rooms, links)).flow.shape.name(), expected, "{links}");
    }
}

#[test]
fn nothing_is_to_be_put_in_a_room_that_is_a_trap_or_out_of_reach() {
    let fix = |links| {
        let text = plan("", "a; b keys='k'; side; end", &format!("a-b; {links}"));
        review(&text).findings.into_iter().find(|it| it.rule == "empty-room").unwrap().fix
    };
    assert!(fix("a-side; a-end").contains("`reward`"));
    for links in ["a>side; a-end", "a-side lock='k', spent=true; a-end lock='k'"] {
        assert_eq!(fix(links), "first mend the `soft-lock` on the way to this room");
    }
    assert_eq!(fix("side>a; a-end"), "first give the player a way into this room");
}

#[test]
fn a_trap_is_not_to_be_marked_as_meant() {
    let fix = |links| {
        let findings = review(&plan("", "a; b; end", links)).findings;
        findings.into_iter().find(|it| it.rule == "no-way-back").unwrap().fix
    };
    assert!(fix("a>b; b-end").contains("no_return"));
    assert_eq!(fix("a>b; a-end"), "add a way back");
}
