//! A game in a process of its own, which is killed or has no room on its disk.

use crate::player::Player;
use levelproof_game::{Folders, Shell};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

const HOME: &str = "LEVELPROOF_TEST_HOME";
const CORRIDOR: &str = "########\n#@   $.#\n########";

fn in_corridor(mut player: Player) -> Player {
    player.write("own.xsb", CORRIDOR);
    player.open("own.xsb");
    player
}

fn moves(player: &Player) -> usize {
    let words = player.shell.view().words;
    let count = words.iter().find_map(|said| said.strip_prefix("Moves: "));
    count.unwrap_or_else(|| panic!("no level: {words:?}")).parse().unwrap()
}

/// Runs [`child`] with a player's saves, through `command`, which must end in this test program.
fn start_child<'a>(command: &'a mut Command, player: &Player) -> &'a mut Command {
    command.args(["killed::child", "--exact", "--ignored", "--nocapture"]).stdout(Stdio::null());
    command.env(HOME, player.file("")).env("TMPDIR", player.file("")).stderr(Stdio::piped())
}

/// Saves after every step and says so, until something goes wrong.
#[test]
#[ignore = "the other tests here run it"]
fn child() {
    let Some(home) = std::env::var_os(HOME) else { return };
    let mut player = Player::new();
    player.shell = Shell::new(Folders::at(&home), "en");
    player.open_at("own.xsb", &std::path::Path::new(&home).join("own.xsb"));
    while player.screen() == "level" {
        player.walk(["r", "l"][moves(&player) % 2]);
        let made = moves(&player);
        player.input(levelproof_game::Input::Unfocused);
        eprintln!("{made}");
    }
    eprintln!("{:?}", player.shell.view().words);
}

#[test]
fn a_process_killed_during_a_save_loses_at_most_that_save() {
    let (first, mut random) = (in_corridor(Player::new()), fastrand::Rng::with_seed(1));
    for _ in 0..12 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        let mut child = start_child(&mut command, &first).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        let begun = lines.next().unwrap();
        std::thread::sleep(Duration::from_micros(random.u64(..8_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let saved: usize = lines.last().unwrap_or(begun).parse().unwrap();
        let kept = moves(&in_corridor(first.relaunch()));
        assert!(kept == saved || kept == saved + 1, "{saved} moves were saved, and {kept} kept");
    }
}

#[test]
#[cfg(unix)]
fn a_disk_with_no_room_is_told_of_and_keeps_the_last_save() {
    let mut first = in_corridor(Player::new());
    first.walk("rlr");
    first.shell.save();
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" \"$@\""]);
    let output = start_child(shell.arg(std::env::current_exe().unwrap()), &first).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && said.contains("cannot be saved"), "{said}");
    let mut names = first.file("").read_dir().unwrap().map(|file| file.unwrap().file_name());
    assert_eq!(names.find(|name| name.to_string_lossy().starts_with('.')), None);
    assert_eq!(moves(&in_corridor(first.relaunch())), 3);
}
