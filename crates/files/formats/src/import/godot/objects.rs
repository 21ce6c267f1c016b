//! The bodies, areas, tiles and markers of a level, as its player would meet them.

use super::cells;
use super::cells::{Tile, is_tile_map};
use super::collision_layers::CollisionLayers;
use super::contact::{Listener, shapes_of};
use super::player::Player;
use super::shapes::CollisionShape;
use super::things::{ThingIndex, is_area, is_body, stem};
use super::tile_sets::{Definition, TileSet};
use super::tree::Tree;
use crate::geometry::{Rect, Xy};
use crate::legend::{Label, Rank};
use crate::map::Properties;
use levelproof_script::scene::{Lookup, Project, SceneNode, Transform};
use levelproof_source::Problem;
use std::collections::BTreeMap;

/// The most tiles of a level, with each of their shapes counted.
const MAX_TILES: usize = 2_000_000;

/// How the player meets an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CollisionKind {
    Solid,
    OneWay,
    /// It blocks from one side, and that is not its top.
    Sideways,
    /// The player passes through it, and it or they take notice.
    Touched,
    /// It has a shape, and as the scene is saved the player cannot meet that.
    Inert,
    /// A node or a tile with no shape.
    Bare,
}

/// A body's shape, an area, a marker, or all the copies of a tile in a layer.
pub(crate) struct Object {
    /// The body, area, tile map or marker.
    pub(crate) node: usize,
    pub(crate) collision_kind: CollisionKind,
    /// The nodes whose places are those of its shapes.
    pub(super) shape_nodes: Vec<usize>,
    /// In the level's pixels, before any of `places` is added. One that is bare has a point or a cell.
    pub(crate) forms: Vec<CollisionShape>,
    /// A tile has one for each cell that shows it.
    pub(crate) places: Vec<Xy>,
    /// A tile's cell, before any of `places` is added.
    pub(crate) cell: Option<Rect>,
    /// The player's shapes that it meets, besides by blocking.
    pub(super) sensors: Vec<CollisionShape>,
    pub(super) layers: Option<CollisionLayers>,
    /// Whether it drags what stands on it.
    pub(super) has_velocity: bool,
    pub(crate) labels: Vec<Label>,
    /// What `layer:` selects it by.
    pub(crate) holders: Vec<String>,
    /// Exported variables, or a tile's custom data.
    pub(crate) properties: Properties,
}

impl Object {
    pub(crate) fn blocks(&self) -> bool {
        matches!(
            self.collision_kind,
            CollisionKind::Solid | CollisionKind::OneWay | CollisionKind::Sideways
        )
    }
}

/// Lists the objects of a scene.
pub(super) struct ObjectFinder<'a> {
    pub(super) tree: &'a Tree,
    pub(super) things: &'a ThingIndex,
    pub(super) player: &'a Player,
    pub(super) project: &'a Project,
}

/// Only a node that could be meant to mark a place is offered to the legend.
fn is_marker(node: &SceneNode) -> bool {
    let is_drawn = node.class.contains("Sprite") || &*node.class == "Node2D";
    matches!(&*node.class, "Marker2D" | "Position2D")
        || is_drawn && node.children.is_empty()
        || !node.scenes.is_empty() && (is_drawn || node.class.ends_with("2D"))
}

