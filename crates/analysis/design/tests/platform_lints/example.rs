//! A full-sized level with most kinds of piece, on which any finding would be a false one.

use crate::support::*;
use levelproof_platform::Mechanic;

#[test]
fn watcher_hall_is_clean() {
    let hall = check_file(include_str!("../../../../../examples/watcher-hall.toml"));
    assert_eq!(hall.review.findings, []);
    for inputs in [hall.review.proof.solution(), hall.review.route.as_ref()] {
        let replay = hall.play(inputs.unwrap());
        assert!(replay.is_won && replay.deaths == 0);
        assert!(hall.level().blueprint().clues.iter().all(|clue| hall.touches(&replay, clue.area)));
    }
    assert_eq!(hall.review.needs, [Mechanic::Jump, Mechanic::OneWay]);
}
