//! From a scene to its map: the steps of this folder, in order.

use super::level::NoLevel;
use super::loader::ProjectLoader;
use super::map_builder::MapBuilder;
use super::objects::CollisionKind;
use super::project_files::file_name;
use super::tile_sets::TileSet;
use super::uses::ObjectUse;
use super::{art, context, decisions, map_builder, project_files, uses};
use crate::PlatformSettings;
use crate::kinds::platform::{IgnoredScript, Thing};
use crate::map::{EditorMap, LegendMatcher, LevelName, SceneData};
use levelproof_script::scene::Motions;
use levelproof_source::{Problem, nearest_name, suggest};
use std::path::Path;
use std::sync::Arc;

impl NoLevel {
    fn problem(self, file: &Path) -> Problem {
        let (cause, help) = match self {
            Self::NoGround | Self::Wrapper => {
                ("this scene is no level: it has nothing to stand on", "name a level that uses it")
            }
            Self::NoPlayer => (
                "no player was found in this scene",
                "in the game file, name the player's scene, as in `player = \"res://player.tscn\"`",
            ),
        };
        Problem::new(file.display(), cause).help(help)
    }
}

impl ProjectLoader<'_> {
    /// A scene's map, unless it is no level and the user has not named it.
    pub(crate) fn map(
        &mut self,
        file: &Path,
        settings: &PlatformSettings,
        is_chosen: bool,
        reads_art: bool,
    ) -> Result<Option<EditorMap>, Problem> {
        let path = self.cache.listing.path_of(file);
        if !is_chosen && path.starts_with(project_files::ADDONS) {
            return Ok(None);
        }
        let level = match self.level(&path, settings.player.as_ref(), is_chosen)? {
            Ok(level) => level,
            Err(reason) if is_chosen => return Err(reason.problem(file)),
            Err(_) => return Ok(None),
        };
        let matcher = LegendMatcher::new(&settings.selector_entries);
        let unplaced: Vec<_> = level.objects.iter().map(map_builder::legend_prototype).collect();
        let choices: Vec<_> =
            unplaced.iter().map(|prototype| matcher.deciding_entry(prototype)).collect();
        let uses = uses::uses(&level, &choices);
        let has = |thing| {
            uses.iter().any(
                |used| matches!(used, ObjectUse::Named(entry) if entry.things.contains(&thing)),
            )
        };
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let has_start =
            settings.has_own_start(LevelName { name: &name, file: level.tree.source.name() });
        if !(is_chosen || level.has_player || has_start || has(Thing::Start) || has(Thing::Exit)) {
            return Ok(None);
        }

        let ignored = self.ignored(&settings.ignored_scripts)?;
        let tick_rate = settings.given_tick_rate().or(context::tick_rate(&level.project));
        let scripts = Arc::clone(&self.cache.parsed_scripts);
        let motions = Motions::new(
            &level.tree.scene,
            &level.project,
            tick_rate.unwrap_or(settings.movement.tick_rate),
        )
        .sharing(&scripts);
        let scripted = self.scripted(&level, &ignored, &motions);
        let decided = decisions::decide(&level, &uses, &scripted, &motions);
        let mut builder = MapBuilder::new(&level, &decided);
        builder.add_scripts(&scripted, &decided);
        let offset = builder.offset_of(level.player.node);
        let player = self.player(&level, &decided, &ignored, offset);
        let MapBuilder { mut map, doubts, nodes, item_nodes, .. } = builder;
        map.graphics =
            reads_art.then(|| art::graphics(&level, &self.cache.listing, &map, &item_nodes));
        map.prototypes.extend(unplaced);
        map.scene_data = Some(SceneData { player, doubts, nodes });
        for object in level
            .objects
            .iter()
            .filter(|it| it.cell.is_some() && it.collision_kind != CollisionKind::Bare)
        {
            if TileSet::of(&level.tree, object.node, level.project.version)?
                .is_some_and(|set| !set.is_orthogonal())
            {
                map.projection = Some("isometric, hexagonal or offset".into());
            }
        }
        Ok(Some(map))
    }

    /// The path of each script that is passed over, and any one function of it.
    fn ignored(&self, items: &[IgnoredScript]) -> Result<Vec<(String, Option<String>)>, Problem> {
        let paths = &self.cache.listing.paths;
        let mut found = Vec::new();
        for IgnoredScript { written, place } in items {
            let (file, function) =
                match written.rsplit_once(':').filter(|(file, _)| file.contains('.')) {
                    Some((file, function)) => (file.trim(), Some(function.trim().to_owned())),
                    None => (written.trim(), None),
                };
            let tail = format!("/{}", file.trim_start_matches("res:/").trim_start_matches('/'))
                .to_lowercase();
            let count = found.len();
            found.extend(
                paths
                    .iter()
                    .filter(|it| it.to_lowercase().ends_with(&tail))
                    .map(|it| (it.clone(), function.clone())),
            );
            if found.len() == count {
                let scripts = paths
                    .iter()
                    .filter(|it| it.ends_with(".gd") || it.ends_with(".cs"))
                    .map(|it| file_name(it));
                let help = nearest_name(file, scripts)
                    .map_or("remove it".into(), |near| suggest(file, [near]));
                return Err(place
                    .problem(format!("the project has no script `{file}`"))
                    .help(help));
            }
        }
        Ok(found)
    }
}
