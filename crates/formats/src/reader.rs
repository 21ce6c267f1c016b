use crate::grid::Grid;
use crate::{Collection, Files, Game, Problem, Source, Target, sokoban, tile_array, toml_file};
use levelproof_push::Goal;
use std::path::Path;
use std::sync::Arc;

/// Reads levels, whatever kind of file they are in.
#[derive(Clone)]
pub struct Reader<'a> {
    pub(crate) files: &'a dyn Files,
    pub(crate) rules: &'a [&'a str],
    pub(crate) game: Option<Arc<Game>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Toml,
    Sokoban,
    SokobanXml,
    TileArray,
    Text,
}

impl Kind {
    pub(crate) fn by_extension(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "toml" => Some(Self::Toml),
            "xsb" | "sok" => Some(Self::Sokoban),
            "slc" => Some(Self::SokobanXml),
            "h" | "hpp" | "c" => Some(Self::TileArray),
            "txt" => Some(Self::Text),
            _ => None,
        }
    }

    /// Text editors add `.txt` to any name, so the text decides for those and for unknown endings.
    fn of(path: &Path, text: &str) -> Self {
        let sets = |key| {
            text.lines().filter_map(|line| line.split_once('=')).any(|(name, _)| name.trim() == key)
        };
        match Self::by_extension(path) {
            Some(Self::Text | Self::Sokoban) | None
                if text.trim_start().starts_with('<') && text.contains("<L>") =>
            {
                Self::SokobanXml
            }
            Some(Self::Text) | None if sets("game") && sets("map") => Self::Toml,
            kind => kind.unwrap_or(Self::Text),
        }
    }
}

impl<'a> Reader<'a> {
    /// `rules` are the names that a file's `[lints]` may use.
    pub fn new(files: &'a dyn Files, rules: &'a [&'a str]) -> Self {
        Self { files, rules, game: None }
    }

    /// Says which game belongs to files that do not name one: a built-in, or the path of a game file.
    pub fn with_game(self, name: &str) -> Result<Self, Problem> {
        let game =
            self.game_named(name, Path::new(""), 0, |cause| Problem::new("--game", cause))?;
        Ok(Self { game: Some(Arc::new(game)), ..self })
    }

    /// The levels of a target. A file that cannot be read at all gives one problem. One that was only
    /// found in a folder, and is not about levels, gives nothing.
    pub fn read(&self, target: &Target) -> Collection {
        let name = target.name();
        let read = self.read_file(target, true).and_then(|all| match target.choice() {
            Some(choice) => all.named(&name).pick(choice, &name),
            None => Ok(all.named(&name)),
        });
        read.unwrap_or_else(|problem| Collection::of(vec![Err(problem)]))
    }

    pub(crate) fn read_file(
        &self,
        target: &Target,
        may_be_campaign: bool,
    ) -> Result<Collection, Problem> {
        let path = target.path();
        let source = Arc::new(self.files.source(path)?);
        let kind = Kind::of(path, source.text());
        let may_be_other = target.is_incidental() && matches!(kind, Kind::Text | Kind::TileArray);
        if source.text().trim().is_empty() && !may_be_other {
            return Err(Problem::new(source.name(), "the file is empty"));
        }
        let game = |usual: fn() -> Game| self.game.clone().unwrap_or_else(|| Arc::new(usual()));
        let levels = match kind {
            Kind::Toml => return self.toml(target, &source, may_be_campaign),
            Kind::TileArray => tile_array::read(&source, &game(Game::aventura)),
            Kind::SokobanXml => sokoban::read_xml(&source, &game(Game::sokoban)),
            Kind::Text if self.game.as_ref().is_some_and(|game| game.rules.goal == Goal::Npc) => {
                let game = game(Game::aventura);
                let grid = Grid::from_text(&source, source.text(), |offset| offset);
                let entry =
                    grid.and_then(|grid| grid.into_entry(&source, &game, &game.legend, None));
                if source.text().contains('#') {
                    Ok(vec![entry])
                } else {
                    entry.map(|entry| vec![Ok(entry)])
                }
            }
            Kind::Sokoban | Kind::Text => sokoban::read_text(&source, &game(Game::sokoban)),
        };
        match levels {
            Err(_) if may_be_other => Ok(Collection::default()),
            levels => levels.map(Collection::of),
        }
    }

    fn toml(
        &self,
        target: &Target,
        source: &Arc<Source>,
        may_be_campaign: bool,
    ) -> Result<Collection, Problem> {
        let outline = toml_file::outline(source)?;
        if outline.levels.is_some() && outline.map.is_none() {
            return if may_be_campaign {
                self.campaign(target.path(), source)
            } else {
                Err(Problem::new(source.name(), "a campaign cannot be a level of a campaign"))
            };
        }
        if target.is_incidental() && outline.map.is_none() {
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
