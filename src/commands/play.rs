//! `play`, and the bare command.

use super::prove;
use crate::flags::{ProveFlags, ReadFlags};
use crate::proving::Depth;
use crate::terminal;

use crate::status::{Outcome, Status};
use crate::targets::{Loader, built_in, short_name};
use crate::title::{Title, missing_letters};
use clap::Parser;
use levelproof_formats::{Collection, Problem};
use levelproof_game::{Campaign, RecordingFolder};
use std::ffi::OsStr;
use std::path::Path;

#[cfg(feature = "window")]
use levelproof_desktop::open_window;

#[cfg(not(feature = "window"))]
fn open_window(_: Option<Campaign>, _: Option<RecordingFolder>) -> Result<(), String> {
    Err("this levelproof was built without its `window` feature".into())
}

pub fn launcher() -> Outcome {
    let Err(reason) = open_window(None, None) else { return Ok(Status::Fine) };
    terminal::print_note(&format!(
        "No window can be opened: {reason}.\nChecking the built-in campaigns instead. `levelproof --help` lists the commands.\n"
    ));
    prove::run(&ProveFlags::parse_from(["check"]), Depth::Check { margin: None })
}

pub fn run(target: &OsStr, reading: &ReadFlags, record: Option<&Path>) -> Outcome {
    let loader = Loader::new(&reading.with_art())?;
    let mut files: Vec<_> = loader.read(Loader::find(&[target.to_owned()])).collect();
    files.retain(|file| !file.levels.is_empty());
    let collection = Campaign::gather(files);
    let faults: Vec<_> =
        collection.levels.iter().filter_map(|level| level.as_ref().err()).cloned().collect();
    faults.iter().for_each(terminal::print_error);

    let title = Title::of(target, &collection);
    title.warn_of_missing_letters(&collection);
    missing_letters(&collection).for_each(terminal::print_warning);

    let name = short_name(target);
    let campaign = match Campaign::new(&save_name(target, &collection), &name, collection) {
        Err(problem) if faults.contains(&problem) => return Ok(Status::BadInput),
        campaign => campaign?.titled(title.text()),
    };
    let recording_folder = record.map(RecordingFolder::open).transpose()?;
    open_window(Some(campaign), recording_folder).map_err(|reason| {
        let problem = Problem::new(target.display(), format!("no window can be opened: {reason}"));
        problem.help("`check`, `replay` and `render` need none")
    })?;
    Ok(Status::Fine)
}

/// What progress is saved under: the same from any folder, and for any way of naming the file.
fn save_name(target: &OsStr, collection: &Collection) -> String {
    if built_in(target).is_some() {
        return target.to_string_lossy().to_lowercase();
    }
    let first = collection.levels.iter().flatten().next().filter(|_| collection.story.is_some());
    let campaign_file =
        first.map(|level| level.source().strip_suffix("#1").unwrap_or(level.source()));
    let path = campaign_file.map_or(Path::new(target), Path::new);
    path.canonicalize()
        .or_else(|_| std::path::absolute(path))
        .unwrap_or(path.to_owned())
        .display()
        .to_string()
}
