//! An exported game, and finding the saves that it made under an earlier id.

use super::browser::{BrowserStore, GAMES, WebStorage};
use super::file;
use super::progress::Progress;
use super::store::Store;
use crate::Campaign;
use levelproof_formats::is_original_id;
use std::io;
use std::path::Path;
use std::rc::Rc;

const PROGRESS: &str = "progress.toml";
/// Progress is last, since having it marks the copy as done.
const COPIED: [&str; 2] = ["settings.toml", PROGRESS];

/// A game that has a page to itself.
pub struct ExportedGame {
    /// Its levels and story.
    pub campaign: Campaign,
    /// Tells its saves from those of other games on the same site.
    pub id: String,
    /// The id that it was exported under before, if that is known.
    pub former_id: Option<String>,
}

/// How well a save of format 1 fits a game. The greater is the better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SaveMatch {
    has_first_level: bool,
    shared_levels: usize,
    passed: usize,
}

impl ExportedGame {
    /// Its files. If it has no progress yet, that of an earlier upload is copied, and not moved,
    /// since the earlier upload may still be played.
    pub(crate) fn store(&self, storage: &Rc<dyn WebStorage>) -> BrowserStore {
        let store = BrowserStore::of_game(storage, &self.id);
        if !store.has(Path::new(PROGRESS)) {
            // A storage that refuses this refuses the game's own saves, and the player is told
            // then.
            let _ = self.copy_earlier_saves(storage, &store);
        }
        store
    }

    fn copy_earlier_saves(
        &self,
        storage: &Rc<dyn WebStorage>,
        store: &BrowserStore,
    ) -> io::Result<()> {
        let mut earlier: Vec<_> = self.former_id.iter().cloned().collect();
        if !is_original_id(&self.id) {
            earlier.extend(self.format_1_id(storage)?);
        }
        for file in COPIED.map(Path::new) {
            for id in &earlier {
                if let Some(bytes) = BrowserStore::of_game(storage, id).read(file)?
                    && !store.has(file)
                {
                    store.write(file, &bytes)?;
                }
            }
        }
        Ok(())
    }

    /// Saves of format 1 are under the title and the fingerprint of the first level. That level may
    /// have been edited since, or be read differently now, so every id with the title is looked at.
    fn format_1_id(&self, storage: &Rc<dyn WebStorage>) -> io::Result<Option<String>> {
        let title = self.campaign.title_in_ids.as_str();
        let mut fits = Vec::new();
        for key in storage.keys()? {
            let folder = key.strip_prefix(GAMES).and_then(|rest| rest.rsplit_once('/'));
            let Some((id, _)) = folder.filter(|(_, name)| COPIED.contains(name)) else { continue };
            let Some((_, first_level)) = id.rsplit_once(' ').filter(|it| it.0 == title) else {
                continue;
            };
            let progress = match BrowserStore::of_game(storage, id).read(Path::new(PROGRESS))? {
                Some(bytes) => file::parse_format_1(&bytes),
                None => Some(Progress::default()),
            };
            let fit = progress.and_then(|progress| self.fit(first_level, &progress));
            fits.extend(fit.map(|fit| (fit, id.to_owned())));
        }
        Ok(fits.into_iter().max().map(|(_, id)| id))
    }

    /// Another game may have the same title, so the save must also know one of these levels.
    fn fit(&self, first_level: &str, progress: &Progress) -> Option<SaveMatch> {
        let levels = self.campaign.identities();
        let campaign_save = progress.campaign_save(&self.campaign);
        let bookmark = campaign_save.and_then(|campaign_save| campaign_save.bookmark.as_ref());
        let shared = levels.iter().filter(|level| {
            level.had(first_level)
                || bookmark.is_some_and(|bookmark| level.had(&bookmark.fingerprint))
                || progress.has_run(&level.fingerprint)
                || progress.has_run(&level.grid_fingerprint)
        });
        let fit = SaveMatch {
            has_first_level: levels[0].had(first_level),
            shared_levels: shared.count(),
            passed: campaign_save
                .and_then(|campaign_save| campaign_save.passed)
                .unwrap_or_default(),
        };
        (fit.shared_levels > 0).then_some(fit)
    }
}
