//! The difficulty of push levels, and the features that it is made of.

use levelproof_design::{PushDifficulty, RULE_NAMES, check};
use levelproof_formats::{Files, Problem, Reader, Target};
use levelproof_push::Limits;
use std::path::Path;
use std::time::Duration;

/// The crate on the target must move on, to make room for the other.
const GIVE_WAY: &str = "#######|#  ####|#@ * .#|#  $###|#   ###|#######";
/// Three crates, with few enough positions to map them all.
const STORE: &str = "#######|#   . #|# $#$ #|#@ $  #|##. . #|#######";
/// The short way is behind an enemy and a crate, and the long way is clear.
const YARD: &str = "#########|#@.e..$.#|#.####.N#|#.#####.#|#..^..t.#|#########";

struct OneFile(String);

impl Files for OneFile {
    fn bytes(&self, _: &Path) -> Result<Vec<u8>, Problem> {
        Ok(self.0.clone().into_bytes())
    }
}

/// `map` has `|` between its rows. A Sokoban map is written as in an `.xsb` file.
fn rate_in(time: Duration, game: &str, budget: Option<u32>, map: &str) -> Option<PushDifficulty> {
    let budget = budget.map(|budget| format!("budget = {budget}")).unwrap_or_default();
    let rows = map.replace('|', "\n");
    let rows = if game == "sokoban" { rows.replace('.', "o") } else { rows };
    let file = OneFile(format!("game = '{game}'\n{budget}\nmap = '''\n{rows}\n'''"));
    let mut read = Reader::new(&file, &RULE_NAMES).read(&Target::new("level.toml", None));
    let entry = read.levels.remove(0).and_then(|level| level.into_push()).unwrap();
    check(&entry, &Limits::new(time)).difficulty
}

fn rate(game: &str, budget: Option<u32>, map: &str) -> PushDifficulty {
    rate_in(Duration::MAX, game, budget, map).unwrap()
}

fn value(difficulty: &PushDifficulty, name: &str) -> f64 {
    difficulty.terms.iter().find(|term| term.name == name).unwrap().value
}

/// A room with a row of crates, each some pushes above its target.
fn hall(crates: usize, pushes: usize) -> String {
    let row = |cells: &str| format!("# {}#|", cells.repeat(crates));
    let wall = "#".repeat(2 * crates + 3);
    let top = row("  ").replacen(' ', "@", 1);
    format!("{wall}|{top}{}{}{}{wall}", row("$ "), row("  ").repeat(pushes - 1), row(". "))
}

#[test]
fn a_level_with_no_wrong_choice_needs_no_luck() {
    let forced = rate("sokoban", None, "#######|#@$  .#|#######");
    assert_eq!(["luck", "early traps", "unparkings"].map(|name| value(&forced, name)), [0.0; 3]);
    assert!(forced.score < 2.5, "{forced:?}");
    assert!(forced.score + 1.0 < rate("sokoban", None, STORE).score);
    assert!(rate("sokoban", None, "####|#@*#|####").score <= forced.score);
}

#[test]
fn luck_is_the_odds_against_a_try() {
    // Walking to the NPC weighs 3. Pushing the crate weighs 1, and only delays the win.
    let map = "########|#.$@..N#|########";
    assert_eq!(value(&rate("aventura", None, map), "luck"), 0.0);
    // With no move to spare, only the three tries in four that walk straight there win.
    assert_eq!(value(&rate("aventura", Some(2), map), "luck"), 0.42);
}

#[test]
fn a_choice_that_ruins_the_level_is_an_early_trap() {
    let store = rate("sokoban", None, STORE);
    assert!(value(&store, "early traps") > 0.0, "{store:?}");
    assert!(value(&store, "luck") >= value(&store, "early traps"));
}

#[test]
fn moving_a_crate_off_its_target_counts() {
    assert_eq!(value(&rate("sokoban", None, GIVE_WAY), "unparkings"), 1.0);
    let passing_over = rate("sokoban", None, "########|#@$ . .#|#   $  #|#      #|########");
    assert_eq!(value(&passing_over, "unparkings"), 0.0);
}

#[test]
fn turning_or_mirroring_the_board_changes_nothing() {
    for (game, budget, map) in [
        ("sokoban", None, GIVE_WAY),
        ("sokoban", None, STORE),
        ("aventura", Some(12), YARD),
        ("kick", Some(14), YARD),
    ] {
        let upright = rate(game, budget, map);
        let mut rows: Vec<Vec<char>> = map.split('|').map(|row| row.chars().collect()).collect();
        // Flipping and transposing by turns goes through all eight ways round.
        for turn in 0..7 {
            if turn % 2 == 0 {
                rows.reverse();
            } else {
                let column = |index| rows.iter().map(|row: &Vec<char>| row[index]).collect();
                rows = (0..rows[0].len()).map(column).collect();
            }
            let turned = rows.iter().map(String::from_iter).collect::<Vec<_>>().join("|");
            assert_eq!(rate(game, budget, &turned), upright, "{turned}");
        }
    }
}

#[test]
fn a_tighter_budget_is_harder_and_none_adds_nothing() {
    for (game, map) in [("aventura", YARD), ("kick", YARD), ("sokoban", STORE)] {
        let free = rate(game, None, map);
        assert_eq!((free.resource, free.score), (0.0, free.strategy));
        let shortest = value(&free, "moves") as u32;
        let by_spare = [0, 2, 6, 1_000].map(|spare| rate(game, Some(shortest + spare), map));
        assert!(by_spare.is_sorted_by(|tight, loose| tight.score > loose.score), "{by_spare:?}");
        assert_eq!((by_spare[0].resource, by_spare[3].score), (10.0, free.score));
    }
}

#[test]
fn the_terms_sum_to_the_score() {
    let difficulty = rate("aventura", Some(12), YARD);
    let sum: f32 = difficulty.terms.iter().map(|term| term.points).sum();
    assert!((sum - difficulty.score).abs() < 0.011, "{difficulty:?}");
    assert!(!difficulty.is_rough);
}

#[test]
fn an_unbeatable_level_has_no_score() {
    assert_eq!(rate_in(Duration::MAX, "sokoban", None, "#####|#$@.#|#####"), None);
    assert_eq!(rate_in(Duration::MAX, "aventura", Some(2), YARD), None);
}

#[test]
fn an_unsolved_level_gets_a_rough_score() {
    let difficulty = rate_in(Duration::ZERO, "sokoban", None, &hall(12, 8)).unwrap();
    assert!(difficulty.is_rough && difficulty.score > 0.0, "{difficulty:?}");
    assert_eq!(value(&difficulty, "open floor"), 40.0);
    assert!(difficulty.terms.iter().all(|term| term.name != "luck"));
}

#[test]
fn a_level_too_roomy_to_map_is_still_measured() {
    let difficulty = rate("sokoban", None, &hall(4, 6));
    assert!(!difficulty.is_rough && value(&difficulty, "luck") > 0.0, "{difficulty:?}");
    assert!(difficulty.score < rate("sokoban", None, STORE).score + 1.0, "{difficulty:?}");
}
