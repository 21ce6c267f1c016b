use crate::BuiltIn;
use crate::endless::Serving;
use crate::features::Features;
use crate::phrases::{Language, Phrase};
use crate::saves::Identity;
use crate::shell::{SCREEN, WORLD};
use levelproof_formats::{
    Chapter, Collection, Entry, Frame, Loaded, Picture, PlatformEntry, Problem, Story, Text,
    is_original_id,
};
use levelproof_render::{Canvas, Rect, decode_png};
use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

/// Why levels are being played, which decides what is saved and what follows them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Game,
    /// A designer tries a level, and goes back to the editor.
    Trial,
    Endless(Serving),
}

/// A level of a kind that has a map to play on.
#[derive(Clone, Copy)]
pub(crate) enum Playable<'a> {
    Push(&'a Entry),
    Platform(&'a PlatformEntry),
}

/// Levels that are ready to play: a campaign file's, or with no story any others.
pub struct Campaign {
    /// What its progress is saved under.
    pub(crate) key: String,
    /// What that was before it had an id.
    pub(crate) former_key: Option<String>,
    pub(crate) purpose: Purpose,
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
    identities: OnceCell<Vec<Identity>>,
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

        if let Some(plan) = levels.iter().find(|level| matches!(level, Loaded::Plan(_))) {
            return Err(not_playable(plan));
        }

        let is_wide = levels.iter().all(|level| matches!(level, Loaded::Platform(_)));
        let screen = if is_wide { WORLD } else { SCREEN };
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
            purpose: Purpose::Game,
            identities: OnceCell::new(),
            title_in_ids: title.english().to_owned(),
            features: Features::of(&levels),
            title,
            story,
            in_order,
            levels,
            is_wide,
            pictures,
        })
    }

    /// The same levels under another title, if there is one. Saves are not affected.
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
    pub(crate) fn lone(level: Loaded, purpose: Purpose) -> Self {
        let is_wide = matches!(level, Loaded::Platform(_));
        let screen = if is_wide { WORLD } else { SCREEN };
        let pictures = level.chapter().portrait.iter().filter_map(|picture| {
            Some((picture.file.clone(), Rc::new(fitted(&decoded(picture).ok()?, screen))))
        });
        Self {
            key: String::new(),
            former_key: None,
            identities: OnceCell::new(),
            title: Text::Plain(level.caption().to_owned()),
            title_in_ids: String::new(),
            features: Features::of(std::slice::from_ref(&level)),
            story: Story::default(),
            in_order: false,
            pictures: pictures.collect(),
            levels: vec![level],
            purpose,
            is_wide,
        }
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

    pub(crate) fn built_in(name: &str) -> Self {
        let campaign = BuiltIn::named(name).map(|campaign| Self::new(name, name, campaign.read()));
        campaign.and_then(Result::ok).expect("a test reads every built-in campaign")
    }

    /// What a save knows each level by.
    pub(crate) fn identities(&self) -> &[Identity] {
        self.identities.get_or_init(|| self.levels.iter().map(Identity::of).collect())
    }

    /// The frame after the last level.
    pub(crate) fn finale(&self) -> Option<&Frame> {
        self.story.finale.as_ref().or(self.story.success.as_ref())
    }

    /// Whether any story follows the last level.
    pub(crate) fn has_ending(&self) -> bool {
        self.finale().is_some() || !self.story.ending.is_empty()
    }

    pub(crate) fn playable(&self, index: usize) -> Playable<'_> {
        match &self.levels[index] {
            Loaded::Push(entry) => Playable::Push(entry),
            Loaded::Platform(entry) => Playable::Platform(entry),
            Loaded::Plan(_) => unreachable!("a campaign refuses plans"),
        }
    }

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
        if let Purpose::Endless(serving) = self.purpose {
            return serving.heading(language);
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

pub(crate) fn not_playable(plan: &Loaded) -> Problem {
    Problem::new(plan.source(), "a plan has no map to play on")
        .help("`check` proves it, `render` draws it and `replay` walks a route through it")
}

fn pictures_of<'a>(
    story: &'a Story,
    chapters: impl Iterator<Item = &'a Chapter>,
) -> impl Iterator<Item = &'a Picture> {
    let frames = story
        .opening
        .iter()
        .chain(&story.ending)
        .chain(&story.success)
        .chain(&story.failure)
        .chain(&story.finale);
    let portraits = chapters.flat_map(|chapter| &chapter.portrait);
    frames.flat_map(|frame| &frame.picture).chain(&story.cover).chain(portraits)
}

fn decoded(picture: &Picture) -> Result<Canvas, Problem> {
    decode_png(&picture.png)
        .map_err(|error| Problem::new(&picture.file, format!("cannot show this picture: {error}")))
}

/// Enlarges by a whole number, or shrinks, so that a picture fits a screen.
fn fitted(canvas: &Canvas, screen: Rect) -> Canvas {
    let size = canvas.bounds();
    match (screen.width / size.width).min(screen.height / size.height) {
        0 if size.width * screen.height > size.height * screen.width => {
            canvas.resized(screen.width, (size.height * screen.width / size.width).max(1))
        }
        0 => canvas.resized((size.width * screen.height / size.height).max(1), screen.height),
        factor => canvas.enlarged(factor),
    }
}
