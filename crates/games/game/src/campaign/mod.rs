//! The levels and story that are being played, with no player's progress in them.

mod built_in;
mod endless_puzzle;
mod features;
mod identity;
mod level_ref;
mod pictures;
mod playable;
mod puzzle_code;

pub use built_in::{BUILT_IN, BuiltIn};
pub(crate) use endless_puzzle::EndlessPuzzle;
pub(crate) use features::{Features, has_things_to_use};
pub(crate) use identity::LevelIdentity;
pub(crate) use level_ref::LevelRef;
pub(crate) use playable::Playable;
pub(crate) use puzzle_code::{
    CODE_ALPHABET, CODE_GROUP, CODE_LENGTH, CodeError, PuzzleCode, code_letter,
};

use crate::display::upper_screen;
use crate::phrases::{Language, Phrase};
use levelproof_formats::{
    Collection, Frame, Loaded, Picture, Problem, Story, Text, is_original_id,
};
use levelproof_render::Canvas;
use pictures::{decoded, fitted, pictures_of};
use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

/// Why levels are being played, which decides what is saved and what follows them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PlayMode {
    Game,
    /// A designer tries a level, and goes back to the editor.
    Trial,
    Endless(EndlessPuzzle),
}

/// Levels that are ready to play: a campaign file's, or with no story any others.
pub struct Campaign {
    /// What its progress is saved under.
    pub(crate) key: String,
    /// The key that it had before it had an id.
    pub(crate) former_key: Option<String>,
    pub(crate) mode: PlayMode,
    pub(crate) title: Text,
    /// Its title in the ids of saves, which a better title for players must not change.
    pub(crate) title_in_ids: String,
    pub(crate) features: Features,
    pub(crate) story: Story,
    /// Whether each level must be won to open the next.
    pub(crate) in_order: bool,
    pub(crate) levels: Vec<Loaded>,
    /// Whether all its levels are platform levels, so that its menus and story take their screen.
    pub(crate) is_wide: bool,
    pictures: HashMap<String, Rc<Canvas>>,
    identities: OnceCell<Vec<LevelIdentity>>,
}

impl Campaign {
    /// `key` is what progress is saved under, and `name` stands in for a missing title.
    /// A campaign must be whole. Of any other collection the good levels are played.
    pub fn new(key: &str, name: &str, collection: Collection) -> Result<Self, Problem> {
        let in_order = collection.story.is_some();
        let story = collection.story.unwrap_or_default();
        let read = collection.levels;
        let fault = read.iter().find_map(|level| level.as_ref().err()).cloned();
        let levels: Vec<_> = read.into_iter().flatten().collect();
        if levels.is_empty() || in_order && fault.is_some() {
            return Err(fault.unwrap_or_else(|| Problem::new(name, "there are no levels to play")));
        }

        let playable: Vec<_> = levels.iter().map(Playable::of).collect::<Result<_, _>>()?;
        let is_wide = playable.iter().all(|level| level.is_wide());
        let screen = upper_screen(is_wide);
        let mut pictures = HashMap::new();
        for picture in pictures_of(&story, levels.iter().map(Loaded::chapter)) {
            if !pictures.contains_key(&picture.file) {
                pictures.insert(picture.file.clone(), Rc::new(fitted(&decoded(picture)?, screen)));
            }
        }
        let title = story.title.clone().unwrap_or_else(|| Text::Plain(name.to_owned()));
        Ok(Self {
            key: key.to_owned(),
            former_key: None,
            mode: PlayMode::Game,
            identities: OnceCell::new(),
            title_in_ids: title.english().to_owned(),
            features: Features::of(&playable),
            title,
            story,
            in_order,
            levels,
            is_wide,
            pictures,
        })
    }

    /// Gives it another title, if there is one. Saves are not affected.
    #[must_use]
    pub fn titled(self, title: Option<Text>) -> Self {
        Self { title: title.unwrap_or(self.title), ..self }
    }

    /// Saves its progress under its `id`, if it has one, so that its folder can be moved.
    pub(crate) fn keyed_by_id(mut self) -> Self {
        if let Some(id) = &self.story.id {
            let former = std::mem::replace(&mut self.key, format!("id:{id}"));
            self.former_key = (!is_original_id(id)).then_some(former);
        }
        self
    }

    /// What is played of several files: their one campaign if they hold just one, or else all
    /// their levels.
    pub fn gather(mut files: Vec<Collection>) -> Collection {
        let mut campaigns = (0..files.len()).filter(|&index| files[index].story.is_some());
        match (campaigns.next(), campaigns.next()) {
            (Some(only), None) => files.swap_remove(only),
            _ => Collection {
                levels: files.into_iter().flat_map(|file| file.levels).collect(),
                story: None,
            },
        }
    }

