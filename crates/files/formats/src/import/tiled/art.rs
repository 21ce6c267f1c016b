//! What Tiled shows of a map. Nothing here is a fault, since a level is whole without it.

use super::images::{image_of, number, point};
use super::tileset::Tile;
use crate::art::{Graphic, Parallax, Rgba, WHITE, multiplied};
use crate::geometry::{Figure, Xy};
use crate::import::pictures::{colour, fading};
use crate::map::EditorMap;
use levelproof_source::tree::Node;
use std::collections::HashMap;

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

    /// Shows the items of a layer, which begin at `first`. `of_prototypes` has the graphic of each prototype
    /// that is not hidden.
    pub(super) fn show(
        self,
        layer: &Node,
        first: usize,
        of_prototypes: impl Iterator<Item = (u32, Graphic)>,
        map: &mut EditorMap,
    ) {
        let Some(graphics) = &mut map.graphics else { return };
        let indices: HashMap<_, _> =
            of_prototypes.map(|(prototype, it)| (prototype, graphics.add(it))).collect();
        let mut items: Vec<_> = map.items.iter().enumerate().skip(first).collect();
        let is_tiles =
            items.first().is_some_and(|it| map.prototypes[it.1.prototype as usize].cell.is_some());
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
            if let Some(&graphic) = indices.get(&item.prototype) {
                graphics.place(graphic, item.at, Some(index));
            }
        }
    }
}
