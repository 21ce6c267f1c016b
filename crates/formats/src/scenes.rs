//! Reading a Godot scene that a target names.

use crate::editors::{Project, godot};
use crate::game::AnyGame;
use crate::platform::LevelName;
use crate::{Collection, GAME_FILE, Problem, Reader, Target};
use std::path::Path;

impl Reader<'_> {
    pub(crate) fn scene(&self, target: &Target) -> Result<Collection, Problem> {
        let (path, is_chosen) = (target.path(), !target.is_incidental());
        let folder = godot::project_folder(path, self.files);
        if folder.is_none() && !is_chosen {
            return Ok(Collection::default());
        }
        if !self.files.has(path) {
            self.files.bytes(path)?;
        }
        let game = self.game_for(path)?;
        let usual = || AnyGame::built_in("jumper");
        let Some(project) =
            self.scene_project(path, game.clone().or_else(usual).as_ref(), is_chosen)?
        else {
            return Ok(Collection::default());
        };
        let game = game.ok_or_else(|| {
            let folder = folder.filter(|it| !it.as_os_str().is_empty()).unwrap_or(".".into());
            let cause =
                format!("no {GAME_FILE} beside this scene or above it says what its areas are");
            let help = format!(
                "run `levelproof init {}` to write one, or name one with --game",
                folder.display()
            );
            Problem::new(path.display(), cause).help(help)
        })?;
        Ok(project.levels(&game))
    }

    /// A scene's map, unless it is skipped or is no level, and the user has not named it.
    pub(crate) fn scene_project(
        &self,
        path: &Path,
        game: Option<&AnyGame>,
        is_chosen: bool,
    ) -> Result<Option<Project>, Problem> {
        let Some(AnyGame::Platform(game)) = game else {
            let problem = Problem::new(
                path.display(),
                "a Godot scene is read as a platform level, and its game is not one",
            );
            return if is_chosen {
                Err(problem.help("in the game file, write `game = \"jumper\"`"))
            } else {
                Ok(None)
            };
        };
        let (name, file) =
            (path.file_stem().unwrap_or_default().to_string_lossy(), path.display().to_string());
        if game.settings.skips(LevelName { name: &name, file: &file }) {
            let problem = Problem::new(file, "the game file has `skip = true` for it");
            return if is_chosen { Err(problem) } else { Ok(None) };
        }
        let libraries = self.libraries.clone().unwrap_or_default();
        let map = libraries
            .with(path, self.files, |loader| loader.map(path, &game.settings, is_chosen))?;
        Ok(map.map(Project::of_map))
    }
}
