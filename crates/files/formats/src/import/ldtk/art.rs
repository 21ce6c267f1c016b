//! What LDtk shows of a level. Nothing here is a fault, since a level is whole without it.

use super::definitions::Definitions;
use crate::art::{Cutout, Fill, Graphic, Parallax, Purpose, Region, Rgba};
use crate::geometry::{Rect, Xy};
use crate::import::pictures::{colour, fading, image_named};
use crate::map::{EditorMap, Graphics};
use levelproof_script::scene::Transform;
use levelproof_source::Source;
use levelproof_source::tree::Node;
use std::collections::HashMap;

fn number(node: &Node, key: &str) -> Option<f64> {
    node.number(key).ok().flatten()
}

fn numbers<const COUNT: usize>(node: &Node, key: &str) -> Option<[f64; COUNT]> {
    let all = node.list(key).iter().map(|it| it.as_number(key).ok());
    all.collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn pair(node: &Node, key: &str) -> Option<Xy> {
    numbers(node, key).map(|[x, y]| (x, y))
}

fn tiles_of<'a>(layer: &'a Node<'a>) -> impl Iterator<Item = &'a Node<'a>> {
    layer.list("autoLayerTiles").iter().chain(layer.list("gridTiles"))
}

struct Level<'a> {
    /// Images are named from here, even by a level that has a file of its own.
    project: &'a Source,
    definitions: &'a Definitions<'a>,
    map: &'a EditorMap,
    layers: &'a [Node<'a>],
    /// The index of the item that is written at each offset.
    items: HashMap<usize, usize>,
    graphics: Graphics,
}

/// How a layer shows all that it holds.
#[derive(Clone, Copy)]
struct Style {
    offset: Xy,
    grid: f64,
    tint: Rgba,
    parallax: Option<Parallax>,
}

impl Style {
    fn applied_to(self, mut graphic: Graphic) -> Graphic {
        graphic.tint(self.tint);
        Graphic { parallax: self.parallax, ..graphic }
    }
}

/// `map` has been read from `level`.
pub(super) fn graphics<'a>(
    level: &'a Node<'a>,
    project: &'a Source,
    definitions: &'a Definitions<'a>,
    map: &'a EditorMap,
) -> Graphics {
    let items = map.items.iter().enumerate().map(|(index, item)| (item.offset as usize, index));
    let mut own = Level {
        project,
        definitions,
        map,
        layers: level.list("layerInstances"),
        items: items.collect(),
        graphics: Graphics::on(level.text("__bgColor").and_then(colour)),
    };
    own.graphics.begin_layer();
    if let Some(image) = own.background(level) {
        own.graphics.put(image, (0.0, 0.0), None);
    }
    // The nearest layer is listed first.
    for layer in own.layers.iter().rev().filter(|it| it.text("visible") != Some("false")) {
        let style = own.style(layer);
        own.graphics.begin_layer();
        own.add_values(layer, style);
        own.add_tiles(layer, style);
        layer.list("entityInstances").iter().for_each(|it| _ = own.add_entity(it, style));
    }
    own.graphics
}

impl<'a> Level<'a> {
    fn definition(&self, layer: &Node) -> Option<&'a Node<'a>> {
        self.definitions.layers.get(layer.text("layerDefUid")?).copied()
    }

    fn image(&self, name: &str) -> Cutout {
        image_named(self.project, name, None)
    }

    fn style(&self, layer: &Node) -> Style {
        let axis = |total, own| number(layer, total).or(number(layer, own)).unwrap_or(0.0);
        let lag = self.definition(layer).map(|it| it.point("parallaxFactorX", "parallaxFactorY"));
        let lag = lag.and_then(Result::ok).filter(|&lag| lag != (0.0, 0.0));
        Style {
            offset: (axis("__pxTotalOffsetX", "pxOffsetX"), axis("__pxTotalOffsetY", "pxOffsetY")),
            grid: number(layer, "__gridSize").unwrap_or(self.definitions.grid),
            tint: fading(number(layer, "__opacity").unwrap_or(1.0)),
            parallax: lag.map(|(x, y)| Parallax::new((1.0 - x, 1.0 - y), self.map.bounds.centre())),
        }
    }

