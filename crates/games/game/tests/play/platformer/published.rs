//! A designer's game shows its own title and goal, and nothing of the built-in games.

use crate::player::Player;
use crate::site::LocalStorage;
use levelproof_design::RULE_NAMES;
use levelproof_formats::{Disk, Reader, Target, Text};
use levelproof_game::{Campaign, ExportedGame, Shell, WebStorage};
use std::rc::Rc;

fn meadow(goal: &str, row: &str) -> String {
    let floor = "#".repeat(row.len());
    format!(
        "game = 'jumper'\ngoal = '{goal}'\nmap = '''\n.\n.\n.\n{row}\n{floor}\n'''\n[legend]\no = 'pickup'"
    )
}

/// In the page of a game that is called Moon Miner.
fn visitor(file: &str, text: &str, locale: &str) -> Player {
    let mut player = Player::new();
    player.write("meadow.toml", meadow("exit", "@..o..X"));
    player.write(file, text);
    let collection = Reader::new(&Disk, &RULE_NAMES).read(&Target::new(player.file(file), None));
    let campaign = Campaign::new("game", "levels", collection).unwrap();
    let campaign = campaign.titled(Some(Text::Plain("Moon Miner".into())));
    let site: Rc<dyn WebStorage> = Rc::new(LocalStorage::default());
    let game = ExportedGame { campaign, id: "moon".into(), former_id: None };
    player.shell = Shell::in_page(&site, locale, Some(game));
    player.shell.resize(640, 384);
    player
}

fn labels(player: &Player) -> Vec<String> {
    player.shell.view().buttons.into_iter().map(|button| button.label).collect()
}

#[test]
fn the_goal_is_told_in_each_language_until_the_player_sets_off() {
    for (goal, row, locale, words) in [
        ("collect-all", "@.o.o.o", "en", "Collect all 3 items to win."),
        ("collect-all", "@.....o", "es", "Recoge el objeto para ganar."),
        ("collect-then-exit", "@.o.o.X", "es", "Recoge los 2 objetos y llega a la salida."),
        ("collect-then-exit", "@...o.X", "en", "Collect the item, then reach the exit."),
        ("exit", "@...o.X", "en", ""),
    ] {
        let mut player = visitor("level.toml", &meadow(goal, row), locale);
        player.wait(5_000);
        assert_eq!(player.words(5), words);
        player.run("L*2");
        assert_eq!(player.words(5), "");
        player.keys(&["Escape"]);
        assert_eq!(player.words(2), words);
    }
}

#[test]
fn the_count_goes_up_and_the_last_pickup_sends_the_player_to_the_exit() {
    let level = meadow("collect-then-exit", "@..o......o..........X");
    let mut player = visitor("level.toml", &level, "en");
    // The digits on the plate in the corner, which are all that is so light there.
    let count = |player: &Player| {
        let [world, _] = player.shell.draw();
        let pixels = (0..100).flat_map(|x| (0..44).map(move |y| (x + 44, y)));
        pixels.filter(|&(x, y)| world.canvas.pixel(x, y)[1] > 200).collect::<Vec<_>>()
    };
    player.look("published-goal");
    let at_first = count(&player);
    player.run("R*50");
    assert!(!at_first.is_empty() && count(&player) != at_first);
    player.run("R*60");
    player.expect("level", "Now reach the exit.");
    player.glance("published-exit-open");
    player.run("R*200");
    player.await_win();
    player.expect("win", "Collected: 2/2");
    player.click("Continue");
    player.expect("finale", "That is the end of Moon Miner.");
    player.look("published-end");
    player.keys(&["Enter"]);
    player.expect("title", "Moon Miner");
}

#[test]
fn menus_offer_only_what_the_game_has() {
    let mut player = visitor("all.toml", "levels = [{ file = 'meadow.toml' }]", "en");
    assert_eq!(labels(&player), ["New game", "Levels", "Settings"]);
    player.look("published-title");
    player.click("New game");
    player.keys(&["Tab"]);
    player.expect("level", "Moon Miner");
    player.keys(&["Escape"]);
    let pause = ["Resume", "Restart level", "Assists", "Levels", "Settings", "Title screen"];
    assert_eq!(labels(&player), pause);
    assert_eq!(player.words(1), "Left/Right move · Space jump");
    player.look("published-pause");
    player.click("Assists");
    assert_eq!(
        labels(&player),
        ["Game speed", "Show the route", "Ghost of best run", "Timer", "Back"]
    );
    player.look("published-assists");
    player.keys(&["Escape"]);
    player.click("Settings");
    player.click("Keys");
    player.click("1/2");
    assert_eq!(player.shell.view().words, ["Keys", "Hint", "Fullscreen", "Jump"]);
}

#[test]
fn a_story_with_no_pictures_shows_the_game_and_not_the_launcher() {
    for level in [meadow("exit", "@..o..X"), "game = 'aventura'\nmap = '@..N'".to_owned()] {
        let backdrop = |map: &str| {
            let mut player = Player::wide();
            player.write("one.toml", map);
            player.write(
                "all.toml",
                "opening = [{ text = 'Once' }]\nlevels = [{ file = 'one.toml' }]",
            );
            player.open("all.toml");
            player.click("New game");
            player.expect("opening", "Once");
            player.look("published-opening");
            player.shell.draw()[0].canvas.clone()
        };
        assert!(backdrop(&level) != backdrop(&level.replace("@..", ".@.")));
    }
}
