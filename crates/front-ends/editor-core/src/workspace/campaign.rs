//! The campaign around a level: finding it, and moving among its levels.

use super::paths::{is_toml, relative, split_target};
use super::{FileRole, Workspace};
use crate::storage::{backup, canonical_path};
use crate::{Document, keys};
use levelproof_formats::{Disk, Files, Problem, new_campaign_id};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many files of a folder are looked at for a campaign.
const MAX_NEIGHBOURS: usize = 2_000;

/// All that the shown level's place in its campaign depends on.
#[derive(PartialEq)]
pub(super) struct CampaignState {
    text: Option<Arc<str>>,
    level_file: Option<PathBuf>,
    level_index: usize,
}

/// The file and any choice of each `[[levels]]` table.
fn listed(campaign: &Path, document: &Document) -> Vec<(PathBuf, Option<String>)> {
    let entry = |index| {
        let name = document.get(&keys!["levels", index, "file"]);
        split_target(&campaign.with_file_name(name.as_str().unwrap_or_default().replace('\\', "/")))
    };
    (0..document.count(&keys!["levels"])).map(entry).collect()
}

impl Workspace {
    fn listed(&self) -> Vec<(PathBuf, Option<String>)> {
        let campaign = self.path(FileRole::Campaign).zip(self.document(FileRole::Campaign));
        campaign.map(|(path, document)| listed(path, document)).unwrap_or_default()
    }

    /// The index of the shown level in the campaign's `[[levels]]`.
    pub fn entry(&self) -> Option<usize> {
        self.entry
    }

    /// Reads the campaign again and finds the shown level in it, if either has changed.
    pub(super) fn sync_campaign(&mut self) {
        let now = CampaignState {
            text: self.campaign.map(|it| Arc::clone(&self.buffers[it].text)),
            level_file: self.path(FileRole::Level).map(Path::to_owned),
            level_index: self.choice(),
        };
        if self.synced_campaign.as_ref().is_none_or(|old| old.text != now.text) {
            self.documents[FileRole::Campaign as usize] =
                now.text.as_ref().and_then(|text| Document::new(text, None));
        }
        if self.synced_campaign.as_ref() != Some(&now) {
            self.entry = self.find_entry();
            self.synced_campaign = Some(now);
        }
    }

    fn find_entry(&self) -> Option<usize> {
        let (shown, number) = (self.path(FileRole::Level)?, (self.choice() + 1).to_string());
        let is_shown = |file: &Path| canonical_path(file) == canonical_path(shown);
        let mut entries = self.listed().into_iter().enumerate();
        let mut ours: Vec<_> = entries
            .by_ref()
            .filter(|(_, (file, _))| file.file_name() == shown.file_name() && is_shown(file))
            .collect();
        ours.sort_by_key(|(_, (_, choice))| choice.as_ref() != Some(&number));
        ours.first().map(|(index, _)| *index)
    }

    pub(super) fn campaign_game(&self) -> Option<String> {
        let name = self.document(FileRole::Campaign)?.get(&keys!["game"]).as_str()?.to_owned();
        let file = self.path(FileRole::Campaign)?.with_file_name(&name);
        Some(if file.is_file() { file.display().to_string() } else { name })
    }

    /// Opens the first campaign that lists a level, from its folder or the one above.
    pub(super) fn campaign_near(&mut self, level: &Path) -> Option<usize> {
        let wanted = canonical_path(level);
        let lists_it = |file: &PathBuf| {
            let source = Disk.source(file).ok().filter(|it| it.text().contains("levels"));
            let Some(text) = source.as_ref().map(|it| it.text()) else { return false };
            let Some(document) = Document::new(text, None) else {
                let name = wanted.file_name().unwrap_or_default().to_string_lossy();
                return text.contains("[[levels]]") && text.contains(&*name);
            };
            document.is_campaign()
                && listed(file, &document).iter().any(|(it, _)| canonical_path(it) == wanted)
        };
        let files = wanted.ancestors().skip(1).take(2).flat_map(|folder| {
            let mut files: Vec<_> =
                Disk.names_in(folder).iter().map(|it| folder.join(it)).collect();
            files.retain(|file| is_toml(file) && file.is_file());
            files.sort_by_key(|file| (!file.ends_with("campaign.toml"), file.clone()));
            files.into_iter().take(MAX_NEIGHBOURS)
        });
        let found = { files }.find(lists_it)?;
        self.load(&found).ok()
    }

