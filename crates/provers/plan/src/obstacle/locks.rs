//! What stops a player who never uses a key up, can always go back, and finds no link closed.

use super::{Cause, Gap, Need, Obstacle};
use crate::{Copies, KeySet, Paths, Plan};
use levelproof_proof::{Limits, Stop};

/// A lock costs more than any number of rooms, so the way that is reported has the fewest locks.
const LOCK_COST: f64 = 1e6;

/// The rooms and keys that such a player gets to.
pub(super) struct LosslessReach<'a> {
    plan: &'a Plan,
    pub(super) is_entered: Vec<bool>,
    /// The copies of each key in those rooms. One in an exit comes too late to count.
    pub(super) held: Vec<u32>,
}

impl<'a> LosslessReach<'a> {
    pub(super) fn of(plan: &'a Plan) -> Self {
        let (is_entered, held) = (vec![false; plan.rooms.len()], vec![0; plan.keys.len()]);
        let mut reach = Self { plan, is_entered, held };
        let (mut waiting, mut locked) = (vec![plan.start], Vec::new());
        while !waiting.is_empty() {
            while let Some(room) = waiting.pop() {
                if std::mem::replace(&mut reach.is_entered[room], true) || plan.is_exit(room) {
                    continue;
                }
                plan.rooms[room].keys.iter().for_each(|&key| reach.held[key] += 1);
                for way in plan.ways(room) {
                    if plan.links[way.link].is_locked() {
                        locked.push(way);
                    } else {
                        waiting.push(way.to);
                    }
                }
            }
            let opened = locked.extract_if(.., |way| reach.lacking(way.link).is_empty());
            waiting.extend(opened.map(|way| way.to));
        }
        reach
    }

    /// The keys that the player is short of, in the set that comes nearest to opening a link.
    fn lacking(&self, link: usize) -> KeySet {
        let lacking = |set: &KeySet| -> KeySet {
            set.iter().copied().filter(|copies| self.held[copies.key] < copies.count).collect()
        };
        self.plan.key_sets(link).iter().map(lacking).min_by_key(Vec::len).unwrap_or_default()
    }

    /// Goes from the first lock on the way to its key, and from the first lock on the way to that
    /// to its key, until a key is nowhere to be had or a lock comes round again.
    pub(super) fn obstacle(&self, rooms: &[usize], limits: &Limits) -> Result<Obstacle, Stop> {
        let (plan, placed) = (self.plan, self.plan.copies_placed());
        let all = || 0..plan.rooms.len();
        let beyond =
            Paths::new(plan.rooms.len(), all().filter(|&it| self.is_entered[it]), |room| {
                let cost = |link| if self.lacking(link).is_empty() { 1.0 } else { LOCK_COST };
                plan.ways(room).iter().map(move |way| (way.to, cost(way.link)))
            });
        let Some(room) = beyond.nearest(rooms) else {
            let (room, gap) = self.gap(&beyond, rooms).ok_or(Stop::Undecided)?;
            return Ok(Obstacle { room, needs: Vec::new(), cause: Cause::NoWay { room, gap } });
        };
        let (mut needs, mut goal) = (Vec::<Need>::new(), room);
        let cause = loop {
            if limits.is_over() {
                return Err(Stop::Time);
            }
            let (link, takes) = self.first_lock(&beyond, goal, &placed).ok_or(Stop::Undecided)?;
            if let Some(first) = needs.iter().position(|need| need.link == link) {
                break Cause::Circle(needs.split_off(first));
            }
            let need = Need { link, takes, obtainable: self.held[takes.key], holder: None };
            if placed[takes.key] < takes.count {
                break Cause::TooFewCopies { need, placed: placed[takes.key] };
            }
            let holders = all().filter(|&room| plan.rooms[room].keys.contains(&takes.key));
            let (exits, mut holders): (Vec<_>, Vec<_>) = holders.partition(|&it| plan.is_exit(it));
            holders.retain(|&room| !self.is_entered[room]);
            if let Some(holder) = beyond.nearest(&holders) {
                needs.push(Need { holder: Some(holder), ..need });
                goal = holder;
            } else {
                let in_exit = exits.first().map(|&exit| (exit, Gap::Exit(exit)));
                let (room, gap) = self.gap(&beyond, &holders).or(in_exit).ok_or(Stop::Undecided)?;
                needs.push(Need { holder: Some(room), ..need });
                break Cause::NoWay { room, gap };
            }
        };
        Ok(Obstacle { room, needs, cause })
    }

    /// The first lock on the way to a room, and a key that is lacking for it: if any is too scarce,
    /// that.
    fn first_lock(&self, beyond: &Paths, room: usize, placed: &[u32]) -> Option<(usize, Copies)> {
        let &[from, to, ..] = &beyond.to(room)?[..] else { return None };
        let links = self.plan.ways(from).iter().filter(|way| way.to == to).map(|way| way.link);
        let link = links.min_by_key(|&link| self.lacking(link).len())?;
        Some((link, self.lacking(link).into_iter().min_by_key(|it| placed[it.key] >= it.count)?))
    }

    /// One of some rooms to which no way leads, and what is in the way of that.
    fn gap(&self, beyond: &Paths, rooms: &[usize]) -> Option<(usize, Gap)> {
        let (plan, neighbours) = (self.plan, self.plan.neighbours());
        let joined = (0..plan.rooms.len()).filter(|&room| beyond.cost(room).is_some());
        let either_way = Paths::new(plan.rooms.len(), joined, |room| {
            // A link that points the wrong way is the likelier slip.
            let cost = if plan.is_exit(room) { LOCK_COST } else { 1.0 };
            neighbours[room].iter().map(move |&next| (next, cost))
        });
        let Some(room) = either_way.nearest(rooms) else {
            return Some((*rooms.first()?, Gap::Unlinked));
        };
        let &[near, far, ..] = &either_way.to(room)?[..] else { return None };
        if plan.is_exit(near) {
            return Some((room, Gap::Exit(near)));
        }
        let link = plan.links.iter().position(|link| (link.from, link.to) == (far, near))?;
        Some((room, Gap::WrongWay(link)))
    }
}
