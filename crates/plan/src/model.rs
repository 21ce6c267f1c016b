//! What a plan is made of. Rooms, links, keys and biomes name each other by index.

use petgraph::graph::{DiGraph, NodeIndex};
use std::collections::HashMap;

/// A place, and what its designer declares about it. What is not declared is `None` or empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Room {
    /// Unique in its plan.
    pub name: String,
    /// Its type, such as `combat` or `mini-boss`.
    pub kind: Option<String>,
    /// How long a first visit takes.
    pub minutes: Option<f64>,
    /// From 0 to 10.
    pub intensity: Option<f64>,
    /// The biome that it lies in.
    pub biome: Option<usize>,
    /// Its points of interest, such as `landmark`.
    pub points: Vec<String>,
    /// The mechanics that it uses.
    pub mechanics: Vec<String>,
    /// What else is in it, such as `hazard` or `sight-line`.
    pub elements: Vec<String>,
    /// How far a puzzle takes its mechanic, such as `introduce`.
    pub stage: Option<String>,
    /// Whether it has cover.
    pub cover: Option<bool>,
    /// The keys taken on the first visit, one entry for each copy.
    pub keys: Vec<usize>,
    /// Whether progress is saved here.
    pub has_checkpoint: bool,
    /// Whether it gives the player something.
    pub has_reward: bool,
    /// Whether the player can travel from here to any other such room that they have visited.
    pub has_fast_travel: bool,
    /// Whether it is meant to lie off the main route.
    pub is_optional: bool,
}

impl Room {
    /// Whether it is of this type, or has this as a point of interest, mechanic or element.
    pub fn has(&self, thing: &str) -> bool {
        let is_declared = match thing {
            "cover" => self.cover == Some(true),
            "checkpoint" => self.has_checkpoint,
            "fast-travel" => self.has_fast_travel,
            "optional" => self.is_optional,
            _ => false,
        };
        let mut names =
            self.kind.iter().chain(&self.points).chain(&self.mechanics).chain(&self.elements);
        is_declared || names.any(|name| name == thing || name.strip_suffix('s') == Some(thing))
    }

    /// Whether it is of one of these types.
    pub fn is(&self, kinds: &[&str]) -> bool {
        self.kind.as_deref().is_some_and(|kind| kinds.contains(&kind))
    }
}

/// A passage between two rooms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// One end.
    pub from: usize,
    /// The other.
    pub to: usize,
    /// Whether it leads only from `from` to `to`.
    pub is_one_way: bool,
    /// Whether it is meant as a point of no return.
    pub is_final: bool,
    /// Every key that it takes to open. Once open, it stays so.
    pub lock: Vec<usize>,
}

/// A kind of key. Its copies are alike.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// Unique in its plan.
    pub name: String,
    /// Whether opening a lock uses a copy up.
    pub is_spent: bool,
}

/// A region with a character of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Biome {
    /// Unique in its plan.
    pub name: String,
    /// What it looks like.
    pub look: Option<String>,
    /// The mechanics that it favours.
    pub mechanics: Vec<String>,
    /// Its part in the story.
    pub story: Option<String>,
    /// What no other biome has.
    pub unique: Option<String>,
}

/// A plan as it is written.
#[derive(Clone, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Outline {
    pub rooms: Vec<Room>,
    pub links: Vec<Link>,
    pub keys: Vec<Key>,
    pub biomes: Vec<Biome>,
    pub start: usize,
    /// Entering any of them wins, and ends play.
    pub exits: Vec<usize>,
}

/// A link, as seen from a room that it leads out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    /// The link.
    pub link: usize,
    /// Where it leads.
    pub to: usize,
}

/// Two locked links that lead between the same rooms, where one spends a key. A move names only
/// the room that it goes to, so it could not say which to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rivals(pub usize, pub usize);

/// An outline that is ready to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    outline: Outline,
    ways: Vec<Vec<Way>>,
    is_exit: Vec<bool>,
}

impl std::ops::Deref for Plan {
    type Target = Outline;

    fn deref(&self) -> &Outline {
        &self.outline
    }
}

impl Plan {
    /// Every index in the outline must be of something in it.
    pub fn new(outline: Outline) -> Result<Self, Rivals> {
        let mut is_exit = vec![false; outline.rooms.len()];
        outline.exits.iter().for_each(|&exit| is_exit[exit] = true);
        let all = outline.links.iter().enumerate().flat_map(|(index, link)| {
            let back = (!link.is_one_way).then_some((link.to, link.from, index));
            std::iter::once((link.from, link.to, index)).chain(back)
        });
        let mut all: Vec<_> = all.filter(|&(from, to, _)| from != to && !is_exit[from]).collect();
        all.sort_by_key(|&(_, _, link)| !outline.links[link].lock.is_empty());

        let spends =
            |link: usize| outline.links[link].lock.iter().any(|&key| outline.keys[key].is_spent);
        let (mut ways, mut firsts) = (vec![Vec::new(); is_exit.len()], HashMap::new());
        for (from, to, link) in all {
            match *firsts.entry((from, to)).or_insert(link) {
                first if first == link => {}
                // Nobody unlocks a door beside an open one.
                first if outline.links[first].lock.is_empty() => continue,
                first if spends(first) || spends(link) => return Err(Rivals(first, link)),
                _ => {}
            }
            ways[from].push(Way { link, to });
        }
        Ok(Self { outline, ways, is_exit })
    }

    /// The ways out of a room, locked or not. An exit has none.
    pub fn ways(&self, room: usize) -> &[Way] {
        &self.ways[room]
    }

    /// Whether entering a room wins.
    pub fn is_exit(&self, room: usize) -> bool {
        self.is_exit[room]
    }

    /// The rooms that each is linked to, either way.
    pub fn neighbours(&self) -> Vec<Vec<usize>> {
        let mut all = vec![Vec::new(); self.rooms.len()];
        for link in self.links.iter().filter(|link| link.from != link.to) {
            all[link.from].push(link.to);
            all[link.to].push(link.from);
        }
        for rooms in &mut all {
            rooms.sort_unstable();
            rooms.dedup();
        }
        all
    }

    /// A number for each room, which two share if each leads to the other with every lock open and
    /// every fast travel point visited.
    pub fn districts(&self) -> Vec<usize> {
        let (rooms, sky) = (0..self.rooms.len(), self.rooms.len());
        let walks =
            rooms.clone().flat_map(|from| self.ways[from].iter().map(move |way| (from, way.to)));
        let points = rooms.filter(|&room| self.is_travel_point(room));
        components(sky + 1, walks.chain(points.flat_map(|room| [(room, sky), (sky, room)])))
    }

    pub(crate) fn is_travel_point(&self, room: usize) -> bool {
        self.rooms[room].has_fast_travel && !self.is_exit[room]
    }
}

/// Each node's strongly connected component. No edge leads to one with a greater number.
pub(crate) fn components(nodes: usize, edges: impl Iterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut graph = DiGraph::<(), ()>::new();
    (0..nodes).for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(edges.map(|(from, to)| (NodeIndex::new(from), NodeIndex::new(to))));
    let mut numbers = vec![0; nodes];
    // Unlike `tarjan_scc` this does not recurse, so a long chain of rooms cannot overflow the stack.
    for (number, members) in petgraph::algo::kosaraju_scc(&graph).iter().enumerate() {
        members.iter().for_each(|node| numbers[node.index()] = number);
    }
    numbers
}
