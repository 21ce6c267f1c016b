//! A hash of all that `check` looks at in a level, by which a baseline tells that it is unchanged.
//!
//! Whatever a lint rule reads of an entry must be added here or in its kind's
//! [`add_to_digest`](crate::LevelKind::add_to_digest), or a baseline will hide the rule's findings.

use super::entry::Entry;
use fnv::FnvHasher;
use levelproof_proof::Unknown;
use levelproof_source::Problem;
use std::fmt::{self, Debug, Write};
use std::hash::Hasher;

/// Hashes values as they print, which is the same on every machine.
#[derive(Default)]
pub(crate) struct Digest(FnvHasher);

impl Write for Digest {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write(text.as_bytes());
        Ok(())
    }
}

impl Digest {
    /// The hash so far, as sixteen hex digits.
    pub(crate) fn finish(self) -> String {
        format!("{:016x}", self.0.finish())
    }

    pub(crate) fn add(&mut self, value: impl Debug) {
        write!(self, "{value:?};").expect("hashing cannot fail");
    }

    /// A script's path is as it was reached from the working folder, so it is left out.
    pub(crate) fn add_unknown(&mut self, unknown: &Unknown) {
        let script = unknown.script_line.as_ref().map_or("", |(file, _)| file);
        self.add((unknown.kind, unknown.what.strip_prefix(script), unknown.seems_to_move));
    }

    /// Adds what an entry of any kind has.
    pub(crate) fn add_entry<L, S>(&mut self, entry: &Entry<L, S>) {
        let (game, chapter) = (&entry.game, &entry.chapter);
        self.add((game.name, &game.severities, &game.guide));
        self.add((&chapter.note, &chapter.host, &chapter.questions));
        self.add(entry.nodes.values().collect::<Vec<_>>());
        for warnings in entry.warnings.lists() {
            self.add(warnings.iter().map(|it: &Problem| &it.cause).collect::<Vec<_>>());
        }
    }
}
