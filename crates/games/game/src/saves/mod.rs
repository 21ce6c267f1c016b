//! What is kept between runs.

mod browser;
mod campaign_save;
mod code;
mod exported;
mod file;
mod format_1;
mod locate;
mod merge;
mod progress;
mod saved_game;
mod settings;
mod store;

pub(crate) use browser::BrowserStore;
pub use browser::WebStorage;
pub(crate) use code::ProgressCodeError;
pub use exported::ExportedGame;
pub(crate) use file::{SaveFile, SaveIssue};
pub(crate) use progress::{BestRun, Progress};
pub(crate) use saved_game::{ResumePoint, SavedAttempt, SavedGame};
pub(crate) use settings::AssistSettings;
pub use settings::Settings;
pub(crate) use store::{Disk, Memory, Store};

use std::path::PathBuf;

/// Where settings and progress are kept.
#[derive(Clone, Debug)]
pub struct Folders {
    pub(crate) settings: PathBuf,
    pub(crate) progress: PathBuf,
}

impl Folders {
    /// Both in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self { settings: folder.clone(), progress: folder }
    }

    /// Where the editor keeps unsaved work.
    pub fn unsaved_work(&self) -> PathBuf {
        self.progress.join("unsaved")
    }

    /// The folder that `LEVELPROOF_HOME` names, or else the platform's usual ones.
    #[cfg(not(target_family = "wasm"))]
    pub fn usual() -> Self {
        let moved = std::env::var_os("LEVELPROOF_HOME").filter(|folder| !folder.is_empty());
        match (moved, directories::ProjectDirs::from("", "", "levelproof")) {
            (None, Some(usual)) => {
                Self { settings: usual.config_dir().into(), progress: usual.data_dir().into() }
            }
            (moved, _) => Self::at(moved.unwrap_or(".levelproof".into())),
        }
    }
}
