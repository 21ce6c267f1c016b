//! From command-line arguments to levels.

use crate::flags::ReadFlags;
use crate::terminal;

use levelproof_design::RULE_NAMES;
use levelproof_formats::art::Images;
use levelproof_formats::{
    Collection, Disk, Files, Loaded, PlatformEntry, Problem, Reader, SharedLegends, Target,
};
use levelproof_game::{BUILT_IN, BuiltIn, Campaign};
use levelproof_source::{Fix, nearest_name};
use std::ffi::{OsStr, OsString};
use std::path::Path;

pub struct Loader<'a> {
    reader: Reader<'a>,
    files: &'a dyn Files,
    budget: Option<u32>,
}

enum Origin {
    Disk(Result<Target, Problem>),
    BuiltIn(BuiltIn),
}

/// A file that is yet to be read.
pub struct Pending {
    origin: Origin,
    /// The argument that it came from, if it is the last to come from it.
    last_of: Option<String>,
}

impl Loader<'static> {
    pub fn new(reading: &ReadFlags) -> Result<Self, Problem> {
        Self::with_files(&Disk, reading)
    }
}

impl<'a> Loader<'a> {
    pub fn with_files(files: &'a dyn Files, reading: &ReadFlags) -> Result<Self, Problem> {
        let reader = Reader::new(files, &RULE_NAMES);
        let reader = match &reading.game {
            Some(game) => reader.with_game(game)?,
            None => reader,
        };
        let reader = if reading.art { reader.with_art() } else { reader };
        Ok(Self { reader, files, budget: reading.budget })
    }

    pub fn find(arguments: &[OsString]) -> Vec<Pending> {
        let mut all = Vec::new();
        for argument in arguments {
            let name = argument.to_string_lossy().into_owned();
            if let Some(campaign) = built_in(argument) {
                all.push(Pending { origin: Origin::BuiltIn(campaign), last_of: Some(name) });
                continue;
            }
            let mut targets = misspelt_built_in(argument)
                .map_or_else(|| Target::expand(argument), |problem| vec![Err(problem)]);
            let last = targets.pop().unwrap_or_else(|| Err(no_levels(&name)));
            all.extend(
                targets
                    .into_iter()
                    .map(|target| Pending { origin: Origin::Disk(target), last_of: None }),
            );
            all.push(Pending { origin: Origin::Disk(last), last_of: Some(name) });
        }
        all
    }

    /// Reads one file at a time, so that a huge folder is never in memory at once.
    pub fn read(&self, files: Vec<Pending>) -> impl Iterator<Item = Collection> + Send + '_ {
        self.read_quietly(files).inspect(warn_of_undecoded)
    }

    fn read_quietly(&self, files: Vec<Pending>) -> impl Iterator<Item = Collection> + Send + '_ {
        let (mut found_any, mut images) = (false, Images::default());
        files.into_iter().map(move |Pending { origin, last_of }| {
            let mut collection = match origin {
                Origin::BuiltIn(campaign) => campaign.read(),
                Origin::Disk(Ok(target)) => self.reader.read(&target),
                Origin::Disk(Err(problem)) => {
                    Collection { levels: vec![Err(problem)], story: None }
                }
            };
            collection.levels.extend(Campaign::check_pictures(&collection).err().map(Err));
            for level in collection.levels.iter_mut().flatten() {
                images.dress(level, self.files);
            }
            images.take_warning().iter().for_each(terminal::print_warning);
            found_any |= !collection.levels.is_empty();
            if let Some(name) = last_of.filter(|_| !std::mem::take(&mut found_any)) {
                collection.levels.push(Err(no_levels(&name)));
            }
            for level in collection.levels.iter_mut().flatten().filter(|_| self.budget.is_some()) {
                if let Loaded::Push(entry) = level {
                    entry.level = entry.level.clone().with_budget(self.budget);
                }
            }
            collection
        })
    }

    /// As [`Loader::read`], with each warning judged over all the maps that it is about, and given once.
    pub fn read_to_prove(
        &self,
        files: Vec<Pending>,
    ) -> impl Iterator<Item = Collection> + Send + '_ {
        let on_disk = files.iter().filter_map(|file| match &file.origin {
            Origin::Disk(Ok(target)) => Some(target.path().to_owned()),
            _ => None,
        });
        let mut legends = SharedLegends::new(self.reader.clone(), on_disk.collect());
        self.read_quietly(files).map(move |mut collection| {
            legends.judge(&mut collection);
            collection
        })
    }

    pub fn levels(&self, argument: &OsStr) -> impl Iterator<Item = Result<Loaded, Problem>> + '_ {
        self.read(Self::find(&[argument.to_owned()])).flat_map(|collection| collection.levels)
    }

    pub fn only_level(&self, argument: &OsStr) -> Result<Loaded, Problem> {
        only_one(argument, self.levels(argument))
    }
}

/// The level of an argument that must stand for one.
pub fn only_one(
    argument: &OsStr,
    mut levels: impl Iterator<Item = Result<Loaded, Problem>>,
) -> Result<Loaded, Problem> {
    let name = argument.to_string_lossy();
    let first = levels.next().unwrap_or_else(|| Err(no_levels(&name)));
    if levels.next().is_none() {
        return first;
    }
    let example = first.map_or_else(|_| format!("{name}#1"), |level| level.source().to_owned());
    Err(Problem::new(&name, "this holds several levels, and one is needed")
        .help(format!("pick one, as in `{example}`")))
}

/// The level, for a job that is done a tick at a time.
pub fn with_ticks(level: Loaded) -> Result<Box<PlatformEntry>, Problem> {
    match level {
        Loaded::Platform(entry) => Ok(entry),
        other => Err(Problem::new(other.source(), "only a platform level has ticks to trace")),
    }
}

/// For a command that has no findings to put them among.
pub fn warn_of_undecoded(collection: &Collection) {
    collection
        .levels
        .iter()
        .flatten()
        .flat_map(Loaded::undecoded)
        .for_each(terminal::print_warning);
}

/// A built-in name always means the built-in. A folder of that name is `./aventura`.
pub fn built_in(argument: &OsStr) -> Option<BuiltIn> {
    BuiltIn::named(argument.to_str()?)
}

/// What stands in for a missing title.
pub fn short_name(target: &OsStr) -> String {
    // `.` and `..` have no name of their own.
    let path = Path::new(target).canonicalize().unwrap_or_else(|_| target.into());
    path.file_stem().unwrap_or(target).to_string_lossy().into_owned()
}

fn misspelt_built_in(argument: &OsStr) -> Option<Problem> {
    let name = argument.to_str()?.split('#').next()?;
    let is_missing_word = !name.contains(['.', '/', '\\'])
        && !Path::new(name).exists()
        && !Path::new(argument).exists();
    let nearest = nearest_name(name, BUILT_IN).filter(|_| is_missing_word)?;
    let problem = Problem::new(name, "no such file, folder or built-in campaign");
    Some(problem.with_fix(Fix::UseName(nearest.to_owned())))
}

fn no_levels(folder: &str) -> Problem {
    Problem::new(folder, "no levels in this folder")
        .help("levels are read from .toml, .tmx, .tmj, .json, .world, .ldtk, .tscn, .xsb, .sok, .slc, .txt and .h files")
}
