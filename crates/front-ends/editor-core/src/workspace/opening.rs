//! Opening a file, making a new one, and choosing which level is shown.

use super::history::Snapshot;
use super::paths::{game_from, is_toml, split_target};
use super::{FileRole, Shown, Workspace};
use crate::storage::{Buffer, backup, canonical_path};
use crate::{Document, kinds};
use levelproof_formats::{Collection, Disk, Files, GAME_FILE, Loaded, Problem};
use std::path::Path;

impl Workspace {
    fn empty(name: &str, game: Option<&str>, backups: &Path) -> Self {
        Self {
            name: name.to_owned(),
            buffers: Vec::new(),
            shown: Shown::ReadOnly { file: None, levels: Vec::new(), index: 0 },
            campaign: None,
            former_campaigns: Vec::new(),
            game_file: None,
            read_with: None,
            inventory: None,
            folder: None,
            story: None,
            documents: [None, None, None],
            entry: None,
            synced_campaign: None,
            look: None,
            history: Default::default(),
            gesture: None,
            game: game.map(str::to_owned),
            disk: Default::default(),
            backups: backups.to_owned(),
            revision: 0,
            notice: None,
            codex: Vec::new(),
        }
    }

    /// Whether [`Workspace::open`] would find a file, or unsaved work on one.
    pub fn exists(target: &Path, backups: &Path) -> bool {
        split_target(target).0.exists()
            || backup::path_for(backups, &canonical_path(target)).exists()
    }

    /// Opens a level, a campaign or a folder, or read-only a file of any other format. An imported
    /// map's game file can be changed. `FILE#3` picks a level.
    /// `game` is for files that name none. Unsaved work is kept in, and restored from, `backups`.
    pub fn open(target: &Path, game: Option<&str>, backups: &Path) -> Result<Self, Problem> {
        let (file, choice) = split_target(target);
        let mut workspace = Self::empty(&file.display().to_string(), game, backups);
        if file.is_dir() {
            return workspace.open_folder(&file).map(|()| workspace);
        } else if !Self::exists(&file, backups) {
            Disk.bytes(&file)?;
        } else if let Some(workspace) = Self::of_game_file(&file, backups) {
            return Ok(workspace);
        }
        let buffer = is_toml(&file).then(|| workspace.load(&file)).transpose()?;
        let document = buffer.and_then(|it| Document::new(&workspace.buffers[it].text, None));
        let shown = if document.as_ref().is_some_and(Document::is_campaign) {
            workspace.campaign = buffer;
            workspace.show_first(choice.as_deref())
        } else {
            workspace.campaign = workspace.campaign_near(&file);
            workspace.show_file(&file, choice.as_deref())
        };
        // A level's fault can be mended in its text. A plan or game file is no level at all.
        let may_be_level = |it: &Document| it.has("map") || it.is_campaign();
        let can_go_on = workspace.is_unsaved()
            || workspace.choices().0.len() > 1
            || workspace.is_game_at_fault(&shown)
            || buffer.is_some() && document.as_ref().is_none_or(may_be_level);
        workspace.recover_listed();
        shown
            .or_else(|problem| if can_go_on && choice.is_none() { Ok(()) } else { Err(problem) })?;
        Ok(workspace)
    }

    /// Opens a game file with the map that its unsaved work was for. With no such work, a
    /// `levelproof.toml` opens its folder.
    fn of_game_file(file: &Path, backups: &Path) -> Option<Self> {
        let file = canonical_path(file);
        let folder = file.parent().filter(|_| file.ends_with(GAME_FILE));
        let work = backup::read(&backup::path_for(backups, &file));
        if let Some(map) = work.and_then(|work| work.map).filter(|map| map.is_file()) {
            let is_nearest = folder.is_some_and(|folder| map.starts_with(folder));
            return Self::open(&map, file.to_str().filter(|_| !is_nearest), backups).ok();
        }
        let folder = folder?;
        Document::new(Disk.source(&file).ok()?.text(), None).filter(Document::is_game_file)?;
        Self::open(folder, None, backups).ok()
    }

    /// A fault in the game file can be mended in its text.
    fn is_game_at_fault(&self, shown: &Result<(), Problem>) -> bool {
        let fault = shown.as_ref().err().zip(self.path(FileRole::Game));
        fault.is_some_and(|(fault, game)| {
            canonical_path(fault.file.as_ref()) == canonical_path(game)
        })
    }

    /// Begins a level that has nothing in it, which is written when it is saved. `game` is a
    /// built-in game, or the path of a game file.
    pub fn create(file: &Path, game: &str, backups: &Path) -> Result<Self, Problem> {
        let mut workspace = Self::empty(&file.display().to_string(), None, backups);
        workspace.begin_level(file, game)?;
        Ok(workspace)
    }

    /// Shows levels that have no file, such as a built-in campaign's.
    pub fn showing(name: &str, collection: Collection) -> Result<Self, Problem> {
        let mut workspace = Self::empty(name, None, Path::new(""));
        workspace.shown = Shown::ReadOnly { file: None, levels: collection.levels, index: 0 };
        workspace.story = collection.story;
        workspace.refresh()?;
        Ok(workspace)
    }

