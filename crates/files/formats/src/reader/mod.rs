//! The [`Reader`], which takes a file of any format to the kind of level that it holds.
//!
//! `dispatch` picks the format. `game_files` finds the game, whose kind then builds the levels, and
//! `campaign` does that for each file that a campaign names.

mod art;
mod campaign;
mod collection;
mod dispatch;
mod editor_maps;
mod format;
mod game_files;
mod godot;
mod shared_legends;
mod sniff;
mod target;

pub use collection::Collection;
pub(crate) use format::FileFormat;
pub use shared_legends::SharedLegends;
pub(crate) use sniff::is_editor_json;
pub use target::Target;
pub(crate) use target::files_under;

use crate::Game;
use crate::import::ImportContext;
use crate::import::godot::ProjectCaches;
use crate::kinds::{AnyGame, FileContext};
use levelproof_source::{EncodingCheck, Files, Problem, explain_undecoded};
use std::path::Path;
use std::sync::Arc;

/// Reads levels, whatever kind of file they are in.
///
/// ```
/// use levelproof_formats::{Disk, Reader, Target};
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("cellar.toml");
/// let text = "
/// game = 'sokoban'
/// title = 'Cellar'
/// map = '''
/// ######
/// #@$o#
/// ######
/// '''";
/// std::fs::write(&path, text)?;
///
/// let reader = Reader::new(&Disk, &[]);
/// let mut collection = reader.read(&Target::new(&path, None));
/// let entry = collection.levels.remove(0)?.into_push()?;
/// assert_eq!((entry.caption(), entry.level.width()), ("Cellar", 5));
///
/// // A fault says where it is, and how to put it right.
/// std::fs::write(&path, text.replace('@', "."))?;
/// let problem = reader.read(&Target::new(&path, None)).levels.remove(0).unwrap_err();
/// assert_eq!(problem.place.map(|place| place.line), Some(5));
/// assert_eq!(problem.help.as_deref(), Some("mark a cell with `@`"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Reader<'a> {
    pub(crate) files: &'a dyn Files,
    lint_rules: &'a [&'a str],
    /// The game of files that name none.
    game: Option<AnyGame>,
    /// The warnings from reading the files of `game`.
    undecoded: Vec<Problem>,
    /// A pointer, so that a program that reads only TOML is linked without the other formats.
    read_any: ReadAny,
    /// What has been read of Godot projects, whose levels share most of their files.
    godot_projects: Option<Arc<ProjectCaches>>,
    /// Whether it notes what an editor's map shows.
    reads_art: bool,
}

/// Reads a file, given whether it may be a campaign.
type ReadAny = fn(&Reader, &Target, bool) -> Result<Collection, Problem>;

impl<'a> Reader<'a> {
    /// `rules` are the names that a file's `[lints]` may use.
    pub fn new(files: &'a dyn Files, rules: &'a [&'a str]) -> Self {
        let read_any: ReadAny =
            |reader, target, may_be_campaign| reader.any_format(target, may_be_campaign);
        Self { read_any, godot_projects: Some(Arc::default()), ..Self::of_toml(files, rules) }
    }

    /// A reader that takes every file for TOML. It keeps the web player small.
    pub fn of_toml(files: &'a dyn Files, rules: &'a [&'a str]) -> Self {
        let read_any: ReadAny = |reader, target, may_be_campaign| match reader.source_of(target)? {
            Some(source) => reader.toml(target, &source, may_be_campaign),
            None => Ok(Collection::default()),
        };
        Self {
            files,
            lint_rules: rules,
            game: None,
            undecoded: Vec::new(),
            read_any,
            godot_projects: None,
            reads_art: false,
        }
    }

    /// A reader for part of this one's work, with other files or another game.
    pub(crate) fn inner<'b>(&'b self, files: &'b dyn Files, game: Option<AnyGame>) -> Reader<'b> {
        Reader {
            files,
            lint_rules: self.lint_rules,
            game,
            undecoded: Vec::new(),
            read_any: self.read_any,
            godot_projects: self.godot_projects.clone(),
            reads_art: self.reads_art,
        }
    }

    fn file_context(&self) -> FileContext<'a> {
        FileContext { files: self.files, lint_rules: self.lint_rules }
    }

    /// Has it note what an editor's map shows, for [`Images`](crate::art::Images) to read.
    #[must_use]
    pub fn with_art(self) -> Self {
        Self { reads_art: true, ..self }
    }

    /// Says which game belongs to files that do not name one: a built-in, or the path of a game file.
    pub fn with_game(self, name: &str) -> Result<Self, Problem> {
        let files = EncodingCheck::new(self.files, Vec::new());
        let blame = |cause| Problem::new("--game", cause);
        let game = self.inner(&files, self.game.clone()).game_named(name, Path::new(""), 0, &blame);
        let undecoded = files.into_warnings();
        match game {
            Ok(game) => Ok(Self { game: Some(game), undecoded, ..self }),
            Err(mut error) => {
                explain_undecoded(&mut error, &undecoded);
                Err(error)
            }
        }
    }

    /// The game given to [`Reader::with_game`], if it is a platformer.
    pub fn platform_game(&self) -> Option<&Game<crate::PlatformSettings>> {
        self.game.as_ref()?.of_kind().map(|game| &**game)
    }

    /// The game given to [`Reader::with_game`], if it is a push game.
    pub fn push_game(&self) -> Option<&Arc<Game>> {
        self.game.as_ref()?.of_kind()
    }

    /// The levels of a target. A file that cannot be read at all gives one problem. One that was only
    /// found in a folder, and is not about levels, gives nothing.
    pub fn read(&self, target: &Target) -> Collection {
        let name = target.name();
        let files = EncodingCheck::new(self.files, self.undecoded.clone());
        let read = self.inner(&files, self.game.clone()).read_file(target, true).and_then(|all| {
            match target.choice() {
                Some(choice) => all.with_sources(&name).pick(choice, &name),
                None => Ok(all.with_sources(&name)),
            }
        });
        read.unwrap_or_else(|problem| Collection::of(vec![Err(problem)]))
            .with_undecoded(files.into_warnings())
    }

    pub(crate) fn read_file(
        &self,
        target: &Target,
        may_be_campaign: bool,
    ) -> Result<Collection, Problem> {
        (self.read_any)(self, target, may_be_campaign)
    }
}

impl ImportContext for Reader<'_> {
    fn files(&self) -> &dyn Files {
        self.files
    }

    fn reads_art(&self) -> bool {
        self.reads_art
    }

    fn godot_projects(&self) -> Arc<ProjectCaches> {
        self.godot_projects.clone().unwrap_or_default()
    }

    fn game_of_map(&self, map: &Path) -> Result<Option<AnyGame>, Problem> {
        self.game_for(map)
    }
}
