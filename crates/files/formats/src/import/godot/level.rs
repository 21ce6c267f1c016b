//! A scene as a level: its whole tree, with its player in it.

use super::cells::is_tile_map;
use super::loader::ProjectLoader;
use super::objects::{Object, ObjectFinder, layers_of};
use super::player;
use super::player::Player;
use super::project_files::{ADDONS, ROOT, ending};
use super::things::{ThingIndex, is_body};
use super::tile_sets::TileSet;
use super::tree::Tree;
use crate::kinds::platform::PlayerScene;
use levelproof_script::scene::{Project, Scene, Variant};
use levelproof_source::Problem;
use std::path::PathBuf;
use std::sync::Arc;

/// A scene that is a level, with its player and its objects.
pub(crate) struct SceneLevel {
    /// As in `res://levels/cave.tscn`.
    pub(crate) path: String,
    pub(crate) project: Arc<Project>,
    pub(crate) tree: Tree,
    pub(crate) things: ThingIndex,
    pub(crate) player: Player,
    /// Whether the scene has the player in it. If not, something else must say where they start.
    pub(crate) has_player: bool,
    pub(crate) objects: Vec<Object>,
}

/// Why a scene is no level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NoLevel {
    NoGround,
    NoPlayer,
    /// It only holds another scene that is one.
    Wrapper,
}

/// Whether there is something that could be stood on, under `from` and apart from the player.
fn has_ground(scene: &Scene, from: usize, player: Option<usize>) -> bool {
    let has_cells = |data: &Variant| match data {
        Variant::Numbers(numbers) => !numbers.is_empty(),
        Variant::Bytes(bytes) => bytes.len() > 2,
        _ => false,
    };
    scene.subtree(from).filter(|&it| scene.ancestry(it).all(|above| Some(above) != player)).any(
        |index| {
            let node = &scene.nodes[index];
            let mut data = node.properties.iter().filter(|(name, _)| name.ends_with("_data"));
            is_tile_map(node) && data.any(|(_, data)| has_cells(data))
                || index != from && is_body(node) && !player::is_character(&node.class)
        },
    )
}

impl ProjectLoader<'_> {
    /// `is_chosen` says that the user named the scene, so that one which only holds a level is read as one.
    pub(crate) fn level(
        &mut self,
        path: &str,
        usual_player: Option<&PlayerScene>,
        is_chosen: bool,
    ) -> Result<Result<SceneLevel, NoLevel>, Problem> {
        let shared = self.tree(path)?;
        let usual = usual_player.map(|it| self.player_scene(it)).transpose()?;
        let scene = &shared.scene;
        let is_usual = |&node: &usize| {
            scene.nodes[node].scenes.iter().any(|it| Some(&**it) == usual.as_deref())
        };
        let found = scene.subtree(0).find(is_usual).map(|instance| player::within(scene, instance));
        let found = found.or_else(|| Some(player::likeliest(scene, 0)?.0));
        let is_ground = has_ground(scene, 0, found);
        // What is missing may be the very ground, or the player.
        if let Some(fault) =
            shared.fault().filter(|_| is_chosen || is_ground || found.is_some() || shared.has_cycle)
        {
            return Err(fault.clone());
        }
        if !is_ground || found == Some(0) {
            return Ok(Err(NoLevel::NoGround));
        }
        let is_level = |node: usize| {
            node > 0 && !scene.nodes[node].scenes.is_empty() && has_ground(scene, node, found)
        };
        let owners = found.into_iter().flat_map(|node| {
            std::iter::successors(scene.nodes[node].owner, |&it| scene.nodes[it].owner)
        });
        if !is_chosen && owners.into_iter().any(is_level) {
            return Ok(Err(NoLevel::Wrapper));
        }

        let project = Arc::clone(&self.cache.project);
        let mut tree = Tree::clone(&shared);
        self.add_scene_tiles(&mut tree, project.version)?;
        let node = match (found, usual) {
            (Some(node), _) => node,
            (None, Some(usual)) => {
                let heading = tree.heading(0);
                let instance = self.instantiate(&mut tree, &usual, Some(0), &heading)?;
                tree.headings[instance].insert(0, heading);
                player::within(&tree.scene, instance)
            }
            (None, None) => return Ok(Err(NoLevel::NoPlayer)),
        };
        tree.fault().cloned().map_or(Ok(()), Err)?;
        let (things, player) =
            (ThingIndex::new(&tree.scene), Player::new(&tree, node, project.version)?);
        let objects =
            ObjectFinder { tree: &tree, things: &things, player: &player, project: &project }
                .objects()?;
        let (path, has_player) = (path.to_owned(), found.is_some());
        Ok(Ok(SceneLevel { path, project, tree, things, player, has_player, objects }))
    }

    /// The path of every scene but those of add-ons.
    pub(crate) fn scenes(&self) -> Vec<String> {
        let paths = self.cache.listing.paths.iter();
        paths
            .filter(|path| ending(path).ends_with("scn") && !path.starts_with(ADDONS))
            .cloned()
            .collect()
    }

    pub(crate) fn file_of(&self, path: &str) -> PathBuf {
        self.cache.listing.on_disk(path)
    }

    /// Of some scenes, the one that is most like a player's own.
    pub(crate) fn likeliest_player(&mut self, paths: &[String]) -> Option<String> {
        let likeness = |path: &String| {
            let scene = &self.tree(path).ok()?.scene;
            let (node, likeness) = player::likeliest(scene, 0)?;
            let is_own = scene.nodes[node].scenes.first().is_none_or(|own| **own == **path);
            (is_own && !has_ground(scene, 0, Some(node))).then(|| (likeness, path.clone()))
        };
        paths.iter().filter_map(likeness).max().map(|(_, path)| path)
    }

    fn player_scene(
        &mut self,
        PlayerScene { path, place }: &PlayerScene,
    ) -> Result<String, Problem> {
        let path = self.locate(path, ROOT);
        self.tree(&path).map_err(|problem| {
            match place.as_ref().filter(|_| problem.place.is_none()) {
                Some(place) => {
                    place.problem(format!("player {path}: {}", problem.cause)).help_from(problem)
                }
                None => problem,
            }
        })?;
        Ok(path)
    }

    /// Godot makes an instance in the middle of each cell whose tile is a scene.
    fn add_scene_tiles(&mut self, tree: &mut Tree, version: u32) -> Result<(), Problem> {
        let maps = (0..tree.scene.nodes.len())
            .filter(|&it| version > 3 && is_tile_map(&tree.scene.nodes[it]));
        for map in maps.collect::<Vec<_>>() {
            let Some(set) = TileSet::of(tree, map, version)?.filter(TileSet::has_scenes) else {
                continue;
            };
            let mut instances = Vec::new();
            for ((column, row), tile) in
                layers_of(tree, map, version)?.into_iter().flat_map(|layer| layer.cells)
            {
                let middle =
                    ((f64::from(column) + 0.5) * set.cell.0, (f64::from(row) + 0.5) * set.cell.1);
                instances.extend(
                    set.definition(tile)?.and_then(|it| it.scene).map(|path| (path, middle)),
                );
            }
            let heading = tree.heading(map);
            for (path, (x, y)) in instances {
                let instance = self.instantiate(tree, &path, Some(map), &heading)?;
                tree.headings[instance].insert(0, heading.clone());
                let properties = &mut tree.scene.nodes[instance].properties;
                let (across, down) = levelproof_script::scene::Transform::of(&*properties).origin;
                properties.insert("position".into(), Variant::Vector(x + across, y + down));
            }
        }
        Ok(())
    }
}
