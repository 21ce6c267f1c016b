//! Where a start's or a checkpoint's marker puts the player.

use crate::kinds::platform::box_index::BoxIndex;
use levelproof_platform::{Area, Blueprint, Cell, Point};

/// The most positions that are tried along each axis, however many walls are near.
const MAX_TRIED: usize = 24;

/// A place to spawn, as a blueprint keeps it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Spawn {
    /// The cell that the feet are in.
    pub(crate) cell: Cell,
    /// From the middle of that cell's bottom edge to the middle of the feet.
    pub(crate) shift: Point,
    /// Whether the player fits there.
    pub(crate) has_room: bool,
}

/// The ground of a level, for placing markers on.
pub(super) struct SpawnPlacer<'a> {
    blueprint: &'a Blueprint,
    walls: BoxIndex,
    /// Platforms and ladders, which are solid from above only.
    tops: BoxIndex,
}

impl<'a> SpawnPlacer<'a> {
    pub(super) fn new(blueprint: &'a Blueprint) -> Self {
        let platforms = blueprint.platforms.iter().map(|platform| platform.area);
        let tops: Vec<_> = platforms.chain(blueprint.ladders.iter().copied()).collect();
        Self {
            blueprint,
            walls: BoxIndex::new(&blueprint.walls, blueprint.tile),
            tops: BoxIndex::new(&tops, blueprint.tile),
        }
    }

    /// The feet go to the bottom centre of `marker`, which has no size if it is a point. If the
    /// player does not fit there, they go to the nearest place at the marker where the player does.
    pub(super) fn spawn(&self, marker: Area) -> Spawn {
        let drawn = (marker.centre().0, marker.bottom);
        let fitted = if self.is_open(self.body(drawn)) {
            Some(drawn)
        } else {
            self.pushed_out(marker, drawn)
        };
        let (x, y) = fitted.map_or(drawn, |feet| self.lifted_onto_platform(feet, marker));
        let tile = self.blueprint.tile;
        let index = |along: i32, count: usize| ((along / tile).max(0) as usize).min(count - 1);
        let cell = Cell {
            column: index(x, self.blueprint.columns),
            row: index(y - 1, self.blueprint.rows),
        };
        let home = Area::of_cell(cell, tile);
        Spawn { cell, shift: (x - home.centre().0, y - home.bottom), has_room: fitted.is_some() }
    }

    /// How deep a marker may lie in the ground and still be meant to stand on it.
    fn tolerance(&self) -> i32 {
        self.blueprint.tile / 2
    }

    fn width(&self) -> i32 {
        self.blueprint.columns as i32 * self.blueprint.tile
    }

    /// It rounds as [`Blueprint::spawn_body`] does.
    fn body(&self, (x, y): Point) -> Area {
        let (tile, movement) = (self.blueprint.tile, &self.blueprint.movement);
        let left = x - tile / 2 + (tile - movement.width) / 2;
        Area { left, top: y - movement.height, right: left + movement.width, bottom: y }
    }

    fn is_open(&self, area: Area) -> bool {
        area.left >= 0 && area.right <= self.width() && self.walls.meeting(area).next().is_none()
    }

    /// The least move of the feet that frees the player, who stays at the marker and on its side
    /// of every wall.
    fn pushed_out(&self, marker: Area, feet: Point) -> Option<Point> {
        let anchor = self.anchor(marker)?;
        let (body, near) = (self.body(feet), marker.hull(anchor));
        let reach = near.grown(self.blueprint.movement.width, self.blueprint.movement.height);
        let is_at_marker = |moved: Area| {
            let nearest = speck((
                anchor.left.clamp(moved.left, moved.right - 1),
                anchor.top.clamp(moved.top, moved.bottom - 1),
            ));
            moved.overlaps(near) && self.is_open(anchor.hull(nearest))
        };
        let (across, down) = self.least_push(body, reach, is_at_marker)?;
        Some((feet.0 + across, feet.1 + down))
    }

    /// A speck of the open space that a marker is in: at its middle, or as near to that as any.
    fn anchor(&self, marker: Area) -> Option<Area> {
        let (x, y) = marker.centre();
        // A point on a floor belongs above it.
        let middle = speck((x, y - 1));
        let reach = middle.grown(self.tolerance() - 1, self.tolerance() - 1);
        let map_bottom = self.blueprint.rows as i32 * self.blueprint.tile;
        let is_near = |moved: Area| moved.overlaps(reach) && moved.top < map_bottom.max(y);
        // One that is in a thin floor belongs above it, though its underside be nearer.
        let push = self
            .least_push(middle, reach, |moved| is_near(moved) && moved.top <= middle.top)
            .or_else(|| self.least_push(middle, reach, is_near))?;
        Some(middle.shifted(push))
    }

    /// The shortest move that takes `area` out of the walls to a place that `suits`. Such a move
    /// ends flush with walls, and only those within `reach` are tried.
    fn least_push(&self, area: Area, reach: Area, suits: impl Fn(Area) -> bool) -> Option<Point> {
        let mut across = vec![0, -area.left, self.width() - area.right];
        let mut down = vec![0];
        for wall in self.walls.meeting(reach) {
            across.extend([wall.left - area.right, wall.right - area.left]);
            down.extend([wall.top - area.bottom, wall.bottom - area.top]);
        }
        for moves in [&mut across, &mut down] {
            moves.sort_unstable_by_key(|&by| (by.abs(), by));
            moves.dedup();
            moves.truncate(MAX_TRIED);
        }
        let mut pushes: Vec<Point> =
            across.iter().flat_map(|&x| down.iter().map(move |&y| (x, y))).collect();
        // Of two that are as short, the one that goes up.
        pushes.sort_by_key(|&(x, y)| (i64::from(x).pow(2) + i64::from(y).pow(2), y));
        pushes.into_iter().find(|&push| {
            let moved = area.shifted(push);
            self.is_open(moved) && suits(moved)
        })
    }

    /// Feet that are a little below the top of a platform, and on nothing, would fall through it.
    fn lifted_onto_platform(&self, feet: Point, marker: Area) -> Point {
        let body = self.body(feet);
        let under = Area { top: body.bottom, bottom: body.bottom + 1, ..body };
        let mut floors = self.walls.meeting(under).chain(self.tops.meeting(under));
        if floors.any(|floor| floor.top == body.bottom) {
            return feet;
        }
        let height = self.blueprint.movement.height.max(marker.bottom - marker.top);
        let ankles = Area { top: body.bottom - self.tolerance().min(height / 2), ..body };
        let tops = self.tops.meeting(ankles).map(|platform| platform.top);
        let holds = |&top: &i32| top >= ankles.top && self.is_open(self.body((feet.0, top)));
        tops.filter(holds).max().map_or(feet, |top| (feet.0, top))
    }
}

/// The smallest box that there is, at a point.
fn speck((x, y): Point) -> Area {
    Area { left: x, top: y, right: x + 1, bottom: y + 1 }
}
