//! The folder around a level: opening one, and moving among its levels.

use super::paths::is_toml;
use super::{FileRole, Shown, Workspace};
use crate::storage::{OverlayFs, canonical_path};
use crate::{Document, ListedLevel, kinds};
use levelproof_formats::{Disk, Files, GAME_FILE, Guess, Loaded, Problem, Reader, Target};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many files of a folder are looked at for game files.
const MAX_NEIGHBOURS: usize = 500;

impl Workspace {
    /// Shows the first level under a folder. Its maps are offered one game file if they have none.
    pub(super) fn open_folder(&mut self, folder: &Path) -> Result<(), Problem> {
        self.folder = Some(folder.to_owned());
        let targets: Vec<_> = Target::expand(folder.as_os_str()).into_iter().flatten().collect();
        let overlay = self.overlay();
        let is_map = |target: &&Target| Reader::new(&overlay, &[]).is_editors_map(target.path());
        let mut maps = targets.iter().filter(is_map).filter(|_| overlay.game.is_none());
        if maps.any(|map| self.game_file_near(map.path()).is_none())
            && let Ok(guess) = Guess::of_folder(folder)
        {
            self.propose_game(&folder.join(GAME_FILE), guess)?;
        }

        let overlay = self.overlay();
        let reader = overlay.reader()?;
        let (mut first, mut first_sound) = (None, None);
        for target in &targets {
            let mut levels = reader.read(target).levels;
            levels.retain(kinds::is_listed);
            first = first.or((!levels.is_empty()).then_some((target, 0)));
            first_sound = levels.iter().position(Result::is_ok).map(|index| (target, index));
            if first_sound.is_some() {
                break;
            }
        }
        let (target, index) = first_sound.or(first).ok_or_else(|| {
            Problem::new(folder.display(), "there is no level to edit in this folder")
                .help("to begin one, name a new file in it, such as `level.toml`")
        })?;
        // A level's fault is shown with it, and the others can still be opened.
        let _ = self.show_level_of(target.path(), index);
        Ok(())
    }

    /// Whether a folder was opened, and not a file.
    pub fn is_of_folder(&self) -> bool {
        self.folder.is_some()
    }

    /// The folder whose levels belong with the shown one: that which was opened, or else that of its
    /// campaign, of a game file above it, or its own.
    pub fn project_folder(&self) -> Option<PathBuf> {
        let folder_of = |role| Some(canonical_path(self.path(role)?).parent()?.to_owned());
        let own = folder_of(FileRole::Level);
        let is_above = |folder: &PathBuf| own.as_ref().is_some_and(|own| own.starts_with(folder));
        let around =
            || folder_of(FileRole::Campaign).or(folder_of(FileRole::Game).filter(is_above));
        self.folder.as_deref().map(canonical_path).or_else(around).or(own.clone())
    }

    /// The files as `check` of a folder would see them if everything were saved, with a watch of its own.
    pub(crate) fn project_overlay(&self) -> OverlayFs {
        let changed = self.buffers.iter().filter(|it| it.is_unsaved() || it.proposal.is_some());
        OverlayFs {
            open: changed.map(|it| (it.canonical_path.clone(), Arc::clone(&it.text))).collect(),
            disk: Arc::default(),
            game: self.game.clone(),
        }
    }

    /// Shows a level of a project. Unsaved changes to the last one are kept.
    pub fn show_listed(&mut self, level: &ListedLevel) -> Result<(), Problem> {
        self.show_level_of(&level.file, level.index)
    }

    /// The index of the shown level among those of a project.
    pub fn position_in(&self, levels: &[ListedLevel]) -> Option<usize> {
        let shown = canonical_path(self.path(FileRole::Level)?);
        let caption = match &self.shown {
            Shown::ReadOnly { levels, index, .. } if levels.len() > 1 => {
                levels.get(*index).and_then(|it| it.as_ref().ok()).map(Loaded::caption)
            }
            _ => None,
        };
        let is_own = |it: &ListedLevel| it.file == shown && it.index == self.choice();
        let is_brought =
            |it: &ListedLevel| it.map == shown && caption.is_none_or(|own| it.name.ends_with(own));
        levels.iter().position(is_own).or_else(|| levels.iter().position(is_brought))
    }

    fn show_level_of(&mut self, file: &Path, index: usize) -> Result<(), Problem> {
        self.end_gesture();
        let source = self.overlay().source(file).ok().filter(|_| is_toml(file));
        if source.and_then(|it| Document::new(it.text(), None)).is_some_and(|it| it.is_campaign()) {
            let campaign = self.load(file)?;
            self.set_campaign(Some(campaign));
            self.recover_listed();
            let shown = self.show_first(Some(&(index + 1).to_string()));
            return shown.or_else(|fault| self.show_file(Path::new(&fault.file), None));
        }
        let campaign = self.campaign_near(file);
        self.set_campaign(campaign);
        self.show_file(file, (index > 0).then(|| (index + 1).to_string()).as_deref())
    }

    /// Changes the campaign. The old one is remembered as a campaign, because undo may lead back to it.
    pub(super) fn set_campaign(&mut self, buffer: Option<usize>) {
        self.former_campaigns.extend(std::mem::replace(&mut self.campaign, buffer));
    }

    /// The game files beside the campaign, which a new level could name.
    pub fn game_files(&self) -> Vec<PathBuf> {
        let Some(beside) = self.path(FileRole::Campaign) else { return Vec::new() };
        let mut names = Disk.names_ending(&beside.with_file_name("."), ".toml");
        names.sort();
        let is_game = |file: &PathBuf| {
            let document = Disk.source(file).ok().and_then(|it| Document::new(it.text(), None));
            document.is_some_and(|document| document.is_game_file())
        };
        let files = names.iter().take(MAX_NEIGHBOURS).map(|name| beside.with_file_name(name));
        files.filter(is_game).collect()
    }
}
