//! What is drawn, where, and when.

use crate::player::{Player, RIGHT_ANSWERS, built_in_levels, solution};
use levelproof_render::{Rect, wrap};

#[test]
fn buttons_lie_at_their_fixed_rectangles() {
    let lower = |from: (i32, i32), to: (i32, i32)| {
        Rect::spanning((from.0, from.1 + 192), (to.0, to.1 + 192))
    };
    let mut player = Player::in_first_level();
    assert_eq!(player.button("Restart").area, lower((117, 100), (236, 125)));
    player.win(&solution(1));
    let answers: Vec<_> = player.shell.view().buttons.iter().map(|button| button.area).collect();
    assert_eq!(answers, [lower((50, 138), (213, 161)), lower((50, 165), (213, 189))]);
}

#[test]
fn the_stamina_bar_drains_from_the_top_and_is_empty_exactly_at_zero() {
    let mut player = Player::in_first_level();
    let mut heights = Vec::new();
    for step in ["r", "l"].into_iter().cycle().take(19) {
        let window = player.look("bar");
        let is_green = |&(x, y): &(i32, i32)| matches!(window.pixel(x, y + 192), [red, green, blue, _] if green > red.max(blue).saturating_add(24));
        let green: Vec<_> =
            (0..192).flat_map(|y| (0..44).map(move |x| (x, y))).filter(is_green).collect();
        let height = green.len() as i32 / 12;
        let whole: Vec<_> =
            (155 - height..155).flat_map(|y| (20..32).map(move |x| (x, y))).collect();
        assert_eq!(green, whole);
        heights.push(height);
        player.walk(step);
    }
    assert_eq!((heights[0], heights[17], heights[18]), (117, 7, 0));
    assert!(heights.is_sorted_by(|higher, lower| higher > lower));
}

#[test]
fn a_still_screen_is_not_redrawn() {
    let mut player = Player::new();
    player.keys(&["Enter"]);
    player.wait(500);
    assert!(player.shell.frame().is_some());
    player.wait(5_000);
    player.shell.advance(player.now);
    assert_eq!((player.shell.next_wake(), player.shell.frame()), (None, None));
}

#[test]
fn a_board_moves_unless_motion_is_reduced() {
    let mut player = Player::in_first_level();
    assert_ne!(player.look("idle"), player.look("idle"));
    player.keys(&["Escape"]);
    player.click("Settings");
    player.click("Reduced motion");
    player.keys(&["Escape", "Escape"]);
    player.walk("drR");
    let at_once = player.shell.draw();
    player.wait(5_000);
    assert_eq!((player.shell.draw(), player.shell.next_wake()), (at_once, None));
}

#[test]
fn the_game_can_be_played_in_spanish() {
    let mut player = Player::new();
    player.click("Español");
    player.look("40-es-launcher");
    player.click("Ajustes");
    player.look("41-es-settings");
    player.click("Teclas");
    player.click("1/2");
    player.look("42-es-keys");
    player.keys(&["Escape", "Escape"]);
    player.click("El último farol");
    player.look("43-es-title");
    player.keys(&["Enter"]);
    player.look("44-es-opening");
    player.keys(&["Escape"]);
    player.expect("level", "1. El huerto");
    player.walk("drR");
    player.look("45-es-level");
    player.win(&solution(1)[3..]);
    player.look("46-es-question");
    player.answer(RIGHT_ANSWERS[0]);
    player.look("47-es-success");
    assert_eq!(player.relaunch().button("Ajustes").label, "Ajustes");
}

#[test]
fn the_campaigns_texts_are_translated_and_fit_their_boxes() {
    for entry in built_in_levels() {
        let mut texts = vec![(entry.chapter.note.as_ref().unwrap(), 110, 4)];
        for question in &entry.chapter.questions {
            assert_ne!(question.text.get("en"), question.text.get("es"));
            texts.extend([
                (&question.text, 204, 7),
                (&question.answers[0], 152, 1),
                (&question.answers[1], 152, 1),
            ]);
        }
        for (text, width, lines) in texts {
            assert!(
                ["en", "es"].iter().all(|language| wrap(text.get(language), width).len() <= lines),
                "{text:?}"
            );
        }
    }
}
