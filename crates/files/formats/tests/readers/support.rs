//! Files in memory, sample levels, and levels drawn back as text.

use levelproof_formats::{
    Collection, Entry, Files, Loaded, PlatformEntry, Problem, Reader, Target,
};
use levelproof_platform::{Area, Blueprint, PIXEL};
use levelproof_push::{Cell, Thing};
use std::path::Path;

pub type Levels = Vec<Result<Entry, Problem>>;

pub const RULES: [&str; 2] = ["trivial", "idle-piece"];

pub const YARD: &str = "#######\n#  .  #\n# $#$ #\n# @* .#\n#     #\n#######\n";
pub const NOOK: &str = "  ####\n###  #\n#+$ $#\n#   .#\n######\n";
pub const CELLAR: &str = "game = 'aventura'\nmap = '''\n#######\n#@.$..#\n#..e.N#\n#######\n'''\n";
pub const CELLAR_DRAWN: &str = "#######\n#@ $  #\n#  e N#\n#######\n";

pub struct Memory<'a>(pub &'a [(&'a str, &'a [u8])]);

impl Files for Memory<'_> {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let file = self.0.iter().find(|(name, _)| Path::new(name) == path);
        file.map(|(_, bytes)| bytes.to_vec())
            .ok_or_else(|| Problem::new(path.display(), "no such file"))
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let inside = self.0.iter().map(|(name, _)| Path::new(name));
        let inside = inside.filter(|path| path.parent() == Some(folder));
        inside.map(|path| path.file_name().unwrap().to_string_lossy().into_owned()).collect()
    }
}

pub fn push_levels(collection: Collection) -> Levels {
    collection.levels.into_iter().map(|level| level?.into_push()).collect()
}

fn collection_among(files: &[(&str, &str)]) -> Collection {
    let files: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    Reader::new(&Memory(&files), &RULES).read(&Target::new(files[0].0, None))
}

/// Reads the first of the files, which may name the others.
pub fn read_among(files: &[(&str, &str)]) -> Levels {
    push_levels(collection_among(files))
}

pub fn read(name: &str, bytes: impl AsRef<[u8]>) -> Levels {
    push_levels(
        Reader::new(&Memory(&[(name, bytes.as_ref())]), &RULES).read(&Target::new(name, None)),
    )
}

pub fn pick(name: &str, text: &str, choice: &str) -> Levels {
    let target = Target::new(name, Some(choice));
    push_levels(Reader::new(&Memory(&[(name, text.as_bytes())]), &RULES).read(&target))
}

#[track_caller]
pub fn only(mut levels: Levels) -> Entry {
    assert_eq!(levels.len(), 1, "{:?}", drawn(&levels));
    levels.remove(0).unwrap()
}

/// The message of a file's one problem.
#[track_caller]
pub fn refusal(levels: Levels) -> String {
    match &levels[..] {
        [Err(problem)] => problem.to_string(),
        _ => panic!("not refused: {:?}", drawn(&levels[..levels.len().min(3)])),
    }
}

#[track_caller]
pub fn assert_refused(levels: Levels, wanted: &str) {
    let message = refusal(levels);
    assert!(message.contains(wanted), "`{message}` lacks `{wanted}`");
}

/// Each level in Sokoban's marks, or `refused`.
pub fn drawn(levels: &[Result<Entry, Problem>]) -> Vec<String> {
    levels.iter().map(|level| level.as_ref().map_or("refused".to_owned(), draw)).collect()
}

pub fn titles(levels: &Levels) -> Vec<&str> {
    let titles = levels.iter().map(|level| &level.as_ref().unwrap().title);
    titles.map(|title| title.as_ref().map_or("", |title| title.english())).collect()
}

fn draw(entry: &Entry) -> String {
    use Thing::*;
    let marks: [(&[Thing], char); 8] = [
        (&[Wall], '#'),
        (&[Start, Target], '+'),
        (&[Crate, Target], '*'),
        (&[Start], '@'),
        (&[Crate], '$'),
        (&[Target], '.'),
        (&[Enemy], 'e'),
        (&[Npc], 'N'),
    ];
    let level = &entry.level;
    let mark = |at| {
        let found =
            marks.iter().find(|(things, _)| things.iter().all(|&thing| level.holds(at, thing)));
        found.map_or(' ', |&(_, mark)| mark)
    };
    let row = |row| (0..level.width()).map(|column| mark(Cell { column, row })).collect::<String>();
    (0..level.height()).map(|index| row(index).trim_end().to_owned() + "\n").collect()
}

