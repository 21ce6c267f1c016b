//! The boxes of a bound, kept by cell.
//!
//! A cell is a class, and a range of each of `x`, `y` and the vertical speed. A new box is cut by the
//! cells, and each part is joined to a box of its cell that it lies beside. Joining adds states
//! that no play reaches, so the cells' sizes decide how tight a bound is, and never whether it is sound.

use super::Precision;
use super::box_player::{DiscreteState, STATE_VARS, StateBox, Streak};
use crate::controller::Speeds;
use crate::geometry::Span;
use crate::sim::kernel::Var;
use crate::{Length, Level, Movement, Speed};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;

const NONE: u32 = u32::MAX;
const X: usize = Var::X as usize;
const Y: usize = Var::Y as usize;
const VELOCITY_X: usize = Var::VelocityX as usize;
const VELOCITY_Y: usize = Var::VelocityY as usize;
const CHARGE: usize = Var::Charge as usize;

/// After this many runs a box grows by sixteenths of its cell, or a drift of a unit a tick would
/// have it run thousands of times.
const RUNS_BEFORE_ROUNDING: u8 = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CellKey {
    class: u32,
    /// The least of each.
    x: Length,
    y: Length,
    velocity_y: Speed,
    velocity_x: Speed,
    dashes: u8,
}

/// What one cell holds of a box.
struct CellPart {
    cell: CellKey,
    vars: [Span; STATE_VARS],
    height_cell: Span,
    velocity_y_cell: Span,
}

impl CellPart {
    /// A charge that pays for this many dashes is taken to be full.
    const ANY_DASHES: u8 = 8;
}

#[derive(Clone, Copy)]
pub(super) struct StoredBox {
    pub(super) vars: [Span; STATE_VARS],
    class: u32,
    /// The next box of its cell.
    next: u32,
    streak: Streak,
    pub(super) runs: u8,
    pub(super) is_queued: bool,
}

pub(super) struct Cells<'a> {
    level: &'a Level,
    precision: Precision,
    width: Length,
    pub(super) height: Length,
    /// Two boxes that are no further apart than this are joined. No wall fits between them.
    gap: Length,
    /// For each column of cells, once a box has come to it.
    edges: Vec<OnceCell<Box<[i32]>>>,
    pub(super) boxes: Vec<StoredBox>,
    firsts: FxHashMap<CellKey, u32>,
    classes: Vec<DiscreteState>,
    class_ids: FxHashMap<DiscreteState, u32>,
    /// The class that was looked up last, which is often the next.
    recent: u32,
    /// The most dashes of any cell so far.
    most_dashes: u8,
    /// Kept only to spare allocations.
    parts: Vec<CellPart>,
}

/// The cell of a grid that holds a value.
#[inline(always)]
fn cell_of(value: i32, size: i32, origin: i32) -> Span {
    let low = value - (value - origin).rem_euclid(size);
    Span { low, high: low + size - 1 }
}

/// Each part of a range that one cell holds, with that cell.
#[inline(always)]
fn cut(range: Span, cell_at: impl Fn(i32) -> Span) -> impl Iterator<Item = (Span, Span)> {
    let mut low = range.low;
    std::iter::from_fn(move || {
        let cell = (low <= range.high).then(|| cell_at(low))?;
        let part = Span { low, high: range.high.min(cell.high) };
        low = part.high + 1;
        Some((part, cell))
    })
}

impl StoredBox {
    /// A box that knows less of a streak stands for more states.
    #[inline(always)]
    fn holds(&self, vars: &[Span; STATE_VARS], streak: Streak) -> bool {
        let own = self.streak;
        self.vars.iter().zip(vars).all(|(own, other)| own.hull(*other) == *own)
            && (own.ticks == 0 || own.counter == streak.counter && own.ticks <= streak.ticks)
    }
}

