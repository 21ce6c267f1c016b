//! A start and a goal for a map that marks none, from its open space alone.

use crate::platform::Layout;
use levelproof_platform::{Area, Blueprint, Cell, MOST_PICKUPS};

pub(super) enum Goal {
    RightEdge,
    CollectAll,
    Far(Cell),
}

/// What a level's settings have to add to its marks.
#[derive(Default)]
pub(super) struct Ends {
    pub(super) start: Option<Cell>,
    pub(super) goal: Option<Goal>,
    /// Whether there was no place for one of the two.
    pub(super) is_hopeless: bool,
}

/// For each cell in reading order, whether a player who spawned in it would overlap any of `areas`.
fn touching(plan: &Blueprint, areas: impl Iterator<Item = Area>) -> Vec<bool> {
    let (tile, width, height) = (plan.tile, plan.movement.width, plan.movement.height);
    let left = (tile - width) / 2;
    // The cells whose body, which spans `from..to` in the first, overlaps `low..high`.
    let cells = |low: i32, high: i32, from: i32, to: i32, count: usize| {
        let index = |cell: i32| (cell.max(0) as usize).min(count);
        (index((low - to).div_euclid(tile) + 1), index((high - from - 1).div_euclid(tile) + 1))
    };
    // Each box counts at its corners, and sums spread that over its cells.
    let stride = plan.columns + 1;
    let mut sums = vec![0_i32; stride * (plan.rows + 1)];
    for area in areas {
        let (first, last) = cells(area.left, area.right, left, left + width, plan.columns);
        let (top, bottom) = cells(area.top, area.bottom, tile - height, tile, plan.rows);
        for (row, sign) in [(top, 1), (bottom.max(top), -1)] {
            sums[row * stride + first] += sign;
            sums[row * stride + last.max(first)] -= sign;
        }
    }
    (1..sums.len()).for_each(|index| sums[index] += sums[index - 1]);
    (stride..sums.len()).for_each(|index| sums[index] += sums[index - stride]);
    let rows = sums.chunks(stride).take(plan.rows);
    rows.flat_map(|row| row[..plan.columns].iter().map(|&sum| sum > 0)).collect()
}

/// Whether the player fits at every marked start and checkpoint.
pub(super) fn has_room(layout: &Layout) -> bool {
    layout.has_room
}

struct Room {
    columns: usize,
    is_free: Vec<bool>,
    has_floor: Vec<bool>,
}

impl Room {
    fn new(layout: &Layout) -> Self {
        let plan = &layout.plan;
        let doubts = plan.unmodelled_ground();
        let is_blocked =
            touching(plan, plan.walls.iter().chain(&plan.spikes).copied().chain(doubts));
        // Between the levels of a world there is nothing to stand in.
        let mut is_inside = vec![layout.parts.len() == 1; is_blocked.len()];
        for part in &layout.parts {
            let cells = |from: i32, to: i32| (from / plan.tile) as usize..(to / plan.tile) as usize;
            let rows = is_inside.chunks_mut(plan.columns).take(cells(part.top, part.bottom).end);
            for row in rows.skip(cells(part.top, part.bottom).start) {
                row[cells(part.left, part.right)].fill(true);
            }
        }
        let floors = plan.walls.iter().chain(plan.platforms.iter().map(|platform| &platform.area));
        let above = |floor: &Area| Area { top: floor.top - 1, bottom: floor.top, ..*floor };
        Self {
            columns: plan.columns,
            is_free: is_inside
                .iter()
                .zip(is_blocked)
                .map(|(&inside, blocked)| inside && !blocked)
                .collect(),
            has_floor: touching(plan, floors.map(above)),
        }
    }

    fn cell(&self, index: usize) -> Cell {
        Cell { column: index % self.columns, row: index / self.columns }
    }

    /// The cells that open space joins to `from`, nearest first. They are taken out of `is_new`.
    fn flood(&self, from: usize, is_new: &mut [bool]) -> Vec<usize> {
        let (mut found, mut searched) = (vec![from], 0);
        is_new[from] = false;
        while let Some(&cell) = found.get(searched) {
            let column = cell % self.columns;
            let sides =
                [(column > 0).then(|| cell - 1), (column + 1 < self.columns).then_some(cell + 1)];
            for next in sides
                .into_iter()
                .chain([cell.checked_sub(self.columns), Some(cell + self.columns)])
                .flatten()
            {
                if is_new.get_mut(next).is_some_and(std::mem::take) {
                    found.push(next);
                }
            }
            searched += 1;
        }
        found
    }

    /// The leftmost, and then lowest, place to stand in the open space that has the most.
    fn likeliest_start(&self) -> Option<Cell> {
        let mut is_new = self.is_free.clone();
        let mut best = Vec::new();
        for from in 0..is_new.len() {
            if is_new[from] {
                let mut places = self.flood(from, &mut is_new);
                places.retain(|&cell| self.has_floor[cell]);
                best = std::cmp::max_by_key(places, best, Vec::len);
            }
        }
        let cells = best.into_iter().map(|index| self.cell(index));
        cells.min_by_key(|cell| (cell.column, std::cmp::Reverse(cell.row)))
    }
}

pub(super) fn guess(layout: &Layout) -> Ends {
    let (plan, room) = (&layout.plan, Room::new(layout));
    let marked =
        layout.starts.first().map(|(spawn, _)| spawn.cell).or(plan.checkpoints.first().copied());
    let Some(start) = marked.or_else(|| room.likeliest_start()) else {
        return Ends { is_hopeless: true, ..Ends::default() };
    };
    let is_plain = marked.is_some() && layout.starts.iter().all(|(spawn, _)| spawn.cell == start);
    let ends = Ends { start: (!is_plain).then_some(start), ..Ends::default() };
    if !plan.exits.is_empty() {
        return ends;
    }
    let open = room.flood(start.row * plan.columns + start.column, &mut room.is_free.clone());
    let runs_across = 3 * start.column < plan.columns
        && open.iter().any(|cell| cell % plan.columns == plan.columns - 1);
    let far = open.iter().rfind(|&&cell| room.has_floor[cell]).map(|&cell| room.cell(cell));
    let goal = match plan.pickups.len() {
        // The coins along a side-scroller's way are not its goal.
        _ if runs_across && plan.columns >= 5 * plan.rows => Some(Goal::RightEdge),
        1..=MOST_PICKUPS => Some(Goal::CollectAll),
        _ if runs_across && plan.columns >= 2 * plan.rows => Some(Goal::RightEdge),
        _ => far.filter(|&far| far != start).map(Goal::Far),
    };
    Ends { is_hopeless: goal.is_none(), goal, ..ends }
}
