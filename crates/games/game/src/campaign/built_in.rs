//! The campaigns that come with the program. They are ordinary files, embedded.

use include_dir::{Dir, include_dir};
use levelproof_design::RULE_NAMES;
use levelproof_formats::{Collection, Files, Problem, Reader, Target};
use std::path::Path;

static CAMPAIGNS: Dir = include_dir!("$CARGO_MANIFEST_DIR/campaigns");

/// The names of the built-in campaigns.
pub const BUILT_IN: [&str; 5] = ["aventura", "signal", "solar", "dusk", "slice"];

/// A built-in campaign, or one level of it.
#[derive(Clone, Debug)]
pub struct BuiltIn(Target);

struct Embedded;

impl Files for Embedded {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let file = CAMPAIGNS
            .get_file(path)
            .ok_or_else(|| Problem::new(path.display(), "no such built-in file"))?;
        Ok(file.contents().to_vec())
    }
}

impl BuiltIn {
    /// Reads a target such as `aventura` or `aventura#3`.
    pub fn named(target: &str) -> Option<Self> {
        let (name, choice) =
            target.split_once('#').map_or((target, None), |(name, choice)| (name, Some(choice)));
        let name = BUILT_IN.into_iter().find(|known| known.eq_ignore_ascii_case(name))?;
        Some(Self(Target::new(format!("{name}/campaign.toml"), choice).called(name)))
    }

    /// Its levels and story.
    pub fn read(&self) -> Collection {
        Reader::of_toml(&Embedded, &RULE_NAMES).read(&self.0)
    }
}