    fn background(&self, level: &Node) -> Option<Graphic> {
        let image = self.image(level.text("bgRelPath")?);
        if level.text("bgPos") == Some("Repeat") {
            let (width, height) = self.map.bounds.size();
            let fill = Some(Fill { size: (width as u32, height as u32), borders: [0; 4] });
            return Some(Graphic::new(Cutout { fill, ..image }));
        }
        let Some(place) = level.get("__bgPos") else { return Some(Graphic::new(image)) };
        let ([x, y, width, height], scale) = (numbers(place, "cropRect")?, pair(place, "scale")?);
        let area = Rect::new(pair(place, "topLeftPx")?, (width * scale.0, height * scale.1));
        Some(Graphic::filling(image.cropped(Region::new((x, y), (width, height))), area))
    }

    /// Each value of an IntGrid layer that is in the level, with the index of its item.
    fn values(&self, layer: &'a Node<'a>) -> Vec<(u32, usize)> {
        let dense = layer.list("intGridCsv").iter().map(|it| (it.as_count("").ok(), it));
        let sparse = layer.list("intGrid").iter();
        let sparse = sparse.map(|it| (number(it, "v").map(|value| (value + 1.0) as u32), it));
        let all = dense.chain(sparse);
        all.filter_map(|(value, node)| Some((value?, *self.items.get(&node.offset)?))).collect()
    }

    fn add_values(&mut self, layer: &'a Node<'a>, style: Style) {
        let listed = self.definition(layer).map_or(&[][..], |it| it.list("intGridValues"));
        let mut of_values = HashMap::new();
        for (order, value) in (1..).zip(listed) {
            let Some(colour) = value.text("color").and_then(colour) else { continue };
            let cell = Rect::new((0.0, 0.0), (style.grid, style.grid));
            let fill = style.applied_to(Graphic::filling(Cutout::of_colour(colour), cell));
            let graphic = self.graphics.add(Graphic { purpose: Purpose::Placeholder, ..fill });
            of_values.insert(number(value, "value").map_or(order, |it| it as u32), graphic);
        }
        for (value, item) in self.values(layer) {
            if let Some(&graphic) = of_values.get(&value) {
                self.graphics.place(graphic, self.map.items[item].at, Some(item));
            }
        }
    }

    /// The items of the values that a layer's tiles are the pictures of, by their places: its own,
    /// or those of its source if that has no tiles.
    fn values_dressed_by(&self, layer: &'a Node<'a>) -> HashMap<(i64, i64), usize> {
        let uid = self.definition(layer).and_then(|it| it.text("autoSourceLayerDefUid"));
        let source = self.layers.iter().find(|it| uid.is_some() && it.text("layerDefUid") == uid);
        let source = source.filter(|it| tiles_of(it).next().is_none()).unwrap_or(layer);
        let place =
            |item: usize| (self.map.items[item].at.0 as i64, self.map.items[item].at.1 as i64);
        self.values(source).into_iter().map(|(_, item)| (place(item), item)).collect()
    }

