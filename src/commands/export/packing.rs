//! Gathers the files that a target reads, under names that say nothing of where it was.

use crate::copier::Copier;
use crate::targets::{built_in, short_name};
use levelproof_design::RULE_NAMES;
use levelproof_formats::{Collection, Disk, Problem, Reader, Target, fold_path};
use levelproof_game::{Campaign, Pack, PackedTarget};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// A path from the root, with no `..`.
fn full(path: &Path) -> PathBuf {
    fold_path(std::path::absolute(path).as_deref().unwrap_or(path))
}

fn fingerprints(collection: &Collection) -> Result<Vec<String>, Problem> {
    let levels = collection.levels.iter();
    levels.map(|level| Ok(level.as_ref().map_err(Problem::clone)?.fingerprint())).collect()
}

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

/// The pack is read back, and must give the levels that the disk gave.
pub fn pack(argument: &OsStr, played: &OsStr, game: Option<&str>) -> Result<Pack, Problem> {
    let named = || {
        let mut pack = Pack::default();
        pack.name = short_name(argument);
        pack
    };
    if built_in(argument).is_some() {
        let mut pack = named();
        pack.built_in = Some(argument.to_string_lossy().to_lowercase());
        return Ok(pack);
    }

    let copier = Copier::default();
    let mut reader = Reader::new(&copier, &RULE_NAMES);
    if let Some(game) = game {
        reader = reader.with_game(game)?;
    }
    let mut copies = copier.take();
    let game_file = game.filter(|_| !copies.is_empty()).map(Path::new);
    let (mut collections, mut targets) = (Vec::new(), Vec::new());
    for target in Target::expand(played) {
        let target = target?;
        let (collection, needed) = (reader.read(&target), copier.take());
        // A folder may hold notes, which must not be published.
        if !collection.levels.is_empty() {
            collections.push(collection);
            copies.extend(needed);
            targets.push(target);
        }
    }
    let wanted = fingerprints(&Campaign::gather(collections))?;

    let pack_from = |root: &Path| {
        let spell = |path: &Path| Pack::spell(full(path).strip_prefix(root).ok()?);
        let mut pack = named();
        pack.game =
            game_file.map_or(game.map(str::to_owned), |it| Some(format!("./{}", spell(it)?)));
        for (path, bytes) in &copies {
            pack.add(spell(path)?, bytes);
        }
        for target in &targets {
            let choice = target.choice().map(str::to_owned);
            pack.targets.push(PackedTarget { file: spell(target.path())?, choice });
        }
        Some(pack)
    };
    // The lowest folder that holds it all is too low if a path leaves it and comes back.
    let first = copies.keys().map(|file| full(file)).min().unwrap_or_default();
    let roots = first.ancestors().skip(1);
    let mut fault = None;
    for pack in roots.filter_map(pack_from) {
        match pack.read().and_then(|read| fingerprints(&read)) {
            Ok(found) if found == wanted => return Ok(pack),
            found => fault = fault.or(found.err()),
        }
    }
    Err(fault.unwrap_or_else(|| {
        Problem::new(argument.display(), "its files give other levels once they are packed")
            .help("keep them on one drive, and name them by relative paths that cross no link")
    }))
}
