//! The things that play makes true for good, and what each link asks of them.

use crate::{Copies, Crossing, KeySet, Plan, Room};
use fixedbitset::FixedBitSet;
use std::collections::BTreeSet;
use std::ops::{Index, Range};

/// Something that play makes true for good.
#[derive(Clone)]
pub(crate) enum Fact {
    /// The player has at least so many copies of a key, and will never lack them again. A spent key
    /// that only one link takes is as good as kept.
    Holds(Copies),
    /// One particular copy has been taken of such a key, of which some lock takes several.
    Copy(usize),
    /// A fast travel point has been visited.
    Visit,
    /// One copy has been taken of a contested key: a spent one that several links compete for.
    ContestedCopy(usize),
    /// A link that can spend contested keys is open. It costs at most so many copies of each.
    Door(KeySet),
    /// A key that closes links has been found. What the key opens is another fact.
    Event(usize),
}

impl Fact {
    pub(crate) fn is_kept(&self) -> bool {
        matches!(self, Self::Holds(_) | Self::Copy(_) | Self::Visit)
    }

    pub(crate) fn is_event(&self) -> bool {
        matches!(self, Self::Event(_))
    }

    /// The key that it is about having.
    pub(crate) fn key(&self) -> Option<usize> {
        match *self {
            Self::Holds(Copies { key, .. })
            | Self::Copy(key)
            | Self::ContestedCopy(key)
            | Self::Event(key) => Some(key),
            Self::Visit | Self::Door(_) => None,
        }
    }
}

/// What it takes to cross an edge.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Preconditions {
    /// Kept facts that must be true.
    pub(crate) needs: Vec<usize>,
    /// The door that crossing opens. The edges of one link share it.
    pub(crate) door: Option<usize>,
    /// The contested keys that this edge pays for that door, which may be none.
    pub(crate) cost: KeySet,
    /// Events that must be false.
    pub(crate) closing_events: Vec<usize>,
}

/// The facts about one key.
#[derive(Clone, Default)]
struct KeyFacts {
    is_contested: bool,
    /// Each count that some lock takes, rising, with its [`Fact::Holds`].
    counts: Vec<(u32, usize)>,
    /// Its [`Fact::Copy`]s.
    copies: Range<usize>,
    /// Those that are still to be given to a room.
    unplaced: Range<usize>,
    event: Option<usize>,
}

/// Every fact of a plan, by its index.
#[derive(Clone, Default)]
pub(crate) struct Facts {
    all: Vec<Fact>,
    keys: Vec<KeyFacts>,
    /// The keys that have a fact for each copy.
    counted: Vec<usize>,
    doors: Vec<Option<usize>>,
}

impl Index<usize> for Facts {
    type Output = Fact;

    fn index(&self, fact: usize) -> &Fact {
        &self.all[fact]
    }
}

impl Facts {
    /// The facts of keys and links. Rooms add theirs afterward.
    pub(crate) fn new(plan: &Plan) -> Self {
        let most: Vec<_> = (0..plan.links.len()).map(|link| plan.most_taken(link)).collect();
        let mut takers = vec![0; plan.keys.len()];
        most.iter().flatten().for_each(|copies| takers[copies.key] += 1);
        let mut counts = vec![BTreeSet::new(); plan.keys.len()];
        for copies in (0..plan.links.len()).flat_map(|link| plan.key_sets(link)).flatten() {
            counts[copies.key].insert(copies.count);
        }

        let (placed, closes) = (plan.copies_placed(), plan.which_keys_close());
        let mut facts = Self::default();
        for (key, counts) in counts.iter().enumerate() {
            let is_contested = plan.keys[key].is_spent && takers[key] > 1;
            let mut own = KeyFacts { is_contested, ..KeyFacts::default() };
            if !is_contested {
                let holds = |&count: &u32| (count, facts.add(Fact::Holds(Copies { key, count })));
                own.counts = counts.iter().map(holds).collect();
                if counts.last() > Some(&1) {
                    own.copies = facts.len()..facts.len() + placed[key] as usize;
                    own.unplaced = own.copies.clone();
                    facts.all.extend(own.copies.clone().map(|_| Fact::Copy(key)));
                    facts.counted.push(key);
                }
            }
            own.event = closes[key].then(|| facts.add(Fact::Event(key)));
            facts.keys.push(own);
        }
        for mut most in most {
            most.retain(|copies| facts.keys[copies.key].is_contested);
            let door = (!most.is_empty()).then(|| facts.add(Fact::Door(most)));
            facts.doors.push(door);
        }
        facts
    }

