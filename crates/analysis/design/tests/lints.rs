//! Each lint rule, on a level that trips it and on a near twin that does not.

use levelproof_design::{Finding, RULE_NAMES, RULES, Review, check, check_proved};
use levelproof_formats::{Entry, Files, Problem, Reader, Severity, Target};
use levelproof_push::{Limits, Proof, Stop, Verdict};
use std::path::Path;
use std::time::Duration;

/// `level.toml`, and the `game.toml` that it names.
struct Project {
    level: String,
    game: String,
}

impl Files for Project {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        Ok(if path == "game.toml" { &self.game } else { &self.level }.clone().into_bytes())
    }
}

/// `map` has `|` between its rows. The first is on line 3 of the file, indented by two spaces.
fn entry(game: &str, settings: &str, map: &str) -> Entry {
    let project = Project {
        level: format!("game = 'game.toml'\nmap = '''\n  {}\n'''", map.replace('|', "\n  ")),
        game: format!("game = '{game}'\n{settings}"),
    };
    Reader::new(&project, &RULE_NAMES)
        .read(&Target::new("level.toml", None))
        .levels
        .remove(0)
        .and_then(|level| level.into_push())
        .unwrap()
}

fn review(game: &str, settings: &str, map: &str) -> Review {
    check(&entry(game, settings, map), &Limits::new(Duration::MAX))
}

fn findings(rule: &str, game: &str, settings: &str, map: &str) -> Vec<Finding> {
    let review = review(game, settings, map);
    assert_eq!(review.skipped, []);
    review.findings.into_iter().filter(|finding| finding.rule == rule).collect()
}

/// The rule gives one finding, at this column and row, with these words.
#[track_caller]
fn trips(
    rule: &str,
    game: &str,
    settings: &str,
    map: &str,
    at: [usize; 2],
    words: &str,
) -> Finding {
    let [finding] = findings(rule, game, settings, map).try_into().unwrap();
    assert!(finding.message.contains(words), "{}", finding.message);
    assert_eq!([finding.at.column, finding.at.row], at);
    let place = finding.place.as_ref().unwrap();
    assert_eq!([place.column, place.line], [at[0] + 3, at[1] + 3]);
    assert!(!finding.fix.is_empty());
    finding
}

#[track_caller]
fn passes(rule: &str, game: &str, settings: &str, map: &str) {
    assert_eq!(findings(rule, game, settings, map), []);
}

#[test]
fn unbeatable_says_how_short_the_budget_is() {
    let finding = trips("unbeatable", "aventura", "budget = 1", "#@...N", [1, 0], "2 moves short");
    assert_eq!((finding.severity, finding.inputs.as_deref()), (Severity::Error, Some("rrr")));
    assert!(finding.fix.contains("budget = 3"));
    passes("unbeatable", "aventura", "budget = 3", "#@...N");
}

#[test]
fn unbeatable_gives_a_budget_that_wins_even_if_the_least_is_not_known() {
    let entry = entry("sokoban", "budget = 1", "@$..o");
    let best =
        levelproof_push::solve(&entry.level, &Limits::new(Duration::MAX)).solution().cloned();
    let proof = Proof::Partial { stop: Stop::Time, at_least: 2, best };
    let finding = check_proved(&entry, proof, &Limits::new(Duration::MAX)).findings.remove(0);
    assert_eq!(
        finding.message,
        "the budget of 1 is at least 1 move short: the shortest solution found takes 3"
    );
    assert!(finding.fix.contains("budget = 3"));
    assert_eq!(finding.inputs.as_deref(), Some("RRR"));
}

#[test]
fn unbeatable_points_at_the_obstacle() {
    for (game, map, at, words, twin) in [
        ("aventura", "@.#.N", [4, 0], "walls cut", "@...N"),
        ("aventura", "@.LkN", [2, 0], "no key", "@kL.N"),
        ("aventura", "@.$.N", [4, 0], "pieces block", "@.e.N"),
        ("sokoban", "@$o|.$ |.  ", [1, 0], "2 crates and 1 target", "@$o|.$o|.  "),
        ("sokoban", "@$o#$o", [4, 0], "cannot get to", "@$o#*."),
        ("sokoban", "$@.o", [0, 0], "corner", "@$.o"),
        ("sokoban", "o@$.", [2, 0], "never be pushed to a target", ".@$o"),
        ("sokoban", "@$.#o", [4, 0], "cannot get to this target", "@$..o"),
        ("sokoban", ".$$oo|@....", [1, 0], "these 2 crates jam", ".$o$o|@...."),
        (
            "sokoban",
            ".$.$o|.....|@.oo.|.....",
            [1, 0],
            "has only 1 target",
            ".$o$o|.....|@.oo.|.....",
        ),
        ("sokoban", "@$.$o|.....|##o##", [2, 2], "no crate can be pushed", "@$o$o|.....|##.##"),
    ] {
        trips("unbeatable", game, "", map, at, words);
        passes("unbeatable", game, "", twin);
    }
}

