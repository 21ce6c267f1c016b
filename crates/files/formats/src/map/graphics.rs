//! What a map shows, and which of its tiles and objects each picture belongs to.

use crate::art::{Graphic, Placed, Rgba, Role};
use crate::geometry::Xy;
use std::collections::HashMap;

/// The pictures of one map, placed in its pixels.
#[derive(Default)]
pub(crate) struct Graphics {
    pub(crate) background: Option<Rgba>,
    pub(crate) all: Vec<Graphic>,
    /// An owner is the index of one of the map's items.
    pub(crate) placed: Vec<Placed>,
    /// For an item that is one thing with others, the item that owns the pictures of them all.
    pub(crate) owners: HashMap<usize, usize>,
    /// Whether `placed` has the player, so that the picture of a start is only scenery.
    pub(crate) has_player: bool,
    depth: usize,
}

impl Graphics {
    pub(crate) fn on(background: Option<Rgba>) -> Self {
        Self { background, ..Self::default() }
    }

    /// What is placed from now on is in front.
    pub(crate) fn begin_layer(&mut self) {
        self.depth += 1;
    }

    pub(crate) fn add(&mut self, graphic: Graphic) -> usize {
        self.all.push(graphic);
        self.all.len() - 1
    }

    pub(crate) fn place(&mut self, graphic: usize, at: Xy, owner: Option<usize>) {
        self.placed.push(Placed { graphic, at, role: Role::Scenery, owner, depth: self.depth });
    }

    /// Adds a graphic that has only one place.
    pub(crate) fn put(&mut self, graphic: Graphic, at: Xy, owner: Option<usize>) {
        let graphic = self.add(graphic);
        self.place(graphic, at, owner);
    }
}