    /// Says where unsaved work is kept, once a level that [`Workspace::showing`] shows is saved.
    #[must_use]
    pub fn backed_up_in(self, backups: &Path) -> Self {
        Self { backups: backups.to_owned(), ..self }
    }

    /// The index of a file's buffer, which is opened if need be.
    pub(super) fn load(&mut self, file: &Path) -> Result<usize, Problem> {
        let wanted = canonical_path(file);
        if let Some(index) = self.buffers.iter().position(|open| open.canonical_path == wanted) {
            return Ok(index);
        }
        let (mut buffer, index) = (Buffer::open(file, &self.backups)?, self.buffers.len());
        if let Some(text) = buffer.recover() {
            let saved = std::mem::replace(&mut buffer.text, text);
            if !saved.is_empty() {
                self.history.record(Snapshot { buffer: index, text: saved });
            }
            self.notice = Some(format!("Restored unsaved work on {}.", file.display()));
        }
        self.buffers.push(buffer);
        Ok(index)
    }

    pub(super) fn begin_level(&mut self, file: &Path, game: &str) -> Result<(), Problem> {
        if !is_toml(file) {
            return Err(Problem::new(file.display(), "the name of a new level ends in `.toml`"));
        } else if Self::exists(file, &self.backups)
            || self.buffers.iter().any(|it| it.canonical_path == canonical_path(file))
        {
            return Err(Problem::new(file.display(), "there is already such a file"));
        }
        let mut overlay = self.overlay();
        overlay.game = Some(game.to_owned());
        let name = toml_edit::Value::from(game_from(game, file));
        let text =
            format!("game = {name}\nmap = '''\n{}'''\n", kinds::blank_map(&overlay.reader()?));
        overlay.open.push((canonical_path(file), text.as_str().into()));
        overlay.reader()?.sketch(file)?;

        self.end_gesture();
        let buffer = self.load(file)?;
        self.buffers[buffer].text = text.into();
        self.show_buffer(buffer);
        self.refresh()
    }

    pub(super) fn show_buffer(&mut self, buffer: usize) {
        self.shown = Shown::Editable(buffer);
        (self.game_file, self.inventory) = (None, None);
    }

    pub(super) fn show_file(&mut self, file: &Path, choice: Option<&str>) -> Result<(), Problem> {
        self.end_gesture();
        if self.campaign.is_some_and(|it| self.buffers[it].canonical_path == canonical_path(file)) {
            return Err(Problem::new(file.display(), "a campaign cannot be a level of a campaign"));
        }
        let is_open = self.buffers.iter().any(|open| open.canonical_path == canonical_path(file));
        self.sync_campaign();
        if is_toml(file) && (is_open || Self::exists(file, &self.backups)) {
            let buffer = self.load(file)?;
            self.show_buffer(buffer);
        } else {
            let before = (self.game_file, self.inventory.take());
            self.open_game_of(file);
            let levels = self.overlay().levels(file, None);
            let index = choice.map_or(Ok(0), |choice| self.index_of(choice, file, &levels));
            let index = index.inspect_err(|_| (self.game_file, self.inventory) = before)?;
            self.shown = Shown::ReadOnly { file: Some(file.to_owned()), levels, index };
            self.read_with = self.text(FileRole::Game).map(Into::into);
        }
        self.look = None;
        self.refresh()
    }

    /// Which of a file's levels has a number or title. It may be one that is refused.
    fn index_of(
        &self,
        choice: &str,
        file: &Path,
        levels: &[Result<Loaded, Problem>],
    ) -> Result<usize, Problem> {
        let Some(picked) = self.overlay().levels(file, Some(choice)).pop() else { return Ok(0) };
        let is_picked = |level: &Result<Loaded, Problem>| {
            level.as_ref().map(Loaded::source) == picked.as_ref().map(Loaded::source)
        };
        levels.iter().position(is_picked).map_or_else(|| picked.map(|_| 0), Ok)
    }

    /// The names of the levels in a read-only file, and which of them is shown.
    pub fn choices(&self) -> (Vec<String>, usize) {
        let Shown::ReadOnly { levels, index, .. } = &self.shown else { return (Vec::new(), 0) };
        let name = |(number, level): (usize, &Result<_, _>)| {
            let title = level.as_ref().ok().and_then(Loaded::title);
            title
                .map_or(format!("Level {number}"), |title| format!("{number}. {}", title.english()))
        };
        ((1..).zip(levels).map(name).collect(), *index)
    }

    /// Which of the [`Workspace::choices`] is shown.
    pub fn choice(&self) -> usize {
        if let Shown::ReadOnly { index, .. } = self.shown { index } else { 0 }
    }

    /// Shows another of the [`Workspace::choices`].
    pub fn choose(&mut self, choice: usize) {
        if let Shown::ReadOnly { index, .. } = &mut self.shown {
            (*index, self.look, self.inventory) = (choice, None, None);
            let _ = self.refresh();
        }
    }
}
