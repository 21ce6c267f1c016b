//! Advice and fixes, held against the findings and against what each game has.

use crate::support::{campaign, level, reviewed};
use levelproof_design::PlatformReview;
use levelproof_design::study::{Advice, Study};
use levelproof_platform::{Area, Cell, PIXEL};

const TILE: i32 = 36 * PIXEL;
/// Every target is missed, so that all advice is given.
const STRICT: &str =
    "[guide]\ncheckpoint_minutes = [0, 0.05]\nlevel_minutes = [5, 6]\nhigh_share = 0.9";

/// A floor with a shaft in it that is too deep to leave, and from whose foot a tunnel runs.
fn shaft(depth: usize, tunnel: usize, mark: char) -> String {
    let walls = "######..#{22}|".repeat(depth);
    let foot = format!("######.{{{}}}#{{{}}}", tunnel + 2, 22 - tunnel);
    format!(".|.|.|.@{mark}.{{25}}X.|{walls}{foot}|#{{30}}")
}

/// A long run, with a fatal gap that begins at a column, and a dead end behind the start.
fn long_run(gap: usize, mark: char) -> String {
    format!(".|.|.|#.{{14}}@{mark}.{{100}}X|#{{{gap}}}...#{{{}}}", 115 - gap)
}

/// Between them they trip the rules and topics that ask for something to be added.
fn maps(mark: char) -> Vec<String> {
    let shafts =
        [(6, 0), (6, 12), (10, 0), (10, 20)].map(|(depth, tunnel)| shaft(depth, tunnel, mark));
    shafts.into_iter().chain([20, 55, 58, 61, 64, 100].map(|gap| long_run(gap, mark))).collect()
}

fn words(review: &PlatformReview, study: &Study) -> String {
    let findings = review.findings.iter().map(|it| format!("{}. {}. ", it.message, it.fix));
    findings.chain(study.advice.iter().map(|it| format!("{}. {}. ", it.message, it.fix))).collect()
}

#[test]
fn nothing_is_said_of_what_a_game_lacks() {
    let said_with = |mark| -> String {
        let reviews = maps(mark).into_iter().map(|map| reviewed(&level("jumper", &map, STRICT)));
        reviews.map(|(review, study)| words(&review, &study).to_lowercase()).collect()
    };
    let (bare, with_pickup, with_checkpoint) = (said_with('.'), said_with('o'), said_with('P'));
    for fault in ["neither finish nor die", "to get back", "dead end", "is in view", "can undo"] {
        assert!(bare.contains(fault), "no level has `{fault}`");
    }
    for word in ["shadow", "light", "charge", "watcher", "dash", "spikes", "landmark"] {
        assert!(
            ![&bare, &with_pickup, &with_checkpoint].iter().any(|it| it.contains(word)),
            "{word}"
        );
    }
    assert!(!bare.contains("pickup") && !with_checkpoint.contains("pickup"));
    assert!(!bare.contains("checkpoint") && !with_pickup.contains("checkpoint"));
    assert!(with_pickup.contains("put a pickup") && with_checkpoint.contains("add a checkpoint"));
}

#[test]
fn light_that_harms_nobody_brings_no_talk_of_shadow() {
    let lit = "[[lights]]\narea = [0, 0, 118, 4]";
    let said = |game| {
        let (review, study) = reviewed(&level(game, &long_run(100, 'P'), lit));
        words(&review, &study)
    };
    let (jumper, sunlight) = (said("jumper"), said("sunlight"));
    assert!(jumper.contains("add a checkpoint") && !jumper.contains("shadow"), "{jumper}");
    assert!(sunlight.contains("in shadow"), "{sunlight}");
}

#[test]
fn advice_puts_things_only_on_ground_that_is_no_trap() {
    let adds =
        |advice: &&Advice| advice.fix.starts_with("put ") || advice.fix.starts_with("add a ");
    let (mut trapped_paths, mut additions) = (0, 0);
    for map in ['o', 'P'].into_iter().flat_map(maps) {
        let (review, study) = reviewed(&level("jumper", &map, STRICT));
        let paths = study.navigation.iter().flat_map(|way| way.side_paths.iter().flatten());
        trapped_paths += paths.filter(|path| path.trapped && !path.rewarded).count();
        for advice in study.advice.iter().filter(adds) {
            let [column, row] = advice.at.unwrap();
            let cell = Area::of_cell(Cell { column, row }, TILE);
            let holds =
                |it: &Area| it.top == cell.bottom && it.left < cell.right && cell.left < it.right;
            assert!(review.ground.iter().any(holds), "in the air: {advice:?} in {map}");
            assert!(!review.traps.iter().any(holds), "in a trap: {advice:?} in {map}");
            additions += 1;
        }
    }
    assert!(trapped_paths >= 4 && additions >= 12, "{trapped_paths} and {additions}");
}

#[test]
fn no_pickup_is_suggested_where_traps_were_not_looked_for() {
    let (_, study) = reviewed(&level("jumper", &shaft(10, 20, 'o'), "lints.soft-lock = 'off'"));
    let dead_end = study.advice.iter().find(|advice| advice.topic == "dead-end").unwrap();
    assert!(!dead_end.fix.contains("pickup"), "{dead_end:?}");
}

#[test]
fn a_missed_stretch_of_the_sitting_names_its_level_and_place() {
    let calm_then_deadly = |intensity: &str| {
        let guide = format!(
            "guide.pacing = [{{ name = 'all', minutes = [0, 9], intensity = {intensity} }}]"
        );
        let maps = [".|.|.|.@.{12}X|#{15}", ".|.|.|.@.{12}X|#{6}...#{6}"];
        campaign(&maps.map(|map| level("jumper", map, &guide)), "", &[]).whole.advice
    };
    let [too_tense] = &calm_then_deadly("[0, 1]")[..] else { panic!("not one piece of advice") };
    assert_eq!((too_tense.topic, too_tense.level), ("sitting", Some(2)));
    assert!((2..=9).contains(&too_tense.at.unwrap()[0]), "{too_tense:?}");
    assert!(calm_then_deadly("[9.5, 10]")[0].fix.contains("tenser"));
    assert_eq!(calm_then_deadly("[0, 10]"), []);
}

#[test]
fn a_window_is_in_seconds_at_its_levels_tick_rate() {
    for rate in [60, 120] {
        let keys = format!("[movement]\ndash = false\ntick_rate = {rate}");
        let (review, study) =
            reviewed(&level("sunlight", ".|.|.{15}X|.@.{9}#{5}|#{6}.{5}#{5}", &keys));
        let jump = study.navigation.unwrap().hard_jumps[0];
        let seconds = f64::from(jump.window) / f64::from(rate);
        assert!((jump.seconds - seconds).abs() <= 0.005_1, "{jump:?}");
        let finding = review.findings.iter().find(|it| it.rule == "tight-jump").unwrap();
        assert!(finding.message.contains(&format!("({seconds:.2} s) of take-off")), "{finding:?}");
        assert!(finding.message.contains("(0.10 s) is the least"), "{finding:?}");
    }
}
