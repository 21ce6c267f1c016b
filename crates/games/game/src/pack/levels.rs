//! One level of a pack.

use super::art::PackedArt;
use super::board::Board;
use super::damaged;
use super::pictures::Pictures;
use crate::campaign::Playable;
use levelproof_formats::{Chapter, Entry, Loaded, PlatformEntry, Problem, Scenery, Text, Theme};
use levelproof_platform::{Blueprint, Level, MAX_PIXELS, Notes, PIXEL, Room};
use levelproof_render::platform::{anonymous, landmark_words};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct PackedLevel {
    /// Stands in for the name of its file, by which a save follows a level that has been edited.
    file: String,
    title: Option<Text>,
    chapter: Chapter,
    map: PackedMap,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    art: Option<PackedArt>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PackedMap {
    Push { theme: Theme, board: Board },
    Platform { theme: Scenery, blueprint: Box<Blueprint> },
}

/// A stand-in for the name of a level's file, in any folder. Players' saves hold these, so the
/// recipe must never change.
fn file_key(level: &Loaded) -> String {
    let name = level.file().rsplit(['/', '\\']).next().unwrap_or_default();
    format!("file-{:08x}", crc32fast::hash(name.as_bytes()))
}

/// A blueprint without what the designer wrote for themselves or for `check`.
fn for_play(level: &Level) -> Blueprint {
    let whole = level.blueprint();
    let mut blueprint = whole.clone();
    blueprint.unmodelled.clear();
    for light in &mut blueprint.lights {
        light.name = None;
    }
    for landmark in &mut blueprint.landmarks {
        landmark.name = landmark_words(landmark);
    }
    // Notes are for lints, so only those that a player is shown go in.
    let seen = whole.notes.rooms.iter().filter(|room| room.title.is_some() || room.is_secret);
    let shown = |room: &Room| Room {
        name: String::new(),
        title: room.title.clone(),
        area: room.area,
        is_required: false,
        is_secret: room.is_secret,
        time: None,
    };
    blueprint.notes = Notes::default();
    blueprint.notes.rooms = seen.map(shown).collect();
    blueprint.notes.great_watchers.clone_from(&whole.notes.great_watchers);
    blueprint.notes.prompts.clone_from(&whole.notes.prompts);
    blueprint.pieces = anonymous(&whole.pieces);
    blueprint
}

/// What is wrong with a packed level, besides what the simulation would refuse.
#[derive(Debug, thiserror::Error)]
enum Damage {
    #[error("a question has no right answer")]
    NoRightAnswer,
    #[error("a terminal has no word")]
    NoWord,
    #[error("a landmark is far outside the map")]
    StrayLandmark,
}

/// Finds what a reader would have refused in a chapter, and a screen could not show.
fn check_chapter(chapter: &Chapter) -> Result<(), Damage> {
    let is_answered = chapter.questions.iter().all(|it| it.right < it.answers.len());
    is_answered.then_some(()).ok_or(Damage::NoRightAnswer)
}

/// Finds what a reader would have refused in the parts of a blueprint that the simulation does not
/// look at.
fn check_scenery(blueprint: &Blueprint) -> Result<(), Damage> {
    if blueprint.terminals.iter().any(|terminal| terminal.glyphs.is_empty()) {
        return Err(Damage::NoWord);
    }
    // A box as wide as the largest map may begin at that map's far side.
    let farthest = 2 * MAX_PIXELS as u32 * PIXEL as u32;
    let areas = blueprint.landmarks.iter().map(|landmark| landmark.area);
    let mut edges = areas.flat_map(|area| [area.left, area.top, area.right, area.bottom]);
    let is_placed = edges.all(|edge| edge.unsigned_abs() <= farthest);
    is_placed.then_some(()).ok_or(Damage::StrayLandmark)
}

impl PackedLevel {
    pub(super) fn new(level: &Loaded, pictures: &mut Pictures) -> Result<Self, Problem> {
        let map = match Playable::of(level)? {
            Playable::Push(entry) => {
                PackedMap::Push { theme: entry.game.settings.theme, board: Board::of(&entry.level) }
            }
            Playable::Platform(entry) => PackedMap::Platform {
                theme: entry.game.settings.theme,
                blueprint: for_play(&entry.level).into(),
            },
        };
        let mut chapter = level.chapter().clone();
        chapter.portrait.iter_mut().for_each(|portrait| pictures.pack(portrait));
        let art = level.art().map(|art| PackedArt::new(art, pictures));
        Ok(Self { file: file_key(level), title: level.title().cloned(), chapter, map, art })
    }

    /// All of it that a player meets.
    pub(super) fn played(&self) -> impl Serialize {
        (&self.title, &self.chapter, &self.map, &self.art)
    }

    /// `name` is what messages call it.
    pub(super) fn unpack(&self, name: &str, pictures: &Pictures) -> Result<Loaded, Problem> {
        let fault = |cause: &dyn std::fmt::Display| damaged(format!("{name}: {cause}"));
        let (title, mut chapter) = (self.title.clone(), self.chapter.clone());
        check_chapter(&chapter).map_err(|cause| fault(&cause))?;
        chapter.portrait.iter_mut().try_for_each(|portrait| pictures.unpack(portrait))?;
        let art = self.art.as_ref().map(|art| art.unpack(pictures)).transpose()?;
        Ok(match &self.map {
            PackedMap::Push { theme, board } => {
                let level = board.level().map_err(|error| fault(&error))?;
                Loaded::Push(
                    Entry::of_push(&self.file, level, *theme).told(title, chapter).with_art(art),
                )
            }
            PackedMap::Platform { theme, blueprint } => {
                check_scenery(blueprint).map_err(|cause| fault(&cause))?;
                let level = Level::new(Blueprint::clone(blueprint));
                let level = level.map_err(|error| fault(&error))?;
                PlatformEntry::of_platform(&self.file, level, *theme)
                    .told(title, chapter)
                    .with_art(art)
                    .into()
            }
        })
    }
}
