//! Finding the ground that lies in a map's hidden layers.

use super::layout::MapLayout;
use super::piece::pieces;
use crate::kinds::platform::thing::Thing;
use crate::legend::Rank;
use crate::map::{LegendMatcher, Prototype, ShownTile, Space};
use crate::{HiddenGround, HiddenLayer};
use std::collections::HashMap;

fn is_tile(prototype: &Prototype) -> bool {
    prototype.labels.iter().any(|label| label.rank == Rank::Tile)
}

impl HiddenGround {
    pub(super) fn find<'a>(
        space: &'a Space,
        matcher: &LegendMatcher<'a, Thing>,
        layout: &MapLayout,
    ) -> Option<Self> {
        if space.parts.iter().all(|part| part.map.hidden_layers.is_empty()) {
            return None;
        }
        let mut found = Self { tile: layout.blueprint.tile, ..Self::default() };
        // Prototypes and layers go by their addresses, which tell those of joined maps apart.
        let mut layer_of = HashMap::new();
        for part in &space.parts {
            for layer in &part.map.hidden_layers {
                let prototypes = part.map.prototypes[layer.prototypes.clone()].iter();
                layer_of.extend(
                    prototypes.map(|prototype| (std::ptr::from_ref(prototype), found.layers.len())),
                );
                found.layers.push(HiddenLayer {
                    name: layer.name.clone(),
                    group: layer.group.clone(),
                    place: part.map.source.place(layer.offset),
                });
            }
            for item in &part.map.items {
                let prototype = part.map.prototype_of(item);
                if is_tile(prototype) && !layer_of.contains_key(&std::ptr::from_ref(prototype)) {
                    let area = prototype.figure.outline.area.shifted(item.at).shifted(part.shift);
                    found.art.push(ShownTile {
                        area: layout.in_units(area),
                        prototype: std::ptr::from_ref(prototype).addr(),
                        layer: prototype.layers.as_ptr().addr(),
                    });
                }
            }
        }
        let is_floor = |thing| {
            matches!(thing, Thing::Wall | Thing::OneWay | Thing::LightPlatform | Thing::Ladder)
        };
        for piece in pieces(space, matcher).filter(|piece| is_floor(piece.thing)) {
            let areas = piece.shapes().map(|shape| layout.in_units(shape.area));
            match layer_of.get(&std::ptr::from_ref(piece.prototype)) {
                Some(&layer) => found.hidden.extend(areas.map(|area| (area, layer))),
                None => found.visible.extend(areas),
            }
        }
        // A level that is painted as one picture has its ground traced over that.
        let is_painted = space.parts.iter().any(|part| part.map.has_picture)
            && found.art.is_empty()
            && found.visible.is_empty();
        (!found.hidden.is_empty() && !is_painted).then_some(found)
    }
}
