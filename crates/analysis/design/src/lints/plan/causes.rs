//! Puts into words why rooms cannot be entered, and what to do about it.

use super::words::{copies, ends, listed, on_line};
use levelproof_formats::{Part, PlanEntry};
use levelproof_plan::{Cause, Copies, Gap, Need, Obstacle, Plan, Shortage};

/// A longer circle is told only this far.
const MAX_STEPS: usize = 4;

pub(super) struct Explanation {
    /// Where the fault is written.
    pub(super) part: Part,
    pub(super) message: String,
    pub(super) fix: String,
}

pub(super) fn explain(entry: &PlanEntry, obstacle: &Obstacle) -> Explanation {
    let explainer = Explainer { entry, plan: &entry.level };
    let (goal, mut needs) = (explainer.room(obstacle.room), &obstacle.needs[..]);
    let mut told = match obstacle.cause {
        Cause::NoWay { room, gap } => explainer.no_way(room, gap, needs.split_off_last()),
        Cause::TooFewCopies { need, placed } => explainer.too_few_copies(need, placed),
        Cause::Circle(ref circle) if circle.len() == 1 => explainer.own_lock(circle[0]),
        Cause::Circle(ref circle) => explainer.circle(circle),
        Cause::TooFewKeys(ref shortage) => explainer.too_few_keys(shortage, &goal),
        Cause::Closed { link, key, room } => explainer.closed(link, key, room, &goal),
        Cause::NoReturn(link) => explainer.no_return(link, &goal),
    };
    if let Some(first) = needs.first() {
        let keys = copies(explainer.plan, first.takes);
        told.message +=
            &format!(". That keeps the player from {keys}, which the way to {goal} takes");
    }
    told
}

struct Explainer<'a> {
    entry: &'a PlanEntry,
    plan: &'a Plan,
}

