//! The web player calls `check`, and has no room for what that does not need.
#![cfg(target_os = "linux")]

use levelproof_design::{RULE_NAMES, check};
use std::hint::black_box;

/// This test has a program to itself, and searches that program's own file.
#[test]
fn checking_a_push_level_links_no_page_and_no_other_kinds_rules() {
    black_box((check as fn(_, _) -> _, &RULE_NAMES));
    let program = std::fs::read(std::env::current_exe().unwrap()).unwrap();
    let program = String::from_utf8_lossy(&program);
    // Each text is written with `_` for a space, so that it does not find itself.
    let has = |text: &str| program.contains(&black_box(text).replace('_', " "));

    assert!(has("or_block_this_solution"), "a push rule's fix");
    assert!(!has("**Why.**_"), "a rule's page");
    assert!(!has("move_it_into_shadow"), "a platform rule's fix");
    assert!(!has("put_a_corridor_before_this_room"), "a plan rule's fix");
}
