//! The campaign around a level: finding it, and moving among its levels.

use super::opening::{is_campaign, is_toml, split};
use super::{Part, Workspace};
use crate::overlay_fs::identity;
use crate::{Draft, backup, keys};
use levelproof_formats::{Disk, Files, Problem, new_campaign_id};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The campaign's text, the shown level's file, and which of that file's levels it is.
pub(super) type Place = (Option<Arc<str>>, Option<PathBuf>, usize);

/// How many files of a folder are looked at for a campaign.
const MAX_NEIGHBOURS: usize = 2_000;

/// How the file `from` names `file`.
pub(super) fn relative(file: &Path, from: &Path) -> String {
    // A reader starts from the folder that `from` is named in, even if `from` is a link.
    let (file, from) = (identity(file), identity(&from.with_file_name(".")));
    let mut folders = from.ancestors().enumerate();
    let shared = folders.find_map(|(up, folder)| Some((up, file.strip_prefix(folder).ok()?)));
    let (up, rest) = shared.unwrap_or((0, &file));
    "../".repeat(up) + &rest.to_string_lossy().replace('\\', "/")
}

/// How a level names its game: a game file from the level's own folder.
pub(super) fn game_from(game: &str, level: &Path) -> String {
    if Path::new(game).is_file() { relative(Path::new(game), level) } else { game.to_owned() }
}

/// The file and any choice of each `[[levels]]` table.
fn listed(campaign: &Path, draft: &Draft) -> Vec<(PathBuf, Option<String>)> {
    let entry = |index| {
        let name = draft.get(&keys!["levels", index, "file"]);
        split(&campaign.with_file_name(name.as_str().unwrap_or_default().replace('\\', "/")))
    };
    (0..draft.count(&keys!["levels"])).map(entry).collect()
}

impl Workspace {
    fn listed(&self) -> Vec<(PathBuf, Option<String>)> {
        let campaign = self.path(Part::Campaign).zip(self.draft(Part::Campaign));
        campaign.map(|(path, draft)| listed(path, draft)).unwrap_or_default()
    }

    /// The index of the shown level in the campaign's `[[levels]]`.
    pub fn entry(&self) -> Option<usize> {
        self.entry
    }

    /// Reads the campaign again and finds the shown level in it, if either has changed.
    pub(super) fn follow_campaign(&mut self) {
        let text = self.campaign.map(|it| Arc::clone(&self.documents[it].text));
        let place = (text, self.path(Part::Level).map(Path::to_owned), self.choice());
        if self.followed.as_ref().is_none_or(|old| old.0 != place.0) {
            self.drafts[Part::Campaign as usize] =
                place.0.as_ref().and_then(|text| Draft::new(text, None));
        }
        if self.followed.as_ref() != Some(&place) {
            (self.entry, self.followed) = (self.find_entry(), Some(place));
        }
    }

    fn find_entry(&self) -> Option<usize> {
        let (shown, number) = (self.path(Part::Level)?, (self.choice() + 1).to_string());
        let is_shown = |file: &Path| identity(file) == identity(shown);
        let mut entries = self.listed().into_iter().enumerate();
        let mut ours: Vec<_> = entries
            .by_ref()
            .filter(|(_, (file, _))| file.file_name() == shown.file_name() && is_shown(file))
            .collect();
        ours.sort_by_key(|(_, (_, choice))| choice.as_ref() != Some(&number));
        ours.first().map(|(index, _)| *index)
    }

    pub(super) fn campaign_game(&self) -> Option<String> {
        let name = self.draft(Part::Campaign)?.get(&keys!["game"]).as_str()?.to_owned();
        let file = self.path(Part::Campaign)?.with_file_name(&name);
        Some(if file.is_file() { file.display().to_string() } else { name })
    }

