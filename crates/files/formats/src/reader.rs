use crate::game::AnyGame;
use crate::grid::Grid;
use crate::import::Request;
use crate::import::godot::Libraries;
use crate::kind::Kind;
use crate::{
    Collection, Entry, Files, GAME_FILE, Game, Loaded, Problem, Source, Target, likeness, platform,
    sokoban, tile_array, toml_file,
};
use levelproof_push::{Goal, Level};
use levelproof_source::{EncodingCheck, explain_undecoded};
use std::path::Path;
use std::sync::Arc;

/// Reads levels, whatever kind of file they are in.
#[derive(Clone)]
pub struct Reader<'a> {
    pub(crate) files: &'a dyn Files,
    pub(crate) rules: &'a [&'a str],
    pub(crate) game: Option<AnyGame>,
    /// The warnings from reading the files of `game`.
    undecoded: Vec<Problem>,
    /// A pointer, so that a program that reads only TOML is linked without the other formats.
    read_any: ReadAny,
    /// What has been read of Godot projects, whose levels share most of their files.
    pub(crate) libraries: Option<Arc<Libraries>>,
    /// Whether it notes what an editor's map shows.
    pub(crate) reads_art: bool,
}

/// Reads a file, given whether it may be a campaign.
type ReadAny = fn(&Reader, &Target, bool) -> Result<Collection, Problem>;