    /// Its title in English, or the name that stands in for one.
    pub fn title(&self) -> &str {
        self.title.english()
    }

    /// An id for a game that has none, from its title and its first level.
    pub fn derived_id(&self) -> String {
        format!("{} {}", self.title_in_ids, self.levels[0].fingerprint())
    }

    /// One level with no story. A portrait that cannot be shown is left out.
    pub(crate) fn lone(level: Loaded, mode: PlayMode) -> Result<Self, Problem> {
        let playable = Playable::of(&level)?;
        let is_wide = playable.is_wide();
        let screen = upper_screen(is_wide);
        let pictures = level.chapter().portrait.iter().filter_map(|picture| {
            Some((picture.file.clone(), Rc::new(fitted(&decoded(picture).ok()?, screen))))
        });
        Ok(Self {
            key: String::new(),
            former_key: None,
            identities: OnceCell::new(),
            title: Text::Plain(level.caption().to_owned()),
            title_in_ids: String::new(),
            features: Features::of(&[playable]),
            story: Story::default(),
            in_order: false,
            pictures: pictures.collect(),
            levels: vec![level],
            mode,
            is_wide,
        })
    }

    /// Finds a fault that only playing would meet: a picture that cannot be decoded.
    pub fn check_pictures(collection: &Collection) -> Result<(), Problem> {
        let Some(story) = &collection.story else { return Ok(()) };
        let mut pictures: Vec<_> =
            pictures_of(story, collection.levels.iter().flatten().map(Loaded::chapter)).collect();
        pictures.sort_by_key(|picture| &picture.file);
        pictures.dedup_by_key(|picture| &picture.file);
        pictures.into_iter().try_for_each(|picture| decoded(picture).map(drop))
    }

    /// The built-in campaign with one of the names in [`BUILT_IN`](crate::BUILT_IN).
    pub(crate) fn built_in(name: &str) -> Self {
        let campaign = BuiltIn::named(name).map(|campaign| Self::new(name, name, campaign.read()));
        campaign.and_then(Result::ok).expect("a test reads every built-in campaign")
    }

    /// What a save knows each level by.
    pub(crate) fn identities(&self) -> &[LevelIdentity] {
        let identity = |index| LevelIdentity::of(&self.levels[index], self.playable(index));
        self.identities.get_or_init(|| (0..self.levels.len()).map(identity).collect())
    }

    /// The frame after the last level.
    pub(crate) fn finale(&self) -> Option<&Frame> {
        self.story.finale.as_ref().or(self.story.success.as_ref())
    }

    /// Whether any story follows the last level.
    pub(crate) fn has_ending(&self) -> bool {
        self.finale().is_some() || !self.story.ending.is_empty()
    }

    /// A level, as the kind that it is.
    pub(crate) fn playable(&self, index: usize) -> Playable<'_> {
        Playable::of(&self.levels[index]).expect("a campaign is made only of playable levels")
    }

    /// One of the story's pictures, fitted to the screen.
    pub(crate) fn picture(&self, picture: Option<&Picture>) -> Option<Rc<Canvas>> {
        self.pictures.get(&picture?.file).cloned()
    }

    pub(crate) fn cover(&self) -> Option<Rc<Canvas>> {
        self.picture(self.story.cover.as_ref())
    }

    /// The number that players know a level by.
    pub(crate) fn number(&self, index: usize) -> usize {
        self.story.levels_before.saturating_add(index + 1)
    }

    /// A level's number and title, as menus show them.
    pub(crate) fn heading(&self, index: usize, language: Language) -> String {
        if let PlayMode::Endless(puzzle) = self.mode {
            return puzzle.heading(language);
        }
        let title = self.levels[index].title().map(|title| title.get(language.code()));
        match (self.levels.len(), title.and_then(for_players)) {
            (1, title) => title.unwrap_or_else(|| self.title.get(language.code()).to_owned()),
            (_, Some(title)) => format!("{}. {title}", self.number(index)),
            (_, None) => Phrase::LEVEL.fill(language, &[&self.number(index)]),
        }
    }
}

/// A level's title, unless it only numbers the level. An editor's name for one has `_` for spaces.
fn for_players(title: &str) -> Option<String> {
    if title.contains(' ') {
        return Some(title.to_owned());
    }
    let word = title.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '_');
    (!word.is_empty() && !word.eq_ignore_ascii_case("level")).then(|| title.replace('_', " "))
}
