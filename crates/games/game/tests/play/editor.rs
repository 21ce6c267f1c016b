//! What the editor asks of the shell: a button in the launcher, and trials of puzzles.

use crate::player::Player;

const CORRIDOR: &str = "game = 'kick'\nbudget = 5\nmap = '''\n######\n#@e.N#\n######\n'''";

fn in_trial() -> Player {
    let mut player = Player::new();
    player.write("corridor.toml", CORRIDOR);
    player.try_out("corridor.toml");
    player
}

#[test]
fn the_editor_has_a_button_only_once_it_is_offered() {
    let mut player = Player::new();
    assert!(player.shell.view().buttons.iter().all(|button| button.label != "Editor"));
    player.shell.offer_editor();
    assert!(!player.shell.take_editor_request());
    player.click("Editor");
    player.look("60-launcher-with-editor");
    assert_eq!([(); 2].map(|()| player.shell.take_editor_request()), [true, false]);
    assert_eq!(player.screen(), "launcher");
}

#[test]
fn a_trial_is_left_at_once_by_key_or_button() {
    let mut player = in_trial();
    player.expect("level", "corridor.toml");
    player.look("61-trial");
    assert!(!player.shell.has_quit());
    player.keys(&["Escape"]);
    assert!(player.shell.has_quit());

    let mut player = in_trial();
    player.click("Editor");
    assert!(player.shell.has_quit());
}

#[test]
fn a_trial_asks_the_questions_and_ends_after_the_win() {
    let mut player = in_trial();
    player.write(
        "asked.toml",
        "[[levels]]\nfile = 'corridor.toml'\nquestions = [{ text = 'Ready?', answers = ['No', 'Yes'], right = 1 }]",
    );
    player.try_out("asked.toml");
    player.win("RrRr");
    player.click("No");
    player.keys(&["Enter"]);
    player.win("RrRr");
    player.click("Yes");
    player.expect("finale", "Level complete");
    assert!(!player.shell.has_quit());
    player.keys(&["Enter"]);
    assert!(player.shell.has_quit());
    assert!(!player.file("progress.toml").exists());
}

#[test]
fn a_trial_has_the_players_settings_and_leaves_their_progress_alone() {
    let mut player = Player::new();
    player.click("Español");
    player.write("corridor.toml", CORRIDOR);
    player.write("progress.toml", "damaged");
    player.try_out("corridor.toml");
    player.expect("level", "Quedan: 5");
    player.win("RrRr");
    player.shell.save();
    assert_eq!(std::fs::read_to_string(player.file("progress.toml")).unwrap(), "damaged");
}