impl<'a> Reader<'a> {
    /// `rules` are the names that a file's `[lints]` may use.
    pub fn new(files: &'a dyn Files, rules: &'a [&'a str]) -> Self {
        let read_any: ReadAny =
            |reader, target, may_be_campaign| reader.any_kind(target, may_be_campaign);
        Self { read_any, libraries: Some(Arc::default()), ..Self::of_toml(files, rules) }
    }

    /// A reader that takes every file for TOML. It keeps the web player small.
    pub fn of_toml(files: &'a dyn Files, rules: &'a [&'a str]) -> Self {
        let read_any: ReadAny = |reader, target, may_be_campaign| match reader.source_of(target)? {
            Some(source) => reader.toml(target, &source, may_be_campaign),
            None => Ok(Collection::default()),
        };
        let undecoded = Vec::new();
        Self { files, rules, game: None, undecoded, read_any, libraries: None, reads_art: false }
    }

    /// A reader for part of this one's work, with other files or another game.
    pub(crate) fn inner<'b>(&'b self, files: &'b dyn Files, game: Option<AnyGame>) -> Reader<'b> {
        let (read_any, libraries) = (self.read_any, self.libraries.clone());
        let (rules, reads_art) = (self.rules, self.reads_art);
        Reader { files, rules, game, undecoded: Vec::new(), read_any, libraries, reads_art }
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
        let game = self.inner(&files, self.game.clone()).game_named(name, Path::new(""), 0, blame);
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
    pub fn platform_game(&self) -> Option<&crate::Game<crate::PlatformSettings>> {
        if let Some(AnyGame::Platform(game)) = &self.game { Some(game) } else { None }
    }

    /// The game given to [`Reader::with_game`], if it is a push game.
    pub fn push_game(&self) -> Option<&Arc<Game>> {
        if let Some(AnyGame::Push(game)) = &self.game { Some(game) } else { None }
    }

    /// The levels of a target. A file that cannot be read at all gives one problem. One that was only
    /// found in a folder, and is not about levels, gives nothing.
    pub fn read(&self, target: &Target) -> Collection {
        let name = target.name();
        let files = EncodingCheck::new(self.files, self.undecoded.clone());
        let read = self.inner(&files, self.game.clone()).read_file(target, true).and_then(|all| {
            match target.choice() {
                Some(choice) => all.named(&name).pick(choice, &name),
                None => Ok(all.named(&name)),
            }
        });
        read.unwrap_or_else(|problem| Collection::of(vec![Err(problem)]))
            .decoded(files.into_warnings())
    }

    pub(crate) fn read_file(
        &self,
        target: &Target,
        may_be_campaign: bool,
    ) -> Result<Collection, Problem> {
        (self.read_any)(self, target, may_be_campaign)
    }

    fn any_kind(&self, target: &Target, may_be_campaign: bool) -> Result<Collection, Problem> {
        // Its importer may have read it already, as a part of another.
        if Kind::by_extension(target.path()) == Some(Kind::Editor) {
            return self.editor_file(target, &self.request(target));
        }
        let Some(source) = &self.source_of(target)? else { return Ok(Collection::default()) };
        let kind = Kind::of(target.path(), source.text());
        if kind == Kind::Text && self.game.is_none() {
            return self.text_with_nearby_game(target, source);
        }
        self.read_source(target, source, kind, may_be_campaign)
    }

    /// A Sokoban collection stays one, whatever game file is near it.
    fn text_with_nearby_game(
        &self,
        target: &Target,
        source: &Arc<Source>,
    ) -> Result<Collection, Problem> {
        let read =
            |game| self.inner(self.files, game).read_source(target, source, Kind::Text, false);
        let has_level = |read: &Result<Collection, Problem>| {
            read.as_ref().is_ok_and(|all| all.levels.iter().any(Result::is_ok))
        };
        let nearby = match self.game_for(target.path()) {
            Ok(None) => return read(None),
            game => game.and_then(read),
        };
        if has_level(&nearby) {
            nearby
        } else {
            Some(read(None)).filter(has_level).unwrap_or(nearby)
        }
    }

    fn read_source(
        &self,
        target: &Target,
        source: &Arc<Source>,
        kind: Kind,
        may_be_campaign: bool,
    ) -> Result<Collection, Problem> {
        let may_be_other = target.is_incidental() && kind.has_other_uses();
        if may_be_other && !self.may_hold_levels(kind, source.text()) {
            return Ok(Collection::default());
        }
        if source.text().trim().is_empty() {
            return Err(Problem::new(source.name(), "the file is empty"));
        }
        let levels = match (kind, self.bare_map_game()) {
            (Kind::Toml, _) => return self.toml(target, source, may_be_campaign),
            (Kind::Editor | Kind::PerhapsEditor, _) => {
                return self.editor_file(target, &self.request(target).with_source(source));
            }
            (Kind::Text, Some(game)) => Ok(vec![bare_map(source, game)]),
            (Kind::TileArray, _) => self.push_levels(source, Game::aventura, tile_array::read),
            (Kind::SokobanXml, _) => self.push_levels(source, Game::sokoban, sokoban::read_xml),
            (Kind::Sokoban | Kind::Text, _) => {
                self.push_levels(source, Game::sokoban, sokoban::read_text)
            }
        };
        match levels {
            Err(_) if may_be_other && !likeness::looks_like_level(kind, source.text()) => {
                Ok(Collection::default())
            }
            levels => levels.map(Collection::of),
        }
    }

    fn request<'b>(&'b self, target: &'b Target) -> Request<'b> {
        Request::new(self, target.path(), !target.is_incidental())
    }

    fn editor_file(&self, target: &Target, request: &Request) -> Result<Collection, Problem> {
        let Some(project) = request.import()? else { return Ok(Collection::default()) };
        let name = &target.path().display().to_string();
        let init = format!("run `levelproof init {name}` to write one, or name one with --game");
        let game = request.game_of(&project)?.ok_or_else(|| {
            let cause =
                format!("no {GAME_FILE} beside this map or above it says what its layers are");
            Problem::new(name, cause).help(init)
        })?;
        let all = project.levels(&game);
        if all.levels.is_empty() && !target.is_incidental() {
            return Err(Problem::new(
                name,
                "the game file has `skip = true` for all that is in it",
            ));
        }
        Ok(all)
    }

    /// Reads a format that only push games have, in the game that was given or else the `usual` one.
    fn push_levels(
        &self,
        source: &Arc<Source>,
        usual: fn() -> Game,
        read: impl Fn(&Arc<Source>, &Arc<Game>) -> Result<Vec<Result<Entry, Problem>>, Problem>,
    ) -> Result<Vec<Result<Loaded, Problem>>, Problem> {
        let game = match &self.game {
            None => Arc::new(usual()),
            Some(AnyGame::Push(game)) => Arc::clone(game),
            Some(AnyGame::Plan(_)) => return Err(crate::plan::not_a_plan(source)),
            Some(AnyGame::Platform(game)) => {
                let cause = format!(
                    "this kind of file holds push levels, and `{}` is a platform game",
                    game.name
                );
                return Err(Problem::new(source.name(), cause));
            }
        };
        Ok(read(source, &game)?.into_iter().map(|level| level.map(Loaded::Push)).collect())
    }

    /// A target's text, or nothing for a binary file that only happens to be in a folder.
    fn source_of(&self, target: &Target) -> Result<Option<Arc<Source>>, Problem> {
        let path = target.path();
        let may_be_other =
            target.is_incidental() && Kind::by_extension(path).is_some_and(Kind::has_other_uses);
        let is_other = |bytes: Vec<u8>| !likeness::may_be_damaged_level(path, &bytes);
        match self.files.source(path) {
            Err(_) if may_be_other && self.files.bytes(path).is_ok_and(is_other) => Ok(None),
            source => source.map(|source| Some(Arc::new(source))),
        }
    }

    fn may_hold_levels(&self, kind: Kind, text: &str) -> bool {
        match (kind, self.bare_map_game()) {
            (Kind::Toml, _) => likeness::is_our_toml(text),
            (Kind::PerhapsEditor, _) => likeness::is_editor_json(text),
            (Kind::Text, Some(game)) => likeness::is_mostly_map(text, game),
            _ => !text.trim().is_empty(),
        }
    }

    /// The game that was given, if a `.txt` is one map in its marks and not a Sokoban collection.
    fn bare_map_game(&self) -> Option<&AnyGame> {
        self.game.as_ref().filter(|game| match game {
            AnyGame::Push(game) => game.settings.rules.goal == Goal::Npc,
            AnyGame::Platform(_) => true,
            AnyGame::Plan(_) => false,
        })
    }

    fn toml(
        &self,
        target: &Target,
        source: &Arc<Source>,
        may_be_campaign: bool,
    ) -> Result<Collection, Problem> {
        let outline = toml_file::outline(source)?;
        if outline.is_campaign() {
            return if may_be_campaign {
                self.campaign(target.path(), source)
            } else {
                Err(Problem::new(source.name(), "a campaign cannot be a level of a campaign"))
            };
        }
        if outline.map.is_none() && outline.rooms.is_none() {
            toml_file::refuse_fallen_keys(source)?;
        }
        let is_level = outline.map.is_some()
            || outline.rooms.is_some()
            || likeness::has_toml_map(source.text());
        if target.is_incidental() && !is_level {
            // A game file is read for its faults, since a misspelt `map` makes a level look like one.
            if outline.game.is_some() {
                self.game_named(source.name(), Path::new(""), 0, |cause| {
                    Problem::new(source.name(), cause)
                })?;
            }
            return Ok(Collection::default());
        }
        Ok(Collection::of(vec![Ok(self.level_file(target.path(), source)?)]))
    }
}

fn bare_map(source: &Arc<Source>, game: &AnyGame) -> Result<Loaded, Problem> {
    match game {
        AnyGame::Push(game) => {
            Grid::from_text(source, source.text(), |offset| offset, Level::check_size)?
                .into_entry(source, game, &game.settings.legend, None)
                .map(Loaded::Push)
        }
        AnyGame::Platform(game) => platform::bare_map(source, game).map(Loaded::from),
        AnyGame::Plan(_) => Err(crate::plan::not_a_plan(source)),
    }
}
