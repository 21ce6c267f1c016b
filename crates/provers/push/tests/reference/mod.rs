//! The rules written a second time, plainly, with searches that prune nothing.

use levelproof_push::{Goal, Level, Mechanic, Rules, Thing};
use std::collections::{BTreeMap, HashMap, HashSet};

type Point = (i32, i32);

#[derive(Clone)]
pub struct Puzzle {
    pub width: usize,
    pub cells: Vec<char>,
    pub rules: Rules,
}

impl std::fmt::Debug for Puzzle {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        writeln!(out, "{:?}", self.rules)?;
        self.cells
            .chunks(self.width)
            .try_for_each(|row| writeln!(out, "{}", String::from_iter(row)))
    }
}

fn things(mark: char) -> &'static [Thing] {
    use Thing::*;
    match mark {
        '#' => &[Wall],
        '@' => &[Start],
        '+' => &[Start, Target],
        '$' => &[Crate],
        'e' => &[Enemy],
        'N' => &[Npc],
        'o' => &[Target],
        '*' => &[Crate, Target],
        '^' => &[Spikes],
        't' => &[TrapDown],
        'T' => &[TrapUp],
        'k' => &[Key],
        'L' => &[Lock],
        '%' => &[Crate, Spikes],
        '&' => &[Enemy, TrapUp],
        'K' => &[Crate, Key],
        _ => &[],
    }
}

pub fn level_of(puzzle: &Puzzle) -> Level {
    Level::new(puzzle.width, puzzle.cells.iter().map(|&mark| things(mark)), puzzle.rules).unwrap()
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct World {
    pub player: Point,
    pub pieces: BTreeMap<Point, Thing>,
    has_key: bool,
    odd: bool,
}

pub struct Turn {
    pub world: World,
    pub cost: u32,
    used: Option<Mechanic>,
}

const WAYS: [Point; 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

impl Puzzle {
    fn has(&self, (x, y): Point, thing: Thing) -> bool {
        let inside = x >= 0 && y >= 0 && (x as usize) < self.width;
        let mark = inside.then(|| self.cells.get(y as usize * self.width + x as usize)).flatten();
        things(*mark.unwrap_or(&'#')).contains(&thing)
    }

    fn all(&self, thing: Thing) -> impl Iterator<Item = Point> {
        let points = (0..self.cells.len())
            .map(|cell| ((cell % self.width) as i32, (cell / self.width) as i32));
        points.filter(move |&point| self.has(point, thing))
    }

    pub fn crates(&self) -> usize {
        self.all(Thing::Crate).count()
    }

    pub fn begin(&self) -> World {
        let kinds = [Thing::Crate, Thing::Enemy, Thing::Lock];
        let pieces =
            kinds.into_iter().flat_map(|kind| self.all(kind).map(move |at| (at, kind))).collect();
        World { player: self.all(Thing::Start).next().unwrap(), pieces, has_key: false, odd: false }
    }

    pub fn is_won(&self, world: &World) -> bool {
        let (x, y) = world.player;
        match self.rules.goal {
            Goal::Npc => WAYS.iter().any(|(dx, dy)| self.has((x + dx, y + dy), Thing::Npc)),
            Goal::Targets => world
                .pieces
                .iter()
                .all(|(&at, &kind)| kind != Thing::Crate || self.has(at, Thing::Target)),
        }
    }

    pub fn act(&self, world: &World, input: usize) -> Option<Turn> {
        let ((x, y), (dx, dy)) = (world.player, WAYS[input]);
        let (next, beyond) = ((x + dx, y + dy), (x + 2 * dx, y + 2 * dy));
        let solid = |at| self.has(at, Thing::Wall) || self.has(at, Thing::Npc);
        if solid(next) {
            return None;
        }
        let room = !solid(beyond) && !world.pieces.contains_key(&beyond);
        let mut after = world.clone();
        let (enters, used) = match world.pieces.get(&next) {
            None => (true, None),
            Some(Thing::Lock) if world.has_key => (true, Some(Mechanic::Key)),
            Some(Thing::Lock) => (false, Some(Mechanic::Wait)),
            Some(&kind) if room => {
                after.pieces.insert(beyond, kind);
                (
                    self.rules.follow,
                    Some(if kind == Thing::Crate { Mechanic::Crate } else { Mechanic::Enemy }),
                )
            }
            Some(Thing::Enemy) => (false, Some(Mechanic::Enemy)),
            Some(_) if self.rules.blocked_push_counts => (false, Some(Mechanic::Wait)),
            Some(_) => return None,
        };
        if used != Some(Mechanic::Wait) {
            after.pieces.remove(&next);
        }
        if enters {
            after.player = next;
            after.has_key |= self.has(next, Thing::Key);
        }
        after.odd = !after.odd;
        let up = if after.odd { Thing::TrapDown } else { Thing::TrapUp };
        let raised = |at| self.has(at, Thing::Spikes) || self.has(at, up);
        after.pieces.retain(|&at, kind| *kind != Thing::Enemy || !raised(at));
        Some(Turn { cost: if raised(after.player) { 2 } else { 1 }, world: after, used })
    }

    /// The least budget that wins, by trying everything in order of moves spent.
    pub fn shortest(&self, from: World, banned: Option<Mechanic>) -> Option<u32> {
        if self.is_won(&from) {
            return Some(0);
        }
        let mut seen = HashSet::new();
        let mut waiting = BTreeMap::from([(0, vec![from])]);
        while let Some((spent, worlds)) = waiting.pop_first() {
            for world in worlds.into_iter().filter(|world| seen.insert(world.clone())) {
                for turn in (0..4).filter_map(|input| self.act(&world, input)) {
                    if banned.is_some() && turn.used == banned
                        || banned == Some(Mechanic::Spikes) && turn.cost == 2
                    {
                        continue;
                    }
                    if self.is_won(&turn.world) {
                        return Some(spent + 1);
                    }
                    waiting.entry(spent + turn.cost).or_default().push(turn.world);
                }
            }
        }
        None
    }

    pub fn count(&self, budget: u32) -> u64 {
        self.count_from(self.begin(), budget, &mut HashMap::new())
    }

    fn count_from(&self, world: World, left: u32, known: &mut HashMap<(World, u32), u64>) -> u64 {
        if self.is_won(&world) || left == 0 {
            return self.is_won(&world).into();
        }
        let key = (world, left);
        if let Some(&count) = known.get(&key) {
            return count;
        }
        let turns = (0..4).filter_map(|input| self.act(&key.0, input));
        let count = turns
            .map(|turn| self.count_from(turn.world, left.saturating_sub(turn.cost), known))
            .sum();
        known.insert(key, count);
        count
    }
}
