//! A game file's unused entries, judged over all the maps that it serves.

use super::Reader;
use super::collection::Collection;
use super::format::FileFormat;
use super::sniff::is_editor_json;
use super::target::files_under;
use crate::LevelKind;
use crate::import::ImportRequest;
use crate::kinds::{AnyGame, with_game};
use crate::map::{LegendUsage, LegendWarning, Unused};
use levelproof_source::Problem;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

/// How many names under a game file's folder are looked at, since it may be a home folder.
const MAX_NAMES: usize = 50_000;

/// A [`Reader`] judges a legend by one file. This also looks at the other maps on disk that share
/// it, and gives each warning once in a run. It reads a map only while an entry still seems
/// unused, and then once.
pub struct SharedLegends<'a> {
    reader: Reader<'a>,
    /// The files that the run will read.
    targets: Vec<PathBuf>,
    /// By the full path of the game file.
    searches: HashMap<PathBuf, UsageSearch>,
    /// The nearest game files that have been read, by their full paths.
    games: HashMap<PathBuf, Option<AnyGame>>,
    /// The full path, line and cause of each warning that has been given.
    reported: HashSet<(PathBuf, usize, String)>,
}

/// The search for what uses one game file's entries.
#[derive(Default)]
struct UsageSearch {
    usage: LegendUsage,
    /// The files that may be its maps and have not been read, by their full paths.
    waiting: BTreeMap<PathBuf, PathBuf>,
    /// The full paths of all that have been waiting, and of the folders that they came from.
    known: HashSet<PathBuf>,
    /// Those of its entries and tables that have been judged.
    judged: Vec<Unused>,
}