    /// Restores unsaved work on the campaign's other levels, so that a save includes it.
    pub(super) fn recover_listed(&mut self) {
        for (file, _) in self.listed() {
            if backup::path_for(&self.backups, &canonical_path(&file)).exists() {
                let _ = self.load(&file);
            }
        }
    }

    pub(super) fn show_first(&mut self, choice: Option<&str>) -> Result<(), Problem> {
        let _ = self.refresh();
        let campaign = self.path(FileRole::Campaign).unwrap_or(Path::new("")).to_owned();
        let picked = choice.and_then(|choice| self.overlay().levels(&campaign, Some(choice)).pop());
        match picked.transpose()? {
            Some(level) => {
                let title = level.title().map(|title| title.english());
                self.show_file(Path::new(level.file()), title)
            }
            None => self.show_entry(0),
        }
    }

    /// Shows a level of the campaign. Unsaved changes to the last one are kept.
    pub fn show_entry(&mut self, index: usize) -> Result<(), Problem> {
        let entry = self.listed().into_iter().nth(index);
        let (file, choice) = entry.ok_or_else(|| Problem::new(&self.name, "it lists no levels"))?;
        self.show_file(&file, choice.as_deref())
    }

    /// Lists the shown level in its campaign. If it has none, one is begun beside it.
    pub fn join_campaign(&mut self) -> Result<(), Problem> {
        let level = self.path(FileRole::Level).map(Path::to_owned);
        let level =
            level.ok_or_else(|| Problem::new(&self.name, "a built-in level has no file"))?;
        if self.campaign.is_none() {
            let file = level.with_file_name("campaign.toml");
            let is_new = !Self::exists(&file, &self.backups);
            let buffer = self.load(&file)?;
            if is_new {
                let name = toml_edit::Value::from(relative(&level, &file));
                let text = format!("id = \"{}\"\n\n[[levels]]\nfile = {name}\n", new_campaign_id());
                self.buffers[buffer].text = text.into();
            } else if !Document::new(&self.buffers[buffer].text, None)
                .is_some_and(|it| it.is_campaign())
            {
                return Err(Problem::new(file.display(), "this file is there, and is no campaign"));
            }
            self.campaign = Some(buffer);
            let _ = self.refresh();
        }
        if let Some(campaign) = self.path(FileRole::Campaign).filter(|_| self.entry().is_none()) {
            let fields = [("file", relative(&level, campaign).into())];
            self.edit(FileRole::Campaign, |document| document.add_table(&keys!["levels"], &fields));
        }
        Ok(())
    }

    /// Shows the file that has this name from the campaign's folder, and lists it there. If there
    /// is none, it is begun as a level of `game`, which is a built-in game or a game file's path. By
    /// default that is the game of the level that is shown.
    pub fn add_level(&mut self, name: &str, game: Option<&str>) -> Result<(), Problem> {
        let beside =
            self.path(FileRole::Campaign).or(self.path(FileRole::Level)).unwrap_or(Path::new(""));
        let mut file = beside.with_file_name(name.trim());
        if file.extension().is_none() {
            file.set_extension("toml");
        }
        if file.exists() {
            let before = self.path(FileRole::Level).map(Path::to_owned);
            self.show_file(&file, None)
                .inspect_err(|_| _ = before.map(|it| self.show_file(&it, None)))?;
        } else {
            let own = self.document(FileRole::Level).map(|document| document.get(&keys!["game"]));
            let own = own.and_then(|game| game.as_str().map(str::to_owned));
            let as_file = self
                .path(FileRole::Level)
                .zip(own.as_ref())
                .map(|(level, game)| level.with_file_name(game));
            let as_file =
                as_file.filter(|file| file.is_file()).map(|file| file.display().to_string());
            let imported = self.path(FileRole::Game).filter(|it| it.is_file());
            let usual = as_file.or(own).or(imported.map(|it| it.display().to_string()));
            let game = game.map(str::to_owned).or(usual).or(self.overlay().game);
            let game = game.unwrap_or("aventura".into());
            self.begin_level(&file, &game)?;
        }
        self.join_campaign()
    }
}
