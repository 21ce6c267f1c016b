//! What the five levels promise.

use crate::player::{built_in_levels, level};
use levelproof_design::check;
use levelproof_push::{Direction, Limits, Play};
use std::time::Duration;

#[test]
fn each_is_clean_and_within_three_moves_of_its_budget() {
    for entry in built_in_levels() {
        let review = check(&entry, &Limits::new(Duration::from_secs(600)));
        assert_eq!((review.findings, review.skipped), (vec![], vec![]));
        assert!(entry.game.severities.is_empty());
        assert!(entry.level.budget().unwrap() - review.proof.shortest().unwrap() <= 3);
        assert!(entry.level.width() <= 16 && entry.level.height() <= 12);
    }
}

#[test]
fn the_obvious_route_misses() {
    // Each route, and the budget that it would need. The first is a dead end.
    let routes = [
        (1, "drRRRrdrRRR", None),
        (2, "rrrddddllllllllluurru", Some(21)),
        (3, "dldlldllrrurruulullLLlLl", Some(25)),
        (4, "UUrrrrrrrrDdddlllll", Some(22)),
        (5, "rrdDddddRRRRRRuUuuurr", Some(25)),
    ];
    for (number, inputs, needed) in routes {
        let wins_with = |&budget: &u32| {
            let mut play = Play::new(level(number).with_budget(Some(budget)));
            inputs
                .chars()
                .filter_map(Direction::from_letter)
                .for_each(|input| _ = play.step(input));
            play.is_won()
        };
        assert_eq!((0..40).find(wins_with), needed, "level {number}");
        assert!(!wins_with(&level(number).budget().unwrap()));
    }
}

#[test]
fn each_is_harder_than_the_one_before() {
    let limits = Limits::new(Duration::from_secs(600));
    let tenths = |entry| (check(entry, &limits).difficulty.unwrap().score * 10.0).round() as i32;
    let scores: Vec<_> = built_in_levels().iter().map(tenths).collect();
    assert!(scores.is_sorted_by(|one, next| one < next), "{scores:?}");
}
