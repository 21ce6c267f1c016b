//! Places that a player cannot leave, or cannot pass alive.

use crate::support::*;
use levelproof_platform::Outcome;

const LIT_PIT: &str = "....L....|....L....|.@..L..X.|####L####|####L####|####L####|#########";

#[test]
fn soft_lock() {
    let pit = check("", LIT_PIT);
    let finding = pit.trips("soft-lock", [4, 5], "neither finish nor die");
    pit.assert_leads_there(finding);
    let struggle = pit.replay(finding, &"RJ*30 RD*20 LJ*30 LD*20 ".repeat(20));
    assert!(!struggle.is_won && struggle.deaths == 0);
    assert_eq!(pit.review.traps.len(), 1);
}

#[test]
fn a_pit_that_kills_or_can_be_left_is_no_soft_lock() {
    check("", &LIT_PIT.replace('L', ".")).passes("soft-lock");
    check("", &LIT_PIT.replace("L####|#########", "^####|#########")).passes("soft-lock");
    check("", &LIT_PIT.replacen("####L####|", "", 1)).passes("soft-lock");
}

#[test]
fn soft_lock_beyond_a_drop_that_leaves_a_clue_behind() {
    let cipher = "clues = [{ glyph = 'a', letter = 'A' }]\n\
                  terminals = [{ word = 'A', glyphs = ['a'] }]";
    let map = "L{9}|L{9}|C@L{7}|###L{6}|###L{6}|###LLTLXL|#{9}";
    let cliff = check(cipher, map);
    let finding = cliff.trips("soft-lock", [5, 5], "neither finish nor die");
    cliff.assert_leads_there(finding);
    assert!(!cliff.touches(&cliff.replay(finding, ""), cliff.level().blueprint().clues[0].area));
    check(cipher, &map.replace("###LLT", "####LT")).passes("soft-lock");
}

#[test]
fn checkpoint_dead_end() {
    let map = LIT_PIT.replace("L####|#########", "P####|#########").replace('L', ".");
    let pit = check("", &map);
    let finding = pit.trips("checkpoint-dead-end", [4, 5], "can never finish");
    assert_eq!(pit.replay(finding, "").last.checkpoint(), Some(0));
    let starved = pit.replay(finding, "-*800");
    assert_eq!((starved.deaths, pit.level().cell_of(&starved.last).row), (1, 5));
    check("", &map.replacen("####.####|", "", 1)).passes("checkpoint-dead-end");
}

#[test]
fn a_sealed_checkpoint_is_no_dead_end() {
    check("", ".{9}|.@.....X.|#{9}|####.####|####P####|#{9}").passes("checkpoint-dead-end");
}

#[test]
fn needs_death() {
    let hall = check(NO_DASH, ".|.@.{40}P.{45}X|#{89}");
    let finding = hall.trips("needs-death", [41, 1], "cannot be won without dying");
    let replay = hall.replay(finding, "");
    assert!(replay.is_won && replay.deaths == 1);
    let death = replay.ticks.iter().position(|(_, outcome)| matches!(outcome, Outcome::Died(_)));
    assert_eq!(hall.level().cell_of(&replay.ticks[death.unwrap() - 1].0).column, 41);
    check(NO_DASH, ".|.@.{40}PLLL.{42}X|#{89}").passes("needs-death");
}