fn full(path: &Path) -> PathBuf {
    Path::new(".").join(path).canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn folder_of(file: &Path) -> PathBuf {
    let parent = file.parent().filter(|folder| !folder.as_os_str().is_empty());
    parent.unwrap_or(Path::new(".")).to_owned()
}

impl UsageSearch {
    /// Whether a map that has been read so far makes use of an entry or a table.
    fn uses(&self, unused: &Unused, game: &AnyGame) -> bool {
        match unused {
            Unused::Entry(selector) | Unused::Tile(selector) => self.usage.uses(selector),
            Unused::Table(name) => self
                .usage
                .map_names()
                .any(|map| with_game!(game, game => game.settings.is_table_for(name, map))),
        }
    }

    fn wait_for(&mut self, files: impl IntoIterator<Item = PathBuf>) {
        let may_be_map = |path: &PathBuf| {
            matches!(FileFormat::by_extension(path), Some(FileFormat::Editor | FileFormat::Json))
        };
        for path in files.into_iter().filter(may_be_map) {
            if self.known.insert(full(&path)) {
                self.waiting.insert(full(&path), path);
            }
        }
    }
}

/// The level whose warning is being judged.
struct WarnedLevel {
    game: AnyGame,
    /// The full path of the game file that is nearest its map, which may not be that of `game`.
    nearest: Option<PathBuf>,
}

impl<'a> SharedLegends<'a> {
    /// `targets` are all the files that the run will read with `reader`.
    pub fn new(reader: Reader<'a>, targets: Vec<PathBuf>) -> Self {
        Self {
            reader,
            targets,
            searches: HashMap::new(),
            games: HashMap::new(),
            reported: HashSet::new(),
        }
    }

    /// Takes out the warnings that another map answers, and those that were given before.
    pub fn judge(&mut self, collection: &mut Collection) {
        let levels = collection.levels.iter().flatten();
        let folders: HashSet<_> = levels.map(|level| folder_of(Path::new(level.file()))).collect();
        for level in collection.levels.iter_mut().flatten() {
            let mut warnings = level.warnings_mut().take_about_legend();
            if !warnings.is_empty() {
                let warned = WarnedLevel {
                    game: level.game(),
                    nearest: self.nearest_game_file(Path::new(level.file())),
                };
                warnings = warnings
                    .into_iter()
                    .filter_map(|it| self.confirm(it, &warned, &folders))
                    .collect();
            }
            let own = level.warnings_mut();
            own.add_about_legend(warnings);
            own.undecoded.retain(|warning| self.is_new(warning));
        }
    }

    fn is_new(&mut self, warning: &Problem) -> bool {
        let line = warning.place.as_ref().map_or(0, |place| place.line);
        self.reported.insert((full(Path::new(&warning.file)), line, warning.cause.clone()))
    }

    fn nearest_game_file(&self, map: &Path) -> Option<PathBuf> {
        self.reader.nearest_game_folder(map).map(|folder| full(&folder.join(crate::GAME_FILE)))
    }

    /// The warning as it stands once all maps are counted. `folders` hold the levels that were
    /// read with this one, since a campaign may keep them away from its game file.
    fn confirm(
        &mut self,
        warning: LegendWarning,
        warned: &WarnedLevel,
        folders: &HashSet<PathBuf>,
    ) -> Option<LegendWarning> {
        let Some(unused) = warning.unused.clone() else {
            return self.is_new(&warning.problem).then_some(warning);
        };
        let game_file = full(Path::new(&warning.problem.file));
        let mut search = self.searches.remove(&game_file).unwrap_or_else(|| {
            let mut search = UsageSearch::default();
            search.wait_for(self.targets.iter().cloned());
            search.wait_for(files_under(&folder_of(Path::new(&warning.problem.file)), MAX_NAMES));
            search
        });
        for folder in folders {
            if search.known.insert(full(folder)) {
                let names = self.reader.files.names_in(folder);
                search.wait_for(
                    names.iter().filter(|it| !it.starts_with('.')).map(|name| folder.join(name)),
                );
            }
        }
        let is_new = !search.judged.iter().any(|other| other.is_about_same(&unused));
        while is_new
            && !search.uses(&unused, &warned.game)
            && let Some((_, path)) = search.waiting.pop_first()
        {
            self.count(&path, warned, &game_file, &mut search.usage);
        }
        let is_warned = is_new && !search.uses(&unused, &warned.game);
        let confirmed = is_warned.then(|| match &unused {
            Unused::Entry(selector) | Unused::Tile(selector)
                if search.usage.is_of_several_files() =>
            {
                search.usage.warning(selector, warning.problem.place.as_deref())
            }
            _ => warning,
        });
        search.judged.extend(is_new.then_some(unused));
        self.searches.insert(game_file, search);
        confirmed
    }

    /// The game that a map would be read with, if that has entries from `game_file`.
    fn game_of(&mut self, map: &Path, warned: &WarnedLevel, game_file: &Path) -> Option<AnyGame> {
        let nearest = self.nearest_game_file(map);
        let is_given =
            self.reader.game.is_some() && self.targets.iter().any(|target| target == map);
        if is_given || nearest == warned.nearest {
            return Some(warned.game.clone());
        }
        let read = || self.reader.inner(self.reader.files, None).game_for(map).ok().flatten();
        let game = self.games.entry(nearest?).or_insert_with(read).clone()?;
        let files = game.map_legend()?.files();
        let builds_on_it = files.into_iter().any(|file| full(Path::new(file)) == game_file);
        builds_on_it.then_some(game)
    }

    /// A map that cannot be read is passed over. Its own check says why.
    fn count(
        &mut self,
        path: &Path,
        warned: &WarnedLevel,
        game_file: &Path,
        usage: &mut LegendUsage,
    ) -> Option<()> {
        let game = self.game_of(path, warned, game_file)?;
        let reader = self.reader.inner(self.reader.files, Some(game.clone()));
        let request = ImportRequest::new(&reader, path, false);
        let may_be_other = FileFormat::by_extension(path).is_some_and(FileFormat::is_shared_ending);
        if may_be_other && !is_editor_json(request.source().ok()?.text()) {
            return None;
        }
        let project = request.import().ok()??;
        game.map_legend()?.note_usage(&project.readable(), usage);
        Some(())
    }
}
