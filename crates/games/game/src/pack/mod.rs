//! A designer's game as one piece of JSON for the web player.
//!
//! Anyone can read it, so it holds the levels as they are played and nothing of their files.

mod art;
mod board;
mod levels;
mod pictures;

pub(crate) use board::Board;

use crate::Campaign;
use levelproof_formats::{Collection, Problem, Story, Text};
use levels::PackedLevel;
use pictures::Pictures;
use serde::{Deserialize, Serialize};
use std::fmt::Display;

/// Levels and their story, which can be played with no files.
#[derive(Serialize, Deserialize)]
pub struct Pack {
    /// Tells its saves from those of other games on the same site.
    pub id: String,
    /// The id that it was exported under before its campaign had one.
    pub former_id: Option<String>,
    /// What players see in place of a campaign's own title.
    #[serde(default)]
    pub title: Option<Text>,
    /// Stands in for a missing title, in the id that is derived for it.
    name: Option<String>,
    story: Option<Story>,
    levels: Vec<PackedLevel>,
    pictures: Pictures,
}

fn damaged(cause: impl Display) -> Problem {
    Problem::new(Pack::FILE, format!("it is damaged: {cause}"))
}

impl Pack {
    /// The name of its file, beside the page.
    pub const FILE: &str = "game.json";

    /// Packs what play needs of a collection, with no id yet. `name` stands in for a missing title.
    pub fn new(name: &str, collection: &Collection) -> Result<Self, Problem> {
        let mut pictures = Pictures::default();
        let mut story = collection.story.clone();
        story.iter_mut().flat_map(Story::pictures_mut).for_each(|picture| pictures.pack(picture));
        let levels = collection
            .levels
            .iter()
            .map(|level| PackedLevel::new(level.as_ref().map_err(Problem::clone)?, &mut pictures));
        let levels = levels.collect::<Result<_, _>>()?;
        let has_title = story.as_ref().is_some_and(|story| story.title.is_some());
        let name = (!has_title).then(|| name.to_owned());
        Ok(Self { id: String::new(), former_id: None, title: None, name, story, levels, pictures })
    }

    /// The text of [`Pack::FILE`].
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("all its keys are strings")
    }

    /// Reads what [`Pack::to_json`] wrote.
    pub fn from_json(json: &str) -> Result<Self, Problem> {
        serde_json::from_str(json).map_err(damaged)
    }

    /// Its levels and story, each checked as a reader would check it.
    pub fn read(&self) -> Result<Collection, Problem> {
        let mut story = self.story.clone();
        for picture in story.iter_mut().flat_map(Story::pictures_mut) {
            self.pictures.unpack(picture)?;
        }
        let levels = (1..).zip(&self.levels).map(|(number, level)| {
            level.unpack(&format!("level {number}"), &self.pictures).map(Ok)
        });
        Ok(Collection { levels: levels.collect::<Result<_, _>>()?, story })
    }

    /// Whether it has the same story, words and maps as another, whatever files they came from.
    pub fn plays_like(&self, other: &Self) -> bool {
        let played = |pack: &Self| {
            let levels: Vec<_> = pack.levels.iter().map(PackedLevel::played).collect();
            serde_json::to_string(&(&pack.story, levels, &pack.pictures)).ok()
        };
        played(self) == played(other)
    }

    /// Its levels, ready to play.
    pub fn campaign(&self) -> Result<Campaign, Problem> {
        let name = self.name.as_deref().unwrap_or(Self::FILE);
        Ok(Campaign::new("game", name, self.read()?)?.titled(self.title.clone()))
    }
}