    pub(crate) fn add(&mut self, fact: Fact) -> usize {
        self.all.push(fact);
        self.all.len() - 1
    }

    /// Adds the facts of a room's keys, and returns those that entering it makes true.
    pub(crate) fn add_room(&mut self, room: &Room) -> Vec<usize> {
        let mut gains = Vec::new();
        for &key in &room.keys {
            let own = &mut self.keys[key];
            gains.extend(own.event);
            if own.is_contested {
                gains.push(self.add(Fact::ContestedCopy(key)));
            } else {
                gains.extend(own.unplaced.next().or(own.counts.first().map(|&(_, fact)| fact)));
            }
        }
        gains
    }

    pub(crate) fn preconditions_of(
        &self,
        plan: &Plan,
        Crossing { link, set }: Crossing,
    ) -> Preconditions {
        let set = &plan.key_sets(link)[set];
        let need = |copies: &Copies| {
            let mut counts = self.keys[copies.key].counts.iter();
            counts.find(|&&(count, _)| count == copies.count).map(|&(_, fact)| fact)
        };
        let closed_by = plan.links[link].closed_by.iter();
        Preconditions {
            needs: set.iter().filter_map(need).collect(),
            door: self.doors[link],
            cost: set.iter().copied().filter(|copies| self.keys[copies.key].is_contested).collect(),
            closing_events: closed_by.filter_map(|&key| self.keys[key].event).collect(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.all.len()
    }

    pub(crate) fn matching(&self, test: fn(&Fact) -> bool) -> FixedBitSet {
        let mut set = FixedBitSet::with_capacity(self.len());
        set.extend((0..self.len()).filter(|&fact| test(&self.all[fact])));
        set
    }

    /// The [`Fact::Door`] of a link, if it has one.
    pub(crate) fn door(&self, link: usize) -> Option<usize> {
        self.doors[link]
    }

    /// The copies that count toward a fact.
    pub(crate) fn copies_for(&self, fact: usize) -> Range<usize> {
        match self.all[fact] {
            Fact::Holds(copies) => self.keys[copies.key].copies.clone(),
            _ => 0..0,
        }
    }

    /// The counts that a player with so many copies has reached.
    pub(crate) fn counts_up_to(&self, copies: Copies) -> impl Iterator<Item = usize> {
        let counts = self.keys[copies.key].counts.iter();
        counts.take_while(move |&&(count, _)| count <= copies.count).map(|&(_, fact)| fact)
    }

    /// If a fact is a count, that and the higher ones of its key.
    pub(crate) fn counts_from(&self, fact: usize) -> impl Iterator<Item = usize> {
        let counts = match self.all[fact] {
            Fact::Holds(copies) => &self.keys[copies.key].counts[..],
            _ => &[],
        };
        counts.iter().map(|&(_, fact)| fact).skip_while(move |&other| other != fact)
    }

    /// Makes true the counts that a key's copies reach.
    pub(crate) fn count_copies(&self, key: usize, facts: &mut FixedBitSet) {
        let count = facts.count_ones(self.keys[key].copies.clone()) as u32;
        facts.extend(self.counts_up_to(Copies { key, count }));
    }

    pub(crate) fn count_all_copies(&self, facts: &mut FixedBitSet) {
        self.counted.iter().for_each(|&key| self.count_copies(key, facts));
    }

    /// Once every count of a key is reached, it no longer matters which copies were taken.
    pub(crate) fn forget_spare_copies(&self, facts: &mut FixedBitSet) {
        for own in self.counted.iter().map(|&key| &self.keys[key]) {
            if own.counts.iter().all(|&(_, fact)| facts[fact]) {
                facts.insert_range(own.copies.clone());
            }
        }
    }
}