/// The 768 tile numbers of [`CELLAR`], in the top left corner.
pub fn cellar_tiles() -> Vec<String> {
    let tile = |index: usize| {
        let row = CELLAR_DRAWN.lines().nth(index / 64).unwrap_or_default();
        match row.chars().nth(index % 32 / 2) {
            Some('@') => 0,
            Some('N') => 38,
            Some('e') => 5,
            Some('$') => 19,
            Some(' ') => 1,
            _ => 46,
        }
    };
    (0..768).map(|index| tile(index).to_string()).collect()
}

pub fn slc_level(id: &str, board: &str) -> String {
    let rows: String = board.lines().map(|row| format!("  <L>{row}</L>\n")).collect();
    format!("<Level Id=\"{id}\">\n{rows}</Level>\n")
}

pub const EVERY_MARK: &str = "...WL.....|....L.=+o.|@.P.CW.T^X|##########";

/// Goes with [`EVERY_MARK`].
pub const EVERY_TABLE: &str = "\
route = 'P/S -> L charge bay -> X'
bays = [[4, 1]]
refuges = [[0, 0]]
threat_budget = 1
codex = { ring = 'O' }
walls = [{ area = [8.5, -1, 0.25, 2] }]
lights = [
  { name = 'lamp', area = [1, 0, 2, 3], pulse = { period = 2, on = 0.5, offset = 0.25 } },
  { at = [6, 0], pulse = { period = 1 } },
]
relays = [{ at = [1, 2], lights = ['lamp'] }]
platforms = [
  { at = [0, 0] },
  { at = [1, 1], kind = 'light' },
  { at = [2, 1], kind = 'beam', light = 'lamp' },
  { area = [5, 1, 2, 0.5], kind = 'moving', to = [7, 0.5], period = 3 },
]
watchers = [
  { sweep = [10, -80], cone = 20, range = 4.5, period = 3 },
  { dormant = true, glyph = 'cup', letter = 'U' },
]
clues = [{ glyph = 'disc', letter = 's' }]
terminals = [{ word = 'sun', glyphs = ['disc', 'cup', 'needle'], guesses = ['n'], hint = 'A star' }]
landmarks = [{ area = [0, 0, 1, 3], name = 'mast' }]
rooms = [{ name = '1A', area = [0, 0, 5, 3] }, { name = '1B', at = [5, 0], required = false }]
prompts = [{ at = [0, 2], text = 'Run' }, { at = [1, 2], text = { en = 'Jump', es = 'Salta' } }]
";

/// A platform level. `map` has `|` between its rows and begins on line 3, and `keys` follow it.
pub fn platform_file(keys: &str, map: &str) -> String {
    format!("game = 'sunlight'\nmap = '''\n{}\n'''\n{keys}", map.replace('|', "\n"))
}

pub fn only_platform(mut collection: Collection) -> Result<PlatformEntry, Problem> {
    assert_eq!(collection.levels.len(), 1);
    match collection.levels.remove(0)? {
        Loaded::Platform(entry) => Ok(*entry),
        other => panic!("{} is no platform level", other.source()),
    }
}

/// Reads the first of the files, which may name the others.
pub fn platform_among(files: &[(&str, &str)]) -> Result<PlatformEntry, Problem> {
    only_platform(collection_among(files))
}

#[track_caller]
pub fn blueprint(keys: &str, map: &str) -> Blueprint {
    platform_among(&[("a.toml", &platform_file(keys, map))]).unwrap().level.blueprint().clone()
}

#[track_caller]
pub fn assert_platform_refused(keys: &str, map: &str, wanted: &str) {
    assert_refused(read("a.toml", platform_file(keys, map)), wanted);
}

/// A box in tiles of 36 pixels.
pub fn tiles(
    column: impl Into<f64>,
    row: impl Into<f64>,
    width: impl Into<f64>,
    height: impl Into<f64>,
) -> Area {
    let [left, top, width, height] = [column.into(), row.into(), width.into(), height.into()]
        .map(|tiles| (tiles * f64::from(36 * PIXEL)) as i32);
    Area { left, top, right: left + width, bottom: top + height }
}
