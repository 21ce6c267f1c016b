//! What each tile of a tile map is: its shapes and its data.

use super::cells::Tile;
use super::collision_layers::CollisionLayers;
use super::shapes::{CollisionShape, points};
use super::syntax::spelled;
use super::tree::Tree;
use crate::geometry::Xy;
use levelproof_script::scene::{Lookup, Resource, SceneNode, Transform, Variant};
use levelproof_source::Problem;

/// One collision shape of a tile.
pub(super) struct TileShape {
    /// From the top left of its cell.
    pub(super) form: CollisionShape,
    pub(super) layers: CollisionLayers,
    /// The way in which it blocks, if it blocks only one.
    pub(super) one_way: Option<Xy>,
    /// Whether it drags what stands on it.
    pub(super) has_velocity: bool,
}

/// What a tile set says of one tile.
#[derive(Default)]
pub(super) struct Definition {
    /// What may follow `tile:` in a legend.
    pub(super) names: Vec<String>,
    pub(super) shapes: Vec<TileShape>,
    /// Its custom data, where that is not the default.
    pub(super) data: Vec<(String, String)>,
    /// The path of the scene that it puts in its cell.
    pub(super) scene: Option<String>,
}

/// A tile map's node, and its tile set.
pub(super) struct TileSet<'a> {
    tree: &'a Tree,
    node: usize,
    set: &'a Resource,
    version: u32,
    /// The size of a cell.
    pub(super) cell: Xy,
}

/// Transposes, and then flips within a box of `size` whose top left is the origin.
pub(super) fn flip(tile: Tile, size: Xy) -> Transform {
    let (turned, size) = match tile.is_transposed {
        true => (Transform { x: (0.0, 1.0), y: (1.0, 0.0), origin: (0.0, 0.0) }, (size.1, size.0)),
        false => (Transform::IDENTITY, size),
    };
    let axis = |is_flipped, length: f64| if is_flipped { (-1.0, length) } else { (1.0, 0.0) };
    let (across, down) = (axis(tile.is_flipped_across, size.0), axis(tile.is_flipped_down, size.1));
    Transform { x: (across.0, 0.0), y: (0.0, down.0), origin: (across.1, down.1) }.times(&turned)
}

/// What `compatibility_mode` adds to the shapes of a tile that is not square, before it is flipped.
fn shift_of_godot_3_1(tile: Tile, (width, height): Xy) -> Xy {
    let Tile { is_flipped_across: across, is_flipped_down: down, is_transposed, .. } = tile;
    let is_shifted = |one: bool, other: bool| if is_transposed { one } else { other };
    match width < height {
        true if is_shifted(across, down) => (0.0, height - width),
        false if is_shifted(down, across) => (width - height, 0.0),
        _ => (0.0, 0.0),
    }
}

impl<'a> TileSet<'a> {
    pub(super) fn of(tree: &'a Tree, node: usize, version: u32) -> Result<Option<Self>, Problem> {
        let own = &tree.scene.nodes[node];
        let Some(set) = tree.needed(node, own, "tile_set")? else { return Ok(None) };
        let cell = match version {
            3 => own.vector("cell_size").unwrap_or((64.0, 64.0)),
            _ => set.vector("tile_size").unwrap_or((16.0, 16.0)),
        };
        Ok(Some(Self { tree, node, set, version, cell }))
    }