impl ObjectFinder<'_> {
    pub(super) fn objects(&self) -> Result<Vec<Object>, Problem> {
        let scene = &self.tree.scene;
        let mut has_shapes = vec![false; scene.nodes.len()];
        for (index, node) in scene.nodes.iter().enumerate().rev() {
            has_shapes[index] |=
                is_area(node) || is_body(node) || is_tile_map(node) || index == self.player.node;
            node.parent.into_iter().for_each(|parent| has_shapes[parent] |= has_shapes[index]);
        }
        let (mut objects, mut tile_count) = (Vec::new(), 0);
        for (index, node) in scene.nodes.iter().enumerate() {
            if scene.ancestry(index).any(|it| it == self.player.node) {
                continue;
            }
            if is_area(node) {
                objects.extend(self.area(index)?);
            } else if is_body(node) {
                objects.extend(self.body(index)?);
            } else if is_tile_map(node) {
                objects.extend(self.tiles(index, &mut tile_count)?);
            } else if is_marker(node)
                && !has_shapes[index]
                && self.things.root(scene, index) == index
            {
                let point = scene.global_transform(index).origin;
                let mut marker = self.object(
                    index,
                    CollisionKind::Bare,
                    vec![CollisionShape::Segment([point; 2])],
                    None,
                );
                // A picture that is among the traps is not one of them.
                marker
                    .labels
                    .retain(|label| label.rank > Rank::Layer || label.text.starts_with("scene:"));
                objects.push(marker);
            }
        }
        Ok(objects)
    }

    fn object(
        &self,
        node: usize,
        collision_kind: CollisionKind,
        forms: Vec<CollisionShape>,
        layers: Option<CollisionLayers>,
    ) -> Object {
        let scene = &self.tree.scene;
        let (mut labels, holders) =
            (self.things.labels(scene, node, self.project), self.things.layers(scene, node));
        let layers_named = holders.iter().flat_map(|name| [name, stem(name)]);
        labels.extend(layers_named.map(|name| Label::new(Rank::Layer, "layer", name)));
        let in_layers = layers.into_iter().flat_map(|layers| layers.names(self.project));
        labels.extend(in_layers.map(|name| Label::new(Rank::OfLayer, "collision", name)));
        Object {
            node,
            collision_kind,
            shape_nodes: vec![node],
            forms: forms.iter().map(|form| form.transformed(&Transform::IDENTITY)).collect(),
            places: vec![(0.0, 0.0)],
            cell: None,
            sensors: Vec::new(),
            layers,
            has_velocity: false,
            labels,
            holders,
            properties: self.things.properties(scene, node),
        }
    }

    /// Godot 4 takes a node out of the physics while it does not process.
    fn is_processed(&self, node: usize) -> bool {
        const INHERIT: f64 = 0.0;
        const DISABLED: f64 = 4.0;
        let scene = &self.tree.scene;
        let mut modes =
            scene.ancestry(node).filter_map(|it| scene.nodes[it].number("process_mode"));
        self.project.version == 3 || modes.find(|&mode| mode != INHERIT) != Some(DISABLED)
    }

    fn area(&self, node: usize) -> Result<Vec<Object>, Problem> {
        let (scene, version) = (&self.tree.scene, self.project.version);
        let sensors = self.player.forms_meeting_area(&Listener::new(scene, node), version);
        let mut shapes = shapes_of(self.tree, node, version)?;
        shapes.retain(|shape| !shape.forms.is_empty());
        let is_live = !sensors.is_empty() && self.is_processed(node);
        let (live, inert): (Vec<_>, Vec<_>) =
            shapes.into_iter().partition(|shape| is_live && shape.is_enabled);
        let groups = [(CollisionKind::Touched, live), (CollisionKind::Inert, inert)];
        let objects = groups.into_iter().filter(|(_, shapes)| !shapes.is_empty()).map(
            |(collision_kind, shapes)| {
                let forms = shapes.iter().flat_map(|shape| shape.forms.iter().cloned()).collect();
                Object {
                    shape_nodes: shapes.iter().map(|shape| shape.node).collect(),
                    sensors: sensors.clone(),
                    ..self.object(
                        node,
                        collision_kind,
                        forms,
                        Some(CollisionLayers::of(&scene.nodes[node])),
                    )
                }
            },
        );
        Ok(objects.collect())
    }

    /// What a shape of a body or a tile is to the player, and the player's areas that it sets off.
    fn meeting(
        &self,
        layers: CollisionLayers,
        one_way: Option<Xy>,
        is_enabled: bool,
    ) -> (CollisionKind, Vec<CollisionShape>) {
        let sensors = self.player.forms_sensing_body(layers, self.project.version);
        let blocks = self.player.layers.meets(layers, self.project.version);
        let collision_kind = match one_way {
            _ if !is_enabled || !blocks && sensors.is_empty() => CollisionKind::Inert,
            _ if !blocks => CollisionKind::Touched,
            None => CollisionKind::Solid,
            // A one-way shape that is tilted by less than 45 degrees is still stood on.
            Some((across, down)) if down > across.abs() => CollisionKind::OneWay,
            Some(_) => CollisionKind::Sideways,
        };
        (collision_kind, sensors)
    }

    fn body(&self, node: usize) -> Result<Vec<Object>, Problem> {
        let own = &self.tree.scene.nodes[node];
        let layers = CollisionLayers::of(own);
        let shapes = shapes_of(self.tree, node, self.project.version)?.into_iter();
        let objects = shapes.filter(|shape| !shape.forms.is_empty()).map(|shape| {
            let (collision_kind, sensors) =
                self.meeting(layers, shape.one_way, shape.is_enabled && self.is_processed(node));
            Object {
                shape_nodes: vec![shape.node],
                sensors,
                has_velocity: own
                    .vector("constant_linear_velocity")
                    .is_some_and(|it| it != (0.0, 0.0)),
                ..self.object(node, collision_kind, shape.forms, Some(layers))
            }
        });
        Ok(objects.collect())
    }

    fn tiles(&self, node: usize, count: &mut usize) -> Result<Vec<Object>, Problem> {
        let (tree, version) = (self.tree, self.project.version);
        let Some(set) = TileSet::of(tree, node, version)? else { return Ok(Vec::new()) };
        let transform = tree.scene.global_transform(node);
        let mut objects = Vec::new();
        for layer in layers_of(tree, node, version)? {
            let mut places: BTreeMap<Tile, Vec<Xy>> = BTreeMap::new();
            for &((column, row), tile) in &layer.cells {
                let place =
                    transform.turn((f64::from(column) * set.cell.0, f64::from(row) * set.cell.1));
                places.entry(tile).or_default().push(super::shapes::rounded_point(place));
            }
            for (tile, places) in places {
                let Some(definition) = set.definition(tile)?.filter(|it| it.scene.is_none()) else {
                    continue;
                };
                *count += places.len() * definition.shapes.len().max(1);
                if *count > MAX_TILES {
                    let cause = format!(
                        "the level is too large: the limit is {MAX_TILES} tiles and shapes"
                    );
                    return Err(tree.heading(node).problem(cause));
                }
                let cell =
                    CollisionShape::Polygon(Rect::new((0.0, 0.0), set.cell).corners().into())
                        .transformed(&transform);
                for mut object in self.of_tile(
                    node,
                    set.collision_owner(),
                    &definition,
                    &transform,
                    layer.collides,
                    &cell,
                ) {
                    object.places = places.clone();
                    object.cell = Some(cell.bounds());
                    object.labels.extend(
                        layer.name.iter().map(|name| Label::new(Rank::OfLayer, "layer", name)),
                    );
                    object.holders.splice(0..0, layer.name.clone());
                    objects.push(object);
                }
            }
        }
        Ok(objects)
    }

    /// One for each way in which its shapes, which are those of `owner`, meet the player.
    fn of_tile(
        &self,
        node: usize,
        owner: usize,
        tile: &Definition,
        transform: &Transform,
        collides: bool,
        cell: &CollisionShape,
    ) -> Vec<Object> {
        let mut objects: Vec<Object> = Vec::new();
        let scene = &self.tree.scene;
        let area = is_area(&scene.nodes[owner]).then(|| {
            self.player.forms_meeting_area(&Listener::new(scene, owner), self.project.version)
        });
        for shape in &tile.shapes {
            let (collision_kind, sensors) = match area.clone() {
                Some(sensors) => (
                    if sensors.is_empty() { CollisionKind::Inert } else { CollisionKind::Touched },
                    sensors,
                ),
                None => {
                    self.meeting(shape.layers, shape.one_way.map(|it| transform.turn(it)), collides)
                }
            };
            let form = shape.form.transformed(transform);
            match objects
                .iter_mut()
                .find(|it| it.collision_kind == collision_kind && it.layers == Some(shape.layers))
            {
                Some(alike) => alike.forms.push(form),
                None => objects.push(Object {
                    sensors,
                    has_velocity: shape.has_velocity,
                    ..self.object(node, collision_kind, vec![form], Some(shape.layers))
                }),
            }
        }
        if objects.is_empty() {
            objects.push(self.object(node, CollisionKind::Bare, vec![cell.clone()], None));
        }
        for object in &mut objects {
            // A tile is picked more closely by its own data than by the name of its whole map.
            object.labels.iter_mut().for_each(|label| label.rank = label.rank.min(Rank::OfLayer));
            object
                .labels
                .extend(tile.names.iter().map(|name| Label::new(Rank::Tile, "tile", name)));
            for (name, value) in &tile.data {
                object.labels.extend(
                    (value == "true").then(|| Label::new(Rank::Property, "property", name)),
                );
                object.labels.push(Label::new(
                    Rank::Property,
                    "property",
                    format!("{name}={value}"),
                ));
            }
            object.properties = tile.data.iter().cloned().collect();
        }
        objects
    }
}

pub(super) fn layers_of(
    tree: &Tree,
    node: usize,
    version: u32,
) -> Result<Vec<cells::Layer>, Problem> {
    cells::layers(&tree.scene.nodes[node], version).map_err(|cause| {
        let problem =
            tree.heading(node).problem(format!("`{}`: {cause}", tree.scene.path_of(node)));
        problem.help("open the scene in Godot, and save it again")
    })
}
