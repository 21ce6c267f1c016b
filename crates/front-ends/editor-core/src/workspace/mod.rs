//! What one editor has open: a level, its campaign and game file, and the changes to those.

mod art;
mod campaign;
mod disk;
mod folder;
mod game;
mod opening;
mod removal;
mod save_as;

pub use removal::Removal;

use crate::document::Document;
use crate::history::History;
use crate::overlay_fs::OverlayFs;
use crate::{Draft, Loss};
use levelproof_formats::{Collection, Inventory, Loaded, Look, Problem, Story, Target, Watched};
use std::cell::OnceCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// One of the files that can be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// The level that is shown.
    Level,
    /// Its campaign.
    Campaign,
    /// The game file of an imported map.
    Game,
}

/// Reads the level as it stood when this was made. It can run on any thread.
pub type Reading = Box<dyn FnOnce() -> Result<Loaded, Problem> + Send>;

enum Shown {
    /// A TOML level, by its index among the documents.
    Editable(usize),
    /// A file of another format, or with no `file` a built-in campaign.
    ReadOnly { file: Option<PathBuf>, levels: Vec<Result<Loaded, Problem>>, index: usize },
}

/// A drag or a run of typing, which is undone as one.
struct Gesture {
    name: u64,
    document: usize,
    before: Arc<str>,
    draft: Option<Draft>,
    /// What `draft` writes when nothing is changed.
    rewritten: OnceCell<String>,
    /// What its latest step removed.
    losses: Vec<Loss>,
}

/// The open files, with undo.
pub struct Workspace {
    name: String,
    documents: Vec<Document>,
    shown: Shown,
    campaign: Option<usize>,
    former_campaigns: Vec<usize>,
    game_file: Option<usize>,
    /// The game file's text when the shown levels were read.
    read_with: Option<Arc<str>>,
    inventory: Option<Arc<Inventory>>,
    /// The folder that was opened, if one was.
    folder: Option<PathBuf>,
    /// That of a built-in campaign.
    story: Option<Story>,
    drafts: [Option<Draft>; 3],
    /// The shown level's index in the campaign.
    entry: Option<usize>,
    /// What that and the campaign's draft were worked out from.
    followed: Option<campaign::Place>,
    look: Option<Look>,
    history: History,
    gesture: Option<Gesture>,
    game: Option<String>,
    disk: Arc<Watched>,
    backups: PathBuf,
    revision: u64,
    notice: Option<String>,
    /// The glyphs that the level begins with, so that new words and clues use the same ones.
    pub codex: Vec<(String, char)>,
}

impl Workspace {
    /// Grows whenever the level may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The level as it could last be drawn.
    pub fn look(&self) -> Option<&Look> {
        self.look.as_ref()
    }

    fn document(&self, part: Part) -> Option<usize> {
        match (part, &self.shown) {
            (Part::Level, Shown::Editable(document)) => Some(*document),
            (Part::Level, Shown::ReadOnly { .. }) => None,
            (Part::Campaign, _) => self.campaign,
            (Part::Game, _) => self.game_file,
        }
    }

    /// A file's keys and map, if it can be changed and is TOML.
    pub fn draft(&self, part: Part) -> Option<&Draft> {
        self.drafts[part as usize].as_ref()
    }

    /// A file's text, if it can be changed.
    pub fn text(&self, part: Part) -> Option<&str> {
        Some(&self.documents[self.document(part)?].text)
    }

    /// Where a file is. A built-in level is nowhere.
    pub fn path(&self, part: Part) -> Option<&Path> {
        match (self.document(part), &self.shown) {
            (Some(document), _) => Some(&self.documents[document].path),
            (None, Shown::ReadOnly { file, .. }) if part == Part::Level => file.as_deref(),
            _ => None,
        }
    }

    /// What to call the level's file.
    pub fn name(&self) -> String {
        let name = self.path(Part::Level).and_then(Path::file_name);
        name.map_or(self.name.clone(), |name| name.to_string_lossy().into_owned())
    }