    fn own(&self) -> &'a SceneNode {
        &self.tree.scene.nodes[self.node]
    }

    /// Whether its cells are rows of rectangles, with each tile where the documents say.
    pub(super) fn is_orthogonal(&self) -> bool {
        let is =
            |owner: &dyn Lookup, name, usual: f64| owner.number(name).is_none_or(|it| it == usual);
        let own = self.own();
        let is_shifted =
            own.flag("compatibility_mode") == Some(true) && !is(own, "cell_tile_origin", 0.0);
        is(self.set, "tile_shape", 0.0)
            && is(own, "mode", 0.0)
            && is(own, "cell_half_offset", 2.0)
            && !is_shifted
    }

    /// The node whose shapes its tiles are. Godot 3 can give them to the body or area above it.
    pub(super) fn collision_owner(&self) -> usize {
        let parent =
            self.own().parent.filter(|_| self.own().flag("collision_use_parent") == Some(true));
        parent.unwrap_or(self.node)
    }

    pub(super) fn has_scenes(&self) -> bool {
        let mut sources = self.set.properties.values().filter_map(Variant::resource);
        sources.any(|source| source.class == "TileSetScenesCollectionSource")
    }

    /// A cell that names no tile has none.
    pub(super) fn definition(&self, tile: Tile) -> Result<Option<Definition>, Problem> {
        if self.version == 3 { self.in_godot_3(tile) } else { self.in_godot_4(tile) }
    }

    fn in_godot_4(&self, tile: Tile) -> Result<Option<Definition>, Problem> {
        let Tile { id, atlas: (column, row), alternative, .. } = tile;
        let Some(source) = self.tree.needed(self.node, self.set, &format!("sources/{id}"))? else {
            return Ok(None);
        };
        if let Some(Variant::File(scene)) = source.value(&format!("scenes/{alternative}/scene")) {
            return Ok(Some(Definition {
                scene: Some(scene.path.clone()),
                ..Definition::default()
            }));
        }
        let key = format!("{column}:{row}/{alternative}");
        if source.value(&key).is_none() {
            return Ok(None);
        }
        let base = format!("{id}/{column}/{row}");
        let mut found = Definition {
            names: vec![format!("{base}/{alternative}"), base],
            ..Definition::default()
        };
        // Points are from the middle of the cell, and are flipped about that.
        let placed =
            Transform::shift((self.cell.0 / 2.0, self.cell.1 / 2.0)).times(&flip(tile, (0.0, 0.0)));
        let prefix = format!("{key}/");
        let after = (std::ops::Bound::Included(prefix.as_str()), std::ops::Bound::Unbounded);
        let own = source.properties.range::<str, _>(after);
        for (name, value) in
            own.map_while(|(name, value)| Some((name.strip_prefix(&prefix)?, value)))
        {
            if let Some(number) = name.strip_prefix("custom_data_") {
                let name = self.set.text(&format!("custom_data_layer_{number}/name"));
                let value = Some(spelled(value)).filter(|it| !matches!(&**it, "" | "0" | "false"));
                found.data.extend(name.map(str::to_owned).zip(value));
            }
            let (Some(polygon), Variant::Numbers(numbers)) = (name.strip_suffix("/points"), value)
            else {
                continue;
            };
            let layer = polygon.split('/').next().unwrap_or_default();
            let Some(bits) = self.set.number(&format!("{layer}/collision_layer")) else { continue };
            let is_one_way = source.flag(&format!("{prefix}{polygon}/one_way")) == Some(true);
            let velocity = source.vector(&format!("{prefix}{layer}/linear_velocity"));
            found.shapes.extend(CollisionShape::polygon(points(numbers)).into_iter().map(|form| {
                TileShape {
                    form: form.transformed(&placed),
                    layers: CollisionLayers { layer: bits as u32, mask: 0 },
                    one_way: is_one_way.then_some((0.0, 1.0)),
                    has_velocity: velocity.is_some_and(|it| it != (0.0, 0.0)),
                }
            }));
        }
        Ok(Some(found))
    }

    fn in_godot_3(&self, tile: Tile) -> Result<Option<Definition>, Problem> {
        let key = |name: &str| format!("{}/{name}", tile.id);
        // Godot skips a tile that has no picture, shapes and all.
        if matches!(self.set.value(&key("texture")), None | Some(Variant::Nil)) {
            return Ok(None);
        }
        let name = self.set.text(&key("name")).unwrap_or_default();
        let is_single = self.set.number(&key("tile_mode")).unwrap_or(0.0) == 0.0;
        let size = match self.set.numbers(&key("region")) {
            _ if !is_single => self.set.vector(&key("autotile/tile_size")).unwrap_or((64.0, 64.0)),
            Some(&[_, _, width, height]) if width * height > 0.0 => (width, height),
            _ => self.cell,
        };
        let mut placed = flip(tile, size);
        if self.own().flag("centered_textures") == Some(true) {
            let (width, height) = if tile.is_transposed { (size.1, size.0) } else { size };
            placed = Transform::shift(((self.cell.0 - width) / 2.0, (self.cell.1 - height) / 2.0))
                .times(&placed);
        }
        if self.own().flag("compatibility_mode") == Some(true)
            && self.own().flag("centered_textures") != Some(true)
        {
            placed = placed.times(&Transform::shift(shift_of_godot_3_1(tile, size)));
        }
        let layers = CollisionLayers::of(&self.tree.scene.nodes[self.collision_owner()]);

        let mut found = Definition {
            names: vec![tile.id.to_string(), name.to_owned()],
            ..Definition::default()
        };
        let listed = self.set.value(&key("shapes")).or(self.set.value(&key("shape")));
        let listed = listed.map_or(&[][..], |it| {
            if it.resource().is_some() { std::slice::from_ref(it) } else { it.items() }
        });
        for entry in listed {
            let (shape, details) = match entry {
                Variant::Dictionary(details) => {
                    (self.tree.needed(self.node, &**details, "shape")?, Some(&**details))
                }
                bare => (bare.resource(), None),
            };
            let (column, row) =
                details.and_then(|it| it.vector("autotile_coord")).unwrap_or_default();
            if !is_single && (column as u16, row as u16) != tile.atlas {
                continue;
            }
            let (transform, is_one_way) = match details {
                Some(details) => (details.numbers("shape_transform"), details.flag("one_way")),
                None => (
                    self.set.numbers(&key("shape_transform")),
                    self.set.flag(&key("shape_one_way")),
                ),
            };
            let offset = self.set.vector(&key("shape_offset")).filter(|_| details.is_none());
            let own = transform.and_then(Transform::from_numbers).or(offset.map(Transform::shift));
            let (placed, is_one_way) =
                (placed.times(&own.unwrap_or(Transform::IDENTITY)), is_one_way == Some(true));
            let forms = shape.and_then(|shape| CollisionShape::of(shape, 3)).unwrap_or_default();
            found.shapes.extend(forms.into_iter().map(|form| TileShape {
                form: form.transformed(&placed),
                layers,
                one_way: is_one_way.then_some(placed.y),
                has_velocity: false,
            }));
        }
        Ok(Some(found))
    }
}
