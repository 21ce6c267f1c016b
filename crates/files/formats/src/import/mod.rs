//! Files of Tiled, LDtk, Godot and the JSON form. An `Importer` reads each into [`Map`]s, to which a
//! legend is then applied.

mod document;
pub(crate) mod form;
pub(crate) mod godot;
mod graphics;
mod importer;
mod inventory;
mod ldtk;
mod links;
mod loader;
mod map_grid;
mod matching;
mod model;
mod per_level;
mod physics;
mod properties;
mod push;
mod references;
mod shape;
mod shared_legends;
mod space;
mod tile_numbers;
mod tiled;
mod undecoded;
mod unnamed;
mod unused;

pub(crate) use importer::Request;
pub use inventory::{Element, Inventory, LegendLine, LegendWord};
pub(crate) use ldtk::is_backup;
pub(crate) use links::Links;
pub use map_grid::MapCell;
pub(crate) use map_grid::MapGrid;
pub(crate) use matching::{Matcher, Meaning};
pub(crate) use model::{Item, Map, Sort};
pub(crate) use physics::{Convex, Engine, Physics, Player, Role, Track, Unplayable};
pub(crate) use push::how_to_add;
pub use references::files_named;
pub(crate) use shape::{Figure, Rect, Shape, Trace, Xy};
pub use shared_legends::SharedLegends;
pub(crate) use space::{Part, Space};
pub(crate) use unnamed::{Unnamed, unnamed};
pub(crate) use unused::LegendWarning;

use crate::game::AnyGame;
use crate::{Collection, Files, Loaded, PlatformSettings, Problem, Text, platform};
use document::parse_document;
use loader::MAX_CELLS_PER_FILE;
use space::touch;
use std::path::{Path, PathBuf};

/// A file's maps, in order. One that cannot be read keeps its place among the others.
pub(crate) type Maps = Vec<Result<Map, Problem>>;

/// The maps of a file, and whether each has a name of its own.
pub(crate) struct Project {
    pub(crate) maps: Maps,
    is_named: bool,
}

/// The maps that a Tiled world brings with it. Any other file lists none.
pub fn maps_listed(path: &Path, files: &dyn Files) -> Vec<PathBuf> {
    let is_world = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("world"));
    let Some(source) = is_world.then(|| files.source(path).ok()).flatten() else {
        return Vec::new();
    };
    parse_document(&source).map_or(Vec::new(), |world| tiled::maps_listed(&world.root, files))
}

impl Project {
    fn of_map(map: Map) -> Self {
        Self { maps: vec![Ok(map)], is_named: false }
    }

    pub(crate) fn levels(&self, game: &AnyGame) -> Collection {
        let good: Vec<_> = self.maps.iter().flatten().collect();
        let is_whole = good.len() == self.maps.len();
        let (levels, mut warnings) = match game {
            AnyGame::Plan(_) => {
                let refused =
                    good.iter().take(1).map(|map| Err(crate::plan::not_a_plan(&map.source)));
                (refused.collect(), Vec::new())
            }
            AnyGame::Push(game) => {
                let matcher = Matcher::new(&game.settings.selections);
                let build = |space: &Space| {
                    undecoded::refuse_selected(space, &game.settings.selections)?;
                    let mut entry = push::level(space.first(), game, &matcher)?;
                    entry.unknown_tiles = tile_numbers::unknown_in_maps(space, &matcher);
                    Ok(Loaded::Push(entry))
                };
                (self.built(self.each_alone(), build), matcher.unused(&good))
            }
            AnyGame::Platform(game) => {
                let kept = self.kept(&game.settings);
                let matcher = Matcher::new(&game.settings.selections);
                let portals = platform::Portals::new(&kept, &matcher);
                let spaces = self.spaces(&game.settings, &kept, &portals);
                let can_join = |map: &Map| {
                    kept.iter().any(|&other| !std::ptr::eq(map, other) && touch(map, other))
                };
                let build = |space: &Space| {
                    undecoded::refuse_selected(space, &game.settings.selections)?;
                    let could_join = space.parts.len() == 1 && can_join(space.first());
                    let mut entry =
                        platform::drawn_level(space, game, &matcher, &portals, could_join)?;
                    entry.unknown_tiles = tile_numbers::unknown_in_maps(space, &matcher);
                    Ok(Loaded::from(entry))
                };
                let mut warnings = matcher.unused(&good);
                // A lone map shares its game file with others, which the names may be for.
                if self.is_named {
                    warnings.extend(per_level::unused(&game.settings, &good, &spaces));
                }
                (self.built(spaces, build), warnings)
            }
        };
        // What an entry matches may be in the map that could not be read.
        warnings.retain(|_| is_whole && good.iter().all(|map| map.projection.is_none()));
        if levels.iter().all(Result::is_err) {
            // They join the error's help, which may say to place what the entry is for.
            let says_remove = |help: &String| help.ends_with(unused::REMOVE);
            warnings.retain(|warning| !warning.problem.help.as_ref().is_some_and(says_remove));
        }
        Collection::of(levels).warned(warnings)
    }

    fn each_alone(&self) -> Vec<Result<Space<'_>, Problem>> {
        self.maps.iter().map(|map| map.as_ref().map(Space::alone).map_err(Problem::clone)).collect()
    }

    /// The maps that can be read, and that a platform game does not skip.
    fn kept(&self, settings: &PlatformSettings) -> Vec<&Map> {
        let good = self.maps.iter().flatten();
        good.filter(|map| !settings.skips(platform::LevelName::of(map))).collect()
    }

    /// One for each level of a platform game. `portals` are those of the `kept` maps.
    fn spaces<'a>(
        &'a self,
        settings: &PlatformSettings,
        kept: &[&'a Map],
        portals: &platform::Portals,
    ) -> Vec<Result<Space<'a>, Problem>> {
        let is_world = settings.joins_levels || !portals.links.is_empty();
        if is_world && self.maps.iter().all(Result::is_ok) {
            let linked = Space::linked(kept, settings.joins_levels, &portals.links);
            return linked.into_iter().map(Ok).collect();
        }
        // A world with a level missing would give verdicts about some other world.
        let is_level =
            |space: &Space| !is_world && !settings.skips(platform::LevelName::of(space.first()));
        let mut spaces = self.each_alone();
        spaces.retain(|space| space.as_ref().map_or(true, is_level));
        spaces
    }

    fn built(
        &self,
        spaces: Vec<Result<Space, Problem>>,
        build: impl Fn(&Space) -> Result<Loaded, Problem>,
    ) -> Vec<Result<Loaded, Problem>> {
        let mut cells = 0;
        let mut level = |space: Space| {
            if cells > MAX_CELLS_PER_FILE {
                let cause =
                    format!("the project is too large: the limit is {MAX_CELLS_PER_FILE} cells");
                return Err(space.source.problem(space.offset(), cause));
            }
            let title = self.is_named.then(|| Text::Plain(space.first().name.clone()));
            match build(&space) {
                Ok(level) => Ok(level.drawn_as(title)).inspect(|level| cells += level.size()),
                Err(mut problem) => {
                    if let Some(title) = &title {
                        problem.cause = format!("`{}`: {}", title.english(), problem.cause);
                    }
                    Err(problem.in_part(title.iter().flat_map(Text::spellings)))
                }
            }
        };
        spaces.into_iter().map(|space| space.and_then(&mut level)).collect()
    }
}
