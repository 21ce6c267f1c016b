//! Puts rooms in rows from the start to the exit, and orders each row so that few links cross.
//!
//! This is Sugiyama's layered drawing, with the barycentre heuristic for crossings.

use levelproof_plan::{Paths, Plan};

/// A row with more than this is broken into several.
const WIDEST: usize = 28;
const SWEEPS: usize = 12;

/// The nodes are the rooms, and then the bends that carry long links past the rows between.
pub(super) struct Layers {
    pub(super) rows: Vec<Vec<usize>>,
    pub(super) row_of: Vec<usize>,
    /// Each link's nodes, from the earlier row to the later.
    pub(super) chains: Vec<Vec<usize>>,
    /// Each node's neighbours in earlier rows, and in later ones.
    pub(super) sides: [Vec<Vec<usize>>; 2],
}

impl Layers {
    pub(super) fn of(plan: &Plan) -> Self {
        let neighbours = plan.neighbours();
        let depths = depths(plan, &neighbours);
        let rows = by_progress(plan, &neighbours, &depths);
        let spans = plan.links.iter().map(|link| rows[link.from].abs_diff(rows[link.to]));
        let is_small = spans.sum::<usize>() <= plan.links.len() + 4 * plan.rooms.len();
        let neat = is_small.then(|| Self::new(plan, rows));
        let neat = neat.filter(|layers| layers.rows.iter().all(|row| row.len() <= WIDEST));
        // No link skips a row of these, so they need no bends.
        let mut layers = neat.unwrap_or_else(|| Self::new(plan, depths));
        layers.untangle();
        layers.rows =
            layers.rows.iter().flat_map(|row| row.chunks(WIDEST)).map(Vec::from).collect();
        for (index, row) in layers.rows.iter().enumerate() {
            row.iter().for_each(|&node| layers.row_of[node] = index);
        }
        layers
    }

    fn new(plan: &Plan, mut row_of: Vec<usize>) -> Self {
        let mut chains = Vec::new();
        for link in &plan.links {
            let mut ends = [link.from, link.to];
            ends.sort_by_key(|&room| row_of[room]);
            let first_bend = row_of.len();
            row_of.extend(row_of[ends[0]] + 1..row_of[ends[1]]);
            let bends = first_bend..row_of.len();
            chains.push([ends[0]].into_iter().chain(bends).chain([ends[1]]).collect::<Vec<_>>());
        }
        let mut rows = vec![Vec::new(); row_of.iter().max().map_or(0, |last| last + 1)];
        row_of.iter().enumerate().for_each(|(node, &row)| rows[row].push(node));
        let mut sides = [(); 2].map(|()| vec![Vec::new(); row_of.len()]);
        for pair in chains.iter().flat_map(|chain| chain.windows(2)) {
            if row_of[pair[0]] != row_of[pair[1]] {
                sides[0][pair[1]].push(pair[0]);
                sides[1][pair[0]].push(pair[1]);
            }
        }
        Self { rows, row_of, chains, sides }
    }

    /// Sorts each row by where its nodes' neighbours are, down and then up, and keeps the best.
    fn untangle(&mut self) {
        let mut places = vec![0.0; self.row_of.len()];
        let number = |row: &[usize], places: &mut [f32]| {
            row.iter()
                .enumerate()
                .for_each(|(place, &node)| places[node] = (place as f32 + 0.5) / row.len() as f32);
        };
        self.rows.iter().for_each(|row| number(row, &mut places));
        let mut best = (self.crossings(&places), self.rows.clone());
        for sweep in 0..SWEEPS {
            let (count, side) = (self.rows.len(), &self.sides[sweep % 2]);
            for index in 0..count {
                let row = &mut self.rows[if sweep % 2 == 0 { index } else { count - 1 - index }];
                let pull = |node: usize| mean(&side[node], &places).unwrap_or(places[node]);
                row.sort_by(|&one, &other| pull(one).total_cmp(&pull(other)));
                number(row, &mut places);
            }
            let crossings = self.crossings(&places);
            if crossings < best.0 {
                best = (crossings, self.rows.clone());
            }
        }
        self.rows = best.1;
    }

    fn crossings(&self, places: &[f32]) -> usize {
        let below_row = |row: &Vec<usize>| {
            let (mut ends, mut count) = (Vec::<f32>::new(), 0);
            for &node in row {
                let own = || self.sides[1][node].iter().map(|&next| places[next]);
                count += own()
                    .map(|end| ends.len() - ends.partition_point(|&it| it <= end))
                    .sum::<usize>();
                own().for_each(|end| ends.insert(ends.partition_point(|&it| it <= end), end));
            }
            count
        };
        self.rows.iter().map(below_row).sum()
    }
}

pub(super) fn mean(nodes: &[usize], values: &[f32]) -> Option<f32> {
    let sum: f32 = nodes.iter().map(|&node| values[node]).sum();
    (!nodes.is_empty()).then(|| sum / nodes.len() as f32)
}

/// How many links each room is from the start, or from the first room of its island.
fn depths(plan: &Plan, neighbours: &[Vec<usize>]) -> Vec<usize> {
    let mut depths = vec![None; neighbours.len()];
    for first in [plan.start].into_iter().chain(0..neighbours.len()) {
        let mut waiting = std::collections::VecDeque::from([(first, 0)]);
        while let Some((room, depth)) = waiting.pop_front() {
            if depths[room].is_none() {
                depths[room] = Some(depth);
                waiting.extend(neighbours[room].iter().map(|&next| (next, depth + 1)));
            }
        }
    }
    depths.into_iter().flatten().collect()
}

/// Rows in which each room lies after the neighbours that are less far on their way to an exit.
fn by_progress(plan: &Plan, neighbours: &[Vec<usize>], depths: &[usize]) -> Vec<usize> {
    let count = neighbours.len();
    let mut sources = vec![Vec::new(); count];
    (0..count)
        .for_each(|from| plan.ways(from).iter().for_each(|way| sources[way.to].push((from, 1.0))));
    let behind =
        Paths::new(count, [plan.start], |room| plan.ways(room).iter().map(|way| (way.to, 1.0)));
    let ahead = Paths::new(count, plan.exits.iter().copied(), |room| sources[room].iter().copied());
    let from_start = |room: usize| behind.cost(room).map_or(depths[room] + count, |it| it as usize);

    let mut order: Vec<_> = (0..count).collect();
    order.sort_by_key(|&room| from_start(room));
    let mut progress = vec![None; count];
    for &room in &order {
        let before = neighbours[room].iter().filter_map(|&other| progress[other]).min();
        let own = ahead.cost(room).map(|ahead| from_start(room) as i64 - ahead as i64);
        // A room that leads only backward still comes after the one that leads to it.
        progress[room] = own.max(before).or(Some(i64::MIN));
    }
    order.sort_by_key(|&room| progress[room]);
    let mut rows = vec![None; count];
    for room in order {
        let after = neighbours[room].iter().filter_map(|&other| rows[other]).max();
        rows[room] = Some(after.map_or(0, |row| row + 1));
    }
    rows.into_iter().flatten().collect()
}
