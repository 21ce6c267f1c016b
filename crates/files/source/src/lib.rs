//! Source files, and the problems that are found in them. Nothing here knows of levels.
//!
//! A file is read through [`Files`], which is usually the [`Disk`], and decoded into a [`Source`].
//! [`parse_toml`] and [`tree`] parse that and keep the byte offset of each value, which the source
//! turns into a [`Place`]. Bad input is a [`Problem`]: where it is, and how to put it right.
//! [`replace_file`] saves a file whole or not at all.
//!
//! ```
//! use levelproof_source::{Source, parse_toml};
//!
//! #[derive(Debug, serde::Deserialize)]
//! #[serde(deny_unknown_fields)]
//! struct Jump {
//!     height: u32,
//! }
//!
//! let source = Source::decode("jump.toml", b"# In tiles.\r\nheigth = 3\r\n")?;
//! let problem = parse_toml::<Jump>(&source).unwrap_err();
//! assert_eq!(problem.to_string(), "jump.toml:2:1: unknown key `heigth`; did you mean `height`?");
//! # Ok::<(), levelproof_source::Problem>(())
//! ```

mod fs;
mod problem;
mod source;
mod suggest;
mod toml;
pub mod tree;
mod undecoded;

pub use self::toml::{MAX_TOML_BYTES, Spanned, parse_toml, parse_toml_without, toml_string};
pub use fs::{
    Disk, EncodingCheck, Files, MAX_FILE_BYTES, Metered, Watched, fold_path, persist_file,
    rename_file, replace_file, replace_file_unsynced,
};
pub use problem::{Fix, Place, Problem};
pub use source::{Source, lines_with_offsets};
pub use suggest::{nearest_name, suggest};
pub use undecoded::{UNDECODED, explain_undecoded};
