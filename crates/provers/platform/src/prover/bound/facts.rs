//! What the bound knows once for the whole level, and not for each box.
//!
//! A flag that some box sets may be set in any box from then on. Until then, a box that asks about
//! it is told no, and waits to be run again.

use crate::sim::kernel::{Flags, MAX_TRANSIENT_FLAGS};
use crate::{Level, Reach, State};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Fact {
    /// Some persistent flag is set.
    Persistent(u8),
    Transient(u16),
    Running(u16),
    EveryPickup,
    /// The player has come back from a death, which clears transient flags and the clock.
    Respawned,
}

pub(super) struct Facts {
    pub(super) from: State,
    pub(super) reach: Reach,
    /// Whether `reach` has grown since this was last cleared.
    pub(super) has_grown: bool,
    /// What a dying player may keep: gifts, and the flags of a bound that tells those apart.
    pub(super) deaths: Vec<(u8, Flags)>,
    known_deaths: FxHashSet<(u8, Flags)>,
    /// The box that is being run.
    pub(super) reader: u32,
    /// Facts do not change while one box is run, since each run must ask what the last one did.
    found: Vec<Fact>,
    holding: FxHashSet<Fact>,
    pub(super) persistent: Flags,
    waiting: FxHashMap<Fact, Vec<u32>>,
}

impl Facts {
    pub(super) fn new(level: &Level, from: State) -> Self {
        let set = (0..MAX_TRANSIENT_FLAGS).filter(|&flag| from.transient.has(flag));
        let running = from.transient.timers().iter().map(|timer| Fact::Running(timer.id));
        let mut holding: FxHashSet<_> =
            set.map(|it| Fact::Transient(it as u16)).chain(running).collect();
        holding.extend(
            (from.pickups.count() == level.blueprint.pickups.len()).then_some(Fact::EveryPickup),
        );
        Self {
            from,
            reach: Reach::nothing(level, &from),
            has_grown: true,
            deaths: Vec::new(),
            known_deaths: FxHashSet::default(),
            reader: 0,
            found: Vec::new(),
            holding,
            persistent: from.flags,
            waiting: FxHashMap::default(),
        }
    }

    /// Whether it may hold. If not, the box that asks is run again once it may.
    pub(super) fn may_hold(&mut self, fact: Fact) -> bool {
        let holds = self.holds(fact);
        if !holds {
            self.wait_for(fact);
        }
        holds
    }

    pub(super) fn holds(&self, fact: Fact) -> bool {
        self.holding.contains(&fact)
    }

    pub(super) fn wait_for(&mut self, fact: Fact) {
        let readers = self.waiting.entry(fact).or_default();
        if readers.last() != Some(&self.reader) {
            readers.push(self.reader);
        }
    }

    pub(super) fn find(&mut self, fact: Fact) {
        if !self.holds(fact) {
            self.found.push(fact);
        }
    }

    pub(super) fn note_death(&mut self, gifts: u8, flags: Flags) {
        if self.deaths.last() != Some(&(gifts, flags)) && self.known_deaths.insert((gifts, flags)) {
            self.deaths.push((gifts, flags));
            self.reach.may_die = true;
            self.has_grown = true;
        }
    }

    /// Takes up what the last box found, and gives `wake` each box that was waiting for that.
    pub(super) fn settle(&mut self, mut wake: impl FnMut(u32)) {
        while let Some(fact) = self.found.pop() {
            if let Fact::Persistent(flag) = fact {
                self.persistent |= 1 << flag;
            }
            self.holding.insert(fact);
            self.waiting.remove(&fact).into_iter().flatten().for_each(&mut wake);
        }
    }
}
