//! What a reader can tell of a Godot project as a whole: its player, and its name.

use super::Reader;
use super::target::Target;
use crate::import::godot::{is_scene, settings_in};
use crate::nearby::{PROJECT_FILE, project_folder};
use crate::{GameTitle, Loaded, PlatformEntry};
use levelproof_source::{Files, Problem};
use std::path::Path;

impl Reader<'_> {
    /// The first scene under a game file's folder that is a level, with its player. The reader must
    /// have been given that game. There is none if the game is played without a scene's player.
    pub fn first_scene(&self, game_file: &Path) -> Result<Option<Box<PlatformEntry>>, Problem> {
        let Some(settings) = self.platform_game().map(|game| &game.settings) else {
            return Ok(None);
        };
        let is_in_project = || project_folder(game_file, self.files).is_some();
        let is_left_to_scenes = !settings.has_own_movement() && self.files.has(game_file);
        if !(settings.player.is_some() || is_left_to_scenes && is_in_project()) {
            return Ok(None);
        }
        let folder = game_file.parent().filter(|folder| !folder.as_os_str().is_empty());
        let targets = Target::expand(folder.unwrap_or(Path::new(".")).as_os_str());
        let scenes = targets.iter().flatten().filter(|target| is_scene(target.path()));
        let mut fault = None;
        for level in scenes.flat_map(|scene| self.read(scene).levels) {
            match level {
                Ok(Loaded::Platform(entry)) => return Ok(Some(entry)),
                Ok(_) => {}
                Err(problem) => _ = fault.get_or_insert(problem),
            }
        }
        let no_level = settings.player.as_ref().map(|player| {
            let cause = format!("no scene in its folder is a level for the player {}", player.path);
            Problem::new(game_file.display(), cause).help("name a level's scene in its place")
        });
        fault.or(no_level).map_or(Ok(None), Err)
    }
}

impl GameTitle {
    /// The name of the Godot project that a scene is in.
    pub fn of_godot_project(scene: &Path, files: &dyn Files) -> Option<Self> {
        let source = files.source(&project_folder(scene, files)?.join(PROJECT_FILE)).ok()?;
        let settings = settings_in(&source).ok()?;
        let name = settings.get("application/config/name")?.text()?.trim();
        let offset = source.text().find("config/name").unwrap_or(0);
        (!name.is_empty()).then(|| Self::plain(name, |cause| source.problem(offset, cause)))
    }
}
