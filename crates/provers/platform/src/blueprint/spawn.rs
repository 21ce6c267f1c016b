//! Where the player appears: at the start, and at each checkpoint.

use crate::{Area, Blueprint, Cell, Point};

impl Blueprint {
    /// The cell of a checkpoint, or with `None` that of the start.
    pub(crate) fn spawn_cell(&self, checkpoint: Option<usize>) -> Cell {
        checkpoint.map_or(self.start, |index| self.checkpoints[index])
    }

    /// How far the feet are from the middle of that cell's bottom edge.
    pub(crate) fn spawn_shift(&self, checkpoint: Option<usize>) -> Point {
        match checkpoint {
            None => self.start_shift,
            Some(index) => self.checkpoint_shifts.get(index).copied().unwrap_or_default(),
        }
    }

    /// `None` for the start, and then the index of each checkpoint.
    pub(crate) fn spawns(&self) -> impl Iterator<Item = Option<usize>> + use<> {
        [None].into_iter().chain((0..self.checkpoints.len()).map(Some))
    }

    /// A box of one tile, with the feet of a player who spawns at the middle of its bottom edge.
    /// `checkpoint` is an index, or `None` for the start.
    pub fn spawn_tile(&self, checkpoint: Option<usize>) -> Area {
        Area::of_cell(self.spawn_cell(checkpoint), self.tile).shifted(self.spawn_shift(checkpoint))
    }

    /// The collider of a player who spawns at a checkpoint, or with `None` at the start.
    pub fn spawn_body(&self, checkpoint: Option<usize>) -> Area {
        let tile = self.spawn_tile(checkpoint);
        let left = tile.left + (self.tile - self.movement.width) / 2;
        Area {
            left,
            top: tile.bottom - self.movement.height,
            right: left + self.movement.width,
            bottom: tile.bottom,
        }
    }

    /// The box that takes a checkpoint when it is touched.
    pub fn checkpoint_area(&self, index: usize) -> Area {
        let mut area = self.spawn_tile(Some(index));
        if self.spawn_shift(Some(index)) == (0, 0) {
            return area;
        }
        // Off the grid it could reach through a thin wall, and a death would then cross that wall.
        let body = self.spawn_body(Some(index));
        for wall in &self.walls {
            if !wall.overlaps(area) {
                continue;
            }
            if wall.bottom <= body.top {
                area.top = wall.bottom;
            } else if wall.right <= body.left {
                area.left = wall.right;
            } else if wall.left >= body.right {
                area.right = wall.left;
            }
        }
        area
    }
}