impl<'a> Cells<'a> {
    pub(super) fn new(level: &'a Level, precision: Precision) -> Self {
        let (tile, movement) = (level.blueprint.tile, &level.blueprint.movement);
        // A box that is put on a slope may reach a cell's height into it, and must stay less than
        // halfway through.
        let most = if level.step_height > 0 { movement.height / 2 } else { tile / 2 };
        let width = (tile / 8).saturating_mul(precision.cell_width).min(1 << 29);
        Self {
            level,
            precision,
            width,
            edges: vec![OnceCell::new(); (level.rightmost / width + 1) as usize],
            height: ((tile / 2).min(most) / precision.fineness).max(1),
            gap: (movement.width - 1).min(2 * level.top_speed),
            boxes: Vec::new(),
            firsts: FxHashMap::default(),
            classes: vec![DiscreteState::default()],
            class_ids: FxHashMap::from_iter([(DiscreteState::default(), 0)]),
            recent: 0,
            most_dashes: 0,
            parts: Vec::new(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.boxes.capacity() * size_of::<StoredBox>()
            + self.firsts.capacity() * size_of::<(CellKey, u32)>()
            + self.classes.capacity() * 2 * size_of::<DiscreteState>()
    }

    #[inline]
    pub(super) fn get(&self, id: u32) -> StateBox {
        let StoredBox { vars, class, streak, .. } = self.boxes[id as usize];
        StateBox { class: self.classes[class as usize], streak, vars }
    }

    #[inline]
    fn class_id(&mut self, class: &DiscreteState) -> u32 {
        if self.classes[self.recent as usize] != *class {
            let new = self.classes.len() as u32;
            self.recent = *self.class_ids.entry(*class).or_insert(new);
            self.classes.extend((self.recent == new).then_some(*class));
        }
        self.recent
    }

    /// A flight must never stay in one cell, where its box could go sideways for ever. So a cell of
    /// vertical speed is no wider than one tick of gravity, or else the cells of height that go with
    /// it are no higher than one tick's fall. Gives the cell, and that height.
    #[inline]
    fn velocity_y_cell(&self, movement: &Movement, speed: Speed) -> (Span, i32) {
        let controller = self.level.blueprint.controller.as_ref();
        let Speeds { least_pull: gravity, steady_fall, .. } =
            controller.map_or_else(|| Speeds::of(movement), |it| it.speeds);
        let cell = cell_of(speed, (gravity / self.precision.velocity_y_fineness).max(1), 1);
        let (half, quarter) = (self.height / 2, self.height / 4);
        // A corner slows a rounded collider's fall, and leaves it its speed.
        let is_merged =
            self.precision.merges_falls && self.level.rounded.is_none() && quarter > 2 * gravity;
        match speed {
            _ if is_merged && speed >= half => (Span { low: half, high: 1 << 30 }, half),
            _ if is_merged && speed >= quarter => (Span { low: quarter, high: half - 1 }, quarter),
            _ if cell.high >= steady_fall => (cell, self.height.min(steady_fall)),
            _ if is_merged => (Span { high: cell.high.min(quarter - 1), ..cell }, self.height),
            _ => (cell, self.height),
        }
    }

    /// The first height under each floor, and at each ceiling, that a column of cells comes near.
    fn edges(&self, column: Span) -> &[i32] {
        let (level, terrain) = (self.level, &self.level.terrain);
        let index = (column.low / self.width).clamp(0, self.edges.len() as i32 - 1);
        self.edges[index as usize].get_or_init(|| {
            let near = column.widened(level.top_speed);
            let floors = terrain.floors.iter().filter(|floor| floor.solid.meets(near));
            let ceilings = terrain.ceilings.iter().filter(|ceiling| ceiling.solid.meets(near));
            // Inside a wall there are no boxes to keep apart.
            let is_open = |y: &i32| terrain.band(*y).walls.gaps(near).next().is_some();
            let floors = floors.map(|floor| floor.y).filter(is_open).map(|y| y + 1);
            let mut edges: Vec<_> = floors.chain(ceilings.map(|it| it.y).filter(is_open)).collect();
            for blocker in level.blockers.meeting(near, Span { low: i32::MIN, high: i32::MAX }) {
                edges.push(blocker.solid.heights.low);
                edges.extend((!blocker.solid.is_one_way).then_some(blocker.solid.heights.high + 1));
            }
            edges.sort_unstable();
            edges.dedup();
            edges.into()
        })
    }

    /// No cell crosses a floor or a ceiling, so the walls are the same at all its heights.
    #[inline]
    fn height_cell(height: Length, edges: &[i32], y: Length) -> Span {
        let next = edges.partition_point(|&edge| edge <= y);
        let low = next.checked_sub(1).map_or(i32::MIN, |last| edges[last]);
        let high = edges.get(next).map_or(i32::MAX, |edge| edge - 1);
        cell_of(y, height, 1).common(Span { low, high })
    }

    fn velocity_x_cell(&self, velocity: Speed) -> Span {
        let top = self.level.top_speed + self.level.top_speed / 32;
        match self.precision.velocity_x_cells {
            // A corner can throw a rounded collider faster than it runs. Joined to those that stay at
            // the corner, it would seem to be thrown again and again.
            0 if self.level.rounded.is_some() => match velocity {
                _ if velocity > top => cell_of(velocity, top / 3 + 1, top + 1),
                _ if velocity < -top => cell_of(velocity, top / 3 + 1, -top),
                _ => Span { low: -top, high: top },
            },
            0 => Span { low: -(1 << 30), high: 1 << 30 },
            velocity_x_cells => {
                cell_of(velocity, self.level.blueprint.movement.run_speed / velocity_x_cells + 1, 1)
            }
        }
    }

    /// Gives each part of a box that one cell holds.
    #[inline(always)]
    fn cut_up(&self, whole: &StateBox, class: u32, mut part: impl FnMut(CellPart)) {
        let movement = &self.level.movements[usize::from(whole.class.mode.gifts)];
        let (vars, (charge, dashes)) = (&whole.vars, charge_cell(movement, whole.vars[CHARGE]));
        for (span, column) in cut(vars[X], |x| cell_of(x, self.width, 0)) {
            let edges = self.edges(column);
            let mut low = vars[VELOCITY_Y].low;
            while low <= vars[VELOCITY_Y].high {
                let (velocity_y_cell, height) = self.velocity_y_cell(movement, low);
                let velocities_y =
                    Span { low, high: vars[VELOCITY_Y].high.min(velocity_y_cell.high) };
                low = velocities_y.high + 1;
                for (heights, height_cell) in cut(vars[Y], |y| Self::height_cell(height, edges, y))
                {
                    for (velocities_x, velocity_x_cell) in
                        cut(vars[VELOCITY_X], |velocity| self.velocity_x_cell(velocity))
                    {
                        let cell = CellKey {
                            class,
                            x: column.low,
                            y: height_cell.low,
                            velocity_x: velocity_x_cell.low,
                            velocity_y: velocity_y_cell.low,
                            dashes,
                        };
                        part(CellPart {
                            cell,
                            vars: [span, heights, velocities_x, velocities_y, charge],
                            height_cell,
                            velocity_y_cell,
                        });
                    }
                }
            }
        }
    }

    /// The boxes of a cell.
    #[inline(always)]
    fn boxes_in(&self, cell: &CellKey) -> impl Iterator<Item = &StoredBox> {
        let first = self.firsts.get(cell).map(|&id| &self.boxes[id as usize]);
        std::iter::successors(first, |stored| self.boxes.get(stored.next as usize))
    }

    /// Whether the boxes hold one state.
    pub(super) fn contains(&self, state: &StateBox) -> bool {
        let mut is_held = false;
        if let Some(&class) = self.class_ids.get(&state.class) {
            let most = CellPart::ANY_DASHES;
            self.cut_up(state, class, |part| {
                let mut cells =
                    (part.cell.dashes..=most).map(|dashes| CellKey { dashes, ..part.cell });
                is_held = cells
                    .any(|cell| self.boxes_in(&cell).any(|it| it.holds(&state.vars, state.streak)));
            });
        }
        is_held
    }

    /// Adds a box, and gives `grown` each stored one that is now larger.
    #[inline]
    pub(super) fn add(&mut self, new: &StateBox, mut grown: impl FnMut(u32, &mut StoredBox)) {
        let (class, mut parts) = (self.class_id(&new.class), std::mem::take(&mut self.parts));
        self.cut_up(new, class, |part| parts.push(part));
        // A box that knows its phase adds nothing to one that could have any.
        let timeless = new
            .class
            .phase
            .and_then(|_| self.class_ids.get(&DiscreteState { phase: None, ..new.class }));
        if let Some(&class) = timeless {
            parts.retain(|part| {
                !self
                    .boxes_in(&CellKey { class, ..part.cell })
                    .any(|it| it.holds(&part.vars, new.streak))
            });
        }
        // A box's charge has no lower end, so one that can pay for more dashes holds those that cannot.
        parts.retain(|part| {
            !(part.cell.dashes + 1..=self.most_dashes).any(|dashes| {
                self.boxes_in(&CellKey { dashes, ..part.cell })
                    .any(|it| it.holds(&part.vars, new.streak))
            })
        });
        for part in parts.drain(..) {
            self.most_dashes = self.most_dashes.max(part.cell.dashes);
            if let Some(id) = self.join(&part, new) {
                grown(id, &mut self.boxes[id as usize]);
            }
        }
        self.parts = parts;
    }

    /// Gives the box that has taken a part in, unless one held it already.
    #[inline(always)]
    fn join(&mut self, part: &CellPart, new: &StateBox) -> Option<u32> {
        let first = self.firsts.entry(part.cell).or_insert(NONE);
        let (mut id, mut beside) = (*first, None);
        while let Some(stored) = self.boxes.get(id as usize) {
            if stored.holds(&part.vars, new.streak) {
                return None;
            }
            if stored.streak == new.streak && stored.vars[X].widened(self.gap).meets(part.vars[X]) {
                beside = Some(id);
            }
            id = stored.next;
        }
        let Some(id) = beside else {
            let next = std::mem::replace(first, self.boxes.len() as u32);
            let (class, streak) = (part.cell.class, new.streak);
            self.boxes.push(StoredBox {
                vars: part.vars,
                class,
                next,
                streak,
                runs: 0,
                is_queued: false,
            });
            return Some(*first);
        };
        let stored = &mut self.boxes[id as usize];
        let before = stored.vars;
        stored.vars = std::array::from_fn(|index| before[index].hull(part.vars[index]));
        if stored.runs >= RUNS_BEFORE_ROUNDING && !new.class.mode.is_grounded() {
            for (index, cell) in [(Y, part.height_cell), (VELOCITY_Y, part.velocity_y_cell)] {
                let (range, step) =
                    (&mut stored.vars[index], (cell.high - cell.low).min(self.height) / 16);
                range.low -= step * i32::from(range.low < before[index].low);
                range.high += step * i32::from(range.high > before[index].high);
                *range = range.common(cell);
            }
        }
        Some(id)
    }
}

/// Charge changes by a little on every tick, so only the whole dashes that it pays for are told
/// apart. Gives the range that stands for it, and their count.
#[inline(always)]
fn charge_cell(movement: &Movement, held: Span) -> (Span, u8) {
    let Some(charge) = movement.charge else { return (held, 0) };
    let cost = movement.dash_cost();
    let dashes = held
        .high
        .checked_div(cost)
        .map_or(CellPart::ANY_DASHES, |it| it.min(CellPart::ANY_DASHES.into()) as u8);
    let high = match dashes {
        CellPart::ANY_DASHES => charge.full,
        _ => charge.full.min((i32::from(dashes) + 1) * cost - 1),
    };
    (Span { low: 1, high: high.max(held.high) }, dashes)
}
