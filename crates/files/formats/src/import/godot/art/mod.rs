//! What Godot shows of a level as it is saved. Nothing here is a fault, since a level is whole
//! without it.

mod canvas;
mod nodes;
mod textures;
mod tiles;

use super::cells::is_tile_map;
use super::level::SceneLevel;
use super::project_files::ProjectFiles;
use super::things::{is_area, is_body};
use crate::art::{Graphic, Pose, Rgba, Role};
use crate::geometry::Xy;
use crate::map::{EditorMap, Graphics};
use canvas::{CanvasItem, Order};
use levelproof_script::scene::Lookup;
use std::collections::{HashMap, HashSet};
use textures::Textures;

const POSES: [Pose; 4] = [Pose::Idle, Pose::Run, Pose::Jump, Pose::Fall];
/// Godot's own default.
const CLEAR_COLOUR: Rgba = [77, 77, 77, 255];

/// One graphic of a node, in all its places.
struct Drawn {
    order: Order,
    graphic: Graphic,
    role: Role,
    /// Each with the item that owns it.
    places: Vec<(Xy, Option<usize>)>,
}

/// Which of a map's items each picture belongs to.
struct Owners<'a> {
    level: &'a SceneLevel,
    /// The first item of each body or area, or of a thing whose pictures are in none of those.
    of_nodes: HashMap<usize, usize>,
    /// The first item in each cell of a tile map, by the node and the cell's rounded place.
    of_cells: HashMap<(usize, i64, i64), usize>,
}

fn cell_key(node: usize, (x, y): Xy) -> (usize, i64, i64) {
    (node, x.round() as i64, y.round() as i64)
}

impl Owners<'_> {
    /// The outermost body or area of a node's thing that carries it, or else the root of that thing.
    fn carrier(&self, node: usize) -> usize {
        let scene = &self.level.tree.scene;
        let chain = self.level.things.chain(scene, node);
        let carries =
            |&it: &usize| it > 0 && (is_body(&scene.nodes[it]) || is_area(&scene.nodes[it]));
        chain.iter().copied().rfind(carries).or(chain.last().copied()).unwrap_or(node)
    }

    /// `pictured` are the carriers that have pictures. Gives the owner of each item that is not its own.
    fn add(
        &mut self,
        map: &EditorMap,
        item_nodes: &[usize],
        pictured: &HashSet<usize>,
    ) -> HashMap<usize, usize> {
        let (scene, mut owners) = (&self.level.tree.scene, HashMap::new());
        for (index, (item, &node)) in map.items.iter().zip(item_nodes).enumerate() {
            let first = if is_tile_map(&scene.nodes[node]) {
                *self.of_cells.entry(cell_key(node, item.at)).or_insert(index)
            } else {
                let carrier = Some(self.carrier(node)).filter(|it| pictured.contains(it));
                let holder = carrier.unwrap_or_else(|| self.level.things.root(scene, node));
                *self.of_nodes.entry(holder).or_insert(index)
            };
            owners.extend((first != index).then_some((index, first)));
        }
        owners
    }
}

/// `item_nodes` has the node of each of the map's items.
pub(super) fn graphics(
    level: &SceneLevel,
    listing: &ProjectFiles,
    map: &EditorMap,
    item_nodes: &[usize],
) -> Graphics {
    let (scene, settings) = (&level.tree.scene, &level.project.settings);
    let textures = Textures { listing };
    let shown: Vec<_> = canvas::items(level).into_iter().enumerate().collect();
    let shown: Vec<_> = shown.into_iter().filter_map(|(node, it)| Some((node, it?))).collect();
    let picture = |node: usize, item: &CanvasItem, pose| {
        Some(item.applied_to(nodes::graphic(&scene.nodes[node], item.size, pose, &textures)?))
    };

    let mut owners = Owners { level, of_nodes: HashMap::new(), of_cells: HashMap::new() };
    let pictured = shown.iter().filter(|(node, item)| picture(*node, item, None).is_some());
    let pictured = pictured.map(|&(node, _)| owners.carrier(node)).collect();
    let clear = ["rendering/environment/defaults", "rendering/environment"]
        .iter()
        .find_map(|section| textures::colour(settings, &format!("{section}/default_clear_color")));
    let mut graphics = Graphics::on(Some(clear.unwrap_or(CLEAR_COLOUR)));
    graphics.owners = owners.add(map, item_nodes, &pictured);
    graphics.has_player = true;

    let collider = level.player.collider;
    let from_feet = (-collider.centre().0, -collider.bottom);
    let mut all = Vec::new();
    for (node, item) in &shown {
        let is_player = item.is_in_level && scene.ancestry(*node).any(|it| it == level.player.node);
        let drawn =
            |graphic, role, place| Drawn { order: item.order, graphic, role, places: vec![place] };
        if is_tile_map(&scene.nodes[*node]) {
            let owner = |place| owners.of_cells.get(&cell_key(*node, place)).copied();
            all.extend(tiles::drawn(level, *node, item, &textures, owner));
        } else if is_player {
            let is_animated = scene.nodes[*node].class.starts_with("Animated");
            let poses = if is_animated { POSES.map(Some).to_vec() } else { vec![None] };
            all.extend(poses.into_iter().filter_map(|pose| {
                Some(drawn(picture(*node, item, pose)?, Role::Player(pose), (from_feet, None)))
            }));
        } else if let Some(graphic) = picture(*node, item, None) {
            let owner = owners.of_nodes.get(&owners.carrier(*node)).filter(|_| item.is_in_level);
            // A path or another node may have put its thing elsewhere.
            let at = owner.map_or((0.0, 0.0), |&item| map.items[item].at);
            all.push(drawn(graphic, Role::Scenery, (at, owner.copied())));
        }
    }
    all.sort_by_key(|drawn| drawn.order);
    for Drawn { graphic, role, places, .. } in all {
        let (graphic, first) = (graphics.add(graphic), graphics.placed.len());
        graphics.begin_layer();
        places.into_iter().for_each(|(at, owner)| graphics.place(graphic, at, owner));
        graphics.placed[first..].iter_mut().for_each(|placed| placed.role = role);
    }
    graphics
}

fn whole_number(owner: &impl Lookup, name: &str) -> i32 {
    owner.number(name).unwrap_or(0.0) as i32
}
