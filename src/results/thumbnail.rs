//! Enough of a level to draw it as it was, in a line or two of a baseline.

use levelproof_plan::{Key, Link, Outline, Plan, Room};
use levelproof_platform::MAX_CELLS;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::fmt::Write;

/// A path's points are in this many parts of a cell.
pub const PARTS: i32 = 10;
pub const EMPTY: char = '.';

pub type Point = [i32; 2];

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a sketch of a map or of a plan")]
pub enum Thumbnail {
    Map {
        /// Columns and rows.
        size: [usize; 2],
        /// A mark for each cell in reading order, with a count before a run.
        cells: String,
        /// The corners of a win's path, as `x,y`.
        path: String,
    },
    Plan {
        plan: Graph,
    },
}

/// A plan with no more than a picture shows. Rooms and keys go by their indices.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Graph {
    /// Each name, and the keys in it.
    rooms: Vec<(String, Vec<usize>)>,
    /// Each one's two rooms, whether it is one-way, and its lock.
    links: Vec<(usize, usize, bool, Vec<usize>)>,
    /// Each link that has an `any_of`, and its sets.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    any_of: Vec<(usize, Vec<Vec<usize>>)>,
    /// Each link that has a `closed_by`, and those keys.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    closed_by: Vec<(usize, Vec<usize>)>,
    /// Each name, and whether it is spent.
    keys: Vec<(String, bool)>,
    /// The rooms with fast travel.
    travel: Vec<usize>,
    start: usize,
    exits: Vec<usize>,
}

impl Thumbnail {
    pub fn of_plan(plan: &Plan) -> Self {
        Self::Plan { plan: Graph::of(plan) }
    }

    /// `marks` are the cells in reading order, and `points` the path of a win.
    pub fn of_map(size: [usize; 2], marks: &[char], points: Vec<Point>) -> Self {
        let mut cells = String::new();
        for run in marks.chunk_by(|one, other| one == other) {
            _ = match run {
                [mark] => write!(cells, "{mark}"),
                _ => write!(cells, "{}{}", run.len(), run[0]),
            };
        }
        let corners = corners(points).into_iter().map(|[x, y]| format!("{x},{y}"));
        Self::Map { size, cells, path: corners.collect::<Vec<_>>().join(" ") }
    }

    pub fn size(&self) -> Option<[usize; 2]> {
        if let Self::Map { size, .. } = self { Some(*size) } else { None }
    }

    /// The mark of each cell. `None` for a plan, or if they do not fill the map.
    pub fn marks(&self) -> Option<Vec<char>> {
        let Self::Map { size: [columns, rows], cells, .. } = self else { return None };
        let total = columns.checked_mul(*rows).filter(|total| (1..=MAX_CELLS).contains(total))?;
        let mut marks = Vec::new();
        for run in cells.split_inclusive(|letter: char| !letter.is_ascii_digit()) {
            let (at, mark) = run.char_indices().next_back()?;
            let count = if at == 0 { 1 } else { run[..at].parse().ok()? };
            (count <= total - marks.len())
                .then(|| marks.extend(std::iter::repeat_n(mark, count)))?;
        }
        (marks.len() == total).then_some(marks)
    }

    /// From 0 to 1: of the cells or rooms that either has, the share that both have.
    pub fn likeness(&self, other: &Self) -> f64 {
        let share = |both: usize, either: usize| both as f64 / either.max(1) as f64;
        if let (Self::Plan { plan: one }, Self::Plan { plan: other }) = (self, other) {
            let [one, other] =
                [one, other].map(|it| it.rooms.iter().map(|room| &room.0).collect::<HashSet<_>>());
            return share(one.intersection(&other).count(), one.union(&other).count());
        }
        let marks = (self.size() == other.size()).then(|| self.marks().zip(other.marks()));
        let Some((one, other)) = marks.flatten() else { return 0.0 };
        let filled = || one.iter().zip(&other).filter(|&(&one, &other)| [one, other] != [EMPTY; 2]);
        share(filled().filter(|(one, other)| one == other).count(), filled().count())
    }

    pub fn path(&self) -> Vec<Point> {
        let Self::Map { path, .. } = self else { return Vec::new() };
        let point = |text: &str| {
            let (x, y) = text.split_once(',')?;
            let is_sane = |it: &i32| it.unsigned_abs() <= MAX_CELLS as u32 * PARTS as u32;
            Some([x.parse().ok().filter(is_sane)?, y.parse().ok().filter(is_sane)?])
        };
        path.split(' ').filter_map(point).collect()
    }

