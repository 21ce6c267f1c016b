//! What can be asked of a game of any kind.

use super::level_kind::LevelKind;
use super::map_levels::MapLevels;
use super::{AnyGame, with_game};
use crate::map::{MapLegend, MapProject};
use crate::{Game, GameTitle, Guide};
use levelproof_source::Source;
use std::any::Any;
use std::sync::Arc;

impl AnyGame {
    /// The game, if it is of kind `K`.
    pub(crate) fn of_kind<K: LevelKind>(&self) -> Option<&Arc<Game<K>>> {
        with_game!(self, game => (game as &dyn Any).downcast_ref())
    }

    /// The name of the built-in game that it is based on.
    pub(crate) fn name(&self) -> &'static str {
        with_game!(self, game => game.name)
    }

    pub(crate) fn set_title(&mut self, title: GameTitle) {
        with_game!(self, game => Arc::make_mut(game).title = Some(Arc::new(title)))
    }

    /// Records that a file changes it, for [`Loaded::settings`](crate::Loaded::settings).
    pub(crate) fn add_text(&mut self, source: &Source) {
        with_game!(self, game => Arc::make_mut(game).texts.push(source.text().into()))
    }

    pub(crate) fn guide_mut(&mut self) -> &mut Guide {
        with_game!(self, game => &mut Arc::make_mut(game).guide)
    }

    /// See [`LevelKind::has_text_grids`].
    pub(crate) fn has_text_grids(&self) -> bool {
        with_game!(self, game => game.settings.has_text_grids())
    }

    /// See [`LevelKind::is_grid_row`].
    pub(crate) fn is_grid_row(&self, line: &str) -> bool {
        with_game!(self, game => game.settings.is_grid_row(line))
    }

    /// See [`LevelKind::map_legend`].
    pub(crate) fn map_legend(&self) -> Option<&dyn MapLegend> {
        with_game!(self, game => game.settings.map_legend())
    }

    /// The levels of a file's maps, with only those warnings about the legend that can be trusted.
    pub(crate) fn read_maps(&self, project: &MapProject) -> MapLevels {
        let mut read = with_game!(self, game => LevelKind::read_maps(game, project));
        // What an entry matches may be in a map that could not be read.
        let is_orthogonal = project.maps.iter().flatten().all(|map| map.projection.is_none());
        if !project.is_whole() || !is_orthogonal {
            read.warnings.clear();
        }
        // With no level they join the first error's help, which may say to place what an entry is for.
        if read.levels.iter().all(Result::is_err) {
            read.warnings.retain(|warning| !warning.advises_removal);
        }
        read
    }
}
