//! Shifts the camera off solid wall and onto open space, without losing anything that matters.
//!
//! Lengths are pixels from the map's corner, and pairs are across and then down.

use crate::platform::screen::HALF;
use crate::platform::view::View;
use levelproof_platform::{Area, Level, State};
use std::ops::Range;

/// The most that the view is shifted up, which leaves two tiles of ground.
pub(crate) const MAX_LIFT: f64 = 88.0;
/// For each axis, the greatest shift toward the top left and toward the bottom right. Downward, it
/// leaves room for a jump.
const MAX_SHIFT: [[f64; 2]; 2] = [[-200.0, 200.0], [-MAX_LIFT, 48.0]];
/// What a shift costs, for each pixel squared, as a share of the view that is wall.
const STIFFNESS: [f64; 2] = [1e-6, 2e-6];
/// What a change of shift costs for each pixel, so that the view does not bob with every bump in a
/// wall.
const FRICTION: [f64; 2] = [1.5e-4, 5e-4];
/// How far beyond each side of the view things are looked for, so that it makes way in good time.
const FORESIGHT: f64 = 144.0;
/// How far out of sight, up or down, such a thing may still be for each pixel that it is off to the
/// side.
const SLACK: f64 = 0.6;
/// What is shown around each cell that matters.
const MARGIN: [f64; 2] = [54.0, 16.0];
/// What is shown around the player, toward the top left and toward the bottom right.
const PLAYER_MARGIN: [[f64; 2]; 2] = [[140.0, 140.0], [48.0, HALF[1] - MAX_LIFT]];

#[derive(Clone, Copy, Default)]
struct GridCell {
    is_wall: bool,
    /// Whether it has a floor, or anything else that a player steers by.
    matters: bool,
}

/// The least and the greatest of a coordinate.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Extent {
    fn around(middle: f64, half: f64) -> Self {
        Self { low: middle - half, high: middle + half }
    }

    fn overlap(self, other: Self) -> f64 {
        (self.high.min(other.high) - self.low.max(other.low)).max(0.0)
    }

    fn gap(self, other: Self) -> f64 {
        (self.low - other.high).max(other.low - self.high).max(0.0)
    }
}

/// The cells in and near a view.
pub(crate) struct Surroundings {
    /// The middle of the view before it is shifted.
    middle: [f64; 2],
    /// The side of a cell.
    side: f64,
    /// The columns and rows, which may reach outside the map.
    lines: [Range<i32>; 2],
    cells: Vec<GridCell>,
    player: [i32; 2],
}

impl Surroundings {
    pub(crate) fn new(map: View, level: &Level, state: &State, middle: [f64; 2]) -> Self {
        let (blueprint, body, side) =
            (level.blueprint(), level.body(state), f64::from(map.tiles(1)));
        let lines = [0, 1].map(|axis| {
            let reach = HALF[axis] + MAX_SHIFT[axis][0].abs();
            ((middle[axis] - reach) / side).floor() as i32
                ..((middle[axis] + reach) / side).ceil() as i32
        });
        let cells = vec![GridCell::default(); lines[0].len() * lines[1].len()];
        let player =
            <[i32; 2]>::from(body.centre()).map(|length| length.div_euclid(blueprint.tile));
        let mut around = Self { middle, side, lines, cells, player };

        // A cell is wall if its middle is. A secret room must not give itself away.
        let inset = -(blueprint.tile - 1) / 2;
        let secrets =
            blueprint.notes.rooms.iter().filter(|it| it.is_secret && !it.area.overlaps(body));
        for wall in blueprint.walls.iter().copied().chain(secrets.map(|room| room.area)) {
            around.mark(wall.grown(inset, inset), blueprint.tile, |cell| cell.is_wall = true);
        }
        let tops = |area: Area| Area { top: area.top - 1, bottom: area.top, ..area };
        let floors = blueprint.walls.iter().map(|&wall| tops(wall));
        let platforms = blueprint.platforms.iter().map(|it| tops(it.area_at(state.clock())));
        let pieces = blueprint.pieces.iter().enumerate().filter(|(_, it)| it.kind.name != "water");
        let eyes = blueprint.watchers.iter().map(|it| Area::default().shifted(it.eye).grown(1, 1));
        let things = (floors.chain(platforms).chain(eyes))
            .chain(pieces.map(|(index, _)| level.look(index, state).area))
            .chain(
                [&blueprint.spikes, &blueprint.pickups, &blueprint.exits]
                    .into_iter()
                    .flatten()
                    .copied(),
            )
            .chain(blueprint.ladders.iter().map(|&ladder| tops(ladder)))
            .chain(blueprint.clues.iter().map(|clue| clue.area));
        things.for_each(|area| around.mark(area, blueprint.tile, |cell| cell.matters = true));
        around
    }

    /// The best shift that keeps the view's middle within `bounds`, and leaves room around the
    /// player, who is at `x` and whose flight will cover `heights`. `now` is the shift so far.
    pub(crate) fn shift(
        &self,
        now: [f64; 2],
        bounds: [Extent; 2],
        x: f64,
        heights: Extent,
    ) -> [f64; 2] {
        let mut needed = self.needed();
        for (axis, player) in [Extent::around(x, 0.0), heights].into_iter().enumerate() {
            needed[axis].low = needed[axis].low.min(player.low - PLAYER_MARGIN[axis][0]);
            needed[axis].high = needed[axis].high.max(player.high + PLAYER_MARGIN[axis][1]);
        }
        let mut shift = [0.0; 2];
        for axis in [1, 0] {
            let (middle, [least, most]) = (self.middle[axis], MAX_SHIFT[axis]);
            let low = (needed[axis].high - HALF[axis]).max(bounds[axis].low) - middle;
            let high = (needed[axis].low + HALF[axis]).min(bounds[axis].high) - middle;
            let allowed = Extent { low: low.clamp(least, 0.0), high: high.clamp(0.0, most) };
            let across = Extent::around(self.middle[1 - axis] + shift[1 - axis], HALF[1 - axis]);
            shift[axis] = self.best_shift(axis, now[axis], allowed, across);
        }
        shift
    }

