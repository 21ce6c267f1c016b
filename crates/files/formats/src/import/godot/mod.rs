//! Scenes of Godot 3 and 4. Nothing in a project is run or changed.
//!
//! `library` reads a project's files, and `tree` builds a scene from them. `level` finds its player
//! and lists its `objects`. `uses` and `gaps` decide each of those by the legend, and `drawing` makes
//! the map.

mod art;
mod cells;
mod changes;
mod contact;
mod context;
mod decisions;
mod drawing;
mod frame;
mod gaps;
mod importer;
mod inventory;
mod layers;
mod level;
mod library;
mod listing;
mod objects;
mod player;
mod scripted;
mod shapes;
mod syntax;
mod things;
mod tile_sets;
mod tree;
mod uses;

pub(super) use importer::Godot;
pub(crate) use importer::is_scene;
pub(super) use inventory::found;
pub(crate) use level::{NoLevel, PlayerScene, SceneLevel};
pub(crate) use library::{Libraries, Loader, settings_in};
pub(crate) use listing::{PROJECT_FILE, file_name, project_folder};
pub(crate) use objects::{Nature, Object};
pub(crate) use scripted::Scripted;
pub(crate) use things::stem;

use super::matching::Matcher;
use super::model::Map;
use super::physics::Engine;
use crate::platform::{LevelName, Thing};
use crate::{Place, PlatformSettings, Problem};
use drawing::Drawing;
use levelproof_script::scene::Motions;
use levelproof_source::{nearest_name, suggest};
use std::path::Path;
use std::sync::Arc;
use tile_sets::TileSet;
use uses::Use;

/// One item of a game file's `ignore_scripts`, as in `door.gd` or `door.gd:_ready`.
#[derive(Clone, Debug)]
pub(crate) struct IgnoredScript {
    pub(crate) written: String,
    pub(crate) place: Place,
}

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

impl Loader<'_> {
    /// A scene's map, unless it is no level and the user has not named it.
    pub(crate) fn map(
        &mut self,
        file: &Path,
        settings: &PlatformSettings,
        is_chosen: bool,
        reads_art: bool,
    ) -> Result<Option<Map>, Problem> {
        let path = self.library.listing.path_of(file);
        if !is_chosen && path.starts_with(listing::ADDONS) {
            return Ok(None);
        }
        let level = match self.level(&path, settings.player.as_ref(), is_chosen)? {
            Ok(level) => level,
            Err(reason) if is_chosen => return Err(reason.problem(file)),
            Err(_) => return Ok(None),
        };
        let matcher = Matcher::new(&settings.selections);
        let probes: Vec<_> = level.objects.iter().map(drawing::probe).collect();
        let choices: Vec<_> = probes.iter().map(|sort| matcher.choice(sort)).collect();
        let uses = uses::uses(&level, &choices);
        let has = |thing| {
            uses.iter()
                .any(|used| matches!(used, Use::Named(entry) if entry.things.contains(&thing)))
        };
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let has_start =
            settings.has_own_start(LevelName { name: &name, file: level.tree.source.name() });
        if !(is_chosen || level.has_player || has_start || has(Thing::Start) || has(Thing::Exit)) {
            return Ok(None);
        }

        let ignored = self.ignored(&settings.ignored_scripts)?;
        let tick_rate = settings.given_tick_rate().or(context::tick_rate(&level.project));
        let scripts = Arc::clone(&self.library.parsed_scripts);
        let motions = Motions::new(
            &level.tree.scene,
            &level.project,
            tick_rate.unwrap_or(settings.movement.tick_rate),
        )
        .sharing(&scripts);
        let scripted = self.scripted(&level, &ignored, &motions);
        let decided = decisions::decide(&level, &uses, &scripted, &motions);
        let mut drawing = Drawing::new(&level, &decided);
        drawing.add_scripts(&scripted, &decided);
        let offset = drawing.offset_of(level.player.node);
        let player = self.player(&level, &decided, &ignored, offset);
        let Drawing { mut map, gaps, nodes, item_nodes, .. } = drawing;
        map.graphics =
            reads_art.then(|| art::graphics(&level, &self.library.listing, &map, &item_nodes));
        map.sorts.extend(probes);
        map.engine = Some(Engine { player, gaps, nodes });
        for object in
            level.objects.iter().filter(|it| it.cell.is_some() && it.nature != Nature::Bare)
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
        let paths = &self.library.listing.paths;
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
