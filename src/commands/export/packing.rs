//! Gathers the files that a target reads, under names that say nothing of where it was.

use crate::targets::{built_in, short_name};
use levelproof_design::RULE_NAMES;
use levelproof_formats::{Collection, Disk, Files, Problem, Reader, Target};
use levelproof_game::{Campaign, Pack, PackedTarget};
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

type Copies = BTreeMap<PathBuf, Vec<u8>>;

/// The disk, keeping a copy of each file that is read.
#[derive(Default)]
struct Copier(Mutex<Copies>);

impl Copier {
    fn take(&self) -> Copies {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Files for Copier {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let bytes = Disk.bytes(path)?;
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(full(path), bytes.clone());
        Ok(bytes)
    }

    fn has(&self, path: &Path) -> bool {
        Disk.has(path)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        Disk.names_in(folder)
    }
}

/// A path from the root, with no `..`.
fn full(path: &Path) -> PathBuf {
    let mut full = PathBuf::new();
    for part in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        if part == Component::ParentDir { _ = full.pop() } else { full.push(part) }
    }
    full
}

fn fingerprints(collection: &Collection) -> Result<Vec<String>, Problem> {
    let levels = collection.levels.iter();
    levels.map(|level| Ok(level.as_ref().map_err(Problem::clone)?.fingerprint())).collect()
}

/// The pack is read back, and must give the levels that the disk gave.
pub fn pack(argument: &OsStr, game: Option<&str>) -> Result<Pack, Problem> {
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
    let mut files = Vec::new();
    for target in Target::expand(argument) {
        let target = target?;
        files.push((reader.read(&target), copier.take(), target));
    }
    // A folder may hold notes and drafts, which must not be published unless they are played.
    let has_one_campaign = files.iter().filter(|(read, ..)| read.story.is_some()).count() == 1;
    files.retain(|(read, ..)| {
        !read.levels.is_empty() && (read.story.is_some() || !has_one_campaign)
    });
    let (mut collections, mut targets) = (Vec::new(), Vec::new());
    for (collection, needed, target) in files {
        collections.push(collection);
        copies.extend(needed);
        targets.push(target);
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
    let roots = copies.keys().take(1).flat_map(|file| file.ancestors().skip(1));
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
