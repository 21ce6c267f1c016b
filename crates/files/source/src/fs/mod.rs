//! Where files come from, and how they are saved.

mod disk;
mod encoding_check;
mod files;
mod fold;
mod metered;
mod rename;
mod replace;
mod watched;

pub use disk::{Disk, MAX_FILE_BYTES};
pub use encoding_check::EncodingCheck;
pub use files::Files;
pub use fold::fold_path;
pub use metered::Metered;
pub use rename::{persist_file, rename_file};
pub use replace::{replace_file, replace_file_unsynced};
pub use watched::Watched;
