//! What a plan is made of. Rooms, links, keys and biomes name each other by index.

use crate::lock::{KeySet, key_sets};
use petgraph::graph::{DiGraph, NodeIndex};
use std::collections::HashSet;
use std::fmt;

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
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Link {
    /// One end.
    pub from: usize,
    /// The other.
    pub to: usize,
    /// Whether it leads only from `from` to `to`.
    pub is_one_way: bool,
    /// Whether it is meant as a point of no return.
    pub is_final: bool,
    /// Every key that it takes to open, one entry for each copy. Once open, it stays so.
    pub lock: Vec<usize>,
    /// Sets of keys, of which it takes one besides its `lock`.
    pub any_of: Vec<Vec<usize>>,
    /// Its events: it is shut for good, open or not, once the player has found any of these keys.
    pub closed_by: Vec<usize>,
}

impl Link {
    /// Every key that its `lock` and `any_of` name, as often as they do.
    pub fn keys(&self) -> impl Iterator<Item = usize> {
        self.lock.iter().chain(self.any_of.iter().flatten()).copied()
    }

    /// Whether it takes any key to open.
    pub fn is_locked(&self) -> bool {
        self.keys().next().is_some()
    }

    /// Whether it can always be passed: it has no lock, and nothing closes it.
    pub fn is_free(&self) -> bool {
        !self.is_locked() && self.closed_by.is_empty()
    }
}

/// Baselines hash a plan as it prints, so a link that has no use for a field does not print it.
impl fmt::Debug for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { from, to, is_one_way, is_final, lock, any_of, closed_by } = self;
        let mut fields = formatter.debug_struct("Link");
        fields.field("from", from).field("to", to).field("is_one_way", is_one_way);
        fields.field("is_final", is_final).field("lock", lock);
        if !any_of.is_empty() {
            fields.field("any_of", any_of);
        }
        if !closed_by.is_empty() {
            fields.field("closed_by", closed_by);
        }
        fields.finish()
    }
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

/// An outline that is ready to play.
#[derive(Clone, PartialEq)]
pub struct Plan {
    outline: Outline,
    ways: Vec<Vec<Way>>,
    is_exit: Vec<bool>,
    key_sets: Vec<Vec<KeySet>>,
    /// For each link, whether any of its keys is spent.
    pub(crate) can_spend: Vec<bool>,
}

/// Leaves out what follows from the locks alone, because baselines hash this.
impl fmt::Debug for Plan {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { outline, ways, is_exit, .. } = self;
        let mut fields = formatter.debug_struct("Plan");
        fields.field("outline", outline).field("ways", ways).field("is_exit", is_exit).finish()
    }
}

impl std::ops::Deref for Plan {
    type Target = Outline;

    fn deref(&self) -> &Outline {
        &self.outline
    }
}

impl Plan {
    /// Every index in the outline must be of something in it.
    pub fn new(outline: Outline) -> Self {
        let mut is_exit = vec![false; outline.rooms.len()];
        outline.exits.iter().for_each(|&exit| is_exit[exit] = true);
        let all = outline.links.iter().enumerate().flat_map(|(index, link)| {
            let back = (!link.is_one_way).then_some((link.to, link.from, index));
            std::iter::once((link.from, link.to, index)).chain(back)
        });
        let mut all: Vec<_> = all.filter(|&(from, to, _)| from != to && !is_exit[from]).collect();
        all.sort_by_key(|&(_, _, link)| !outline.links[link].is_free());

        let spends = |link: &Link| link.keys().any(|key| outline.keys[key].is_spent);
        let can_spend: Vec<_> = outline.links.iter().map(spends).collect();
        let (mut ways, mut joined_freely) = (vec![Vec::new(); is_exit.len()], HashSet::new());
        for (from, to, index) in all {
            let link = &outline.links[index];
            // Beside a free link, another matters only if a key can be wasted on it.
            if !joined_freely.contains(&(from, to)) || can_spend[index] {
                ways[from].push(Way { link: index, to });
            }
            if link.is_free() {
                joined_freely.insert((from, to));
            }
        }
        let key_sets = outline.links.iter().map(|link| key_sets(link, &outline.keys)).collect();
        Self { outline, ways, is_exit, key_sets, can_spend }
    }

    /// The sets of keys that each open a link: one for each of its `any_of`, or else just one, which
    /// is empty if it has no lock.
    pub fn key_sets(&self, link: usize) -> &[KeySet] {
        &self.key_sets[link]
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
