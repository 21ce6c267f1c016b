use levelproof_formats::{Disk, Loaded, Reader, Target};
use levelproof_platform::{Limits, forgiving_route, jumps};
use levelproof_playtest::{Figures, LeftOut, Recordings, Study};
use levelproof_recording::Recording;
use std::time::Duration;
use tempfile::TempDir;

/// A gap that needs no dash, a checkpoint, one that does, a terminal and the exit.
pub const GAPS: &str = "game = 'sunlight'
title = 'Gaps'
minutes = [0.05, 0.1]
map = '''
..L..........................
..L..........................
..L..........................
.@L......P..............T...X
#####..#######......#########
'''
terminals = [{ word = 'SO', glyphs = ['disc', 'eye'], guesses = ['S', 'O'] }]
rooms = [
    { name = 'Near', area = [0, 0, 9, 4], minutes = 1 },
    { name = 'Far', area = [9, 0, 20, 4] },
]
";

pub const CELLAR: &str =
    "game = 'sokoban'\ntitle = 'Cellar'\nmap = '''\n#######\n#@ $ o#\n#     #\n#######\n'''";

pub fn level(text: &str) -> Loaded {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("level.toml");
    std::fs::write(&file, text).unwrap();
    Reader::new(&Disk, &[]).read(&Target::new(file, None)).levels.remove(0).unwrap()
}

/// A recording's file.
pub fn file(level: &Loaded, inputs: &str, ended: &str) -> String {
    let blank = Recording::new(level, "").to_string();
    blank
        .replace("inputs = \"\"", &format!("inputs = \"{inputs}\""))
        .replace("\"left\"", &format!("\"{ended}\""))
}

/// The same with more keys.
pub fn with(keys: &str, file: String) -> String {
    file.replace("ended =", &format!("{keys}\nended ="))
}

/// The files are named `0.toml` and so on.
pub fn study(level: &Loaded, files: &[String]) -> (Option<Study>, Vec<LeftOut>) {
    let folder = TempDir::new().unwrap();
    for (index, text) in files.iter().enumerate() {
        std::fs::write(folder.path().join(format!("{index}.toml")), text).unwrap();
    }
    let limits = Limits::new(Duration::from_secs(600));
    let jumps = match level {
        Loaded::Platform(entry) => forgiving_route(&entry.level, &limits)
            .unwrap()
            .map_or_else(Vec::new, |route| jumps(&entry.level, &route, &limits)),
        _ => Vec::new(),
    };
    let recordings = Recordings::open(folder.path()).unwrap();
    (recordings.study(level, &jumps), recordings.left_out())
}

#[track_caller]
pub fn figures(level: &Loaded, files: &[String]) -> Figures {
    let (study, left_out) = study(level, files);
    assert_eq!(left_out, []);
    study.unwrap().unassisted.unwrap()
}
