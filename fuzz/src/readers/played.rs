//! The readers of what the game writes. Seeds come from playing it, so that they match their levels.

use super::files::{Folder, check_problem};
use super::seeds::named;
use levelproof_formats::{Collection, Files};
use levelproof_game::{Campaign, Folders, Input, RecordingFolder, Shell};
use levelproof_playtest::Recordings;
use levelproof_recording::Recording;
use std::path::Path;
use std::sync::LazyLock;
use tempfile::TempDir;

/// A puzzle, a platform level with a terminal, and a campaign of both.
static GAMES: LazyLock<[(&str, Collection); 3]> = LazyLock::new(|| {
    let both = b"[[levels]]\nfile = 'yard-kick.toml'\n[[levels]]\nfile = 'terminal-at-spawn.toml'";
    let files = Folder(vec![("both.toml", both)]);
    ["yard-kick.toml", "terminal-at-spawn.toml", "both.toml"].map(|name| (name, files.read(name)))
});

fn play(shell: &mut Shell, keys: &[&str]) {
    let mut now = 0;
    for (name, levels) in &*GAMES {
        shell.open(Campaign::new(name, name, levels.clone()).unwrap());
        for key in keys {
            for is_down in [true, false] {
                shell.input(Input::Key(key, is_down), now);
                now += 40;
                shell.advance(now);
            }
            assert!(!shell.view().screen.is_empty());
        }
        shell.save();
    }
}

/// The files that a short sitting leaves in one of its folders.
fn written_in(folder: &str) -> Vec<Vec<u8>> {
    let home = TempDir::new().unwrap();
    let mut shell = Shell::new(Folders::at(home.path().join("saves")), "en");
    shell.record(RecordingFolder::open(&home.path().join("recordings")).unwrap());
    play(&mut shell, &["Enter", "Right", "Down", "Z", "Space", "Up", "S", "Escape", "Left"]);
    let files = home.path().join(folder).read_dir().unwrap();
    files.map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect()
}

pub fn saves() -> Vec<Vec<u8>> {
    [written_in("saves"), named("progress-"), named("settings-")].concat()
}

pub fn recordings() -> Vec<Vec<u8>> {
    [written_in("recordings"), named("push-1"), named("platform-1")].concat()
}

/// A save that is refused must be kept, and one that is taken must still open after more play.
pub fn save(input: &[u8]) -> bool {
    let home = TempDir::new().unwrap();
    let is_settings = input.windows(5).any(|word| word == b"sound");
    let file = |ending| {
        home.path().join(["progress", "settings"][is_settings as usize].to_owned() + ending)
    };
    std::fs::write(file(".toml"), input).unwrap();
    let open = || Shell::new(Folders::at(home.path()), "en");
    let set_aside = || {
        [".damaged-1.toml", ".newer-1.toml"]
            .into_iter()
            .find_map(|ending| std::fs::read(file(ending)).ok())
    };
    let mut shell = open();
    if let Some(kept) = set_aside() {
        assert_eq!(kept, input);
        return false;
    }
    play(&mut shell, &["Enter", "Z", "Right", "Tab", "Escape"]);
    open();
    assert_eq!(set_aside(), None);
    true
}

pub fn recording(input: &[u8]) -> bool {
    let read = |bytes: &[u8]| {
        let files = Folder(vec![("a.toml", bytes)]);
        let read = files.source(Path::new("a.toml")).and_then(|source| Recording::read(&source));
        read.inspect_err(|problem| check_problem(problem, &files))
    };
    let Ok(recording) = read(input) else { return false };
    let written = recording.to_string();
    assert_eq!(read(written.as_bytes()).unwrap().to_string(), written);
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("a.toml"), input).unwrap();
    let all = Recordings::open(folder.path()).unwrap();
    let studies = GAMES[2].1.levels.iter().flatten().filter_map(|level| all.study(level, &[]));
    assert_eq!(studies.count() + all.left_out().len(), 1, "it neither counts nor is left out");
    true
}
