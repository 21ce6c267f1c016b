//! From command-line arguments to levels.

use crate::arguments::Reading;
use levelproof_design::RULE_NAMES;
use levelproof_formats::{Collection, Disk, Entry, Files, Problem, Reader, Target};
use std::ffi::{OsStr, OsString};

pub struct Library<'a> {
    reader: Reader<'a>,
    budget: Option<u32>,
}

/// A file that is yet to be read.
pub struct Pending {
    target: Result<Target, Problem>,
    /// The argument that it came from, if it is the last to come from it.
    last_of: Option<String>,
}

impl Library<'static> {
    pub fn new(reading: &Reading) -> Result<Self, Problem> {
        Self::with_files(&Disk, reading)
    }
}

impl<'a> Library<'a> {
    pub fn with_files(files: &'a dyn Files, reading: &Reading) -> Result<Self, Problem> {
        let reader = Reader::new(files, &RULE_NAMES);
        let reader = match &reading.game {
            Some(game) => reader.with_game(game)?,
            None => reader,
        };
        Ok(Self { reader, budget: reading.budget })
    }

    pub fn find(arguments: &[OsString]) -> Vec<Pending> {
        let mut all = Vec::new();
        for argument in arguments {
            let name = argument.to_string_lossy().into_owned();
            let mut targets = Target::expand(argument);
            let last = targets.pop().unwrap_or_else(|| Err(no_levels(&name)));
            all.extend(targets.into_iter().map(|target| Pending { target, last_of: None }));
            all.push(Pending { target: last, last_of: Some(name) });
        }
        all
    }

    /// Reads one file at a time, so that a huge folder is never in memory at once.
    pub fn read(&self, files: Vec<Pending>) -> impl Iterator<Item = Collection> + Send + '_ {
        let mut found_any = false;
        files.into_iter().map(move |Pending { target, last_of }| {
            let mut collection = match target {
                Ok(target) => self.reader.read(&target),
                Err(problem) => Collection { levels: vec![Err(problem)], story: None },
            };
            found_any |= !collection.levels.is_empty();
            if let Some(name) = last_of.filter(|_| !std::mem::take(&mut found_any)) {
                collection.levels.push(Err(no_levels(&name)));
            }
            for entry in collection.levels.iter_mut().flatten().filter(|_| self.budget.is_some()) {
                entry.level = entry.level.clone().with_budget(self.budget);
            }
            collection
        })
    }

    pub fn levels(&self, argument: &OsStr) -> impl Iterator<Item = Result<Entry, Problem>> + '_ {
        self.read(Self::find(&[argument.to_owned()])).flat_map(|collection| collection.levels)
    }

    pub fn only_level(&self, argument: &OsStr) -> Result<Entry, Problem> {
        let name = argument.to_string_lossy();
        let mut levels = self.levels(argument);
        let first = levels.next().unwrap_or_else(|| Err(no_levels(&name)));
        if levels.next().is_none() {
            return first;
        }
        let example = first.map_or_else(|_| format!("{name}#1"), |entry| entry.source);
        Err(Problem::new(&name, "this holds several levels, and one is needed")
            .help(format!("pick one, as in `{example}`")))
    }
}

fn no_levels(folder: &str) -> Problem {
    Problem::new(folder, "no levels in this folder")
        .help("levels are read from .toml, .xsb, .sok, .slc, .txt and .h files")
}