    fn index(&self, [column, row]: [i32; 2]) -> Option<usize> {
        let [columns, rows] = &self.lines;
        (columns.contains(&column) && rows.contains(&row)).then(|| {
            (row - rows.start) as usize * columns.len() + (column - columns.start) as usize
        })
    }

    fn extent(&self, line: i32) -> Extent {
        Extent { low: f64::from(line) * self.side, high: f64::from(line + 1) * self.side }
    }

    /// Changes each cell that a box of the level overlaps.
    fn mark(&mut self, area: Area, tile: i32, change: impl Fn(&mut GridCell)) {
        let [columns, rows] = [(0, area.left, area.right), (1, area.top, area.bottom)].map(
            |(axis, low, high): (usize, i32, i32)| {
                let end = if low < high { (high - 1).div_euclid(tile) + 1 } else { i32::MIN };
                low.div_euclid(tile).max(self.lines[axis].start)..end.min(self.lines[axis].end)
            },
        );
        for at in columns.flat_map(|column| rows.clone().map(move |row| [column, row])) {
            self.index(at).into_iter().for_each(|index| change(&mut self.cells[index]));
        }
    }

    /// The box around all that matters and that open space joins to the player, within the view
    /// or a little to either side.
    fn needed(&self) -> [Extent; 2] {
        let view = [0, 1].map(|axis| Extent::around(self.middle[axis], HALF[axis]));
        let mut needed = self.middle.map(|middle| Extent::around(middle, 0.0));
        let (mut is_seen, mut open) = (vec![false; self.cells.len()], vec![self.player]);
        while let Some(at @ [column, row]) = open.pop() {
            let Some(index) = self.index(at) else { continue };
            let (cell, extents) = (self.cells[index], at.map(|line| self.extent(line)));
            let aside = extents[0].gap(view[0]);
            let is_near = aside < FORESIGHT && extents[1].overlap(view[1]) > 0.0;
            let is_open = !cell.is_wall || at == self.player;
            if std::mem::replace(&mut is_seen[index], true) || !is_near || !is_open {
                continue;
            }
            open.extend([
                [column - 1, row],
                [column + 1, row],
                [column, row - 1],
                [column, row + 1],
            ]);
            for axis in (0..2).filter(|_| cell.matters) {
                let margin = MARGIN[axis] - if axis == 1 { aside * SLACK } else { 0.0 };
                needed[axis].low = needed[axis].low.min(extents[axis].low - margin);
                needed[axis].high = needed[axis].high.max(extents[axis].high + margin);
            }
        }
        needed
    }

    /// The shift `s` along an axis with the least `cost(s) + STIFFNESS * s²`, where `cost` is the
    /// share of the view that is wall, plus `FRICTION * |s - now|`.
    ///
    /// `cost` is linear between `now` and the shifts at which the view's edge meets a cell's.
    /// On such a stretch, with slope `m`, the sum is least at `s = -m / (2 * STIFFNESS)` or at the
    /// end nearest to that. So the answer is exact, and moves smoothly as the view does.
    fn best_shift(&self, axis: usize, now: f64, allowed: Extent, across: Extent) -> f64 {
        let walled = |line: i32| -> f64 {
            let is_wall = |&other: &i32| {
                let at = if axis == 0 { [line, other] } else { [other, line] };
                self.index(at).is_some_and(|index| self.cells[index].is_wall)
            };
            let walls = self.lines[1 - axis].clone().filter(is_wall);
            walls.map(|other| self.extent(other).overlap(across)).sum()
        };
        let lines: Vec<_> =
            self.lines[axis].clone().map(|it| (self.extent(it), walled(it))).collect();
        let cost = |shift: f64| {
            let view = Extent::around(self.middle[axis] + shift, HALF[axis]);
            let area: f64 = lines.iter().map(|(line, walled)| line.overlap(view) * walled).sum();
            area / (4.0 * HALF[0] * HALF[1]) + FRICTION[axis] * (shift - now).abs()
        };
        let meetings = lines.iter().flat_map(|(line, _)| {
            [-HALF[axis], HALF[axis]].map(|edge| line.low - self.middle[axis] - edge)
        });
        let inside =
            meetings.chain([now]).filter(|shift| (allowed.low..allowed.high).contains(shift));
        let mut ends: Vec<_> = inside.chain([allowed.low, allowed.high]).collect();
        ends.sort_by(f64::total_cmp);
        let least = ends.windows(2).filter(|ends| ends[1] - ends[0] > 0.01).map(|ends| {
            let slope = (cost(ends[1]) - cost(ends[0])) / (ends[1] - ends[0]);
            let shift = (-slope / (2.0 * STIFFNESS[axis])).clamp(ends[0], ends[1]);
            (cost(shift) + STIFFNESS[axis] * shift * shift, shift)
        });
        // Rounding errors must not leave a view that needs no shift a hair off its pixel.
        let (_, shift) = least.min_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or_default();
        (shift * 64.0).round() / 64.0
    }
}
