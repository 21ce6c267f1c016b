//! A game file's unused entries, judged over all the maps that it serves.

use super::Request;
use super::matching::Matcher;
use super::unused::{LegendWarning, Unused, Usage};
use crate::game::AnyGame;
use crate::kind::Kind;
use crate::likeness::is_editor_json;
use crate::target::files_under;
use crate::with_entry;
use crate::{Collection, Loaded, Problem, Reader};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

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
    surveys: HashMap<PathBuf, Survey>,
    /// The nearest game files that have been read, by their full paths.
    games: HashMap<PathBuf, Option<AnyGame>>,
    /// The full path, line and cause of each warning that has been given.
    reported: HashSet<(PathBuf, usize, String)>,
}

/// The search for what uses one game file's entries.
#[derive(Default)]
struct Survey {
    usage: Usage,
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

impl Survey {
    fn wait_for(&mut self, files: impl IntoIterator<Item = PathBuf>) {
        let may_be_map = |path: &PathBuf| {
            matches!(Kind::by_extension(path), Some(Kind::Editor | Kind::PerhapsEditor))
        };
        for path in files.into_iter().filter(may_be_map) {
            if self.known.insert(full(&path)) {
                self.waiting.insert(full(&path), path);
            }
        }
    }

    fn uses(&self, unused: &Unused, game: &AnyGame) -> bool {
        match (unused, game) {
            (Unused::Entry(selector) | Unused::Tile(selector), _) => self.usage.uses(selector),
            (Unused::Table(name), AnyGame::Platform(game)) => {
                let mut tables = game.settings.per_level().filter(|table| table.name == *name);
                tables.any(|table| self.usage.map_names().any(|map| table.is_for(map)))
            }
            (Unused::Table(_), _) => false,
        }
    }
}

/// The level whose warning is being judged.
struct Asker {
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
            surveys: HashMap::new(),
            games: HashMap::new(),
            reported: HashSet::new(),
        }
    }

    /// Takes out the warnings that another map answers, and those that were given before.
    pub fn judge(&mut self, collection: &mut Collection) {
        let levels = collection.levels.iter().flatten();
        let folders: HashSet<_> = levels.map(|level| folder_of(Path::new(level.file()))).collect();
        for level in collection.levels.iter_mut().flatten() {
            let game = match level {
                Loaded::Push(entry) => AnyGame::Push(Arc::clone(&entry.game)),
                Loaded::Platform(entry) => AnyGame::Platform(Arc::clone(&entry.game)),
                Loaded::Plan(entry) => AnyGame::Plan(Arc::clone(&entry.game)),
            };
            let mut warnings = level.take_legend_warnings();
            if !warnings.is_empty() {
                let asker =
                    Asker { game, nearest: self.nearest_game_file(Path::new(level.file())) };
                warnings = warnings
                    .into_iter()
                    .filter_map(|it| self.confirm(it, &asker, &folders))
                    .collect();
            }
            level.add_legend_warnings(warnings);
            with_entry!(level, entry => entry.undecoded.retain(|warning| self.is_new(warning)));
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
        asker: &Asker,
        folders: &HashSet<PathBuf>,
    ) -> Option<LegendWarning> {
        let Some(unused) = warning.unused.clone() else {
            return self.is_new(&warning.problem).then_some(warning);
        };
        let game_file = full(Path::new(&warning.problem.file));
        let mut survey = self.surveys.remove(&game_file).unwrap_or_else(|| {
            let mut survey = Survey::default();
            survey.wait_for(self.targets.iter().cloned());
            survey.wait_for(files_under(&folder_of(Path::new(&warning.problem.file)), MAX_NAMES));
            survey
        });
        for folder in folders {
            if survey.known.insert(full(folder)) {
                let names = self.reader.files.names_in(folder);
                survey.wait_for(
                    names.iter().filter(|it| !it.starts_with('.')).map(|name| folder.join(name)),
                );
            }
        }
        let is_new = !survey.judged.iter().any(|other| other.is_about_same(&unused));
        while is_new
            && !survey.uses(&unused, &asker.game)
            && let Some((_, path)) = survey.waiting.pop_first()
        {
            self.count(&path, asker, &game_file, &mut survey.usage);
        }
        let is_warned = is_new && !survey.uses(&unused, &asker.game);
        let confirmed = is_warned.then(|| match &unused {
            Unused::Entry(selector) | Unused::Tile(selector)
                if survey.usage.is_of_several_files() =>
            {
                survey.usage.warning(selector, warning.problem.place.as_deref())
            }
            _ => warning,
        });
        survey.judged.extend(is_new.then_some(unused));
        self.surveys.insert(game_file, survey);
        confirmed
    }

    /// The game that a map would be read with, if that has entries from `game_file`.
    fn game_of(&mut self, map: &Path, asker: &Asker, game_file: &Path) -> Option<AnyGame> {
        let nearest = self.nearest_game_file(map);
        let is_given =
            self.reader.game.is_some() && self.targets.iter().any(|target| target == map);
        if is_given || nearest == asker.nearest {
            return Some(asker.game.clone());
        }
        let read = || self.reader.inner(self.reader.files, None).game_for(map).ok().flatten();
        let game = self.games.entry(nearest?).or_insert_with(read).clone()?;
        let places: Vec<_> = match &game {
            AnyGame::Push(game) => game.settings.selections.iter().map(|it| &it.place).collect(),
            AnyGame::Platform(game) => {
                game.settings.selections.iter().map(|it| &it.place).collect()
            }
            AnyGame::Plan(_) => Vec::new(),
        };
        let files: HashSet<_> = places.into_iter().flatten().map(|place| &place.file).collect();
        let builds_on_it = files.into_iter().any(|file| full(Path::new(file)) == game_file);
        builds_on_it.then_some(game)
    }

    /// A map that cannot be read is passed over. Its own check says why.
    fn count(
        &mut self,
        path: &Path,
        asker: &Asker,
        game_file: &Path,
        usage: &mut Usage,
    ) -> Option<()> {
        let game = self.game_of(path, asker, game_file)?;
        let reader = self.reader.inner(self.reader.files, Some(game.clone()));
        let request = Request::new(&reader, path, false);
        let may_be_other = Kind::by_extension(path).is_some_and(Kind::has_other_uses);
        if may_be_other && !is_editor_json(request.source().ok()?.text()) {
            return None;
        }
        let project = request.import().ok()??;
        let maps: Vec<_> = project.maps.iter().flatten().collect();
        match &game {
            AnyGame::Push(game) => usage.add(&Matcher::new(&game.settings.selections), &maps),
            AnyGame::Platform(game) => usage.add(&Matcher::new(&game.settings.selections), &maps),
            AnyGame::Plan(_) => {}
        }
        Some(())
    }
}
