//! Spelling a word, on each device.

use super::{FROM_TERMINAL, HALL, TO_TERMINAL};
use crate::player::Player;
use levelproof_game::{Cue, Input, PadButton};
use levelproof_render::platform::{GLYPH_SIZE, draw_glyph, glyph_names};
use levelproof_render::{Canvas, Rect, palette};

fn at_terminal(level: &str) -> Player {
    let mut player = Player::in_level(level);
    player.run(TO_TERMINAL);
    player
}

#[track_caller]
fn assert_exit_opens(mut player: Player) {
    assert_eq!(player.screen(), "level");
    player.run(FROM_TERMINAL);
    player.await_win();
}

#[test]
fn it_stops_the_world_and_shows_what_is_known() {
    let mut player = at_terminal(HALL);
    player.expect("level", "[Up] Terminal");
    player.look("platformer-at-terminal");
    player.run("U*1");
    let tape = player.saved_replay();
    player.wait(60_000);
    assert_eq!(player.shell.view().words[1..5], ["solar_disc eye", "", "Thus.", "solar_disc=S"]);
    player.keys(&["Escape"]);
    assert_eq!(player.saved_replay(), tape);
}

#[test]
fn it_says_what_to_do_and_tells_a_guess_from_a_clue_that_is_still_to_be_found() {
    let level = HALL
        .replace("T.............X", "T..........C..X")
        .replace("letter = 'S' }]", "letter = 'S' }, { glyph = 'key', letter = 'K' }]")
        .replace("word = 'SO'", "word = 'SOAK'")
        .replace("'eye']", "'eye', 'gate', 'key']");
    let mut player = at_terminal(&level);
    player.run("U*1");
    let said = [
        "Type the letter of each glyph, then send the word.",
        "Guess it: eye gate",
        "Find its clue: key",
    ];
    assert_eq!(player.shell.view().words[5..], said);
    player.look("platformer-terminal-marks");
    player.pad(&[PadButton::Up]);
    player.expect("terminal", "Pick the letter of each glyph");
}

#[test]
fn a_codex_of_twenty_five_glyphs_and_a_riddle_of_a_hundred_letters_are_shown_whole() {
    let terminal = |riddle: &str, last: char| {
        let letters = "ABCDEFGHIJKLMNPQRTUVWXY".chars().chain([last]);
        let names = glyph_names().filter(|name| !["solar_disc", "eye"].contains(name));
        let names = names.map(str::to_owned).chain((0..24).map(|number| format!("sign{number}")));
        let codex: Vec<_> =
            names.zip(letters).map(|(name, it)| format!("{name} = '{it}'")).collect();
        let level = format!("codex = {{ {} }}\n{HALL}", codex.join(", "))
            .replace("word = 'SO'", "word = 'SOSOSO'")
            .replace("'eye']", "'eye', 'solar_disc', 'eye', 'solar_disc', 'eye']");
        let mut player = at_terminal(&level.replace("Thus.", riddle));
        player.run("U*1");
        assert_eq!(player.words(4).matches('=').count(), 25);
        player.spell("OOOOOO");
        player.look("platformer-terminal-full")
    };
    let riddle = "I follow you all morning and lead you home at evening, yet the moment that night comes I am nowhere";
    let whole = terminal(&format!("{riddle}."), 'Z');
    assert!(whole != terminal(&format!("{riddle}!"), 'Z'), "the riddle's end is cut off");
    assert!(whole != terminal(&format!("{riddle}."), 'Ñ'), "the last glyph is left out");
}

#[test]
fn a_keyboard_types_even_the_letters_that_move() {
    let mut player = at_terminal(HALL);
    player.run("U*1");
    player.keys(&["W", "P", "A"]);
    assert_eq!(player.words(2), "WP");
    player.keys(&["Enter"]);
    player.expect("terminal", "That is not the word");
    player.look("platformer-wrong-word");
    assert_eq!(player.shell.take_cues().last(), Some(&Cue::Rejected));
    player.keys(&["S", "D", "Backspace", "O", "Enter"]);
    assert_exit_opens(player);
}

#[test]
fn a_gamepad_picks_letters() {
    use PadButton::{Down, Left, North, Right, South, West};
    let mut player = at_terminal(HALL);
    player.pad(&[North]);
    player.tick();
    player.pad(&[South, West, Down, Right, Right, Right, Right, Right, South]);
    player.look("platformer-pad-terminal");
    player.pad(&[Left, Left, Left, Left, South]);
    assert_eq!((player.words(2).as_str(), player.button("Send").focused), ("SO", true));
    player.pad(&[South]);
    assert_exit_opens(player);
}

#[test]
fn a_finger_taps_letters() {
    let mut player = at_terminal(HALL);
    player.input(Input::Touch(1, Some((596, 240))));
    player.tick();
    player.input(Input::Touch(1, None));
    ["S", "A", "Erase", "O", "Send"].into_iter().for_each(|label| player.click(label));
    assert_exit_opens(player);
}

#[test]
fn a_long_word_in_any_alphabet_can_be_spelled() {
    let word = "S4ÑABCDEFGHIJKLMNOPQ";
    let glyphs: Vec<_> = word.chars().map(|letter| format!("'sign {letter}'")).collect();
    let terminal = format!("word = '{word}', glyphs = [{}]", glyphs.join(", "));
    let mut player =
        at_terminal(&HALL.replace("word = 'SO', glyphs = ['solar_disc', 'eye']", &terminal));
    player.run("U*1");
    word.chars().for_each(|letter| player.click(&letter.to_string()));
    player.look("platformer-long-word");
    player.click("Send");
    assert_exit_opens(player);
}

#[test]
fn a_word_of_seven_letters_keeps_its_large_glyphs_at_the_terminal_and_on_the_win_screen() {
    let mut sun = Canvas::new(2 * GLYPH_SIZE, 2 * GLYPH_SIZE, [0; 4]);
    draw_glyph(&mut sun, "solar_disc", (0, 0), 2, palette::GOLD);
    let places =
        |size: Rect| (0..size.height).flat_map(move |y| (0..size.width).map(move |x| (x, y)));
    let count = |player: &Player| {
        let own = player.shell.draw_own();
        let is_at = |&(left, top): &(i32, i32)| {
            let is_gold = |canvas: &Canvas, x, y| canvas.pixel(x, y) == palette::GOLD;
            places(sun.bounds())
                .all(|(x, y)| is_gold(&sun, x, y) == is_gold(&own, left + x, top + y))
        };
        places(own.bounds().inset(GLYPH_SIZE, GLYPH_SIZE)).filter(is_at).count()
    };
    let glyphs = format!("{}'eye']", "'solar_disc', ".repeat(5));
    let mut player = at_terminal(&HALL.replace("'SO'", "'SSSSSSO'").replace("'eye']", &glyphs));
    player.run("U*1");
    player.keys(&["S"; 6]);
    assert_eq!(count(&player), 6);
    player.spell("O");
    player.run(FROM_TERMINAL);
    player.await_win();
    assert_eq!(count(&player), 6);
}

#[test]
fn a_solved_word_stays_solved_after_a_death() {
    let mut player = at_terminal(HALL);
    player.run("R*1 !SO");
    while !player.shell.take_cues().contains(&Cue::Fell) {
        player.run("R*1");
    }
    player.run("R*30 U*1");
    assert_eq!(player.screen(), "level");
    player.run(FROM_TERMINAL);
    player.await_win();
    player.expect("win", "Deaths: 1");
}
