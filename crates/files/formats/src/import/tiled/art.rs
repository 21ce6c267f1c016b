//! What Tiled shows of a map. Nothing here is a fault, since a level is whole without it.

use super::tileset::Tile;
use crate::art::{Cutout, Graphic, Parallax, Region, Rgba, SheetCell, WHITE, multiplied};
use crate::import::graphics::{colour, fading, image_named};
use crate::import::model::Map;
use crate::import::shape::{Figure, Xy};
use levelproof_source::tree::{Node, parse_count};
use std::collections::HashMap;

fn number(node: &Node, key: &str) -> Option<f64> {
    node.number(key).ok().flatten()
}

fn point(node: &Node, x: &str, y: &str) -> Xy {
    node.point(x, y).unwrap_or_default()
}

/// The whole image of a tileset, a tile or an image layer.
fn image_of(owner: &Node) -> Option<Cutout> {
    let image = owner.get("image")?;
    let (name, transparent) = match image.is_xml() {
        true => (image.text("source")?, image.text("trans")),
        false => (owner.text("image")?, owner.text("transparentcolor")),
    };
    let transparent = transparent.and_then(colour).map(|[rgb @ .., _]| rgb);
    Some(image_named(owner.source, name, transparent))
}

/// The images of a tileset.
#[derive(Default)]
pub(super) struct TileImages {
    /// The first tile, if they are all in one image.
    sheet: Option<Cutout>,
    own: HashMap<u32, Cutout>,
    /// For each animated tile, the tile and the milliseconds of each frame.
    animations: HashMap<u32, Vec<(u32, u32)>>,
}

impl TileImages {
    pub(super) fn read(tileset: &Node) -> Self {
        let whole = |key| number(tileset, key).unwrap_or(0.0) as u32;
        let first = SheetCell::Sized {
            index: 0,
            size: (whole("tilewidth"), whole("tileheight")),
            margin: whole("margin"),
            spacing: whole("spacing"),
        };
        let sheet = image_of(tileset).map(|image| Cutout { cell: Some(first), ..image });
        let mut images = Self { sheet, ..Self::default() };
        let listed = tileset.each("tile", "tiles").map(|tile| (tile.text("id"), tile));
        let numbered = tileset.get("tiles").into_iter().flat_map(Node::members);
        for (id, tile) in listed.chain(numbered.map(|(id, tile)| (Some(id), tile))) {
            let Some(id) = id.and_then(parse_count) else { continue };
            let part = Region::new(point(tile, "x", "y"), point(tile, "width", "height"));
            let region = (part.width > 0 && part.height > 0).then_some(part);
            images.own.extend(image_of(tile).map(|image| (id, Cutout { region, ..image })));
            if let Some(animation) = tile.get("animation") {
                let frames = animation.each("frame", "").chain(animation.items());
                let frame = |it: &Node| {
                    Some((parse_count(it.text("tileid")?)?, parse_count(it.text("duration")?)?))
                };
                images.animations.insert(id, frames.filter_map(frame).collect());
            }
        }
        images
    }

    fn cutout(&self, id: u32) -> Option<Cutout> {
        let mut cutout = self.own.get(&id).or(self.sheet.as_ref())?.clone();
        if let Some(SheetCell::Sized { index, .. }) = &mut cutout.cell {
            *index = id;
        }
        Some(cutout)
    }

    fn graphic(&self, id: u32) -> Option<Graphic> {
        let mut graphic = Graphic::new(self.cutout(id)?);
        let frames = self.animations.get(&id).into_iter().flatten();
        let frames: Vec<_> =
            frames.filter_map(|&(id, time)| Some((self.cutout(id)?, time))).collect();
        if !frames.is_empty() {
            graphic.frames = frames;
        }
        Some(graphic)
    }
}

/// How a layer, with the groups around it, shows all that it holds.
#[derive(Clone, Copy)]
pub(super) struct Style {
    tint: Rgba,
    parallax: Xy,
    parallax_origin: Xy,
    /// 1 along an axis on which later cells are in front, or else -1.
    order: Xy,
}

impl Default for Style {
    fn default() -> Self {
        Self { tint: WHITE, parallax: (1.0, 1.0), parallax_origin: (0.0, 0.0), order: (1.0, 1.0) }
    }
}

impl Style {
    pub(super) fn of_map(root: &Node) -> Self {
        let order = root.text("renderorder").unwrap_or_default();
        let sign = |backward| if order.contains(backward) { -1.0 } else { 1.0 };
        Self {
            parallax_origin: point(root, "parallaxoriginx", "parallaxoriginy"),
            order: (sign("left"), sign("up")),
            ..Self::default()
        }
    }

    /// That of a layer, a group or an object within it.
    pub(super) fn inner(self, node: &Node) -> Self {
        let factor = |key| number(node, key).unwrap_or(1.0);
        let own = node.text("tintcolor").and_then(colour).unwrap_or(WHITE);
        Self {
            tint: multiplied(self.tint, multiplied(own, fading(factor("opacity")))),
            parallax: (
                self.parallax.0 * factor("parallaxx"),
                self.parallax.1 * factor("parallaxy"),
            ),
            ..self
        }
    }

    fn applied_to(self, mut graphic: Graphic) -> Graphic {
        graphic.tint(self.tint);
        let parallax = (self.parallax != (1.0, 1.0))
            .then(|| Parallax::new(self.parallax, self.parallax_origin));
        Graphic { parallax, ..graphic }
    }

    /// A tile, flipped, sized and turned as its figure is.
    pub(super) fn tile(self, tile: &Tile, figure: &Figure, grid: Xy) -> Option<Graphic> {
        let graphic = self.applied_to(tile.set.images.graphic(tile.id)?);
        Some(Graphic { size: Some(tile.size(grid)), transform: figure.transform(), ..graphic })
    }

    pub(super) fn image_layer(self, layer: &Node, offset: Xy) -> Option<Graphic> {
        let mut graphic = self.applied_to(Graphic::new(image_of(layer)?));
        graphic.transform.origin = offset;
        graphic.repeat =
            (layer.flag("repeatx").then_some(0.0), layer.flag("repeaty").then_some(0.0));
        Some(graphic)
    }

    /// Shows the items of a layer, which begin at `first`. `of_sorts` has the graphic of each sort
    /// that is not hidden.
    pub(super) fn show(
        self,
        layer: &Node,
        first: usize,
        of_sorts: impl Iterator<Item = (u32, Graphic)>,
        map: &mut Map,
    ) {
        let Some(graphics) = &mut map.graphics else { return };
        let indices: HashMap<_, _> = of_sorts.map(|(sort, it)| (sort, graphics.add(it))).collect();
        let mut items: Vec<_> = map.items.iter().enumerate().skip(first).collect();
        let is_tiles = items.first().is_some_and(|it| map.sorts[it.1.sort as usize].cell.is_some());
        let (across, down) = match layer.text("draworder") {
            _ if is_tiles => self.order,
            Some("index" | "manual") => (0.0, 0.0),
            _ => (0.0, 1.0),
        };
        let rank = |(x, y): Xy| (y * down, x * across);
        items.sort_by(|one, other| {
            rank(one.1.at).partial_cmp(&rank(other.1.at)).unwrap_or(std::cmp::Ordering::Equal)
        });
        graphics.begin_layer();
        for (index, item) in items {
            if let Some(&graphic) = indices.get(&item.sort) {
                graphics.place(graphic, item.at, Some(index));
            }
        }
    }
}
