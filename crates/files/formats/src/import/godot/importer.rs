//! Reading a scene that a target names.

use crate::import::{ImportRequest, Imported, Importer};
use crate::kinds::AnyGame;
use crate::map::{LevelName, MapProject};
use crate::nearby::project_folder;
use crate::{GAME_FILE, PlatformSettings};
use levelproof_source::Problem;
use std::path::Path;

/// The importer of Godot's scenes.
pub(crate) struct Godot;

/// Whether a file has the ending of a text or binary scene.
pub(crate) fn is_scene(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ["tscn", "scn"].iter().any(|own| ending.eq_ignore_ascii_case(own))
}

impl Importer for Godot {
    /// It never asks for the request's text, since the scene may have been read as a part of another.
    fn import(&self, request: &ImportRequest) -> Result<Imported, Problem> {
        let (path, files) = (request.path, request.context.files());
        if !is_scene(path) {
            return Ok(Imported::Foreign);
        }
        let folder = project_folder(path, files);
        if folder.is_none() && !request.is_chosen {
            return Ok(Imported::NoLevel);
        }
        if !files.has(path) {
            files.bytes(path)?;
        }
        let game = request.game()?;
        let usual = || AnyGame::built_in("jumper");
        match read(request, game.clone().or_else(usual).as_ref())? {
            None => Ok(Imported::NoLevel),
            Some(project) if game.is_some() => Ok(Imported::Maps(project)),
            Some(_) => {
                let folder = folder.filter(|it| !it.as_os_str().is_empty()).unwrap_or(".".into());
                let cause =
                    format!("no {GAME_FILE} beside this scene or above it says what its areas are");
                let help = format!(
                    "run `levelproof init {}` to write one, or name one with --game",
                    folder.display()
                );
                Err(Problem::new(path.display(), cause).help(help))
            }
        }
    }
}

/// A scene's map, unless it is skipped or is no level, and the user has not named it.
fn read(request: &ImportRequest, game: Option<&AnyGame>) -> Result<Option<MapProject>, Problem> {
    let ImportRequest { context, path, is_chosen, .. } = *request;
    let refuse = |problem| if is_chosen { Err(problem) } else { Ok(None) };
    let Some(game) = game.and_then(AnyGame::of_kind::<PlatformSettings>) else {
        let cause = "a Godot scene is read as a platform level, and its game is not one";
        let help = "in the game file, write `game = \"jumper\"`";
        return refuse(Problem::new(path.display(), cause).help(help));
    };
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let file = path.display().to_string();
    if game.settings.skips(LevelName { name: &name, file: &file }) {
        return refuse(Problem::new(file, "the game file has `skip = true` for it"));
    }
    let map = context.godot_projects().with(path, context.files(), |loader| {
        loader.map(path, &game.settings, is_chosen, context.reads_art())
    })?;
    Ok(map.map(MapProject::of_map))
}
