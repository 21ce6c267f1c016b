//! Other people's campaigns, collections and levels.

use crate::player::Player;
use levelproof_render::{Canvas, encode_png};

const CORRIDOR: &str = "game = 'kick'\nbudget = 5\nmap = '''\n######\n#@e.N#\n######\n'''";

#[test]
fn a_designers_campaign_plays_as_the_built_in_one_does() {
    let mut player = Player::new();
    let mut picture = Vec::new();
    encode_png(&Canvas::new(640, 200, [200, 30, 90, 255]), &mut picture).unwrap();
    player.write("wide.png", picture);
    player.write("corridor.toml", CORRIDOR);
    let long = "Far too much to say. ".repeat(30);
    player.write(
        "mine.toml",
        format!(
            "title = 'Mine <b>{{}}</b>'\nopening = [{{ picture = 'wide.png', text = '{long}' }}]\n\
             [[levels]]\nfile = 'corridor.toml'\nquestions = [{{ text = 'Ready?', answers = ['No', 'Yes'], right = 1 }}]\n\
             [[levels]]\nfile = 'corridor.toml'"
        ),
    );
    player.open("mine.toml");
    player.expect("title", "Mine <b>{}</b>");
    player.look("50-own-title");
    player.keys(&["Enter"]);
    assert_eq!(player.look("51-own-opening").pixel(128, 96), [200, 30, 90, 255]);
    let first_page = player.words(1);
    player.keys(&["Enter"]);
    assert_eq!((first_page + &player.words(1)).matches("say.").count(), 30);
    player.keys(&["Enter"]);

    player.win("RrRr");
    player.look("52-own-question");
    player.click("No");
    player.expect("failure", "That is not right");
    player.keys(&["Enter"]);
    player.win("RrRr");
    player.click("Yes");
    player.keys(&["Enter"]);
    player.win("RrRr");
    player.expect("finale", "last level");
    player.look("53-own-finale");
    player.keys(&["Enter"]);
    assert_eq!(player.screen(), "title");
}

#[test]
fn any_level_of_a_collection_can_be_picked() {
    let mut player = Player::new();
    let level = |number| format!("; Room {number}\n#######\n#@ $ .#\n#  *  #\n#######\n\n");
    player.write("many.xsb", (1..=120).map(level).collect::<String>());
    player.open("many.xsb");
    player.click("Levels");
    player.click("»");
    player.click(">");
    player.look("54-collection");
    player.click("57. Room 57");
    player.walk("rR");
    player.expect("level", "Moves: 2");
    player.look("55-sokoban");
    assert_eq!(player.hint(), "Hint: go right.");
    player.win("R");
    player.keys(&["Enter"]);
    player.expect("level", "58. Room 58");
}

#[test]
fn a_large_level_shrinks_by_whole_steps_and_then_scrolls() {
    for (side, scale) in [(10, 6), (16, 3), (30, 2), (50, 1), (200, 2)] {
        let mut player = Player::new();
        let (wall, floor) = ("#".repeat(side + 2), format!("#{}#\n", " ".repeat(side)));
        player.write(
            "big.xsb",
            format!("{wall}\n{}#{:>side$}#\n{wall}", floor.repeat(side - 1), "@$ ."),
        );
        player.shell.resize(1920, 1080);
        player.open("big.xsb");
        let board = player.shell.draw()[0].clone();
        assert_eq!(board.area.width, board.canvas.bounds().width * scale);
        let before = player.look(&format!("56-large-{side}"));
        player.walk("R");
        assert_ne!(player.look("large"), before);
        player.win("R");
        player.expect("finale", "Level complete");
    }
}

#[test]
fn a_level_that_cannot_be_won_says_so() {
    let mut player = Player::new();
    player.write("short.toml", CORRIDOR.replace('5', "3"));
    player.open("short.toml");
    player.walk("R");
    assert_eq!(player.hint(), "This level cannot be won, even from its start.");
}

#[test]
fn a_locked_level_is_not_previewed() {
    let mut player = Player::new();
    player.write("corridor.toml", CORRIDOR);
    player.write("six.toml", "[[levels]]\nfile = 'corridor.toml'\n".repeat(6));
    player.open("six.toml");
    player.click("Levels");
    let open = player.look("57-open-levels");
    player.click(">");
    assert_ne!(player.look("58-locked-levels").pixel(128, 96), open.pixel(128, 96));
}

#[test]
fn odd_pictures_and_texts_play_through() {
    for (width, height) in [(1, 1), (4_096, 1), (1, 4_096)] {
        let mut player = Player::new();
        let mut picture = Vec::new();
        encode_png(&Canvas::new(width, height, [200, 30, 90, 255]), &mut picture).unwrap();
        player.write("odd.png", picture);
        player.write("won.toml", "game = 'kick'\nbudget = 1\nmap = '@N'");
        let long = "W".repeat(400);
        player.write(
            "odd.toml",
            format!(
                "title = '{long}'\ncover = 'odd.png'\nopening = [{{ text = '' }}]\n\
                 [[levels]]\nfile = 'won.toml'\nhost = ''\nnote = {{}}\nportrait = 'odd.png'\n\
                 questions = [{{ text = '{long}', answers = ['', '{long}'], right = 0 }}]"
            ),
        );
        player.open("odd.toml");
        for screen in ["title", "opening", "level", "question", "question", "finale"] {
            player.look(&format!("59-odd-{screen}"));
            assert_eq!(player.screen(), screen);
            player.keys(&["Enter"]);
        }
        assert_eq!(player.screen(), "title");
    }
}
