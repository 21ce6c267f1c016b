//! Packs what is played of a target, and makes sure that the pack plays the same.

use crate::flags::ReadFlags;
use crate::terminal;

use crate::targets::{Loader, built_in, short_name};
use crate::title::Title;
use levelproof_design::RULE_NAMES;
use levelproof_formats::{Collection, Disk, Loaded, Problem, Reader, Target};
use levelproof_game::{Campaign, Pack};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// What is played of an argument. A folder with one campaign may hold drafts too, which must
/// neither be published nor stand in the way.
pub fn played_part(argument: &OsStr) -> OsString {
    if built_in(argument).is_some() || !Path::new(argument).is_dir() {
        return argument.to_owned();
    }
    let reader = Reader::new(&Disk, &RULE_NAMES);
    let mut targets: Vec<_> = Target::expand(argument).into_iter().flatten().collect();
    targets.retain(|target| reader.read(target).story.is_some());
    if let [campaign] = &targets[..] { campaign.path().into() } else { argument.to_owned() }
}

/// What saves and recordings know a level by.
#[derive(PartialEq)]
struct Identity {
    fingerprint: String,
    budget: Option<u32>,
}

fn identities(collection: &Collection) -> Vec<Identity> {
    let identity = |level: &Loaded| Identity {
        fingerprint: level.fingerprint(),
        budget: if let Loaded::Push(entry) = level { entry.level.budget() } else { None },
    };
    collection.levels.iter().flatten().map(identity).collect()
}

/// The pack is read back as the player will read it. It must give the levels that the disk gave,
/// and packing those again must give the same words and pictures.
pub fn pack(argument: &OsStr, played: &OsStr, reading: &ReadFlags) -> Result<Pack, Problem> {
    let loader = Loader::new(&reading.with_art())?;
    let collection = Campaign::gather(loader.read(Loader::find(&[played.into()])).collect());
    let name = short_name(argument);
    let mut pack = Pack::new(&name, &collection)?;
    let title = Title::of(argument, &collection);
    title.warn_of_missing_letters(&collection);
    pack.title = title.text();
    if let Title::Guessed(guess) = &title {
        let file = if collection.story.is_some() { "campaign" } else { "game file" };
        terminal::print_note(&terminal::sanitized(&format!(
            "Players will see the title \"{}\". For another, put `title = \"…\"` at the top of the {file}.",
            guess.text.english()
        )));
    }

    let unpacked = Pack::from_json(&pack.to_json())?.read()?;
    if identities(&unpacked) != identities(&collection)
        || !Pack::new(&name, &unpacked)?.plays_like(&pack)
    {
        return Err(Problem::new(argument.display(), "its levels change when they are packed")
            .help("this is a fault in levelproof: please report it, with the level"));
    }
    Ok(pack)
}
