//! Reading a scene that a target names.

use super::listing::project_folder;
use crate::game::AnyGame;
use crate::import::Project;
use crate::import::importer::{Imported, Importer, Request};
use crate::platform::LevelName;
use crate::{GAME_FILE, Problem};
use std::path::Path;

pub(in crate::import) struct Godot;

/// Whether a file has the ending of a text or binary scene.
pub(crate) fn is_scene(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ["tscn", "scn"].iter().any(|own| ending.eq_ignore_ascii_case(own))
}

impl Importer for Godot {
    /// It never asks for the request's text, since the scene may have been read as a part of another.
    fn import(&self, request: &Request) -> Result<Imported, Problem> {
        let (path, files) = (request.path, request.reader.files);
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
fn read(request: &Request, game: Option<&AnyGame>) -> Result<Option<Project>, Problem> {
    let Request { reader, path, is_chosen, .. } = *request;
    let refuse = |problem| if is_chosen { Err(problem) } else { Ok(None) };
    let Some(AnyGame::Platform(game)) = game else {
        let cause = "a Godot scene is read as a platform level, and its game is not one";
        let help = "in the game file, write `game = \"jumper\"`";
        return refuse(Problem::new(path.display(), cause).help(help));
    };
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let file = path.display().to_string();
    if game.settings.skips(LevelName { name: &name, file: &file }) {
        return refuse(Problem::new(file, "the game file has `skip = true` for it"));
    }
    let libraries = reader.libraries.clone().unwrap_or_default();
    let map = libraries.with(path, reader.files, |loader| {
        loader.map(path, &game.settings, is_chosen, reader.reads_art)
    })?;
    Ok(map.map(Project::of_map))
}