    /// The first cell of a puzzle's path that an earlier one never entered.
    pub fn fork_from(&self, earlier: &Self) -> Option<[usize; 2]> {
        let known: HashSet<_> = earlier.cells_walked().collect();
        self.cells_walked()
            .find(|cell| !known.contains(cell))
            .map(|cell| cell.map(|it| it as usize))
    }

    fn cells_walked(&self) -> impl Iterator<Item = Point> {
        let corners: Vec<_> = self.path().into_iter().map(|it| it.map(|it| it / PARTS)).collect();
        let legs: Vec<_> = corners.windows(2).map(|leg| (leg[0], leg[1])).collect();
        let cells = legs.into_iter().flat_map(|(from, to): (Point, Point)| {
            let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
            (0..=steps).map(move |step| {
                [0, 1].map(|axis| from[axis] + step * (to[axis] - from[axis]).signum())
            })
        });
        cells.take(MAX_CELLS)
    }

    pub fn plan(&self) -> Option<Plan> {
        if let Self::Plan { plan } = self { plan.plan() } else { None }
    }
}

/// The points of a path without those that lie within a part of the line between the others.
fn corners(mut points: Vec<Point>) -> Vec<Point> {
    /// Each point is tried against all since the last corner, so this bounds the work.
    const LONGEST_LEG: usize = 200;
    points.dedup();
    let is_on = |point: Point, from: Point, to: Point| {
        let [(x, y), (across, down)] =
            [point, to].map(|it| (f64::from(it[0] - from[0]), f64::from(it[1] - from[1])));
        let along =
            ((x * across + y * down) / (across * across + down * down).max(1.0)).clamp(0.0, 1.0);
        (x - along * across).powi(2) + (y - along * down).powi(2) <= 1.0
    };
    let (mut corners, mut last) = (Vec::from_iter(points.first().copied()), 0);
    for next in 1..points.len() {
        let is_straight =
            points[last..next].iter().all(|&it| is_on(it, points[last], points[next]));
        if !is_straight || next - last > LONGEST_LEG {
            last = next - 1;
            corners.push(points[last]);
        }
    }
    corners.extend(points.last().filter(|_| points.len() > 1));
    corners
}

impl Graph {
    fn of(plan: &Plan) -> Self {
        let link = |it: &Link| (it.from, it.to, it.is_one_way, it.lock.clone());
        let any_of = plan.links.iter().map(|it| it.any_of.clone()).enumerate();
        let closed_by = plan.links.iter().map(|it| it.closed_by.clone()).enumerate();
        Self {
            rooms: plan.rooms.iter().map(|it| (it.name.clone(), it.keys.clone())).collect(),
            links: plan.links.iter().map(link).collect(),
            any_of: any_of.filter(|(_, sets)| !sets.is_empty()).collect(),
            closed_by: closed_by.filter(|(_, keys)| !keys.is_empty()).collect(),
            keys: plan.keys.iter().map(|it| (it.name.clone(), it.is_spent)).collect(),
            travel: (0..plan.rooms.len()).filter(|&it| plan.rooms[it].has_fast_travel).collect(),
            start: plan.start,
            exits: plan.exits.clone(),
        }
    }

    /// `None` if an index is out of range.
    fn plan(&self) -> Option<Plan> {
        let Self { rooms, links, any_of, closed_by, keys, travel, start, exits } = self.clone();
        let room = |(index, (name, keys))| Room {
            name,
            keys,
            has_fast_travel: travel.contains(&index),
            ..Room::default()
        };
        let link =
            |(from, to, is_one_way, lock)| Link { from, to, is_one_way, lock, ..Link::default() };
        let mut outline = Outline {
            rooms: rooms.into_iter().enumerate().map(room).collect(),
            links: links.into_iter().map(link).collect(),
            keys: keys.into_iter().map(|(name, is_spent)| Key { name, is_spent }).collect(),
            start,
            exits,
            ..Outline::default()
        };
        for (link, sets) in any_of {
            outline.links.get_mut(link)?.any_of = sets;
        }
        for (link, keys) in closed_by {
            outline.links.get_mut(link)?.closed_by = keys;
        }
        let Outline { rooms, links, keys, start, exits, .. } = &outline;
        let all_rooms = links.iter().flat_map(|it| [&it.from, &it.to]).chain(exits).chain([start]);
        let named = links.iter().flat_map(|it| it.keys().chain(it.closed_by.iter().copied()));
        let last_key = named.chain(rooms.iter().flat_map(|it| it.keys.iter().copied())).max();
        let is_whole = all_rooms.max() < Some(&rooms.len()) && last_key < Some(keys.len());
        is_whole.then(|| Plan::new(outline))
    }
}
