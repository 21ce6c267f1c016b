//! `init`.

use crate::Status;
use crate::output::{store, text::plain};
use crate::signals::uninterrupted;
use crate::status::Outcome;
use clap::Args;
use levelproof_formats::{Disk, GAME_FILE, Guess, Problem};
use std::io::Write;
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
    create(&[(path.clone(), &text)])?;
    let game = if path == beside { String::new() } else { format!(" --game {}", typed(&path)) };
    let mut lines = vec![format!("Wrote {}.", path.display())];
    lines.extend(notes.iter().map(|note| format!("  {note}")));
    lines.push(format!("Look it over, then run: levelproof check {}{game}", typed(map)));
    Ok(lines)
}

fn starter(folder: &Path) -> Result<Vec<String>, Problem> {
    let id = levelproof_formats::new_campaign_id();
    let files = STARTER.map(|(name, text)| (folder.join(name), text.replace("{id}", &id)));
    create(&files.each_ref().map(|(path, text)| (path.clone(), text.as_str())))?;
    let wrote = files.iter().map(|(path, _)| format!("Wrote {}.", path.display()));
    Ok(wrote.chain([format!("Now run: levelproof check {}", typed(&files[0].0))]).collect())
}

/// Writes all or none, since one that was left would stop the next try.
fn create(files: &[(PathBuf, &str)]) -> Result<(), Problem> {
    if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        let cause = "this file is already there, and `init` never overwrites";
        return Err(Problem::new(taken.display(), cause)
            .help("move it, or choose another place with --out"));
    }
    uninterrupted(|| {
        let written = files.iter().try_for_each(|(path, text)| store(path, text.as_bytes()));
        written.inspect_err(|_| files.iter().for_each(|(path, _)| _ = std::fs::remove_file(path)))
    })
}

/// A path as it is typed in a shell.
fn typed(path: &Path) -> String {
    let text = path.display().to_string();
    let is_plain =
        text.chars().all(|letter| letter.is_alphanumeric() || "/\\._-:".contains(letter));
    if is_plain { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
