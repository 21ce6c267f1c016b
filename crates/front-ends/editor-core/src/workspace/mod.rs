//! What one editor has open: a level, its campaign and game file, and the changes to those.

mod art;
mod campaign;
mod disk;
mod editing;
mod folder;
mod game;
mod history;
mod opening;
mod paths;
mod removal;
mod save_as;

pub use removal::Removal;

use crate::Document;
use crate::storage::{Buffer, OverlayFs};
use campaign::CampaignState;
use editing::Gesture;
use history::History;
use levelproof_formats::{Collection, Inventory, Loaded, Look, Problem, Story, Target};
use levelproof_source::Watched;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What an open file is to the level that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FileRole {
    /// The level that is shown.
    Level,
    /// Its campaign.
    Campaign,
    /// The game file of an imported map.
    Game,
}

/// Reads the level as it stood when this was made. It can run on any thread.
pub type DeferredLevel = Box<dyn FnOnce() -> Result<Loaded, Problem> + Send>;

/// The level that is shown.
enum Shown {
    /// A TOML level, by its index among the buffers.
    Editable(usize),
    /// A file of another format, or with no `file` a built-in campaign.
    ReadOnly { file: Option<PathBuf>, levels: Vec<Result<Loaded, Problem>>, index: usize },
}

/// The open files, with undo.
pub struct Workspace {
    /// What was opened, as the user named it.
    name: String,
    /// Every file that has been opened. None is ever closed, so an index into this stays good.
    buffers: Vec<Buffer>,
    shown: Shown,
    /// The index of the shown level's campaign.
    campaign: Option<usize>,
    /// The indices of the campaigns of levels that were shown earlier.
    former_campaigns: Vec<usize>,
    /// The index of the game file, if an imported map is shown.
    game_file: Option<usize>,
    /// The game file's text when the shown levels were read.
    read_with: Option<Arc<str>>,
    inventory: Option<Arc<Inventory>>,
    /// The folder that was opened, if one was.
    folder: Option<PathBuf>,
    /// The story of a built-in campaign.
    story: Option<Story>,
    /// The parsed text of each [`FileRole`].
    documents: [Option<Document>; 3],
    /// The shown level's index in the campaign.
    entry: Option<usize>,
    /// What `entry` and the campaign's document were worked out from.
    synced_campaign: Option<CampaignState>,
    look: Option<Look>,
    history: History,
    gesture: Option<Gesture>,
    /// The game of files that name none.
    game: Option<String>,
    /// Notes each file that is read, so that a change to any of them is seen.
    disk: Arc<Watched>,
    /// The folder where unsaved work is kept.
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

    fn buffer(&self, role: FileRole) -> Option<usize> {
        match (role, &self.shown) {
            (FileRole::Level, Shown::Editable(buffer)) => Some(*buffer),
            (FileRole::Level, Shown::ReadOnly { .. }) => None,
            (FileRole::Campaign, _) => self.campaign,
            (FileRole::Game, _) => self.game_file,
        }
    }

    /// A file's keys and map, if it can be changed and is TOML.
    pub fn document(&self, role: FileRole) -> Option<&Document> {
        self.documents[role as usize].as_ref()
    }

    /// A file's text, if it can be changed.
    pub fn text(&self, role: FileRole) -> Option<&str> {
        Some(&self.buffers[self.buffer(role)?].text)
    }

    /// Where a file is. A built-in level is nowhere.
    pub fn path(&self, role: FileRole) -> Option<&Path> {
        match (self.buffer(role), &self.shown) {
            (Some(buffer), _) => Some(&self.buffers[buffer].path),
            (None, Shown::ReadOnly { file, .. }) if role == FileRole::Level => file.as_deref(),
            _ => None,
        }
    }

    /// What to call the level's file.
    pub fn name(&self) -> String {
        let name = self.path(FileRole::Level).and_then(Path::file_name);
        name.map_or(self.name.clone(), |name| name.to_string_lossy().into_owned())
    }

