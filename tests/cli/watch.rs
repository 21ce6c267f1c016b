use crate::support::*;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

/// A running `check --watch`, with both its streams as lines.
pub struct Watcher {
    child: Child,
    lines: Receiver<String>,
}

impl Watcher {
    pub fn start(project: &Project, target: &str) -> Self {
        let (output, writer) = std::io::pipe().unwrap();
        let mut command = project.command(&["check", "--watch", target]);
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child: command.spawn().unwrap(), lines }
    }

    #[track_caller]
    pub fn wait_for(&self, words: &str) {
        // Only there so that a broken watcher fails the test and does not hang it.
        const PATIENCE: Duration = Duration::from_secs(120);
        while !self.lines.recv_timeout(PATIENCE).expect(words).contains(words) {}
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn saving_the_level_or_its_game_file_checks_again() {
    let with_map = |map| level("", map).replace("aventura", "game.toml");
    let project = Project::with(&[("a.toml", &with_map("@.N")), ("game.toml", "game = 'kick'")]);
    let watcher = Watcher::start(&project, "a.toml");
    watcher.wait_for("beatable in 1 move");
    project.save("a.toml", &with_map("@.?N"));
    watcher.wait_for("unknown mark");
    project.save("a.toml", &with_map("@...N"));
    watcher.wait_for("beatable in 3 moves");
    project.save("game.toml", "game = 'kick'\nbudget = 2");
    watcher.wait_for("over the budget of 2");
}

#[test]
fn a_new_file_in_a_folder_is_checked() {
    let project = Project::with(&[("a.toml", &level("", "@.N"))]);
    let watcher = Watcher::start(&project, ".");
    watcher.wait_for("a.toml");
    project.save("b.xsb", HALLS);
    watcher.wait_for("b.xsb#3");
}

#[test]
fn a_maps_game_file_tileset_and_template_are_watched_even_before_they_exist() {
    let project = Project::with(&[("a.tmx", include_str!("../cases/editors/template.tmx"))]);
    let watcher = Watcher::start(&project, "a.tmx");
    watcher.wait_for("tiles.tsx: no such file");
    project.save("tiles.tsx", include_str!("../cases/editors/tiles.tsx"));
    watcher.wait_for("player.tx: no such file");
    project.save("player.tx", include_str!("../cases/editors/player.tx"));
    watcher.wait_for("levelproof init");
    project.save("levelproof.toml", crate::editors::GAME);
    watcher.wait_for(": beatable");
}