#[test]
fn a_crate_that_is_walled_off_is_one_finding() {
    let rules = |settings, map| -> Vec<_> {
        review("sokoban", settings, map).findings.iter().map(|finding| finding.rule).collect()
    };
    assert_eq!(rules("", "@$o#$o"), ["unbeatable"]);
    assert_eq!(rules("", "@$o#$o#o"), ["unbeatable", "unreachable-area"]);
    assert_eq!(rules("[lints]\nunbeatable = 'off'", "@$o#$o"), ["unreachable-area"]);
}

#[test]
fn loose_budget_allows_three_spare_moves() {
    let finding = trips("loose-budget", "aventura", "budget = 6", "@..N", [0, 0], "4 moves spare");
    assert_eq!((finding.severity, finding.inputs.as_deref()), (Severity::Warning, Some("rr")));
    passes("loose-budget", "aventura", "budget = 5", "@..N");
    passes("loose-budget", "aventura", "", "@..N");
    passes("loose-budget", "aventura", "budget = 6\n[push]\nspare_moves = 4", "@..N");
}

#[test]
fn too_many_enemies_points_at_the_eleventh() {
    trips("too-many-enemies", "aventura", "", "@.Neee|eeeeeeee", [7, 1], "11");
    passes("too-many-enemies", "aventura", "", "@.Neee|eeeeeee.");
    passes("too-many-enemies", "aventura", "[push]\nmax_enemies = 11", "@.Neee|eeeeeeee");
}

#[test]
fn idle_piece_is_one_that_changes_nothing() {
    for (mark, noun) in [
        ("$", "crate"),
        ("e", "enemy"),
        ("^", "spikes"),
        ("t", "trap"),
        ("k", "key"),
        ("L", "lock"),
    ] {
        trips("idle-piece", "aventura", "", &format!("{mark}@..N"), [0, 0], noun);
    }
    for map in [".@e.N", ".@^.N", "k@L.N"] {
        passes("idle-piece", "aventura", "", map);
    }
    passes("idle-piece", "sokoban", "", "*@$o");
}

#[test]
fn a_piece_that_only_cuts_the_number_of_solutions_is_not_idle() {
    passes("idle-piece", "aventura", "", "@$#|..N");
}

#[test]
fn unreachable_area_is_floor_inside_the_walls() {
    let rule = "unreachable-area";
    trips(rule, "aventura", "", "########|#N.@#..#|########", [5, 1], "2 cells");
    passes(rule, "aventura", "", "########|#N.@...#|########");
    trips(rule, "aventura", "", "########|#N.@.L.#|########", [5, 1], "2 cells");
    passes(rule, "aventura", "", "########|#N.@kL.#|########");
    passes(rule, "aventura", "", "#####...|#N.@#...|########");
}

#[test]
fn sokoban_decoration_is_not_a_warning() {
    let rule = "unreachable-area";
    let finding = trips(rule, "sokoban", "", "#######|#@$o#.#|#######", [5, 1], "1 cell");
    assert_eq!(finding.severity, Severity::Info);
    assert_eq!(review("sokoban", "", "#######|#@$o#*#|#######").findings, []);
}

#[test]
fn trivial_is_a_walk_that_wins_within_the_budget() {
    let finding = trips("trivial", "aventura", "", "@..N", [0, 0], "in 2 moves");
    assert_eq!(finding.inputs.as_deref(), Some("rr"));
    trips("trivial", "aventura", "", ".@N", [1, 0], "before the first move");
    passes("trivial", "aventura", "", "@e.N");
    passes("trivial", "aventura", "budget = 1", "@..N");
}

#[test]
fn a_game_file_sets_the_severity() {
    for severity in [Severity::Info, Severity::Warning, Severity::Error] {
        let settings = format!("[lints]\ntrivial = '{}'", severity.name());
        assert_eq!(trips("trivial", "kick", &settings, "@..N", [0, 0], "").severity, severity);
    }
    passes("trivial", "kick", "[lints]\ntrivial = 'off'", "@..N");
}

#[test]
fn rules_that_search_say_when_they_were_skipped() {
    let crowded = format!("@...........{}|...........N", "|.$.e.$.e.$..|............".repeat(5));
    let review = check(&entry("kick", "budget = 60", &crowded), &Limits::new(Duration::ZERO));
    assert_ne!(review.proof.verdict(Some(60)), Verdict::Unbeatable);
    assert_eq!(review.solutions, None);
    for what in ["idle-piece", "solutions"] {
        let skipped = review.skipped.iter().find(|skipped| skipped.what == what);
        assert_eq!(skipped.map(|skipped| skipped.stop), Some(Stop::Time), "{what}");
    }
    let found = |rule| review.findings.iter().any(|finding| finding.rule == rule);
    assert!(found("trivial") && !found("idle-piece") && !found("unbeatable"));
}

#[test]
fn every_rule_says_why_and_how_to_fix_it() {
    for rule in RULES {
        assert!(
            rule.page().contains("**Why.**") && rule.page().contains("**Fix.**"),
            "{}",
            rule.name
        );
    }
}
