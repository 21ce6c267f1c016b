//! A plan that is ready to play, with the tables that follow from its outline.

use crate::components::components;
use crate::key_set::merge;
use crate::{Copies, Key, KeySet, Link, Outline};
use std::collections::HashSet;
use std::fmt;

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
    /// The ways out of each room.
    ways: Vec<Vec<Way>>,
    is_exit: Vec<bool>,
    /// For each link, the sets of keys that open it.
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
    /// Prepares an outline for play. Every index in it must be of something in it.
    pub fn new(outline: Outline) -> Self {
        debug_assert!(
            outline.links.iter().all(|link| link.from.max(link.to) < outline.rooms.len()),
            "a link must join rooms of the outline"
        );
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

    /// The sets of keys that each open a link: one for each of its `any_of`, or else just one,
    /// which is empty if it has no lock.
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
        let (rooms, travel_hub) = (0..self.rooms.len(), self.rooms.len());
        let walks =
            rooms.clone().flat_map(|from| self.ways[from].iter().map(move |way| (from, way.to)));
        let points = rooms.filter(|&room| self.is_travel_point(room));
        components(
            travel_hub + 1,
            walks.chain(points.flat_map(|room| [(room, travel_hub), (travel_hub, room)])),
        )
    }

    /// Some keys' names, as `boots + 3× shard`.
    pub fn key_names(&self, set: &[Copies]) -> String {
        let name = |&Copies { key, count }: &Copies| match count {
            1 => self.keys[key].name.clone(),
            _ => format!("{count}× {}", self.keys[key].name),
        };
        set.iter().map(name).collect::<Vec<_>>().join(" + ")
    }

    /// For each key, whether it closes some link.
    pub fn which_keys_close(&self) -> Vec<bool> {
        let mut closes = vec![false; self.keys.len()];
        self.links.iter().flat_map(|link| &link.closed_by).for_each(|&key| closes[key] = true);
        closes
    }

    /// For each key, how many copies the rooms hold.
    pub fn copies_placed(&self) -> Vec<u32> {
        let mut counts = vec![0; self.keys.len()];
        self.rooms.iter().flat_map(|room| &room.keys).for_each(|&key| counts[key] += 1);
        counts
    }

    /// The most copies of each key that any of a link's sets takes.
    pub(crate) fn most_taken(&self, link: usize) -> KeySet {
        let mut most = KeySet::new();
        self.key_sets(link).iter().flatten().for_each(|&copies| merge(&mut most, copies, u32::max));
        most
    }

    /// Whether the player can travel from a room, and to it.
    pub(crate) fn is_travel_point(&self, room: usize) -> bool {
        self.rooms[room].has_fast_travel && !self.is_exit[room]
    }
}

/// A link's `lock` together with each of its `any_of`. The same copies of a kept key serve both,
/// and a spent key is paid to each.
fn key_sets(link: &Link, keys: &[Key]) -> Vec<KeySet> {
    let lock = Copies::tally(&link.lock);
    if link.any_of.is_empty() {
        return vec![lock];
    }
    let with_lock = |alternative: &Vec<usize>| {
        let mut set = lock.clone();
        for copies in Copies::tally(alternative) {
            let is_spent = keys[copies.key].is_spent;
            merge(&mut set, copies, if is_spent { u32::saturating_add } else { u32::max });
        }
        set
    };
    link.any_of.iter().map(with_lock).collect()
}
