//! Reading one level of an editor's file for an editor of its game file, which needs it even while
//! the legend leaves it without a start or a goal.

use super::{Inventory, listing};
use crate::art::ArtLayout;
use crate::game::AnyGame;
use crate::import::{Matcher, Project, Request, Role, Space, godot, maps_listed, push};
use crate::kind::Kind;
use crate::likeness::is_editor_json;
use crate::platform::{self, LevelName, Portals, Thing};
use crate::{GAME_FILE, Look, Reader};
use std::path::{Path, PathBuf};

impl Reader<'_> {
    /// Whether a file is a Tiled map or world, an LDtk project, a Godot scene or in the JSON form.
    pub fn is_editors_map(&self, path: &Path) -> bool {
        let by_text = |text: &str| match Kind::of(path, text) {
            Kind::PerhapsEditor => is_editor_json(text),
            kind => kind == Kind::Editor,
        };
        Kind::by_extension(path) == Some(Kind::Editor)
            || self.files.source(path).is_ok_and(|source| by_text(source.text()))
    }

    /// The game file that an editor's map takes when none is named.
    pub fn game_file_near(&self, map: &Path) -> Option<PathBuf> {
        let of_world = || self.nearest_game_folder(maps_listed(map, self.files).first()?);
        self.nearest_game_folder(map).or_else(of_world).map(|folder| folder.join(GAME_FILE))
    }

    /// What is in the level of an editor's file that has this index, if the file and its game can be read.
    pub fn inventory(&self, path: &Path, index: usize) -> Option<Inventory> {
        let (project, game) = self.project(path)?;
        match &game {
            AnyGame::Push(game) => {
                let space = Space::alone(project.maps.get(index)?.as_ref().ok()?);
                let matcher = Matcher::new(&game.settings.selections);
                let first_cell = push::first_cell(space.first(), &matcher);
                let elements = listing::elements(&listing::placed(&space), &matcher, first_cell);
                let empty = levelproof_push::Thing::Floor;
                let guessed = game.settings.guessed.iter().map(|part| part.word()).collect();
                Some(Inventory { guessed, ..Inventory::new(&space, elements, &matcher, empty) })
            }
            AnyGame::Platform(game) => {
                let (settings, matcher) = (&game.settings, Matcher::new(&game.settings.selections));
                let kept = project.kept(settings);
                let spaces = project.spaces(settings, &kept, &Portals::new(&kept, &matcher));
                let space = spaces.get(index)?.as_ref().ok()?;
                let first_cell = platform::first_cell(space, settings, &matcher);
                // A scene's map has only what the legend has let into the level.
                let elements = if godot::is_scene(path) {
                    let mut player = listing::placed(space);
                    player.retain(|found| found.sort.physics.role == Some(Role::Start));
                    let objects = godot::found(self, path, settings)?;
                    let mut elements = listing::elements(&objects, &matcher, first_cell);
                    elements.extend(listing::elements(&player, &matcher, first_cell));
                    elements
                } else {
                    listing::elements(&listing::placed(space), &matcher, first_cell)
                };
                let table = settings.of_level(LevelName::of(space.first()));
                Some(Inventory {
                    guessed: settings.guessed().map(|part| part.word()).collect(),
                    table: table.map(|table| table.name.clone()),
                    ..Inventory::new(space, elements, &matcher, Thing::Shadow)
                })
            }
            AnyGame::Plan(_) => None,
        }
    }

    /// As much of that level as can be drawn, when [`Reader::read`] refuses it.
    pub fn sketch_of_map(&self, path: &Path, index: usize) -> Option<Look> {
        Some(self.sketch_with_art(path, index)?.0)
    }

    pub(crate) fn sketch_with_art(
        &self,
        path: &Path,
        index: usize,
    ) -> Option<(Look, Option<ArtLayout>)> {
        let (project, game) = self.project(path)?;
        match &game {
            AnyGame::Push(game) => push::sketch(project.maps.get(index)?.as_ref().ok()?, game),
            AnyGame::Platform(game) => {
                let matcher = Matcher::new(&game.settings.selections);
                let kept = project.kept(&game.settings);
                let portals = Portals::new(&kept, &matcher);
                let spaces = project.spaces(&game.settings, &kept, &portals);
                let space = spaces.get(index)?.as_ref().ok()?;
                platform::drawn_sketch(space, game, &matcher, &portals)
            }
            AnyGame::Plan(_) => None,
        }
    }

    fn project(&self, path: &Path) -> Option<(Project, AnyGame)> {
        let request = Request::new(self, path, true);
        let project = request.import().ok()??;
        let game = request.game_of(&project).ok()??;
        Some((project, game))
    }
}
