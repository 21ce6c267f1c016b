//! All that an obstacle claims must be so.

use crate::states::States;
use crate::{Tally, random};
use levelproof_plan::{
    Cause, Gap, Limits, Link, Need, Obstacle, Outline, Paths, Plan, Shortage, find_obstacle,
};
use std::time::Duration;

struct Case<'a> {
    plan: &'a Plan,
    states: &'a States,
    rooms: &'a [usize],
    seed: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Fix {
    StaysOpen(usize),
    Spares(usize, u32),
    WayBack(usize),
}

impl Fix {
    fn apply(self, plan: &mut Outline) {
        match self {
            Self::StaysOpen(link) => plan.links[link].closed_by.clear(),
            Self::Spares(key, count) => plan.rooms[plan.start].keys.extend((0..count).map(|_| key)),
            Self::WayBack(link) => {
                let Link { from, to, closed_by, .. } = plan.links[link].clone();
                let lock = vec![plan.keys.len()];
                plan.keys.push(Default::default());
                plan.rooms[from].keys.extend(&lock);
                let back = Link { from: to, to: from, lock, closed_by, ..Link::default() };
                plan.links.push(Link { is_one_way: true, ..back });
            }
        }
    }
}

impl Case<'_> {
    /// Whether links lead from one room to another, with every lock open.
    fn leads(&self, from: usize, to: usize) -> bool {
        let onward = |room| self.plan.ways(room).iter().map(|way| (way.to, 1.0));
        Paths::new(self.plan.rooms.len(), [from], onward).cost(to).is_some()
    }

    /// The lock is never opened for want of the key, and stands between the player and `goal`.
    fn assert_need(&self, need: &Need, goal: usize) {
        let (Self { plan, states, seed, .. }, key) = (self, need.takes.key);
        let Link { from, to, .. } = plan.links[need.link];
        assert!(!states.is_crossed[need.link], "seed {seed}");
        assert!(plan.key_sets(need.link).iter().any(|set| set.contains(&need.takes)));
        let playing = states.can_win.keys().filter(|state| !plan.is_exit(state.room()));
        let most = playing.map(|state| state.held(key)).max().unwrap_or(0);
        assert!(most <= need.obtainable && need.obtainable < need.takes.count, "seed {seed}");
        let is_between = |near, far| self.leads(plan.start, near) && self.leads(far, goal);
        assert!(is_between(from, to) || is_between(to, from), "seed {seed}");
        if let Some(room) = need.holder {
            assert!(plan.rooms[room].keys.contains(&key), "seed {seed}");
            assert!(!states.is_entered[room] || plan.is_exit(room), "seed {seed}");
        }
    }

    fn is_mended_by(&self, fixes: &[Fix]) -> bool {
        let after = States::after(self.plan, |plan| fixes.iter().for_each(|fix| fix.apply(plan)));
        self.rooms.iter().any(|&room| after.is_entered[room])
    }

    /// Alone or with some mending of other faults, `fix` lets the player in where `less` does not.
    fn assert_decisive(&self, fix: Fix, less: &[Fix]) {
        let plan = self.plan;
        let links = || plan.links.iter().enumerate();
        let closing =
            links().filter(|it| !it.1.closed_by.is_empty()).map(|it| Fix::StaysOpen(it.0));
        let spent = (0..plan.keys.len()).filter(|&key| plan.keys[key].is_spent);
        let one_way = links().filter(|it| it.1.is_one_way).map(|it| Fix::WayBack(it.0));
        let others = closing.chain(spent.map(|key| Fix::Spares(key, 99))).chain(one_way);
        let others: Vec<_> = others.filter(|&other| other != fix).collect();
        let mut subsets: Vec<u32> = (0..1 << others.len()).collect();
        subsets.sort_by_key(|subset| subset.count_ones());
        let is_decisive = subsets.into_iter().any(|subset| {
            let chosen = (0..others.len()).filter(|bit| subset >> bit & 1 == 1);
            let chosen: Vec<_> = chosen.map(|index| others[index]).collect();
            self.is_mended_by(&[&[fix], &chosen[..]].concat())
                && !self.is_mended_by(&[less, &chosen].concat())
        });
        assert!(is_decisive, "seed {}", self.seed);
    }

    fn assert_gap(&self, room: usize, gap: Gap) -> &'static str {
        let Self { plan, seed, .. } = self;
        let is_joined = |room| self.leads(plan.start, room);
        assert!(!is_joined(room) || gap == Gap::Exit(room), "seed {seed}");
        match gap {
            Gap::Unlinked => {
                let neighbours = plan.neighbours();
                let onward = |room: usize| neighbours[room].iter().map(|&next| (next, 1.0));
                assert_eq!(Paths::new(plan.rooms.len(), [plan.start], onward).cost(room), None);
                "no link"
            }
            Gap::WrongWay(link) => {
                let Link { from, to, is_one_way, .. } = plan.links[link];
                assert!(is_one_way && is_joined(to) && !is_joined(from), "seed {seed}");
                "a link the wrong way round"
            }
            Gap::Exit(exit) => {
                assert!(plan.is_exit(exit), "seed {seed}");
                "an exit in the way"
            }
        }
    }

    /// Gives the kind of cause.
    fn assert_obstacle(&self) -> &'static str {
        let Self { plan, rooms, seed, .. } = self;
        let Obstacle { room, needs, cause } =
            find_obstacle(plan, rooms, &Limits::new(Duration::MAX))
                .unwrap_or_else(|stop| panic!("seed {seed}: {stop}"));
        assert!(rooms.contains(&room), "seed {seed}");
        let follow = |needs: &[Need], first: usize| {
            needs.iter().fold(first, |goal, need| {
                self.assert_need(need, goal);
                need.holder.unwrap()
            })
        };
        let goal = follow(&needs, room);
        // Spares of a key that closes links would close them, so here they cannot stand for a fix.
        let closes = plan.which_keys_close();
        let can_try_fixes = !(0..plan.keys.len()).any(|key| closes[key] && plan.keys[key].is_spent);
        let (kind, fix, less) = match cause {
            Cause::NoWay { room, gap } => {
                assert_eq!(room, goal, "seed {seed}");
                return self.assert_gap(room, gap);
            }
            Cause::TooFewCopies { need, placed } => {
                self.assert_need(&need, goal);
                let copies = plan.rooms.iter().flat_map(|room| &room.keys);
                assert_eq!(copies.filter(|&&key| key == need.takes.key).count(), placed as usize);
                assert!(placed < need.takes.count, "seed {seed}");
                return if placed == 0 { "no key" } else { "too few copies" };
            }
            Cause::Circle(circle) => {
                self.assert_need(&circle[0], follow(&circle, goal));
                return if circle.len() == 1 { "a key behind its own lock" } else { "a circle" };
            }
            Cause::TooFewKeys(Shortage { key, link, spent, found, .. }) => {
                assert!(plan.links[link].keys().any(|it| it == key) && found < spent);
                let short = spent - found;
                ("too few keys", Fix::Spares(key, short), vec![Fix::Spares(key, short - 1)])
            }
            Cause::Closed { link, key, room } => {
                assert!(plan.links[link].closed_by.contains(&key), "seed {seed}");
                assert!(plan.rooms[room].keys.contains(&key), "seed {seed}");
                ("an event", Fix::StaysOpen(link), Vec::new())
            }
            Cause::NoReturn(link) => ("no way back", Fix::WayBack(link), Vec::new()),
        };
        if can_try_fixes {
            self.assert_decisive(fix, &less);
        }
        kind
    }
}

#[test]
fn every_room_out_of_reach_has_a_cause_that_is_true() {
    let mut tally = Tally::default();
    for seed in 0..20_000 {
        let mut outline = if seed % 2 == 0 { random::plain(seed) } else { random::elaborate(seed) };
        // As they come, no room lacks a link, and few links point back toward the start.
        let link = &mut outline.links[0];
        match seed % 20 {
            0 => link.from = link.to,
            1 => (link.from, link.to) = (link.to, link.from),
            _ => {}
        }
        let plan = &Plan::new(outline);
        let states = &States::of(plan);
        let single = (0..plan.rooms.len()).map(|room| vec![room]);
        for rooms in single.chain([plan.exits.clone()]) {
            if rooms.iter().all(|&room| !states.is_entered[room]) {
                tally.count(Case { plan, states, rooms: &rooms, seed }.assert_obstacle(), true);
            }
        }
    }
    tally.assert_each_over(10, 50);
}
