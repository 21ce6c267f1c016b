//! Paths that nobody draws: an object's own rectangle, or the floor that it stands on.

use super::layout::MapLayout;
use super::paths::DrawnPath;
use super::piece::MapPiece;
use crate::geometry::{Rect, Xy};
use crate::kinds::platform::box_index::BoxIndex;
use crate::kinds::platform::units::to_pixels;
use crate::legend::{Heading, Patrol};
use levelproof_platform::Area;

/// In tiles: how far a patroller that is drawn in the air may drop to its floor.
const LONGEST_DROP: i32 = 3;

/// The ground that patrollers walk on and turn at.
pub(super) struct Ground {
    walls: BoxIndex,
    floors: BoxIndex,
}

impl MapLayout<'_> {
    pub(super) fn ground(&self) -> Ground {
        let blueprint = &self.blueprint;
        let platforms = blueprint.platforms.iter().map(|platform| platform.area);
        let floors: Vec<_> = platforms.chain(blueprint.walls.iter().copied()).collect();
        Ground {
            walls: BoxIndex::new(&blueprint.walls, blueprint.tile),
            floors: BoxIndex::new(&floors, blueprint.tile),
        }
    }

    /// It has none if it patrols the floor, and has no floor.
    pub(super) fn patrol(
        &self,
        piece: &MapPiece,
        patrol: Patrol,
        ground: &Ground,
    ) -> Option<DrawnPath> {
        let body = piece.outline().area.shifted(piece.at);
        let is_backward = matches!(piece.entry.details.heading, Some(Heading::Left | Heading::Up));
        match patrol {
            Patrol::Rectangle => {
                let range = piece.prototype.figure.outline.area.shifted(piece.at);
                Some(within(range, body.size(), is_backward))
            }
            Patrol::Floor => self.along_floor(body, is_backward, ground),
        }
    }

    fn along_floor(&self, body: Rect, is_backward: bool, ground: &Ground) -> Option<DrawnPath> {
        let (tile, drawn) = (self.blueprint.tile, self.in_units(body.thickened()));
        let middle = drawn.centre().0;
        // One that is drawn a little into its floor stands on that.
        let highest = drawn.bottom - (tile / 2).min((drawn.bottom - drawn.top) / 2);
        let lowest = drawn.bottom + LONGEST_DROP * tile;
        let below = Area { left: middle, right: middle + 1, top: highest, bottom: lowest + 1 };
        let top =
            ground.floors.meeting(below).map(|it| it.top).filter(|&it| it >= highest).min()?;
        let standing = drawn.shifted((0, top - drawn.bottom));

        let floor_at = |x: i32| {
            let speck = Area { left: x, right: x + 1, top, bottom: top + 1 };
            ground.floors.meeting(speck).find(|floor| floor.top == top)
        };
        let (mut left, mut right) = (middle, middle);
        while let Some(floor) = floor_at(left - 1) {
            left = floor.left;
        }
        while let Some(floor) = floor_at(right) {
            right = floor.right;
        }
        for wall in ground.walls.meeting(Area { left, right, ..standing }) {
            if wall.left >= middle {
                right = right.min(wall.left);
            } else {
                left = left.max(wall.right);
            }
        }

        let mut ends = [(right - standing.right).max(0), (left - standing.left).min(0)];
        if is_backward {
            ends.reverse();
        }
        let corners = ends.into_iter().chain([0]).map(|across| (to_pixels(across), 0.0)).collect();
        Some(DrawnPath { start: Some(body.shifted((0.0, to_pixels(top - drawn.bottom)))), corners })
    }
}

/// From one end of a rectangle's longer side to the other, down its middle.
fn within(range: Rect, (width, height): Xy, is_backward: bool) -> DrawnPath {
    let (range_width, range_height) = range.size();
    let way = match range_width > range_height {
        true => ((range_width - width).max(0.0), 0.0),
        false => (0.0, (range_height - height).max(0.0)),
    };
    let way = if is_backward { (-way.0, -way.1) } else { way };
    let (x, y) = range.centre();
    let corner = (x - (width + way.0) / 2.0, y - (height + way.1) / 2.0);
    DrawnPath { start: Some(Rect::new(corner, (width, height))), corners: vec![way] }
}
