//! Ground in layers that the editor hides, and whether anything that it shows stands for it.

use super::layout::Layout;
use super::piece::pieces;
use crate::Place;
use crate::import::{Matcher, Sort, Space};
use crate::platform::Thing;
use crate::selection::Rank;
use levelproof_platform::Area;
use std::collections::HashMap;

/// A layer that is hidden in its editor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HiddenLayer {
    /// Its name.
    pub name: String,
    /// The hidden group that holds it, if it is not hidden itself.
    pub group: Option<String>,
    /// Where it, or that group, is written.
    pub place: Place,
}

/// A tile that the editor shows.
#[derive(Clone, Debug)]
struct Art {
    area: Area,
    /// Copies of one tile in one layer share it.
    sort: usize,
    layer: usize,
}

/// What a level's hidden layers hold that can be stood on.
#[derive(Clone, Debug, Default)]
pub struct HiddenGround {
    layers: Vec<HiddenLayer>,
    /// Each box, with the index of its layer.
    hidden: Vec<(Area, usize)>,
    visible: Vec<Area>,
    art: Vec<Art>,
    tile: i32,
}

fn is_tile(sort: &Sort) -> bool {
    sort.labels.iter().any(|label| label.rank == Rank::Tile)
}

impl HiddenGround {
    pub(super) fn find<'a>(
        space: &'a Space,
        matcher: &Matcher<'a, Thing>,
        layout: &Layout,
    ) -> Option<Self> {
        if space.parts.iter().all(|part| part.map.hidden_layers.is_empty()) {
            return None;
        }
        let mut found = Self { tile: layout.plan.tile, ..Self::default() };
        // Sorts and layers go by their addresses, which tell those of joined maps apart.
        let mut layer_of = HashMap::new();
        for part in &space.parts {
            for layer in &part.map.hidden_layers {
                let sorts = part.map.sorts[layer.sorts.clone()].iter();
                layer_of.extend(sorts.map(|sort| (std::ptr::from_ref(sort), found.layers.len())));
                found.layers.push(HiddenLayer {
                    name: layer.name.clone(),
                    group: layer.group.clone(),
                    place: part.map.source.place(layer.offset),
                });
            }
            for item in &part.map.items {
                let sort = part.map.sort_of(item);
                if is_tile(sort) && !layer_of.contains_key(&std::ptr::from_ref(sort)) {
                    let area = sort.figure.outline.area.shifted(item.at).shifted(part.shift);
                    found.art.push(Art {
                        area: layout.in_units(area),
                        sort: std::ptr::from_ref(sort).addr(),
                        layer: sort.layers.as_ptr().addr(),
                    });
                }
            }
        }
        let is_floor = |thing| {
            matches!(thing, Thing::Wall | Thing::OneWay | Thing::LightPlatform | Thing::Ladder)
        };
        for piece in pieces(space, matcher).filter(|piece| is_floor(piece.thing)) {
            let areas = piece.shapes().map(|shape| layout.in_units(shape.area));
            match layer_of.get(&std::ptr::from_ref(piece.sort)) {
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

    /// All that it knows, but for places in files and addresses in memory.
    pub(crate) fn shapes(&self) -> impl std::fmt::Debug {
        let layers: Vec<_> = self.layers.iter().map(|it| (&it.name, &it.group)).collect();
        let art: Vec<_> = self.art.iter().map(|it| it.area).collect();
        (layers, &self.hidden, &self.visible, art)
    }

    /// The hidden layer that a body stands on, if nothing in the editor shows ground under it.
    pub fn under(&self, body: Area) -> Option<&HiddenLayer> {
        let holds = |area: &Area| {
            area.top == body.bottom && area.left < body.right && body.left < area.right
        };
        let (_, layer) = self.hidden.iter().find(|(area, _)| holds(area))?;
        let is_shown = self.visible.iter().any(holds) || self.is_drawn_under(body);
        (!is_shown).then(|| &self.layers[*layer])
    }

    /// Whether a visible layer has the top of something under a body, as a backdrop does not.
    fn is_drawn_under(&self, body: Area) -> bool {
        // Collision boxes are seldom traced exactly.
        let slack = self.tile / 2;
        let feet = Area { top: body.bottom, bottom: body.bottom + slack, ..body }.grown(slack, 0);
        self.art.iter().filter(|art| art.area.overlaps(feet)).any(|art| {
            let over = Area { top: art.area.top - 1, bottom: art.area.top, ..art.area };
            let above =
                self.art.iter().find(|other| other.layer == art.layer && other.area.overlaps(over));
            let is_near = art.area.top >= body.bottom - self.tile;
            match above {
                None => is_near || self.visible.is_empty(),
                // Where all ground is hidden, one layer may draw both it and the sky.
                Some(above) => self.visible.is_empty() && above.sort != art.sort,
            }
        })
    }
}
