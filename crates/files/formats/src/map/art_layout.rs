//! The pictures of a space's maps, gathered into the art of one level.

use super::space::SpacePart;
use crate::art::{ArtLayout, Cutout, Graphic, Placed, Purpose, Role};
use crate::geometry::{Rect, Xy};
use std::collections::HashMap;

impl ArtLayout {
    /// What some maps show, or nothing if their art was not read. `frame` is the level's box in
    /// their space. Owners count through the items of all the maps.
    pub(crate) fn of(parts: &[SpacePart], frame: Rect, cell: Xy) -> Option<Self> {
        let background = parts[0].map.graphics.as_ref()?.background;
        let mut layout = Self { cell, size: frame.size(), background, ..Self::default() };
        let mut first_item = 0;
        for part in parts {
            let (own, first_graphic) = (part.map.graphics.as_ref()?, layout.graphics.len());
            let shift = (part.shift.0 - frame.left, part.shift.1 - frame.top);
            let moved = |(x, y): Xy| (x + shift.0, y + shift.1);
            layout.graphics.extend(own.all.iter().map(|graphic| Graphic {
                parallax: graphic.parallax.map(|parallax| parallax.shifted(shift)),
                ..graphic.clone()
            }));
            layout.placed.extend(own.placed.iter().map(|placed| Placed {
                graphic: first_graphic + placed.graphic,
                at: if placed.role == Role::Scenery { moved(placed.at) } else { placed.at },
                owner: placed.owner.map(|item| first_item + part.map.owner_of(item)),
                ..*placed
            }));
            first_item += part.map.items.len();
            if let Some(colour) = own.background.filter(|_| own.background != background) {
                let fill = Graphic::filling(Cutout::of_colour(colour), part.map.bounds);
                let graphic = layout.graphics.len();
                layout.graphics.push(Graphic { purpose: Purpose::Background, ..fill });
                let role = Role::Scenery;
                layout.placed.push(Placed { graphic, at: shift, role, owner: None, depth: 0 });
            }
        }
        Some(layout)
    }

    /// Has the pictures of some owners follow what those are in play. Each is moved by a step.
    pub(crate) fn assign(&mut self, roles: &HashMap<usize, (Role, Xy)>) {
        for placed in &mut self.placed {
            let Some(&(role, step)) = placed.owner.and_then(|owner| roles.get(&owner)) else {
                continue;
            };
            let is_player = matches!(role, Role::Player(_));
            if !is_player || self.graphics[placed.graphic].purpose == Purpose::Picture {
                placed.role = role;
                placed.at = (placed.at.0 + step.0, placed.at.1 + step.1);
            }
        }
    }
}
