//! `init`.

use crate::Status;
use crate::output::text::plain;
use crate::status::Outcome;
use clap::Args;
use levelproof_formats::{Disk, GAME_FILE, Guess, Problem};
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

const STARTER: [(&str, &str); 3] = [
    ("campaign.toml", include_str!("../starter/campaign.toml")),
    ("storeroom.toml", include_str!("../starter/storeroom.toml")),
    ("rooftops.toml", include_str!("../starter/rooftops.toml")),
];

#[derive(Args)]
pub struct Init {
    /// A Tiled map or world, an LDtk project or a text grid
    file: Option<PathBuf>,
    /// The game file, or with no FILE the campaign's folder [default: levelproof.toml beside FILE, or this folder]
    #[arg(long, short, value_name = "PATH")]
    out: Option<PathBuf>,
}

pub fn run(Init { file, out }: &Init) -> Outcome {
    let lines = match file {
        Some(file) => game_file(file, out.as_deref())?,
        None => starter(out.as_deref().unwrap_or(Path::new("")))?,
    };
    let mut out = anstream::stdout();
    lines.iter().try_for_each(|line| writeln!(out, "{}", plain(line)))?;
    Ok(Status::Fine)
}

fn game_file(map: &Path, out: Option<&Path>) -> Result<Vec<String>, Problem> {
    if map.is_dir() {
        return Err(Problem::new(map.display(), "this is a folder")
            .help("name a map in it, or give it as --out for a starter campaign"));
    }
    let beside = map.with_file_name(GAME_FILE);
    let path = out
        .map_or(beside.clone(), |out| if out.is_dir() { out.join(GAME_FILE) } else { out.into() });
    let Guess { text, notes } = Guess::of(map, &Disk)?;
    create(&path, &text)?;
    let game = if path == beside { String::new() } else { format!(" --game {}", typed(&path)) };
    let mut lines = vec![format!("Wrote {}.", path.display())];
    lines.extend(notes.iter().map(|note| format!("  {note}")));
    lines.push(format!("Look it over, then run: levelproof check {}{game}", typed(map)));
    Ok(lines)
}

fn starter(folder: &Path) -> Result<Vec<String>, Problem> {
    let paths = STARTER.map(|(name, _)| folder.join(name));
    if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        return Err(already_there(taken));
    }
    paths.iter().zip(STARTER).try_for_each(|(path, (_, text))| create(path, text))?;
    let wrote = paths.iter().map(|path| format!("Wrote {}.", path.display()));
    Ok(wrote.chain([format!("Now run: levelproof check {}", typed(&paths[0]))]).collect())
}

fn already_there(path: &Path) -> Problem {
    Problem::new(path.display(), "this file is already there, and `init` never overwrites")
        .help("move it, or choose another place with --out")
}

fn create(path: &Path, text: &str) -> Result<(), Problem> {
    let failed = |error| Problem::new(path.display(), format!("cannot write it: {error}"));
    std::fs::create_dir_all(path.parent().unwrap_or(Path::new(""))).map_err(failed)?;
    let mut file = File::create_new(path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => already_there(path),
        _ => failed(error),
    })?;
    file.write_all(text.as_bytes()).map_err(|error| {
        // Half a file would stop the next try.
        let _ = std::fs::remove_file(path);
        failed(error)
    })
}

/// A path as it is typed in a shell.
fn typed(path: &Path) -> String {
    let text = path.display().to_string();
    let is_plain =
        text.chars().all(|letter| letter.is_alphanumeric() || "/\\._-:".contains(letter));
    if is_plain { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
