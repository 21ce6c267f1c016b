//! The image files of tilesets, tiles and image layers.

use crate::art::{Cutout, Graphic, Region, SheetCell};
use crate::geometry::Xy;
use crate::import::pictures::{colour, image_named};
use levelproof_source::tree::{Node, parse_count};
use std::collections::HashMap;

pub(super) fn number(node: &Node, key: &str) -> Option<f64> {
    node.number(key).ok().flatten()
}

pub(super) fn point(node: &Node, x: &str, y: &str) -> Xy {
    node.point(x, y).unwrap_or_default()
}

/// The whole image of a tileset, a tile or an image layer.
pub(super) fn image_of(owner: &Node) -> Option<Cutout> {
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
    pub(super) sheet: Option<Cutout>,
    pub(super) own: HashMap<u32, Cutout>,
    /// For each animated tile, the tile and the milliseconds of each frame.
    pub(super) animations: HashMap<u32, Vec<(u32, u32)>>,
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

    pub(super) fn graphic(&self, id: u32) -> Option<Graphic> {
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
