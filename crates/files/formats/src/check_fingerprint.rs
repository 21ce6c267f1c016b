//! A short name for all that `check` looks at in a level.

use crate::{Entry, Loaded, PlatformEntry, Problem};
use fnv::FnvHasher;
use levelproof_proof::Unknown;
use std::fmt::{self, Debug, Write};
use std::hash::Hasher;

/// Hashes values as they print, which is the same on every machine.
#[derive(Default)]
struct Digest(FnvHasher);

impl Write for Digest {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write(text.as_bytes());
        Ok(())
    }
}

impl Digest {
    fn add(&mut self, value: impl Debug) {
        write!(self, "{value:?};").expect("hashing cannot fail");
    }

    /// A script's path is as it was reached from the working folder, so it is left out.
    fn add_unknown(&mut self, unknown: &Unknown) {
        let script = unknown.script_line.as_ref().map_or("", |(file, _)| file);
        self.add((unknown.kind, unknown.what.strip_prefix(script), unknown.seems_to_move));
    }

    fn add_entry<L, S>(&mut self, entry: &Entry<L, S>) {
        let (game, chapter) = (&entry.game, &entry.chapter);
        self.add((game.name, &game.severities, &game.guide));
        self.add((&chapter.note, &chapter.host, &chapter.questions));
        self.add(entry.nodes.values().collect::<Vec<_>>());
        for warnings in
            [&entry.unused_legend, &entry.unknown_tiles, &entry.undecoded, &entry.missing_letters]
        {
            self.add(warnings.iter().map(|it: &Problem| &it.cause).collect::<Vec<_>>());
        }
    }

    fn add_push(&mut self, entry: &Entry) {
        let settings = &entry.game.settings;
        self.add_entry(entry);
        self.add((entry.level.budget(), settings.spare_moves, settings.max_enemies));
        settings.guesses().for_each(|guess| self.add_unknown(&guess));
        for (unknown, places) in &entry.unnamed {
            self.add_unknown(unknown);
            self.add(places);
        }
    }

    fn add_platform(&mut self, entry: &PlatformEntry) {
        let mut blueprint = entry.level.blueprint().clone();
        self.add_entry(entry);
        for thing in std::mem::take(&mut blueprint.unmodelled) {
            self.add_unknown(&thing.unknown);
            self.add(thing.areas);
        }
        // The level's own fingerprint stands for it.
        blueprint.controller = None;
        self.add(blueprint);
        entry.hidden_ground.iter().for_each(|ground| self.add(ground.shapes()));
    }
}

impl Loaded {
    /// Sixteen hex digits that change with anything that a verdict or a finding can turn on, and not
    /// with comments, titles, art or the place of the files. Another version may give other digits.
    pub fn check_fingerprint(&self) -> String {
        let mut digest = Digest::default();
        digest.add(self.fingerprint());
        match self {
            Self::Push(entry) => digest.add_push(entry),
            Self::Platform(entry) => digest.add_platform(entry),
            Self::Plan(entry) => {
                digest.add_entry(entry);
                digest.add(&entry.level);
            }
        }
        format!("{:016x}", digest.0.finish())
    }
}
