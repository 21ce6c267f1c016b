//! Which reader a file goes to, by its ending, its text and the game that is given.

use super::collection::Collection;
use super::format::FileFormat;
use super::target::Target;
use super::{Reader, sniff};
use crate::import::{ImportRequest, sokoban, tile_array};
use crate::kinds::{AnyGame, MapLevels, has_no_map, with_game};
use crate::{Entry, GAME_FILE, Game, LevelKind, Loaded, toml_file};
use levelproof_source::{Problem, Source};
use std::path::Path;
use std::sync::Arc;

impl Reader<'_> {
    /// Reads a file of any format.
    pub(super) fn any_format(
        &self,
        target: &Target,
        may_be_campaign: bool,
    ) -> Result<Collection, Problem> {
        // Its importer may have read it already, as a part of another.
        if FileFormat::by_extension(target.path()) == Some(FileFormat::Editor) {
            return self.editor_file(target, &self.request(target));
        }
        let Some(source) = &self.source_of(target)? else { return Ok(Collection::default()) };
        let format = FileFormat::of(target.path(), source.text());
        if format == FileFormat::Text && self.game.is_none() {
            return self.text_with_nearby_game(target, source);
        }
        self.read_source(target, source, format, may_be_campaign)
    }

    /// A Sokoban collection stays one, whatever game file is near it.
    fn text_with_nearby_game(
        &self,
        target: &Target,
        source: &Arc<Source>,
    ) -> Result<Collection, Problem> {
        let read = |game| {
            self.inner(self.files, game).read_source(target, source, FileFormat::Text, false)
        };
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
        format: FileFormat,
        may_be_campaign: bool,
    ) -> Result<Collection, Problem> {
        let may_be_other = target.is_found_in_folder() && format.is_shared_ending();
        if may_be_other && !self.may_hold_levels(format, source.text()) {
            return Ok(Collection::default());
        }
        if source.text().trim().is_empty() {
            return Err(Problem::new(source.name(), "the file is empty"));
        }
        let levels = match (format, self.text_grid_game()) {
            (FileFormat::Toml, _) => return self.toml(target, source, may_be_campaign),
            (FileFormat::Editor | FileFormat::Json, _) => {
                return self.editor_file(target, &self.request(target).with_source(source));
            }
            (FileFormat::Text, Some(game)) => Ok(vec![
                with_game!(game, game => LevelKind::read_text_grid(game, source).map(Loaded::from)),
            ]),
            (FileFormat::TileArray, _) => {
                self.push_levels(source, Game::aventura, tile_array::read)
            }
            (FileFormat::SokobanXml, _) => {
                self.push_levels(source, Game::sokoban, sokoban::read_xml)
            }
            (FileFormat::Sokoban | FileFormat::Text, _) => {
                self.push_levels(source, Game::sokoban, sokoban::read_text)
            }
        };
        match levels {
            Err(_) if may_be_other && !sniff::looks_like_level(format, source.text()) => {
                Ok(Collection::default())
            }
            levels => levels.map(Collection::of),
        }
    }

    fn editor_file(&self, target: &Target, request: &ImportRequest) -> Result<Collection, Problem> {
        let Some(project) = request.import()? else { return Ok(Collection::default()) };
        let name = &target.path().display().to_string();
        let init = format!("run `levelproof init {name}` to write one, or name one with --game");
        let game = request.game_of(&project)?.ok_or_else(|| {
            let cause =
                format!("no {GAME_FILE} beside this map or above it says what its layers are");
            Problem::new(name, cause).help(init)
        })?;
        let MapLevels { levels, warnings } = game.read_maps(&project);
        let all = Collection::of(levels).with_legend_warnings(warnings);
        if all.levels.is_empty() && !target.is_found_in_folder() {
            return Err(Problem::new(
                name,
                "the game file has `skip = true` for all that is in it",
            ));
        }
        Ok(all)
    }

    /// A target's text, or nothing for a binary file that only happens to be in a folder.
    pub(super) fn source_of(&self, target: &Target) -> Result<Option<Arc<Source>>, Problem> {
        let path = target.path();
        let may_be_other = target.is_found_in_folder()
            && FileFormat::by_extension(path).is_some_and(FileFormat::is_shared_ending);
        let is_other = |bytes: Vec<u8>| !sniff::may_be_damaged_level(path, &bytes);
        match self.files.source(path) {
            Err(_) if may_be_other && self.files.bytes(path).is_ok_and(is_other) => Ok(None),
            source => source.map(|source| Some(Arc::new(source))),
        }
    }

    fn may_hold_levels(&self, format: FileFormat, text: &str) -> bool {
        match (format, self.text_grid_game()) {
            (FileFormat::Toml, _) => sniff::is_our_toml(text),
            (FileFormat::Json, _) => sniff::is_editor_json(text),
            (FileFormat::Text, Some(game)) => sniff::is_mostly_map(text, game),
            _ => !text.trim().is_empty(),
        }
    }

    /// Reads a level file or a campaign. A game file that was only found in a folder gives nothing.
    pub(super) fn toml(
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
        let is_level =
            outline.map.is_some() || outline.rooms.is_some() || sniff::has_toml_map(source.text());
        if target.is_found_in_folder() && !is_level {
            // A game file is read for its faults, since a misspelt `map` makes a level look like one.
            if outline.game.is_some() {
                self.game_named(source.name(), Path::new(""), 0, &|cause| {
                    Problem::new(source.name(), cause)
                })?;
            }
            return Ok(Collection::default());
        }
        Ok(Collection::of(vec![Ok(self.level_file(target.path(), source)?)]))
    }

    /// The game that was given, if a `.txt` is one map in its marks and not a Sokoban collection.
    fn text_grid_game(&self) -> Option<&AnyGame> {
        self.game.as_ref().filter(|game| game.has_text_grids())
    }

    fn request<'b>(&'b self, target: &'b Target) -> ImportRequest<'b> {
        ImportRequest::new(self, target.path(), !target.is_found_in_folder())
    }

    /// Reads a format that only push games have, in the game that was given or else the `usual` one.
    fn push_levels(
        &self,
        source: &Arc<Source>,
        usual: fn() -> Game,
        read: ReadPushLevels,
    ) -> Result<Vec<Result<Loaded, Problem>>, Problem> {
        let game = match &self.game {
            None => Arc::new(usual()),
            Some(given) => Arc::clone(given.of_kind().ok_or_else(|| not_push(given, source))?),
        };
        Ok(read(source, &game)?.into_iter().map(|level| level.map(Loaded::from)).collect())
    }
}

type ReadPushLevels = fn(&Arc<Source>, &Arc<Game>) -> Result<Vec<Result<Entry, Problem>>, Problem>;

/// The problem with a file of push levels that is given a game of another kind.
fn not_push(game: &AnyGame, source: &Source) -> Problem {
    let (name, kind) = (game.name(), game.kind());
    if !kind.has_map {
        return has_no_map(kind.name, source);
    }
    let cause =
        format!("this kind of file holds push levels, and `{name}` is a {} game", kind.name);
    Problem::new(source.name(), cause)
}
