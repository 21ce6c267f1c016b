//! What a map shows, and which of its tiles and objects each picture belongs to.

use super::loader::beside;
use super::model::Map;
use super::shape::{Rect, Xy};
use super::space::Part;
use crate::Source;
use crate::art::{ArtLayout, Cutout, Graphic, ImageFile, Placed, Purpose, Rgba, Role};
use std::collections::HashMap;

/// In the map's pixels.
#[derive(Default)]
pub(crate) struct Graphics {
    pub(super) background: Option<Rgba>,
    pub(super) all: Vec<Graphic>,
    /// An owner is the index of one of the map's items.
    pub(super) placed: Vec<Placed>,
    /// For an item that is one thing with others, the item that owns the pictures of them all.
    pub(super) owners: HashMap<usize, usize>,
    /// Whether `placed` has the player, so that the picture of a start is only scenery.
    pub(crate) has_player: bool,
    depth: usize,
}

/// `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
pub(super) fn colour(text: &str) -> Option<Rgba> {
    let digits = text.trim_start_matches('#');
    let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    match digits.len() {
        6 => Some([red, green, blue, 255]),
        8 => Some([red, green, blue, alpha]),
        _ => None,
    }
}

/// The image that a file of Tiled or LDtk writes as `name`.
pub(super) fn image_named(source: &Source, name: &str, transparent: Option<[u8; 3]>) -> Cutout {
    let named_in = Some(beside(source, ""));
    Cutout::of_file(ImageFile { path: beside(source, name), named_in, transparent })
}

/// The tint that only fades, by an opacity from 0 to 1.
pub(super) fn fading(opacity: f64) -> Rgba {
    [255, 255, 255, (opacity * 255.0).round() as u8]
}

impl Graphics {
    pub(super) fn on(background: Option<Rgba>) -> Self {
        Self { background, ..Self::default() }
    }

    /// What is placed from now on is in front.
    pub(super) fn begin_layer(&mut self) {
        self.depth += 1;
    }

    pub(super) fn add(&mut self, graphic: Graphic) -> usize {
        self.all.push(graphic);
        self.all.len() - 1
    }

    pub(super) fn place(&mut self, graphic: usize, at: Xy, owner: Option<usize>) {
        self.placed.push(Placed { graphic, at, role: Role::Scenery, owner, depth: self.depth });
    }

    /// Adds a graphic that has only one place.
    pub(super) fn put(&mut self, graphic: Graphic, at: Xy, owner: Option<usize>) {
        let graphic = self.add(graphic);
        self.place(graphic, at, owner);
    }
}

impl Map {
    /// The item that owns the pictures of an item.
    pub(crate) fn owner_of(&self, item: usize) -> usize {
        self.graphics.as_ref().and_then(|it| it.owners.get(&item)).copied().unwrap_or(item)
    }
}

impl ArtLayout {
    /// What some maps show, or nothing if their art was not read. `frame` is the level's box in
    /// their space. Owners count through the items of all the maps.
    pub(crate) fn of(parts: &[Part], frame: Rect, cell: Xy) -> Option<Self> {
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