    /// Something that happened and that the designer should hear of, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    fn overlay(&self) -> OverlayFs {
        let open = self.buffers.iter().map(|it| (it.canonical_path.clone(), Arc::clone(&it.text)));
        let game = self.campaign_game().or(self.game.clone());
        OverlayFs { open: open.collect(), disk: Arc::clone(&self.disk), game }
    }

    /// The level as `check` would read it if everything were saved.
    pub fn deferred_level(&self) -> DeferredLevel {
        let (read, overlay, folder) =
            (self.deferred_level_to_play(), self.overlay(), self.folder.clone());
        Box::new(move || overlay.among_other_maps(read()?, folder.as_deref()))
    }

    /// The level at once, since no other map is read to judge the warnings about its legend.
    pub fn level(&self) -> Result<Loaded, Problem> {
        self.deferred_level_to_play()()
    }

    /// Whether the level has a campaign, or a file with other levels.
    pub fn has_others(&self) -> bool {
        self.campaign.is_some()
            || matches!(&self.shown, Shown::ReadOnly { levels, .. } if levels.len() > 1)
    }

    /// The level's campaign as it stands, or else all the levels of its file, with a name for them.
    pub fn collection(&self) -> Result<(String, Collection), Problem> {
        let stem = |file: &Path| file.file_stem().unwrap_or_default().display().to_string();
        let levels = match (self.path(FileRole::Campaign), &self.shown) {
            (Some(campaign), _) => {
                let overlay = OverlayFs { game: self.game.clone(), ..self.overlay() };
                return Ok((
                    stem(campaign),
                    overlay.reader_with_art()?.read(&Target::new(campaign, None)),
                ));
            }
            (None, Shown::ReadOnly { levels, .. }) => levels.clone(),
            (None, Shown::Editable(_)) => vec![self.level()],
        };
        Ok((stem(self.name().as_ref()), Collection { levels, story: self.story.clone() }))
    }

    fn deferred_level_to_play(&self) -> DeferredLevel {
        let (overlay, name) = (self.overlay(), self.name());
        // A campaign that cannot be read may have glyphs that the verdict depends on.
        let may_be_listed = self.entry().is_some() || self.document(FileRole::Campaign).is_none();
        let campaign = self.path(FileRole::Campaign).filter(|_| may_be_listed).map(Path::to_owned);
        let (file, read, is_only) = match &self.shown {
            Shown::Editable(buffer) => (self.buffers[*buffer].path.clone(), None, true),
            Shown::ReadOnly { levels, index, .. } => {
                (PathBuf::new(), levels.get(*index).cloned(), levels.len() == 1)
            }
        };
        Box::new(move || {
            let alone = read.or_else(|| overlay.levels(&file, None).into_iter().next());
            let alone = alone.ok_or_else(|| Problem::new(name, "there is no level in it"))??;
            match campaign {
                Some(campaign) => overlay.in_campaign(alone, is_only, &campaign),
                None => Ok(alone),
            }
        })
    }

    /// Reads again what is shown. Gives the fault if the level cannot even be drawn.
    fn refresh(&mut self) -> Result<(), Problem> {
        self.revision += 1;
        self.documents[FileRole::Level as usize] = None;
        self.sync_campaign();
        self.sync_game();
        let look = match &self.shown {
            Shown::Editable(buffer) => {
                let Buffer { path, text, .. } = &self.buffers[*buffer];
                let sketch = self.overlay().sketch(path);
                let mut document =
                    Document::new(text, sketch.as_ref().ok().map(|(sketch, _)| sketch));
                if let (Some(document), Ok((_, games))) = (&mut document, &sketch) {
                    document.read_legend_keys(games);
                }
                self.documents[FileRole::Level as usize] = document;
                sketch?.0.look
            }
            Shown::ReadOnly { file, levels, index } => {
                let level = levels
                    .get(*index)
                    .ok_or_else(|| Problem::new(&self.name, "there is no level in it"))?;
                let overlay = self.overlay();
                let map = file.as_deref().zip(overlay.reader().ok());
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
}
