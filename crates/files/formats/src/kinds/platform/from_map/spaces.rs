//! Which maps of a file make each platform level.

use super::piece::grown_bounds;
use super::portals::Portals;
use super::sketch::sketch_level;
use super::{build_level, per_level, tile_in_force};
use crate::Inventory;
use crate::geometry::Rect;
use crate::kinds::Loaded;
use crate::kinds::map_levels::MapLevels;
use crate::kinds::platform::settings::{PlatformGame, PlatformSettings};
use crate::kinds::platform::thing::Thing;
use crate::kinds::platform::units::to_pixels;
use crate::kinds::sketch::MapSketch;
use crate::map::{
    EditorMap, LegendMatcher, LevelName, MapElement, MapProject, PhysicsRole, Prototype, Space,
    list_elements, placed_elements, touch,
};
use levelproof_source::Problem;

/// A file's maps, less those that the game skips, and grouped into one space for each level.
pub(crate) struct ProjectSpaces<'a> {
    project: &'a MapProject,
    matcher: LegendMatcher<'a, Thing>,
    /// The maps that can be read, and that the game does not skip.
    kept: Vec<&'a EditorMap>,
    portals: Portals,
    spaces: Vec<Result<Space<'a>, Problem>>,
}

impl<'a> ProjectSpaces<'a> {
    pub(crate) fn new(project: &'a MapProject, settings: &'a PlatformSettings) -> Self {
        let matcher = LegendMatcher::new(&settings.selector_entries);
        let is_kept = |map: &EditorMap| !settings.skips(LevelName::of(map));
        let mut kept = project.readable();
        kept.retain(|map| is_kept(map));
        let portals = Portals::new(&kept, &matcher);
        let is_world = settings.joins_levels || !portals.links.is_empty();
        let spaces = if is_world && project.is_whole() {
            Space::linked(&kept, settings.joins_levels, &portals.links)
                .into_iter()
                .map(Ok)
                .collect()
        } else {
            // A world with a level missing would give verdicts about some other world.
            let is_level = |space: &Space| !is_world && is_kept(space.first());
            let mut spaces = project.each_alone();
            spaces.retain(|space| space.as_ref().map_or(true, is_level));
            spaces
        };
        Self { project, matcher, kept, portals, spaces }
    }

    pub(crate) fn levels(&self, game: &PlatformGame) -> MapLevels {
        let Self { project, matcher, kept, portals, spaces } = self;
        let touches_another = |map: &EditorMap| {
            kept.iter().any(|&other| !std::ptr::eq(map, other) && touch(map, other))
        };
        let mut read = MapLevels::build(project, spaces, matcher, &|space| {
            let could_join = space.parts.len() == 1 && touches_another(space.first());
            build_level(space, game, matcher, portals, could_join).map(Loaded::from)
        });
        // A lone map shares its game file with others, which the tables may be for.
        if project.is_named {
            read.warnings.extend(per_level::unused(&game.settings, &project.readable(), spaces));
        }
        read
    }

    pub(crate) fn sketch(&self, game: &PlatformGame, index: usize) -> Option<MapSketch> {
        sketch_level(self.space(index)?, game, &self.matcher, &self.portals)
    }

    /// See [`LevelKind::inventory`](crate::LevelKind::inventory).
    pub(crate) fn inventory(
        &self,
        settings: &PlatformSettings,
        index: usize,
        scene_elements: Option<&[MapElement<Prototype>]>,
    ) -> Option<Inventory> {
        let (space, matcher) = (self.space(index)?, &self.matcher);
        let side = to_pixels(tile_in_force(space, settings));
        let bounds = grown_bounds(space, matcher, side);
        let first_cell = Rect::new((bounds.left, bounds.top), (side, side));
        let mut placed = placed_elements(space);
        let mut elements = Vec::new();
        if let Some(objects) = scene_elements {
            // They stand for all that is in the map but the player.
            elements = list_elements(objects, matcher, first_cell);
            placed.retain(|it| it.prototype.physics.role == Some(PhysicsRole::Start));
        }
        elements.extend(list_elements(&placed, matcher, first_cell));
        let mut inventory = Inventory::new(space, elements, matcher, Thing::Shadow);
        inventory.guessed = settings.guessed().map(|part| part.word()).collect();
        inventory.table = settings.of_level(LevelName::of(space.first())).map(|it| it.name.clone());
        Some(inventory)
    }

    fn space(&self, index: usize) -> Option<&Space<'a>> {
        self.spaces.get(index)?.as_ref().ok()
    }
}
