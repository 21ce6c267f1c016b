//! How long a Godot project of 100 levels takes to read.
//!
//! The baseline is the same levels as Tiled maps, with the same script as their controller.

#[path = "../../../../benches/support/mod.rs"]
mod support;

use levelproof_formats::{Disk, Files, Guess, Loaded, Problem, Reader, Target};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;
use support::{peak_memory, timed};

const LEVELS: usize = 100;
const COLUMNS: i32 = 200;
const ROWS: i32 = 20;
const TILE: i32 = 16;
/// With the player and the exit.
const INSTANCES: i32 = 40;
const RUNS: usize = 5;

/// A scene, which is not used here, and then each of the project's other files under its name.
const SHARED: &str = include_str!("../../../../tests/cli/maps/godot4.files");

const TILED_GAME: &str =
    "game = 'jumper'\ncontroller = 'player.gd'\n[movement]\ncollider = [10, 16]
[legend]\n'layer:Ground' = 'wall'\n'class:player' = 'start'\n'class:exit' = 'exit'
'class:spike' = 'spikes'\n'class:coin' = 'pickup'";

struct Level {
    /// For each column, the first row of its ground, which goes down to the bottom.
    surface: Vec<i32>,
}

impl Level {
    fn new(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let steps = (0..COLUMNS / 5).map(|_| random.i32(3..6));
        Self { surface: steps.flat_map(|row| [row; 5]).collect() }
    }

    fn cells(&self) -> impl Iterator<Item = (i32, i32, bool)> {
        let cell = move |column: i32, row| (column, row, row >= self.surface[column as usize]);
        (0..ROWS).flat_map(move |row| (0..COLUMNS).map(move |column| cell(column, row)))
    }

    /// Each one's kind, and its middle.
    fn things(&self) -> impl Iterator<Item = (&'static str, i32, i32)> {
        (0..INSTANCES).map(|index| {
            let kind = match index {
                0 => "player",
                _ if index == INSTANCES - 1 => "exit",
                _ if index % 3 == 0 => "spike",
                _ => "coin",
            };
            let column = index * COLUMNS / INSTANCES + 2;
            (kind, column * TILE + TILE / 2, self.surface[column as usize] * TILE - TILE / 2)
        })
    }

    fn scene(&self) -> String {
        let mut text = "[gd_scene format=3]\n".to_owned();
        for file in ["tiles.tres", "player.tscn", "exit.tscn", "spike.tscn", "coin.tscn"] {
            _ = writeln!(text, r#"[ext_resource path="res://{file}" id="{file}"]"#);
        }
        let solid = self.cells().filter(|&(.., is_solid)| is_solid);
        let cells: Vec<_> = solid.map(|(x, y, _)| format!("{}, 0, 0", y << 16 | x)).collect();
        _ = writeln!(
            text,
            "[node name=\"Level\" type=\"Node2D\"]\n[node name=\"Ground\" type=\"TileMap\" parent=\".\"]\n\
             tile_set = ExtResource(\"tiles.tres\")\nformat = 2\nlayer_0/tile_data = PackedInt32Array({})",
            cells.join(", ")
        );
        for (kind, x, y) in self.things() {
            _ = writeln!(
                text,
                "[node name=\"{kind}{x}\" parent=\".\" instance=ExtResource(\"{kind}.tscn\")]\n\
                 position = Vector2({x}, {y})"
            );
        }
        text
    }

    fn tiled_map(&self) -> String {
        let tiles: Vec<_> = self.cells().map(|cell| if cell.2 { "1" } else { "0" }).collect();
        let object = |(kind, x, y): (&str, i32, i32)| {
            format!(r#"<object type="{kind}" x="{}" y="{}" width="16" height="16"/>"#, x - 8, y - 8)
        };
        format!(
            r#"<map orientation="orthogonal" width="{COLUMNS}" height="{ROWS}" tilewidth="{TILE}" tileheight="{TILE}">
            <tileset firstgid="1" name="t" tilewidth="{TILE}" tileheight="{TILE}" tilecount="1"/>
            <layer name="Ground" width="{COLUMNS}" height="{ROWS}"><data encoding="csv">{}</data></layer>
            <objectgroup name="Things">{}</objectgroup></map>"#,
            tiles.join(","),
            self.things().map(object).collect::<String>()
        )
    }
}

/// The disk, counting how often each file is read.
#[derive(Default)]
struct Counted(Mutex<BTreeMap<PathBuf, usize>>);

impl Files for Counted {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        *self.0.lock().unwrap().entry(path.to_owned()).or_default() += 1;
        Disk.bytes(path)
    }

    fn has(&self, path: &Path) -> bool {
        Disk.has(path)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        Disk.names_in(folder)
    }
}

/// Reads a folder as `check` does, and gives the most times that any scene or map was read.
fn read(folder: &Path) -> usize {
    let files = Counted::default();
    let reader = Reader::new(&files, &[]);
    let targets = Target::expand(folder.as_os_str());
    let levels = targets.into_iter().flat_map(|target| reader.read(&target.unwrap()).levels);
    let is_scripted = |level: &Loaded| matches!(level, Loaded::Platform(entry) if entry.game.settings.scripted().is_some());
    assert_eq!(levels.map(Result::unwrap).filter(is_scripted).count(), LEVELS);
    let counts = files.0.lock().unwrap();
    let is_level = |path: &Path| path.extension().is_some_and(|it| it == "tscn" || it == "tmx");
    counts.iter().filter(|(path, _)| is_level(path)).map(|(_, &count)| count).max().unwrap_or(0)
}

fn median(work: impl Fn()) -> Duration {
    let mut times: Vec<_> = (0..RUNS).map(|_| timed(&work).1).collect();
    times.sort();
    times[RUNS / 2]
}

fn main() {
    let [godot, tiled] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let write =
        |folder: &Path, name: &str, text: &str| std::fs::write(folder.join(name), text).unwrap();
    for (name, text) in SHARED.split("\n%%% ").skip(1).filter_map(|file| file.split_once('\n')) {
        write(godot.path(), name.trim(), text);
    }
    std::fs::copy(godot.path().join("player.gd"), tiled.path().join("player.gd")).unwrap();
    write(tiled.path(), "levelproof.toml", TILED_GAME);
    for number in 0..LEVELS {
        let level = Level::new(number as u64);
        write(godot.path(), &format!("level_{number}.tscn"), &level.scene());
        write(tiled.path(), &format!("level_{number}.tmx"), &level.tiled_map());
    }

    println!(
        "{LEVELS} levels of {COLUMNS}×{ROWS} tiles and {INSTANCES} things; medians of {RUNS} runs"
    );
    println!("{:8}{:>10}{:>10}  Most reads of one file", "", "Reading", "init");
    for (name, folder) in [("Godot", godot.path()), ("Tiled", tiled.path())] {
        let reading = median(|| _ = read(folder));
        let guessing = median(|| _ = Guess::of_folder(folder).unwrap());
        println!("{name:8}{reading:>10.0?}{guessing:>10.0?}  {}", read(folder));
    }
    println!("Peak memory: {}", peak_memory());
}
