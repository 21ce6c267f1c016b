//! A designer's own campaigns of platform levels.

use super::{FROM_TERMINAL, HALL, TO_TERMINAL};
use crate::player::Player;

const PUZZLE: &str = "game = 'aventura'\nmap = '''\n######\n#@..N#\n######'''";

/// In the second of two halls, whose clue teaches another glyph than the first's word has.
fn in_second_hall(keys: &str) -> Player {
    let mut player = Player::wide();
    player.write("one.toml", HALL);
    player.write(
        "two.toml",
        HALL.replace("{ glyph = 'solar_disc', letter = 'S' }", "{ glyph = 'key', letter = 'K' }"),
    );
    player.write(
        "both.toml",
        format!("{keys}\nlevels = [{{ file = 'one.toml' }}, {{ file = 'two.toml' }}]"),
    );
    player.open("both.toml");
    player.look("platformer-plain-title");
    player.click("New game");
    player.win_hall(0);
    player.click("Continue");
    player.run(&format!("{TO_TERMINAL} U*1"));
    player
}

#[test]
fn a_solved_word_is_known_in_the_next_level_unless_the_campaign_says_not() {
    assert_eq!(in_second_hall("").words(4), "key=K eye=O solar_disc=S");
    assert_eq!(in_second_hall("keep_codex = false").words(4), "key=K");
}

#[test]
fn a_sequel_gives_everyone_the_solved_words_and_keeps_the_decoys_of_those_who_read_them() {
    let mut player = Player::wide();
    let decoy = "letter = 'S' }, { at = [8, 3], glyph = 'key', letter = 'K' }";
    player.write("one.toml", HALL.replace("letter = 'S' }", decoy));
    player.write("first.toml", "levels = [{ file = 'one.toml' }]");
    player.write("two.toml", HALL);
    player.write("sequel.toml", "follows = 'first.toml'\nlevels = [{ file = 'two.toml' }]");
    let codex_in_sequel = |mut player: Player| {
        player.shell.resize(640, 384);
        player.open("sequel.toml");
        player.keys(&["Enter"]);
        player.run(&format!("R*1 {TO_TERMINAL} U*1"));
        player.words(4)
    };
    assert_eq!(codex_in_sequel(player.relaunch()), "eye=O solar_disc=S");
    std::fs::remove_file(player.file("progress.toml")).unwrap();

    player.open("first.toml");
    player.click("New game");
    player.win_hall(0);
    assert_eq!(codex_in_sequel(player.relaunch()), "key=K eye=O solar_disc=S");
}

#[test]
fn one_campaign_may_hold_both_kinds_of_level_and_questions_after_either() {
    let mut player = Player::wide();
    player.write("hall.toml", HALL);
    player.write("puzzle.toml", PUZZLE);
    let question = "{ text = 'Sure?', answers = ['Yes', 'No'], right = 0 }";
    let levels =
        format!("{{ file = 'hall.toml', questions = [{question}] }}, {{ file = 'puzzle.toml' }}");
    player.write("both.toml", format!("levels = [{levels}]"));
    player.open("both.toml");
    player.click("New game");
    player.run(&format!("{TO_TERMINAL} !SO {FROM_TERMINAL}"));
    player.await_win();
    player.click("Continue");
    player.expect("question", "Sure?");
    player.look("platformer-question");
    player.click("Yes");
    player.keys(&["Enter"]);
    player.win("rr");
    player.expect("finale", "That was the last level");
}

#[test]
fn a_tiled_map_is_played_with_its_own_movement_and_tick_rate() {
    let mut player = Player::wide();
    let floor = format!("{}{}", "0,".repeat(200), "1,".repeat(39) + "1");
    player.write(
        "ledge.tmx",
        format!(
            "<map orientation='orthogonal' width='40' height='6' tilewidth='16' tileheight='16'>\
             <tileset firstgid='1' name='stone' tilewidth='16' tileheight='16'/>\
             <layer name='Ground' width='40' height='6'><data encoding='csv'>{floor}</data></layer>\
             <objectgroup><object type='Hero' x='16' y='64' width='16' height='16'/>\
             <object type='Vine' x='192' y='-80' width='16' height='160'/>\
             <object type='Bat' x='96' y='16' width='16' height='16'/>\
             <object type='Door' x='192' y='0' width='16' height='16'/></objectgroup></map>"
        ),
    );
    player.write(
        "levelproof.toml",
        "game = 'jumper'\n[movement]\ncollider = [10, 14]\ntick_rate = 50\nrun_speed = 100\nclimb_speed = 50\n\
         [legend]\n'layer:Ground' = 'wall'\n'class:Hero' = 'start'\n'class:Vine' = 'ladder'\n\
         'class:Bat' = 'enemy'\n'class:Door' = 'exit'",
    );
    player.open("ledge.tmx");
    player.wait(1_000);
    assert_eq!(player.saved_replay(), "-*50");
    // 176 pixels at 2 a tick, and then about 50 at 1 a tick.
    player.run("R*88 U*30");
    player.glance("platformer-imported");
    player.run("U*30");
    player.await_win();
    player.expect("win", "Time: 0:03.80");
}