impl Explainer<'_> {
    fn room(&self, room: usize) -> String {
        format!("`{}`", self.plan.rooms[room].name)
    }

    fn key(&self, key: usize) -> String {
        format!("`{}`", self.plan.keys[key].name)
    }

    fn lock_on_line(&self, link: usize) -> String {
        format!("the lock{}", on_line(self.entry, Part::Link(link)))
    }

    /// "the lock from `Hall` to `Crypt` takes `hook`".
    fn takes(&self, Need { link, takes, .. }: Need) -> String {
        let (ends, keys) = (ends(self.plan, link), copies(self.plan, takes));
        match self.plan.key_sets(link).len() {
            1 => format!("the lock {ends} takes {keys}"),
            _ => format!("no set for the lock {ends} can be had, and one takes {keys}"),
        }
    }

    /// Follows [`Self::takes`] with where the key is.
    fn whereabouts(&self, need: Need) -> String {
        let room = need.holder.map(|room| self.room(room)).unwrap_or_default();
        match need.obtainable {
            0 if need.takes.count == 1 => format!("which is in {room}"),
            0 => format!("of which the first is in {room}"),
            count => format!("of which only {count} can be had, and the next is in {room}"),
        }
    }

    fn move_key(&self, need: Need) -> String {
        let source = need.holder.map(|room| {
            format!(" from {}{}", self.room(room), on_line(self.entry, Part::Room(room)))
        });
        let short = match need.takes.count - need.obtainable {
            1 => String::new(),
            count => format!(", and {} more besides", count - 1),
        };
        let (key, lock) = (self.key(need.takes.key), self.lock_on_line(need.link));
        format!("move {key}{} to a room before {lock}{short}", source.unwrap_or_default())
    }

    fn own_lock(&self, need: Need) -> Explanation {
        let (key, takes) = (self.key(need.takes.key), self.takes(need));
        let place = self.whereabouts(need);
        let message = format!("{key} is behind its own lock: {takes}, {place}");
        Explanation { part: Part::Link(need.link), message, fix: self.move_key(need) }
    }

    fn circle(&self, circle: &[Need]) -> Explanation {
        let keys = listed(circle.iter().map(|need| &self.plan.keys[need.takes.key].name));
        let step = |&need: &Need| format!("{}, {}", self.takes(need), self.whereabouts(need));
        let steps: Vec<_> = circle.iter().take(MAX_STEPS).map(step).collect();
        let steps = steps.join("; on the way there ");
        let rest =
            if circle.len() > MAX_STEPS { "and so on, round to" } else { "and that is behind" };
        let message = format!("{keys} form a circle of keys: {steps}; {rest} the first lock");
        let fix = format!("{}, or break the circle at another key", self.move_key(circle[0]));
        Explanation { part: Part::Link(circle[0].link), message, fix }
    }

    fn too_few_copies(&self, need: Need, placed: u32) -> Explanation {
        let (key, takes, lock) =
            (self.key(need.takes.key), self.takes(need), self.lock_on_line(need.link));
        let (message, fix) = if placed == 0 {
            let all = copies(self.plan, need.takes);
            (format!("{takes}, which no room holds"), format!("put {all} in a room before {lock}"))
        } else {
            let more = need.takes.count - placed;
            (
                format!(
                    "there are too few copies of {key}: {takes}, and the rooms hold only {placed}"
                ),
                format!("add {more} more before {lock}, or have it take fewer"),
            )
        };
        Explanation { part: Part::Link(need.link), message, fix }
    }

    /// With a `need`, the room holds its key.
    fn no_way(&self, room: usize, gap: Gap, need: Option<&Need>) -> Explanation {
        let (name, start) = (self.room(room), self.room(self.plan.start));
        let no_links = format!("no links lead from {start} to {name}, even with every lock open");
        let (part, message, fix) = match gap {
            Gap::Unlinked => {
                (Part::Room(room), no_links, format!("link {name} to a room that can be entered"))
            }
            Gap::WrongWay(link) => (
                Part::Link(link),
                format!("{no_links}, since the link {} is one-way", ends(self.plan, link)),
                format!(
                    "turn the link{} round, or add another",
                    on_line(self.entry, Part::Link(link))
                ),
            ),
            Gap::Exit(exit) if exit == room => (
                Part::Room(room),
                "play ends on entering that room".to_owned(),
                need.map(|&need| self.move_key(need)).unwrap_or_default(),
            ),
            Gap::Exit(exit) => (
                Part::Room(room),
                format!("{name} lies beyond {}, where play ends", self.room(exit)),
                format!("link {name} to a room before that exit"),
            ),
        };
        let lead =
            need.map(|&need| format!("{}, {}, and ", self.takes(need), self.whereabouts(need)));
        Explanation { part, message: lead.unwrap_or_default() + &message, fix }
    }

    fn too_few_keys(&self, shortage: &Shortage, goal: &str) -> Explanation {
        let Shortage { key, link, spent, found, ref unvisited } = *shortage;
        let (ends, lock) = (ends(self.plan, link), self.lock_on_line(link));
        let [spends, short] =
            [spent, spent - found].map(|count| copies(self.plan, Copies { key, count }));
        let found = if found == 0 { "none".to_owned() } else { format!("only {found}") };
        let message = format!(
            "there are too few keys for the doors: the best way to {goal} spends {spends} up to the \
             lock {ends}, and has found {found} by then"
        );
        let mut fix = format!("add {short} to a room before {lock}");
        if unvisited.is_empty() {
            fix += ", or take a lock away";
        } else {
            let rooms = listed(unvisited.iter().map(|&room| &self.plan.rooms[room].name));
            fix += &format!(", or move there what lies in {rooms}");
        }
        Explanation { part: Part::Link(link), message, fix }
    }

    fn closed(&self, link: usize, key: usize, room: usize, goal: &str) -> Explanation {
        let (name, ends) = (self.key(key), ends(self.plan, link));
        let line = on_line(self.entry, Part::Link(link));
        let is_own_key =
            self.plan.key_sets(link).iter().all(|set| set.iter().any(|it| it.key == key));
        let (message, fix) = if is_own_key {
            (
                format!("the link {ends} takes {name}, and is closed by that same key"),
                format!("take {name} out of the lock or the `closed_by` of the link{line}"),
            )
        } else if room == self.plan.start {
            (
                format!("the link {ends} is closed by {name}, which the player has from the start"),
                format!("move {name} to a later room, or take `closed_by` off the link{line}"),
            )
        } else {
            let room = self.room(room);
            (
                format!(
                    "the link {ends} is closed by an event that cannot be avoided: the way to {goal} \
                     finds {name} in {room}, and needs that link afterward"
                ),
                format!("add a way round the link{line} that stays open, or move {name} later"),
            )
        };
        Explanation { part: Part::Link(link), message, fix }
    }

    fn no_return(&self, link: usize, goal: &str) -> Explanation {
        let (ends, line) = (ends(self.plan, link), on_line(self.entry, Part::Link(link)));
        Explanation {
            part: Part::Link(link),
            message: format!(
                "to reach {goal} the player must take the one-way link {ends} and come back, \
                 and cannot come back"
            ),
            fix: format!("add a way back from the link{line}, or move what lies beyond it"),
        }
    }
}
