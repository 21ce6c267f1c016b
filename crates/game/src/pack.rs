//! A designer's levels and every file that they read, as one piece of JSON for the web player.

use crate::{BuiltIn, Campaign};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use levelproof_design::RULE_NAMES;
use levelproof_formats::{Collection, Files, Problem, Reader, Target, fold_path};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Component, Path};

/// Levels that can be read with no disk.
#[derive(Default, Serialize, Deserialize)]
pub struct Pack {
    /// Tells its saves from those of other games on the same site.
    pub id: String,
    /// Stands in for a missing title.
    pub name: String,
    /// A built-in campaign or level, in place of `targets`.
    pub built_in: Option<String>,
    /// The game of files that name none: a built-in, or one of the pack's files.
    pub game: Option<String>,
    /// The files that hold its levels, in order.
    pub targets: Vec<PackedTarget>,
    files: BTreeMap<String, Content>,
}

/// One of a pack's files, and perhaps which of its levels.
#[derive(Serialize, Deserialize)]
#[expect(missing_docs, reason = "see `Target::new`")]
pub struct PackedTarget {
    pub file: String,
    pub choice: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Content {
    Text(String),
    Base64(String),
}

impl Pack {
    /// The name of its file, beside the page.
    pub const FILE: &str = "game.json";

    /// A path as a pack spells it, with `/` and no `..`. One that leads out of the pack has none.
    pub fn spell(path: &Path) -> Option<String> {
        let path = fold_path(path);
        let names = path.components().map(|part| match part {
            Component::Normal(name) => Some(name.to_string_lossy()),
            _ => None,
        });
        Some(names.collect::<Option<Vec<_>>>()?.join("/"))
    }

    /// Adds a file, under a name from [`Pack::spell`].
    pub fn add(&mut self, name: String, bytes: &[u8]) {
        let content = match str::from_utf8(bytes) {
            Ok(text) => Content::Text(text.to_owned()),
            Err(_) => Content::Base64(STANDARD.encode(bytes)),
        };
        self.files.insert(name, content);
    }

    /// The text of [`Pack::FILE`].
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("it holds only strings")
    }

    /// Reads what [`Pack::to_json`] wrote.
    pub fn from_json(json: &str) -> Result<Self, Problem> {
        serde_json::from_str(json)
            .map_err(|error| Problem::new(Self::FILE, format!("it is damaged: {error}")))
    }

    /// Its levels and story.
    pub fn read(&self) -> Result<Collection, Problem> {
        if let Some(campaign) = self.built_in.as_deref().and_then(BuiltIn::named) {
            return Ok(campaign.read());
        }
        let mut reader = Reader::new(self, &RULE_NAMES);
        if let Some(game) = &self.game {
            reader = reader.with_game(game)?;
        }
        let read = |it: &PackedTarget| reader.read(&Target::new(&it.file, it.choice.as_deref()));
        Ok(Campaign::gather(self.targets.iter().map(read).collect()))
    }

    /// Its levels, ready to play.
    pub fn campaign(&self) -> Result<Campaign, Problem> {
        Campaign::new("game", &self.name, self.read()?)
    }
}

impl Files for Pack {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let fault = |cause: &str| Problem::new(path.display(), cause);
        match Self::spell(path).and_then(|name| self.files.get(&name)) {
            Some(Content::Text(text)) => Ok(text.clone().into_bytes()),
            Some(Content::Base64(text)) => {
                STANDARD.decode(text).map_err(|_| fault("it is damaged"))
            }
            None if path.has_root() => Err(fault("a full path means nothing on another machine")
                .help("write the path from the file that names it")),
            None => Err(fault("it is not among the exported files")),
        }
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let folder = Self::spell(folder);
        let places = self.files.keys().map(|file| file.rsplit_once('/').unwrap_or(("", file)));
        let inside = places.filter(|(parent, _)| Some(*parent) == folder.as_deref());
        inside.map(|(_, name)| name.to_owned()).collect()
    }
}
