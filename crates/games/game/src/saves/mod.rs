//! What is kept between runs.

mod carried;
mod exported;
mod file;
mod format_1;
mod identity;
mod merge;
mod progress;
mod saved_game;
mod settings;
mod site;
mod standing;
mod store;

pub(crate) use carried::BadCode;
pub use exported::Exported;
pub(crate) use file::{SaveFile, Trouble};
pub(crate) use identity::Identity;
pub(crate) use progress::{Progress, Run};
pub(crate) use saved_game::{Next, SavedAttempt, SavedGame};
pub(crate) use settings::Assists;
pub use settings::Settings;
pub use site::Site;
pub(crate) use site::SiteStore;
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
