//! Listed pieces and moves, on routes that are given as inputs.

use crate::support::{lesson, level, study_of_route};
use levelproof_design::study::{Fact, Study};

fn is_used(study: &Study, mechanic: &str) -> bool {
    let mut lessons = study.teaching.iter().filter(|lesson| lesson.mechanic == mechanic);
    lessons.any(|lesson| lesson.done.is_some() || lesson.tested.is_some())
}

fn count(facts: &[Fact], what: &str) -> Option<f64> {
    facts.iter().find(|fact| fact.what == what).map(|fact| fact.figure.value)
}

fn with_piece(map: &str, entry: &str) -> String {
    level("jumper", map, &format!("legend.a = {{ thing = {entry} }}"))
}

#[test]
fn a_piece_is_shown_when_in_view_and_used_only_when_touched() {
    for (entry, mechanic) in [
        ("'spring', speed = 300", "spring"),
        ("'key'", "key"),
        ("'switch'", "switch"),
        ("'water'", "water"),
        ("'ability', gives = { air_jumps = 1 }", "ability"),
    ] {
        let touched = study_of_route(&with_piece(".|.|.|@..a......X|#{11}", entry), "R*200");
        assert!(is_used(&touched, mechanic), "{mechanic}");
        let passed = study_of_route(&with_piece("...a|.|.|@.........X|#{11}", entry), "R*200");
        assert!(lesson(&passed, mechanic).shown.is_some() && !is_used(&passed, mechanic));
    }
    for (entry, mechanic) in [("'conveyor', speed = 50", "conveyor"), ("'crumble'", "crumble")] {
        let crossed =
            study_of_route(&with_piece(".|@.........X|###a#######|#{11}", entry), "R*200");
        assert!(lesson(&crossed, mechanic).done.is_some(), "{mechanic}");
    }
}

#[test]
fn a_spring_is_neither_a_jump_nor_an_air_jump() {
    let text = with_piece(".|.|.|@..a......X|#{11}", "'spring', speed = 300");
    let bounced = study_of_route(&format!("{text}movement.air_jumps = 1"), "R*200");
    assert!(is_used(&bounced, "spring"));
    assert!(!is_used(&bounced, "jump") && !is_used(&bounced, "air-jump"));
}

#[test]
fn a_crumbling_bridge_over_a_pit_is_a_test() {
    let bridge = study_of_route(&with_piece(".|@.........X|###aaa#####", "'crumble'"), "R*200");
    assert_eq!(lesson(&bridge, "crumble").tested.as_ref().unwrap().how, Some("over a fatal drop"));
}

#[test]
fn an_enemy_is_tense_only_where_the_route_comes_close() {
    let peak = |study: &Study| {
        study.pacing.as_ref().unwrap().tension.values.iter().copied().fold(0.0, f64::max)
    };
    let enemy = "'enemy', by = [1, 0]";
    let near = study_of_route(&with_piece(".|....a|.|@.........X|#{11}", enemy), "R*200");
    let far = study_of_route(&with_piece("....a|.|.|@.........X|#{11}", enemy), "R*200");
    assert!(peak(&near) > 6.0 && peak(&far) == 0.0);
    assert!(is_used(&near, "enemy") && !is_used(&far, "enemy"));
    assert!(near.teaching.iter().all(|lesson| lesson.mechanic != "stomp"));
    assert_eq!(count(&far.players.unwrap().competitor, "enemies to get past"), Some(1.0));
}

#[test]
fn a_stomp_is_done_when_a_miss_costs_no_more_than_the_enemy() {
    let enemy = "'enemy', by = [0, 0], stomp = 400";
    let text = with_piece(".|.|@|###|###|###..a......X|#{13}", enemy);
    let stomped = study_of_route(&text, "R*300");
    assert!(lesson(&stomped, "stomp").done.is_some() && !is_used(&stomped, "jump"));
}

#[test]
fn a_move_is_used_where_the_route_would_go_otherwise_without_it() {
    let text = level("jumper", ".|@|==###|.|.......X|#{8}", "movement.drop_through = true");
    assert!(is_used(&study_of_route(&text, "V*30 R*200"), "drop-through"));
    assert!(!is_used(&study_of_route(&text, "R*200"), "drop-through"));
}
