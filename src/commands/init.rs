//! `init`.

use crate::destination::{require_ending, store, uninterrupted};
use crate::flags::{ReadFlags, seconds};
use crate::kinds::platform::LeastJumpReport;
use crate::parallel;
use crate::status::{Outcome, Status};
use crate::targets::{Loader, with_ticks};
use crate::terminal::sanitized;
use clap::Args;
use levelproof_design::tuning::{TunedLevel, least_jump};
use levelproof_formats::{Disk, GAME_FILE, Guess, PlatformEntry, Problem};
use levelproof_proof::Limits;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

const STARTER: [(&str, &str); 3] = [
    ("campaign.toml", include_str!("../starter/campaign.toml")),
    ("storeroom.toml", include_str!("../starter/storeroom.toml")),
    ("rooftops.toml", include_str!("../starter/rooftops.toml")),
];

#[derive(Args)]
pub struct Init {
    /// A Godot project, a folder of maps, or a Tiled map or world, an LDtk project, a JSON map or a text grid
    target: Option<PathBuf>,
    /// The game file, or with no TARGET the campaign's folder [default: levelproof.toml in the maps' folder, or this folder]
    #[arg(long, short, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Replace files that are already there
    #[arg(long)]
    force: bool,
    /// The time for finding how high a jump the first few levels take
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    time_limit: Duration,
}

pub fn run(Init { target, out, force, time_limit }: &Init) -> Outcome {
    let lines = match target {
        Some(target) => game_file(target, out.as_deref(), *force, *time_limit)?,
        None => starter(out.as_deref().unwrap_or(Path::new("")), *force)?,
    };
    let mut out = anstream::stdout();
    lines.iter().try_for_each(|line| writeln!(out, "{}", sanitized(line)))?;
    Ok(Status::Fine)
}

fn game_file(
    maps: &Path,
    out: Option<&Path>,
    force: bool,
    time: Duration,
) -> Result<Vec<String>, Problem> {
    let project = Guess::project_of(maps, &Disk)
        .map(|it| if it.as_os_str().is_empty() { ".".into() } else { it });
    let maps = project.as_deref().unwrap_or(maps);
    let usual = if maps.is_dir() { maps.join(GAME_FILE) } else { maps.with_file_name(GAME_FILE) };
    let path = match out {
        Some(folder) if folder.is_dir() => folder.join(GAME_FILE),
        Some(file) => file.to_owned(),
        None => usual.clone(),
    };
    let Guess { text, notes } =
        if maps.is_dir() { Guess::of_folder(maps)? } else { Guess::of(maps, &Disk)? };
    if force && path.exists() {
        require_ending(
            &path,
            &["toml"],
            "this is not a game file, so --force does not replace it",
        )?;
    }
    create(&[(path.clone(), &text)], force)?;

    let game = if path == usual { String::new() } else { format!(" --game {}", typed(&path)) };
    let check = format!("levelproof check {}{game}", typed(maps));
    let jumps = least_jumps(maps, (path != usual).then_some(&path), time);
    let wrote = format!("Wrote {}", path.strip_prefix(".").unwrap_or(&path).display());
    if notes.is_empty() {
        return Ok([vec![format!("{wrote}.")], jumps, vec![format!("Now run: {check}")]].concat());
    }
    let mut lines = vec![format!("{wrote}, with these guesses:")];
    lines.extend(notes.iter().map(|note| format!("  {note}")));
    lines.extend(jumps);
    lines.push(format!("For provisional verdicts, run: {check}"));
    lines.push("To settle them, correct the file and delete each word of its `guessed`.".into());
    Ok(lines)
}

/// What the first few levels ask of the jump, as far as that is settled in the time. It tells a
/// designer at once whether the guessed numbers are near their own.
fn least_jumps(maps: &Path, game: Option<&PathBuf>, time: Duration) -> Vec<String> {
    const MAX_LEVELS: usize = 6;
    let reading =
        ReadFlags { game: game.map(|path| path.display().to_string()), budget: None, art: false };
    let Ok(loader) = Loader::new(&reading) else { return Vec::new() };
    let files = loader.read_to_prove(Loader::find(&[maps.into()]));
    let entries = files.flat_map(|it| it.levels).flatten().filter_map(|it| with_ticks(it).ok());
    let (jobs, memory) = parallel::plan(None, Limits::DEFAULT_MEMORY);
    let limits = Limits::new(time).with_memory(memory);
    let is_wanted =
        |entry: &PlatformEntry| entry.game.settings.is_movement_guessed() && !limits.is_over();
    let entries = entries.take(MAX_LEVELS).take_while(|entry| is_wanted(entry));
    let lines = parallel::map(entries, jobs, |entry| {
        let least = least_jump(&TunedLevel::solve(&entry, &limits.share(2)), &limits.share(2))?;
        let report =
            Some(LeastJumpReport::new(&entry, &least)).filter(LeastJumpReport::is_settled)?;
        Some(format!("  {} {}", entry.source, report.words()))
    });
    let mut lines: Vec<_> = lines.into_iter().flatten().collect();
    if !lines.is_empty() {
        lines.insert(0, "With these guesses:".into());
    }
    lines
}

fn starter(folder: &Path, force: bool) -> Result<Vec<String>, Problem> {
    let id = levelproof_formats::new_campaign_id();
    let files = STARTER.map(|(name, text)| (folder.join(name), text.replace("{id}", &id)));
    create(&files.each_ref().map(|(path, text)| (path.clone(), text.as_str())), force)?;
    let wrote = files.iter().map(|(path, _)| format!("Wrote {}.", path.display()));
    Ok(wrote.chain([format!("Now run: levelproof check {}", typed(&files[0].0))]).collect())
}

/// If one cannot be written, no new file is left, since it would stop the next try.
fn create(files: &[(PathBuf, &str)], force: bool) -> Result<(), Problem> {
    let paths = files.iter().map(|(path, _)| path);
    let (taken, new): (Vec<_>, Vec<_>) = paths.partition(|path| path.symlink_metadata().is_ok());
    if let Some(taken) = taken.first().filter(|_| !force) {
        return Err(Problem::new(taken.display(), "this file is already there")
            .help("choose another place with --out, or replace it with --force"));
    }
    uninterrupted(|| {
        let written = files.iter().try_for_each(|(path, text)| store(path, text.as_bytes()));
        written.inspect_err(|_| new.iter().for_each(|path| _ = std::fs::remove_file(path)))
    })
}

/// A path as it is typed in a shell.
fn typed(path: &Path) -> String {
    let text = path.display().to_string();
    let is_plain =
        text.chars().all(|letter| letter.is_alphanumeric() || "/\\._-:".contains(letter));
    if is_plain { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
