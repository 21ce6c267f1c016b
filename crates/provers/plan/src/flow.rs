//! Names the shape of a plan.

use crate::Plan;
use std::cmp::Reverse;

/// How a player moves through a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// No loops, and at least three rooms in four lie on the way from start to exit.
    Linear,
    /// None of the others.
    Branching,
    /// This room is the only way between four or more areas, or three if it is of type `hub`, and
    /// no two of them have over four fifths of the other rooms.
    Hub(usize),
    /// Three or more loops and one for every three rooms, with three links in four two-way and
    /// unlocked.
    Open,
}

impl Shape {
    /// The word for it in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Linear => "linear",
            Self::Branching => "branching",
            Self::Hub(_) => "hub",
            Self::Open => "open",
        }
    }
}

/// A plan's shape, and the counts that decide it. Only rooms joined to the start are counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flow {
    /// Hub, open, linear or branching: the first that fits.
    pub shape: Shape,
    /// How many links could go before the rooms fell apart.
    pub loops: usize,
    /// The counts, in words.
    pub reason: String,
}

/// Only this many of the best linked rooms are tried as the hub.
const MAX_HUB_CANDIDATES: usize = 64;

impl Flow {
    /// The flow of a plan.
    pub fn of(plan: &Plan) -> Self {
        let neighbours = plan.neighbours();
        let mut is_joined = vec![false; neighbours.len()];
        let mut joined = claim(&neighbours, plan.start, &mut is_joined);
        let rooms = joined.len();
        let loops =
            joined.iter().map(|&room| neighbours[room].len()).sum::<usize>() / 2 + 1 - rooms;
        let links = plan.links.iter().filter(|link| is_joined[link.from]);
        let free = links.clone().filter(|link| !link.is_one_way && !link.is_locked()).count();
        let on_the_way = plan.spine().map_or(0, |spine| spine.len());

        joined.sort_by_key(|&room| (Reverse(neighbours[room].len()), room));
        let hub = joined.iter().take(MAX_HUB_CANDIDATES).find_map(|&room| {
            let mut areas = areas_around(&neighbours, room);
            areas.sort_unstable();
            let enough = if plan.rooms[room].is(&["hub"]) { 3 } else { 4 };
            let is_even = 5 * areas.iter().rev().take(2).sum::<usize>() <= 4 * (rooms - 1);
            (areas.len() >= enough && is_even).then_some((room, areas.len()))
        });
        let looped = match loops {
            0 => "no loops".to_owned(),
            1 => "1 loop".to_owned(),
            _ => format!("{loops} loops"),
        };
        let counts = format!("{looped}, and {on_the_way} of {rooms} rooms lie on the direct way");
        let (shape, reason) = if let Some((room, areas)) = hub {
            let name = &plan.rooms[room].name;
            (Shape::Hub(room), format!("`{name}` is the only way between {areas} areas"))
        } else if loops >= 3 && 3 * loops >= rooms && 4 * free >= 3 * links.count() {
            (Shape::Open, format!("{looped} among {rooms} rooms, mostly two-way and unlocked"))
        } else if loops == 0 && 4 * on_the_way >= 3 * rooms {
            (Shape::Linear, counts)
        } else {
            (Shape::Branching, counts)
        };
        Self { shape, loops, reason }
    }
}

/// The sizes of the parts that the plan falls into without a room.
fn areas_around(neighbours: &[Vec<usize>], room: usize) -> Vec<usize> {
    let mut is_claimed = vec![false; neighbours.len()];
    is_claimed[room] = true;
    let sizes = neighbours[room].iter().map(|&next| claim(neighbours, next, &mut is_claimed).len());
    sizes.filter(|&size| size > 0).collect()
}

/// The unclaimed rooms that are joined to `from`. They are claimed afterward.
fn claim(neighbours: &[Vec<usize>], from: usize, is_claimed: &mut [bool]) -> Vec<usize> {
    let (mut area, mut waiting) = (Vec::new(), vec![from]);
    while let Some(room) = waiting.pop() {
        if !std::mem::replace(&mut is_claimed[room], true) {
            area.push(room);
            waiting.extend(&neighbours[room]);
        }
    }
    area
}