    /// Something that happened and that the designer should hear of, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    fn shelf(&self) -> OverlayFs {
        let open = self.documents.iter().map(|it| (it.identity.clone(), Arc::clone(&it.text)));
        let game = self.campaign_game().or(self.game.clone());
        OverlayFs { open: open.collect(), disk: Arc::clone(&self.disk), game }
    }

    /// The level as `check` would read it if everything were saved.
    pub fn reading(&self) -> Reading {
        let (read, shelf, folder) = (self.reading_to_play(), self.shelf(), self.folder.clone());
        Box::new(move || shelf.among_other_maps(read()?, folder.as_deref()))
    }

    /// The level at once, since no other map is read to judge the warnings about its legend.
    pub fn level(&self) -> Result<Loaded, Problem> {
        self.reading_to_play()()
    }

    /// Whether the level has a campaign, or a file with other levels.
    pub fn has_others(&self) -> bool {
        self.campaign.is_some()
            || matches!(&self.shown, Shown::ReadOnly { levels, .. } if levels.len() > 1)
    }

    /// The level's campaign as it stands, or else all the levels of its file, with a name for them.
    pub fn collection(&self) -> Result<(String, Collection), Problem> {
        let stem = |file: &Path| file.file_stem().unwrap_or_default().display().to_string();
        let levels = match (self.path(Part::Campaign), &self.shown) {
            (Some(campaign), _) => {
                let shelf = OverlayFs { game: self.game.clone(), ..self.shelf() };
                return Ok((
                    stem(campaign),
                    shelf.reader_with_art()?.read(&Target::new(campaign, None)),
                ));
            }
            (None, Shown::ReadOnly { levels, .. }) => levels.clone(),
            (None, Shown::Editable(_)) => vec![self.level()],
        };
        Ok((stem(self.name().as_ref()), Collection { levels, story: self.story.clone() }))
    }

    fn reading_to_play(&self) -> Reading {
        let (shelf, name) = (self.shelf(), self.name());
        // A campaign that cannot be read may have glyphs that the verdict depends on.
        let may_be_listed = self.entry().is_some() || self.draft(Part::Campaign).is_none();
        let campaign = self.path(Part::Campaign).filter(|_| may_be_listed).map(Path::to_owned);
        let (file, read, is_only) = match &self.shown {
            Shown::Editable(document) => (self.documents[*document].path.clone(), None, true),
            Shown::ReadOnly { levels, index, .. } => {
                (PathBuf::new(), levels.get(*index).cloned(), levels.len() == 1)
            }
        };
        Box::new(move || {
            let alone = read.or_else(|| shelf.levels(&file, None).into_iter().next());
            let alone = alone.ok_or_else(|| Problem::new(name, "there is no level in it"))??;
            match campaign {
                Some(campaign) => shelf.in_campaign(alone, is_only, &campaign),
                None => Ok(alone),
            }
        })
    }

    /// Reads again what is shown. Gives the fault if the level cannot even be drawn.
    fn refresh(&mut self) -> Result<(), Problem> {
        self.revision += 1;
        self.drafts[Part::Level as usize] = None;
        self.follow_campaign();
        self.follow_game();
        let look = match &self.shown {
            Shown::Editable(document) => {
                let Document { path, text, .. } = &self.documents[*document];
                let sketch = self.shelf().sketch(path);
                let mut draft = Draft::new(text, sketch.as_ref().ok().map(|(sketch, _)| sketch));
                if let (Some(draft), Ok((_, games))) = (&mut draft, &sketch) {
                    draft.read_legend_keys(games);
                }
                self.drafts[Part::Level as usize] = draft;
                sketch?.0.look
            }
            Shown::ReadOnly { file, levels, index } => {
                let level = levels
                    .get(*index)
                    .ok_or_else(|| Problem::new(&self.name, "there is no level in it"))?;
                let shelf = self.shelf();
                let map = file.as_deref().zip(shelf.reader().ok());
                let map = map.filter(|(file, reader)| reader.is_editors_map(file));
                if let Some(inventory) = map.as_ref().and_then(|it| it.1.inventory(it.0, *index)) {
                    self.inventory = Some(Arc::new(inventory));
                }
                match level {
                    Ok(level) => Look::of(level)
                        .ok_or_else(|| Problem::new(&self.name, "a plan has no map to draw on"))?,
                    Err(problem) => map
                        .and_then(|(file, reader)| reader.sketch_of_map(file, *index))
                        .ok_or_else(|| problem.clone())?,
                }
            }
        };
        self.look = Some(look);
        Ok(())
    }

    /// The prover reports any fault, so the last look simply stays.
    fn set_text(&mut self, document: usize, text: Arc<str>) {
        if self.documents[document].text != text {
            self.documents[document].text = text;
            let _ = self.refresh();
        }
    }

    /// Replaces a file's text, as a step that can be undone.
    fn replace(&mut self, document: usize, text: Arc<str>) {
        self.settle();
        if self.documents[document].text != text {
            self.history.record((document, Arc::clone(&self.documents[document].text)));
            self.set_text(document, text);
        }
    }

    fn begin(&mut self, part: Part, name: impl Hash) -> Option<usize> {
        let (document, mut hasher) = (self.document(part)?, DefaultHasher::new());
        (document, name).hash(&mut hasher);
        let name = hasher.finish();
        if self.gesture.as_ref().is_none_or(|gesture| gesture.name != name) {
            self.settle();
            let (before, draft) =
                (Arc::clone(&self.documents[document].text), self.draft(part).cloned());
            let (rewritten, losses) = Default::default();
            self.gesture = Some(Gesture { name, document, before, draft, rewritten, losses });
        }
        Some(document)
    }

    /// Makes one step of a drag or of typing. Until [`Workspace::settle`], another change with the
    /// same `gesture` takes this one's place: it starts again from the same file.
    pub fn change<T>(
        &mut self,
        part: Part,
        gesture: impl Hash,
        edit: impl FnOnce(&mut Draft) -> T,
    ) -> Option<T> {
        let document = self.begin(part, gesture)?;
        let Gesture { before, draft, rewritten, losses, .. } = self.gesture.as_mut()?;
        let draft = draft.as_ref()?;
        let mut changed = draft.clone();
        changed.codex.clone_from(&self.codex);
        let outcome = edit(&mut changed);
        *losses = changed.losses().to_vec();
        // Writing a file again may regroup its dotted keys, which a change of nothing must not do.
        let unchanged = rewritten.get_or_init(|| draft.clone().finish());
        let text = Some(changed.finish()).filter(|text| text != unchanged);
        let text = text.map_or(Arc::clone(before), Arc::from);
        self.set_text(document, text);
        Some(outcome)
    }

    /// Makes a change that is complete in itself.
    pub fn edit<T>(&mut self, part: Part, edit: impl FnOnce(&mut Draft) -> T) -> Option<T> {
        self.settle();
        let outcome = self.change(part, (), edit);
        self.settle();
        outcome
    }

    /// Takes a file's whole text as it is typed.
    pub fn retype(&mut self, part: Part, text: &str) {
        if let Some(document) = self.begin(part, "text") {
            self.set_text(document, text.replace('\r', "").into());
        }
    }

    /// Ends a drag or a run of typing.
    pub fn settle(&mut self) {
        if let Some(Gesture { document, before, .. }) = self.gesture.take()
            && self.documents[document].text != before
        {
            self.history.record((document, before));
        }
    }

    /// Takes back a drag that has not ended.
    pub fn abandon(&mut self) {
        if let Some(Gesture { document, before, .. }) = self.gesture.take() {
            self.set_text(document, before);
        }
    }

    /// Whether there is anything to undo, and to redo.
    pub fn can_step(&self) -> (bool, bool) {
        (!self.history.past.is_empty() || self.gesture.is_some(), !self.history.future.is_empty())
    }

    /// Takes back the last change, and shows the level that it was made in.
    pub fn undo(&mut self) {
        self.step(true);
    }

    /// Makes again the change that was last undone.
    pub fn redo(&mut self) {
        self.step(false);
    }

    fn step(&mut self, is_back: bool) {
        self.settle();
        let current = |document: usize| Arc::clone(&self.documents[document].text);
        let Some((document, text)) = self.history.step(is_back, current) else { return };
        self.documents[document].text = text;
        let is_open = [self.campaign, self.game_file].contains(&Some(document));
        match self.documents[document].map.clone() {
            _ if is_open => {}
            Some(map) => _ = self.show_file(&map, None),
            None if self.former_campaigns.contains(&document) => {
                self.set_campaign(Some(document));
                let _ = self.show_first(None);
            }
            None => {
                if !self.former_campaigns.is_empty() {
                    let campaign = self.campaign_near(&self.documents[document].path.clone());
                    self.set_campaign(campaign.or(self.campaign));
                }
                self.show_document(document);
            }
        }
        let _ = self.refresh();
    }
}