    fn add_tiles(&mut self, layer: &'a Node<'a>, style: Style) {
        let tileset =
            layer.text("__tilesetDefUid").and_then(|it| self.definitions.tilesets.get(it));
        let name = layer.text("__tilesetRelPath").or(tileset.and_then(|it| it.text("relPath")));
        let Some(sheet) = name.map(|name| self.image(name)) else { return };
        let side = tileset.and_then(|it| number(it, "tileGridSize")).unwrap_or(style.grid);
        let pivot = self.definition(layer).and_then(|it| it.point("tilePivotX", "tilePivotY").ok());
        let (pivot, values) = (pivot.unwrap_or_default(), self.values_dressed_by(layer));
        let mut known = HashMap::new();
        for tile in tiles_of(layer) {
            let Some((source, (x, y))) = pair(tile, "src").zip(pair(tile, "px")) else { continue };
            let region = Region::new(source, (side, side));
            let flips = number(tile, "f").unwrap_or(0.0) as u32;
            let tint = fading(number(tile, "a").unwrap_or(1.0));
            let graphic = *known.entry((region, flips, tint)).or_insert_with(|| {
                let flips = (flips & 1 != 0, flips & 2 != 0);
                // A flip mirrors a tile about its cell, which moves one of another size.
                let edge = |pivot: f64, is_flipped: bool| {
                    (if is_flipped { 1.0 - pivot } else { pivot }) * (style.grid - side)
                };
                let transform = Transform::shift((edge(pivot.0, flips.0), edge(pivot.1, flips.1)));
                let plain = Graphic::new(sheet.clone().cropped(region).tinted(tint));
                self.graphics.add(style.applied_to(Graphic { flips, transform, ..plain }))
            });
            let at = (style.offset.0 + x, style.offset.1 + y);
            let item = self.items.get(&tile.offset).copied();
            self.graphics.owners.extend(item.zip(values.get(&(at.0 as i64, at.1 as i64)).copied()));
            self.graphics.place(graphic, at, item);
        }
    }

    fn add_entity(&mut self, entity: &Node, style: Style) -> Option<()> {
        let item = *self.items.get(&entity.get("__identifier").unwrap_or(entity).offset)?;
        let tile = entity.get("__tile")?;
        let name = self.definitions.tilesets.get(tile.text("tilesetUid")?)?.text("relPath")?;
        let (corner, size) = match numbers(tile, "srcRect") {
            Some([x, y, width, height]) => ((x, y), (width, height)),
            None => (tile.point("x", "y").ok()?, tile.point("w", "h").ok()?),
        };
        let definition = self.definitions.entities.get(entity.text("defUid").unwrap_or_default());
        let cutout = self.image(name).cropped(Region::new(corner, size));
        let (at, prototype) =
            (self.map.items[item].at, self.map.prototype_of(&self.map.items[item]));
        let graphic = fitted(cutout, size, prototype.figure.outline.area, definition.copied());
        self.graphics.put(style.applied_to(graphic), at, Some(item));
        Some(())
    }
}

/// A tile of a size in an entity's box, which is measured from the entity's pivot.
fn fitted(tile: Cutout, (width, height): Xy, area: Rect, definition: Option<&Node>) -> Graphic {
    let room = area.size();
    let (across, down) = (room.0 / width, room.1 / height);
    let anchor = (-area.left / room.0, -area.top / room.1);
    let filled = |borders| {
        let fill = Some(Fill { size: (room.0 as u32, room.1 as u32), borders });
        Graphic::filling(Cutout { fill, ..tile.clone() }, area)
    };
    let cropped = |scale: f64| {
        let kept = (width.min(room.0 / scale), height.min(room.1 / scale));
        let corner = (anchor.0 * (width - kept.0), anchor.1 * (height - kept.1));
        let part = Graphic::new(tile.clone().cropped(Region::new(corner, kept)));
        Graphic { size: Some((kept.0 * scale, kept.1 * scale)), anchor, ..part }
    };
    match definition.and_then(|it| it.text("tileRenderMode")) {
        Some("Stretch") => Graphic::filling(tile, area),
        Some("Repeat") => filled([0; 4]),
        Some("NineSlice") => {
            let borders = definition.and_then(|it| numbers(it, "nineSliceBorders"));
            let [top, right, bottom, left] = borders.unwrap_or_default().map(|it| it as u32);
            filled([left, top, right, bottom])
        }
        Some("Cover") => cropped(across.max(down)),
        Some("FullSizeCropped" | "Crop") => cropped(1.0),
        Some("FullSizeUncropped") => Graphic { anchor, ..Graphic::new(tile) },
        _ => {
            let scale = across.min(down);
            Graphic { size: Some((width * scale, height * scale)), anchor, ..Graphic::new(tile) }
        }
    }
}