    /// Opens the first campaign that lists a level, from its folder or the one above.
    pub(super) fn campaign_near(&mut self, level: &Path) -> Option<usize> {
        let wanted = identity(level);
        let lists_it = |file: &PathBuf| {
            let source = Disk.source(file).ok().filter(|it| it.text().contains("levels"));
            let Some(text) = source.as_ref().map(|it| it.text()) else { return false };
            let Some(draft) = Draft::new(text, None) else {
                let name = wanted.file_name().unwrap_or_default().to_string_lossy();
                return text.contains("[[levels]]") && text.contains(&*name);
            };
            is_campaign(&draft) && listed(file, &draft).iter().any(|(it, _)| identity(it) == wanted)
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
            if backup::place(&self.backups, &identity(&file)).exists() {
                let _ = self.load(&file);
            }
        }
    }

    pub(super) fn show_first(&mut self, choice: Option<&str>) -> Result<(), Problem> {
        let _ = self.refresh();
        let campaign = self.path(Part::Campaign).unwrap_or(Path::new("")).to_owned();
        let picked = choice.and_then(|choice| self.shelf().levels(&campaign, Some(choice)).pop());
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
        let level = self.path(Part::Level).map(Path::to_owned);
        let level =
            level.ok_or_else(|| Problem::new(&self.name, "a built-in level has no file"))?;
        if self.campaign.is_none() {
            let file = level.with_file_name("campaign.toml");
            let is_new = !Self::exists(&file, &self.backups);
            let document = self.load(&file)?;
            if is_new {
                let name = toml_edit::Value::from(relative(&level, &file));
                let text = format!("id = \"{}\"\n\n[[levels]]\nfile = {name}\n", new_campaign_id());
                self.documents[document].text = text.into();
            } else if !Draft::new(&self.documents[document].text, None)
                .is_some_and(|it| is_campaign(&it))
            {
                return Err(Problem::new(file.display(), "this file is there, and is no campaign"));
            }
            self.campaign = Some(document);
            let _ = self.refresh();
        }
        if let Some(campaign) = self.path(Part::Campaign).filter(|_| self.entry().is_none()) {
            let fields = [("file", relative(&level, campaign).into())];
            self.edit(Part::Campaign, |draft| draft.add_table(&keys!["levels"], &fields));
        }
        Ok(())
    }

    /// Shows the file that has this name from the campaign's folder, and lists it there. If there
    /// is none, it is begun as a level of the same game as the one shown.
    pub fn add_level(&mut self, name: &str) -> Result<(), Problem> {
        self.add_level_of(name, None)
    }

    /// The same, but a new level is of `game` if that is given: a built-in, or a game file's path.
    pub fn add_level_of(&mut self, name: &str, game: Option<&str>) -> Result<(), Problem> {
        let beside = self.path(Part::Campaign).or(self.path(Part::Level)).unwrap_or(Path::new(""));
        let mut file = beside.with_file_name(name.trim());
        if file.extension().is_none() {
            file.set_extension("toml");
        }
        if file.exists() {
            let before = self.path(Part::Level).map(Path::to_owned);
            self.show_file(&file, None)
                .inspect_err(|_| _ = before.map(|it| self.show_file(&it, None)))?;
        } else {
            let own = self.draft(Part::Level).map(|draft| draft.get(&keys!["game"]));
            let own = own.and_then(|game| game.as_str().map(str::to_owned));
            let as_file = self
                .path(Part::Level)
                .zip(own.as_ref())
                .map(|(level, game)| level.with_file_name(game));
            let as_file =
                as_file.filter(|file| file.is_file()).map(|file| file.display().to_string());
            let imported = self.path(Part::Game).filter(|it| it.is_file());
            let usual = as_file.or(own).or(imported.map(|it| it.display().to_string()));
            let game = game.map(str::to_owned).or(usual).or(self.shelf().game);
            let game = game.unwrap_or("aventura".into());
            self.begin_level(&file, &game)?;
        }
        self.join_campaign()
    }
}
