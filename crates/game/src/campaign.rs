use crate::BuiltIn;
use crate::phrases::{Language, Phrase};
use levelproof_formats::{Chapter, Collection, Entry, Loaded, Picture, Problem, Story, Text};
use levelproof_render::{Canvas, decode_png};
use std::collections::HashMap;
use std::rc::Rc;

/// Levels that are ready to play: a campaign file's, or with no story any others.
pub struct Campaign {
    /// What its progress is saved under.
    pub(crate) id: String,
    pub(crate) title: Text,
    pub(crate) story: Story,
    /// Whether each level must be won to open the next.
    pub(crate) in_order: bool,
    pub(crate) levels: Vec<Entry>,
    pictures: HashMap<String, Rc<Canvas>>,
}

impl Campaign {
    /// `id` is what progress is saved under, and `name` stands in for a missing title.
    /// A campaign must be whole. Of any other collection the good levels are played.
    pub fn new(id: &str, name: &str, collection: Collection) -> Result<Self, Problem> {
        let in_order = collection.story.is_some();
        let story = collection.story.unwrap_or_default();
        let read = collection.levels.into_iter().map(|level| level?.into_push("play"));
        let read: Vec<_> = read.collect();
        let fault = read.iter().find_map(|level| level.as_ref().err()).cloned();
        let levels: Vec<_> = read.into_iter().flatten().collect();
        if levels.is_empty() || in_order && fault.is_some() {
            return Err(fault.unwrap_or_else(|| Problem::new(name, "there are no levels to play")));
        }

        let mut pictures = HashMap::new();
        for picture in pictures_of(&story, levels.iter().map(|entry| &entry.chapter)) {
            if !pictures.contains_key(&picture.file) {
                pictures.insert(picture.file.clone(), Rc::new(fit_to_screen(picture)?));
            }
        }
        let title = story.title.clone().unwrap_or_else(|| Text::Plain(name.to_owned()));
        Ok(Self { id: id.to_owned(), title, story, in_order, levels, pictures })
    }

    /// Finds a fault that only playing would meet: a picture that cannot be decoded.
    pub fn check_pictures(collection: &Collection) -> Result<(), Problem> {
        let Some(story) = &collection.story else { return Ok(()) };
        let mut pictures: Vec<_> =
            pictures_of(story, collection.levels.iter().flatten().map(Loaded::chapter)).collect();
        pictures.sort_by_key(|picture| &picture.file);
        pictures.dedup_by_key(|picture| &picture.file);
        pictures.into_iter().try_for_each(|picture| fit_to_screen(picture).map(drop))
    }

    pub(crate) fn built_in(name: &str) -> Self {
        let campaign = BuiltIn::named(name).map(|campaign| Self::new(name, name, campaign.read()));
        campaign.and_then(Result::ok).expect("a test reads every built-in campaign")
    }

    pub(crate) fn picture(&self, picture: Option<&Picture>) -> Option<Rc<Canvas>> {
        self.pictures.get(&picture?.file).cloned()
    }

    pub(crate) fn cover(&self) -> Option<Rc<Canvas>> {
        self.picture(self.story.cover.as_ref())
    }

    /// A level's number and title, as menus show them.
    pub(crate) fn heading(&self, index: usize, language: Language) -> String {
        let title = self.levels[index].title.as_ref().map(|title| title.get(language.code()));
        match (self.levels.len(), title.filter(|title| title.parse::<u32>().is_err())) {
            (1, title) => title.unwrap_or(self.title.get(language.code())).to_owned(),
            (_, Some(title)) => format!("{}. {title}", index + 1),
            (_, None) => Phrase::Level.fill(language, &[&(index + 1)]),
        }
    }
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

/// Enlarges by a whole number, or shrinks, so that the picture fits one screen.
fn fit_to_screen(picture: &Picture) -> Result<Canvas, Problem> {
    use crate::shell::SCREEN;
    let canvas = decode_png(&picture.png).map_err(|error| {
        Problem::new(&picture.file, format!("cannot show this picture: {error}"))
    })?;
    let size = canvas.bounds();
    Ok(match (SCREEN.width / size.width).min(SCREEN.height / size.height) {
        0 if size.width * SCREEN.height > size.height * SCREEN.width => {
            canvas.resized(SCREEN.width, (size.height * SCREEN.width / size.width).max(1))
        }
        0 => canvas.resized((size.width * SCREEN.height / size.height).max(1), SCREEN.height),
        factor => canvas.enlarged(factor),
    })
}
