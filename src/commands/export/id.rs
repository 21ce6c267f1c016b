//! The id under which an exported game keeps its players' saves.

use crate::destination::store;
use crate::targets::built_in;
use crate::terminal;
use levelproof_formats::{Disk, Files, Problem, Target, new_campaign_id, read_toml};
use levelproof_game::Pack;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

const LOCK_FILE: &str = "levelproof.lock";
const LOCK_HEADING: &str = "\
# Written by `levelproof export`. Players' saves are kept under these ids, so keep this file with the levels.
format = 1
";

/// The ids of the games in one folder that have none of their own.
#[derive(Default, Serialize, Deserialize)]
struct Lock {
    /// By the target's name in that folder.
    ids: BTreeMap<String, String>,
}

/// One target's entry in a lock file, which may not be there yet.
pub struct LockEntry {
    file: PathBuf,
    name: String,
    lock: Lock,
}

impl LockEntry {
    fn of(played: &OsStr) -> Result<Self, Problem> {
        let (file, name) = match &Target::expand(played)[..] {
            [Ok(target)] if !Path::new(played).is_dir() => {
                let mut name = target.path().file_name().unwrap_or_default().display().to_string();
                name.extend(target.choice().map(|choice| format!("#{choice}")));
                (target.path().with_file_name(LOCK_FILE), name)
            }
            _ => (Path::new(played).join(LOCK_FILE), ".".to_owned()),
        };
        let lock = if file.exists() { read_toml(&Disk.source(&file)?)? } else { Lock::default() };
        Ok(Self { file, name, lock })
    }

    /// A game that is exported from a read-only folder is still worth having.
    pub fn write(&self) {
        let tables = toml::to_string(&self.lock).expect("it holds only strings");
        let remark = match store(&self.file, format!("{LOCK_HEADING}\n{tables}").as_bytes()) {
            Ok(()) => format!(
                "Wrote {}, which holds this game's id. Keep it, and players keep their progress.",
                self.file.display()
            ),
            Err(problem) => format!(
                "This game's id is not kept: {problem}. Give each later export --id {:?}.",
                self.lock.ids[&self.name]
            ),
        };
        terminal::print_note(&terminal::sanitized(&remark));
    }
}

/// Gives the pack the id from `--id`, from its campaign or from the lock file. With none of those
/// it makes one, and gives the entry that is to be written once the game is exported.
pub fn assign(
    pack: &mut Pack,
    played: &OsStr,
    given: Option<&str>,
) -> Result<Option<LockEntry>, Problem> {
    if let Some(id) = given {
        pack.id = id.to_owned();
        return Ok(None);
    }
    if built_in(played).is_some() {
        pack.id = format!("built-in {}", played.to_string_lossy().to_lowercase());
        return Ok(None);
    }
    let mut entry = LockEntry::of(played)?;
    let locked = entry.lock.ids.get(&entry.name).cloned();
    if let Some(own) = pack.read()?.story.and_then(|story| story.id) {
        pack.former_id = locked.filter(|locked| *locked != own);
        pack.id = own;
        return Ok(None);
    }
    if let Some(locked) = locked {
        pack.id = locked;
        return Ok(None);
    }
    pack.id = first_id(pack)?;
    entry.lock.ids.insert(entry.name.clone(), pack.id.clone());
    Ok(Some(entry))
}

/// It follows from the files, so that a build which keeps no lock file gives the same id again.
fn first_id(pack: &Pack) -> Result<String, Problem> {
    let campaign = pack.campaign()?;
    if is_starter_title(campaign.title()) {
        // Every starter has this title and the same first level.
        return Ok(format!("starter {}", new_campaign_id()));
    }
    Ok(campaign.derived_id())
}

fn is_starter_title(title: &str) -> bool {
    let starter: toml::Table =
        include_str!("../../starter/campaign.toml").parse().expect("a test reads the starter");
    starter["title"].as_str() == Some(title)
}
