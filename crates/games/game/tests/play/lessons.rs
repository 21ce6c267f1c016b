//! Each piece is explained when it first appears.

use crate::player::Player;
use levelproof_game::PadButton;

const TOPICS: [&str; 5] = ["a crate", "An enemy", "ends on spikes", "Traps flip", "the key"];

impl Player {
    /// The topics of the card, whose words follow the level's own three.
    fn explained(&self) -> Vec<&'static str> {
        let words = self.shell.view().words;
        let is_said = |topic: &&str| words[3..].iter().any(|said| said.contains(topic));
        TOPICS.into_iter().filter(is_said).collect()
    }

    /// Another run of the program, in a level with this row.
    fn in_row(&self, row: &str) -> Self {
        let name = format!("{}.toml", row.len());
        self.write(&name, format!("game = 'aventura'\nbudget = 20\nmap = '{row}'"));
        let mut player = self.relaunch();
        player.open(&name);
        player
    }
}

#[test]
fn endless_explains_each_piece_once() {
    let mut player = Player::in_lobby();
    player.click("Medium");
    let mut explained = Vec::new();
    for number in 1..=4 {
        player.await_puzzle();
        player.look(&format!("76-lesson-{number}"));
        let topics = player.explained();
        assert!(number > 1 || !topics.is_empty());
        assert!(!topics.iter().any(|topic| explained.contains(topic)), "{topics:?} again");
        if !topics.is_empty() {
            player.click("Got it");
        }
        explained.extend(topics);
        assert!(player.explained().is_empty() && player.button("Hint").enabled);
        player.keys(&["Escape"]);
        player.click("Skip this puzzle");
    }
}

#[test]
fn only_pieces_that_are_present_and_new_are_explained() {
    let first = Player::new();
    assert!(first.in_row("@..N").explained().is_empty());
    let mut player = first.in_row("@$..N");
    assert_eq!(player.explained(), ["a crate"]);
    player.look("77-lesson-one");
    assert_eq!(first.in_row("@$..N").explained(), ["a crate"], "it was not closed");
    player.pad(&[PadButton::South]);
    assert!(player.explained().is_empty());

    let mut player = first.in_row("@.$e.t.N");
    assert_eq!(player.explained(), ["An enemy", "Traps flip"]);
    player.walk("r");
    assert_eq!(player.shell.view().words[1], "Moves left: 19");
    assert_eq!(first.in_row("@k$e^TL..N").explained(), ["ends on spikes", "the key"]);
}

#[test]
fn all_five_share_one_card_in_either_language() {
    let first = Player::new();
    let mut player = first.in_row("@k$e^TL..N");
    assert_eq!(player.explained(), TOPICS);
    player.look("78-lesson-all");
    first.write("settings.toml", "format = 1\nlanguage = 'es'");
    let mut player = first.in_row("@k$e^TL..N");
    player.expect("level", "Las trampas");
    player.look("78-lesson-all-es");
    first.in_row("@$e.T.N").look("78-lesson-three-es");
}

#[test]
fn a_campaign_with_notes_and_a_designers_trial_get_no_card() {
    let mut player = Player::in_first_level();
    assert!(player.explained().is_empty());
    player.write("crate.toml", "game = 'aventura'\nmap = '@$..N'");
    player.try_out("crate.toml");
    assert!(player.explained().is_empty());
}
