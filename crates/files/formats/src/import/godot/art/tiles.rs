//! The pictures of a tile map's cells.

use super::canvas::{CanvasItem, Order};
use super::textures::{Textures, colour, region};
use super::{Drawn, whole_number};
use crate::art::{Cutout, Graphic, Region, Role, WHITE};
use crate::geometry::Xy;
use crate::import::godot::cells::{self, Tile};
use crate::import::godot::level::SceneLevel;
use crate::import::godot::tile_sets::{TileSet, flip};
use levelproof_script::scene::{Lookup, Resource, SceneNode, Transform};
use std::collections::BTreeMap;

/// `owner` gives the item in the cell at a place.
pub(super) fn drawn(
    level: &SceneLevel,
    node: usize,
    item: &CanvasItem,
    textures: &Textures,
    owner: impl Fn(Xy) -> Option<usize>,
) -> Vec<Drawn> {
    let (own, version, mut all) =
        (&level.tree.scene.nodes[node], level.project.version, Vec::new());
    let set = TileSet::of(&level.tree, node, version).ok().flatten();
    let Some((cell, set)) = set.map(|set| set.cell).zip(own.resource("tile_set")) else {
        return all;
    };
    for (in_node, layer) in cells::layers(own, version).unwrap_or_default().iter().enumerate() {
        let key = |name| format!("{}{name}", layer.prefix);
        if own.flag(&key("enabled")) == Some(false) {
            continue;
        }
        // With no prefix these are the node's own, which its item has already.
        let (tint, lift) = match layer.prefix.is_empty() {
            true => (None, 0),
            false => (colour(own, &key("modulate")), whole_number(own, &key("z_index"))),
        };
        let mut places: BTreeMap<Tile, Vec<_>> = BTreeMap::new();
        for &((column, row), tile) in &layer.cells {
            let at = item.transform.turn((f64::from(column) * cell.0, f64::from(row) * cell.1));
            places.entry(tile).or_default().push((at, owner(at)));
        }
        for (tile, places) in places {
            let picture = match version {
                3 => in_godot_3(tile, set, own, cell, textures),
                _ => in_godot_4(tile, set, cell, textures),
            };
            let Some((mut graphic, own_lift)) = picture else { continue };
            graphic.tint(tint.unwrap_or(WHITE));
            let z_index = item.order.z_index.saturating_add(lift).saturating_add(own_lift);
            let mut order: Order = item.order;
            order.z_index = z_index;
            order.in_node = in_node;
            all.push(Drawn {
                order,
                graphic: item.applied_to(graphic),
                role: Role::Scenery,
                places,
            });
        }
    }
    all
}

/// From the top left of its cell, with its `z_index`.
fn in_godot_4(tile: Tile, set: &Resource, cell: Xy, textures: &Textures) -> Option<(Graphic, i32)> {
    let source = set.resource(&format!("sources/{}", tile.id))?;
    let sheet = textures.of(source, "texture")?;
    let base = |name: &str| format!("{}:{}/{name}", tile.atlas.0, tile.atlas.1);
    let own = |name: &str| base(&format!("{}/{name}", tile.alternative));
    source.value(&base(&tile.alternative.to_string()))?;

    let vector = |name: &str, usual: f64| source.vector(name).unwrap_or((usual, usual));
    let (margin, gap) = (vector("margins", 0.0), vector("separation", 0.0));
    let (side, span) = (vector("texture_region_size", 16.0), vector(&base("size_in_atlas"), 1.0));
    let pitch = (side.0 + gap.0, side.1 + gap.1);
    let size = (span.0 * pitch.0 - gap.0, span.1 * pitch.1 - gap.1);
    let (columns, apart) = (
        whole_number(source, &base("animation_columns")),
        vector(&base("animation_separation"), 0.0),
    );
    let cutout = |frame: i32| {
        let step = if columns > 0 { (frame % columns, frame / columns) } else { (frame, 0) };
        let column = f64::from(tile.atlas.0) + f64::from(step.0) * (span.0 + apart.0);
        let row = f64::from(tile.atlas.1) + f64::from(step.1) * (span.1 + apart.1);
        let corner = (margin.0 + column * pitch.0, margin.1 + row * pitch.1);
        sheet.clone().cropped(Region::new(corner, size))
    };
    let speed = source.number(&base("animation_speed")).unwrap_or(1.0);
    let frames = (0..).map_while(|frame| {
        let seconds = source.number(&base(&format!("animation_frame_{frame}/duration")))?;
        Some((cutout(frame), (1_000.0 * seconds / speed) as u32))
    });
    let mut graphic = Graphic::new(cutout(0));
    graphic.frames =
        Some(frames.collect::<Vec<_>>()).filter(|it| !it.is_empty()).unwrap_or(graphic.frames);
    graphic.tint(colour(source, &own("modulate")).unwrap_or(WHITE));

    let is_set = |name| source.flag(&own(name)) == Some(true);
    let turned = Tile {
        is_flipped_across: tile.is_flipped_across != is_set("flip_h"),
        is_flipped_down: tile.is_flipped_down != is_set("flip_v"),
        is_transposed: tile.is_transposed != is_set("transpose"),
        ..tile
    };
    let origin = vector(&own("texture_origin"), 0.0);
    let middle = Transform::shift((cell.0 / 2.0 - origin.0, cell.1 / 2.0 - origin.1));
    let transform = middle.times(&flip(turned, (0.0, 0.0)));
    let graphic = Graphic { anchor: (0.5, 0.5), transform, ..graphic };
    Some((graphic, whole_number(source, &own("z_index"))))
}

fn in_godot_3(
    tile: Tile,
    set: &Resource,
    map: &SceneNode,
    cell: Xy,
    textures: &Textures,
) -> Option<(Graphic, i32)> {
    let key = |name: &str| format!("{}/{name}", tile.id);
    let mut parts = Vec::from_iter(region(set, &key("region")));
    if whole_number(set, &key("tile_mode")) != 0 {
        let size = set.vector(&key("autotile/tile_size")).unwrap_or((64.0, 64.0));
        let gap = set.number(&key("autotile/spacing")).unwrap_or(0.0);
        let corner =
            (f64::from(tile.atlas.0) * (size.0 + gap), f64::from(tile.atlas.1) * (size.1 + gap));
        parts.push(Region::new(corner, size));
    }
    let size = parts.last().map_or(cell, |part| (part.width.into(), part.height.into()));
    let cutout = parts.into_iter().fold(textures.of(set, &key("texture"))?, Cutout::cropped);
    let tint = colour(set, &key("modulate")).unwrap_or(WHITE);

    let mut transform = flip(tile, size)
        .times(&Transform::shift(set.vector(&key("tex_offset")).unwrap_or_default()));
    if map.flag("centered_textures") == Some(true) {
        let (width, height) = if tile.is_transposed { (size.1, size.0) } else { size };
        transform =
            Transform::shift(((cell.0 - width) / 2.0, (cell.1 - height) / 2.0)).times(&transform);
    }
    let graphic = Graphic { transform, ..Graphic::new(cutout.tinted(tint)) };
    Some((graphic, whole_number(set, &key("z_index"))))
}
